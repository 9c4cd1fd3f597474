"""Captions of which a file says only when they begin."""

from collections.abc import Sequence
from itertools import groupby
from math import inf

from formula_rules import Source
from frm_plugins.transcripts.captions import USUAL_PACE, Caption, longest_time


def close_ends(captions: Sequence[Caption], *, through_silence: bool = False) -> None:
    """Ends those that end at infinity: at the next one, or else when their words must have been said.

    Several that begin at once, as they do where times are whole seconds, share the time.
    """
    groups = [list(group) for _, group in groupby(captions, lambda caption: caption.time[0])]
    next_starts = [group[0].time[0] for group in groups[1:]]
    for group, next_start in zip(groups, [*next_starts, -inf], strict=False):
        unended = [caption for caption in group if caption.time[1] == inf]
        if not unended:
            continue
        start = group[0].time[0]
        text = "".join(caption.text for caption in unended)
        if next_start < start:
            end = start + len(text) / USUAL_PACE
        elif through_silence:
            end = next_start
        else:
            end = min(next_start, start + longest_time(text))
        _share(unended, start, end)


def _share(captions: Sequence[Caption], start: float, end: float) -> None:
    pace = (end - start) / sum(len(caption.text) + 1 for caption in captions)
    for caption in captions:
        until = start + pace * (len(caption.text) + 1)
        if caption.words:
            caption.time = caption.time[0], max(round(until, 3), caption.words[-1][2])
        else:
            caption.time = round(start, 3), round(until, 3)
        start = until


def from_time_of_day(captions: Sequence[Caption], source: Source) -> None:
    """Counts from the first caption, also past noon on a twelve-hour clock and past midnight."""
    half_a_day = 12 * 3600
    zero = captions[0].time[0]
    minutes, seconds = divmod(int(zero), 60)
    source.warn(
        f"has times of day, so the recording is taken to begin at {minutes // 60}:{minutes % 60:02}:{seconds:02}"
    )
    latest = 0.0

    def counted(time: float) -> float:
        return round(max(time - zero, 0), 3)

    for caption in captions:
        behind = latest - (caption.time[0] - zero)
        zero -= half_a_day * max(round(behind / half_a_day), 0)
        caption.time = counted(caption.time[0]), counted(caption.time[1])
        caption.words = [(word, counted(start), counted(end)) for word, start, end in caption.words]
        latest = caption.time[0]
