"""A transcript as the matcher sees it: at each token, the ways to hear it and the ways to skip it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from formula_rules.settings import tuning
from formula_rules.speech.conjunctions import letters_in_fillers, plain_conjunctions
from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.guesses import Guesses
from formula_rules.speech.lexicon import Lexicon
from formula_rules.speech.mishearings import mishearings
from formula_rules.speech.names import spoken_names
from formula_rules.speech.numerals import Numerals
from formula_rules.speech.skips import skips
from formula_rules.speech.tokens import Hearing, Skip


class Speech(TokenizedText):
    def __init__(self, text: str, lexicon: Lexicon) -> None:
        super().__init__(text, lexicon)
        numerals = Numerals(self)
        self._numerals = numerals.hearings
        self.unbreakable |= numerals.unbreakable
        self._keep_compounds_together()
        for at in (*plain_conjunctions(self), *letters_in_fillers(self)):
            self.tokens[at] = replace(self.tokens[at], is_conjunction=True)
        self.names = spoken_names(self)

    def beginnings(self) -> set[int]:
        """The tokens at which a passage may begin: those at or shortly before a sign of mathematics.

        Most of a lecture is prose, which this spares the search.
        Near the start of the text the set may hold negative numbers, so test membership and never index with it.
        """
        telling = [at for at, token in enumerate(self.tokens) if token.is_telling or token.is_number or token.is_maths]
        return {at - back for at in telling for back in range(tuning.TELLING_WORD_WITHIN)} - self.unbreakable

    def hearings(self, at: int) -> list[Hearing]:
        as_name = self.names[at].hearings if at in self.names else ()
        return [*self.tokens[at].hearings, *as_name, *self._numerals.get(at, ()), *mishearings(self, at)]

    def cuts_a_noun(self, start: int, end: int, heard_as_names: Iterable[int]) -> bool:
        """Whether a passage begins or ends with a learnt name that is only a part of what the speaker names."""
        return any(boundary in (start, end) for at in heard_as_names for boundary in self.names[at].open_ends)

    @cached_property
    def guesses(self) -> Guesses:
        """What the hearers propose. Asking them takes time, so these are not among the `hearings`."""
        return Guesses(self)

    def skips(self, at: int) -> list[Skip]:
        as_name = self.names[at].skips if at in self.names else ()
        return [*skips(self, at), *as_name]

    def _keep_compounds_together(self) -> None:
        """Of "plus or minus", no passage takes only the minus."""
        compounds = self.lexicon.lists.compounds
        for start, token in enumerate(self.tokens):
            for keys in compounds.get(token.key, ()):
                inside = range(start + 1, start + len(keys))
                if self.has_keys(start, keys) and not any(self.pauses[at] for at in inside):
                    self.unbreakable.update(inside)
                    self._hear_no_number(inside)

    def _hear_no_number(self, inside: range) -> None:
        """The Spanish "por ciento" is not "times a hundred"."""
        for at in inside:
            token = self.tokens[at]
            if token.is_number:
                words = [hearing for hearing in token.hearings if not hearing.keys[0][0].isdecimal()]
                self.tokens[at] = replace(token, hearings=words, is_number=False)
