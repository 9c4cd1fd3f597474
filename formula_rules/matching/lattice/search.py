"""Follows a run of keys through all rows of a deck at once.

A key is what speech and formula are compared by; one spoken word may give several, as "AX" gives a and x.
This file knows nothing of the transcript: `alignment.py` decides which keys to try.

Take the row a + b = c.

- An `Origin` is an item at which a passage may begin, such as a or b.
- An `Opening` is an origin with a phrase that may be said first there.
- A `Frontier` holds every place in the deck that some keys, such as "a plus b", can have led to.
- Its `Ending`s are the runs of items that those keys say completely, here a + b.

Frontiers form a tree. The root is before any key, and each key leads to a child, which is worked out once.
This file moves along rows; `progress.py` moves inside the phrases of their items.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from formula_rules.latex.terms import Terms, is_leaf
from formula_rules.matching.lattice.progress import Backpointer, Inside, Progress, Stepper
from formula_rules.settings import tuning
from formula_rules.translation.automata import NEVER, Phrase, Production, State
from formula_rules.translation.rows import RowAutomaton

_NO_PHRASE = Phrase((), [])
"""A `Progress` must have a phrase, but the one that gathers a frontier never reads it."""
_JUST_BEGUN = Inside(cost=0, path=None, call_cost=0)
"""The way into a passage's first phrase. It is free, since the origin's cost is only added to an `Ending`."""


class Origin(Production):
    """An item of a row with which a passage may begin. Its `cost` is that of cutting the row there.

    It is a `Production`, the row's automaton entered at this item, so that `Stepper` can walk a row like a phrase.
    """

    __slots__ = ("at", "row")

    def __init__(self, row: RowAutomaton, at: int, cost: float) -> None:
        super().__init__(start=row.entries[at], cost=cost)
        self.row = row
        self.at = at


class Ending(NamedTuple):
    """A run of items that the keys say completely: from `origin` up to, but without, the item at `end`."""

    origin: Origin
    end: int
    cost: float  # for all that was unsaid, said loosely or cut off
    cut_cost: float  # the part of it for cutting the row at either end
    path: Backpointer

    @property
    def terms(self) -> Terms:
        return self.origin.row.terms[self.origin.at : self.end]


class Opening(NamedTuple):
    """A phrase with which a passage from `origin` may begin, and the state of the row once that phrase is said."""

    phrase_start: Progress
    then: State
    origin: Origin


_Position = tuple[Progress, State, Production, Inside]
"""Where one path through a row is: in the phrase of some items, after which it goes on at the state.

The production is always an `Origin`, and `Inside` is the path up to that phrase. It is a plain tuple, for speed.
"""


class _Begun(NamedTuple):
    """A phrase after a passage's first key, and all openings with that phrase."""

    progress: Progress
    openings: list[Opening]


class Frontier:
    """Every place in the deck that one run of keys can have led to.

    It is compared by identity: within one `Search`, the same keys lead to the same object.
    """

    __slots__ = ("_endings", "_positions", "after_key", "inside", "keys_said", "least_cost", "next_keys")

    def __init__(self, gathered: Progress, positions: Sequence[_Position] = ()) -> None:
        """`positions` are where the last key was said. `gathered` holds where the next one may be."""
        self.keys_said = gathered.keys_said
        self.inside = gathered.inside
        """The phrases that the next key may go into, each with its origin and the state of the row after it."""
        self.next_keys = gathered.next_keys
        """The keys with which any of these can go on, one bit each. 0 if there are none."""
        self.least_cost = gathered.least_cost
        """The cost of the cheapest path, without that of cutting its row."""
        self.after_key: dict[str, Frontier | None] = {}
        """The children so far. None for a key that was tried and leads nowhere."""
        self._positions = positions
        self._endings: list[Ending] | None = None  # None until asked for

    def endings(self) -> list[Ending]:
        """The cheapest first, which callers rely on. Worked out on demand: most runs are too short to be asked."""
        if self._endings is None:
            self._endings = sorted(_endings_at(self._positions), key=attrgetter("cost"))
        return self._endings


def _endings_at(positions: Iterable[_Position]) -> Iterable[Ending]:
    """The cheapest for each run of items. No passage ends after a linking word such as "times", or an operator."""
    cheapest: dict[tuple[Origin, int], Ending] = {}
    for progress, then, origin, inside in positions:
        is_link = not progress.phrase.terms
        if progress.end_cost == NEVER or is_link:
            continue
        assert isinstance(origin, Origin)
        end = origin.row.boundary_of[then]
        cost_of_ending = origin.row.end_cost(end)
        if cost_of_ending is None:
            continue
        cut_cost = cost_of_ending + origin.cost
        cost = inside.cost + progress.end_cost + cut_cost
        known = cheapest.get((origin, end))
        if known is None or cost < known.cost:
            cheapest[origin, end] = Ending(origin, end, cost, cut_cost, Backpointer(inside.path, progress, 0))
    return cheapest.values()


def _least_cost_of(position: _Position) -> float:
    progress, _, _, inside = position
    return inside.cost + progress.least_cost


def _most_paths(keys_said: int) -> int:
    if keys_said < tuning.FEW_WORDS:
        return tuning.MOST_PATHS
    if keys_said < tuning.MANY_WORDS:
        return tuning.MOST_PATHS_AFTER_FEW_WORDS
    return tuning.MOST_PATHS_AFTER_MANY_WORDS


