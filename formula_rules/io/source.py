"""An input as bytes with a name: what every reader is given."""

import io
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path, PurePath
from typing import BinaryIO

from formula_rules.errors import FrmError, Notice
from formula_rules.io.decoding import decode, encoding_of
from formula_rules.io.recognisers import FormulaRecogniser, SpeechRecogniser
from formula_rules.io.signatures import AUDIO, VIDEO, FileKind, kind_of
from formula_rules.model.text import well_formed

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 300 * MEGABYTE
MAX_TEXT_BYTES = 50 * MEGABYTE
_HEAD_BYTES = 4096


def _tell_nobody(step: str, share: float | None) -> None:
    """The engine itself prints nothing."""


def _no_hints(language: str) -> Sequence[str]:
    return ()


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """What the user asked of the reading of a file. A reader ignores the options that do not concern it.

    `ocr` also reads the formulae that are pictures, with the `recogniser` or else the last that a plugin offers.
    `ocr_model` is a folder with the recogniser's model, which is then not downloaded.
    `allow_includes` are folders outside the deck's project from which it may include files.
    `language` is the lecture's, whose short words a slide reader does not take for variables.
    `progress` is told each slow step with the share that is done, or with None a line that should stay in view.

    A recording gives its subtitle track, if it has one and `subtitles` allows. Otherwise the `speech_recogniser`, or
    else the last that a plugin offers, transcribes it with the `speech_model` of that name or folder.
    `retranscribe` passes over what is in the cache. Without a `language`, that is detected.
    `hints` is asked for phrases to expect, once the language is known and before the long work. It may refuse.
    """

    ocr: bool = False
    ocr_model: Path | None = None
    recogniser: FormulaRecogniser | None = None
    allow_includes: Sequence[Path] = ()
    progress: Callable[[str, float | None], None] = field(default=_tell_nobody, repr=False, compare=False)
    subtitles: bool = True
    speech_recogniser: SpeechRecogniser | None = None
    speech_model: str | os.PathLike[str] | None = None
    retranscribe: bool = False
    language: str | None = None
    hints: Callable[[str], Sequence[str]] = field(default=_no_hints, repr=False, compare=False)


