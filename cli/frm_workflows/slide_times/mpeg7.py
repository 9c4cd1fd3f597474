"""Opencast's MPEG-7 catalogues: the stretches in which the picture stood still, and the text that was read on each."""

import re
from typing import NamedTuple

from formula_rules import Source
from frm_plugins.transcripts.xml_tree import Node, parse_xml

MAX_SEGMENTS = 10_000

# T00:12:30:440F1000 is 12 minutes, 30 seconds and 440 thousandths.
_POINT = re.compile(r"([\d-]*)T(\d\d):(\d\d)(?::(\d\d))?(?::(\d{1,12})F(\d{1,12}))?(?:[+-]\d\d:\d\d)?")
# PT01M22S920N1000F is 1 minute, 22 seconds and 920 thousandths.
_SPAN = re.compile(r"P(?:(\d{1,3})D)?T?(?:(\d{1,4})H)?(?:(\d{1,6})M)?(?:(\d{1,8})S)?(?:(\d{1,12})N)?(?:(\d{1,12})F)?")


class Segment(NamedTuple):
    start: float
    end: float | None
    text: str


def read_segments(source: Source) -> list[Segment]:
    """In order of time."""
    root = parse_xml(source)
    if root.name != "Mpeg7":
        raise source.error(f"is XML (<{root.name[:40]}>), but no MPEG-7 catalogue of slide times")
    nodes = [node for video in root.descendants("Video") for node in video.descendants("VideoSegment")]
    if not nodes:
        raise source.error("is an MPEG-7 catalogue without a VideoSegment, so it has no slide times")
    if len(nodes) > MAX_SEGMENTS:
        raise source.error(f"has more segments than the limit of {MAX_SEGMENTS:,}")
    return sorted((_segment(node, source) for node in nodes), key=lambda segment: segment.start)


def _segment(node: Node, source: Source) -> Segment:
    time = next(node.children("MediaTime"), None)
    if time is None:
        raise source.error("this VideoSegment has no MediaTime", node.line)
    point = next(time.children("MediaRelTimePoint"), None) or next(time.children("MediaTimePoint"), None)
    duration = next(time.children("MediaDuration"), None)
    start = _seconds(point, source) if point else 0.0
    end = round(start + _seconds(duration, source), 3) if duration else None
    lines = [text.text for line in node.descendants("VideoText") for text in line.children("Text")]
    return Segment(start, end, "\n".join(lines))


def _seconds(node: Node, source: Source) -> float:
    """Opencast writes a relative time as a point; the standard has it as a span."""
    if found := _POINT.fullmatch(node.text) or _SPAN.fullmatch(node.text):
        hours, minutes, seconds, parts, parts_a_second = (int(number or 0) for number in found.groups()[1:])
        days = int(found[1] or 0) if found.re is _SPAN else 0
        fraction = parts / parts_a_second if parts_a_second else 0
        return round(((days * 24 + hours) * 60 + minutes) * 60 + seconds + fraction, 3)
    raise source.error(f"{node.text[:40]!r} is no MPEG-7 time such as 'T00:12:30:440F1000'", node.line)
