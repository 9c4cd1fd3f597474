"""Which slide each stretch of a transcript is about: a hidden Markov model over its sentences."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from formula_rules.model.deck import Slide
from formula_rules.settings import tuning
from formula_rules.speech.sentences import sentence_spans
from formula_rules.timeline.sightings import SightedEvidence, Sighting
from formula_rules.timeline.slide_chain import slide_chances
from formula_rules.timeline.slide_evidence import Mention, SpokenStep
from formula_rules.timeline.slide_words import SlideWords, stems_of
from formula_rules.timeline.turns import NO_SIGNPOSTS, Signposts


class Showing(NamedTuple):
    """A span of the text, and the index of the slide that is shown during it."""

    start: int
    end: int
    slide: int


class Timeline:
    """The text is cut into steps at `starts`. `chances` gives, for each step, the chance of each slide."""

    def __init__(self, starts: Sequence[int], length: int, chances: Sequence[dict[int, float]]) -> None:
        self._starts = starts
        self._chances = chances
        self.showings: list[Showing] = []
        """The likeliest slide, for all of the text."""
        for start, end, of_step in zip(starts, [*starts[1:], length], chances, strict=False):
            slide = max(of_step, key=of_step.__getitem__)
            if self.showings and self.showings[-1].slide == slide:
                start = self.showings.pop().start
            self.showings.append(Showing(start, end, slide))

    def chance(self, offset: int, slide: int) -> float:
        """The chance that the slide with this index is shown at this offset of the text."""
        if not self._chances:
            return 0.0
        step = max(0, bisect_right(self._starts, offset) - 1)
        return self._chances[step].get(slide, 0.0)


def estimate_timeline(
    text: str,
    slides: Sequence[Slide],
    mentions: Sequence[Mention],
    zipf: Callable[[str], float],
    signposts: Signposts = NO_SIGNPOSTS,
    sightings: Sequence[Sighting] = (),
) -> Timeline:
    """Follow the slides by their words and by the formulae that were matched, as far as `sightings` leave a choice.

    `zipf` gives a word's frequency.
    """
    if not text or not slides:
        return Timeline([], len(text), [])
    starts = [0]
    for start, _ in sentence_spans(text)[1:]:
        if start - starts[-1] >= tuning.SHORTEST_STEP:
            starts.append(start)
    starts = sorted({*starts, *(sighting.offset for sighting in sightings)})
    said = [stems_of(text[start:end]) for start, end in pairwise([*starts, len(text)])]
    deck = SlideWords(slides, zipf, vocabulary=set(chain.from_iterable(said)))
    steps = [SpokenStep(start, stems, deck.keywords(stems)) for start, stems in zip(starts, said, strict=True)]
    heard = Counter(keyword for step in steps for keyword in step.keywords)
    deck.expect(heard, max(sum(map(len, said)), tuning.LEAST_LECTURE_WORDS))
    evidence = SightedEvidence(steps, deck, mentions, signposts, sightings)
    return Timeline(starts, len(text), slide_chances(evidence))
