"""Aligns speech with a deck token by token, as in Viterbi's algorithm.

A hypothesis is one way to hear the tokens from some start up to here. Its points are what the speech has earned; what
the formula has cost is in its frontier. Of two hypotheses at the same token with the same frontier, the better stays.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from formula_rules.matching.lattice.search import Ending, Frontier, Search
from formula_rules.settings import tuning
from formula_rules.speech.speech import Speech
from formula_rules.speech.tokens import Hearing, Kind, Skip


class Pruning(NamedTuple):
    """How soon to give up. Points here are the speech's, less the formula's costs."""

    lowest: float = 0.0  # A hypothesis is dropped at so many points,
    fall: float = tuning.LONGEST_FALL  # or this far below its peak.
    least_points: float = tuning.LEAST_POINTS  # An alignment must have more.
    least_chance: float = tuning.LEAST_CHANCE  # A candidate must have so much.


@dataclass(slots=True, eq=False)
class Hypothesis:
    frontier: Frontier
    points: float
    peak: float  # the most points that it has had, less the formula's costs
    start: int  # its first token
    words: int  # how many it has heard
    # Its last move, at which token that began, and the hypothesis before it.
    move: Hearing | Skip | None = None
    at: int = 0
    previous: Hypothesis | None = None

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
        return self.hypothesis.points - self.endings[0].cost


class Aligner:
    def __init__(self, speech: Speech, search: Search, min_words: int, pruning: Pruning) -> None:
        self._speech = speech
        self._search = search
        self._min_words = min_words
        self._pruning = pruning
        self._ahead: dict[int, dict[Frontier, Hypothesis]] = {}
        """The hypotheses that wait at each token."""

    def alignments(self) -> Iterator[Alignment]:
        speech = self._speech
        beginnings = speech.beginnings()
        for at, pause in enumerate(speech.pauses):
            if at not in self._ahead and at not in beginnings:
                continue
            hearings = speech.hearings(at)
            running = _best(list(self._ahead.pop(at, {}).values()))
            if running:
                skips = speech.skips(at)
                for hypothesis in running:
                    self._skip(hypothesis, at, pause, skips)
                for hypothesis in running:
                    yield from self._hear(hypothesis, at, pause, hearings)
            if at in beginnings:
                yield from self._begin(at, hearings)

    def _begin(self, at: int, hearings: list[Hearing]) -> list[Alignment]:
        lowest = self._pruning.lowest
        promising = [each for each in hearings if self._search.may_begin(each.keys[0], each.gain - each.doubt - lowest)]
        if not promising:
            return []
        return self._hear(Hypothesis(self._search.root, points=0, peak=0, start=at, words=0), at, 0, promising)

    def _skip(self, before: Hypothesis, at: int, pause: float, skips: list[Skip]) -> None:
        frontier = before.frontier
        bar = max(self._pruning.lowest, before.peak - self._pruning.fall)
        for skip in skips:
            points = before.points - pause - skip.cost
            if points - frontier.least_cost > bar:
                words = before.words + (skip.kind is Kind.ARTICLE)  # "x over the root" has four words.
                self._keep(Hypothesis(frontier, points, before.peak, before.start, words, skip, at, before))

    def _hear(self, before: Hypothesis, at: int, pause: float, hearings: list[Hearing]) -> list[Alignment]:
        """Goes on with each hearing that some formula expects, and gives the alignments that end with it."""
        found = []
        bar = max(self._pruning.lowest, before.peak - self._pruning.fall)
        for hearing in hearings:
            points = before.points - pause + hearing.gain - hearing.doubt
            if points - before.frontier.least_cost <= bar:
                continue
            frontier = self._search.follow(before.frontier, hearing.keys)
            if frontier is None or points - frontier.least_cost <= bar:
                continue
            peak = max(before.peak, points - frontier.least_cost)
            after = Hypothesis(frontier, points, peak, before.start, before.words + hearing.words, hearing, at, before)
            if frontier.next_words:
                self._keep(after)
            end = at + hearing.length
            is_long_enough = after.words >= self._min_words
            if is_long_enough and end not in self._speech.unbreakable and hearing.gain > hearing.doubt:
                endings = frontier.endings()
                if endings and points - endings[0].cost > self._pruning.least_points:
                    found.append(Alignment(after, end, endings))
        return found

    def _keep(self, hypothesis: Hypothesis) -> None:
        assert hypothesis.move
        waiting = self._ahead.setdefault(hypothesis.at + hypothesis.move.length, {})
        rival = waiting.get(hypothesis.frontier)
        if rival is None or rival.points < hypothesis.points:
            waiting[hypothesis.frontier] = hypothesis


def _best(hypotheses: list[Hypothesis]) -> list[Hypothesis]:
    """Each word of a long passage could begin another. Once one is long, a few are enough to take over from it."""
    if len(hypotheses) <= tuning.MOST_HYPOTHESES_FROM_ONE_START:
        return hypotheses
    kept = []
    from_start: Counter[int] = Counter()
    for hypothesis in sorted(hypotheses, key=lambda each: each.frontier.least_cost - each.points):
        from_start[hypothesis.start] += 1
        if from_start[hypothesis.start] <= tuning.MOST_HYPOTHESES_FROM_ONE_START:
            kept.append(hypothesis)
    if kept[0].words > tuning.LONG_PASSAGE:
        return kept[: tuning.MOST_HYPOTHESES_BESIDE_A_LONG_ONE]
    return kept[: tuning.MOST_HYPOTHESES]
