"""How well each step of a transcript fits each slide, by the words and formulae that they share."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import cache
from heapq import nlargest
from itertools import chain, pairwise
from math import exp, log1p, sqrt
from typing import NamedTuple

from formula_rules.model.deck import Slide
from formula_rules.settings import tuning
from formula_rules.timeline.turns import Signposts, turn_odds

Keyword = str
"""The first letters of a word, or of two words in a row with a space between."""

_LARGEST_EXPONENT = 50.0  # what one step can earn, so that nothing overflows
_STEM = re.compile(r"(\w{1,6})\w*")


class Mention(NamedTuple):
    """A formula that was matched."""

    start: int  # in the text
    slides: Collection[int]  # the indices of those that hold it
    chance: float  # that the match is right


class _SlideModel(NamedTuple):
    """What each keyword earns as the slide opens and later on, and what a word of this lecture earns on average."""

    gains: dict[Keyword, tuple[float, float]]
    usual_opening: float
    usual_later: float


class SlideEvidence:
    """The text is cut into steps at `starts`. A slide is examined closely only once it is asked about.

    `lengths` counts each step's words, and `shifts` says how much likelier than usual a change of slide is after it.
    `frames` gives, for each slide, the run of overlays that it belongs to, and `stays` how much longer than usual
    it is likely to be shown.
    """

    def __init__(
        self,
        text: str,
        starts: Sequence[int],
        slides: Sequence[Slide],
        mentions: Sequence[Mention],
        zipf: Callable[[str], float],
        signposts: Signposts,
    ) -> None:
        said = [_stems(text[start:end]) for start, end in pairwise([*starts, len(text)])]
        self.lengths = [len(stems) for stems in said]
        self.shifts = turn_odds(said, Signposts(*(_stems(" ".join(words)) for words in signposts)))
        self._words_of = cache(lambda index: _title_and_body(slides[index]))
        self._models: dict[int, _SlideModel] = {}

        vocabulary = set(chain.from_iterable(said))
        self._holders: dict[str, list[int]] = {}
        firsts: list[int] = []
        sizes: list[float] = []
        before: set[str] = set()
        for index, slide in enumerate(slides):
            shown = set(_stems(f"{slide.title} {slide.text}"))
            for stem in shown & vocabulary:
                self._holders.setdefault(stem, []).append(index)
            # An overlay keeps every word of the page before, but for the page number.
            if not before or not all(map(str.isdigit, before - shown)):
                firsts.append(index)
            sizes.append(len(shown) - tuning.CARRIED_OVER * len(shown & before))
            before = shown
        self.stays = _stays(sizes)
        self.frames = [range(first, end) for first, end in pairwise([*firsts, len(slides)]) for _ in range(first, end)]
        self._content = {stem for stem in self._holders if zipf(stem) < tuning.FUNCTION_WORD_ZIPF}

        keywords = [self._keywords(stems) for stems in said]
        self._heard = Counter(chain.from_iterable(keywords))
        self._words = max(sum(self.lengths), tuning.LEAST_LECTURE_WORDS)
        self._steps = _weigh_echoes(keywords)
        self._formulas = _weigh_mentions(mentions, starts)

    def odds(self, step: int, slide: int) -> tuple[float, float]:
        """How much likelier than usual the step's words are as the slide opens, and later on."""
        gains, usual_opening, usual_later = self._models.get(slide) or self._model(slide)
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
        pointers: list[tuple[Collection[int], float]] = [
            (self._holders[keyword], 1 / sqrt(self._heard[keyword])) for keyword in keywords if keyword in self._content
        ]
        pointers += chain.from_iterable(self._formulas.get(step, ()) for step in steps)
        for holders, weight in pointers:
            if len(holders) <= tuning.MOST_HOLDERS:
                for slide in holders:
                    votes[slide] = votes.get(slide, 0.0) + weight / sqrt(len(holders))
        return nlargest(count, votes, key=votes.__getitem__)

    def _keywords(self, stems: list[str]) -> list[Keyword]:
        known, content = self._holders, self._content
        keywords: list[Keyword] = [stem for stem in stems if stem in content]
        return keywords + [
            f"{a} {b}" for a, b in pairwise(stems) if a in known and b in known and (a in content or b in content)
        ]

    def _model(self, index: int) -> _SlideModel:
        title, body = self._words_of(index)
        title_before, body_before = self._words_of(index - 1) if index else ([], [])
        before, heading = {*title_before, *body_before}, self._keywords(title)
        carried_over = before if title == title_before else set()
        later = self._shares(heading * tuning.TITLE_WEIGHT + self._keywords(body), carried_over)
        if len(frame := self.frames[index]) > 1:
            # A lecturer may well talk about what the frame has yet to uncover.
            _, whole_body = self._words_of(frame[-1])
            whole = self._shares(heading + self._keywords(whole_body), set())
            later = {keyword: (later.get(keyword, 0.0) + whole.get(keyword, 0.0)) / 2 for keyword in later | whole}
        # What is new begins after the running header, or after all that an overlay repeats.
        new = next((at for at, stem in enumerate(body) if stem not in before), 0)
        opening = self._shares(heading * 2 + self._keywords(body[new : new + tuning.OPENING_WORDS]), before)

        gains: dict[Keyword, tuple[float, float]] = {}
        usual_opening = usual_later = 0.0
        for keyword in later | opening:
            heard, share = self._heard[keyword], later.get(keyword, 0.0)
            lift = tuning.WORDS_FROM_SLIDE * self._words / heard
            opening_gain = tuning.WORD_TRUST * log1p(lift * (share + tuning.OPENING_WEIGHT * opening.get(keyword, 0.0)))
            later_gain = tuning.WORD_TRUST * log1p(lift * share)
            gains[keyword] = opening_gain, later_gain
            usual_opening += heard * opening_gain
            usual_later += heard * later_gain
        self._models[index] = _SlideModel(gains, usual_opening / self._words, usual_later / self._words)
        return self._models[index]

    def _shares(self, keywords: list[Keyword], carried: set[str]) -> dict[Keyword, float]:
        """Each spoken keyword's share of the slide. Terms that few slides have, and new ones, weigh more."""
        weights: dict[Keyword, float] = {}
        holders = self._holders
        for keyword, count in Counter(filter(self._heard.__contains__, keywords)).items():
            if keyword in holders:
                weight = sqrt(count) / len(holders[keyword]) ** tuning.RARITY_POWER
                old = keyword in carried
            else:
                first, second = keyword.split(" ")
                weight = tuning.PAIR_WEIGHT * sqrt(count / min(len(holders[first]), len(holders[second])))
                old = first in carried and second in carried
            weights[keyword] = weight * tuning.CARRIED_OVER if old else weight
        total = sum(weights.values()) + tuning.SLIDE_PADDING
        return {keyword: weight / total for keyword, weight in weights.items()}


