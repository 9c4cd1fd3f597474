"""Checks what a caller says about a segment. What is wrong is left out, with a warning, and the words stay."""

import math
from numbers import Integral, Real

from formula_rules.errors import Notice
from formula_rules.model.slide_set import SlideSet
from formula_rules.model.transcript import Seconds


def checked_time(start: object, end: object, warnings: list[Notice]) -> Seconds | None:
    """One of the two stands in for the other."""
    moments = []
    for name, given in (("start", start), ("end", end)):
        if given is None:
            continue
        seconds = _seconds(given)
        if seconds is None:
            warnings.append(Notice(f'"{name}" is no number of seconds from 0 up, so the times are left out'))
            return None
        moments.append(seconds)
    if not moments:
        return None
    if moments[-1] < moments[0]:
        warnings.append(Notice('"end" is before "start", so the times are left out'))
        return None
    return moments[0], moments[-1]


def checked_slide(slide: object, slide_set: SlideSet, warnings: list[Notice]) -> int | None:
    if slide is None:
        return None
    if isinstance(slide, float) and slide.is_integer():
        slide = int(slide)
    if isinstance(slide, bool) or not isinstance(slide, Integral):
        warnings.append(Notice('"slide" is no whole number, and is left out'))
    elif not slide_set.count:
        warnings.append(Notice('there are no slides, so "slide" is left out'))
    elif not 1 <= int(slide) <= slide_set.count:
        warnings.append(Notice(f'"slide" is not from 1 to {slide_set.count}, and is left out'))
    else:
        return int(slide)
    return None


def _seconds(given: object) -> float | None:
    if isinstance(given, bool) or not isinstance(given, Real):
        return None
    try:
        seconds = float(given)
    except OverflowError:
        return None
    return seconds if 0 <= seconds < math.inf else None
