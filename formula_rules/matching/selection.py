"""Chooses among the candidates: the best that do not overlap, preferring the slide that is shown."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from formula_rules.latex.notation import Seen, position, seen
from formula_rules.matching.interfaces import Candidate, Place
from formula_rules.settings import tuning
from formula_rules.settings.profile import Profile

_LARGEST_EXPONENT = 50  # Beyond it, `exp` would only risk an overflow.


class Nearness(NamedTuple):
    """How near a formula is to the slide shown."""

    degree: float  # from 0, far away, to 1, surely on screen
    slide: int  # the number of the slide to name for the formula
    turn: int = 0  # Of several slides with the same part, the one with the lowest turn is named.
    from_picture: bool = False  # whether the formula may have been misread


class Rated(NamedTuple):
    """A candidate at its likeliest place. `score` and `weight` allow for the slide shown and for rivals."""

    candidate: Candidate
    place: Place
    slide: int
    score: float
    weight: float
    nearness: float
    share: float = 1.0  # the part of its chance that rivals for the same words leave it
    turn: int = 0


def rate(candidates: Iterable[Candidate], nearness: Callable[[int, int], Nearness], profile: Profile) -> list[Rated]:
    """`nearness` is asked with an offset in the text and the index of a formula."""
    slide_odds = profile.number("slide_odds")
    slide_weight = profile.number("slide_weight")
    picture_odds = profile.number("picture_odds")
    by_span: dict[tuple[int, int], list[Rated]] = {}
    for candidate in candidates:
        near_by_place = {place: nearness(candidate.start, place.formula) for place in candidate.places}
        place, near = _place_to_name(near_by_place)
        doubt = picture_odds if near.from_picture else 0
        score = _with_odds(candidate.score, slide_odds * (near.degree - 1) - doubt)
        weight = candidate.weight + slide_weight * near.degree
        rated = Rated(candidate, place, near.slide, score, weight, near.degree, turn=near.turn)
        by_span.setdefault((candidate.start, candidate.end), []).append(rated)
    rivalry = profile.number("rivalry")
    return [_among_rivals(rated, rivals, rivalry) for rivals in by_span.values() for rated in rivals]


def select(rated: Sequence[Rated], profile: Profile) -> tuple[list[Rated], list[Rated]]:
    """The annotations, and the near misses between them."""
    min_score = profile.number("min_score")
    annotation_cost = profile.number("annotation_cost")
    chosen = _best_without_overlap([each for each in rated if each.score >= min_score], annotation_cost)
    ends = [each.candidate.end for each in chosen]

    def is_free(candidate: Candidate) -> bool:
        following = bisect_right(ends, candidate.start)
        return following == len(chosen) or chosen[following].candidate.start >= candidate.end

    doubtful = [each for each in rated if tuning.NEAR_MISS <= each.score < min_score and is_free(each.candidate)]
    return chosen, _best_without_overlap(doubtful, annotation_cost)


def _place_to_name(near_by_place: dict[Place, Nearness]) -> tuple[Place, Nearness]:
    """The one on screen, or the nearest before it. The passage counts as near as the nearest of its places."""
    nearest = max(near_by_place.values(), key=_preference)
    places = [place for place, near in near_by_place.items() if nearest.from_picture or not near.from_picture]
    place = min(places, key=lambda place: near_by_place[place].turn)
    return place, near_by_place[place]._replace(degree=nearest.degree)


def _preference(near: Nearness) -> tuple[float, bool]:
    return round(near.degree, 1), not near.from_picture


def _among_rivals(rated: Rated, rivals: list[Rated], rivalry: float) -> Rated:
    """Where the same words fit formulae that mean different things, the chance is shared between them."""
    if len(rivals) == 1 or not rivalry:
        return rated
    odds_by_meaning: dict[Seen, float] = {}
    for rival in rivals:
        if _differ(rated.candidate.latex, rival.candidate.latex):
            odds = math.exp(min(rivalry * (rival.weight - rated.weight), _LARGEST_EXPONENT))
            meaning = seen(rival.candidate.latex)
            odds_by_meaning[meaning] = max(odds, odds_by_meaning.get(meaning, 0))
    share = 1 / (1 + sum(odds_by_meaning.values()))
    return rated._replace(score=rated.score * share, share=share)


@lru_cache(maxsize=8192)
def _differ(first: str, second: str) -> bool:
    """Whether neither formula is a part of the other, whatever their notation."""
    return position(seen(first), seen(second)) is None and position(seen(second), seen(first)) is None


def _with_odds(chance: float, log_odds: float) -> float:
    if not log_odds or not 0 < chance < 1:
        return chance
    odds_against = (1 - chance) / chance
    return 1 / (1 + odds_against * math.exp(min(-log_odds, _LARGEST_EXPONENT)))


def _best_without_overlap(rated: list[Rated], annotation_cost: float) -> list[Rated]:
    """Weighted interval scheduling. The cost of each annotation makes one passage better than its words as two."""
    rated = sorted(rated, key=_order_of_ending)
    ends = [each.candidate.end for each in rated]
    best_totals = [0.0]  # for each n, the best sum among the first n candidates
    resume_at: list[int | None] = []  # for a candidate that is taken, how many end before it begins
    for index, each in enumerate(rated):
        before = bisect_right(ends, each.candidate.start, 0, index)
        total = best_totals[before] + _worth(each, annotation_cost)
        if total > best_totals[-1] + 1e-9:
            best_totals.append(total)
            resume_at.append(before)
        else:
            best_totals.append(best_totals[-1])
            resume_at.append(None)

    chosen = []
    remaining = len(rated)
    while remaining:
        earlier = resume_at[remaining - 1]
        if earlier is None:
            remaining -= 1
        else:
            chosen.append(rated[remaining - 1])
            remaining = earlier
    return chosen[::-1]


def _order_of_ending(rated: Rated) -> tuple[object, ...]:
    """Of equal candidates, the one whose slide has the lowest turn comes first, and wins."""
    return rated.candidate.end, rated.candidate.start, rated.turn, rated.slide, rated.place.formula, rated.place.part


def _worth(rated: Rated, annotation_cost: float) -> float:
    """Always above 0, so that a candidate without competitors is taken."""
    return max(rated.weight - annotation_cost, rated.weight * 1e-3, 1e-6) * rated.score
