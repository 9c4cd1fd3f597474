"""Cuts a result's text into paragraphs for reading. No cut falls inside a passage."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import TypeVar

from formula_rules import Annotation, Result, Transcript

# Lengths in characters. A paragraph up to LONG is left whole; a longer one is cut into parts from SHORT to LONG.
SHORT, IDEAL, LONG = 250, 500, 900
# How far a change of slide moves, to fall between sentences.
NEAR = 100
_STOP = r"""[.!?…]["'”“»«)]*"""
# Recognisers split decimals: "0. 5".
_SENTENCE_END = re.compile(rf"(?!(?<=\d)\. \d){_STOP}\s+")
_ENDS_SENTENCE = re.compile(rf"(?:{_STOP}|:)\s*$")
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n\s*")
_SPACE = re.compile(r"\s+")
Value = TypeVar("Value")


@dataclass(frozen=True)
class Paragraph:
    """`speaker` is named only where the speaker changes."""

    start: int
    end: int
    time: float | None
    speaker: str | None
    slide: int | None


class Prose:
    """A result as running text."""

    def __init__(self, result: Result) -> None:
        self.text = result.text
        self._result = result
        self._timing = Transcript(result.text, result.cues, result.words)
        self._passage_starts = [passage.start for passage in result.annotations]

    def paragraphs(self) -> Iterator[Paragraph]:
        speakers = self._speaker_changes()
        breaks = sorted({0, *speakers, *self._written_breaks()})
        slides = self._slide_changes(breaks)
        cuts = {len(self.text), *slides, *breaks}
        slide = speaker = None
        for first, last in pairwise(sorted(cuts)):
            slide, speaker = slides.get(first, slide), speakers.get(first, speaker)
            for start, end in self._split(first, last, SHORT, IDEAL, LONG):
                if self.text[start:end].strip():
                    yield Paragraph(start, end, self.time_at(start), speaker, slide)
                    speaker = None

    def sentences(self, paragraph: Paragraph) -> Iterator[tuple[int, int]]:
        """The spans of its sentences, long ones in several parts."""
        ends = self._places(_SENTENCE_END, paragraph.start, paragraph.end)
        for start, end in pairwise(sorted({paragraph.start, *ends, paragraph.end})):
            yield from self._split(start, end, 40, 100, 180)

    def pieces(self, start: int, end: int) -> Iterator[tuple[str, Annotation | None]]:
        """Plain text and passages in turn, with all white space as single spaces and none at the ends."""
        starts, at = self._passage_starts, start
        found: list[tuple[str, Annotation | None]] = []
        for passage in self._result.annotations[bisect_left(starts, start) : bisect_left(starts, end)]:
            found += [(self.text[at : passage.start], None), (self.text[passage.start : passage.end], passage)]
            at = passage.end
        found.append((self.text[at:end].rstrip(), None))
        found[0] = (found[0][0].lstrip(), None)
        return ((_SPACE.sub(" ", words), passage) for words, passage in found if words)

    def time_at(self, offset: int) -> float | None:
        time = self._timing.time_of(offset, offset + 1)
        return time[0] if time else None

    def _slide_changes(self, breaks: list[int]) -> dict[int, int | None]:
        """From the timeline, or else from the passages that name their slide."""
        result = self._result
        shown = [(stretch.start, stretch.slide) for stretch in result.timeline]
        shown = shown or [(passage.start, passage.slide) for passage in result.annotations if passage.slide is not None]
        if not shown and len(result.slides) == 1:
            shown = [(0, result.slides[0].slide)]
        changes: dict[int, int | None] = {}
        cut = -1
        for offset, slide in _changes(shown):
            cut = max(cut, self._natural_cut(self._before_passage(offset), cut + 1, breaks))
            changes[cut] = slide
        return changes

    def _natural_cut(self, offset: int, earliest: int, breaks: list[int]) -> int:
        """A place close by with no passage between: best a break or a pause, else the nearest sentence end."""
        index = bisect_left(self._passage_starts, offset)
        first = max(offset - NEAR, earliest, self._result.annotations[index - 1].end if index else 0)
        last = min([offset + NEAR, *self._passage_starts[index : index + 1]])
        strengths = {at: min(self._pause_before(at) / 2, 1) for at in self._places(_SENTENCE_END, first, last)}
        strengths |= dict.fromkeys(breaks[bisect_left(breaks, first) : bisect_right(breaks, last)], 1)
        return min(strengths, key=lambda at: abs(at - offset) - NEAR * strengths[at], default=offset)

    def _speaker_changes(self) -> dict[int, str]:
        named = [(cue.start, cue.speaker) for cue in self._result.cues if cue.speaker]
        return {self._before_passage(offset): speaker for offset, speaker in _changes(named)}

    def _written_breaks(self) -> Iterator[int]:
        """Blank lines, except those of a double-spaced text, which fall inside sentences after a short line."""
        last = 0
        for place in self._places(_BLANK_LINE, 0, len(self.text)):
            block = self.text[last:place]
            if len(block) > 120 or _ENDS_SENTENCE.search(block):
                yield place
            last = place

    def _split(self, start: int, end: int, short: int, ideal: int, long: int) -> Iterator[tuple[int, int]]:
        while end - start > long:
            window = start + short, min(start + long, end - short)
            places = self._places(_SENTENCE_END, *window) or self._places(_SPACE, *window)
            places = places or self._first_space(window[1], end)
            if not places:
                break
            # A second of silence is worth straying 150 characters from the ideal length.
            _, cut = min((abs(at - start - ideal) - 150 * self._pause_before(at), at) for at in places)
            yield start, cut
            start = cut
        yield start, end

    def _first_space(self, start: int, end: int) -> list[int]:
        spaces = (space.end() for space in _SPACE.finditer(self.text, start, end))
        return next(([at] for at in spaces if self._before_passage(at) == at), [])

    def _pause_before(self, offset: int) -> float:
        cues = self._result.words or self._result.cues
        index = bisect_left(cues, offset, key=lambda cue: cue.start)
        if 0 < index < len(cues) and cues[index].start == offset:
            return max(0, cues[index].time[0] - cues[index - 1].time[1])
        return 0

    def _places(self, pattern: re.Pattern[str], start: int, end: int) -> list[int]:
        """Where the pattern ends, outside passages."""
        ends = (found.end() for found in pattern.finditer(self.text, start, end))
        return [at for at in ends if self._before_passage(at) == at]

    def _before_passage(self, offset: int) -> int:
        """The offset itself, or the start of the passage that it lies in."""
        index = bisect_left(self._passage_starts, offset) - 1
        inside = index >= 0 and offset < self._result.annotations[index].end
        return self._passage_starts[index] if inside else offset


def _changes(values: list[tuple[int, Value]]) -> list[tuple[int, Value]]:
    return [next(run) for _, run in groupby(values, key=lambda entry: entry[1])]
