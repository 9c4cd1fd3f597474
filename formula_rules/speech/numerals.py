"""Numbers that take several tokens: "thirty seven", "eins Komma fünf", "one oh five", "3rd", "1. 5"."""

from dataclasses import replace
from typing import NamedTuple

from formula_rules.latex.compound_numbers import Recurring, possible_periods
from formula_rules.packs.keys import compound_key, number_form, number_key
from formula_rules.packs.numbers import values_of
from formula_rules.settings import tuning
from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.decimal_fractions import as_decimal_fraction
from formula_rules.speech.mixed_numbers import MixedNumbers
from formula_rules.speech.tokens import HYPHEN, Hearing, Kind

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
        self._zeros = tokenized.lexicon.lists.zero_digits
        self._whole = tokenized.lexicon.lists.whole
        self._mixed = MixedNumbers(tokenized)
        keys_of = tokenized.lexicon.language.speller.keys
        self._periods = [(keys_of(before), keys_of(after)) for before, after in self._numbers.compound_words.periods]
        self.hearings: dict[int, list[Hearing]] = {}
        """By their first token."""
        self.unbreakable: set[int] = set()
        """The boundaries inside a number: "thirty seven" is not 30."""
        end = 0
        for start, token in enumerate(self._tokens):
            if start >= end and (token.is_number or token.key in self._points or token.key in self._zeros):
                end = self._read(start)

    def _read(self, start: int) -> int:
        """Returns where the number ends."""
        if self._tokens[start].key in self._zeros:  # "oh point five"
            end = self._read_decimal(start, "0", point=start + 1) if self._goes_on(start + 1) else None
        elif self._tokens[start].is_number:
            end = self._read_number(start)
        else:
            end = self._read_bare_decimal(start)
        if end is None:
            return start
        self.unbreakable.update(range(start + 1, end))
        return end

    def _read_number(self, start: int) -> int:
        numeral = self._with_zeros(self._longest(start))
        numeral = self._whole_part(start, numeral) or numeral
        whole, end = numeral.digits, numeral.end
        if end > start + 1:
            self._add(numeral.keys, start, end)
        elif self._tokens[start].key.isdecimal():
            self._read_ordinal(start)
            self._read_split_decimal(start)
        if not whole:
            return self._read_written_recurring(start) or end
        if self._whole and (after_places := self._read_decimal_fraction(start, whole, end)):
            return after_places
        self._read_places_after_zero(start)
        if self._is_fraction_word(end):  # "two thirds"
            self.unbreakable.add(end)
        is_script = start > 0 and self._tokens[start - 1].key in ("^", "_")  # "x^2 1/2"
        if not is_script and (mixed := self._mixed.after(whole, end)):
            value, end = mixed
            self._add([compound_key(value)], start, end)
            return end
        return self._read_decimal(start, whole, point=end) or self._read_written_recurring(start) or end

    def _read_decimal_fraction(self, start: int, digits: str, at: int) -> int | None:
        """These digits end at this boundary. Returns where the decimal ends, if they surely are its whole part."""
        if not (self._goes_on(at) and self._tokens[at].key in self._whole):
            if decimal := self._in_tenths("0", digits, at):  # "Five hundredths" may as well be a fraction.
                self._add([decimal], start, at + 1, tuning.FRACTION_AS_DECIMAL)
            return None
        first = at + 1
        if not self._goes_on(first):
            return None
        longest = self._longest(first)
        for end in range(longest.end, first, -1):  # In "двадцать сотых", the last word is no part of the number.
            numerator = _Numeral(self._keys(first, end), end).digits
            if numerator and (decimal := self._in_tenths(digits, numerator, end)):
                self._add([decimal], start, end + 1)
                return self._insist_on(at, end + 1)
        return None

    def _in_tenths(self, whole: str, numerator: str, at: int) -> str | None:
        """The decimal, if a word such as "hundredths" follows this boundary."""
        if not (self._goes_on(at) and self._tokens[at].is_number):
            return None
        return as_decimal_fraction(whole, numerator, self._keys(at, at + 1))

    def _read_places_after_zero(self, zero: int) -> None:
        """ "Ноль пять" may be 0.5, or two numbers."""
        if self._tokens[zero].key in self._tokenized.lexicon.lists.zero_before_places and self._goes_on(zero + 1):
            for places, end in self._digit_runs(zero + 1)[-1:]:
                self._add(values_of(f"0.{places}")[-1:], zero, end, tuning.WITHOUT_DECIMAL_MARK)

    def _read_bare_decimal(self, point: int) -> int | None:
        """ "Point five" may be the fifth point. Returns its end only where it surely is a decimal."""
        end = self._read_decimal(point, "0", point)
        if end is None:
            return None
        before = self._tokens[point - 1] if point and not self._tokenized.pauses[point] else None
        if before and (before.is_letter or before.is_number or before.binds):  # "x dot five"
            return None
        follows_sign = before is not None and before.kind in (Kind.MATHS, Kind.EVERYDAY)
        has_several_places = end > self._longest(point + 1).end and not any(self._tokenized.pauses[point + 1 : end])
        if not (follows_sign or has_several_places):
            return None
        self._insist_on(point, point + 1)
        return end

    def _whole_part(self, start: int, numeral: _Numeral) -> _Numeral | None:
        """ "A hundred and three quarters" is not 103 quarters, though "vingt et un centièmes" is 21 hundredths."""
        joint = numeral.end - 2
        if not numeral.digits or joint <= start or self._tokens[joint].is_number or self._tokens[joint] is HYPHEN:
            return None
        shorter = _Numeral(self._keys(start, joint), joint)
        mixed = shorter.digits and self._mixed.after(shorter.digits, joint)
        if mixed and mixed[0].denominator < int(numeral.digits):
            return shorter
        return None

    def _with_zeros(self, numeral: _Numeral) -> _Numeral:
        """ "One oh five". With no digit after it, "oh" is an interjection."""
        at = numeral.end
        while self._goes_on(at) and self._tokens[at].key in self._zeros and at < numeral.end + _MOST_TOKENS:
            at += 1
        if not numeral.digits or at == numeral.end or not self._goes_on(at):
            return numeral
        last = self._longest(at)
        if not last.digits or len(last.digits) > 1:
            return numeral
        return _Numeral([numeral.digits + "0" * (at - numeral.end) + last.digits], last.end)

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

    def _read_decimal(self, start: int, whole: str, point: int) -> int | None:
        """Adds a hearing for each number of decimal places. Returns where the last ends, if there is one."""
        if point == len(self._tokens) or self._tokens[point].key not in self._points:
            return None
        runs = self._digit_runs(point + 1)
        for places, end in runs:
            *_, decimal = values_of(f"{whole}.{places}")  # A spoken point never marks thousands.
            self._add([decimal], start, end)
        places, end = runs[-1] if runs else ("", point + 1)
        if after_period := self._read_recurring(start, whole, places, end):
            return after_period
        return end if places else None

    def _digit_runs(self, start: int) -> list[tuple[str, int]]:
        """The digits from here on, up to each of their words, with the boundary after that word."""
        runs: list[tuple[str, int]] = []
        digits, at = "", start
        while at < min(len(self._tokens), start + _MOST_TOKENS) and self._tokenized.pauses[at] < tuning.SEMICOLON:
            numeral = self._longest(at)
            if self._tokens[at].key in self._zeros and self._goes_on(at):
                numeral = _Numeral(["0"], at + 1)
            if not numeral.digits:
                break
            digits += numeral.digits
            at = numeral.end
            runs.append((digits, at))
        while len(runs) > 1 and self._tokens[runs[-1][1] - 1].key in self._zeros:  # "point five oh wait"
            runs.pop()
        return runs

    def _read_written_recurring(self, at: int) -> int | None:
        """ "0.3 recurring", and "0, Periode 3", where the comma is the decimal mark."""
        whole, mark, places = self._tokens[at].key.replace(",", ".").partition(".")
        has_mark = bool(mark) or self._tokenized.text.startswith(",", self._tokenized.ends[at])
        if has_mark and (whole + places).isdecimal():
            return self._read_recurring(at, whole or "0", places, at + 1)
        return None

    def _read_recurring(self, start: int, whole: str, places: str, at: int) -> int | None:
        """The decimal has these places up to this boundary. Returns where its period ends, if one is said."""
        for before, after in self._periods:
            may_follow_comma = bool(after) or not places  # "0.1, then 6 recurring", and "0, Periode 3"
            if before and self._is_said(before, at) and (may_follow_comma or self._goes_on(at)):
                for period, end in self._digit_runs(at + len(before))[-1:]:
                    if self._is_said(after, end):
                        self._add([compound_key(Recurring(whole, places, period))], start, end + len(after))
                        return self._insist_on(at, end + len(after))
        for before, after in self._periods:
            if places and not before and self._ends_decimal(after, at):
                # Words after the digits do not tell how many of them recur, unless some were said twice.
                periods = possible_periods(whole, places)
                for value, shows_twice in periods.items():
                    is_unlikely = any(periods.values()) and not shows_twice
                    doubt = tuning.AS_LONGER_PERIOD if is_unlikely else 0
                    self._add([compound_key(value)], start, at + len(after), doubt)
                return self._insist_on(at, at + len(after))
        return None

    def _ends_decimal(self, keys: tuple[str, ...], at: int) -> bool:
        """Not so in "0.5, repeating" or "0.5 repeating the test", where a new clause begins."""
        if not (self._goes_on(at) and self._is_said(keys, at)):
            return False
        end = at + len(keys)
        return not self._goes_on(end) or not (self._tokens[end].kind is Kind.ARTICLE or self._tokens[end].is_number)

    def _is_said(self, keys: tuple[str, ...], at: int) -> bool:
        pauses = self._tokenized.pauses[at : at + len(keys)]
        return self._tokenized.has_keys(at, keys) and all(pause <= tuning.COMMA for pause in pauses)

    def _goes_on(self, at: int) -> bool:
        """Whether a token follows this boundary without a pause."""
        return at < len(self._tokens) and not self._tokenized.pauses[at]

    def _insist_on(self, start: int, end: int) -> int:
        """Makes maths words of these tokens, since a passage that skipped them would have another number."""
        self._tokens[start:end] = [replace(token, kind=Kind.MATHS) for token in self._tokens[start:end]]
        return end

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
        if not self._goes_on(at):
            return False
        return any(number_form(hearing.keys[0]) == "fraction" for hearing in self._tokens[at].hearings)

    def _keys(self, start: int, end: int) -> list[str]:
        return self._numbers.keys(" ".join(self._tokenized.spelling(start, end).split()))

    def _add(self, keys: list[str], start: int, end: int, doubt: float = 0) -> None:
        """A long number is as telling as a few words."""
        length = end - start
        gain = tuning.DIGITS_GAIN + tuning.LONG_NUMBER_GAIN + tuning.NUMBER_WORD_GAIN * length
        self.hearings.setdefault(start, []).extend(Hearing((key,), gain, length, length, doubt) for key in keys)
