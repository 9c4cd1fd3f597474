"""A transcript without formulae, as a file that a person can correct and give back."""

import json
from pathlib import Path

from formula_rules import Cue, FrmError, Result, Transcript, write_result
from formula_rules.model.transcript import touched

_SUFFIXES = (".vtt", ".srt", ".json", ".txt")


def check_suffix(path: Path) -> None:
    if path.suffix.lower() not in _SUFFIXES:
        raise FrmError(f"its suffix names no format for a transcript; use one of {', '.join(_SUFFIXES)}", str(path))


def transcript_text(transcript: Transcript, suffix: str) -> str:
    suffix = suffix.lower()
    if suffix == ".txt":
        return f"{transcript.text}\n"
    if suffix == ".json":
        return _as_whisper_writes(transcript)
    bare = Result(transcript.language or "", transcript.text, transcript=transcript.name, cues=transcript.cues)
    return write_result(bare, suffix.removeprefix("."))


def _as_whisper_writes(transcript: Transcript) -> str:
    """Of the formats, only this one keeps the time of each word. One line has a segment's text, the next its words."""
    if not transcript.cues:
        return f"{_json({'text': transcript.text})}\n"

    def timed(cue: Cue, key: str) -> dict[str, object]:
        return {"start": cue.time[0], "end": cue.time[1], key: transcript.text[cue.start : cue.end]}

    segments = []
    for cue in transcript.cues:
        words = [timed(transcript.words[index], "word") for index in touched(transcript.words, cue.start, cue.end)]
        opening = _json(timed(cue, "text")).removesuffix("}")
        segments.append(f'{opening},\n    "words": {_json(words)}}}')
    return '{"segments": [\n' + ",\n".join(segments) + "\n]}\n"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
