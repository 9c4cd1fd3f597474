"""Ranks what some words may say, for an editor to pick from."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from formula_rules.advice.possibility import Possibility
from formula_rules.advice.second_look import SecondLook
from formula_rules.latex.mathml import to_mathml
from formula_rules.latex.notation import Seen, seen
from formula_rules.latex.parser import parse
from formula_rules.latex.plain import to_unicode

MOST_SUGGESTIONS = 8
_LEAST_OVERLAP = 0.3  # of the words that are asked about and those that a formula covers, taken together
_WEIGHT_OF_OVERLAP = 6  # A formula for all of the words comes before a surer one for a part of them.
_DAMPING_OF_SCORE = 0.5


@dataclass(frozen=True)
class Suggestion:
    """`start` and `end` are those of the words that it covers, which need not be the ones asked about."""

    latex: str
    unicode: str
    mathml: str
    score: float
    source: Literal["slide", "speech"]
    slide: int | None
    start: int
    end: int


def suggestions_for(look: SecondLook, start: int, end: int) -> list[Suggestion]:
    """For words that an editor has selected: they are searched afresh, and more leniently than in annotating."""
    return ranked([*look.alone(start, end), *look.in_context(start, end)], start, end, MOST_SUGGESTIONS)


def ranked(
    possibilities: Iterable[Possibility], start: int, end: int, most: int, besides: str | None = None
) -> list[Suggestion]:
    """The best for a span, each formula once. A slide's spelling of one is preferred to dictation's."""
    fitting = [each for each in possibilities if _overlap(each, start, end) >= _LEAST_OVERLAP]
    fitting.sort(key=lambda each: -_merit(each, start, end))
    by_formula: dict[Seen, list[Possibility]] = {}
    for each in fitting:
        by_formula.setdefault(seen(each.latex), []).append(each)
    if besides is not None:
        by_formula.pop(seen(besides), None)

    def merit_of_both_sources(same: list[Possibility]) -> float:
        return sum(_merit(each, start, end) for each in _best_by_source(same).values())

    best_first = sorted(by_formula.values(), key=merit_of_both_sources, reverse=True)
    return [_suggestion(same) for same in best_first[:most]]


def _overlap(possibility: Possibility, start: int, end: int) -> float:
    shared = min(possibility.end, end) - max(possibility.start, start)
    return shared / (max(possibility.end, end) - min(possibility.start, start))


def _merit(possibility: Possibility, start: int, end: int) -> float:
    return float(possibility.score**_DAMPING_OF_SCORE * _overlap(possibility, start, end) ** _WEIGHT_OF_OVERLAP)


def _best_by_source(best_first: list[Possibility]) -> dict[str, Possibility]:
    return {each.source: each for each in reversed(best_first)}


def _suggestion(same: list[Possibility]) -> Suggestion:
    best = same[0]
    spelt = _best_by_source(same).get("slide", best)
    row = parse(spelt.latex)
    score = round(min(best.score, 1.0), 3)
    return Suggestion(
        spelt.latex, to_unicode(row), to_mathml(row), score, spelt.source, spelt.slide, best.start, best.end
    )
