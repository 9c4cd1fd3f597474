"""How well each step of a transcript fits each slide, by the words and formulae that they share."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from heapq import nlargest
from itertools import chain, pairwise
from math import exp, log1p, sqrt
from typing import NamedTuple

from formula_rules.deck import Slide

Mention = tuple[int, int, Collection[int], float]
"""A matched formula: start, end, the indices of the slides that hold it, and the chance that the match is right."""
Term = str | tuple[str, str]
"""The first letters of a word, or of two words in a row."""

FUNCTION_WORD_ZIPF = 6.0
FROM_SLIDE = 0.1  # Words taken from the slide, for each word of the lecturer's usual speech.
TRUST = 0.5  # Words are not independent, so each counts for less.
USUAL_FIT = 1.2  # A slide must beat this multiple of what it earns over the whole lecture.
ECHO, ECHO_STEPS = 0.6, 4  # The weight of a term that was only just said.
CARRIED_OVER = 0.5  # The weight of a term that the slide before has too, as overlays and running headers do.
PAIR = 0.5
TITLE = 2.0
OPENING_WORDS = 8
PADDING = 10.0  # Keeps a slide of two words from staking everything on them.
MIN_SPOKEN_TERMS = 3000  # In a short text, being said once does not make a word common.
FORMULA_ODDS = 8.0  # How much likelier a formula is said while a slide with it is shown.
MAX_HOLDERS = 12  # A term or formula on more slides than this points to none of them.

_STEM = re.compile(r"([^\W_]{1,6})[^\W_]*")


class _Profile(NamedTuple):
    """What each term earns as the slide opens and later on, and what is usual for one term."""

    gains: dict[Term, tuple[float, float]]
    usual_opening: float
    usual_later: float


class SlideEvidence:
    """The text is cut into steps at `starts`. A slide is examined closely only once it is asked about."""

    def __init__(
        self,
        text: str,
        starts: Sequence[int],
        slides: Sequence[Slide],
        mentions: Sequence[Mention],
        zipf: Callable[[str], float],
    ) -> None:
        said = [_stems(text[start:end]) for start, end in pairwise([*starts, len(text)])]
        self.lengths = [len(stems) for stems in said]
        self._slides = slides
        self._profiles: dict[int, _Profile] = {}

        vocabulary = set(chain.from_iterable(said))
        self._holders: dict[str, list[int]] = {}
        for index, slide in enumerate(slides):
            for stem in vocabulary.intersection(_stems(f"{slide.title} {slide.text}")):
                self._holders.setdefault(stem, []).append(index)
        self._content = {stem for stem in self._holders if zipf(stem) < FUNCTION_WORD_ZIPF}

        terms = [self._terms(stems) for stems in said]
        self._heard = Counter(chain.from_iterable(terms))
        self._words = max(sum(self.lengths), 1)
        self._steps = _weigh_echoes(terms)
        self._formulas: dict[int, list[tuple[Collection[int], float]]] = {}
        for start, _, holders, chance in mentions:
            self._formulas.setdefault(max(0, bisect_right(starts, start) - 1), []).append((holders, chance))

    def odds(self, step: int, slide: int) -> tuple[float, float]:
        """How much likelier than usual the step's words are as the slide opens, and later on."""
        gains, usual_opening, usual_later = self._profiles.get(slide) or self._profile(slide)
        weights, length = self._steps[step], self.lengths[step]
        opening, later = -usual_opening * length, -usual_later * length
        for term, weight in weights.items():
            if term in gains:
                gain = gains[term]
                opening += weight * gain[0]
                later += weight * gain[1]
        for holders, chance in self._formulas.get(step, ()):
            if slide in holders:
                earned = log1p(chance * FORMULA_ODDS)
                opening += earned
                later += earned
        return exp(min(opening, 50.0)), exp(min(later, 50.0))

    def suggest(self, steps: range, count: int) -> list[int]:
        """The slides that the rare words and the formulae of these steps point to."""
        votes: dict[int, float] = {}
        terms = dict.fromkeys(chain.from_iterable(self._steps[step] for step in steps))
        pointers: list[tuple[Collection[int], float]] = [
            (self._holders[term], 1 / sqrt(self._heard[term])) for term in terms if isinstance(term, str)
        ]
        pointers += chain.from_iterable(self._formulas.get(step, ()) for step in steps)
        for holders, weight in pointers:
            if len(holders) <= MAX_HOLDERS:
                for slide in holders:
                    votes[slide] = votes.get(slide, 0.0) + weight / sqrt(len(holders))
        return nlargest(count, votes, key=votes.__getitem__)

    def _terms(self, stems: list[str]) -> list[Term]:
        known, content = self._holders, self._content
        terms: list[Term] = [stem for stem in stems if stem in content]
        return terms + [
            (a, b) for a, b in pairwise(stems) if a in known and b in known and (a in content or b in content)
        ]

    def _profile(self, index: int) -> _Profile:
        slide = self._slides[index]
        title, body = _stems(slide.title), _stems(slide.text)
        if body[: len(title)] == title:
            body = body[len(title) :]
        before = self._slides[index - 1] if index else Slide()
        carried = set(self._terms(_stems(f"{before.title} {before.text}")))
        heading = self._terms(title)
        later = self._shares(heading * round(1 + TITLE) + self._terms(body), carried)
        opening = self._shares(heading + self._terms((title + body)[:OPENING_WORDS]), carried)
        gains: dict[Term, tuple[float, float]] = {}
        usual_opening = usual_later = 0.0
        for term in later | opening:
            heard, share = self._heard[term], later.get(term, 0.0)
            lift = FROM_SLIDE * max(self._words, MIN_SPOKEN_TERMS) / heard
            gain = gains[term] = TRUST * log1p(lift * (share + opening.get(term, 0.0))), TRUST * log1p(lift * share)
            usual_opening += heard * gain[0]
            usual_later += heard * gain[1]
        scale = USUAL_FIT / self._words
        self._profiles[index] = _Profile(gains, usual_opening * scale, usual_later * scale)
        return self._profiles[index]

    def _shares(self, terms: list[Term], carried: set[Term]) -> dict[Term, float]:
        """Each spoken term's share of the slide. Rare and new terms weigh more."""
        weights: dict[Term, float] = {}
        for term, count in Counter(terms).items():
            if term in self._heard:
                if isinstance(term, str):
                    weight = sqrt(count / len(self._holders[term]))
                else:
                    weight = PAIR * sqrt(count / min(len(self._holders[term[0]]), len(self._holders[term[1]])))
                weights[term] = weight * CARRIED_OVER if term in carried else weight
        total = sum(weights.values()) + PADDING
        return {term: weight / total for term, weight in weights.items()}


def _stems(text: str) -> list[str]:
    return _STEM.findall(text.lower())


def _weigh_echoes(steps: list[list[Term]]) -> list[dict[Term, float]]:
    last_said: dict[Term, int] = {}
    weighted = []
    for step, terms in enumerate(steps):
        weights: dict[Term, float] = {}
        for term in terms:
            echo = term in last_said and step - last_said[term] <= ECHO_STEPS
            weights[term] = weights.get(term, 0.0) + (ECHO if echo else 1.0)
            last_said[term] = step
        weighted.append(weights)
    return weighted
