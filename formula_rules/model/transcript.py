"""A transcript: its words as one text, and when they were said."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf

from formula_rules.errors import FrmError, Notice
from formula_rules.model.text import well_formed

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
    `language` is the code of the one in which a recording was transcribed.
    """

    text: str
    cues: tuple[Cue, ...] = ()
    words: tuple[Cue, ...] = ()
    fragmented: bool = False
    name: str = "transcript"
    warnings: tuple[Notice, ...] = ()
    language: str | None = None

    @classmethod
    def from_words(cls, words: Iterable[tuple[str, float, float]]) -> "Transcript":
        """From (word, start, end) with times in seconds, as a recogniser gives them."""
        checked = [_checked(entry, number) for number, entry in enumerate(words, 1)]
        text, spans = join_words([word for word, _ in checked])
        cues = tuple(Cue(*span, time) for span, (_, time) in zip(spans, checked, strict=True) if span[0] < span[1])
        return cls(text, cues, cues, fragmented=True)

    def after_silences(self, seconds: float) -> frozenset[int]:
        """The offsets of the timed words that follow a silence of this length."""
        pairs = pairwise(self.words)
        return frozenset(word.start for before, word in pairs if word.time[0] - before.time[1] >= seconds)

    def time_of(self, start: int, end: int) -> Seconds | None:
        """When `text[start:end]` was said; estimated by position inside a cue without word times."""
        start, end = _trimmed(self.text, start, end)
        under = _cues_under(self.words, start, end)
        if not (under and under[0].start <= start and end <= under[-1].end):
            under = _cues_under(self.cues, start, end) or under
        if not under:
            return None
        # Cues may overlap or be out of order, so the first need not begin first.
        began = min(_moment(cue, start) for cue in under)
        ended = max(_moment(cue, end) for cue in under)
        return round(began, 3), round(ended, 3)


def join_words(words: Sequence[str]) -> tuple[str, list[tuple[int, int]]]:
    """The words as one text, and each one's place in it.

    Where most words come with a leading space, as Whisper's do, one without it continues the word before: "0", ".9".
    """
    spaced = sum(word[:1].isspace() for word in words) * 2 > len(words)
    pieces, spans, length, gap = [], [], 0, False
    for word in words:
        bare = word.strip()
        gap = gap or not spaced or word[:1].isspace()
        if bare and gap and length:
            pieces.append(" ")
            length += 1
        pieces.append(bare)
        spans.append((length, length + len(bare)))
        length += len(bare)
        gap = word[-1].isspace() if word else gap
    return "".join(pieces), spans


def _checked(entry: tuple[str, float, float], number: int) -> tuple[str, Seconds]:
    try:
        word, start, end = entry
        start, end = float(start), float(end)
        if isinstance(word, str) and -inf < start < inf and -inf < end < inf:
            return well_formed(word), (start, max(start, end))
    except (TypeError, ValueError, OverflowError):
        pass
    raise FrmError(f"timed word {number} is not (word, start, end) with times in seconds: {entry!r:.80}")


def _trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    passage = text[start:end]
    return start + len(passage) - len(passage.lstrip()), start + len(passage.rstrip())


def touched(cues: Sequence[Cue], start: int, end: int) -> list[int]:
    """The indices of the cues that hold some of `text[start:end]`."""
    first = bisect_right(cues, start, key=lambda cue: cue.end)
    after = bisect_left(cues, end, first, key=lambda cue: cue.start)
    return [index for index in range(first, after) if cues[index].start < cues[index].end]


def _cues_under(cues: Sequence[Cue], start: int, end: int) -> list[Cue]:
    return [cues[index] for index in touched(cues, start, end)] if start < end else []


def _moment(cue: Cue, offset: int) -> float:
    share = min(max((offset - cue.start) / (cue.end - cue.start), 0), 1)
    return cue.time[0] + share * max(cue.time[1] - cue.time[0], 0)
