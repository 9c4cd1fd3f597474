"""All places in a deck at which a passage may begin, followed together."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from formula_rules.latex.terms import Terms, is_leaf
from formula_rules.matching.lattice.progress import BEAM, LONGEST_GAP, Follower, Progress, Trail
from formula_rules.translation.automata import NEVER, Phrase, State, Way
from formula_rules.translation.rows import RowLattice

_NOTHING = Phrase((), [])
_MOST_A_WORD = 3.0
"""What a word earns at best. A path that has cost more than its words earn leads nowhere."""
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


_Path = tuple[Progress, State, Way, float, Trail]
"""Inside a phrase, with the state after it, the origin, and the cost and trail before it."""


class Front(Progress):
    """Progress through all rows at once."""

    __slots__ = ("_endings", "finished")

    def __init__(self, said: int) -> None:
        super().__init__(_NOTHING, said)
        self.finished: list[_Path] = []
        self._endings: list[Ending] | None = None

    def endings(self) -> list[Ending]:
        """The cheapest first. Most fronts are of too few words for anyone to ask."""
        if self._endings is None:
            found: dict[tuple[Origin, int], Ending] = {}
            for inner, state, origin, cost, trail in self.finished:
                assert isinstance(origin, Origin)
                end = origin.row.ends[state] if inner.phrase.terms else 0  # A link leads to no boundary.
                if end and (cut := origin.row.outline.end_cost(end)) is not None:
                    cut += origin.cost
                    if (origin, end) not in found or cost + inner.done + cut < found[origin, end].cost:
                        found[origin, end] = Ending(origin, end, cost + inner.done + cut, cut, (trail, inner, 0))
            self._endings = sorted(found.values(), key=lambda ending: ending.cost)
        return self._endings


Opening = tuple[Progress, State, Origin]


def openings_of(follower: Follower, terms: Terms) -> list[Opening]:
    """A symbol on its own is no formula, so none begins with the last item unless that has parts."""
    if is_leaf(terms):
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
        self._by_first_word: dict[str, list[tuple[Progress, list[tuple[State, Origin]]]]] = {}
        for child, state, origin in openings:
            self._openings.setdefault(child, []).append((state, origin))
        for child in self._openings:
            self.root.bits |= child.bits

    def may_begin(self, word: str, gain: float) -> bool:
        """Whether the word earns more than it costs anywhere. Asking is cheaper than following it from every origin."""
        bit = self._follower.bits.get(word, 0)
        return bool(self.root.bits & bit) and any(inner.least < gain for inner, _ in self._begun(word, bit)[:1])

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

    def _begun(self, word: str, bit: int) -> list[tuple[Progress, list[tuple[State, Origin]]]]:
        """The phrases that begin with the word, the cheapest first, each with its places."""
        if word not in self._by_first_word:
            step, openings = self._follower.step, self._openings.items()
            found = [(inner, at) for child, at in openings if child.bits & bit and (inner := step(child, word, bit))]
            self._by_first_word[word] = sorted(found, key=lambda each: each[0].least)
        return self._by_first_word[word]

    def _step(self, front: Front, word: str, bit: int) -> Progress | None:
        follower, after = self._follower, Front(front.said + 1)
        follower.steps_taken += 1
        moved: list[_Path] = []
        if front is self.root:
            for first, places in self._begun(word, bit):
                moved += [(first, state, origin, 0, None) for state, origin in places if first.least < _MOST_A_WORD]
        else:
            limit = min(front.least + BEAM, _MOST_A_WORD * after.said + 1)
            for (child, state, way), (cost, trail, _) in front.inside.items():
                if child.bits & bit and (inner := follower.step(child, word, bit)) and cost + inner.least <= limit:
                    moved.append((inner, state, way, cost, trail))
            most = _MOST_PATHS if front.said < _FEW_WORDS else _MOST_LONG_PATHS
            if len(moved) > most:
                moved = sorted(moved, key=lambda path: path[3] + path[0].least)[:most]
        # Two words cannot pay for a symbol that went unsaid between them.
        gap = LONGEST_GAP - 2 * _MOST_A_WORD + 0.5 if front is self.root else 0
        for inner, state, way, cost, trail in moved:
            follower.enter(after, inner, state, way, cost, trail, 0, gap)
            after.least = min(after.least, cost + inner.least)
        after.waiting, after.finished = {}, [path for path in moved if path[0].done < NEVER]
        return front.next.setdefault(word, after if moved else None)
