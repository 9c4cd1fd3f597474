"""Reads YAML so that every scalar is a string and knows its line. YAML 1.1 would take `no` and `null` for values."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from formula_rules.errors import FrmError, Notice
from formula_rules.io.source import MEGABYTE, Source

MAX_BYTES = 2 * MEGABYTE
MAX_DEPTH = 12

# The folders of the project's own YAML. Every run reads some, and finding an encoding would add 0.1 s to each.
_KNOWN_AS_UTF8 = (
    "formula_rules/packs",
    "formula_rules/settings/profiles",
    *(f"frm_lang_{code}" for code in ("de", "en", "es", "fr", "ru")),
)
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CONTROL = re.compile(r"[\x00-\x1f\x85\u2028\u2029]")
_QUOTE_IT = "put text that starts with one of [ { * # ! | > % & or holds ': ' in 'single quotes'"
_BACKSLASH = "put text with a backslash in 'single quotes', not in double ones"


class Entry:
    """A value and its place."""

    __slots__ = ("file", "line", "value")

    def __init__(self, value: str | list[Entry] | dict[str, Entry], file: str, line: int | None = None) -> None:
        self.value, self.file, self.line = value, file, line

    def error(self, message: str) -> FrmError:
        return FrmError(message, self.file, self.line)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"expected text here; {_QUOTE_IT}")
        return self.value

    def items(self) -> list[Entry]:
        """A list's entries. One value counts as a list of one, and an empty one as none."""
        if isinstance(self.value, list):
            return self.value
        return [self] if self.value else []

    def mapping(self, allowed: Collection[str] | None = None, what: str = "key") -> dict[str, Entry]:
        if self.value == "":
            return {}
        if not isinstance(self.value, dict):
            raise self.error("expected lines of the form 'key: value' here")
        for key, entry in self.value.items():
            if allowed is not None and key not in allowed:
                raise entry.error(unknown(what, key, allowed))
        return self.value

    def flag(self) -> bool:
        word = self.text().lower()
        if word not in ("true", "false", "yes", "no", "on", "off"):
            raise self.error(f"expected true or false, not '{self.value}'")
        return word in ("true", "yes", "on")


def unknown(what: str, name: str, known: Collection[str]) -> str:
    from difflib import get_close_matches

    if close := get_close_matches(name, known, 1):
        return f"unknown {what} '{name}'; did you mean '{close[0]}'?"
    return f"unknown {what} '{name}'; known: {', '.join(known) or 'none'}"


def check_format(root: Entry, newest: int) -> None:
    """A file without a version is taken to be of the first."""
    if given := root.mapping().get("format"):
        if not re.fullmatch(r"[1-9][0-9]{0,5}", given.text()):
            raise given.error(f"the format must be a whole number, such as {newest}")
        if int(given.text()) > newest:
            raise given.error(f"has format {given.value}, but this frm reads formats up to {newest}; upgrade frm")


def from_data(data: Any, name: str, depth: int = 0) -> Entry:
    """Python's dicts, lists and strings, as if read from a file."""
    if depth > MAX_DEPTH:
        raise FrmError("is nested too deeply", name)
    if isinstance(data, Mapping):
        return Entry({str(key): from_data(value, name, depth + 1) for key, value in data.items()}, name)
    if isinstance(data, list | tuple | set | frozenset):
        ordered = data if isinstance(data, list | tuple) else sorted(data)
        return Entry([from_data(value, name, depth + 1) for value in ordered], name)
    return Entry("" if data is None else str(data), name)


def read_yaml(path: Path, warnings: list[Notice] | None = None) -> Entry:
    """A doubt about the file's encoding is added to `warnings`."""
    source = Source.open(path)
    if len(source.data) > MAX_BYTES:
        raise source.error(f"is larger than the limit of {MAX_BYTES // MEGABYTE} MB for a YAML file")
    text = _text_of(source, path.parent)
    if warnings is not None:
        warnings += source.warnings
    if "\t" in text or "\xa0" in text:  # Editors indent with these, and YAML refuses them.
        text = text.replace("\t", "  ").replace("\xa0", " ")
    try:
        events = (event for event in iter(_LOADER(text).get_event, None) if type(event) not in _FRAMING)
        root = _entry(next(events, None), events, source.name, 0)
        if (more := next(events, None)) and _entry(more, events, source.name, 0).value:
            raise source.error("holds a second document after '---'", more.start_mark.line + 1)
        return root
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).splitlines()[0]
        in_double_quotes = "escape" in problem or "hexdecimal" in problem or "hexadecimal" in problem
        advice = _BACKSLASH if in_double_quotes else f"check the indentation, and {_QUOTE_IT}"
        message = f"is not valid YAML ({problem}); {advice}"
        raise source.error(message, mark.line + 1 if mark else None) from None


def _text_of(source: Source, folder: Path) -> str:
    if not any(folder.match(known) for known in _KNOWN_AS_UTF8):
        return source.text
    try:
        return source.data.decode("utf-8")
    except UnicodeDecodeError:
        raise source.error("is a part of frm, and must be saved as UTF-8") from None


_FRAMING = {yaml.StreamStartEvent, yaml.StreamEndEvent, yaml.DocumentStartEvent, yaml.DocumentEndEvent}


def _entry(event: Any, rest: Iterator[Any], file: str, depth: int) -> Entry:
    if event is None:
        return Entry("", file, 1)
    line = event.start_mark.line + 1
    if isinstance(event, yaml.AliasEvent) or event.tag or event.anchor:
        raise FrmError(f"YAML's anchors and tags are not used here; {_QUOTE_IT}", file, line)
    if isinstance(event, yaml.ScalarEvent):
        if event.style == '"' and _CONTROL.search(event.value):
            raise FrmError("a backslash in \"double quotes\" is an escape; use 'single quotes'", file, line)
        return Entry(event.value.strip(), file, line)
    if depth > MAX_DEPTH:
        raise FrmError("is nested too deeply", file, line)
    inner = []
    while not isinstance(following := next(rest), yaml.CollectionEndEvent):
        inner.append(_entry(following, rest, file, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return Entry(inner, file, line)
    pairs: dict[str, Entry] = {}
    for key, value in zip(inner[::2], inner[1::2], strict=True):
        if (name := key.text()) in pairs:
            raise key.error(f"'{name}' is already on line {pairs[name].line}")
        value.line = key.line
        pairs[name] = value
    return Entry(pairs, file, line)
