"""A pack's words for mixed numbers and recurring decimals."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from formula_rules.latex.compound_numbers import Mixed

DECIMAL_MARKS = {"point": ".", "comma": ","}
DIGITS = "..."
"""Stands in a wording for the digits that recur."""
MIXED_WORD = re.compile(r"(-?)([^=]+?) *= *(?:([0-9]{1,9}) )?([0-9]{1,9})/([0-9]{1,9})")


class MixedWord(NamedTuple):
    """Words for a fraction after a whole number, or for all of a mixed number."""

    words: str
    value: Mixed  # Its whole part is 0 if the words leave that open.
    is_joined: bool  # It makes one word with the whole number: "zweieinhalb".


class PeriodWording(NamedTuple):
    """The words on either side of the digits that recur."""

    before: str
    after: str


class CompoundWords:
    def __init__(self, words: Mapping[str, Sequence[str]]) -> None:
        self.joints = tuple(joint.strip("-") for joint in words.get("mixed", ()))
        """What is said between the whole number and the fraction. It may be nothing."""
        self.mixed = tuple(
            _mixed_word(found) for found in map(MIXED_WORD.fullmatch, words.get("mixed_words", ())) if found
        )
        self.periods = tuple(map(_period_wording, words.get("recurring", ())))


def fault_in(name: str, entry: str) -> str | None:
    """What is wrong with an entry of one of the pack's lists of number words."""
    if name == "decimal_mark" and entry not in DECIMAL_MARKS:
        return f"'{entry}' is neither 'point' nor 'comma'"
    if name == "mixed_words" and not MIXED_WORD.fullmatch(entry):
        return f"'{entry}' is not of the form 'and a half = 1/2'"
    if name == "recurring" and (entry.count(DIGITS) != 1 or entry == DIGITS):
        return f"'{entry}' needs words, and {DIGITS} once for the digits that recur, as in '{DIGITS} recurring'"
    return None


def _mixed_word(found: re.Match[str]) -> MixedWord:
    hyphen, words, whole, numerator, denominator = found.groups()
    return MixedWord(words, Mixed(int(whole or 0), int(numerator), int(denominator)), is_joined=bool(hyphen))


def _period_wording(entry: str) -> PeriodWording:
    before, _, after = entry.partition(DIGITS)
    return PeriodWording(before.strip(), after.strip())
