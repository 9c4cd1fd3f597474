"""How far some words have got through the readings of one phrase.

After "x to", the phrase of xⁿ⁺¹ waits for "the"; after "x to the n", it is inside the phrase of its exponent. A
`Progress` holds all such possibilities for one run of words, and a `Stepper` takes it one word further.

Each step is worked out once and remembered. So a phrase that many formulae share is matched once for all of them, and
words that recur in a lecture cost a look-up.
"""

from __future__ import annotations

from dataclasses import dataclass

from formula_rules.settings import tuning
from formula_rules.translation.automata import NEVER, Phrase, Production, State
from formula_rules.translation.lattice import Lattice


@dataclass(slots=True, eq=False)
class Backpointer:
    """The last move on a path through a phrase. Following `previous` gives the whole path, for its evidence."""

    previous: Backpointer | None
    child: Progress | None  # the inner phrase that was passed through, or None for a word
    cost: float  # that of the arc alone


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
    __slots__ = (
        "after_word",
        "end_cost",
        "end_path",
        "inside",
        "least_cost",
        "next_words",
        "phrase",
        "summary",
        "waiting",
        "words_said",
    )

    def __init__(self, phrase: Phrase, words_said: int) -> None:
        self.phrase = phrase
        self.words_said = words_said
        self.waiting: dict[tuple[State, Production], Waiting] = {}
        """The states of the phrase's own automata that the words may have led to."""
        self.inside: dict[tuple[Progress, State, Production], Inside] = {}
        """The inner phrases that the words may be in, each with the state at which to go on when it ends."""
        self.next_words = 0
        """A mask of the words with which any of these can go on. 0 if none can."""
        self.end_cost = NEVER
        """What it costs if the phrase ends here, with all the rest unsaid, by way of `end_path`."""
        self.end_path: Backpointer | None = None
        self.least_cost = NEVER
        """That of the cheapest possibility, ended or not."""
        self.after_word: dict[str, Progress | None] = {}
        """The steps that have been taken from here."""
        self.summary: object = None
        """`formula_side.py` keeps its result here."""


class Stepper:
    """A Progress is complete before anyone else sees it, so threads may share them.

    A path may pass over inner phrases without a word, at the cost of leaving them unsaid. Its `gap` is what it has
    spent on that since its last word, and it is given up beyond `tuning.LONGEST_GAP`.
    """

    def __init__(self, lattice: Lattice) -> None:
        self.lattice = lattice
        self.steps_taken = 0
        self._starts: dict[Phrase, Progress] = {}

    def start(self, phrase: Phrase) -> Progress:
        """The progress before any word."""
        progress = self._starts.get(phrase)
        if progress is None:
            progress = Progress(phrase, 0)
            for production in phrase.productions:
                self._reach(progress, production.start, production, production.cost, None, tuning.GAP_BEFORE_FIRST_WORD)
            progress = self._starts.setdefault(phrase, progress)
        return progress

    def step(self, progress: Progress, word: str, bit: int) -> Progress | None:
        """The progress after one more word, or None if no reading goes on with it. `bit` is the word's in a mask."""
        if word in progress.after_word:
            return progress.after_word[word]
        self.steps_taken += 1
        after = Progress(progress.phrase, progress.words_said + 1)
        limit = progress.least_cost + tuning.BEAM
        # The word is one of the phrase's own,
        for (state, production), waiting in progress.waiting.items():
            assert state.arcs
            arc = state.arcs.words.get(word)
            if arc and waiting.cost <= limit:
                path = Backpointer(waiting.path, None, arc.cost)
                self._reach(after, arc.target, production, waiting.cost + arc.cost, path, gap=0)
        # or it belongs to an inner phrase.
        for (child, state, production), inside in progress.inside.items():
            if child.next_words & bit and inside.cost + child.least_cost <= limit:
                child_after = self.step(child, word, bit)
                if child_after:
                    self.enter(after, child_after, state, production, inside, gap=0)
        return progress.after_word.setdefault(word, after if after.least_cost < NEVER else None)

    def enter(
        self, into: Progress, child: Progress, then: State, production: Production, inside: Inside, gap: float
    ) -> None:
        """Notes in `into` that a path is inside `child`. If that may end here, the path also goes on at `then`."""
        if child.next_words:
            key = child, then, production
            known = into.inside.get(key)
            if known is None or inside.cost < known.cost:
                into.inside[key] = inside
                into.next_words |= child.next_words
                if inside.cost + child.least_cost < into.least_cost:  # `min` would slow this hot path down.
                    into.least_cost = inside.cost + child.least_cost
        if child.end_cost == NEVER:
            return
        if not child.words_said:
            gap = gap + inside.call_cost + child.end_cost
        if gap <= tuning.LONGEST_GAP:
            path = Backpointer(inside.path, child, inside.call_cost)
            self._reach(into, then, production, inside.cost + child.end_cost, path, gap)

    def _reach(
        self, into: Progress, state: State, production: Production, cost: float, path: Backpointer | None, gap: float
    ) -> None:
        """Notes in `into` that a path has reached `state`, and all that follows from there without a word."""
        words, calls, final, word_mask = state.arcs or state.open()
        if cost + final < into.end_cost:
            into.end_cost = cost + final
            into.end_path = path
            into.least_cost = min(into.least_cost, into.end_cost)
        if not words and not calls:
            return
        known = into.waiting.get((state, production))
        if known is not None and known.cost <= cost:
            return
        into.waiting[state, production] = Waiting(cost, path)
        if words:
            into.next_words |= word_mask
            if cost < into.least_cost:
                into.least_cost = cost
        for callee, then, call_cost in calls:
            phrase = self.lattice.called(production, callee)
            child = self._starts.get(phrase) or self.start(phrase)
            inside = Inside(cost + call_cost, path, call_cost)
            self.enter(into, child, then, production, inside, gap + tuning.GAP_FOR_EACH_PHRASE)