def openings_of(stepper: Stepper, terms: Terms) -> list[Opening]:
    """All ways in which a passage may begin in this row."""
    if is_leaf(terms):
        return []
    row = stepper.lattice.row(terms)
    # A symbol on its own is no formula, so none begins with the last item unless that has parts.
    last_has_parts = bool(terms[-1].rows)
    stop = len(terms) if last_has_parts else len(terms) - 1
    found = []
    for at in range(stop):
        cost = row.outline.start_cost(at)
        if cost is not None:
            origin = Origin(row, at, cost)
            for call in origin.start.open().calls:
                phrase = stepper.lattice.called(origin, call.callee)
                found.append(Opening(stepper.start(phrase), call.target, origin))
    return found


class Search:
    """The tree of frontiers for one deck. It starts as `root` alone, and grows as `follow` is asked for new keys."""

    def __init__(self, stepper: Stepper, openings: Iterable[Opening]) -> None:
        self._stepper = stepper
        # Not a copy: the compiler adds a key's bit only when a state that expects it is first opened.
        # So a key without a bit is in no mask yet, and 0 can stand for it.
        self._key_bits = stepper.lattice.compiler.word_bits
        # Many openings share a phrase, such as that of x. A first key is followed through it once for all of them.
        self._openings_by_phrase: dict[Progress, list[Opening]] = {}
        for opening in openings:
            self._openings_by_phrase.setdefault(opening.phrase_start, []).append(opening)
        self._begun_by_key: dict[str, list[_Begun]] = {}
        self.root = self._root()

    def may_begin(self, key: str, budget: float) -> bool:
        """Whether a passage can begin with the key at a cost below `budget`. Asking is cheaper than following it."""
        bit = self._key_bits.get(key, 0)
        if budget <= 0 or not self.root.next_keys & bit:
            return False
        cheapest_first = self._begun(key, bit)
        return bool(cheapest_first) and cheapest_first[0].progress.least_cost < budget

    def follow(self, frontier: Frontier, keys: tuple[str, ...]) -> Frontier | None:
        """The frontier after these further keys, or None if no formula goes on with them."""
        for key in keys:
            bit = self._key_bits.get(key, 0)
            if not frontier.next_keys & bit:
                return None
            if key not in frontier.after_key:
                # `setdefault`, so that threads which race here all get the same object.
                frontier.after_key.setdefault(key, self._step(frontier, key, bit))
            after = frontier.after_key[key]
            if after is None:
                return None
            frontier = after
        return frontier

    def _root(self) -> Frontier:
        """Its `inside` stays empty, since a first key goes through `_openings_by_phrase` instead."""
        gathered = Progress(_NO_PHRASE, keys_said=0)
        gathered.least_cost = 0
        for phrase_start in self._openings_by_phrase:
            gathered.next_keys |= phrase_start.next_keys
        return Frontier(gathered)

    def _step(self, frontier: Frontier, key: str, bit: int) -> Frontier | None:
        self._stepper.steps_taken += 1  # `index.py` judges by this count how much memory is in use.
        if frontier is self.root:
            positions = self._positions_after_first_key(key, bit)
            gap = tuning.GAP_AFTER_FIRST_WORD  # Less may go unsaid here than later on; see `Stepper`.
        else:
            positions = self._positions_after_later_key(frontier, key, bit)
            gap = 0
        if not positions:
            return None
        # `Stepper.enter` writes into a Progress, so one serves to gather what the frontier keeps.
        # Its `waiting` is not kept: a row has no keys of its own to wait for, only phrases.
        gathered = Progress(_NO_PHRASE, frontier.keys_said + 1)
        for progress, then, origin, inside in positions:
            # This also opens the phrases that follow in the row, so that the next key finds them in `inside`.
            self._stepper.enter(gathered, progress, then, origin, inside, gap)
            if inside.cost + progress.least_cost < gathered.least_cost:
                gathered.least_cost = inside.cost + progress.least_cost
        return Frontier(gathered, positions)

    def _positions_after_first_key(self, key: str, bit: int) -> list[_Position]:
        """One for each opening that takes the key for less than a word can earn."""
        return [
            (begun.progress, opening.then, opening.origin, _JUST_BEGUN)
            for begun in self._begun(key, bit)
            if begun.progress.least_cost < tuning.MOST_WORD_GAIN
            for opening in begun.openings
        ]

    def _positions_after_later_key(self, frontier: Frontier, key: str, bit: int) -> list[_Position]:
        """One for each path of the frontier that takes the key, without those that are too costly or too many."""
        # What the speech really earned is not known here, since all hearings with these keys share the frontier.
        most_earned = tuning.MOST_WORD_GAIN * (frontier.keys_said + 1)
        cost_limit = min(frontier.least_cost + tuning.BEAM, most_earned + tuning.DEFICIT)
        positions = []
        for (child, then, origin), inside in frontier.inside.items():
            if child.next_keys & bit and inside.cost + child.least_cost <= cost_limit:  # A step never lowers the cost.
                progress = self._stepper.step(child, key, bit)
                if progress and inside.cost + progress.least_cost <= cost_limit:
                    positions.append((progress, then, origin, inside))
        most_paths = _most_paths(frontier.keys_said)
        if len(positions) > most_paths:
            # Of equally cheap paths, those found first stay.
            positions = sorted(positions, key=_least_cost_of)[:most_paths]
        return positions

    def _begun(self, key: str, bit: int) -> list[_Begun]:
        """The phrases that can begin with the key, the cheapest first."""
        if key not in self._begun_by_key:
            found = []
            for phrase_start, openings in self._openings_by_phrase.items():
                if phrase_start.next_keys & bit:
                    progress = self._stepper.step(phrase_start, key, bit)
                    if progress:
                        found.append(_Begun(progress, openings))
            self._begun_by_key[key] = sorted(found, key=lambda begun: begun.progress.least_cost)
        return self._begun_by_key[key]
