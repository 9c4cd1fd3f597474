"""The folder that `frm batch` writes into. The user did not name its files, so one that frm did not write stays."""

import os
from collections.abc import Iterable
from pathlib import Path

from formula_rules import FrmError, Notice, Source
from formula_rules.io.files import encoded
from frm_plugins.cache import Cache
from frm_workflows.course import records
from frm_workflows.course.model import INDEX, STATE_FOLDER
from frm_workflows.ledger import Ledger, name_for
from frm_workflows.saving import is_at_stake, refuse_losing_work, save

# Every version's index has both.
_MARKS_OF_AN_INDEX = (b'font-family: "Lecture Text"', b'class="lectures"')
_LAST_FOLDERS = Cache("courses", "folders of outputs")


def note_outputs(course: Path, folder: Path) -> None:
    """The desk must find the review files that were edited there, or it would begin second ones."""
    _LAST_FOLDERS.keep("outputs", os.fsencode(course.resolve()), str(folder.resolve()))


def last_outputs(course: Path) -> Path | None:
    """The folder into which this course's folder or manifest was last annotated."""
    folder = _LAST_FOLDERS.recall("outputs", os.fsencode(course.resolve()))
    return Path(folder) if isinstance(folder, str) else None


class FolderLedger(Ledger):
    """Lies among the outputs, so that it goes with them to another place or machine."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def wrote(self, path: Path) -> bool:
        return super().wrote(path) or records.lists_unchanged(path)

    def _note_for(self, path: Path) -> Path:
        return self._folder / STATE_FOLDER / "written" / name_for(path.relative_to(self._folder).as_posix())


class Outputs:
    """`inputs` are never replaced."""

    def __init__(self, folder: Path, inputs: Iterable[Path]) -> None:
        self._folder = folder
        self._ledger = FolderLedger(folder)
        self._lost_its_records = not (folder / STATE_FOLDER).exists() and self._is_index(folder / f"{INDEX}.html")
        self.inputs = list(inputs)

    def check(self, path: Path, content: str | bytes | None = None) -> None:
        refuse_losing_work(path, self.inputs)
        if is_at_stake(path, content, self._ledger) and not self._began_as_output(path):
            advice = "move it, or choose another folder"
            raise FrmError(f"was not written by frm batch and is not overwritten; {advice}", str(path))

    def save(self, path: Path, content: str | bytes) -> list[Notice]:
        """Leaves a file alone that has this content already. The notices are for the user."""
        self.check(path, content)
        if path.is_file() and path.read_bytes() == encoded(content):
            self._ledger.note(path, encoded(content))
            return []
        return save(path, content, (), self._ledger, copies=self._folder / STATE_FOLDER / "kept")

    def _began_as_output(self, path: Path) -> bool:
        return self._lost_its_records or bool(self._ledger.noted(path)) or records.lists(path) or self._is_index(path)

    def _is_index(self, path: Path) -> bool:
        if path.name != f"{INDEX}.html" or not path.is_file():
            return False
        page = Source.open(path).data
        return all(mark in page for mark in _MARKS_OF_AN_INDEX)
