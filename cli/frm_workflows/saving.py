"""Puts an output into a file, and never over somebody's work."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from formula_rules import FrmError, Notice, Result
from formula_rules.io.files import refuse_overwriting, write_whole


def save(path: Path, text: str, inputs: Iterable[Path]) -> None:
    refuse_losing_work(path, inputs)
    write_whole(path, text)


def refuse_losing_work(path: Path, inputs: Iterable[Path]) -> None:
    refuse_overwriting(path, inputs)
    if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long.
        from frm_workflows.review.rows import holds_decisions

        if holds_decisions(path):
            raise FrmError("holds an editor's decisions and is not overwritten; choose another name", str(path))


def is_url(address: str) -> bool:
    return re.match(r"[A-Za-z][A-Za-z0-9+.-]+:", address) is not None


def untimed_player(result: Result) -> list[Notice]:
    """The warning for a page that has a recording, if its text cannot follow that."""
    if result.cues or result.words:
        return []
    return [Notice("has no times, so the page cannot follow the recording and has no captions", result.transcript)]


def address_from(folder: Path, media: str) -> str | None:
    """How a page in `folder` reaches a recording, named from here or from there. None if it is in neither place."""
    if os.path.exists(media):  # noqa: PTH110
        try:
            return Path(os.path.relpath(Path(media).absolute(), folder.absolute())).as_posix()
        except ValueError:  # It is on another drive.
            return Path(media).absolute().as_uri()
    return media if is_url(media) or os.path.exists(folder / media) else None  # noqa: PTH110
