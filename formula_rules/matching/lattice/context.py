"""Evidence from around a passage: how dense the mathematics is, and which formulae were spoken nearby.

Lack of context never counts against a passage, so that a single sentence is judged by its own words.
Only `continued` looks ahead, by at most `tuning.CONTINUES_WITHIN` tokens, and it can only speak for a passage.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from formula_rules.matching.interfaces import Place
from formula_rules.settings import tuning

Part = tuple[int, int]
"""A span in a formula's printed LaTeX."""


class Heard(NamedTuple):
    """A candidate, as judged by its own words. `start` and `end` count tokens."""

    start: int
    end: int
    places: Sequence[Place]
    chance: float
    points: float


class _Witness(NamedTuple):
    """A passage that is likely enough to speak for others."""

    start: int
    end: int
    parts: dict[int, list[Part]]  # by the index of the formula
    chance: float


class Context:
    def __init__(self, is_maths: Iterable[bool], candidates: Iterable[Heard]) -> None:
        """`is_maths` tells for each token whether it is a maths word."""
        self._maths_until = [0, *accumulate(map(int, is_maths))]
        self._witnesses = _witnesses(candidates)
        self._starts = [each.start for each in self._witnesses]
        self._ends = [each.end for each in self._witnesses]

    def evidence(self, passage: Heard) -> dict[str, float]:
        """Each entry has a weight in the profile, like those of `evidence.gather`."""
        just_said = continues = continued = 0.0
        for witness in self._before(passage.start, tuning.JUST_SAID_WITHIN):
            is_close = passage.start - witness.end <= tuning.CONTINUES_WITHIN
            for own, earlier in _in_one_formula(passage, witness):
                if _holds(earlier, own):
                    just_said = max(just_said, witness.chance)
                elif is_close and _follows(earlier, own):
                    continues = max(continues, witness.chance)
        for witness in self._after(passage.end, tuning.CONTINUES_WITHIN):
            if any(_follows(own, later) for own, later in _in_one_formula(passage, witness)):
                continued = max(continued, witness.chance)
        return {
            "density": self._density(passage.start),
            # The bias is that of a passage with no support from a whole lecture. A lone sentence has had no chance.
            "no_context": max(1 - passage.start / tuning.DENSITY_BEFORE, 0),
            "just_said": just_said,
            "continues": continues,
            "continued": continued,
        }

    def _density(self, start: int) -> float:
        """Above 0 where more maths words came before this token than is usual, and below 0 where fewer did."""
        first = max(start - tuning.DENSITY_BEFORE, 0)
        found = self._maths_until[start] - self._maths_until[first]
        usual = tuning.USUAL_DENSITY * (start - first)
        density = math.log((found + tuning.DENSITY_PADDING) / (usual + tuning.DENSITY_PADDING))
        if start < tuning.DENSITY_BEFORE:  # The words that lead up to a formula in one sentence are always prose.
            return max(density, 0)
        return density

    def _before(self, start: int, within: int) -> list[_Witness]:
        return self._witnesses[bisect_left(self._ends, start - within) : bisect_right(self._ends, start)]

    def _after(self, end: int, within: int) -> list[_Witness]:
        return self._witnesses[bisect_left(self._starts, end) : bisect_right(self._starts, end + within)]


def _witnesses(candidates: Iterable[Heard]) -> list[_Witness]:
    """In the order of the speech. Of those that overlap, the one with the most points stays."""
    likely = [each for each in candidates if each.chance >= tuning.WITNESS_CHANCE]
    taken: set[int] = set()
    found = []
    for each in sorted(likely, key=lambda each: -each.points):
        tokens = range(each.start, each.end)
        if taken.isdisjoint(tokens):
            taken.update(tokens)
            parts: dict[int, list[Part]] = {}
            for place in each.places:
                parts.setdefault(place.formula, []).append(place.part)
            found.append(_Witness(each.start, each.end, parts, each.chance))
    return sorted(found, key=lambda each: each.start)


def _in_one_formula(passage: Heard, witness: _Witness) -> Iterator[tuple[Part, Part]]:
    """The passage's part and the witness's, wherever a formula has both."""
    for place in passage.places[: tuning.MOST_PLACES_ASKED]:
        for part in witness.parts.get(place.formula, ())[: tuning.MOST_PLACES_ASKED]:
            yield place.part, part


def _holds(whole: Part, part: Part) -> bool:
    return whole[0] <= part[0] and part[1] <= whole[1]


def _follows(first: Part, second: Part) -> bool:
    return 0 <= second[0] - first[1] <= tuning.CONTINUES_ACROSS
