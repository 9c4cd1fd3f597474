"""Looks up what lies on a stretch of the transcript, without going through all of it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Generic, TypeVar

from formula_rules import Annotation

Span = tuple[int, int]
Item = TypeVar("Item")

_BLOCK = 64


class SpanIndex(Generic[Item]):
    def __init__(self, items: Iterable[tuple[Span, Item]] = ()) -> None:
        self._items: list[tuple[Span, Item]] = []
        self._in_block: defaultdict[int, list[int]] = defaultdict(list)
        for span, item in items:
            self.add(span, item)

    def add(self, span: Span, item: Item) -> None:
        for block in _blocks(span):
            self._in_block[block].append(len(self._items))
        self._items.append((span, item))

    def overlapping(self, span: Span) -> list[Item]:
        """In the order in which they were added."""
        near = sorted({index for block in _blocks(span) for index in self._in_block.get(block, ())})
        return [item for at, item in map(self._items.__getitem__, near) if overlap(span, at)]


def index_of(passages: Iterable[Annotation]) -> SpanIndex[Annotation]:
    return SpanIndex((span_of(passage), passage) for passage in passages)


def span_of(passage: Annotation) -> Span:
    return passage.start, passage.end


def overlap(first: Span, second: Span) -> bool:
    return first[0] < second[1] and second[0] < first[1]


def within(inner: Span, outer: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def _blocks(span: Span) -> range:
    return range(span[0] // _BLOCK, span[1] // _BLOCK + 1)
