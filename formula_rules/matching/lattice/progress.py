"""How far some keys have got through the readings of one phrase.

After "x to", the phrase of xⁿ⁺¹ waits for "the"; after "x to the n", it is inside the phrase of its exponent. A
`Progress` holds all such possibilities for one run of keys, and a `Stepper` takes it one key further.

Each step is worked out once and remembered. So a phrase that many formulae share is matched once for all of them, and
keys that recur in a lecture cost a look-up.

A key is what speech and formula are compared by; one spoken word may give several, as "AX" gives a and x.
Where `translation/automata.py` says "word", as in `Arcs.words`, it means a key.
"""

from __future__ import annotations

from dataclasses import dataclass

from formula_rules.settings import tuning
from formula_rules.translation.automata import NEVER, Phrase, Production, State
from formula_rules.translation.lattice import Lattice


@dataclass(slots=True, eq=False)
class Backpointer:
    """The last move on a path through a phrase. Following `previous` gives the whole path, for its evidence."""

    previous: Backpointer | None  # None for the first move
    child: Progress | None  # the inner phrase that was passed through, or None for a key
    cost: float  # of this move alone, without what happened inside `child`


@dataclass(slots=True, eq=False)
class Waiting:
    """The cheapest path to a state."""

    cost: float
    path: Backpointer | None


@dataclass(slots=True, eq=False)
class Inside:
    """The cheapest path into an inner phrase. `cost` includes `call_cost`, but nothing that happens inside."""

    cost: float
    path: Backpointer | None
    call_cost: float


class Progress:
    """All places in one phrase that one run of keys can have led to, each with the cheapest path there.

    A cost is `NEVER`, which is infinite, where there is no such path.
    """

    __slots__ = (
        "after_key",
        "end_cost",
        "end_path",
        "inside",
        "keys_said",
        "least_cost",
        "next_keys",
        "phrase",
        "summary",
        "waiting",
    )

    def __init__(self, phrase: Phrase, keys_said: int) -> None:
        self.phrase = phrase
        self.keys_said = keys_said
        """0 at the start. A path that passes through such a progress leaves the phrase unsaid."""
        self.waiting: dict[tuple[State, Production], Waiting] = {}
        """The states of the phrase's own automata that the keys may have led to."""
        self.inside: dict[tuple[Progress, State, Production], Inside] = {}
        """The inner phrases that the keys may be in, each with the state at which to go on when it ends."""
        self.next_keys = 0
        """The keys with which any of these can go on, one bit each (see `Compiler.word_bits`). 0 if there are none."""
        self.end_cost = NEVER
        """What `end_path` costs, which ends the phrase here and leaves the rest unsaid. `NEVER` if it cannot end."""
        self.end_path: Backpointer | None = None
        self.least_cost = NEVER
        """The cost of the cheapest path, ended or not."""
        self.after_key: dict[str, Progress | None] = {}
        """The steps that have been taken from here. None for a key that was tried and leads nowhere."""
        self.summary: object = None
        """A cache for `formula_side.py`, untyped because that file imports this one."""


class Stepper:
    """Makes each `Progress` and remembers it. It is complete before anyone else sees it, so threads may share it.

    A path may pass over inner phrases without a key, at the cost of leaving them unsaid.
    Its `gap` limits how far: it is 0 after a key, and the path is given up beyond `tuning.LONGEST_GAP`.
    An unsaid phrase adds its cost to the gap.
    The `tuning.GAP_*` constants add to it too, but cost no points: they only leave less room.
    """

    def __init__(self, lattice: Lattice) -> None:
        self.lattice = lattice
        self.steps_taken = 0
        self._starts: dict[Phrase, Progress] = {}

    def start(self, phrase: Phrase) -> Progress:
        """The progress before any key."""
        progress = self._starts.get(phrase)
        if progress is None:
            progress = Progress(phrase, 0)
            for production in phrase.productions:
                self._reach(progress, production.start, production, production.cost, None, tuning.GAP_BEFORE_FIRST_WORD)
            progress = self._starts.setdefault(phrase, progress)
        return progress

    def step(self, progress: Progress, key: str, bit: int) -> Progress | None:
        """The progress after one more key, or None if no reading goes on with it. `bit` is the key's bit."""
        if key in progress.after_key:
            return progress.after_key[key]
        self.steps_taken += 1
        after = Progress(progress.phrase, progress.keys_said + 1)
        limit = progress.least_cost + tuning.BEAM
        # The key is one of the phrase's own,
        for (state, production), waiting in progress.waiting.items():
            assert state.arcs
            arc = state.arcs.words.get(key)
            if arc and waiting.cost <= limit:
                path = Backpointer(waiting.path, None, arc.cost)
                self._reach(after, arc.target, production, waiting.cost + arc.cost, path, gap=0)
        # or it belongs to an inner phrase.
        for (child, state, production), inside in progress.inside.items():
            if child.next_keys & bit and inside.cost + child.least_cost <= limit:
                child_after = self.step(child, key, bit)
                if child_after:
                    self.enter(after, child_after, state, production, inside, gap=0)
        leads_somewhere = after.least_cost < NEVER
        # `setdefault`, so that threads which race here all get the same object.
        return progress.after_key.setdefault(key, after if leads_somewhere else None)

    def enter(
        self, into: Progress, child: Progress, then: State, production: Production, inside: Inside, gap: float
    ) -> None:
        """Notes in `into` that a path is inside `child`. If that may end here, the path also goes on at `then`."""
        if child.next_keys:
            entry = child, then, production
            known = into.inside.get(entry)
            if known is None or inside.cost < known.cost:
                into.inside[entry] = inside
                into.next_keys |= child.next_keys
                if inside.cost + child.least_cost < into.least_cost:  # `min` would slow this hot path down.
                    into.least_cost = inside.cost + child.least_cost
        if child.end_cost == NEVER:
            return
        if not child.keys_said:  # The whole child goes unsaid.
            gap = gap + inside.call_cost + child.end_cost
        if gap <= tuning.LONGEST_GAP:
            path = Backpointer(inside.path, child, inside.call_cost)
            self._reach(into, then, production, inside.cost + child.end_cost, path, gap)

    def _reach(
        self, into: Progress, state: State, production: Production, cost: float, path: Backpointer | None, gap: float
    ) -> None:
        """Notes in `into` that a path has reached `state`, and all that follows from there without a key."""
        key_arcs, calls, stop_cost, key_mask = state.arcs or state.open()
        if cost + stop_cost < into.end_cost:
            into.end_cost = cost + stop_cost
            into.end_path = path
            if into.end_cost < into.least_cost:
                into.least_cost = into.end_cost
        if not key_arcs and not calls:
            return
        place = state, production
        known = into.waiting.get(place)
        if known is not None and known.cost <= cost:
            return
        into.waiting[place] = Waiting(cost, path)
        if key_arcs:
            into.next_keys |= key_mask
            if cost < into.least_cost:
                into.least_cost = cost
        for callee, then, call_cost in calls:
            phrase = callee if isinstance(callee, Phrase) else self.lattice.called(production, callee)
            child = self._starts.get(phrase) or self.start(phrase)
            inside = Inside(cost + call_cost, path, call_cost)
            self.enter(into, child, then, production, inside, gap + tuning.GAP_FOR_EACH_PHRASE)
