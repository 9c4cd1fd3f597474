"""A video as the few pictures at which something has changed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from frm_workflows.watching.grey import Grey, levels, smoothed

_FINE, _COARSE = 2, 8  # pixels are averaged against noise, and then taken in squares
_CHANGED = 5.0  # grey levels, on average in a square
# Where the speaker, a film or a camera's grain keeps changing a square, it must change so many times more than usual.
_BEYOND_USUAL = 5.0
_MEMORY = 0.1  # the latest frame's share in what is usual
_CUT = 0.15  # the share of the squares that changes when the whole scene does
_LONGEST_DOUBT = 4.0  # seconds for which changes in restless squares are passed over


class Still(NamedTuple):
    """The picture stays much the same from this time to that of the next still."""

    seconds: float
    picture: Image.Image


def stills_among(frames: Iterable[Still]) -> Iterator[Still]:
    """The last frame is always one, so that it is known where the picture ends."""
    last = frame = None
    for frame in frames:
        small = levels(frame.picture.reduce(_FINE))
        if last is None or frame.picture.size != last.picture.size:
            last, kept, before = frame, small, small
            unrest = np.zeros_like(_differences(small, small))
            yield frame
            continue
        differences = _differences(small, kept)
        is_sudden = (differences > _CHANGED + _BEYOND_USUAL * unrest).any()
        is_cut = (differences > 4 * _CHANGED).mean() > _CUT
        is_overdue = frame.seconds - last.seconds >= _LONGEST_DOUBT and differences.max() > _CHANGED
        if is_sudden or is_cut or is_overdue:
            last, kept = frame, small
            yield frame
        unrest += _MEMORY * (_with_neighbours(_differences(small, before)) - unrest)
        before = small
    if frame is not None and frame is not last:
        yield frame


def _differences(first: Grey, second: Grey) -> Grey:
    return levels(Image.fromarray(np.abs(first - second)).reduce(_COARSE // _FINE))


def _with_neighbours(movement: Grey) -> Grey:
    """A speaker who moves will soon reach the next square."""
    return np.maximum(movement, smoothed(smoothed(movement)))
