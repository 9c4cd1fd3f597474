"""Picks the reader for an input: by content first, by file name second."""

from dataclasses import replace
from os import PathLike
from typing import TypeVar

from formula_rules.deck import Deck
from formula_rules.formats import Reader
from formula_rules.registry import Registry, installed
from formula_rules.source import Source
from formula_rules.transcript import Transcript

File = str | PathLike[str] | Source
Content = TypeVar("Content", Transcript, Deck)


def read_transcript(file: File, registry: Registry | None = None) -> Transcript:
    """The transcript in a file, in any format that a plugin reads."""
    readers: dict[str, Reader[Transcript]] = (registry or installed()).named("transcript_readers")
    return _read(file, readers, "transcript")


def read_deck(file: File, registry: Registry | None = None) -> Deck:
    """The slides in a file, in any format that a plugin reads."""
    readers: dict[str, Reader[Deck]] = (registry or installed()).named("slide_readers")
    return _read(file, readers, "slide")


def _read(file: File, readers: dict[str, Reader[Content]], what: str) -> Content:
    source = replace(file, warnings=[]) if isinstance(file, Source) else Source.open(file)
    latest_first = list(readers.values())[::-1]
    named = [reader for reader in latest_first if source.suffix in reader.suffixes]
    recognising = (reader for reader in named + latest_first if reader.recognises(source))
    chosen = next(recognising, None) or next(iter(named + [r for r in latest_first if r.fallback]), None)
    if chosen is None:
        raise source.error(f"is in no {what} format that frm reads ({', '.join(sorted(readers))})")
    content = chosen.read(source)
    return replace(content, name=source.name, warnings=(*source.warnings, *content.warnings))
