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
Term = str
"""The first letters of a word, or of two words in a row with a space between."""

FUNCTION_WORD_ZIPF = 6.0
FROM_SLIDE = 0.1  # Words taken from the slide, for each word of the lecturer's usual speech.
TRUST = 0.5  # Words are not independent, so each counts for less.
ECHO, ECHO_STEPS = 0.6, 4  # The weight of a term that was only just said.
CARRIED_OVER = 0.5  # The weight of a term that the slide before has too.
PAIR_WEIGHT, TITLE_WEIGHT = 0.6, 3
OPENING_WORDS = 8
PADDING = 10.0  # Keeps a slide of two words from staking everything on them.
MIN_WORDS = 3000  # In a shorter text, being said once does not make a word common.
FORMULA_ODDS = 12.0  # How much likelier a formula is first said while a slide with it is shown.
MOST = 50.0  # What one step can earn, so that nothing overflows.
MAX_HOLDERS = 12  # A word or formula on more slides than this suggests none of them.
COHESION, COHESION_STEPS, TOPICAL_RATE = 3.0, 3, 0.01

_STEM = re.compile(r"(\w{1,6})\w*")


class _Profile(NamedTuple):
    """What each term earns as the slide opens and later on, and what a word of this lecture earns on average."""

    gains: dict[Term, tuple[float, float]]
    usual_opening: float
    usual_later: float


class SlideEvidence:
    """The text is cut into steps at `starts`. A slide is examined closely only once it is asked about.

    `lengths` counts each step's words, and `shifts` says how much likelier than usual a change of slide is after it.
    `frames` gives, for each slide, the run of overlays that it belongs to.
    """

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
        self.shifts = _topic_shifts(said)
        self._slides = slides
        self._profiles: dict[int, _Profile] = {}

        vocabulary = set(chain.from_iterable(said))
        self._holders: dict[str, list[int]] = {}
        firsts: list[int] = []
        before: set[str] = set()
        for index, slide in enumerate(slides):
            shown = set(_stems(f"{slide.title} {slide.text}"))
            for stem in shown & vocabulary:
                self._holders.setdefault(stem, []).append(index)
            # An overlay keeps every word of the page before, but for the page number.
            if not before or not all(map(str.isdigit, before - shown)):
                firsts.append(index)
            before = shown
        self.frames = [range(first, end) for first, end in pairwise([*firsts, len(slides)]) for _ in range(first, end)]
        self._content = {stem for stem in self._holders if zipf(stem) < FUNCTION_WORD_ZIPF}

        terms = [self._terms(stems) for stems in said]
        self._heard = Counter(chain.from_iterable(terms))
        self._words = max(sum(self.lengths), MIN_WORDS)
        self._steps = _weigh_echoes(terms)
        self._formulas = _weigh_mentions(mentions, starts)

    def odds(self, step: int, slide: int) -> tuple[float, float]:
        """How much likelier than usual the step's words are as the slide opens, and later on."""
        gains, usual_opening, usual_later = self._profiles.get(slide) or self._profile(slide)
        weights, length = self._steps[step], self.lengths[step]
        opening, later = -usual_opening * length, -usual_later * length
        for term in weights:
            if term in gains:
                weight, gain = weights[term], gains[term]
                opening += weight * gain[0]
                later += weight * gain[1]
        for holders, earned in self._formulas.get(step, ()):
            if slide in holders:
                opening += earned
                later += earned
        return exp(opening if opening < MOST else MOST), exp(later if later < MOST else MOST)

    def suggest(self, steps: range, count: int) -> list[int]:
        """The slides that the rare words and the formulae of these steps point to."""
        votes: dict[int, float] = {}
        terms = dict.fromkeys(chain.from_iterable(self._steps[step] for step in steps))
        pointers: list[tuple[Collection[int], float]] = [
            (self._holders[term], 1 / sqrt(self._heard[term])) for term in terms if term in self._content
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
            f"{a} {b}" for a, b in pairwise(stems) if a in known and b in known and (a in content or b in content)
        ]

    def _profile(self, index: int) -> _Profile:
        title, body = _title_and_body(self._slides[index])
        title_before, body_before = _title_and_body(self._slides[index - 1]) if index else ([], [])
        before, heading = {*title_before, *body_before}, self._terms(title)
        later = self._shares(heading * TITLE_WEIGHT + self._terms(body), before if title == title_before else set())
        if len(frame := self.frames[index]) > 1:
            # A lecturer may well talk about what the frame has yet to uncover.
            whole = self._shares(heading + self._terms(_title_and_body(self._slides[frame[-1]])[1]), set())
            later = {term: (later.get(term, 0.0) + whole.get(term, 0.0)) / 2 for term in later | whole}
        # What is new begins after the running header, or after all that an overlay repeats.
        new = next((at for at, stem in enumerate(body) if stem not in before), 0)
        opening = self._shares(heading * 2 + self._terms(body[new : new + OPENING_WORDS]), before)

        gains: dict[Term, tuple[float, float]] = {}
        usual_opening = usual_later = 0.0
        for term in later | opening:
            heard, share = self._heard[term], later.get(term, 0.0)
            lift = FROM_SLIDE * self._words / heard
            gain = gains[term] = TRUST * log1p(lift * (share + opening.get(term, 0.0))), TRUST * log1p(lift * share)
            usual_opening += heard * gain[0]
            usual_later += heard * gain[1]
        self._profiles[index] = _Profile(gains, usual_opening / self._words, usual_later / self._words)
        return self._profiles[index]

    def _shares(self, terms: list[Term], carried: set[str]) -> dict[Term, float]:
        """Each spoken term's share of the slide. Terms that few slides have, and new ones, weigh more."""
        weights: dict[Term, float] = {}
        holders = self._holders
        for term, count in Counter(filter(self._heard.__contains__, terms)).items():
            if term in holders:
                weight, old = sqrt(count / len(holders[term])), term in carried
            else:
                first, second = term.split(" ")
                weight = PAIR_WEIGHT * sqrt(count / min(len(holders[first]), len(holders[second])))
                old = first in carried and second in carried
            weights[term] = weight * CARRIED_OVER if old else weight
        total = sum(weights.values()) + PADDING
        return {term: weight / total for term, weight in weights.items()}


