"""Names slides in a warning."""

from collections.abc import Sequence
from itertools import groupby

_MAX_RANGES = 8


def listed(unit: str, numbers: Sequence[int]) -> str:
    """Such as `pages 2, 5-7`."""
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    ranges = [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs[:_MAX_RANGES]]
    more = sum(map(len, runs[_MAX_RANGES:]))
    return f"{unit}{'s' * (len(numbers) > 1)} {', '.join(ranges)}" + (f" and {more} more" if more else "")
