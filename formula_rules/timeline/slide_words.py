"""The words of a deck, and how much each speaks for a slide that has it."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import log1p, sqrt
from typing import NamedTuple

from formula_rules.model.deck import Slide
from formula_rules.settings import tuning

Keyword = str
"""The first letters of a word, or of two words in a row with a space between."""

_STEM = re.compile(r"(\w{1,6})\w*")


class SlideModel(NamedTuple):
    """What each keyword earns as the slide opens and later on, and what a word of this lecture earns on average."""

    gains: dict[Keyword, tuple[float, float]]
    usual_opening: float
    usual_later: float


class SlideWords:
    """`vocabulary` has the stems that the lecture says, where these are known beforehand.

    A slide is examined closely only once it is asked about. `frames` gives, for each slide, the run of overlays that
    it belongs to, and `stays` how much longer than usual it is likely to be shown.
    """

    def __init__(self, slides: Sequence[Slide], zipf: Callable[[str], float], vocabulary: set[str] | None) -> None:
        self._words_of = cache(lambda index: _title_and_body(slides[index]))
        self._shares_of = cache(self._opening_and_later_shares)
        self.holders: dict[str, list[int]] = {}
        """The slides that have each stem."""
        firsts: list[int] = []
        sizes: list[float] = []
        before: set[str] = set()
        for index, slide in enumerate(slides):
            shown = set(stems_of(f"{slide.title} {slide.text}"))
            for stem in shown if vocabulary is None else shown & vocabulary:
                self.holders.setdefault(stem, []).append(index)
            # An overlay keeps every word of the page before, but for the page number.
            if not before or not all(map(str.isdigit, before - shown)):
                firsts.append(index)
            sizes.append(len(shown) - tuning.CARRIED_OVER * len(shown & before))
            before = shown
        self.stays = _stays(sizes)
        self.frames = [range(first, end) for first, end in pairwise([*firsts, len(slides)]) for _ in range(first, end)]
        self.content = {stem for stem in self.holders if zipf(stem) < tuning.FUNCTION_WORD_ZIPF}
        self.heard: Mapping[Keyword, float] = {}
        self._words: float = tuning.LEAST_LECTURE_WORDS
        self._models: dict[int, SlideModel] = {}

    def keywords(self, stems: list[str]) -> list[Keyword]:
        known, content = self.holders, self.content
        keywords: list[Keyword] = [stem for stem in stems if stem in content]
        return keywords + [
            f"{a} {b}" for a, b in pairwise(stems) if a in known and b in known and (a in content or b in content)
        ]

    def expect(self, heard: Mapping[Keyword, float], words: float) -> None:
        """How often the lecture has each keyword, among so many words.

        Those that `heard` lacks are never said. A later call may change the numbers, but not the keywords.
        """
        self.heard = heard
        self._words = words
        self._models = {}

    def all_keywords(self) -> set[Keyword]:
        return {keyword for index in range(len(self.frames)) for keyword in self._keywords_of(index)}

    def _keywords_of(self, index: int) -> list[Keyword]:
        title, body = self._words_of(index)
        return self.keywords(title) + self.keywords(body)

    def model(self, index: int) -> SlideModel:
        if index not in self._models:
            self._models[index] = self._model(index)
        return self._models[index]

    def _model(self, index: int) -> SlideModel:
        opening, later = self._shares_of(index)
        gains: dict[Keyword, tuple[float, float]] = {}
        usual_opening = usual_later = 0.0
        for keyword in later | opening:
            heard, share = self.heard[keyword], later.get(keyword, 0.0)
            lift = tuning.WORDS_FROM_SLIDE * self._words / heard
            opening_gain = tuning.WORD_TRUST * log1p(lift * (share + tuning.OPENING_WEIGHT * opening.get(keyword, 0.0)))
            later_gain = tuning.WORD_TRUST * log1p(lift * share)
            gains[keyword] = opening_gain, later_gain
            usual_opening += heard * opening_gain
            usual_later += heard * later_gain
        return SlideModel(gains, usual_opening / self._words, usual_later / self._words)

    def _opening_and_later_shares(self, index: int) -> tuple[dict[Keyword, float], dict[Keyword, float]]:
        title, body = self._words_of(index)
        title_before, body_before = self._words_of(index - 1) if index else ([], [])
        before, heading = {*title_before, *body_before}, self.keywords(title)
        carried_over = before if title == title_before else set()
        later = self._shares(heading * tuning.TITLE_WEIGHT + self.keywords(body), carried_over)
        if len(frame := self.frames[index]) > 1:
            # A lecturer may well talk about what the frame has yet to uncover.
            _, whole_body = self._words_of(frame[-1])
            whole = self._shares(heading + self.keywords(whole_body), set())
            later = {keyword: (later.get(keyword, 0.0) + whole.get(keyword, 0.0)) / 2 for keyword in later | whole}
        # What is new begins after the running header, or after all that an overlay repeats.
        new = next((at for at, stem in enumerate(body) if stem not in before), 0)
        opening = self._shares(heading * 2 + self.keywords(body[new : new + tuning.OPENING_WORDS]), before)
        return opening, later

    def _shares(self, keywords: list[Keyword], carried: set[str]) -> dict[Keyword, float]:
        """Each spoken keyword's share of the slide. Terms that few slides have, and new ones, weigh more."""
        weights: dict[Keyword, float] = {}
        holders = self.holders
        for keyword, count in Counter(filter(self.heard.__contains__, keywords)).items():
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
    title, body = stems_of(slide.title), stems_of(slide.text)
    return title, body[len(title) :] if body[: len(title)] == title else body


def stems_of(text: str) -> list[str]:
    return _STEM.findall(text.lower().replace("_", " "))