@dataclass
class Source:
    """A file's content. `path` is set where it lies on disk, so that a reader can find files that it includes."""

    name: str
    data: bytes = field(repr=False)
    path: Path | None = None
    warnings: list[Notice] = field(default_factory=list, repr=False)
    options: ReadOptions = field(default=ReadOptions(), repr=False, kw_only=True)

    def __post_init__(self) -> None:
        if isinstance(self.data, str):
            raise TypeError("a Source holds bytes; use text.encode()")

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> "Source":
        """The file, pipe or device at `path`. A recording, and a file past the size limit, are left on disk."""
        name, place = well_formed(os.fspath(path)), Path(path)
        if name.count("\n") > 1 and not os.path.exists(place):  # noqa: PTH110 - Path.exists raises on a long name.
            raise FrmError("a file's content was given in place of its name", f"{name.strip()[:20]!r}…")
        try:
            if place.is_dir():
                raise FrmError("is a folder, not a file", name) if name else FrmError("the file name is empty")
            with place.open("rb") as stream:
                if place.is_file() and _stays_on_disk(stream):
                    return _Unloaded.at(name, place)
                return cls(name, cls.from_stream(stream, name).data, place)
        except FileNotFoundError:
            raise FrmError("no such file", name) from None
        except (OSError, ValueError) as error:
            raise _unreadable(error, name) from None

    @classmethod
    def from_stream(cls, stream: BinaryIO, name: str = "stdin") -> "Source":
        """All that a binary stream gives. An endless one is refused once it passes the size limit."""
        chunks, size = [], 0
        try:
            while chunk := stream.read(4 * MEGABYTE):
                chunks.append(chunk)
                size += len(chunk)
                _check_size(size, name)
        except OSError as error:
            raise _unreadable(error, name) from None
        return cls(name, b"".join(chunks))

    def stream(self) -> BinaryIO:
        """The content as an open file, which the caller closes. Unlike `data`, it has no size limit."""
        return io.BytesIO(self.data)

    def afresh(self) -> "Source":
        """The same input, before any reader has warned of it."""
        return replace(self, warnings=[])

    @property
    def size(self) -> int:
        return len(self.data)

    @property
    def head(self) -> bytes:
        """The first few thousand bytes, by which a reader can recognise a file of any size."""
        with self.stream() as stream:
            return stream.read(_HEAD_BYTES)

    @property
    def is_recording(self) -> bool:
        return kind_of(self.head) in (AUDIO, VIDEO)

    @property
    def kind(self) -> FileKind | None:
        """What it seems to be, if not text. Office files are told apart only by all of their content."""
        return kind_of(self.head if self.is_recording else self.data)

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()

    @property
    def is_folder(self) -> bool:
        """A deck may be one. It has no `data`."""
        return not self.size and self.path is not None and self.path.is_dir()

    def wants(self, page: int) -> bool:
        """Whether the user picked this page, counted from 1. A slow reader may leave the others empty."""
        return True

    @property
    def is_text(self) -> bool:
        return self._encoding is not None

    @cached_property
    def _encoding(self) -> str | None:
        if self.size > MAX_FILE_BYTES or kind_of(self.head) is not None:  # A PDF or RTF file may be all ASCII.
            return None
        return encoding_of(self.data)

    @cached_property
    def text(self) -> str:
        """The content decoded, with `\\n` line ends. Raises FrmError if it is not text."""
        if self._encoding is None:
            kind = self.kind
            if kind is None:
                raise self.error("is not a text file")
            raise self.error(f"is {kind.name}, not a text file" + (f"; {kind.advice}" if kind.advice else ""))
        if len(self.data) > MAX_TEXT_BYTES:
            raise self.error(f"is larger than the limit of {MAX_TEXT_BYTES // MEGABYTE} MB for a text file")
        decoded = decode(self.data, self._encoding)
        if decoded.doubt:
            self.warn(decoded.doubt, decoded.line)
        return decoded.text

    def warn(self, message: str, line: int | None = None) -> None:
        self.warnings.append(Notice(message, self.name, line))

    def error(self, message: str, line: int | None = None) -> FrmError:
        return FrmError(message, self.name, line)


class _Unloaded(Source):
    """A file whose `data` is loaded only when somebody asks for it."""

    @classmethod
    def at(cls, name: str, path: Path) -> Source:
        source = cls(name, b"", path)
        del source.data  # This uncovers the property below.
        return source

    @cached_property
    def data(self) -> bytes:  # type: ignore[override]
        _check_size(self.size, self.name)
        with self.stream() as stream:
            return Source.from_stream(stream, self.name).data

    @property
    def size(self) -> int:
        with self.stream() as stream:
            return stream.seek(0, os.SEEK_END)

    def stream(self) -> BinaryIO:
        if self.path is None or "data" in vars(self):
            return super().stream()
        try:
            return self.path.open("rb")
        except OSError as error:
            raise _unreadable(error, self.name) from None

    def afresh(self) -> Source:
        if self.path is None or "data" in vars(self):
            return super().afresh()
        source = self.at(self.name, self.path)
        source.options = self.options
        return source


def _stays_on_disk(file: io.BufferedReader) -> bool:
    is_recording = kind_of(file.peek(_HEAD_BYTES)) in (AUDIO, VIDEO)
    return is_recording or os.fstat(file.fileno()).st_size > MAX_FILE_BYTES


def _check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        raise FrmError(f"is larger than the limit of {MAX_FILE_BYTES // MEGABYTE} MB for a file", name)


def _unreadable(error: Exception, name: str) -> FrmError:
    return FrmError(f"cannot be read: {getattr(error, 'strerror', None) or error}", name)
