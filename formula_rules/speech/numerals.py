"""Numbers that take several tokens: "thirty seven", "eins Komma fünf", "3rd", "1. 5"."""

from typing import NamedTuple

from formula_rules.packs.keys import number_form, number_key
from formula_rules.settings import tuning
from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.tokens import HYPHEN, Hearing

_MOST_TOKENS = 12


class _Numeral(NamedTuple):
    keys: list[str]
    end: int  # the boundary after it

    @property
    def digits(self) -> str | None:
        """Its value, if it is a whole number."""
        return next(filter(str.isdecimal, self.keys), None)


class Numerals:
    def __init__(self, tokenized: TokenizedText) -> None:
        self._tokenized = tokenized
        self._tokens = tokenized.tokens
        self._numbers = tokenized.lexicon.language.numbers
        self._points = tokenized.lexicon.lists.points
        self.hearings: dict[int, list[Hearing]] = {}
        """By their first token."""
        self.unbreakable: set[int] = set()
        """The boundaries inside a number: "thirty seven" is not 30."""
        end = 0
        for start, token in enumerate(self._tokens):
            if start >= end and (token.is_number or token.key in self._points):
                end = self._read(start)

    def _read(self, start: int) -> int:
        """Returns where the number ends."""
        numeral = self._longest(start)
        whole, end = numeral.digits, numeral.end
        if end > start + 1:
            self._add(numeral.keys, start, end)
        elif self._tokens[start].key.isdecimal():
            self._read_ordinal(start)
            self._read_split_decimal(start)
        begins_with_point = end == start  # "point five"
        if (whole or begins_with_point) and end < len(self._tokens) and self._tokens[end].key in self._points:
            after_places = self._read_places(start, whole or "0", point=end)
            if whole and after_places:
                end = after_places
        self.unbreakable.update(range(start + 1, end))
        if whole and self._is_fraction_word(end):  # "two thirds"
            self.unbreakable.add(end)
        return end

    def _longest(self, start: int) -> _Numeral:
        """The longest number from here. One other word, such as "and", may stand between two of its words."""
        tokens = self._tokens
        if not tokens[start].is_number:
            return _Numeral([], start)
        ends = [start + 1]
        for at in range(start + 1, min(len(tokens), start + _MOST_TOKENS)):
            is_written = tokens[start].key[0].isdecimal() or tokens[at].key[0].isdecimal()
            if self._tokenized.pauses[at] or at > ends[-1] + 1 or is_written:
                break
            if tokens[at].is_number:
                ends.append(at + 1)
        for end in reversed(ends):
            if keys := self._keys(start, end):
                return _Numeral(keys, end)
        return _Numeral([], start + 1)

    def _read_places(self, start: int, whole: str, point: int) -> int | None:
        """Adds a hearing for each number of decimal places. Returns where the last ends, if there is one."""
        places = ""
        at = point + 1
        while at < min(len(self._tokens), point + _MOST_TOKENS) and self._tokenized.pauses[at] < tuning.SEMICOLON:
            numeral = self._longest(at)
            if not numeral.digits:
                break
            places += numeral.digits
            at = numeral.end
            self._add(self._numbers.keys(f"{whole}.{places}"), start, at)
        return at if places else None

    def _read_ordinal(self, at: int) -> None:
        """3rd, 3-te or 3., and the fraction words made of them."""
        tokens, end = self._tokens, self._tokenized.ends[at]
        found = self.hearings.setdefault(at, [])
        if self._tokenized.text[end : end + 2] == ". ":
            found.append(Hearing((number_key(tokens[at].key, "ordinal"),), tuning.DIGITS_GAIN))
        hyphens = int(at + 1 < len(tokens) and tokens[at + 1] is HYPHEN)
        ending = at + 1 + hyphens
        if ending < len(tokens) and self._tokenized.starts[ending] == end + hyphens and tokens[ending].key.isalpha():
            found += [Hearing((key,), tuning.DIGITS_GAIN, length=ending + 1 - at) for key in self._keys(at, ending + 1)]

    def _read_split_decimal(self, at: int) -> None:
        """Recognisers take a decimal point for the end of a sentence."""
        if at + 1 == len(self._tokens) or not self._tokens[at + 1].key.isdecimal():
            return
        between = self._tokenized.text[self._tokenized.ends[at] : self._tokenized.starts[at + 1]]
        if between.rstrip() in (".", ","):
            keys = self._numbers.keys(f"{self._tokens[at].key}.{self._tokens[at + 1].key}")
            gain = tuning.DIGITS_GAIN + tuning.SPLIT_DECIMAL_GAIN
            self.hearings[at] += [Hearing((key,), gain, length=2, doubt=tuning.AS_SPLIT_DECIMAL) for key in keys]

    def _is_fraction_word(self, at: int) -> bool:
        if at == len(self._tokens) or self._tokenized.pauses[at]:
            return False
        return any(number_form(hearing.keys[0]) == "fraction" for hearing in self._tokens[at].hearings)

    def _keys(self, start: int, end: int) -> list[str]:
        return self._numbers.keys(" ".join(self._tokenized.spelling(start, end).split()))

    def _add(self, keys: list[str], start: int, end: int) -> None:
        """A long number is as telling as a few words."""
        length = end - start
        gain = tuning.DIGITS_GAIN + tuning.LONG_NUMBER_GAIN + tuning.NUMBER_WORD_GAIN * length
        self.hearings.setdefault(start, []).extend(Hearing((key,), gain, length, length) for key in keys)
