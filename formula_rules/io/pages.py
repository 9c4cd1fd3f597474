"""A choice of slides by their numbers, such as `40-55,60`."""

import re
from collections.abc import Callable
from sys import maxsize

from formula_rules.errors import FrmError

_RANGE = re.compile(r"(\d{1,9})?\s*([-–]|\.\.)?\s*(\d{1,9})?")


class Pages:
    def __init__(self, typed: str) -> None:
        self._ranges = [_range(part.strip(), typed) for part in re.split(r"[,;]", str(typed))]

    def after(self, earlier: int) -> Callable[[int], bool]:
        """Tells whether a page is chosen, in a deck that follows so many slides of other decks."""
        return lambda page: any(earlier + page in chosen for chosen in self._ranges)

    def among(self, count: int, deck: str | None) -> set[int]:
        """The chosen ones of so many slides. A range may run past the last, but not begin there."""
        for chosen in self._ranges:
            if chosen.start > count:
                raise FrmError(f"there is no page {chosen.start}: the last is {count}", deck)
        return set(filter(self.after(0), range(1, count + 1)))


def _range(part: str, whole: str) -> range:
    found = _RANGE.fullmatch(part)
    if not found or not (found[1] or found[3]) or (found[3] and not found[2]):
        raise FrmError(f"the pages '{whole}' are not numbers and ranges, such as 40-55,60")
    first = int(found[1] or 1)
    last = int(found[3] or maxsize - 1) if found[2] else first
    if not 1 <= first <= last:
        raise FrmError(f"the pages '{part}' are no range; pages count from 1")
    return range(first, last + 1)
