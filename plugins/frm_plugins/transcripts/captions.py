"""Timed pieces of text, as each format's reader finds them, and how they become a transcript."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from formula_rules import Cue, Source, Transcript
from formula_rules.model.transcript import Seconds, join_words

MAX_CUES = 500_000
USUAL_PACE = 15
"""Characters of speech a second."""

TimedWord = tuple[str, float, float]


@dataclass(slots=True)
class Caption:
    """`text` is free of markup. `words` are pieces of it, in order.

    `indented` says that a space stood before the text, by which whisper.cpp tells a word from the rest of one.
    """

    text: str
    time: Seconds
    speaker: str | None = None
    settings: str | None = None
    identifier: str | None = None
    words: Sequence[TimedWord] = ()
    indented: bool = False


def check_count(source: Source, cues: int) -> None:
    if cues > MAX_CUES:
        raise source.error(f"has more cues than the limit of {MAX_CUES:,}")


def assemble(captions: Sequence[Caption], *, rolling: bool = False) -> Transcript:
    single_words = _are_single_words(captions)
    if single_words:
        text, spans = join_words([" " * caption.indented + caption.text for caption in captions])
    else:
        text, spans = _join([caption.text.strip() for caption in captions], " " if rolling else "\n")
    cues = tuple(
        Cue(start, end, _forward(caption.time), caption.speaker, caption.settings, caption.identifier)
        for caption, (start, end) in zip(captions, spans, strict=True)
    )
    if single_words:
        return Transcript(text, cues, tuple(cue for cue in cues if cue.start < cue.end), fragmented=True)
    words = [
        word for caption, cue in zip(captions, cues, strict=True) if caption.words for word in _placed(caption, cue)
    ]
    return Transcript(text, cues, tuple(words), fragmented=rolling)


def spread(text: str, start: float, end: float) -> list[TimedWord]:
    """The words of a text, with the time shared out by their length."""
    words = text.split()
    pace = max(end - start, 0) / max(sum(map(len, words)), 1)
    timed, letters = [], 0
    for word in words:
        timed.append((word, round(start + letters * pace, 3), round(start + (letters + len(word)) * pace, 3)))
        letters += len(word)
    return timed


def longest_time(text: str) -> float:
    """The seconds that a slow speaker needs for it. What a file leaves after that is silence."""
    return 0.5 + 3 * len(text) / USUAL_PACE


def words_of(pieces: Sequence[TimedWord]) -> list[TimedWord]:
    """The words of text that comes in pieces, each with the time for which it is shown.

    A piece may hold several words or a part of one. It is over when the next begins, even if it stays on screen.
    """
    runs: list[TimedWord] = []
    for text, start, end in pieces:
        # Space and punctuation between two timed spans have the time of the whole paragraph.
        if runs and (not text.strip() or start <= runs[-1][1]):
            before, began, ended = runs[-1]
            runs[-1] = before + text, began, max(end, ended) if text.strip() and start == began else ended
        elif text.strip():
            runs.append((text, start, end))
    words: list[TimedWord] = []
    is_inside_word = False
    next_starts = [start for _, start, _ in runs[1:]]
    for (text, start, end), next_start in zip(runs, [*next_starts, inf], strict=False):
        end = min(end, start + longest_time(text), next_start)
        own = spread(text, start, end)
        if is_inside_word and not text[0].isspace():
            before, began, _ = words.pop()
            own[0] = before + own[0][0], began, own[0][2]
        words += own
        is_inside_word = not text[-1].isspace()
    return words


def _are_single_words(captions: Sequence[Caption]) -> bool:
    sample = [words for caption in captions[:: len(captions) // 200 + 1] if (words := caption.text.split())]
    return len(sample) >= 4 and sum(len(words) == 1 and len(words[0]) < 30 for words in sample) >= 0.9 * len(sample)


def _join(texts: list[str], separator: str) -> tuple[str, list[tuple[int, int]]]:
    spans, length = [], 0
    for text in texts:
        start = length + 1 if text and length else length
        length = start + len(text)
        spans.append((start, length))
    return separator.join(filter(None, texts)), spans


def _forward(time: Seconds) -> Seconds:
    return time if time[0] <= time[1] else (time[0], time[0])


def _placed(caption: Caption, cue: Cue) -> list[Cue]:
    """The words' places in the text; none if the text was corrected and the words no longer spell it."""
    text, position, placed = caption.text.strip(), 0, []
    for word, start, end in caption.words:
        if not (word := word.strip()):
            continue
        found = text.find(word, position)
        if found < 0 or any(map(str.isalnum, text[position:found])):
            return []
        position = found + len(word)
        placed.append(Cue(cue.start + found, cue.start + position, _forward((start, end)), cue.speaker))
    return placed
