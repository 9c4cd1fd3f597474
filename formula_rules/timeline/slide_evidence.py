"""How well each step of a transcript fits each slide, by the words and formulae that they share."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from heapq import nlargest
from itertools import chain
from math import exp, log1p, sqrt
from typing import NamedTuple

from formula_rules.settings import tuning
from formula_rules.timeline.slide_words import Keyword, SlideWords, stems_of
from formula_rules.timeline.turns import Signposts, turn_odds

_LARGEST_EXPONENT = 50.0  # what one step can earn, so that nothing overflows


class Mention(NamedTuple):
    """A formula that was matched."""

    start: int  # in the text
    slides: Collection[int]  # the indices of those that hold it
    chance: float  # that the match is right


class SpokenStep(NamedTuple):
    """A piece of the text during which the slide is taken not to change, such as a sentence."""

    start: int
    stems: list[str]
    keywords: list[Keyword]


class SlideEvidence:
    """`lengths` counts each step's words, and `shifts` says how much likelier than usual a change of slide is after it.

    `mentioned` counts, by their slides, the formulae that were matched before these steps.
    """

    def __init__(
        self,
        steps: Sequence[SpokenStep],
        deck: SlideWords,
        mentions: Iterable[Mention],
        signposts: Signposts,
        mentioned: Counter[frozenset[int]] | None = None,
    ) -> None:
        self.deck = deck
        said = [step.stems for step in steps]
        self.lengths = [len(stems) for stems in said]
        self.shifts = turn_odds(said, Signposts(*(stems_of(" ".join(words)) for words in signposts)))
        self._steps = _weigh_echoes([step.keywords for step in steps])
        self._formulas = _weigh_mentions(mentions, [step.start for step in steps], Counter(mentioned))

    def odds(self, step: int, slide: int) -> tuple[float, float]:
        """How much likelier than usual the step's words are as the slide opens, and later on."""
        gains, usual_opening, usual_later = self.deck.model(slide)
        weights, length = self._steps[step], self.lengths[step]
        opening, later = -usual_opening * length, -usual_later * length
        for keyword in weights:
            if keyword in gains:
                opening_gain, later_gain = gains[keyword]
                opening += weights[keyword] * opening_gain
                later += weights[keyword] * later_gain
        for holders, earned in self._formulas.get(step, ()):
            if slide in holders:
                opening += earned
                later += earned
        if opening > _LARGEST_EXPONENT or later > _LARGEST_EXPONENT:
            opening, later = min(opening, _LARGEST_EXPONENT), min(later, _LARGEST_EXPONENT)
        return exp(opening), exp(later)

    def suggest(self, steps: range, count: int) -> list[int]:
        """The slides that the rare words and the formulae of these steps point to."""
        votes: dict[int, float] = {}
        keywords = dict.fromkeys(chain.from_iterable(self._steps[step] for step in steps))
        deck = self.deck
        pointers: list[tuple[Collection[int], float]] = [
            (deck.holders[keyword], 1 / sqrt(deck.heard[keyword])) for keyword in keywords if keyword in deck.content
        ]
        pointers += chain.from_iterable(self._formulas.get(step, ()) for step in steps)
        for holders, weight in pointers:
            if len(holders) <= tuning.MOST_HOLDERS:
                for slide in holders:
                    votes[slide] = votes.get(slide, 0.0) + weight / sqrt(len(holders))
        return nlargest(count, votes, key=votes.__getitem__)


def _weigh_echoes(steps: list[list[Keyword]]) -> list[dict[Keyword, float]]:
    last_said: dict[Keyword, int] = {}
    weighted = []
    for step, keywords in enumerate(steps):
        weights: dict[Keyword, float] = {}
        for keyword in keywords:
            echo = keyword in last_said and step - last_said[keyword] <= tuning.ECHO_STEPS
            weights[keyword] = weights.get(keyword, 0.0) + (tuning.ECHO if echo else 1.0)
            last_said[keyword] = step
        weighted.append(weights)
    return weighted


def _weigh_mentions(
    mentions: Iterable[Mention], starts: Sequence[int], times: Counter[frozenset[int]]
) -> dict[int, list[tuple[Collection[int], float]]]:
    """By step, what each mention earns its slides. Ever less, since a formula stays in use after its slide has gone."""
    earnings: dict[int, list[tuple[Collection[int], float]]] = {}
    for start, slides, chance in sorted(mentions, key=lambda mention: mention.start):
        holders = frozenset(slides)
        times[holders] += 1
        step = max(0, bisect_right(starts, start) - 1)
        # Like a word, a formula that stands on many slides says less about each.
        odds = tuning.FORMULA_ODDS / max(len(holders), 1) ** tuning.RARITY_POWER
        earnings.setdefault(step, []).append((holders, log1p(chance * odds / times[holders])))
    return earnings
