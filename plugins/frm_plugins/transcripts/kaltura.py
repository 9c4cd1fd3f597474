"""Kaltura's two kinds of JSON, with times in milliseconds.

Captions, as its player loads them: `{"objects": [{"startTime": 0, "endTime": 900, "content": [{"text": "So"}]}]}`.
A timed transcript, as it offers for download: `[{"w": "So", "s": 0, "e": 900, "t": "word"}]`.
"""

from typing import Any

from formula_rules import Source, Transcript
from formula_rules.model.text import well_formed
from formula_rules.model.transcript import Seconds
from frm_plugins.transcripts.captions import Caption, check_count
from frm_plugins.transcripts.json_values import Record, filled, seconds_in
from frm_plugins.transcripts.subtitles import from_marked_up

_CLOSING_MARKS = ".,;:?!…)"


def recognises(data: Any) -> bool:
    records = _records(data)
    return bool(records) and ({"startTime", "content"} <= records[0].keys() or {"w", "s"} <= records[0].keys())


def read(data: Any, source: Source) -> Transcript:
    records = _records(data)
    check_count(source, len(records))
    if "w" in records[0]:
        return _timed_words(records, source)
    times = _times(records, "startTime", "endTime", source)
    return from_marked_up([Caption(_text(record), time) for record, time in zip(records, times, strict=True)])


def _records(data: Any) -> list[Record]:
    if isinstance(data, dict):
        data = data.get("objects")
    return [record for record in data if isinstance(record, dict)] if isinstance(data, list) else []


def _times(records: list[Record], start_key: str, end_key: str, source: Source) -> list[Seconds]:
    given: list[Seconds | None] = []
    for record in records:
        start, end = seconds_in(record.get(start_key), 1000), seconds_in(record.get(end_key), 1000)
        given.append(None if start is None else (start, end or start))
    if None in given:
        source.warn(f"entry {given.index(None) + 1} has no usable time; it is estimated from its neighbours")
    return filled(given, 0, max((time[1] for time in given if time), default=0))


def _text(record: Record) -> str:
    """A caption comes in pieces: its lines, or its runs of one style."""
    content = record.get("content")
    text = ""
    for piece in content if isinstance(content, list) else [content]:
        words = piece.get("text") if isinstance(piece, dict) else piece
        if isinstance(words, str) and words:
            needs_space = text[-1:].strip() and words[0].strip() and words[0] not in _CLOSING_MARKS
            text += f" {words}" if needs_space else words
    return well_formed(text).replace("\r", "").strip()


def _timed_words(records: list[Record], source: Source) -> Transcript:
    entries: list[Record] = []
    for record in records:
        word = record.get("w")
        if not isinstance(word, str | int | float):
            continue
        word = str(word).strip()
        if entries and not word.strip(_CLOSING_MARKS):  # Punctuation is an entry of its own.
            entries[-1]["w"] += word
        else:
            entries.append(record | {"w": word})
    times = _times(entries, "s", "e", source)
    return Transcript.from_words((entry["w"], *time) for entry, time in zip(entries, times, strict=True))
