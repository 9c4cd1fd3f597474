"""Follows a run of words through all rows of a deck at once.

A passage may begin at almost any item of any row; each such place is an `Origin`. The `Frontier` after some words
holds every place in the deck that those words can have led to, and its `Ending`s are the runs of items that they say
completely. Frontiers form a tree: the root is before any word, and each word leads to a child, which is worked out
once. This file knows nothing of the transcript; `alignment.py` decides which words to try.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from formula_rules.latex.terms import Terms, is_leaf
from formula_rules.matching.lattice.progress import Backpointer, Inside, Progress, Stepper
from formula_rules.settings import tuning
from formula_rules.translation.automata import NEVER, Phrase, Production, State
from formula_rules.translation.rows import RowAutomaton

_WHOLE_DECK = Phrase((), [])
_JUST_BEGUN = Inside(cost=0, path=None, call_cost=0)


class Origin(Production):
    """An item of a row with which a passage may begin. Its `cost` is that of cutting the row there.

    It is a production of the whole deck: the row's automaton, entered at this item.
    """

    __slots__ = ("at", "row")

    def __init__(self, row: RowAutomaton, at: int, cost: float) -> None:
        super().__init__(row.entries[at], None, cost)
        self.row = row
        self.at = at


class Ending(NamedTuple):
    """The words say the items of a row from `origin` up to the boundary `end`."""

    origin: Origin
    end: int
    cost: float  # all that the formula's side has cost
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


class _Position(NamedTuple):
    """Where one path through a row is: in the phrase of some items, after which it goes on at `then`."""

    progress: Progress
    then: State
    origin: Production
    inside: Inside  # how it came to that phrase

    @property
    def least_cost(self) -> float:
        return self.inside.cost + self.progress.least_cost


class _Begun(NamedTuple):
    """A phrase after a passage's first word, and all openings with that phrase."""

    progress: Progress
    openings: list[Opening]


class Frontier(Progress):
    """The progress through the whole deck, taken as one phrase with a production for each origin."""

    __slots__ = ("_endings", "_may_end")

    def __init__(self, words_said: int, positions: Iterable[_Position] = ()) -> None:
        super().__init__(_WHOLE_DECK, words_said)
        self._may_end = [position for position in positions if position.progress.end_cost < NEVER]
        self._endings: list[Ending] | None = None

    def endings(self) -> list[Ending]:
        """The cheapest first. They are worked out on demand, since most frontiers are of too few words to be asked."""
        if self._endings is None:
            cheapest: dict[tuple[Origin, int], Ending] = {}
            for ending in filter(None, map(_ending_at, self._may_end)):
                known = cheapest.get((ending.origin, ending.end))
                if known is None or ending.cost < known.cost:
                    cheapest[ending.origin, ending.end] = ending
            self._endings = sorted(cheapest.values(), key=lambda ending: ending.cost)
        return self._endings


def _ending_at(position: _Position) -> Ending | None:
    """None where no passage may end: after a linking word such as "times", or after an operator."""
    progress, then, origin, inside = position
    assert isinstance(origin, Origin)
    if not progress.phrase.terms:
        return None
    end = origin.row.boundary_of[then]
    cost_of_ending = origin.row.outline.end_cost(end)
    if cost_of_ending is None:
        return None
    cut_cost = cost_of_ending + origin.cost
    cost = inside.cost + progress.end_cost + cut_cost
    return Ending(origin, end, cost, cut_cost, Backpointer(inside.path, progress, 0))


def openings_of(stepper: Stepper, terms: Terms) -> list[Opening]:
    """All ways in which a passage may begin in this row."""
    if is_leaf(terms):
        return []
    row = stepper.lattice.row(terms)
    # A symbol on its own is no formula, so none begins with the last item unless that has parts.
    beginnings = len(terms) if terms[-1].rows else len(terms) - 1
    found = []
    for at in range(beginnings):
        cost = row.outline.start_cost(at)
        if cost is not None:
            origin = Origin(row, at, cost)
            for call in origin.start.open().calls:
                phrase = stepper.lattice.called(origin, call.callee)
                found.append(Opening(stepper.start(phrase), call.target, origin))
    return found


