"""How likely a change of slide is after each step, by the speech alone."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from math import exp
from typing import NamedTuple

from formula_rules.settings import tuning


class Signposts(NamedTuple):
    """The words with which a language's speakers turn to something new."""

    openers: Sequence[str] = ()  # as a sentence's first word: "so"
    transitions: Sequence[str] = ()  # among its first few: "now", "next"


NO_SIGNPOSTS = Signposts()


def turn_odds(said: list[list[str]], signposts: Signposts) -> list[float]:
    """For each step, how much likelier than usual a change is after it. All words are given as stems."""
    announced = [*(_announcement(stems, signposts) for stems in said[1:]), 1.0]
    usual = sum(announced) / len(announced)
    return [shift * odds / usual for shift, odds in zip(_topic_shifts(said), announced, strict=True)]


def _announcement(stems: list[str], signposts: Signposts) -> float:
    """The odds that a step which begins with these words is the first of a slide."""
    odds = 1.0
    if stems and stems[0] in signposts.openers:
        odds *= tuning.OPENER_ODDS
    if set(stems[: tuning.TRANSITION_WITHIN]).intersection(signposts.transitions):
        odds *= tuning.TRANSITION_ODDS
    return odds


def _topic_shifts(said: list[list[str]]) -> list[float]:
    """The slide rarely changes where the next sentences go on with the uncommon words of the last ones."""
    counts = Counter(chain.from_iterable(said))
    most = max(counts.total(), tuning.LEAST_LECTURE_WORDS) * tuning.TOPICAL_RATE
    topical = {stem for stem, count in counts.items() if count < most and len(stem) > 3}
    steps = [topical.intersection(stems) for stems in said]
    shares = []
    for cut in range(1, len(steps) + 1):
        coming = set(chain(*steps[cut : cut + tuning.COHESION_STEPS]))
        kept = coming.intersection(chain(*steps[max(0, cut - tuning.COHESION_STEPS - 1) : cut]))
        shares.append((len(kept) + 0.4) / (len(coming) + 2))
    mean = sum(shares) / len(shares)
    return [exp(tuning.COHESION * (mean - share)) for share in shares]
