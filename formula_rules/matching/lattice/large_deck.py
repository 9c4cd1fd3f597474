"""Matches against a deck that is too large to search whole: each part of the text gets a small deck of its own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, replace

from formula_rules.latex.tree import Row, item_count
from formula_rules.matching.interfaces import Candidate, Shown, Toolkit
from formula_rules.matching.lattice.matcher import LatticeMatcher
from formula_rules.matching.lattice.shortlist import Shortlist
from formula_rules.matching.lexicons import lexicon_of
from formula_rules.settings import tuning
from formula_rules.speech.sentences import sentence_spans
from formula_rules.speech.speech import Speech


class LargeDeckMatcher:
    def __init__(self, toolkit: Toolkit, formulas: Sequence[Row]) -> None:
        self._toolkit = toolkit
        self._formulas = formulas
        self._shortlist = Shortlist(toolkit, formulas)

    def propose(self, text: str, shown: Shown) -> Iterator[Candidate]:
        for start, end in _parts(text):
            part = text[start:end]
            chosen = self._chosen_for(part, shown(start, end) or ())
            rows = [self._formulas[formula] for formula in chosen]
            matcher = LatticeMatcher(self._toolkit, rows, rows_elsewhere=len(self._formulas) - len(rows))
            for candidate in matcher.propose(part, lambda start, end: None):
                yield _in_whole(candidate, start, chosen)

    def _chosen_for(self, part: str, on_screen: Iterable[int]) -> list[int]:
        """The formulae on screen, and those that the words point to, in the order of the deck."""
        likeliest = self._shortlist.likeliest(Speech(part, lexicon_of(self._toolkit)))
        return sorted({*self._as_many_as_fit(on_screen), *self._as_many_as_fit(likeliest)})

    def _as_many_as_fit(self, formulas: Iterable[int]) -> Iterator[int]:
        room = tuning.ITEMS_ON_A_SHORTLIST
        for formula in formulas:
            yield formula
            room -= item_count(self._formulas[formula])
            if room <= 0:
                return


def _parts(text: str) -> Iterator[tuple[int, int]]:
    """Runs of whole sentences."""
    start = 0
    for sentence_start, _ in sentence_spans(text):
        if sentence_start - start >= tuning.TEXT_FOR_A_SHORTLIST:
            yield start, sentence_start
            start = sentence_start
    yield start, len(text)


def _in_whole(candidate: Candidate, offset: int, formulas: list[int]) -> Candidate:
    """With its place in the whole text and deck. It is a plain one, since an aligned one keeps its search in memory."""
    plain = Candidate(**{field.name: getattr(candidate, field.name) for field in fields(Candidate)})
    places = tuple(replace(place, formula=formulas[place.formula]) for place in candidate.places)
    return replace(plain, start=candidate.start + offset, end=candidate.end + offset, places=places)
