"""Cuts text into words and cleans them (§6.3.1.3, §6.3.3.1)."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from formula_rules.packs.language import Language

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0963\u0980-\u0dff])"  # With the combining marks that \w leaves out.
_WORD = re.compile(rf"\d+(?:[.,]\d+)*|{_LETTER}+(?:['’]{_LETTER}+)*|[+=<>*/^−±·×÷≤≥≠∞√∈→]|(?<!\w)-(?!-)")
_EDGES = re.compile(r"^[\W_]+|[\W_]+$")
_LONGEST_RUN_OF_VARIABLES = 6


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    start: int
    end: int


class Cleaner:
    def __init__(self, language: Language) -> None:
        self._language = language
        plain = dict(language.transliterations)
        self._plain = {letter.upper(): to.capitalize() for letter, to in plain.items()} | plain

    def split(self, text: str, start: int = 0, end: int | None = None) -> list[Word]:
        """The words without punctuation. A word in capitals is a run of variables, and gives one word a letter."""
        words: list[Word] = []
        for found in _WORD.finditer(text, start, len(text) if end is None else end):
            word, at = found.group(), found.start()
            if word.isalpha() and word.isupper() and len(word) <= _LONGEST_RUN_OF_VARIABLES:
                words += [Word(letter, at + offset, at + offset + 1) for offset, letter in enumerate(word)]
            elif word.isdigit() and (ordinal := self._ordinal(text, at, found.end())):
                words.append(ordinal)
            elif not words or words[-1].end <= at:
                words.append(Word(word, at, found.end()))
        return words

    def bare(self, word: str) -> str:
        """The word without punctuation around it; a sign stays."""
        word = unicodedata.normalize("NFC", word).replace("’", "'")
        return _EDGES.sub("", word) or word.strip(".,;:!?") or word

    def clean(self, word: str) -> str:
        """The word as an embedding sees it: no punctuation, plain letters, and a sign as its word."""
        word = self.bare(word)
        if not word[:1].isalnum():
            word = self._language.sign_word(word) or word
        return "".join(self._plain.get(letter, letter) for letter in word)

    def key(self, word: str) -> str:
        """The word as it is compared."""
        return self.clean(word).lower()

    def _ordinal(self, text: str, start: int, end: int) -> Word | None:
        """Digits with an ending, such as "4th", which unlike "4x" are one word."""
        ending = _WORD.match(text, end)
        if ending and ending.group().isalpha() and self._language.numbers.is_number_word(text[start : ending.end()]):
            return Word(text[start : ending.end()], start, ending.end())
        return None
