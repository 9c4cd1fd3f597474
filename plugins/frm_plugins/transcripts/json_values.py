"""Times as JSON gives them: as numbers, as text, or not at all."""

import re
from typing import Any

from formula_rules.model.transcript import Seconds
from frm_plugins.transcripts.captions import spread
from frm_plugins.transcripts.clock import CLOCK, LATEST, seconds

Record = dict[str, Any]


def seconds_in(given: object, unit: int) -> float | None:
    """`unit` says how many make a second."""
    if isinstance(given, str):
        if re.fullmatch(CLOCK, given):
            return seconds(given)
        given = float(given) if re.fullmatch(r"\d+(?:\.\d+)?", given) else None
    if isinstance(given, int | float) and not isinstance(given, bool) and -unit <= given <= LATEST * unit:
        return round(max(given, 0) / unit, 3)
    return None


def filled(times: list[Seconds | None], start: float, end: float) -> list[Seconds]:
    """What has no time, as WhisperX's numbers have none, shares the gap between its neighbours."""
    known: list[Seconds] = []
    missing = 0
    for time in [*times, (end, end)]:
        if time is None:
            missing += 1
            continue
        if missing:
            known += [word[1:] for word in spread("x " * missing, known[-1][1] if known else start, time[0])]
        known.append(time)
        missing = 0
    return known[:-1]
