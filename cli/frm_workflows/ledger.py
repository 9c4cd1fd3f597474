"""Notes what frm wrote into each file, so that a later run can tell its own output from a person's work."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from formula_rules import FrmError
from formula_rules.io.files import write_whole
from formula_rules.settings.folders import cache_folder

_HEADING = "frm written 1"


class Ledger:
    """The user's own, in the cache. A note that is lost costs a needless copy, and never anybody's work."""

    def wrote(self, path: Path) -> bool:
        """Whether the file is as frm wrote it."""
        noted = self.noted(path)
        return bool(noted) and digest_of(path) in noted

    def noted(self, path: Path) -> list[str]:
        try:
            heading, *digests = self._note_for(path).read_text("ascii").splitlines()
        except (FrmError, OSError, ValueError):
            return []
        return digests if heading == _HEADING else []

    def note(self, path: Path, content: bytes) -> None:
        """Called before writing. The last content stays noted too, in case the writing is interrupted."""
        digests = [*self.noted(path)[-1:], hashlib.sha256(content).hexdigest()]
        with suppress(FrmError, OSError):
            note = self._note_for(path)
            note.parent.mkdir(parents=True, exist_ok=True)
            write_whole(note, "\n".join([_HEADING, *digests]))

    def _note_for(self, path: Path) -> Path:
        return cache_folder() / "written" / name_for(os.path.realpath(path))


def name_for(path: str) -> str:
    return hashlib.sha256(os.fsencode(path)).hexdigest()[:32]


def digest_of(path: Path) -> str | None:
    try:
        with path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError:
        return None
