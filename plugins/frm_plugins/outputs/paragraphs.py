"""Cuts a result's text into paragraphs for reading. No cut falls inside a passage."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from formula_rules import Annotation, Result, Transcript

# Lengths in characters. A paragraph up to LONG is left whole; a longer one is cut into parts from SHORT to LONG.
SHORT, IDEAL, LONG = 250, 500, 900
_STOP = r"""[.!?…]["'”“»«)]*"""
_SENTENCE_END = re.compile(rf"{_STOP}\s+")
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
        slides, speakers = self._slide_changes(), self._speaker_changes()
        cuts = {0, len(self.text), *slides, *speakers, *self._written_breaks()}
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

    def _slide_changes(self) -> dict[int, int | None]:
        """From the timeline, or else from the sentences in which a passage names its slide."""
        changes = [(stretch.start, stretch.slide) for stretch in self._result.timeline] or [
            (self._sentence_start(passage.start), passage.slide)
            for passage in self._result.annotations
            if passage.slide is not None
        ]
        if not changes and len(self._result.slides) == 1:
            changes = [(0, self._result.slides[0].slide)]
        return dict(self._where_changed(changes))

    def _sentence_start(self, offset: int) -> int:
        """Where the sentence at `offset` begins; in text without punctuation, the offset itself."""
        starts = self._places(_SENTENCE_END, max(offset - SHORT, 0), offset)
        return starts[-1] if starts else offset if offset > SHORT else 0

    def _speaker_changes(self) -> dict[int, str]:
        return self._where_changed([(cue.start, cue.speaker) for cue in self._result.cues if cue.speaker])

    def _where_changed(self, values: list[tuple[int, Value]]) -> dict[int, Value]:
        changes, last = {}, None
        for offset, value in values:
            if value != last:
                cut = self._before_passage(offset)
                changes[cut if cut == offset else self._sentence_start(cut)] = last = value
        return changes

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
