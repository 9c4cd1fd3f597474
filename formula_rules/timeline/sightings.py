"""Partial knowledge of which slide is shown, as a video's picture gives it."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from formula_rules.model.slide_set import SlideSet
from formula_rules.model.transcript import Transcript
from formula_rules.speech.sentences import sentence_spans
from formula_rules.timeline.slide_evidence import Mention, SlideEvidence, SpokenStep
from formula_rules.timeline.slide_words import SlideWords
from formula_rules.timeline.turns import Signposts

SeenSlides = Iterable[tuple[float, Collection[int]]]
"""For each change, its time in seconds and the numbers of the slides that may be shown from then on."""


class Sighting(NamedTuple):
    """From this offset of the text to the next sighting, one of these slides is shown. None at all means any."""

    offset: int
    slides: frozenset[int]  # indices into the slide set


_NOTHING_YET = Sighting(0, frozenset())


def sightings_in(transcript: Transcript, slide_set: SlideSet, seen: SeenSlides) -> list[Sighting]:
    """Each cue, or sentence of a long cue, goes with what was seen in its middle. Empty if nothing was seen."""
    changes = sorted(seen, key=lambda change: change[0])
    cues = transcript.words or transcript.cues
    if not changes or not cues:
        return []
    indices = {summary.slide: index for index, summary in enumerate(slide_set.slides)}
    moments = [moment for moment, _ in changes]
    shown = [frozenset(indices[number] for number in numbers if number in indices) for _, numbers in changes]

    cuts = {0, len(transcript.text)}
    cuts.update(cue.start for cue in cues)
    cuts.update(start for start, _ in sentence_spans(transcript.text))
    sightings = [_NOTHING_YET]
    for start, end in pairwise(sorted(cuts)):
        time = transcript.time_of(start, end)
        begun = bisect_right(moments, sum(time) / 2) if time else 0
        if begun and shown[begun - 1] != sightings[-1].slides:
            sightings.append(Sighting(start, shown[begun - 1]))
    return sightings[1:]


class SightedEvidence(SlideEvidence):
    """The words choose only among the slides that the sightings leave. A step begins at each sighting."""

    def __init__(
        self,
        steps: Sequence[SpokenStep],
        deck: SlideWords,
        mentions: Iterable[Mention],
        signposts: Signposts,
        sightings: Sequence[Sighting],
    ) -> None:
        super().__init__(steps, deck, mentions, signposts)
        sightings = [_NOTHING_YET, *sightings]
        offsets = [sighting.offset for sighting in sightings]
        self._possible = [sightings[bisect_right(offsets, step.start) - 1].slides for step in steps]

    def odds(self, step: int, slide: int) -> tuple[float, float]:
        possible = self._possible[step]
        if possible and slide not in possible:
            return 0.0, 0.0
        return super().odds(step, slide)

    def suggest(self, steps: range, count: int) -> list[int]:
        """A slide that is seen must be in reach, however far the lecturer has jumped."""
        suggested = super().suggest(steps, count)
        seen = {slide for step in steps for slide in self._possible[step]}
        return suggested + sorted(seen.difference(suggested))
