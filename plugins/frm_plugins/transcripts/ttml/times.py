"""TTML's time expressions, and the rates by which a document counts frames and ticks."""

import re

from formula_rules import Source
from frm_plugins.transcripts.clock import CLOCK, LATEST, seconds
from frm_plugins.transcripts.xml_tree import Node

_NUMBER = r"\d{1,20}(?:\.\d{1,20})?"
# Files for Flash players leave the unit out, and mean seconds.
_OFFSET = re.compile(rf"(-?{_NUMBER}) ?(h|ms|m|s|f|t|)")
_WITH_FRAMES = re.compile(r"(\d{1,4}):(\d\d):(\d\d)[:;](\d{1,3})(?:\.(\d{1,3}))?")
_WALLCLOCK = re.compile(r"wallclock\(\s*(?:[\d-]+T)?(\d\d:\d\d)(:\d\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:\d\d)?\s*\)")
_USUAL_FRAME_RATE = 30


class Clock:
    """Reads the times of one document."""

    def __init__(self, root: Node, source: Source) -> None:
        self._source = source
        self._root = root
        self.base = root.attributes.get("timeBase", "media")
        self._drop_mode = root.attributes.get("dropMode")
        self._frame_rate = self._rate("frameRate", _USUAL_FRAME_RATE)
        self._subframe_rate = self._rate("subFrameRate", 1)
        self._frame = 1 / (self._frame_rate * self._rate("frameRateMultiplier", 1))
        usual_tick_rate = self._subframe_rate / self._frame if "frameRate" in root.attributes else 1
        tick = 1 / self._rate("tickRate", usual_tick_rate)
        self._units = {"h": 3600, "m": 60, "s": 1, "": 1, "ms": 0.001, "f": self._frame, "t": tick}
        self._has_warned = False

    def time(self, node: Node, attribute: str) -> float | None:
        """None if the element has no such time, or one that cannot be read."""
        expression = node.attributes.get(attribute)
        if not expression or expression == "indefinite":
            return None
        time = self.seconds(expression)
        if time is None and not self._has_warned:
            self._has_warned = True
            self._source.warn(f"{expression[:40]!r} is no time like '00:00:01.500'; the words are kept", node.line)
        return time

    def seconds(self, expression: str) -> float | None:
        if found := _OFFSET.fullmatch(expression):
            time = max(float(found[1]), 0) * self._units[found[2]]
        elif found := _WALLCLOCK.fullmatch(expression):
            time = seconds(found[1] + (found[2] or ":00"))
        elif (found := _WITH_FRAMES.fullmatch(expression)) and (len(found[4]) < 3 or self._frame_rate > 100):
            time = self._with_frames(*(int(part or 0) for part in found.groups()))
        elif re.fullmatch(CLOCK, expression):
            time = seconds(expression)
        else:
            return None
        return time if time <= LATEST else None

    def _with_frames(self, hours: int, minutes: int, whole_seconds: int, frames: int, subframes: int) -> float:
        minutes += 60 * hours
        whole_seconds += 60 * minutes
        further_frames = frames + subframes / self._subframe_rate
        if self.base != "smpte":
            return whole_seconds + further_frames * self._frame
        # A timecode labels a frame. At 29.97 frames a second, some labels are skipped to keep up with the clock.
        skipped = 0
        if self._drop_mode == "dropNTSC":
            skipped = 2 * (minutes - minutes // 10)
        elif self._drop_mode == "dropPAL":
            skipped = 4 * (minutes // 2 - minutes // 20)
        return max(whole_seconds * self._frame_rate + further_frames - skipped, 0) * self._frame

    def _rate(self, name: str, default: float) -> float:
        """A number, or a fraction such as "1000 1001"."""
        given = self._root.attributes.get(name)
        if not given:
            return default
        found = re.fullmatch(rf"({_NUMBER})(?:[\s:/]+({_NUMBER}))?", given)
        if not found or not float(found[1]) or not float(found[2] or 1):
            raise self._source.error(f"its {name} {given[:40]!r} is no number above zero", self._root.line)
        return float(found[1]) / float(found[2] or 1)
