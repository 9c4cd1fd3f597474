"""Captions that show the same words again and again, reduced to what each one adds."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, islice, pairwise

from frm_plugins.transcripts.captions import Caption, TimedWord, spread
from frm_plugins.transcripts.markup import TAG, has_timestamps, timed_words, without_markup

_MOST_LINES = 4
_MOST_TAGS = 200
_CLOSING = re.compile(r"</|\{\\(?:1?c|r|[ibus]0)\}")


def unrolled(captions: Sequence[Caption]) -> list[Caption] | None:
    """For marked-up captions whose lines move up, as YouTube's do; None for any others."""
    if not _rolls(captions):
        return None
    fresh: list[Caption] = []
    shown: list[str] = []
    for caption in captions:
        lines = [line for line in caption.text.split("\n") if without_markup(line)]
        plain = [without_markup(line) for line in lines]
        repeated = 0 if lines and has_timestamps(lines[0]) else _carried_over(shown, plain)
        if repeated < len(lines):
            words = timed_words(" ".join(lines[repeated:]), *caption.time)
            fresh.append(replace(caption, text=" ".join(plain[repeated:]), words=words))
        shown = plain
    return fresh


def without_highlights(captions: Sequence[Caption]) -> list[Caption] | None:
    """For captions that are repeated with each word lit in turn, as by Whisper's `--highlight_words`."""
    tag = _lighting_tag(captions)
    if tag is None:
        return None
    merged: list[Caption] = []
    for text, group in groupby(captions, lambda caption: without_markup(caption.text)):
        showing: Caption | None = None
        words: list[TimedWord] = []
        lit_until = 0
        for caption in group:
            spans = _marked_spans(caption.text).get(tag)
            if showing is None or (spans and spans[-1][1] <= lit_until):  # The light starts again: said twice.
                words, lit_until = [], 0
                showing = replace(caption, text=text, identifier=None, words=words)
                merged.append(showing)
            showing.time = showing.time[0], caption.time[1]
            if spans:
                # Where the light spreads instead of moving on, only its new part is being said.
                words += spread(text[max(spans[0][0], lit_until) : spans[-1][1]], *caption.time)
                lit_until = spans[-1][1]
    return merged


def _lighting_tag(captions: Sequence[Caption]) -> str | None:
    """The tag that moves while the words stay, if most captions are such repeats."""
    pairs = list(pairwise(caption.text for caption in captions[:50]))
    repeats = [(a, b) for a, b in pairs if a != b and without_markup(a) == without_markup(b)]
    if len(repeats) * 2 <= len(pairs):
        return None
    moves: Counter[str] = Counter()
    covered: Counter[str] = Counter()
    for before, after in repeats:
        old, new = _marked_spans(before), _marked_spans(after)
        for tag, spans in new.items():
            moves[tag] += spans != old.get(tag)
            covered[tag] += sum(end - start for start, end in spans)
    # The other words may have a colour too, which then moves as often but covers more.
    often = [tag for tag, count in moves.items() if count * 2 > max(moves.values())]
    return min(often, key=covered.__getitem__, default=None)


def _marked_spans(text: str) -> dict[str, list[tuple[int, int]]]:
    """For each opening tag, the places in the plain text that directly follow it."""
    spans: dict[str, list[tuple[int, int]]] = {}
    tags = list(islice(TAG.finditer(text), _MOST_TAGS))
    for tag, following in zip(tags, [*tags[1:], None], strict=False):
        until = following.start() if following else len(text)
        if not _CLOSING.match(tag[0]) and text[tag.end() : until].strip():
            span = len(without_markup(text[: tag.start()])), len(without_markup(text[:until]))
            spans.setdefault(tag[0], []).append(span)
    return spans


def _rolls(captions: Sequence[Caption]) -> bool:
    sample = [text.split("\n") for caption in captions[:100] if (text := without_markup(caption.text))]
    carried = [(_carried_over(shown, lines), len(lines)) for shown, lines in pairwise(sample)]
    repeating = sum(count > 0 for count, _ in carried)
    adds_lines = any(0 < count < length for count, length in carried)
    return repeating * 2 > len(carried) and (adds_lines or any(has_timestamps(c.text) for c in captions[:100]))


def _carried_over(shown: list[str], lines: list[str]) -> int:
    """How many of the first lines were the last ones before. Of several lines, the last is always new."""
    most = min(len(shown), len(lines) - 1 if len(lines) > 1 else len(lines), _MOST_LINES)
    return next((count for count in range(most, 0, -1) if shown[-count:] == lines[:count]), 0)
