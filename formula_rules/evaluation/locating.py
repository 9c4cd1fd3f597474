"""Finds the labelled passages in a text."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from formula_rules.evaluation.dataset import Label


def locate(text: str, labels: Sequence[Label]) -> list[tuple[int, int] | None]:
    """Each label's span, or None. Only letters and digits are compared, so line breaks and punctuation may differ."""
    origins = [at for at, character in enumerate(text) for _ in _letters(character)]
    letters = "".join(map(_letters, text))
    spans: list[tuple[int, int] | None] = []
    reached = 0

    def whole_words(start: int, end: int) -> bool:
        first, last = origins[start], origins[end - 1]
        return not text[max(first - 1, 0) : first].isalpha() and not text[last + 1 : last + 2].isalpha()

    for label in labels:
        lead, spoken = ("".join(map(_letters, words)) for words in (label.before, label.spoken))
        starts = [at + len(lead) for at in _occurrences(lead + spoken, letters)] if spoken else []
        if not starts:
            spans.append(None)
            continue
        # Labels are usually in order, so the next place wins over an earlier one.
        start = min(starts, key=lambda at: (not whole_words(at, at + len(spoken)), at < reached, at))
        reached = start + len(spoken)
        spans.append((origins[start], origins[reached - 1] + 1))
    return spans


@lru_cache(maxsize=1024)
def _letters(characters: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", characters).casefold()))


def _occurrences(wanted: str, letters: str) -> list[int]:
    found = [letters.find(wanted)]
    while found[-1] >= 0:
        found.append(letters.find(wanted, found[-1] + 1))
    return found[:-1]
