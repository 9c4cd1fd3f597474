"""Opens a recording with PyAV."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from formula_rules import Source
from formula_rules.settings.extras import require

# A playlist under a recording's name must not make FFmpeg open other files or addresses.
_NOTHING_BUT_THIS_FILE = {"protocol_whitelist": "none"}
_UNKNOWN_WAV_SIZE = 0x7FFF0000  # A program that writes to a pipe states one of the largest sizes.


@contextmanager
def opened(source: Source) -> Iterator[Any]:
    if not source.size:
        raise source.error("is empty")
    av = require("av", "recordings")
    with source.stream() as stream:
        try:
            container = av.open(stream, "r", container_options=_NOTHING_BUT_THIS_FILE, metadata_errors="replace")
        except (av.FFmpegError, OSError):
            raise source.error("is cut off or damaged, and cannot be played; copy or download it again") from None
        with container:
            yield container


def packets(container: Any, track: Any) -> Iterator[Any]:
    """Those of one track, as far as the file is sound."""
    av = require("av", "recordings")
    for other in container.streams:
        if other is not track:
            other.discard = av.stream.Discard.all  # Where the format allows, the picture is then not even read.
    try:
        yield from container.demux(track)
    except av.FFmpegError:
        return


def start_of(container: Any) -> float:
    """The time stamp that a player shows as 0:00, in seconds."""
    return float(container.start_time or 0) / 1_000_000


def sound_track(container: Any) -> Any:
    """The one that a player would choose. None if there is none."""
    av = require("av", "recordings")
    tracks = container.streams.audio
    preferred = [track for track in tracks if track.disposition & av.stream.Disposition.default]
    return next(iter(preferred or tracks), None)


def stated_length(source: Source, container: Any, track: Any) -> float:
    """How long the file says that a track is, in seconds, or 0. A file that is cut off holds less."""
    if container.format.name == "wav" and (seconds := _length_in_wav_header(source.head, track.bit_rate)):
        return seconds  # FFmpeg would go by the size of the file.
    if track.duration:
        return float(track.duration * track.time_base)
    if tagged := re.fullmatch(r"(\d+):(\d\d):(\d\d(?:\.\d+)?)", track.metadata.get("DURATION", "")):  # Matroska
        return int(tagged[1]) * 3600 + int(tagged[2]) * 60 + float(tagged[3]) - start_of(container)
    return float(container.duration or 0) / 1_000_000


def _length_in_wav_header(head: bytes, bit_rate: int | None) -> float:
    size = int.from_bytes(head.partition(b"data")[2][:4], "little")
    if not bit_rate or size >= _UNKNOWN_WAV_SIZE:
        return 0
    return size * 8 / bit_rate
