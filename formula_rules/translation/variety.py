"""Picks the readings that are worth seeing side by side."""

import re
from collections.abc import Iterable
from itertools import islice

_CONSIDERED = 400


def varied(readings: Iterable[str], most: int) -> list[str]:
    """The first, then those with a word that none before had. The others only fill the places that are left.

    A reading that merely adds words to a chosen one, or leaves some out, is no new wording.
    """
    considered = list(islice(readings, _CONSIDERED))
    chosen: dict[str, set[str]] = {}
    seen: set[str] = set()
    for reading in considered:
        words = set(re.findall(r"[^\s,]+", reading))
        only_adds = any(earlier <= words for earlier in chosen.values())
        only_spells_numbers = any(all(map(_is_number, earlier - words)) for earlier in chosen.values())
        if len(chosen) < most and not words <= seen and not (only_adds or only_spells_numbers):
            chosen[reading] = words
            seen |= words
    others = [reading for reading in considered if reading not in chosen]
    return [*chosen, *others][:most]


def _is_number(word: str) -> bool:
    return word[0].isdecimal()
