"""Decimals that are said as fractions: "три целых четырнадцать сотых" for 3.14."""

import re
from collections.abc import Iterable

from formula_rules.packs.keys import number_form
from formula_rules.packs.numbers import values_of

_POWER_OF_TEN = re.compile(r"10+")


def as_decimal_fraction(whole: str, numerator: str, keys_of_denominator: Iterable[str]) -> str | None:
    """3.14 for 3, 14 and the keys of "hundredths"."""
    for key in keys_of_denominator:
        denominator = key.partition("#")[0]
        if number_form(key) == "fraction" and _POWER_OF_TEN.fullmatch(denominator):
            places = len(denominator) - 1
            if len(numerator) <= places:
                return values_of(f"{whole}.{numerator.zfill(places)}")[-1]
    return None
