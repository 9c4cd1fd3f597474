"""Numbers that take several pieces of a transcript: "thirty seven", "eins Komma fünf", "3rd", "1. 5"."""

from __future__ import annotations

from typing import TYPE_CHECKING

from formula_rules.packs.numbers import key_of
from formula_rules.speech.lexicon import HYPHEN, SYMBOL_GAIN, Ear, Reading

if TYPE_CHECKING:
    from formula_rules.speech.speech import Speech

_LONGEST = 12


class Numerals:
    """`readings` are by their first piece. `uncut` are the boundaries inside a number: "thirty seven" is not 30."""

    def __init__(self, speech: Speech, ear: Ear) -> None:
        self._text, self._spans, self._words, self._pauses = speech.text, speech.spans, speech.words, speech.pauses
        self._numbers, self._points = ear.language.numbers, ear.points
        self.readings: dict[int, list[Reading]] = {}
        self.uncut: set[int] = set()
        end = 0
        for start, word in enumerate(self._words):
            if start >= end and (word.is_number or word.key in self._points):
                end = self._read(start)

    def _read(self, start: int) -> int:
        """Returns where the number ends."""
        words, (keys, end) = self._words, self._longest(start)
        whole = next(filter(str.isdecimal, keys), None)
        if end > start + 1:
            self._add(keys, start, end)
        elif words[start].key.isdecimal():
            self._read_ordinal(start)
            self._read_split_decimal(start)
        if (whole or end == start) and end < len(words) and words[end].key in self._points:
            places, last = "", end + 1
            while last < min(len(words), end + _LONGEST) and self._pauses[last] < 1:
                keys, following = self._longest(last)
                if not (digits := next(filter(str.isdecimal, keys), None)):
                    break
                places, last = places + digits, following
                self._add(self._numbers.keys(f"{whole or 0}.{places}"), start, last)
            if places and whole:
                end = last
        self.uncut.update(range(start + 1, end + bool(whole and self._is_fraction_word(end))))
        return end

    def _longest(self, start: int) -> tuple[list[str], int]:
        """The keys and the end of the longest number from here. One other word, such as "and", may stand in it."""
        words, ends = self._words, [start + 1]
        if not words[start].is_number:
            return [], start
        for at in range(start + 1, min(len(words), start + _LONGEST)):
            is_written = words[start].key[0].isdecimal() or words[at].key[0].isdecimal()
            if self._pauses[at] or at > ends[-1] + 1 or is_written:
                break
            if words[at].is_number:
                ends.append(at + 1)
        for end in reversed(ends):
            if keys := self._numbers.keys(self._spelled(start, end)):
                return keys, end
        return [], start + 1

    def _read_ordinal(self, at: int) -> None:
        """3rd, 3-te or 3., and the fraction words made of them."""
        words, end = self._words, self._spans[at][1]
        found = self.readings.setdefault(at, [])
        if self._text[end : end + 2] == ". ":
            found.append(Reading((key_of(words[at].key, "ordinal"),), SYMBOL_GAIN))
        last = at + 1 + (at + 1 < len(words) and words[at + 1] is HYPHEN)
        if last < len(words) and self._spans[last][0] - end == last - at - 1 and words[last].key.isalpha():
            keys = self._numbers.keys(self._spelled(at, last + 1))
            found += [Reading((key,), SYMBOL_GAIN, 1, last + 1 - at) for key in keys]

    def _read_split_decimal(self, at: int) -> None:
        """Recognisers take a decimal point for the end of a sentence."""
        if at + 1 == len(self._words) or not self._words[at + 1].key.isdecimal():
            return
        if self._text[self._spans[at][1] : self._spans[at + 1][0]].rstrip() in (".", ","):
            keys = self._numbers.keys(f"{self._words[at].key}.{self._words[at + 1].key}")
            self.readings[at] += [Reading((key,), SYMBOL_GAIN + 1, 1, 2, doubt=0.7) for key in keys]

    def _is_fraction_word(self, at: int) -> bool:
        if at == len(self._words) or self._pauses[at]:
            return False
        return any(reading.keys[0].endswith(key_of("", "fraction")) for reading in self._words[at].readings)

    def _spelled(self, start: int, end: int) -> str:
        return " ".join(self._text[self._spans[start][0] : self._spans[end - 1][1]].split())

    def _add(self, keys: list[str], start: int, end: int) -> None:
        """A long number is as telling as a few words."""
        gain = SYMBOL_GAIN + 2 + 0.5 * (end - start)
        self.readings.setdefault(start, []).extend(Reading((key,), gain, end - start, end - start) for key in keys)
