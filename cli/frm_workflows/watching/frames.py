"""A video's picture, at most twice a second, small and grey."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby

import av
from av.container import InputContainer
from av.video.reformatter import VideoReformatter
from PIL import Image

from frm_plugins.recordings.container import packets, start_of
from frm_workflows.watching.skipping import Packet, worth_decoding
from frm_workflows.watching.stills import Still

_INTERVAL = 0.5  # seconds
_LONG_SIDE = 640
_BRIEF = 0.11  # seconds; a frame that stays no longer is not missed


def picture_track(container: InputContainer) -> av.VideoStream | None:
    """The largest. A sound file's cover is no video."""
    moving = [each for each in container.streams.video if not each.disposition & av.stream.Disposition.attached_pic]
    return max(moving, key=lambda track: track.width * track.height if track.codec_context else 0, default=None)


def frames_of(container: InputContainer, glance: Callable[[Image.Image], object]) -> Iterator[Still]:
    """The last frame of each interval, with the time that a player shows.

    `glance` tells what a picture shows. Frames between two keyframes that show the same may be left out.
    """
    track = picture_track(container)
    if track is None:
        return
    origin = start_of(container)
    shrink = _Shrinker()
    # An empty packet repeats the last frame, but a decoder would take it for the end.
    filled = (packet for packet in packets(container, track) if packet.size)
    needed = worth_decoding(filled, track, lambda frame: glance(shrink(frame)))
    done = -1.0
    for _, frames in groupby(_decoded(needed, track), lambda frame: frame.time // _INTERVAL):
        first, last = _first_and_last(frames)
        # What is new in the last came at some time since the first.
        seconds = round(max((first.time + last.time) / 2 - origin, 0), 2)
        if seconds > done:
            done = seconds
            yield Still(seconds, shrink(last))


def _first_and_last(frames: Iterator[av.VideoFrame]) -> tuple[av.VideoFrame, av.VideoFrame]:
    """Without holding the others, which are large."""
    first = last = next(frames)
    for frame in frames:
        last = frame
    return first, last


def _decoded(needed: Iterator[Packet], track: av.VideoStream) -> Iterator[av.VideoFrame]:
    track.thread_type = "AUTO"
    for packet in needed:
        is_brief = bool(packet.duration and packet.time_base and packet.duration * packet.time_base < _BRIEF)
        # Frames that no other builds on need not be decoded at all.
        track.codec_context.skip_frame = "NONREF" if is_brief else "DEFAULT"
        with suppress(av.InvalidDataError):  # Players go on after a damaged frame too.
            yield from _timed(track.decode(packet), track)
    with suppress(av.InvalidDataError):
        yield from _timed(track.decode(None), track)


def _timed(frames: list[av.VideoFrame], track: av.VideoStream) -> Iterator[av.VideoFrame]:
    for frame in frames:
        if frame.pts is not None and track.time_base:
            frame.time_base = track.time_base
            yield frame


class _Shrinker:
    """Gives every frame the size of the first, since a recorded stream may change its own."""

    def __init__(self) -> None:
        self._reformatter = VideoReformatter()
        self._size: list[int] = []
        self._rotation = 0

    def __call__(self, frame: av.VideoFrame) -> Image.Image:
        if not self._size:
            scale = min(_LONG_SIDE / max(frame.width, frame.height), 1)
            self._size = [max(round(side * scale / 8), 2) * 8 for side in (frame.width, frame.height)]
            self._rotation = frame.rotation  # A telephone notes how it was held.
        width, height = self._size
        small = self._reformatter.reformat(frame, width, height, "gray", interpolation="AREA")
        return Image.fromarray(small.to_ndarray().copy()).rotate(self._rotation, expand=True)
