"""A meeting's saved captions: a line with the speaker and the time, then the words.

Zoom writes `[Ada Roth] 10:02:11`, with the time of day. Teams and Otter write `Ada Roth   0:11`.
"""

import re
from math import inf

from formula_rules import Source, Transcript
from frm_plugins.transcripts.captions import Caption, assemble, check_count
from frm_plugins.transcripts.clock import seconds
from frm_plugins.transcripts.open_ends import close_ends, from_time_of_day

_CLOCK = r"(?:\d{1,2}:)?\d{1,2}:[0-5]\d"
_ZOOM = re.compile(r"\n[^\S\n]*\[(.{0,100})\][^\S\n]+(\d{1,2}:[0-5]\d:[0-5]\d)(?: ?[AP]M)?[^\S\n]*(?=\n)")
_OTHERS = re.compile(rf"\n *([^\W\d_](?:[^\n\t=?!:]{{0,60}}\S)?)(?: ?\t|[ \xa0]{{2,8}})({_CLOCK})[^\S\n]*(?=\n)")
_LONGEST_HEAD = 8  # lines, for a title and a date


def recognises(text: str) -> bool:
    return _heading(text) is not None


def read(source: Source) -> Transcript:
    check_count(source, source.text.count(":") // 2)
    heading = _heading(source.text) or _ZOOM
    head, *parts = heading.split(f"\n{source.text}\n")
    if head.strip():
        source.warn("the text before the first speaker is left out", 1)
    captions = [
        Caption(re.sub(r"\s*\n\s*", "\n", text.strip()), (seconds(clock), inf), name.strip() or None)
        for name, clock, text in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    ]
    if heading is _ZOOM and captions[0].time[0] >= 3600:
        from_time_of_day(captions, source)
    close_ends(captions)
    return assemble(captions)


def _heading(text: str) -> re.Pattern[str] | None:
    sample = f"\n{text.lstrip()[:20_000]}\n"
    for pattern, fewest in ((_ZOOM, 1), (_OTHERS, 2)):
        places = [found.start() for found in pattern.finditer(sample)]
        if len(places) >= fewest and sample.count("\n", 0, places[0]) <= _LONGEST_HEAD:
            return pattern
    return None
