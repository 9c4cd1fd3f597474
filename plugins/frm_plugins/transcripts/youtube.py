"""YouTube's json3: a list of events, each with pieces of text (`segs`).

Automatic captions time each word from the start of its event, and keep an event on screen beside the next.
An event with `aAppend` goes on with the one before: mostly by a line break, in live streams by a few letters.
"""

import re
from math import inf
from typing import Any

from formula_rules import Source, Transcript
from formula_rules.model.text import well_formed
from frm_plugins.transcripts.captions import Caption, TimedWord, assemble, check_count, words_of
from frm_plugins.transcripts.json_values import Record, seconds_in
from frm_plugins.transcripts.open_ends import close_ends
from frm_plugins.transcripts.speakers import name_speakers


def recognises(data: Any) -> bool:
    if not (isinstance(data, dict) and isinstance(data.get("events"), list)):
        return False
    return "wireMagic" in data or any(isinstance(event, dict) and "segs" in event for event in data["events"])


def read(data: Record, source: Source) -> Transcript:
    # Other events only set up windows.
    events = [event for event in data["events"] if isinstance(event, dict) and isinstance(event.get("segs"), list)]
    check_count(source, len(events))
    rolling = any(event.get("aAppend") or any("tOffsetMs" in seg for seg in _segs(event)) for event in events)
    if rolling:
        return assemble(_lines(events), rolling=True)
    captions: list[Caption] = []
    for event in events:
        pieces = _pieces(event)
        text = re.sub(r"\s*\n\s*", "\n", "".join(text for text, _, _ in pieces).strip())
        if not text:
            continue
        caption = Caption(text, pieces[0][1:])
        if captions[-1:] != [caption]:  # A styled caption is drawn several times, for its shadows.
            captions.append(caption)
    close_ends(captions)
    name_speakers(captions)
    return assemble(captions)


def _lines(events: list[Record]) -> list[Caption]:
    pieces: list[TimedWord] = []
    for event in events:
        own = _pieces(event)
        if own and not event.get("aAppend"):
            text, start, end = own[0]
            own[0] = f"\n{text}", start, end
        pieces += own
    lines: list[list[TimedWord]] = [[]]
    for text, start, end in pieces:
        same_line, *further = text.split("\n")
        lines[-1].append((same_line, start, end))
        lines += [[(part, start, end)] for part in further]
    spoken = [line for line in lines if any(text.strip() for text, _, _ in line)]
    next_starts = [line[0][1] for line in spoken[1:]]
    captions = []
    for line, next_start in zip(spoken, [*next_starts, inf], strict=False):
        words = words_of(
            [(text, start, min(end, next_start) if start < next_start else end) for text, start, end in line]
        )
        captions.append(Caption(" ".join(word for word, _, _ in words), (words[0][1], words[-1][2]), words=words))
    return captions


def _segs(event: Record) -> list[Record]:
    return [seg for seg in event["segs"] if isinstance(seg, dict) and isinstance(seg.get("utf8"), str)]


def _pieces(event: Record) -> list[TimedWord]:
    start = seconds_in(event.get("tStartMs"), 1000) or 0
    duration = seconds_in(event.get("dDurationMs"), 1000)
    end = round(start + duration, 3) if duration else inf
    return [
        (well_formed(seg["utf8"]).replace("\u200b", ""), start + (seconds_in(seg.get("tOffsetMs"), 1000) or 0), end)
        for seg in _segs(event)
    ]
