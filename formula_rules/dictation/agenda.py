"""The edges that are complete and wait to be built, in the order of their paths."""

from collections import defaultdict
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from formula_rules.dictation.edges import Edge
from formula_rules.dictation.expressions import Expression


class Task(NamedTuple):
    """Once its edge is built, its true cost is known, and it is queued again with `built`."""

    path: float
    order: int  # settles ties
    edge: Edge
    head: int = 0  # which of the outset's heads fills its leading slot
    built: Expression | None = None


class Agenda:
    def __init__(self) -> None:
        self._tasks: dict[int, list[Task]] = defaultdict(list)  # by the node of their end
        self._order = count()

    def add(self, end: int, path: float, edge: Edge, head: int = 0, built: Expression | None = None) -> None:
        heappush(self._tasks[end], Task(path, next(self._order), edge, head, built))

    def take(self, end: int, limit: float) -> Task | None:
        """The likeliest that ends at this node, unless its path costs more than the limit."""
        tasks = self._tasks.get(end)
        return heappop(tasks) if tasks and tasks[0].path <= limit else None

    def drop(self, end: int) -> None:
        self._tasks.pop(end, None)
