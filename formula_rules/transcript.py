"""A transcript: its words as one text, and when they were said."""

from collections.abc import Iterable
from dataclasses import dataclass

from formula_rules.errors import Notice

Seconds = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Cue:
    """A timed stretch of the text. `start` and `end` are offsets in code points."""

    start: int
    end: int
    time: Seconds
    speaker: str | None = None
    settings: str | None = None
    identifier: str | None = None


@dataclass(frozen=True)
class Transcript:
    """`cues` are the file's own, in order. `words` times single words, where the file does.

    `fragmented` says that the cues are unfit for reading as they are: one word each, or rolling.
    """

    text: str
    cues: tuple[Cue, ...] = ()
    words: tuple[Cue, ...] = ()
    fragmented: bool = False
    name: str = "transcript"
    warnings: tuple[Notice, ...] = ()

    @classmethod
    def from_words(cls, words: Iterable[tuple[str, float, float]]) -> "Transcript":
        """From (word, start, end) with times in seconds, as a recogniser gives them."""
        raise NotImplementedError

    def time_of(self, start: int, end: int) -> Seconds | None:
        """When `text[start:end]` was said; estimated by position inside a cue without word times."""
        return None
