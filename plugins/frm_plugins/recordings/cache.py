"""Keeps what was heard in a recording, by its content. Each entry is a file that is written whole."""

import hashlib
import os
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from formula_rules import ReadOptions, Source
from formula_rules.io.source import MEGABYTE
from frm_plugins.cache import Cache

_QUICKLY_READ = 50 * MEGABYTE
_LAST_HEARD = Cache("recordings", "any recogniser")


class RecordingCache:
    """The entries of one recording. `maker` tells one recogniser's or model's from another's."""

    def __init__(self, source: Source, maker: str) -> None:
        self._source = source
        self._cache = Cache("recordings", maker)
        self._has_warned = False
        self._digest = digest(source)
        self._take: int = self._cache.recall("takes", self._digest.encode()) or 0

    def recall(self, kind: str, *details: object) -> Any:
        return self._cache.recall(kind, self._key(details))

    def keep(self, kind: str, *details: object, value: object) -> None:
        self._cache.keep(kind, self._key(details), value)
        if self._cache.fault and not self._has_warned:
            self._source.warn(f"its transcript cannot be kept for the next run: {self._cache.fault}")
            self._has_warned = True

    def start_anew(self) -> None:
        """The entries so far are no longer found, in later runs either."""
        self._take += 1
        self._cache.keep("takes", self._digest.encode(), self._take)

    def _key(self, details: tuple[object, ...]) -> bytes:
        return ascii((self._digest, self._take, details)).encode()


@dataclass(frozen=True)
class Heard:
    """The words of a recording's latest transcript. `asked` says with which model and language."""

    text: str
    asked: str


def last_heard(source: Source) -> Heard | None:
    """For those who cannot wait for a transcription."""
    entry = _LAST_HEARD.recall("latest", digest(source).encode())
    try:
        return Heard(**entry)
    except TypeError:
        return None


def note_heard(source: Source, text: str) -> None:
    _LAST_HEARD.keep("latest", digest(source).encode(), asdict(Heard(text, _asked(source.options))))


def is_transcribed(source: Source, options: ReadOptions) -> bool:
    """Whether its latest transcript was made with these options, so that reading it takes no time."""
    heard = last_heard(source)
    return heard is not None and heard.asked == _asked(options) and not options.retranscribe


def _asked(options: ReadOptions) -> str:
    model = os.fspath(options.speech_model) if options.speech_model else None
    return ascii((model_state(model), options.language))


def digest(source: Source) -> str:
    """Of the whole content. Reading gigabytes takes seconds, so a large file is read again only once it is touched."""
    if source.path is None or source.size < _QUICKLY_READ:
        return _read_digest(source)
    known, state = Cache("recordings", "sha256"), ascii(_state_of(source.path)).encode()
    found = known.recall("digests", state)
    if not isinstance(found, str):
        found = _read_digest(source)
        known.keep("digests", state, found)
    return found


def model_state(model: str | None) -> object:
    """A folder of a model may be named from anywhere, and filled anew."""
    if model is None or not os.path.isdir(model):  # noqa: PTH112 - Path.is_dir raises on a long name.
        return model
    files = sorted(file for file in Path(model).resolve().iterdir() if file.is_file())
    return [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]


def _state_of(path: Path) -> tuple[object, ...]:
    status = path.stat()
    return path.resolve(), status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _read_digest(source: Source) -> str:
    found = hashlib.sha256()
    with source.stream() as stream:
        while chunk := stream.read(MEGABYTE):
            found.update(chunk)
    return found.hexdigest()
