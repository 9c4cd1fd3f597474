"""Makes the token for a spelling: what kind of word it is, and how it may be heard on its own."""

import unicodedata
from collections.abc import Callable

from formula_rules.naming.glossary import Glossary
from formula_rules.packs.keys import initial_key, number_form, number_key
from formula_rules.packs.language import Language
from formula_rules.registry import Registry
from formula_rules.settings import tuning
from formula_rules.speech.hearers import Hearers
from formula_rules.speech.letter_words import LetterWords
from formula_rules.speech.likeness import Likeness
from formula_rules.speech.tokens import Hearing, Kind, Token
from formula_rules.speech.word_forms import SpokenWord, WordForms
from formula_rules.speech.word_lists import WordLists
from formula_rules.speech.written import written_token

_REMEMBERED = 100_000
_SOFT_HYPHEN = "\xad"
# All in letters.
_SHORTEST_NOUN = 4
_SHORTEST_COMPOUND = 6
_MOST_CAPITALS = 3


class Lexicon:
    """`formula_chance` is a trained model's estimate that a word belongs to a formula, if the user gave one."""

    def __init__(
        self,
        language: Language,
        likeness: Likeness,
        formula_chance: Callable[[str], float] | None,
        glossary: Glossary | None,
        registry: Registry,
    ) -> None:
        self.glossary = glossary
        self.language = language
        self.likeness = likeness
        self.hearers = Hearers(language, registry)
        self.lists = WordLists(language)
        self.letter_words = LetterWords(language)
        self._forms = WordForms(language, self.lists)
        self._formula_chance = formula_chance
        self._tokens: dict[str, Token] = {}

    def token(self, spelling: str) -> Token:
        token = self._tokens.get(spelling)
        if token is None:
            if len(self._tokens) > _REMEMBERED:
                self._tokens = {}
            composed = unicodedata.normalize("NFC", spelling).replace(_SOFT_HYPHEN, "") or spelling
            is_word = composed[0].isalpha()
            token = self._spoken_token(composed) if is_word else written_token(composed, self.language.numbers)
            self._tokens[spelling] = token
        return token

    def forget(self) -> None:
        """Drops what was worked out for the words met so far. It changes no result."""
        self._tokens = {}
        self.likeness.forget()
        self.hearers.forget()

    def _spoken_token(self, spelling: str) -> Token:
        word = self._word(spelling)
        if letters := self.letter_words.named_by(spelling):
            return self._letter_token(word, letters)
        if letter := self.letter_words.counted_by(word.key):
            return self._counted_letter_token(word, letter)
        return self._word_token(word)

    def _letter_token(self, word: SpokenWord, letters: list[str]) -> Token:
        """A word that names a letter is that letter, unless the pack also lists it as an ordinary word."""
        first, *others = letters
        gain = max(word.gain, tuning.LETTER_GAIN)
        hearings = [Hearing((key,), gain) for key in (first, word.key)]
        hearings += [Hearing((other,), gain, doubt=tuning.AS_OTHER_LETTER) for other in others]
        as_letter = Token(first, Kind.MATHS, hearings, is_letter=True, is_telling=True)
        if word.key not in self.lists.everyday and word.key not in self.lists.fillers:
            return as_letter
        hearings = [Hearing((word.key,), word.gain)]
        for rank, letter in enumerate(letters):
            doubt = tuning.AS_LETTER_NAME + tuning.AS_OTHER_LETTER * (rank > 0)
            hearings.append(Hearing((letter,), word.gain, doubt=doubt))
        return Token(word.key, self._kind(word, []), hearings, as_letter=as_letter)

    def _counted_letter_token(self, word: SpokenWord, letter: str) -> Token:
        """ "Энное" is heard as "n-th" is. A slide may also bear it out as the plain letter."""
        endings = [self.language.speller.key(ending) for ending in self.language.numbers.ordinal_endings[:1]]
        hearings = [Hearing((letter, ending), word.gain) for ending in endings]
        hearings += [Hearing((letter,), word.gain, doubt=tuning.ORDINAL_AS_LETTER), Hearing((word.key,), word.gain)]
        return Token(word.key, Kind.MATHS, hearings, is_telling=True, binds=True)

    def _word_token(self, word: SpokenWord) -> Token:
        key, lists = word.key, self.lists
        numbers = self.language.numbers.keys(word.spelling)
        kind = self._kind(word, numbers)
        hearings = [Hearing((each,), word.gain) for each in (key, *numbers)] + self._forms.hearings(word)
        is_content = word.zipf < tuning.CONTENT_WORD_BELOW and kind is not Kind.FILLER
        is_character = len(key) == 1 and word.symbols is not None
        is_telling = is_character or (is_content and self._points_to_mathematics(word, kind, hearings))
        is_noun = is_content and kind in (Kind.PROSE, Kind.DESCRIPTOR) and len(key) >= _SHORTEST_NOUN
        if is_noun:
            hearings.append(Hearing((initial_key(key),), tuning.INITIAL_GAIN, doubt=tuning.AS_INITIAL))
        is_rare = word.zipf < tuning.MAY_BE_MISHEARD_BELOW and len(key) >= _SHORTEST_NOUN
        is_short = len(key) <= 2 and word.symbols is not None
        # "Third" and "thirds" change the symbol before them; "first" is mostly prose.
        counts = any(map(number_form, numbers)) and number_key("1", "ordinal") not in numbers
        return Token(
            key,
            kind,
            hearings,
            is_number=bool(numbers),
            is_letter=kind is Kind.MATHS and not numbers and (is_short or key in lists.greek),
            is_noun=is_noun,
            is_unknown=is_rare and not numbers and key not in self.language.vocabulary,
            is_telling=is_telling,
            binds=counts or key in lists.binding,
            opens=key in lists.functions,
        )

    def _word(self, spelling: str) -> SpokenWord:
        """The rarer a word, the more it earns."""
        zipf = self.language.frequencies.zipf(spelling)
        gain = min(tuning.MOST_WORD_GAIN, max(tuning.LEAST_WORD_GAIN, tuning.GAIN_CEILING_ZIPF - zipf))
        if self._formula_chance:
            gain += self._formula_chance(spelling) - 0.5
        symbols = self.letter_words.in_symbols(spelling)
        return SpokenWord(spelling, self.language.speller.key(spelling), zipf, gain, symbols)

    def _kind(self, word: SpokenWord, numbers: list[str]) -> Kind:
        key, lists = word.key, self.lists
        if key in lists.articles or key in lists.elisions:
            if key not in lists.everyday:
                return Kind.ARTICLE
            if len(key) > 1:  # "ein"; a single letter is a symbol first of all.
                return Kind.ARTICLE_OR_SYMBOL
        if key in lists.fillers:
            return Kind.FILLER
        if key in lists.descriptors:
            return Kind.DESCRIPTOR
        if key in lists.everyday:
            return Kind.EVERYDAY
        if key in lists.maths:
            return Kind.MATHS
        if len(key) >= _SHORTEST_COMPOUND and key.endswith(lists.inflected_descriptors):  # "Zielfunktionen"
            return Kind.DESCRIPTOR
        is_cardinal = any(not number_form(each) for each in numbers)
        return Kind.MATHS if is_cardinal or _is_variables(word) else Kind.PROSE

    def _points_to_mathematics(self, word: SpokenWord, kind: Kind, hearings: list[Hearing]) -> bool:
        if kind is Kind.DESCRIPTOR and word.zipf >= tuning.COMMON_WORD_ABOVE:
            return False
        vocabulary = self.language.vocabulary
        return any(
            each.words > 1 or (each.doubt <= tuning.HARMLESS and each.keys[0] in vocabulary) for each in hearings
        )


def _is_variables(word: SpokenWord) -> bool:
    """As "x", "AB" and "dx" are."""
    if word.symbols is None:
        return False
    length = len(word.spelling)
    if word.spelling.isupper():
        return length <= _MOST_CAPITALS
    return length == 1 or (length == 2 and word.zipf < tuning.COMMON_WORD_ABOVE)
