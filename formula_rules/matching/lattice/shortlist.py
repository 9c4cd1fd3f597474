"""Finds, among very many formulae, those that a text may say. It works as a search engine does.

A clue is two or three marks (see `marks.py`) in a row. Each clue knows the formulae that hold it, and counts for more
the fewer these are. The formulae that share the most with a few words of the text are the likeliest to be said there.
"""

import math
from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from formula_rules.latex.terms import terms_of
from formula_rules.latex.tree import Row
from formula_rules.matching.interfaces import Toolkit
from formula_rules.matching.lattice.marks import Mark, Marks
from formula_rules.settings import tuning
from formula_rules.speech.speech import Speech

Clue = tuple[Mark, ...]
_Heard = list[dict[Mark, float]]
"""For each token, the marks that it may say, with the points that this would earn."""


class Shortlist:
    def __init__(self, toolkit: Toolkit, formulas: Sequence[Row]) -> None:
        self._marks = Marks(toolkit)
        self._holders: dict[Clue, array[int]] = defaultdict(lambda: array("i"))
        lengths = []
        for number, formula in enumerate(formulas):
            marks = self._marks.of_formula(terms_of(formula))
            lengths.append(len(marks))
            for clue in _clues_in(marks):
                self._holders[clue].append(number)
        # A long formula holds many clues by chance.
        self._handicaps = tuning.HANDICAP_OF_LENGTH * np.log1p(lengths)

    def likeliest(self, speech: Speech) -> list[int]:
        """The indices of the formulae, the likeliest first. Each stretch of the speech has its best near the front."""
        heard = self._heard(speech)
        clues = [dict(self._clues_from(heard, at)) for at in range(len(heard))]
        priorities: dict[int, float] = {}
        for start in range(0, len(clues), tuning.SHORTLIST_WINDOW // 2):
            window = clues[start : start + tuning.SHORTLIST_WINDOW]
            for rank, (formula, score) in enumerate(self._best_for(window), 1):
                priorities[formula] = max(score / math.sqrt(rank), priorities.get(formula, 0))
        return sorted(priorities, key=lambda formula: -priorities[formula])

    def _heard(self, speech: Speech) -> _Heard:
        """A word of several keys, such as "dx", takes as many places."""
        heard: _Heard = []
        for at in range(len(speech.tokens)):
            places: _Heard = [{}]
            for hearing in speech.hearings(at):
                points = hearing.gain / len(hearing.keys) - hearing.doubt
                if points <= 0:
                    continue
                for place, marks in enumerate(self._marks.of_hearing(hearing)):
                    if place == len(places):
                        places.append({})
                    for mark in marks:
                        places[place][mark] = max(points, places[place].get(mark, 0))
            heard += places
        return heard

    def _clues_from(self, heard: _Heard, at: int) -> list[tuple[Clue, float]]:
        """Those of the deck that begin at this token, each with how clearly it was said. The clearest come last."""
        found: list[tuple[Clue, float]] = []
        for first, first_points in heard[at].items():
            for second_at, second, second_points in _following(heard, at):
                if (first, second) not in self._holders:
                    continue
                points = min(first_points, second_points)
                found.append(((first, second), points))
                for _, third, third_points in _following(heard, second_at):
                    if (first, second, third) in self._holders:
                        found.append(((first, second, third), min(points, third_points)))
        return sorted(found, key=lambda each: each[1])

    def _best_for(self, window: list[dict[Clue, float]]) -> list[tuple[int, float]]:
        """The formulae that share the most with some tokens, with their scores."""
        clearest: dict[Clue, float] = {}
        for clues in window:
            for clue, points in clues.items():
                clearest[clue] = max(points, clearest.get(clue, 0))
        if not clearest:
            return []
        scores = np.zeros(len(self._handicaps))
        for clue, points in clearest.items():
            holders = np.asarray(self._holders[clue])
            scores[holders] += points * math.log1p(len(scores) / len(holders))
        found = np.flatnonzero(scores > 0)
        best = found[_highest(scores[found] - self._handicaps[found], tuning.BEST_FOR_A_WINDOW)]
        return [(int(formula), float(scores[formula])) for formula in best]


def _highest(values: NDArray[np.float64], count: int) -> NDArray[np.intp]:
    """Their indices, from the highest value down. Only these few are sorted. Of equal ones, the first wins."""
    count = min(count, len(values))
    least = np.partition(values, -count)[-count]
    high = np.flatnonzero(values >= least)
    return high[np.argsort(-values[high], kind="stable")[:count]]


def _clues_in(marks: list[Mark]) -> set[Clue]:
    """A pair may also have a mark between its two, which the speaker left out or was misheard in."""
    return {*pairwise(marks), *zip(marks, marks[2:], strict=False), *zip(marks, marks[1:], marks[2:], strict=False)}


def _following(heard: _Heard, at: int) -> Iterator[tuple[int, Mark, float]]:
    """The marks that may be said next, each with its token and points. Passing over another mark costs points."""
    share = 1.0
    for later in range(at + 1, min(at + 1 + tuning.NEXT_MARK_WITHIN, len(heard))):
        for mark, points in heard[later].items():
            yield later, mark, share * points
        if heard[later]:
            share *= tuning.SHARE_PAST_A_MARK
