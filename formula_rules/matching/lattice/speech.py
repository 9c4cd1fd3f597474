"""A transcript as a row of pieces, each with its readings. Punctuation is only a pause between them."""

from __future__ import annotations

from formula_rules.matching.lattice.hearing import HYPHEN, SKIP, SYMBOL_GAIN, Ear, Reading, Word
from formula_rules.packs.numbers import key_of
from formula_rules.packs.spelling import PIECE

FULL_STOP = 4.0
REPEAT = 0.6

_PAUSES = {",": 0.3, ";": 1.0, ":": 0.5, ".": FULL_STOP, "?": FULL_STOP, "!": FULL_STOP, "。": FULL_STOP}
_PAUSES |= dict.fromkeys("\"'’‘“”„«»‚()[]{}", 0.0)
_LONGEST_NUMBER = 10
_LONGEST_REPEAT = 4
_TELLING_WITHIN = 3

Skip = tuple[int, float, str]
"""How many pieces are passed over, the cost, and what they are."""


class Speech:
    """`pauses[i]` is the cost of going on to piece `i`. A passage neither begins nor ends at a boundary in `uncut`."""

    def __init__(self, text: str, ear: Ear) -> None:
        self.text, self._ear = text, ear
        self.spans: list[tuple[int, int]] = []
        self.words: list[Word] = []
        self.pauses: list[float] = []
        self.uncut: set[int] = set()
        self.numbers: dict[int, list[Reading]] = {}
        self._cut()
        at = 0
        for start, word in enumerate(self.words):
            if start >= at and (word.is_number or word.key in ear.points):
                at = self._read_number(start)
            for keys in ear.compounds.get(word.key, ()):
                if self._says(start, keys) and not any(self.pauses[start + 1 : start + len(keys)]):
                    self.uncut.update(range(start + 1, start + len(keys)))

    def beginnings(self) -> set[int]:
        """Where a passage may begin. Most of a lecture is prose with no telling word near."""
        telling = [at for at, word in enumerate(self.words) if word.telling or word.is_number]
        return {at - back for at in telling for back in range(_TELLING_WITHIN)} - self.uncut

    def readings(self, at: int) -> list[Reading]:
        words = self.words
        word = words[at]
        found = word.readings + self.numbers[at] if at in self.numbers else word.readings
        if at + 1 < len(words):
            gap = 1 + (words[at + 1] is HYPHEN and at + 2 < len(words))
            joined = word.key + words[at + gap].key
            if len(joined) > 4 and joined in self._ear.language.vocabulary and not self.pauses[at + 1]:
                found = [*found, Reading((joined,), 3.0, 1, gap + 1)]
        if word.similar != [] and any(near.is_maths for near in words[max(0, at - 2) : at + 3]):
            found = found + self._ear.similar(word)
        return found

    def skips(self, at: int) -> list[Skip]:
        words = self.words
        word = words[at]
        found = [(1, word.skip, word.kind)]
        for keys in self._ear.asides.get(word.key, ()):
            if self._says(at, keys):
                found.append((len(keys), SKIP["filler"], "filler"))
        for length in range(1, min(at, _LONGEST_REPEAT) + 1):
            if words[at - length].key == word.key:
                said = [each.key for each in words[at - length : at] if each.kind != "filler"]
                if said and said == [each.key for each in words[at : at + len(said)]]:
                    found.append((len(said), REPEAT * len(said), "repeat"))
        return found

    def _says(self, at: int, keys: tuple[str, ...]) -> bool:
        return keys == tuple(each.key for each in self.words[at : at + len(keys)])

    def _cut(self) -> None:
        text, spans, words, pauses, ear = self.text, self.spans, self.words, self.pauses, self._ear
        pause, elision = 0.0, ear.language.speller.elision
        for found in PIECE.finditer(text):
            piece, span = found[0], found.span()
            if piece in _PAUSES and not (piece in "!'’" and self._follows_symbol(span[0])):
                pause = max(pause, _PAUSES[piece])
                continue
            if ("'" in piece or "’" in piece) and (cut := elision(piece)):
                spans.append((span[0], span[0] + cut))
                words.append(ear.word(piece[:cut]))
                pauses.append(pause)
                piece, span, pause = piece[cut:], (span[0] + cut, span[1]), 0.0
            joins = piece == "-" and text[span[0] - 1 : span[0]].isalnum() and text[span[1] : span[1] + 1].isalnum()
            if spans and spans[-1][1] == span[0] and (joins or (piece[0].isalnum() and _ends_inside_word(words[-1]))):
                self.uncut.add(len(words))  # As in x2, x² and x-axis.
            spans.append(span)
            words.append(HYPHEN if joins else ear.word(piece))
            pauses.append(pause)
            pause = 0.0

    def _follows_symbol(self, offset: int) -> bool:
        """As the mark in n! and f' does."""
        if not self.spans or self.spans[-1][1] != offset:
            return False
        start = self.spans[-1][0]
        return offset - start == 1 and self.text[start - 1 : start] not in ("'", "‘")

    def _read_number(self, start: int) -> int:
        """Adds the readings of a number that takes several pieces, and returns where it ends."""
        words, numbers = self.words, self._ear.language.numbers
        whole, end = None, start
        if words[start].is_number:
            whole, end = self._cardinal(start), start + 1
            for last in range(self._run_of_number_words(start), start + 1, -1):
                if keys := numbers.keys(" ".join(self.text[self.spans[start][0] : self.spans[last - 1][1]].split())):
                    self.numbers[start] = [self._number(key, start, last) for key in keys]
                    whole, end = keys[0] if "#" not in keys[0] else None, last
                    break
            self._read_ordinal(start)
            self._read_split_decimal(start)
        if (whole or end == start) and end + 1 < len(words) and words[end].key in self._ear.points:
            places, last = "", end + 1
            while (
                last < min(len(words), end + _LONGEST_NUMBER)
                and self.pauses[last] < 1
                and (digits := self._cardinal(last))
            ):
                places, last = places + digits, last + 1
                for key in numbers.keys(f"{whole or 0}.{places}"):
                    self.numbers.setdefault(start, []).append(self._number(key, start, last))
            if places and whole:
                end = last
        counted = whole and end < len(words) and not self.pauses[end] and _is_fraction_word(words[end])
        self.uncut.update(range(start + 1, end + bool(counted)))
        return max(end, start + 1)

    def _read_ordinal(self, at: int) -> None:
        """3rd, 3-te or 3., and the fraction words made of them."""
        key, (start, end) = self.words[at].key, self.spans[at]
        if not key.isdecimal():
            return
        readings = [Reading((key_of(key, "ordinal"),), SYMBOL_GAIN)] if self.text[end : end + 2] == ". " else []
        last = at + 1 + (at + 1 < len(self.words) and self.words[at + 1] is HYPHEN)
        if last < len(self.words) and self.spans[last][0] - end == last - at - 1 and self.words[last].key.isalpha():
            keys = self._ear.language.numbers.keys(self.text[start : self.spans[last][1]])
            readings += [Reading((each,), SYMBOL_GAIN, 1, last + 1 - at) for each in keys]
            self.uncut.update(range(at + 1, last + 1) if keys else ())
        self.numbers.setdefault(at, []).extend(readings)

    def _read_split_decimal(self, at: int) -> None:
        """Recognisers take a decimal point for the end of a sentence: "1. 5"."""
        if at + 1 == len(self.words) or not (self.words[at].key + self.words[at + 1].key).isdecimal():
            return
        if self.text[self.spans[at][1] : self.spans[at + 1][0]].rstrip() in (".", ","):
            keys = self._ear.language.numbers.keys(f"{self.words[at].key}.{self.words[at + 1].key}")
            self.numbers[at] += [Reading((key,), SYMBOL_GAIN + 1, 1, 2, doubt=0.7) for key in keys]

    def _cardinal(self, at: int) -> str | None:
        return next((keys[0] for keys, *_ in self.words[at].readings if len(keys) == 1 and keys[0].isdecimal()), None)

    def _run_of_number_words(self, start: int) -> int:
        """Where they end; one other word, such as "and", may stand between two."""
        words, end = self.words, start + 1
        for at in range(start + 1, min(len(words), start + _LONGEST_NUMBER)):
            if self.pauses[at] or at > end + 1 or words[at].key[0].isdecimal() or words[start].key[0].isdecimal():
                break
            if words[at].is_number:
                end = at + 1
        return end

    @staticmethod
    def _number(key: str, start: int, end: int) -> Reading:
        return Reading((key,), SYMBOL_GAIN + 0.5 * (end - start) + 2 * (end - start > 1), end - start, end - start)


def _ends_inside_word(word: Word) -> bool:
    return word is HYPHEN or word.key[-1].isalnum()


def _is_fraction_word(word: Word) -> bool:
    return word.is_number and any(reading.keys[0].endswith(key_of("", "fraction")) for reading in word.readings)
