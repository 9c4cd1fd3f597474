"""All places in a deck at which a passage may begin, followed together."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from formula_rules.matching.lattice.progress import BEAM, Follower, Progress, Trail
from formula_rules.translation.automata import NEVER, Phrase, State, Way
from formula_rules.translation.rows import RowLattice
from formula_rules.translation.terms import Terms

_NOTHING = Phrase((), [])
_MOST_PATHS = 4000
_MOST_LONG_PATHS = 100
_FEW_WORDS = 10
"""After this many, only a formula that repeats itself still fits in many places."""


class Origin(Way):
    """An item of a row with which a passage begins."""

    __slots__ = ("at", "row")

    def __init__(self, row: RowLattice, at: int, cost: float) -> None:
        super().__init__(row.entries[at], None, cost)
        self.row, self.at = row, at


class Ending(NamedTuple):
    """The words say the items from `origin` up to `end`. `cut` is the part of `cost` for where they cut the row."""

    origin: Origin
    end: int
    cost: float
    cut: float
    trail: Trail


class Front(Progress):
    """Progress through all rows at once."""

    __slots__ = ("endings",)

    def __init__(self, said: int) -> None:
        super().__init__(_NOTHING, said)
        self.endings: list[Ending] = []


Opening = tuple[Progress, State, Origin]


def openings_of(follower: Follower, terms: Terms) -> list[Opening]:
    """A symbol on its own is no formula, so none begins with the last item unless that has parts."""
    if len(terms) == 1 and not terms[0].rows:
        return []
    row, found = follower.lattice.row(terms), []
    for at in range(len(terms) - (not terms[-1].rows)):
        if (cost := row.outline.start_cost(at)) is not None:
            origin = Origin(row, at, cost)
            calls = row.entries[at].open().calls
            found += [(follower.start(follower.lattice.called(origin, phrase)), to, origin) for phrase, to, _ in calls]
    return found


class Search:
    def __init__(self, follower: Follower, openings: Iterable[Opening]) -> None:
        self._follower = follower
        self.root = Front(0)
        self.root.least = 0
        self._openings: dict[Progress, list[tuple[State, Origin]]] = {}
        for child, state, origin in openings:
            self._openings.setdefault(child, []).append((state, origin))
        for child in self._openings:
            self.root.bits |= child.bits

    def follow(self, front: Front, words: tuple[str, ...]) -> Front | None:
        for word in words:
            bit = self._follower.bits.get(word, 0)
            if not front.bits & bit:
                return None
            after = front.next[word] if word in front.next else self._step(front, word, bit)
            if not isinstance(after, Front):
                return None
            front = after
        return front

    def _step(self, front: Front, word: str, bit: int) -> Progress | None:
        follower, after = self._follower, Front(front.said + 1)
        follower.steps_taken += 1
        moved: list[tuple[Progress, State, Way, float, Trail]] = []
        if front is self.root:
            for child, places in self._openings.items():
                if child.bits & bit and (inner := follower.step(child, word, bit)):
                    moved += [(inner, state, origin, 0, None) for state, origin in places]
        else:
            limit = front.least + BEAM
            for (child, state, way), (cost, trail, _) in front.inside.items():
                if child.bits & bit and cost + child.least <= limit and (inner := follower.step(child, word, bit)):
                    moved.append((inner, state, way, cost, trail))
            most = _MOST_PATHS if front.said < _FEW_WORDS else _MOST_LONG_PATHS
            if len(moved) > most:
                moved = sorted(moved, key=lambda path: path[3] + path[0].least)[:most]
        endings: dict[tuple[Origin, int], Ending] = {}
        for inner, state, way, cost, trail in moved:
            follower.enter(after, inner, state, way, cost, trail, 0, 0)
            if inner.done < NEVER and inner.phrase.terms and isinstance(way, Origin):
                end = way.row.ends[state]
                if (cut := way.row.outline.end_cost(end)) is not None:
                    ending = Ending(way, end, cost + inner.done + way.cost + cut, way.cost + cut, (trail, inner, 0))
                    if ending.cost < endings.get((way, end), ending).cost or (way, end) not in endings:
                        endings[way, end] = ending
        after.waiting = {}
        after.endings = sorted(endings.values(), key=lambda ending: ending.cost)
        after.least = min(after.least, *(ending.cost - ending.cut for ending in after.endings), NEVER)
        return front.next.setdefault(word, after if after.least < NEVER else None)
