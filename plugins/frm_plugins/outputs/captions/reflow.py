"""Builds new cues within limits on line length, lines and duration, breaking where a reader expects it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from math import inf

from formula_rules import FrmError, WriteOptions
from frm_plugins.outputs.captions.model import Caption
from frm_plugins.outputs.captions.units import Unit

LIMITS = {"line_length": (10, 200), "lines": (1, 6), "duration": (1, 60)}
LONG_PAUSE = 2.0
SHORTEST_SHOWING = 1.0
# What a cue costs by itself, when it is nearly empty, and when it is gone before it can be read.
PER_CUE, EMPTINESS, HASTE = 1.0, 3.0, 6.0
AT_COMMA, INSIDE_CLAUSE = 1.0, 3.0


def check_limits(options: WriteOptions) -> None:
    for name, (least, most) in LIMITS.items():
        if not least <= (value := getattr(options, name)) <= most:
            raise FrmError(f"--{name.replace('_', '-')} must be from {least} to {most}, not {value:g}")


def reflow(units: Iterable[Unit], options: WriteOptions, names_speakers: bool) -> list[Caption]:
    """`names_speakers` leaves room for "Name: " where the speaker changes, and gives the speaker only there."""
    captions: list[Caption] = []
    last_speaker = None
    for run in _runs(units):
        cue = run[0].cue
        named = cue.speaker if cue.speaker != last_speaker else None
        last_speaker = cue.speaker
        widths = [len(unit.text) for unit in run]
        widths[0] += len(named) + 2 if named and names_speakers else 0
        costs = [0.0, *(_break_cost(before, after) for before, after in pairwise(run)), 0.0]
        for first, after in pairwise(_cuts(run, widths, costs, options)):
            breaks = _line_breaks(widths[first:after], costs[first : after + 1], options.line_length)
            text = "\n".join(" ".join(unit.text for unit in run[first + a : first + b]) for a, b in pairwise(breaks))
            time = run[first].time[0], max(unit.time[1] for unit in run[first:after])
            speaker = (None if first else named) if names_speakers else cue.speaker
            captions.append(Caption(text, time, speaker, cue.settings))
    return list(_retimed(captions, options.duration))


def _runs(units: Iterable[Unit]) -> Iterator[list[Unit]]:
    """No cue spans two speakers, two places on the screen, a long pause or a jump back in time."""
    run: list[Unit] = []
    for unit in units:
        if run:
            last = run[-1]
            alike = (last.cue.speaker, last.cue.settings) == (unit.cue.speaker, unit.cue.settings)
            if not alike or unit.time[0] - last.time[1] > LONG_PAUSE or last.time[0] - unit.time[0] > LONG_PAUSE:
                yield run
                run = []
        run.append(unit)
    if run:
        yield run


def _break_cost(before: Unit, after: Unit) -> float:
    mark = before.text.rstrip("\"'”“»«)")[-1:]
    cost = 0.0 if mark in (".", "?", "!", "…") else AT_COMMA if mark in (",", ";", ":") else INSIDE_CLAUSE
    pause = min(max(after.time[0] - before.time[1], 0), 1)
    return after.bond + cost * (1 - pause)


def _cuts(run: Sequence[Unit], widths: Sequence[int], costs: Sequence[float], options: WriteOptions) -> list[int]:
    """Where the cheapest cues begin, and the run's end. A unit that breaks a limit by itself is let through."""
    room = options.line_length * options.lines
    best, origin = [0.0] + [inf] * len(run), [0] * (len(run) + 1)
    for first in range(len(run)):
        start, end = run[first].time
        lines, column, filled = 1, -1, 0
        for last in range(first, len(run)):
            column += 1 + widths[last]
            if column > options.line_length and last > first:
                lines, column = lines + 1, widths[last]
            grows = run[last].time[1] > end
            end = max(end, run[last].time[1])
            if lines > options.lines or (grows and end - start > options.duration):
                break
            filled += 1 + widths[last]
            shown = (run[last + 1].time[0] if last + 1 < len(run) else inf) - start
            cost = best[first] + PER_CUE + costs[last + 1] + EMPTINESS * max(1 - filled / room, 0) ** 2
            cost += HASTE * max(1 - shown / SHORTEST_SHOWING, 0)
            if cost < best[last + 1]:
                best[last + 1], origin[last + 1] = cost, first
    cuts = [len(run)]
    while cuts[-1]:
        cuts.append(origin[cuts[-1]])
    return cuts[::-1]


def _line_breaks(widths: Sequence[int], costs: Sequence[float], length: int) -> list[int]:
    """As few lines as possible; of those, the most even ones with the most natural breaks."""
    edges = [0, *accumulate(width + 1 for width in widths)]
    best: list[tuple[int, float, list[int]]] = [(0, 0.0, [0])]
    for after in range(1, len(edges)):
        choices: list[tuple[int, float, list[int]]] = []
        for first in range(after - 1, -1, -1):
            width = edges[after] - edges[first] - 1
            if width > length and choices:
                break
            lines, cost, breaks = best[first]
            choices.append((lines + 1, cost + costs[after] + 8 * (1 - width / length) ** 2, breaks))
        lines, cost, breaks = min(choices)
        best.append((lines, cost, [*breaks, after]))
    return best[-1][2]


def _retimed(captions: Sequence[Caption], longest: float) -> Iterator[Caption]:
    """One cue at a time, each shown long enough to be read where the next one leaves room."""
    captions = sorted(captions, key=lambda caption: caption.time[0]) if _jumps_back(captions) else captions
    free = 0.0
    for caption, following in zip(captions, [*captions[1:], None], strict=False):
        start = max(caption.time[0], free)
        end = min(max(caption.time[1], start + SHORTEST_SHOWING), start + longest)
        free = max(min(end, following.time[0] if following else inf), start + 0.1)
        yield replace(caption, time=(start, free))


def _jumps_back(captions: Sequence[Caption]) -> bool:
    return any(before.time[0] - after.time[0] > LONG_PAUSE for before, after in pairwise(captions))
