"""Which files a deck may include. What it includes may end up in a published page, so it reads only its own."""

import os
import tempfile
from functools import cached_property
from pathlib import Path

from formula_rules.io.source import Source

FOLDERS_UP = 3

_REPOSITORY_MARKS = (".git", ".hg", ".svn", ".jj")
_QUARTO_MARKS = ("_quarto.yml", "_quarto.yaml")
_HOMES = (Path("/home"), Path("/Users"))
_TEMPORARY = (Path("/tmp"), Path("/var/tmp"))


class Project:
    """The deck's repository, or else a few folders up, and the folders that the user has allowed."""

    def __init__(self, deck: Source) -> None:
        self._deck = deck

    def holds(self, path: Path, *, is_absolute: bool = False) -> bool:
        """`is_absolute` says that the deck gave the whole path. That is no way to name a folder nearby."""
        real = Path(os.path.realpath(path))
        folders = self._certain if is_absolute else [*self._certain, *self._nearby]
        return any(real.is_relative_to(folder) for folder in folders)

    @staticmethod
    def refusal(name: str, path: Path) -> str:
        folder = Path(os.path.realpath(path)).parent
        return f"'{name}' is left out: it lies outside the deck's project; to read it, add --allow-includes {folder}"

    @cached_property
    def _own(self) -> list[Path]:
        """The deck's folder; two, if the deck is a link."""
        path = self._deck.path
        return [] if path is None else [path.parent.resolve(), path.resolve().parent]

    @cached_property
    def _certain(self) -> list[Path]:
        allowed = [Path(os.path.realpath(folder)) for folder in self._deck.options.allow_includes]
        marked = [_marked(folder, _REPOSITORY_MARKS) or _marked(folder, _QUARTO_MARKS) for folder in self._own]
        return [*self._own, *allowed, *filter(None, marked)]

    @cached_property
    def _nearby(self) -> list[Path]:
        loose = [folder for folder in self._own if _marked(folder, _REPOSITORY_MARKS) is None]
        return [above for folder in loose for above in _upwards(folder)[: FOLDERS_UP + 1]]


def _marked(folder: Path, marks: tuple[str, ...]) -> Path | None:
    """The nearest folder, from this one up, that has one of the marks."""
    for above in _upwards(folder):
        if any(os.path.lexists(above / mark) for mark in marks):
            return above
    return None


def _upwards(folder: Path) -> list[Path]:
    """The folder and those above it, short of one that holds many projects."""
    folders = []
    for above in (folder, *folder.parents):
        if _is_common(above):
            break
        folders.append(above)
    return folders


def _is_common(folder: Path) -> bool:
    """Whether it is somebody's home, the folder for temporary files, or above these."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - Path.home raises where there is none.
    common = (home, Path(tempfile.gettempdir()), *_TEMPORARY, *_HOMES)
    if folder == folder.parent or folder.parent in _HOMES:
        return True
    return any(place.resolve().is_relative_to(folder) for place in common)
