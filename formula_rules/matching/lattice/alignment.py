"""Aligns speech with a deck word by word, as in Viterbi's algorithm."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from formula_rules.matching.lattice.search import Ending, Front, Search
from formula_rules.speech.lexicon import Reading
from formula_rules.speech.speech import Skip, Speech

_MOST_HYPOTHESES = 30
_MOST_FROM_ONE_START = 4
_BESIDE_A_LONG_ONE = 8
_LONG = 40

Steps = tuple["Steps", int, Reading | Skip] | None
"""What came before, then a piece's index and how it was read or skipped."""


class Limits(NamedTuple):
    """A hypothesis is dropped at `lowest`, or at `fall` below its peak. An alignment must score above `floor`.

    A candidate below `least_chance` is not even a near miss.
    """

    lowest: float = 0.0
    fall: float = 9.0
    floor: float = 3.5
    least_chance: float = 0.02


class Hypothesis(NamedTuple):
    """`score` is what the speech has earned; what the formula has cost is in the Front."""

    score: float
    peak: float
    start: int
    words: int
    steps: Steps


class Alignment(NamedTuple):
    """The pieces from `hypothesis.start` up to `end` may say any of the endings, of which the first is the best."""

    hypothesis: Hypothesis
    end: int
    endings: list[Ending]

    @property
    def score(self) -> float:
        return self.hypothesis.score - self.endings[0].cost


def align(speech: Speech, search: Search, min_words: int, limits: Limits) -> Iterator[Alignment]:
    ahead: dict[int, dict[Front, Hypothesis]] = {}
    follow, root, pauses, uncut = search.follow, search.root, speech.pauses, speech.uncut
    lowest, fall, floor, _ = limits

    def keep(front: Front, end: int, hypothesis: Hypothesis) -> None:
        there = ahead.setdefault(end, {})
        if front not in there or there[front].score < hypothesis.score:
            there[front] = hypothesis

    beginnings = speech.beginnings()
    for at in range(len(speech.words)):
        if at not in ahead and at not in beginnings:
            continue
        live, readings = ahead.pop(at, None), speech.readings(at)
        paths = _best(live) if live else []
        skips = speech.skips(at) if paths else ()
        for front, (score, peak, start, words, steps) in paths:
            score -= pauses[at]
            for skip in skips:
                if score - skip[1] - front.least > max(lowest, peak - fall):
                    counted = words + (skip[2] == "article")
                    keep(front, at + skip[0], Hypothesis(score - skip[1], peak, start, counted, (steps, at, skip)))
        if at in beginnings:
            paths.append((root, Hypothesis(pauses[at], 0, at, 0, None)))
        for front, (score, peak, start, words, steps) in paths:
            bar = max(lowest, peak - fall)
            for reading in readings:
                earned, end = score - pauses[at] + reading.gain - reading.doubt, at + reading.length
                if front is root and not search.may_begin(reading.keys[0], earned - bar):
                    continue
                if earned - front.least <= bar or (after := follow(front, reading.keys)) is None:
                    continue
                if (worth := earned - after.least) <= bar:
                    continue
                moved = Hypothesis(earned, max(peak, worth), start, words + reading.words, (steps, at, reading))
                if after.bits:
                    keep(after, end, moved)
                may_end = moved.words >= min_words and end not in uncut and reading.gain > reading.doubt
                if may_end and (endings := after.endings()) and earned - endings[0].cost > floor:
                    yield Alignment(moved, end, endings)


def _best(live: dict[Front, Hypothesis]) -> list[tuple[Front, Hypothesis]]:
    """Each word of a long passage could begin another. Once one is long, a few are enough to take over from it."""
    if len(live) <= _MOST_FROM_ONE_START:
        return list(live.items())
    paths, from_start = [], dict[int, int]()
    for path in sorted(live.items(), key=lambda path: path[0].least - path[1].score):
        from_start[path[1].start] = count = from_start.get(path[1].start, 0) + 1
        if count <= _MOST_FROM_ONE_START:
            paths.append(path)
    return paths[: _BESIDE_A_LONG_ONE if paths[0][1].words > _LONG else _MOST_HYPOTHESES]


def steps_of(hypothesis: Hypothesis) -> list[tuple[int, Reading | Skip]]:
    found, steps = [], hypothesis.steps
    while steps:
        steps, at, step = steps
        found.append((at, step))
    return found[::-1]
