"""A live session as JSON Lines: one answer for each line, whatever the line holds."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, BinaryIO, NamedTuple

from formula_rules import FrmError, LiveSession, LiveUpdate, Notice
from frm_plugins.outputs.stored import annotation_fields

LONGEST_LINE = 1_000_000  # bytes


class Answer(NamedTuple):
    line: str
    warnings: list[Notice]


def answers(session: LiveSession, stream: BinaryIO, name: str) -> Iterator[Answer]:
    """Each comes as soon as its line has been read. `name` is the stream's, for the warnings."""
    update = LiveUpdate()
    for number, line in enumerate(_lines(stream), 1):
        try:
            update = _apply(_fields(line), session)
            content = _content(update)
            warnings = update.warnings
        except FrmError as error:
            content = _content(replace(update, annotations=())) | {"skipped": True}
            warnings = (Notice(f"{error}; the line is skipped"),)
        yield Answer(json.dumps(content), [Notice(each.message, name, number) for each in warnings])


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of a line that is too long, only the beginning is ever in memory."""
    while line := stream.readline(LONGEST_LINE + 1):
        rest = line
        while len(rest) > LONGEST_LINE and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_LINE + 1)
        yield line


def _fields(line: bytes) -> dict[str, Any]:
    """Without those that are null."""
    if len(line) > LONGEST_LINE:
        raise FrmError(f"is longer than {LONGEST_LINE:,} bytes")
    try:
        content = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise FrmError("is not UTF-8") from None
    except (ValueError, RecursionError):
        raise FrmError('is not JSON such as {"text": "x squared"}') from None
    if not isinstance(content, dict):
        raise FrmError('is not a JSON object such as {"text": "x squared"}')
    fields = {key: value for key, value in content.items() if value is not None}
    if not fields.keys() & {"text", "slide", "settle"}:
        raise FrmError('has no "text"')
    if not isinstance(fields.get("text", ""), str):
        raise FrmError('"text" is not a string')
    for key in ("final", "settle"):
        if not isinstance(fields.get(key, True), bool):
            raise FrmError(f'"{key}" is neither true nor false')
    return fields


def _apply(fields: dict[str, Any], session: LiveSession) -> LiveUpdate:
    update = session.feed(
        fields.get("text", ""),
        start=fields.get("start"),
        end=fields.get("end"),
        final="text" in fields and fields.get("final", True),
        slide=fields.get("slide"),
    )
    if fields.get("settle"):
        return replace(update, annotations=update.annotations + session.settle().annotations, provisional=())
    return update


def _content(update: LiveUpdate) -> dict[str, object]:
    return {
        "annotations": [annotation_fields(each) for each in update.annotations],
        "provisional": [annotation_fields(each) for each in update.provisional],
        "slide": update.slide,
    }
