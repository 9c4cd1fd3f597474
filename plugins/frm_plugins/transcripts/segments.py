"""Recognisers' JSON: Whisper, WhisperX, whisper-timestamped, whisper.cpp and those that follow their layouts."""

import re
from bisect import bisect_right
from math import inf
from typing import Any

from formula_rules import Source, Transcript
from formula_rules.model.text import well_formed
from formula_rules.model.transcript import Seconds
from frm_plugins.transcripts.captions import Caption, TimedWord, assemble, check_count
from frm_plugins.transcripts.json_values import Record, filled, seconds_in
from frm_plugins.transcripts.open_ends import close_ends

_LISTS = ("segments", "transcription", "chunks", "words", "word_segments")
# whisper.cpp's control tokens, and whisper-timestamped's mark for a hesitation.
_NO_WORD = re.compile(r"\s*(?:\[_\w+\]|<\|[^|]*\|>|\[\*\])")


def read(data: Any, source: Source) -> Transcript:
    if isinstance(data, dict) and "annotations" in data and "format" in data:
        raise source.error("is a result of frm, not a transcript")
    records = _records(data)
    if not records:
        if isinstance(data, dict) and isinstance(data.get("text"), str):
            return Transcript(well_formed(data["text"]).strip())
        if records is None:
            raise source.error("is JSON, but no transcript: it has no 'segments' as Whisper's, nor a portal's captions")
    check_count(source, len(records or ()))
    texts = [_text(record, number, source) for number, record in enumerate(records or (), 1)]
    return _transcript(records or [], texts, data, source)


def _records(data: Any) -> list[Any] | None:
    if isinstance(data, list):
        return data
    if not isinstance(data, dict):
        return None
    if "start" in data and "text" in data:  # JSON Lines with a single line
        return [data]
    lists = [data[key] for key in _LISTS if isinstance(data.get(key), list)]
    return next(filter(None, lists), []) if lists else None


def _text(record: Any, number: int, source: Source) -> str:
    if isinstance(record, dict):
        text = record.get("text", record.get("word"))
        if isinstance(text, str):
            return well_formed(text)
        if isinstance(record.get("words"), list):
            return " ".join(word.strip() for word, _ in _pieces(record["words"]))
    raise source.error(f"is JSON, but no transcript: its segment {number} has no 'text'")


def _transcript(records: list[Record], texts: list[str], data: Any, source: Source) -> Transcript:
    given = [_time(record) for record in records]
    if not any(given):
        if any("start" in record for record in records):
            source.warn("no segment has a usable time")
        return Transcript("\n".join(filter(None, map(str.strip, texts))))
    if None in given and "text" in records[0]:
        source.warn(f"segment {given.index(None) + 1} has no usable time; it is estimated from its neighbours")
    times = filled(given, 0, max(time[1] for time in given if time))
    captions = [
        Caption(text, time, _speaker(record), words=_words(record, time))
        for record, text, time in zip(records, texts, times, strict=True)
    ]
    for caption, record in zip(captions, records, strict=True):
        if _lacks_end(record):
            caption.time = caption.time[0], inf
    close_ends(captions)
    if isinstance(data, dict) and isinstance(words := data.get("words"), list) and words is not records:
        _share_out(_timed(_pieces(words), (times[0][0], times[-1][1])), captions)
    return assemble(captions)


def _speaker(record: Record) -> str | None:
    speaker = record.get("speaker")
    return well_formed(str(speaker)).strip() or None if isinstance(speaker, str | int) else None


def _time(record: Record) -> Seconds | None:
    start, end = _start_and_end(record)
    if start is None:
        return None
    return start, start if end is None else end


def _lacks_end(record: Record) -> bool:
    start, end = _start_and_end(record)
    return start is not None and end is None


def _start_and_end(record: Record) -> tuple[float | None, float | None]:
    offsets, pair, unit = record.get("offsets"), record.get("timestamp"), 1
    if isinstance(offsets, dict):
        pair, unit = [offsets.get("from"), offsets.get("to")], 1000
    elif not (isinstance(pair, list) and len(pair) == 2):
        pair = [record.get("start"), record.get("end")]
    start, end = seconds_in(pair[0], unit), seconds_in(pair[1], unit)
    duration = seconds_in(record.get("duration"), 1)
    if start is not None and end is None and duration is not None:
        end = round(start + duration, 3)
    return start, end


def _pieces(words: object) -> list[tuple[str, Seconds | None]]:
    records = [word for word in words if isinstance(word, dict)] if isinstance(words, list) else []
    texts = [record.get("word", record.get("text")) for record in records]
    return [
        (well_formed(text), _time(record))
        for text, record in zip(texts, records, strict=True)
        if isinstance(text, str) and text.strip() and not _NO_WORD.fullmatch(text)
    ]


def _words(record: Record, time: Seconds) -> list[TimedWord]:
    if "words" in record:
        return _timed(_pieces(record["words"]), time)
    words: list[TimedWord] = []
    for text, start, end in _timed(_pieces(record.get("tokens")), time):
        if words and not text[0].isspace():  # whisper.cpp times pieces of words
            before, start, spoken_until = words.pop()
            text, end = before + text, end if any(map(str.isalnum, text)) else spoken_until
        words.append((text, start, end))
    return words


def _timed(pieces: list[tuple[str, Seconds | None]], within: Seconds) -> list[TimedWord]:
    times = [time for _, time in pieces]
    if not any(times):
        return []
    return [(text, *time) for (text, _), time in zip(pieces, filled(times, *within), strict=True)]


def _share_out(words: list[TimedWord], captions: list[Caption]) -> None:
    """OpenAI's service lists all words apart from the segments."""
    starts = [caption.time[0] for caption in captions]
    shares: list[list[TimedWord]] = [[] for _ in captions]
    for word in words:
        shares[max(bisect_right(starts, (word[1] + word[2]) / 2) - 1, 0)].append(word)
    for caption, share in zip(captions, shares, strict=True):
        caption.words = caption.words or share
