"""Aligns speech with a deck token by token, as in Viterbi's algorithm.

A hypothesis is one way to hear the tokens from some start up to here.
What the speech has earned is its `earned`; what the formula has cost is in its frontier. Points are the difference.
Of two hypotheses at the same token with the same frontier, the one that has earned more stays; in a tie, the first.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from formula_rules.matching.lattice.search import Ending, Frontier, Search
from formula_rules.settings import tuning
from formula_rules.speech.asides import asides, may_be_aside
from formula_rules.speech.speech import Speech
from formula_rules.speech.tokens import Hearing, Kind, Skip, Token, is_aside


class Pruning(NamedTuple):
    """How soon to give up."""

    lowest: float = 0.0  # A hypothesis is dropped once its points sink to this,
    fall: float = tuning.LONGEST_FALL  # or this far below its peak.
    least_points: float = tuning.LEAST_POINTS  # An alignment must have more points than this.
    least_chance: float = tuning.LEAST_CHANCE  # A candidate's score must reach this.


@dataclass(slots=True, eq=False)
class Hypothesis:
    frontier: Frontier
    earned: float  # the gains of its hearings, less doubts, skips and pauses
    peak: float  # the most points that it has had
    start: int  # its first token
    words: int  # how many spoken words it has heard, which need not be the number of keys
    # Its last move, at which token that began, and the hypothesis before it. None before the first move.
    move: Hearing | Skip | None = None
    at: int = 0
    previous: Hypothesis | None = None
    guessed: int = 0  # how many of its hearings are guesses

    @property
    def may_guess(self) -> bool:
        """Whether the words as they stand bear it out well enough to go on with a guess."""
        points = self.earned - self.frontier.least_cost
        return points >= tuning.POINTS_BEFORE_A_GUESS and self.words >= 2 * self.guessed

    @property
    def is_interrupted(self) -> bool:
        """Whether it has passed over an aside, and heard nothing since."""
        hypothesis: Hypothesis | None = self
        while hypothesis and isinstance(hypothesis.move, Skip):
            if is_aside(hypothesis.move):
                return True
            hypothesis = hypothesis.previous
        return False

    def moves(self) -> list[tuple[int, Hearing | Skip]]:
        """In order, each with the token at which it begins."""
        found = []
        hypothesis: Hypothesis | None = self
        while hypothesis and hypothesis.move:
            found.append((hypothesis.at, hypothesis.move))
            hypothesis = hypothesis.previous
        return found[::-1]


class Alignment(NamedTuple):
    """The tokens from `hypothesis.start` up to `end` may say any of the endings, of which the first is the best."""

    hypothesis: Hypothesis
    end: int
    endings: list[Ending]

    @property
    def points(self) -> float:
        return self.hypothesis.earned - self.endings[0].cost


class Aligner:
    """One pass over one transcript."""

    def __init__(self, speech: Speech, search: Search, min_words: int, pruning: Pruning) -> None:
        self._speech = speech
        self._search = search
        self._min_words = min_words
        self._pruning = pruning
        self._ahead: dict[int, dict[Frontier, Hypothesis]] = {}
        """The hypotheses that wait at each token."""
        self._reached: dict[int, int] = {}
        """For each token at which some went on, the earliest of their starts."""
        self._interruptible: dict[int, int] = {}
        """The same for those that could afford an aside there."""

    def alignments(self, first: int = 0) -> Iterator[Alignment]:
        """Those that begin at this token or later."""
        speech = self._speech
        beginnings = speech.beginnings()
        for at, pause in enumerate(speech.pauses[first:], first):  # the cost of the pause before each token, mostly 0
            if at not in self._ahead and at not in beginnings:
                continue
            hearings = speech.hearings(at)
            if at in self._ahead:
                running = _best(list(self._ahead.pop(at).values()))
                self._reached[at] = min(each.start for each in running)
                skips = speech.skips(at)
                for hypothesis in running:
                    self._skip(hypothesis, at, pause, skips)
                self._interrupt(running, at, beginnings)
                for hypothesis in running:
                    yield from self._hear(hypothesis, at, pause, hearings, self._pruning.lowest)
                yield from self._guess(running, at, pause)
            if at in beginnings:
                yield from self._begin(at, hearings, self._pruning.lowest)
                for guess in speech.guesses.opening(at):
                    is_bound = speech.tokens[at + guess.length].binds
                    credit = tuning.CREDIT_FOR_A_BOUND_GUESS if is_bound else 0
                    yield from self._begin(at, [guess], self._pruning.lowest - credit)

    def earliest_unfinished(self, uncertain_from: int, longest_aside: int) -> int:
        """After the pass: the first token of any passage that further speech could lengthen.

        The tokens from `uncertain_from` on may yet be heard in another way.
        """
        starts = [uncertain_from]
        starts += [each.start for waiting in self._ahead.values() for each in waiting.values()]
        starts += [start for at, start in self._reached.items() if at >= uncertain_from]
        for at, start in self._interruptible.items():
            if at + longest_aside >= len(self._speech.tokens) and may_be_aside(self._speech, at, uncertain_from):
                starts.append(start)
        return min(starts)

    def _guess(self, running: list[Hypothesis], at: int, pause: float) -> Iterator[Alignment]:
        able = [each for each in running if each.may_guess]
        if able and (guesses := self._speech.guesses.inside(at)):
            for hypothesis in able:
                yield from self._hear(hypothesis, at, pause, guesses, self._pruning.lowest)

    def _begin(self, at: int, hearings: list[Hearing], lowest: float) -> list[Alignment]:
        promising = [each for each in hearings if self._search.may_begin(each.keys[0], each.gain - each.doubt - lowest)]
        if not promising:
            return []
        empty = Hypothesis(self._search.root, earned=0, peak=0, start=at, words=0)
        return self._hear(empty, at, 0, promising, lowest)  # A pause before the passage is free.

    def _interrupt(self, running: list[Hypothesis], at: int, beginnings: set[int]) -> None:
        """Lets those that can afford it pass over each aside that mathematics follows."""
        # A single word is no formula that could be interrupted.
        able = [each for each in running if each.frontier.keys_said > 1 and isinstance(each.move, Hearing)]
        if able:
            budget = max(map(self._points_to_spare, able))
            if budget >= tuning.ASIDE:
                self._interruptible[at] = min(each.start for each in able)
            if found := list(asides(self._speech, at, beginnings, budget)):
                for hypothesis in able:
                    self._skip(hypothesis, at, pause=0, skips=found)

    def _floor(self, hypothesis: Hypothesis, lowest: float) -> float:
        """The points at which it is dropped."""
        return max(lowest, hypothesis.peak - self._pruning.fall)

    def _points_to_spare(self, hypothesis: Hypothesis) -> float:
        floor = self._floor(hypothesis, self._pruning.lowest)
        return hypothesis.earned - hypothesis.frontier.least_cost - floor

    def _skip(self, before: Hypothesis, at: int, pause: float, skips: list[Skip]) -> None:
        if pause and is_aside(before.move):
            pause = 0
        frontier = before.frontier
        floor = self._floor(before, self._pruning.lowest)
        for skip in skips:
            earned = before.earned - pause - skip.cost
            if earned - frontier.least_cost > floor:
                words = before.words + (skip.kind is Kind.ARTICLE)  # "x over the root" has four words.
                self._keep(
                    Hypothesis(frontier, earned, before.peak, before.start, words, skip, at, before, before.guessed)
                )

    def _hear(
        self, before: Hypothesis, at: int, pause: float, hearings: list[Hearing], lowest: float
    ) -> list[Alignment]:
        """Goes on with each hearing that some formula expects, and gives the alignments that end with it."""
        if pause and is_aside(before.move):
            pause = 0
        found = []
        floor = self._floor(before, lowest)
        for hearing in hearings:
            earned = before.earned - pause + hearing.gain - hearing.doubt
            if earned - before.frontier.least_cost <= floor:
                continue
            frontier = self._search.follow(before.frontier, hearing.keys)
            if frontier is None or earned - frontier.least_cost <= floor:
                continue
            if before.is_interrupted and not _resumes(before.frontier, self._speech.tokens[at], frontier):
                continue
            peak = max(before.peak, earned - frontier.least_cost)
            after = Hypothesis(frontier, earned, peak, before.start, before.words + hearing.words, hearing, at, before)
            after.guessed = before.guessed + hearing.is_guess
            if frontier.next_keys:
                self._keep(after)
            end = at + hearing.length
            is_long_enough = after.words >= max(self._min_words, 2 * after.guessed)
            is_mere_guess = hearing.gain <= hearing.doubt
            if is_long_enough and end not in self._speech.unbreakable and not is_mere_guess:
                if earned - frontier.least_cost <= self._pruning.least_points:  # No ending is cheaper.
                    continue
                endings = frontier.endings()
                if endings and earned - endings[0].cost > self._pruning.least_points:
                    found.append(Alignment(after, end, endings))
        return found

    def _keep(self, hypothesis: Hypothesis) -> None:
        """Leaves it to wait at the token after its last move."""
        assert hypothesis.move
        waiting = self._ahead.setdefault(hypothesis.at + hypothesis.move.length, {})
        rival = waiting.get(hypothesis.frontier)
        if rival is None or rival.earned < hypothesis.earned:
            waiting[hypothesis.frontier] = hypothesis


def _resumes(before: Frontier, token: Token, after: Frontier) -> bool:
    """Whether a word ties the two sides of an aside together: "a plus b, which is positive, c" is not (a + b)c."""
    if after.least_cost - before.least_cost > tuning.MOST_UNSAID_AT_AN_ASIDE:
        return False
    if not _is_finished(before):
        return True
    begins_operand = token.is_letter or token.is_number or token.opens
    return not begins_operand and not _is_finished(after)


def _is_finished(frontier: Frontier) -> bool:
    """False after "x plus" or "f of"."""
    ends_at_most = frontier.least_cost + tuning.UNFINISHED_BY
    return any(ending.cost - ending.cut_cost < ends_at_most for ending in frontier.endings())


def _best(hypotheses: list[Hypothesis]) -> list[Hypothesis]:
    """Those that go on: a few from each start, and a limited number in all.

    Each word of a long passage begins a hypothesis of its own, so they pile up.
    Fewer stay once the best is long, since the others only matter if it breaks off.
    """
    if len(hypotheses) <= tuning.MOST_HYPOTHESES_FROM_ONE_START:
        return hypotheses
    kept = []
    from_start: Counter[int] = Counter()
    for hypothesis in sorted(hypotheses, key=lambda each: each.frontier.least_cost - each.earned):
        from_start[hypothesis.start] += 1
        if from_start[hypothesis.start] <= tuning.MOST_HYPOTHESES_FROM_ONE_START:
            kept.append(hypothesis)
    if kept[0].words > tuning.LONG_PASSAGE:
        return kept[: tuning.MOST_HYPOTHESES_BESIDE_A_LONG_ONE]
    return kept[: tuning.MOST_HYPOTHESES]
