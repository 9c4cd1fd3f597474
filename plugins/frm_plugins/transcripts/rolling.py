"""Captions that show the same words again and again, reduced to what each one adds."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from frm_plugins.transcripts.captions import Caption, spread
from frm_plugins.transcripts.markup import has_timestamps, timed_words, without_markup

_MOST_LINES = 4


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
    """For Whisper's `--highlight_words`, which repeats a caption with each word underlined in turn."""
    pairs = list(pairwise(caption.text for caption in captions[:50]))
    repeats = sum(a != b and "<u>" in a + b and without_markup(a) == without_markup(b) for a, b in pairs)
    if repeats * 2 <= len(pairs):
        return None
    merged = []
    for text, group in groupby(captions, lambda caption: without_markup(caption.text)):
        showings: list[list[Caption]] = [[]]
        place = -1
        for caption in group:
            underline = caption.text.find("<u>")
            if 0 <= underline <= place:  # the underline starts again: the words were said twice
                showings.append([])
            showings[-1].append(caption)
            place = place if underline < 0 else underline
        for showing in showings:
            marked = [(found, c.time) for c in showing for found in re.findall(r"<u>([^<]*)</u>", c.text)]
            words = [word for found, time in marked for word in spread(without_markup(found), *time)]
            time = showing[0].time[0], showing[-1].time[1]
            merged.append(replace(showing[0], text=text, time=time, identifier=None, words=words))
    return merged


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
