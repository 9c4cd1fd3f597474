"""A video's picture, twice a second, small and grey."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

import av
from av.container import InputContainer
from av.video.reformatter import VideoReformatter
from PIL import Image

from frm_plugins.recordings.container import packets, start_of
from frm_workflows.watching.stills import Still

_INTERVAL = 0.5  # seconds
_LONG_SIDE = 640
_BRIEF = 0.11  # seconds; a frame that stays no longer is not missed


def picture_track(container: InputContainer) -> av.VideoStream | None:
    """The largest. A sound file's cover is no video."""
    moving = [each for each in container.streams.video if not each.disposition & av.stream.Disposition.attached_pic]
    return max(moving, key=lambda stream: stream.width * stream.height if stream.codec_context else 0, default=None)


def frames_of(container: InputContainer) -> Iterator[Still]:
    """The last frame of each interval, with the time that a player shows."""
    origin = start_of(container)
    scaler = VideoReformatter()
    done = -1.0
    for _, frames in groupby(_decoded(container), lambda frame: frame.time // _INTERVAL):
        first, last = _first_and_last(frames)
        # What is new in the last came at some time since the first.
        seconds = round(max((first.time + last.time) / 2 - origin, 0), 2)
        if seconds > done:
            done = seconds
            yield Still(seconds, _small_and_grey(last, scaler))


def _first_and_last(frames: Iterator[av.VideoFrame]) -> tuple[av.VideoFrame, av.VideoFrame]:
    """Without holding the others, which are large."""
    first = last = next(frames)
    for frame in frames:
        last = frame
    return first, last


def _decoded(container: InputContainer) -> Iterator[av.VideoFrame]:
    stream = picture_track(container)
    if stream is None:
        return
    stream.thread_type = "AUTO"
    for packet in packets(container, stream):
        is_brief = bool(packet.duration and packet.time_base and packet.duration * packet.time_base < _BRIEF)
        # Frames that no other builds on need not be decoded at all.
        stream.codec_context.skip_frame = "NONREF" if is_brief else "DEFAULT"
        with suppress(av.InvalidDataError):  # Players go on after a damaged frame too.
            yield from (frame for frame in stream.decode(packet) if frame.pts is not None)


def _small_and_grey(frame: av.VideoFrame, scaler: VideoReformatter) -> Image.Image:
    scale = min(_LONG_SIDE / max(frame.width, frame.height), 1)
    width, height = (max(round(side * scale / 8), 2) * 8 for side in (frame.width, frame.height))
    small = scaler.reformat(frame, width, height, "gray", interpolation="AREA")
    picture = Image.fromarray(small.to_ndarray().copy())
    return picture.rotate(frame.rotation, expand=True)  # A telephone notes how it was held.
