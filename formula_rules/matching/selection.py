"""Chooses among the candidates: the best that do not overlap, preferring the slide that is shown."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from formula_rules.latex.notation import Seen, position, seen
from formula_rules.matching.interfaces import Candidate, Place
from formula_rules.profile import Profile

Nearness = Callable[[int, int], tuple[float, int]]
"""For an offset in the text and a formula: how sure it is that the formula is on screen, from 0 to 1, and where."""

NEAR_MISS = 0.15


class Choice(NamedTuple):
    """`share` is the part of its chance that rivals for the same words leave it."""

    candidate: Candidate
    place: Place
    slide: int
    score: float
    weight: float
    nearness: float
    share: float = 1.0


def rate(candidates: Iterable[Candidate], nearness: Nearness, profile: Profile) -> list[Choice]:
    """Each candidate at its likeliest place, with a score that allows for the slide and for its rivals."""
    slide_odds, slide_weight = profile.number("slide_odds"), profile.number("slide_weight")
    by_span: dict[tuple[int, int], list[Choice]] = {}
    for candidate in candidates:
        options = ((nearness(candidate.start, place.formula), place) for place in candidate.places)
        (near, slide), place = max(options, key=lambda option: round(option[0][0], 1))
        score = _shifted(candidate.score, slide_odds * (near - 1))
        choice = Choice(candidate, place, slide, score, candidate.weight + slide_weight * near, near)
        by_span.setdefault((candidate.start, candidate.end), []).append(choice)
    rivalry = profile.number("rivalry")
    return [_among(choice, rivals, rivalry) for rivals in by_span.values() for choice in rivals]


def select(choices: Sequence[Choice], profile: Profile) -> tuple[list[Choice], list[Choice]]:
    """The annotations, and the near misses between them."""
    least, toll = profile.number("min_score"), profile.number("annotation_cost")
    chosen = _best_apart([choice for choice in choices if choice.score >= least], toll)
    ends = [choice.candidate.end for choice in chosen]

    def is_free(choice: Choice) -> bool:
        following = bisect_right(ends, choice.candidate.start)
        return following == len(chosen) or chosen[following].candidate.start >= choice.candidate.end

    return chosen, _best_apart([each for each in choices if NEAR_MISS <= each.score < least and is_free(each)], toll)


def _among(choice: Choice, rivals: list[Choice], rivalry: float) -> Choice:
    """Where the same words fit formulae that mean different things, the chance is shared between them."""
    if len(rivals) == 1 or not rivalry:
        return choice
    others: dict[Seen, float] = {}
    for rival in rivals:
        if _differ(choice.candidate.latex, rival.candidate.latex):
            odds, meaning = math.exp(min(rivalry * (rival.weight - choice.weight), 50)), seen(rival.candidate.latex)
            others[meaning] = max(odds, others.get(meaning, 0))
    share = 1 / (1 + sum(others.values()))
    return choice._replace(score=choice.score * share, share=share)


@lru_cache(maxsize=8192)
def _differ(first: str, second: str) -> bool:
    """Neither is a part of the other, whatever their notation."""
    return position(seen(first), seen(second)) is None and position(seen(second), seen(first)) is None


def _shifted(chance: float, odds: float) -> float:
    if not odds or not 0 < chance < 1:
        return chance
    return 1 / (1 + (1 - chance) / chance * math.exp(min(-odds, 50)))


def _best_apart(choices: list[Choice], toll: float) -> list[Choice]:
    """Weighted interval scheduling. The toll for each makes one passage better than the same words as two."""
    choices.sort(
        key=lambda each: (each.candidate.end, each.candidate.start, each.slide, each.place.formula, each.place.part)
    )
    ends = [choice.candidate.end for choice in choices]
    totals, taken = [0.0], []
    for at, choice in enumerate(choices):
        before = bisect_right(ends, choice.candidate.start, 0, at)
        total = totals[before] + max(choice.weight - toll, choice.weight * 1e-3, 1e-6) * choice.score
        taken.append(before if total > totals[-1] + 1e-9 else None)
        totals.append(totals[-1] if taken[-1] is None else total)
    chosen, count = [], len(choices)
    while count:
        if (earlier := taken[count - 1]) is not None:
            chosen.append(choices[count - 1])
        count = count - 1 if earlier is None else earlier
    return chosen[::-1]
