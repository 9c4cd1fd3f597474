"""Keeps what has been read, by its content. Each entry is a file that is written whole, so Ctrl-C spoils none."""

import hashlib
import json
from pathlib import Path
from typing import Any

from formula_rules import FrmError
from formula_rules.io.files import write_whole
from formula_rules.settings.folders import cache_folder

FORMAT = 1


class Cache:
    """It lies in the cache's `folder`. `reader` tells one recogniser's entries from another's.

    `fault` says why nothing could be kept.
    """

    def __init__(self, folder: str, reader: str) -> None:
        self._folder = folder
        self._reader = reader
        self.fault: str | None = None

    def recall(self, kind: str, content: bytes) -> Any:
        """None if there is no entry, or one that is damaged or of another format."""
        try:
            entry = json.loads(self._path(kind, content).read_bytes())
            return entry["value"] if entry["format"] == FORMAT else None
        except (FrmError, OSError, ValueError, KeyError, TypeError):
            return None

    def keep(self, kind: str, content: bytes, value: object) -> None:
        try:
            path = self._path(kind, content)
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, json.dumps({"format": FORMAT, "value": value}))
        except OSError as error:
            self.fault = f"{error.filename}: {error.strerror}"
        except FrmError as error:
            self.fault = str(error)

    def _path(self, kind: str, content: bytes) -> Path:
        digest = hashlib.sha256(ascii(self._reader).encode() + content).hexdigest()
        return cache_folder() / self._folder / kind / f"{digest}.json"
