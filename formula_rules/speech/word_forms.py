"""What one word may stand for besides itself: another inflection, or symbols that a recogniser ran together."""

import unicodedata
from typing import NamedTuple

from formula_rules.latex import symbols
from formula_rules.packs.frequencies import RARE
from formula_rules.packs.language import Language
from formula_rules.settings import tuning
from formula_rules.speech.tokens import Hearing
from formula_rules.speech.word_lists import WordLists

# All in letters.
_SHORTEST_STEM = 4
_MOST_SYMBOLS_IN_A_WORD = 3
_MOST_SYMBOLS_IN_CAPITALS = 6
_LONGEST_COMPOUND = 30
_NUMBER_WORD_LENGTHS = range(3, 8)


class SpokenWord(NamedTuple):
    spelling: str
    key: str
    zipf: float
    gain: float
    symbols: str | None  # its letters as a formula would have them; None if it cannot be made of symbols


class WordForms:
    def __init__(self, language: Language, lists: WordLists) -> None:
        self._language = language
        self._lists = lists

    def hearings(self, word: SpokenWord) -> list[Hearing]:
        if len(word.spelling) == 1:  # α has the key of \alpha.
            key = _key_of_letter(word.spelling)
            return [Hearing((key,), word.gain)] if key != word.key else []
        found = self._inflections(word)
        in_pack = bool(found) or word.key in self._language.vocabulary
        may_be_two_letters = len(word.key) <= 2 and word.symbols == word.spelling  # "by" may, but "до" is not d o.
        is_surely_a_word = in_pack and not may_be_two_letters and not word.spelling.isupper()
        if not is_surely_a_word:
            found += self._run_together(word)
        # An apostrophe sets an ending off from a symbol.
        if word.symbols and word.zipf < tuning.MAY_BE_MISHEARD_BELOW and ("'" in word.key or not is_surely_a_word):
            found += self._plurals_of_letters(word.key)
        return found

    def _inflections(self, word: SpokenWord) -> list[Hearing]:
        """The pack's words that differ only in their ending. A maths word means only itself.

        So does one whose forms the pack lists: "большое" is no form of "больше".
        """
        if word.key in self._lists.maths or self._language.speller.has_listed_forms(word.key):
            return []
        endings = self._lists.endings
        stems = [
            word.key.removesuffix(ending)
            for ending in endings
            if word.key.endswith(ending) and (len(word.key) - len(ending) >= _SHORTEST_STEM or "'" in ending)
        ]
        forms = {stem + ending for stem in stems for ending in endings} - {word.key}
        known = sorted(forms & self._language.vocabulary)
        return [Hearing((form,), word.gain, doubt=tuning.INFLECTED) for form in known]

    def _plurals_of_letters(self, key: str) -> list[Hearing]:
        """As in "the xi's"."""
        endings = self._lists.letter_plurals
        stems = [key.removesuffix(ending) for ending in endings if ending and key.endswith(ending)]
        return [
            Hearing(tuple(stem), tuning.LETTER_GAIN * len(stem), len(stem), doubt=tuning.AS_PLURAL_OF_LETTERS)
            for stem in stems
            if len(stem) <= _MOST_SYMBOLS_IN_A_WORD and stem.isalpha()
        ]

    def _run_together(self, word: SpokenWord) -> list[Hearing]:
        """As in AKX, dx and sinx."""
        length = len(word.key)
        if not word.key.isalpha() or length > _LONGEST_COMPOUND:
            return []
        if word.symbols is None:
            return self._as_two_words(word) if word.zipf <= RARE else []
        letters = tuple(letter.lower() if letter.isascii() else _key_of_letter(letter) for letter in word.symbols)
        if word.spelling.isupper() and length <= _MOST_SYMBOLS_IN_CAPITALS:
            return [Hearing(letters, max(word.gain, tuning.LETTER_GAIN) * len(letters), len(letters))]
        if word.zipf > tuning.COMMON_WORD_ABOVE:  # "by" earns as b and y no more than it does as a word.
            return [Hearing(letters, word.gain, doubt=tuning.AS_LETTERS)] if length == 2 else []
        found = []
        is_no_word = word.zipf <= RARE
        if length <= _MOST_SYMBOLS_IN_A_WORD + is_no_word:
            found.append(Hearing(letters, tuning.LETTER_GAIN * len(letters), len(letters), doubt=tuning.AS_LETTERS))
        if length > 2:
            found += self._as_two_words(word)
        return found

    def _as_two_words(self, word: SpokenWord) -> list[Hearing]:
        found = []
        for cut in range(1, len(word.key)):
            front, back = word.key[:cut], word.key[cut:]
            if self._is_known(front) or self._is_known(back):  # The other may be a number: "viermal".
                first = self._key_of_part(front, word.spelling[:cut])
                if first and (second := self._key_of_part(back, word.spelling[-len(back) :])):
                    found.append(Hearing((first, second), 2 * tuning.DIGITS_GAIN, words=2, doubt=tuning.AS_TWO_WORDS))
        return found

    def _is_known(self, key: str) -> bool:
        return len(key) == 1 or key in self._language.vocabulary or key in self._lists.ordinal_endings

    def _key_of_part(self, key: str, spelling: str) -> str | None:
        if len(key) in _NUMBER_WORD_LENGTHS and (digits := self._language.numbers.value(spelling)):
            return digits
        return key if self._is_known(key) else None


def _key_of_letter(letter: str) -> str:
    plain = unicodedata.normalize("NFKC", letter).lower()
    return symbols.canonical(symbols.command_for(plain) or plain)
