"""The queue set against the decisions so far: what is done, and what is left."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from frm_workflows.desk.queue import Item
from frm_workflows.review.editing import Verdict

# An item may hold several formulae. What is left of it beside a decision stays open, if it has this many words.
LEAST_REST = 3
_WORD = re.compile(r"\S*\w\S*")


@dataclass(frozen=True)
class Entry:
    """One line of the editor's list. Without a `verdict` it is open; without an `item` the editor added it."""

    start: int
    end: int
    item: Item | None
    verdict: Verdict | None

    @property
    def has_items_ends(self) -> bool:
        return self.item is not None and (self.item.start, self.item.end) == (self.start, self.end)


def entries_of(items: Sequence[Item], verdicts: Sequence[Verdict], text: str) -> list[Entry]:
    """In the order of `items`, and then what the editor added. Each verdict has exactly one entry."""
    touching = _verdicts_by_item(items, verdicts)
    unlisted = dict.fromkeys(verdicts)
    entries = []
    for item in items:
        decided = touching.get(item.start, [])
        for verdict in decided:
            if verdict in unlisted:
                del unlisted[verdict]
                entries.append(Entry(verdict.start, verdict.end, item, verdict))
        if not decided:
            entries.append(Entry(item.start, item.end, item, None))
        else:
            entries += [Entry(start, end, item, None) for start, end in _rests(item, decided, text)]
    return entries + [Entry(verdict.start, verdict.end, None, verdict) for verdict in unlisted]


def overlap(one: Verdict | Entry | Item, other: Verdict | Entry | Item) -> bool:
    return one.start < other.end and other.start < one.end


def _verdicts_by_item(items: Sequence[Item], verdicts: Sequence[Verdict]) -> dict[int, list[Verdict]]:
    """By the item's start, which is its own since no two items overlap."""
    in_order = sorted(items, key=lambda item: item.start)
    touching: dict[int, list[Verdict]] = {}
    for verdict in verdicts:
        first = bisect_left(in_order, verdict.start + 1, key=lambda item: item.end)
        after = bisect_left(in_order, verdict.end, key=lambda item: item.start)
        for item in in_order[first:after]:
            touching.setdefault(item.start, []).append(verdict)
    return touching


def _rests(item: Item, decided: Sequence[Verdict], text: str) -> Iterator[tuple[int, int]]:
    at = item.start
    for start, end in [*sorted((verdict.start, verdict.end) for verdict in decided), (item.end, item.end)]:
        words = list(_WORD.finditer(text, at, start))
        if len(words) >= LEAST_REST:
            yield words[0].start(), words[-1].end()
        at = max(at, end)
