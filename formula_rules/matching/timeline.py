"""Which slide each stretch of a transcript is about: a hidden Markov model over its sentences."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

from formula_rules.deck import Slide
from formula_rules.matching.sentences import sentence_spans
from formula_rules.matching.slide_chain import slide_chances
from formula_rules.matching.slide_evidence import Mention, SlideEvidence
from formula_rules.result import Stretch

__all__ = ["Mention", "Timeline", "estimate_timeline"]

MIN_STEP = 40
"""Characters. A shorter sentence, such as "Okay.", goes with the next."""


class Timeline:
    """For each step of the text, which begins at `starts`, the chance of each slide."""

    def __init__(self, starts: Sequence[int], length: int, chances: Sequence[dict[int, float]]) -> None:
        self._starts, self._length, self._chances = starts, length, chances

    def stretches(self) -> list[Stretch]:
        """The likeliest slide, counted from 1, for all of the text."""
        stretches: list[Stretch] = []
        for start, end, chances in zip(self._starts, [*self._starts[1:], self._length], self._chances, strict=False):
            slide = max(chances, key=chances.__getitem__) + 1
            if stretches and stretches[-1].slide == slide:
                start = stretches.pop().start
            stretches.append(Stretch(start, end, slide))
        return stretches

    def chance(self, offset: int, slide_index: int) -> float:
        """The chance that the slide, counted from 0, is shown at this offset of the text."""
        if not self._chances:
            return 0.0
        return self._chances[max(0, bisect_right(self._starts, offset) - 1)].get(slide_index, 0.0)


def estimate_timeline(
    text: str, slides: Sequence[Slide], mentions: Sequence[Mention], zipf: Callable[[str], float]
) -> Timeline:
    """Follow the slides by their words and by the formulae that were matched. `zipf` gives a word's frequency."""
    if not text or not slides:
        return Timeline([], len(text), [])
    starts = [0]
    for start, _ in sentence_spans(text)[1:]:
        if start - starts[-1] >= MIN_STEP:
            starts.append(start)
    evidence = SlideEvidence(text, starts, slides, mentions, zipf)
    return Timeline(starts, len(text), slide_chances(evidence))
