"""The latest part of what was said."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from formula_rules.model.result import Annotation
from formula_rules.model.transcript import Cue, Seconds, Transcript
from formula_rules.settings import tuning
from formula_rules.speech.cutting import TokenizedText

_SPACE = re.compile(r"\s")
_LONGEST_WORD = 50  # characters
_FULL_STOP = re.compile(r"[^\d.][.?。]\s*\Z")  # After a digit, a decimal may go on: "1. 5".


@dataclass(frozen=True)
class Window:
    """`text` begins at the offset `base` of all that was said. The offsets of the `cues` are into all of it too."""

    text: str = ""
    base: int = 0
    cues: tuple[Cue, ...] = ()

    @property
    def end(self) -> int:
        return self.base + len(self.text)

    @cached_property
    def transcript(self) -> Transcript:
        """With offsets into `text`."""
        cues = tuple(Cue(cue.start - self.base, cue.end - self.base, cue.time) for cue in self.cues)
        return Transcript(self.text, cues, words=cues)

    def with_text(self, text: str) -> "Window":
        return replace(self, text=self.text + text)

    def with_cue(self, length: int, time: Seconds | None) -> "Window":
        """With the time of the next characters."""
        if time is None or not length:
            return self
        return replace(self, cues=(*self.cues, Cue(self.end, self.end + length, time)))

    def since(self, offset: int) -> "Window":
        """Without the words before this offset."""
        if offset <= self.base:
            return self
        cut = word_boundary(self.text, offset - self.base)
        base = self.base + cut
        return Window(self.text[cut:], base, tuple(cue for cue in self.cues if cue.end > base))


def word_boundary(text: str, offset: int) -> int:
    """The next one, if it is near. Half a word might be taken for a letter."""
    space = _SPACE.search(text, offset, offset + _LONGEST_WORD)
    return space.start() if space else min(offset, len(text))


def first_uncertain(speech: TokenizedText) -> int:
    """The first token that may be heard or judged in another way once more are said."""
    if _FULL_STOP.search(speech.text[-_LONGEST_WORD:]):
        return len(speech.tokens)
    return max(len(speech.tokens) - tuning.LOOKAHEAD, 0)


def offset_of(speech: TokenizedText, boundary: int) -> int:
    """Where the token after this boundary begins, or else where the text ends."""
    return speech.starts[boundary] if boundary < len(speech.tokens) else len(speech.text)


def moved(annotation: Annotation, distance: int) -> Annotation:
    return replace(annotation, start=annotation.start + distance, end=annotation.end + distance)