class Search:
    def __init__(self, stepper: Stepper, openings: Iterable[Opening]) -> None:
        self._stepper = stepper
        self._word_bits = stepper.lattice.compiler.word_bits
        # Many openings share a phrase, such as that of x. A first word is followed through it once for all of them.
        self._openings_by_phrase: dict[Progress, list[Opening]] = {}
        for opening in openings:
            self._openings_by_phrase.setdefault(opening.phrase_start, []).append(opening)
        self._begun_by_word: dict[str, list[_Begun]] = {}
        self.root = Frontier(words_said=0)
        self.root.least_cost = 0
        for phrase_start in self._openings_by_phrase:
            self.root.next_words |= phrase_start.next_words

    def may_begin(self, word: str, budget: float) -> bool:
        """Whether a passage can begin with the word for less than this. Asking is cheaper than following it."""
        bit = self._word_bits.get(word, 0)
        if not self.root.next_words & bit:
            return False
        begun = self._begun(word, bit)
        return bool(begun) and begun[0].progress.least_cost < budget

    def follow(self, frontier: Frontier, words: tuple[str, ...]) -> Frontier | None:
        """The frontier after these further words, or None if no formula goes on with them."""
        for word in words:
            bit = self._word_bits.get(word, 0)
            if not frontier.next_words & bit:
                return None
            if word not in frontier.after_word:
                frontier.after_word.setdefault(word, self._step(frontier, word, bit))
            after = frontier.after_word[word]
            if not isinstance(after, Frontier):
                return None
            frontier = after
        return frontier

    def _step(self, frontier: Frontier, word: str, bit: int) -> Frontier | None:
        self._stepper.steps_taken += 1
        if frontier is self.root:
            positions = self._positions_after_first_word(word, bit)
            gap = tuning.GAP_AFTER_FIRST_WORD
        else:
            positions = self._positions_after_later_word(frontier, word, bit)
            gap = 0
        if not positions:
            return None
        after = Frontier(frontier.words_said + 1, positions)
        for progress, then, origin, inside in positions:
            # This also opens the phrases that follow in the row, so that the next word finds them in `inside`.
            self._stepper.enter(after, progress, then, origin, inside, gap)
            after.least_cost = min(after.least_cost, inside.cost + progress.least_cost)
        after.waiting = {}  # A row has no words of its own to wait for, so this only frees memory.
        return after

    def _positions_after_first_word(self, word: str, bit: int) -> list[_Position]:
        """A path that has cost more than its words can earn leads nowhere."""
        return [
            _Position(begun.progress, opening.then, opening.origin, _JUST_BEGUN)
            for begun in self._begun(word, bit)
            if begun.progress.least_cost < tuning.MOST_WORD_GAIN
            for opening in begun.openings
        ]

    def _positions_after_later_word(self, frontier: Frontier, word: str, bit: int) -> list[_Position]:
        most_earned = tuning.MOST_WORD_GAIN * (frontier.words_said + 1)
        limit = min(frontier.least_cost + tuning.BEAM, most_earned + tuning.DEFICIT)
        positions = []
        for (child, then, origin), inside in frontier.inside.items():
            if child.next_words & bit:
                progress = self._stepper.step(child, word, bit)
                if progress and inside.cost + progress.least_cost <= limit:
                    positions.append(_Position(progress, then, origin, inside))
        most = tuning.MOST_PATHS if frontier.words_said < tuning.FEW_WORDS else tuning.MOST_PATHS_AFTER_FEW_WORDS
        if len(positions) > most:
            positions = sorted(positions, key=lambda position: position.least_cost)[:most]
        return positions

    def _begun(self, word: str, bit: int) -> list[_Begun]:
        """The phrases that can begin with the word, the cheapest first."""
        if word not in self._begun_by_word:
            found = []
            for phrase_start, openings in self._openings_by_phrase.items():
                if phrase_start.next_words & bit:
                    progress = self._stepper.step(phrase_start, word, bit)
                    if progress:
                        found.append(_Begun(progress, openings))
            self._begun_by_word[word] = sorted(found, key=lambda begun: begun.progress.least_cost)
        return self._begun_by_word[word]
