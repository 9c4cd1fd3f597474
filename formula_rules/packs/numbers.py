"""Numbers as words, both ways: text2num reads, unicode-rbnf spells, and a pack lists what they lack."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from formula_rules.latex.compound_numbers import Mixed, Recurring
from formula_rules.packs.compound_words import DECIMAL_MARKS, CompoundWords
from formula_rules.packs.keys import compound_key, number_form, number_key
from formula_rules.packs.spelling import Speller

LONGEST_SPELLED = 12
_LONGEST_WORDS = 200  # characters
_TABULATED = (*range(101), *range(200, 1001, 100), 1_000_000)
_PLACES_OF_FRACTIONS = {(1, 2): "5", (1, 4): "25", (3, 4): "75"}
_LEADING_DIGITS = re.compile(r"(\d+)-?(\D*)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*")


def values_of(digits: str) -> list[str]:
    """What written digits may mean: 1,000 is a thousand or a decimal, whatever the language."""
    digits = "".join(str(unicodedata.digit(sign, "")) or sign for sign in digits if sign != " ")
    values = [re.sub(r"[.,]", "", digits)] if _THOUSANDS.fullmatch(digits) else []
    whole, *places = re.split(r"[.,]", digits)
    if not places:
        return [whole]
    if len(places) == 1:
        kept = places[0] if values else places[0].rstrip("0")
        values.append(f"{whole or 0}.{kept}".rstrip("."))
    return values


def as_decimal(value: Mixed) -> str | None:
    """3.5 for three and a half. Speakers say either form of halves and quarters, whichever is written."""
    places = _PLACES_OF_FRACTIONS.get((value.numerator, value.denominator))
    return places and f"{value.whole}.{places}"


def as_mixed(decimal: str) -> Mixed | None:
    """The other way round."""
    whole, _, places = decimal.partition(".")
    for fraction, its_places in _PLACES_OF_FRACTIONS.items():
        if places == its_places and len(whole) <= LONGEST_SPELLED and int(whole):
            return Mixed(int(whole), *fraction)
    return None


def _total(values: Sequence[int]) -> int:
    """2, 1000, 100, 5 make 2105: a value multiplies the smaller ones before it."""
    parts: list[int] = []
    for value in values:
        factor = 0
        while parts and parts[-1] < value:
            factor += parts.pop()
        parts.append(value * (factor or 1))
    return sum(parts)


def _fraction_ending(entry: str) -> tuple[str, str]:
    """The ending, and that of the ordinal which it replaces: "ая = ое"."""
    ending, _, replaced = entry.partition("=")
    return ending.strip("- "), replaced.strip()


class Numbers:
    def __init__(
        self,
        locale: str,
        speller: Speller,
        tables: Iterable[tuple[str, int, list[str]]],
        words: Mapping[str, Sequence[str]],
    ) -> None:
        self._locale, self._speller = locale.replace("-", "_"), speller
        self._exact_speller = speller.keeping_inflections()
        self._listed: dict[tuple[str, int], list[str]] = {}
        self._own: dict[str, list[str]] = {}
        self._own_fractions: dict[str, list[str]] = {}
        for table, value, spellings in tables:
            form = {"cardinals": "", "ordinals": "ordinal", "fractions": "fraction"}[table]
            self._listed.setdefault((form, value), []).extend(spellings)
            for spelling in spellings:
                # Only its ending may tell a fraction word from an ordinal: "вторая", "второе".
                key = self._exact_key(spelling) if form == "fraction" else self._key(spelling)
                own = self._own_fractions if form == "fraction" else self._own
                own.setdefault(key, []).append(number_key(str(value), form))
        self.point = tuple(words.get("point", ()))
        self._decimal_marks = [DECIMAL_MARKS[name] for name in words.get("decimal_mark", ())[-1:]]
        self.compound_words = CompoundWords(words)
        self.ordinal_endings = tuple(words.get("ordinal_endings", ()))
        pairs = (entry.partition("=") for entry in words.get("letter_ordinals", ()))
        self.letter_ordinals = tuple((letter.strip(), word.strip()) for word, _, letter in pairs)
        self._fraction_endings = tuple(map(_fraction_ending, words.get("fraction_endings", ())))

    def is_number_word(self, word: str) -> bool:
        return bool(self.keys(word))

    def value(self, words: str) -> str | None:
        """The digits of a cardinal."""
        return next((key for key in self.keys(words) if not number_form(key)), None)

    def keys(self, words: str) -> list[str]:
        """Each number, ordinal and fraction word that these words are as a whole."""
        if re.fullmatch(r"[\d., ]*\d", words):
            values = values_of(words)
            is_decimal = any(mark in words for mark in self._decimal_marks)
            return values[::-1] if is_decimal else values  # The likelier value comes first.
        words = unicodedata.normalize("NFC", words).lower()
        keys = [*self._own.get(self._key(words), ()), *self._own_fractions.get(self._exact_key(words), ())]
        keys += self._read(words)
        for ending, replaced in self._fraction_endings:
            if words.endswith(ending) and (stem := words[: len(words) - len(ending)]):
                ordinal = stem + replaced
                ordinals = [*self._own.get(self._key(ordinal), ()), *self._read(ordinal)] if ending else keys
                found = [key.partition("#")[0] for key in ordinals if number_form(key) == "ordinal"]
                keys += [number_key(digits, "fraction") for digits in found if digits not in ("1", "2")]
        keys += map(compound_key, self._mixed_in_one_word(words))
        return list(dict.fromkeys(keys))

    def written(self, digits: str) -> str:
        """With a decimal comma where the language has one, since its readers take 1.618 for a whole number."""
        if self._decimal_marks == [","] and re.fullmatch(r"\d+\.\d+", digits):
            return digits.replace(".", ",")
        return digits

    def spell(self, digits: str, form: str = "") -> list[str]:
        """The words for digits with at most one decimal mark, the most natural first."""
        whole, _, places = digits.replace(",", ".").partition(".")
        if len(whole) > LONGEST_SPELLED or len(places) > LONGEST_SPELLED or not (whole + places).isdecimal():
            return []
        if places:
            parts = [self.spell(whole or "0"), list(self.point), *map(self.spell, places)]
            return [" ".join(part[0] for part in parts)] if all(parts) and not form else []
        value = int(whole)
        listed = self._listed.get((form.rstrip("s"), value), [])
        if form.startswith("fraction"):
            regular = [
                ordinal.removesuffix(replaced) + ending
                for ordinal in self.spell(whole, "ordinal")[:1]
                for ending, replaced in self._fraction_endings
                if ordinal.endswith(replaced)
            ]
            forms = listed or (regular if value > 2 else [])
            return forms[-1:] if form == "fractions" else forms[:1]
        spelled = self._spellings(value, form)
        if form and spelled[:1] == self._spellings(value, "")[:1]:  # The library lacks this ordinal.
            spelled = []
        return (spelled or listed)[:1]

    def spell_compound(self, value: Mixed | Recurring) -> list[str]:
        """The pack's words for all of it, the most natural first."""
        if isinstance(value, Mixed):
            return list(self._spell_mixed(value))
        return list(self._spell_recurring(value))

    @cached_property
    def reads_any_number(self) -> bool:
        """Otherwise only the common numbers are read, and a formula's larger ones have to be spelled."""
        from text_to_num import alpha2digit

        try:
            alpha2digit("", self._locale.partition("_")[0])
        except ValueError:
            return False
        return True

    def _spell_mixed(self, value: Mixed) -> Iterator[str]:
        for words, listed, is_joined in self.compound_words.mixed:
            if listed == value:
                yield words
            elif listed == value._replace(whole=0):
                wholes = self.spell(str(value.whole))
                if is_joined:  # The pack's form goes into a word: "eineinhalb", though one counts "eins".
                    yield from (whole + words for whole in self._listed.get(("", value.whole), wholes)[:1])
                else:
                    yield from (f"{whole} {words}" for whole in wholes)

    def _spell_recurring(self, value: Recurring) -> Iterator[str]:
        lead = [self.spell(value.whole), list(self.point), *map(self.spell, value.fixed)]
        period = [self.spell(digit) for digit in value.period]
        if not all(lead + period):
            return
        wordings = list(self.compound_words.periods)
        if value.fixed:  # Only a word before the period tells where it begins.
            wordings.sort(key=lambda wording: not wording.before)
        else:
            wordings = wordings[:1] + [wording for wording in wordings[1:] if not wording.before]
        lead_words = [part[0] for part in lead]
        period_words = [part[0] for part in period]
        for rank, (before, after) in enumerate(wordings):
            # "Point two seven recurring" leaves open where the period begins; saying it twice does not.
            if rank == 0 and not before and len(value.fixed + value.period) > 1:
                yield " ".join([*lead_words, *period_words, *period_words, after])
            yield " ".join(filter(None, [*lead_words, before, *period_words, after]))

    def _mixed_in_one_word(self, word: str) -> Iterator[Mixed]:
        """As "anderthalb" and "zweieinhalb" are."""
        for words, value, is_joined in self.compound_words.mixed:
            ending = words.lower()
            if value.whole and word == ending:
                yield value
            elif is_joined and word.endswith(ending) and len(word) <= _LONGEST_WORDS:
                whole = self.value(word.removesuffix(ending)) or ""
                if whole.isdecimal() and int(whole):
                    yield value._replace(whole=int(whole))

    def _key(self, words: str) -> str:
        return " ".join(self._speller.keys(words))

    def _exact_key(self, words: str) -> str:
        return " ".join(self._exact_speller.keys(words))

    def _read(self, words: str) -> list[str]:
        written = words[:1].isdecimal()
        if len(words) > _LONGEST_WORDS:
            return []
        if not written and not self.reads_any_number:
            return self._table.get(self._key(words)) or self._put_together(words)
        from text_to_num import alpha2digit

        if len(words) == 1 and not written:
            return []
        digits = words if written else alpha2digit(words, self._locale.partition("_")[0], 0)
        found = _LEADING_DIGITS.fullmatch(digits)
        if not found or (found[1][0] == "0" and len(found[1]) > 1) or " " in found[2]:
            return []
        if not found[2]:
            return [found[1]]
        # text2num writes a plural as "23rds" or "23èmes", and that is no ordinal.
        is_ordinal = found[2] in self.ordinal_endings if written else not found[2].endswith("s")
        return [number_key(found[1], "ordinal")] if is_ordinal else []

    def _put_together(self, words: str) -> list[str]:
        """A number that the table has only word by word. It counts if it is spelled with words of the same values."""
        *leading, last = words.split() or [""]
        if not leading:
            return []
        found = []
        for key in self._keys_of_word(last):
            values = [*map(self._value_of_word, leading), int(key.partition("#")[0])]
            if all(values):
                total = _total(values)
                spelled = [self._value_of_word(word) for each in self.spell(str(total)) for word in each.split()]
                if spelled in (values, [1, *values]):  # "thousand" for "one thousand"
                    found.append(number_key(str(total), number_form(key)))
        return found

    def _keys_of_word(self, word: str) -> list[str]:
        key = self._key(word)
        return [*self._own.get(key, ()), *self._table.get(key, ())]

    def _value_of_word(self, word: str) -> int:
        """0 if it is no cardinal."""
        return next((int(key) for key in self._keys_of_word(word) if key.isdecimal()), 0)

    @cached_property
    def _table(self) -> dict[str, list[str]]:
        table: dict[str, list[str]] = {}
        for form in ("", "ordinal"):
            for value in _TABULATED:
                for key in dict.fromkeys(map(self._key, self._spellings(value, form))):
                    known = table.setdefault(key, [])
                    if str(value) not in known:  # For want of an ordinal, the library gives the cardinal.
                        known.append(number_key(str(value), form))
        return table

    def _spellings(self, value: int, form: str) -> list[str]:
        if self._engine is None:
            return []
        from unicode_rbnf import FormatPurpose

        try:
            spelled = self._engine.format_number(value, FormatPurpose.ORDINAL if form else FormatPurpose.CARDINAL)
        except Exception:  # Some languages have no rules for ordinals, or none for large numbers.
            return []
        return list(
            dict.fromkeys(text.replace("\xad", "") for text in (spelled.text, *spelled.text_by_ruleset.values()))
        )

    @cached_property
    def _engine(self) -> Any:
        from unicode_rbnf import RbnfEngine

        for code in (self._locale, self._locale.partition("_")[0]):
            with suppress(ValueError):  # It has no rules for this code.
                return RbnfEngine.for_language(code)
        return None
