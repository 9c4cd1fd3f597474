"""A video as the few pictures at which something has changed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from frm_workflows.watching.grey import Grey, levels, smoothed

_FINE, _COARSE = 2, 8  # Pixels are averaged against noise, and then taken in squares.
_CHANGED = 5.0  # grey levels, on average in a square
# Where the speaker, a film or a camera's grain keeps changing a square, it must change so many times more than usual.
_BEYOND_USUAL = 5.0
_MEMORY = 0.1  # the latest frame's share in what is usual
_POINTER = 16  # squares that a pointer changes at most
_CUT = 0.15  # the share of the squares that changes when the whole scene does
_LONGEST_DOUBT = 4.0  # seconds for which any other change is passed over


class Still(NamedTuple):
    """The picture stays much the same from this time to that of the next still."""

    seconds: float
    picture: Image.Image


def stills_among(frames: Iterable[Still]) -> Iterator[Still]:
    """The frames are of one size. The last is always a still, so that it is known where the picture ends."""
    frames = iter(frames)
    still = previous = next(frames, None)
    if still is None or previous is None:
        return
    yield still
    changes = _Changes(still.picture)
    for frame in frames:
        changes.take(frame.picture)
        if changes.settled_a_frame_ago() and previous is not still:
            still = previous
            yield still
        if changes.are_large() or (frame.seconds - still.seconds >= _LONGEST_DOUBT and changes.are_any()):
            still = frame
            yield still
        if still is previous or still is frame:
            changes.start_from(still.picture)
        previous = frame
    if previous is not still:
        yield previous


class _Changes:
    """For each square of the picture, how it differs from the last still, and how it has moved lately."""

    def __init__(self, picture: Image.Image) -> None:
        self._still = self._latest = _fine(picture)
        self._since_still = self._usual = _differences(self._still, self._still)
        self._movements = [self._usual] * 3  # from frame to frame, the latest last

    def start_from(self, picture: Image.Image) -> None:
        self._still = _fine(picture)

    def take(self, picture: Image.Image) -> None:
        fine = _fine(picture)
        # A change of slide is over in one frame. A speaker goes on moving, and will soon reach the next square.
        lasting = np.minimum(self._movements[0], self._movements[1])
        self._usual = self._usual + _MEMORY * (np.maximum(lasting, smoothed(smoothed(lasting))) - self._usual)
        self._movements = [*self._movements[1:], _differences(fine, self._latest)]
        self._since_still = _differences(fine, self._still)
        self._latest = fine

    def settled_a_frame_ago(self) -> bool:
        """Whether something came and stayed, as a symbol of an overlay does and a moving pointer does not."""
        before, then, after = self._movements
        return bool((then > _CHANGED + _BEYOND_USUAL * (self._usual + before + after)).any())

    def are_large(self) -> bool:
        unusual = self._since_still > _CHANGED + _BEYOND_USUAL * self._usual
        return bool(unusual.sum() > _POINTER or (self._since_still > 4 * _CHANGED).mean() > _CUT)

    def are_any(self) -> bool:
        return bool(self._since_still.max() > _CHANGED)


def _fine(picture: Image.Image) -> Grey:
    return levels(picture.reduce(_FINE))


def _differences(first: Grey, second: Grey) -> Grey:
    return levels(Image.fromarray(np.abs(first - second)).reduce(_COARSE // _FINE))
