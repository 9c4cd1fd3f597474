"""Looks through a whole video for the slides of some decks."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import av
from av.container import InputContainer
from threadpoolctl import threadpool_limits

from frm_workflows.watching.decks import pages_of
from frm_workflows.watching.following import Follower, Seen
from frm_workflows.watching.frames import frames_of
from frm_workflows.watching.gallery import Gallery
from frm_workflows.watching.sources import Pictured
from frm_workflows.watching.stills import Still, stills_among


def look_through(container: InputContainer, decks: Sequence[Pictured], progress: Callable[[float], None]) -> Seen:
    """`progress` is told the share that is done."""
    progress(0.0)
    length = (container.duration or 0) / av.time_base
    # The matrices are small: more threads would only spin, and take the cores from the decoder.
    with threadpool_limits(1, "blas"):
        follower = Follower(Gallery([pages_of(deck) for deck in decks]))
        frames = _reporting(frames_of(container, follower.glance), length, progress)
        return follower.follow(stills_among(frames))


def _reporting(frames: Iterable[Still], length: float, progress: Callable[[float], None]) -> Iterator[Still]:
    reported = 0.0
    for frame in frames:
        share = frame.seconds / length if length else 0.0
        if reported + 0.01 <= share < 1:
            progress(share)
            reported = share
        yield frame
