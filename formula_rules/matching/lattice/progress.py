"""How far some words have got through a phrase.

Each step is worked out once and remembered, so a phrase that many formulae share is matched once for all of them, and
words that recur in a lecture cost a look-up.
"""

from __future__ import annotations

from formula_rules.translation.automata import NEVER, Phrase, State, Way
from formula_rules.translation.lattice import Lattice

LONGEST_GAP = 7.0
"""The most that may go unsaid between two words."""
BEAM = 11.0
_NO_FIRST_SYMBOL = 1.5
"""A phrase starts with this gap, so that its first symbol is said. Otherwise most words would begin most phrases."""

Trail = tuple["Trail", "Progress | None", float] | None
"""What came before, then a word (None) or a finished phrase, and what that step cost."""


class Progress:
    """`done` is the cost of ending the phrase here, by way of `trail`. `least` is the cost of the best way on."""

    __slots__ = ("bits", "done", "inside", "least", "next", "phrase", "said", "summary", "trail", "waiting")

    def __init__(self, phrase: Phrase, said: int) -> None:
        self.phrase, self.said = phrase, said
        self.waiting: dict[tuple[State, Way], tuple[float, Trail]] = {}
        self.inside: dict[tuple[Progress, State, Way], tuple[float, Trail, float]] = {}
        self.next: dict[str, Progress | None] = {}
        self.done = self.least = NEVER
        self.trail: Trail = None
        self.bits = 0
        self.summary: object = None


class Follower:
    """Takes the steps. A Progress is complete before anyone else sees it, so threads may share them."""

    def __init__(self, lattice: Lattice) -> None:
        self.lattice, self.bits = lattice, lattice.rules.compiler.bits
        self.steps_taken = 0
        self._starts: dict[Phrase, Progress] = {}

    def start(self, phrase: Phrase) -> Progress:
        progress = self._starts.get(phrase)
        if progress is None:
            progress = Progress(phrase, 0)
            for way in phrase.ways:
                self.reach(progress, way.start, way, way.cost, None, _NO_FIRST_SYMBOL)
            progress = self._starts.setdefault(phrase, progress)
        return progress

    def step(self, progress: Progress, word: str, bit: int) -> Progress | None:
        """After one more word, or None if no reading goes on with it. `bit` is the word's."""
        if word in progress.next:
            return progress.next[word]
        self.steps_taken += 1
        after = Progress(progress.phrase, progress.said + 1)
        limit = progress.least + BEAM
        for (state, way), (cost, trail) in progress.waiting.items():
            if cost <= limit and (arc := state.arcs.words.get(word)):  # type: ignore[union-attr]
                self.reach(after, arc[0], way, cost + arc[1], (trail, None, arc[1]), 0)
        for (child, state, way), (cost, trail, toll) in progress.inside.items():
            if child.bits & bit and cost + child.least <= limit and (inner := self.step(child, word, bit)):
                self.enter(after, inner, state, way, cost, trail, toll, 0)
        return progress.next.setdefault(word, after if after.least < NEVER else None)

    def enter(
        self,
        into: Progress,
        child: Progress,
        state: State,
        way: Way,
        cost: float,
        trail: Trail,
        toll: float,
        gap: float,
    ) -> None:
        """Be inside `child`, and go on at `state` once it ends. `cost` includes `toll`, that of calling it."""
        if child.bits:
            key = child, state, way
            known = into.inside.get(key)
            if known is None or cost < known[0]:
                into.inside[key] = cost, trail, toll
                into.bits |= child.bits
                if cost + child.least < into.least:
                    into.least = cost + child.least
        if child.done < NEVER and (gap := gap if child.said else gap + toll + child.done) <= LONGEST_GAP:
            self.reach(into, state, way, cost + child.done, (trail, child, toll), gap)

    def reach(self, into: Progress, state: State, way: Way, cost: float, trail: Trail, gap: float) -> None:
        words, calls, final, bits = state.arcs or state.open()
        if final < NEVER and cost + final < into.done:
            into.done, into.trail = cost + final, trail
            into.least = min(into.least, into.done)
        if words or calls:
            known = into.waiting.get((state, way))
            if known is not None and known[0] <= cost:
                return
            into.waiting[state, way] = cost, trail
            if words:
                into.bits |= bits
                if cost < into.least:
                    into.least = cost
            for target, following, toll in calls:
                phrase = self.lattice.called(way, target)
                child = self._starts.get(phrase) or self.start(phrase)
                # A free silence, such as that of a comma, still counts a little, so that no gap is endless.
                self.enter(into, child, following, way, cost + toll, trail, toll, gap + 0.3)