def _title_and_body(slide: Slide) -> tuple[list[str], list[str]]:
    title, body = _stems(slide.title), _stems(slide.text)
    return title, body[len(title) :] if body[: len(title)] == title else body


def _stems(text: str) -> list[str]:
    return _STEM.findall(text.lower().replace("_", " "))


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


def _weigh_mentions(
    mentions: Sequence[Mention], starts: Sequence[int]
) -> dict[int, list[tuple[Collection[int], float]]]:
    """By step, what each mention earns its slides. Ever less, since a formula stays in use after its slide has gone."""
    earnings: dict[int, list[tuple[Collection[int], float]]] = {}
    times: Counter[frozenset[int]] = Counter()
    for start, _, slides, chance in sorted(mentions, key=lambda mention: mention[0]):
        holders = frozenset(slides)
        times[holders] += 1
        step = max(0, bisect_right(starts, start) - 1)
        earnings.setdefault(step, []).append((holders, log1p(chance * FORMULA_ODDS / times[holders])))
    return earnings


def _topic_shifts(said: list[list[str]]) -> list[float]:
    """The slide rarely changes where the next sentences go on with the uncommon words of the last ones."""
    counts = Counter(chain.from_iterable(said))
    most = max(counts.total(), MIN_WORDS) * TOPICAL_RATE
    topical = {stem for stem, count in counts.items() if count < most and len(stem) > 3}
    steps = [topical.intersection(stems) for stems in said]
    shares = []
    for cut in range(1, len(steps) + 1):
        coming = set(chain(*steps[cut : cut + COHESION_STEPS]))
        kept = coming.intersection(chain(*steps[max(0, cut - COHESION_STEPS - 1) : cut]))
        shares.append((len(kept) + 0.4) / (len(coming) + 2))
    mean = sum(shares) / len(shares)
    return [exp(COHESION * (mean - share)) for share in shares]
