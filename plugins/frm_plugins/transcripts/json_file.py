"""JSON and JSON Lines, and whose layout a file has."""

import json
import re
from typing import Any

from formula_rules import Source, Transcript
from frm_plugins.transcripts import kaltura, segments, youtube
from frm_plugins.transcripts.foreign import refuse_foreign

_C_NUMBER = re.compile(r'(?m)(?<=": )-?(?:nan|inf)(?=,?$)')


def read(source: Source) -> Transcript:
    if not source.text.strip():
        return Transcript("")
    refuse_foreign(source)
    data = _parse(source)
    if youtube.recognises(data):
        return youtube.read(data, source)
    if kaltura.recognises(data):
        return kaltura.read(data, source)
    return segments.read(data, source)


def _parse(source: Source) -> Any:
    text = _C_NUMBER.sub("null", source.text) if '"transcription"' in source.text else source.text
    decoder = json.JSONDecoder(strict=False)  # whisper.cpp leaves control characters unescaped
    try:
        try:
            return decoder.decode(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data" or "\n" in text[: error.pos].strip():
                raise
        return [_line(decoder, line, number, source) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    except json.JSONDecodeError as error:
        cut_off = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        raise source.error(f"is not valid JSON: {'it is cut off' if cut_off else error.msg}", error.lineno) from None
    except (RecursionError, ValueError):
        raise source.error("is JSON that is nested too deeply or has a number that is too long") from None


def _line(decoder: json.JSONDecoder, line: str, number: int, source: Source) -> Any:
    try:
        return decoder.decode(line)
    except json.JSONDecodeError as error:
        raise source.error(f"is not valid JSON: {error.msg}", number) from None
