"""Decodes a recording's sound a few minutes at a time, so that ten hours take no more memory than one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from formula_rules import Source
from formula_rules.io.recognisers import SAMPLE_RATE
from formula_rules.settings.extras import require
from frm_plugins.outputs.labels import clock
from frm_plugins.recordings.container import opened, packets, sound_track, start_of, stated_length

Samples = NDArray[np.float32]

# A killed run loses at most one piece. Shorter ones would cost time, since Whisper pads each to a multiple of 30 s.
_LONGEST_PIECE = 180 * SAMPLE_RATE
_ROOM_FOR_THE_CUT = 15 * SAMPLE_RATE
_PAUSE = SAMPLE_RATE // 2
_SMALLEST_GAP = 0.2  # seconds
_LARGEST_GAP = 3600  # Beyond it, the time stamps have jumped.


@dataclass(frozen=True)
class Piece:
    start: float
    samples: Samples

    @property
    def end(self) -> float:
        return self.start + len(self.samples) / SAMPLE_RATE


class SoundTrack:
    """`seconds` is the length that the file states, or 0. `faults` are complete once all pieces have been taken."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.faults: list[str] = []
        with opened(source) as container:
            track = sound_track(container)
            if track is None:
                raise source.error("has no sound")
            if track.codec_context is None:
                raise source.error("has sound in an encoding that cannot be decoded")
            self.seconds = stated_length(source, container, track)

    def pieces(self) -> Iterator[Piece]:
        """The same on every run. Each ends in a pause, so that no word is cut in two."""
        self.faults = []
        waiting: list[Samples] = []
        start, end = 0, 0
        for block in self._blocks():
            waiting.append(block)
            end += len(block)
            if end - start >= _LONGEST_PIECE:
                samples = np.concatenate(waiting)
                cut = _quietest_place(samples)
                waiting = [samples[cut:]]
                yield Piece(start / SAMPLE_RATE, samples[:cut])
                start += cut
        if not end:
            raise self._source.error("is cut off or damaged: none of its sound can be played")
        yield Piece(start / SAMPLE_RATE, np.concatenate(waiting))
        length = end / SAMPLE_RATE
        if self.seconds - length > max(1, self.seconds / 200):
            self.faults = [f"is cut off: its sound ends at {clock(length)} of {clock(self.seconds)}"]

    def _blocks(self) -> Iterator[Samples]:
        """Silence stands in for what is missing, so that times stay those of the player."""
        av = require("av", "recordings")
        resampler, form = av.AudioResampler(), None
        with opened(self._source) as container:
            expected = start_of(container)
            for frame in self._frames(container):
                gap = 0 if frame.time is None else frame.time - expected
                if _SMALLEST_GAP < gap < _LARGEST_GAP:
                    yield from _silence(gap)
                if abs(gap) > _SMALLEST_GAP:
                    expected += gap
                expected += frame.samples / frame.sample_rate
                if form != _form_of(frame):  # It changes where two recordings were joined.
                    resampler, form = av.AudioResampler("s16", "mono", SAMPLE_RATE), _form_of(frame)
                yield from map(_samples_of, resampler.resample(frame))

    def _frames(self, container: Any) -> Iterator[Any]:
        av = require("av", "recordings")
        damage = None
        reached = 0.0
        for packet in packets(container, sound_track(container)):
            try:
                frames = packet.decode()
            except av.FFmpegError:
                damage = damage or f"is damaged at {clock(reached)}; words may be missing from there on"
                continue
            if frames and damage:  # Half a packet at the very end loses nothing.
                self.faults = [damage]
            reached += sum(frame.samples / frame.sample_rate for frame in frames)
            yield from frames


def _form_of(frame: Any) -> tuple[str, str, int]:
    return frame.format.name, frame.layout.name, frame.sample_rate


def _samples_of(frame: Any) -> Samples:
    whole_numbers = np.frombuffer(frame.planes[0], np.int16, frame.samples)
    return (whole_numbers / 2**15).astype(np.float32)


def _silence(seconds: float) -> Iterator[Samples]:
    count = round(seconds * SAMPLE_RATE)
    for done in range(0, count, SAMPLE_RATE):
        yield np.zeros(min(count - done, SAMPLE_RATE), np.float32)


def _quietest_place(samples: Samples) -> int:
    """The middle of the quietest half second near the end of a piece."""
    first = _LONGEST_PIECE - _ROOM_FOR_THE_CUT
    energy = np.cumsum(np.square(samples[first:_LONGEST_PIECE], dtype=np.float64))
    return first + int(np.argmin(energy[_PAUSE:] - energy[:-_PAUSE])) + _PAUSE // 2