def _stays(sizes: list[float]) -> list[float]:
    """A slide with more words takes longer, though not in proportion."""
    stays = [sqrt(size + tuning.WORDS_IN_A_PICTURE) for size in sizes]
    usual = sum(stays) / len(stays)
    return [stay / usual for stay in stays]


def _title_and_body(slide: Slide) -> tuple[list[str], list[str]]:
    title, body = _stems(slide.title), _stems(slide.text)
    return title, body[len(title) :] if body[: len(title)] == title else body


def _stems(text: str) -> list[str]:
    return _STEM.findall(text.lower().replace("_", " "))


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
    mentions: Sequence[Mention], starts: Sequence[int]
) -> dict[int, list[tuple[Collection[int], float]]]:
    """By step, what each mention earns its slides. Ever less, since a formula stays in use after its slide has gone."""
    earnings: dict[int, list[tuple[Collection[int], float]]] = {}
    times: Counter[frozenset[int]] = Counter()
    for start, slides, chance in sorted(mentions, key=lambda mention: mention.start):
        holders = frozenset(slides)
        times[holders] += 1
        step = max(0, bisect_right(starts, start) - 1)
        # Like a word, a formula that stands on many slides says less about each.
        odds = tuning.FORMULA_ODDS / max(len(holders), 1) ** tuning.RARITY_POWER
        earnings.setdefault(step, []).append((holders, log1p(chance * odds / times[holders])))
    return earnings
