"""Templates as small automata of words, whose slots call the phrases of a formula's parts."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from formula_rules.packs.templates import Choice, Key, Sequence, Slot

if TYPE_CHECKING:
    from formula_rules.latex.terms import Terms

NEVER = math.inf


class Arcs(NamedTuple):
    """Where a state leads. `bits` has the bit of each of `words`; `final` is the cost of stopping here."""

    words: dict[str, tuple[State, float]]
    calls: list[tuple[Slot | Phrase, State, float]]
    final: float
    bits: int = 0


class State:
    """Its arcs are worked out when they are first followed, since most readings are never heard."""

    __slots__ = ("arcs", "build")

    def __init__(self, arcs: Arcs | None = None, build: Callable[[], Arcs] | None = None) -> None:
        self.arcs, self.build = arcs, build

    def open(self) -> Arcs:
        if self.arcs is None:
            assert self.build is not None
            self.arcs = self.build()
        return self.arcs


class Way:
    """One automaton, with what its slots stand for."""

    __slots__ = ("cost", "parts", "start")

    def __init__(self, start: State, parts: Mapping[str, Terms | Phrase] | None = None, cost: float = 0) -> None:
        self.start, self.parts, self.cost = start, parts or {}, cost


class Phrase:
    """All the ways to say some terms. One that only links others, such as "times", has no terms."""

    __slots__ = ("terms", "ways")

    def __init__(self, terms: Terms, ways: Iterable[Way]) -> None:
        self.terms, self.ways = terms, list(ways)


class Compiler:
    """Alternatives that begin alike share their states, and so a slot, up to where they part.

    With `ranked`, a cost is how far down its template's list a reading stands. `keys` gives a word's form on an arc.
    """

    def __init__(self, keys: Callable[[str], tuple[str, ...]], ranked: bool) -> None:
        self.bits: dict[str, int] = {}
        self._keys, self._ranked = keys, ranked
        self._numbers = count()
        self._states: dict[frozenset[tuple[Sequence, float]], State] = {}

    def state(self, alternatives: Iterable[tuple[Sequence, float]]) -> State:
        rests: dict[Sequence, float] = {}
        for sequence, cost in alternatives:
            rests[sequence] = min(cost, rests.get(sequence, NEVER))
        return self._state(rests)

    def _state(self, rests: dict[Sequence, float]) -> State:
        key = frozenset(rests.items())
        return self._states.get(key) or self._states.setdefault(key, State(None, lambda: self._arcs(rests)))

    def _arcs(self, rests: dict[Sequence, float]) -> Arcs:
        following: dict[str | Slot, dict[Sequence, float]] = {}
        final, seen = NEVER, dict[Sequence, float]()
        pending = list(rests.items())[::-1]
        while pending:
            rest, cost = pending.pop()
            if seen.get(rest, NEVER) <= cost:
                continue
            seen[rest] = cost
            if not rest:
                final = cost
                continue
            first, after = rest[0], rest[1:]
            if isinstance(first, Choice):
                pending += [(each + after, cost + price) for each, price in self._priced(first)][::-1]
            elif isinstance(first, str):
                pending.append(((*map(Key, self._keys(first)), *after), cost))
            elif isinstance(first, Key | Slot):
                following.setdefault(first.text if isinstance(first, Key) else first, {})[after] = cost
            else:
                pending.append((after, cost + first))
        words, calls, bits = {}, list[tuple[Slot | Phrase, State, float]](), 0
        for label, afters in following.items():
            least = min(afters.values())
            target = self._state({after: round(cost - least, 3) for after, cost in afters.items()})
            if isinstance(label, Slot):
                calls.append((label, target, least))
            else:
                words[label] = target, least
                bits |= self.bits.get(label) or self.bits.setdefault(label, 1 << next(self._numbers))
        return Arcs(words, calls, final, bits)

    def _priced(self, choice: Choice) -> list[tuple[Sequence, float]]:
        priced = []
        for rank, alternative in enumerate(choice.alternatives):
            costs = [element for element in alternative if isinstance(element, float)]
            if costs:
                alternative = tuple(element for element in alternative if not isinstance(element, float))
            priced.append((alternative, rank + round(2 * sum(costs)) if self._ranked else sum(costs)))
        return priced
