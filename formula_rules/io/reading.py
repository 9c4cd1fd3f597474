"""Picks the reader for an input: by content first, by file name second."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TypeVar

from formula_rules.errors import FrmError, Notice
from formula_rules.io.source import MEGABYTE, ReadOptions, Source
from formula_rules.model.deck import Deck, Slide
from formula_rules.model.text import well_formed
from formula_rules.model.transcript import Transcript
from formula_rules.registry import Answer, Registry, installed

File = str | PathLike[str] | Source
Content = TypeVar("Content", Transcript, Deck)

MAX_TRANSCRIPT_BYTES = 25 * MEGABYTE
MAX_TITLE_LENGTH = 200


@dataclass
class Excerpt(Source):
    """A deck of which only some pages are `wanted`."""

    wanted: Callable[[int], bool] = lambda page: True

    def wants(self, page: int) -> bool:
        return self.wanted(page)


def read_transcript(file: File, registry: Registry | None = None, *, options: ReadOptions | None = None) -> Transcript:
    """The transcript in a file or of a recording, in any format that a plugin reads. `options` are as for a deck."""
    registry = registry or installed()
    source = _opened(file)
    source.options = _with_speech_recogniser(options or source.options, registry)
    if source.size > MAX_TRANSCRIPT_BYTES and source.is_text:
        raise source.error(f"is larger than the limit of {MAX_TRANSCRIPT_BYTES // MEGABYTE} MB for a transcript")
    transcript = _read(source, registry.answers("transcript_readers"), Transcript)
    if transcript.text.strip():
        return transcript
    return replace(transcript, warnings=(*transcript.warnings, Notice("the transcript is empty", source.name)))


def read_deck(file: File, registry: Registry | None = None, *, options: ReadOptions | None = None) -> Deck:
    """The slides in a file, in any format that a plugin reads. `options` replace those that a `Source` has."""
    registry = registry or installed()
    source = _opened_deck(file)
    source.options = _with_recogniser(options or source.options, registry)
    deck = _read(source, registry.answers("slide_readers"), Deck)
    return replace(deck, slides=tuple(map(_with_short_title, deck.slides)))


def excerpt(file: File, wanted: Callable[[int], bool]) -> Excerpt:
    source = _opened_deck(file)
    return Excerpt(source.name, source.data, source.path, wanted=wanted, options=source.options)


def _with_short_title(slide: Slide) -> Slide:
    """Titles are published. The words that are cut off still help to follow the transcript."""
    if len(slide.title) <= MAX_TITLE_LENGTH:
        return slide
    start = slide.title[:MAX_TITLE_LENGTH]
    kept = start.rpartition(" ")[0] or start[:-1]
    return replace(slide, title=f"{kept}…", text=f"{slide.title[len(kept) :]} {slide.text}".strip())


def _with_recogniser(options: ReadOptions, registry: Registry) -> ReadOptions:
    if options.ocr and options.recogniser is None and (offered := registry.answers("formula_recognisers")):
        return replace(options, recogniser=offered[-1].value)
    return options


def _with_speech_recogniser(options: ReadOptions, registry: Registry) -> ReadOptions:
    if options.speech_recogniser is None and (offered := registry.answers("speech_recognisers")):
        return replace(options, speech_recogniser=offered[-1].value)
    return options


def _opened_deck(file: File) -> Source:
    if not isinstance(file, Source) and os.path.isdir(file):  # noqa: PTH112 - Path.is_dir raises on a long name.
        return Source(well_formed(os.fspath(file)), b"", Path(file))
    return _opened(file)


def _opened(file: File) -> Source:
    return file.afresh() if isinstance(file, Source) else Source.open(file)


def _read(source: Source, readers: list[Answer], wanted: type[Content]) -> Content:
    failures: list[str] = []
    for reader in _fitting(source, readers):
        try:
            content: Content = reader.value.read(source)
            if not isinstance(content, wanted):
                raise TypeError(f"it gave {type(content).__name__}, not {wanted.__name__}")
            warnings = (*source.warnings, *(Notice(text, source.name) for text in failures), *content.warnings)
        except FrmError:
            raise
        except MemoryError:  # No reader is to blame, and the next would fare no better.
            raise
        except Exception as error:
            failures.append(_blame(reader, "failed to read it", error))
        else:
            return replace(content, name=source.name, warnings=tuple(dict.fromkeys(warnings)))
    raise source.error(failures[0] if failures else _refusal(source, readers, wanted is Transcript))


def _fitting(source: Source, readers: list[Answer]) -> Iterator[Answer]:
    """The readers to try, best first. A reader that a later plugin replaced still stands behind it."""
    latest_first = readers[::-1]
    named = [reader for reader in latest_first if source.suffix in getattr(reader.value, "suffixes", ())]
    others = [reader for reader in latest_first if reader not in named]
    unsure = []
    for reader in named + others:
        try:
            recognised = reader.value.recognises(source)
        except FrmError:  # such as from asking a binary file for its text
            recognised = False
        except MemoryError:
            raise
        except Exception as error:
            source.warn(_blame(reader, "failed to look at it and is left out", error))
            continue
        if recognised:
            yield reader
        else:
            unsure.append(reader)
    if source.is_folder:
        return
    yield from (reader for reader in unsure if reader in named)
    if source.is_text or source.kind is None:
        yield from (reader for reader in unsure if reader.value.fallback and reader not in named)


def _blame(reader: Answer, what: str, error: Exception) -> str:
    cause = " ".join(f"{type(error).__name__}: {error}".split())
    return f"the reader '{reader.name}' of plugin '{reader.plugin}' {what}: {cause}"


def _refusal(source: Source, readers: list[Answer], transcript: bool) -> str:
    if source.is_folder:
        return "is a folder without pictures; name the deck's file"
    kind = source.kind
    if kind is None:
        formats = ", ".join(sorted({reader.name for reader in readers}))
        return f"is in no {'transcript' if transcript else 'slide'} format that frm reads ({formats})"
    if transcript and kind.holds_slides:
        return f"is {kind.name}, not a transcript; are the transcript and the slides swapped?"
    refusal = f"is {kind.name}, which frm cannot read as {'a transcript' if transcript else 'slides'}"
    return f"{refusal}; {kind.advice}" if kind.advice else refusal
