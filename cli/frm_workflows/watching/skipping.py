"""Spares the decoding of frames between two keyframes that show the same, which is most of a lecture."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias, cast

import av

Packet: TypeAlias = "av.Packet[av.VideoStream]"

_FEWEST_PACKETS = 20  # Fewer are decoded about as quickly as they are decided on.
_LONGEST_RUN = 12.0  # seconds; in more, too much may happen
_MOST_PACKETS = 1000
# A slide that comes and goes between the keyframes gives itself away by the size of its packets.
_SHARE_OF_A_KEYFRAME = 0.08
_BEYOND_USUAL = 2.5

_UNKNOWN = object()


def worth_decoding(
    packets: Iterable[Packet], track: av.VideoStream, glance: Callable[[av.VideoFrame], object]
) -> Iterator[Packet]:
    """`glance` tells what a frame shows."""
    peek = _Peek(track, glance)
    run: list[Packet] = []  # from a keyframe on
    for packet in packets:
        if packet.is_keyframe:
            if _is_quiet(run, packet) and peek.show_the_same(run[0], packet):
                del run[1:]
            yield from run
            run = [packet]
        elif 0 < len(run) < _MOST_PACKETS:
            run.append(packet)
        else:
            yield from [*run, packet]
            run = []
    yield from run


def _is_quiet(run: Sequence[Packet], next_keyframe: Packet) -> bool:
    if len(run) < _FEWEST_PACKETS or run[0].pts is None or next_keyframe.pts is None:
        return False
    if not 0 < (next_keyframe.pts - run[0].pts) * next_keyframe.time_base <= _LONGEST_RUN:
        return False
    sizes = sorted(packet.size for packet in run[1:])
    usual = sizes[len(sizes) * 17 // 20]
    return sizes[-1] <= max(_SHARE_OF_A_KEYFRAME * run[0].size, _BEYOND_USUAL * usual)


class _Peek:
    """Looks at keyframes ahead of their time, with a decoder of its own."""

    def __init__(self, track: av.VideoStream, glance: Callable[[av.VideoFrame], object]) -> None:
        self._glance = glance
        self._decoder = cast(av.VideoCodecContext, av.CodecContext.create(track.codec_context.codec))
        self._decoder.extradata = track.codec_context.extradata
        self._decoder.width, self._decoder.height = track.width, track.height
        self._decoder.thread_count = 1
        self._last: tuple[Packet, object] | None = None

    def show_the_same(self, first: Packet, second: Packet) -> bool:
        shown = self._shown(first)
        return shown is not _UNKNOWN and shown == self._shown(second)

    def _shown(self, keyframe: Packet) -> object:
        if self._last is None or self._last[0] is not keyframe:
            frames = self._decoded(keyframe)
            self._last = keyframe, self._glance(frames[0]) if frames else _UNKNOWN
        return self._last[1]

    def _decoded(self, keyframe: Packet) -> list[av.VideoFrame]:
        try:
            return [*self._decoder.decode(keyframe), *self._decoder.decode(None)]
        except av.FFmpegError:
            return []
        finally:
            self._decoder.flush_buffers()
