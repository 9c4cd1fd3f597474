"""The format `json`: a result as it is stored. docs/result.schema.json describes it."""

import json
import re
from collections.abc import Mapping
from dataclasses import asdict

from formula_rules import Annotation, Cue, Result, WriteOptions, Writer, hookimpl

FORMAT = 1
# JSON lets these stand, but a terminal would act on them.
_ACTIVE = "[\x7f-\x9f\u2028-\u202e\u2066-\u2069]"


@hookimpl
def output_writers() -> Mapping[str, Writer]:
    return {"json": Writer(write_json, (".json",))}


def write_json(result: Result, options: WriteOptions) -> str:
    content = {
        "format": FORMAT,
        "language": result.language,
        "transcript": result.transcript,
        "title": result.title,
        "text": result.text,
        "annotations": [annotation_fields(found) for found in result.annotations],
        "near_misses": [annotation_fields(found) for found in result.near_misses],
        "timeline": [vars(stretch) for stretch in result.timeline],
        "cues": [_cue(cue) for cue in result.cues],
        "words": [_word(word) for word in result.words],
        "fragmented": result.fragmented,
        "slides": [vars(slide) for slide in result.slides],
        "warnings": [str(warning) for warning in result.warnings],
    }
    if result.unmatched:
        content["unmatched"] = [asdict(stretch) for stretch in result.unmatched]
    if result.labels:
        content["labels"] = result.labels
    text = "{\n" + ",\n".join(f'  "{key}": {_entry_a_line(value)}' for key, value in content.items()) + "\n}\n"
    return re.sub(_ACTIVE, lambda found: f"\\u{ord(found[0]):04x}", text)


def _entry_a_line(value: object) -> str:
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    if isinstance(value, list) and value:
        return "[\n    " + ",\n    ".join(map(encode, value)) + "\n  ]"
    return encode(value)


def annotation_fields(found: Annotation) -> dict[str, object]:
    return vars(found) | {
        "time": found.time and _milliseconds(found.time),
        "score": round(found.score, 4),
        "rivals": [{"latex": rival.latex, "score": round(rival.score, 4)} for rival in found.rivals],
    }


def _word(word: Cue) -> dict[str, object]:
    return {"start": word.start, "end": word.end, "time": _milliseconds(word.time)}


def _cue(cue: Cue) -> dict[str, object]:
    return _word(cue) | {"speaker": cue.speaker, "settings": cue.settings, "identifier": cue.identifier}


def _milliseconds(time: tuple[float, float]) -> list[float]:
    return [round(time[0], 3), round(time[1], 3)]
