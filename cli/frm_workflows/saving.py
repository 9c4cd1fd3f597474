"""Puts an output into a file, and never over somebody's work.

An input, and a review file that an editor worked on, is never replaced. Any other file is, but unless frm wrote it
and nobody has changed it since, a copy is kept and the user is told.
"""

import hashlib
import os
import re
import shutil
from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path

from formula_rules import FrmError, Notice, Result
from formula_rules.io.files import encoded, refuse_overwriting, write_whole
from frm_workflows.ledger import Ledger, digest_of

_USERS_LEDGER = Ledger()
_WORKED_ON = "holds an editor's decisions and is not overwritten; choose another name"


def save(
    path: Path,
    content: str | bytes,
    inputs: Iterable[Path],
    ledger: Ledger = _USERS_LEDGER,
    copies: Path | None = None,
) -> list[Notice]:
    """The notices are for the user. A copy goes into the folder `copies`, or else beside the file."""
    refuse_losing_work(path, inputs)
    notices = []
    if is_at_stake(path, content, ledger):
        from frm_workflows.review.rows import has_other_words

        if has_other_words(path, encoded(content)):
            raise FrmError(_WORKED_ON, str(path))
        notices.append(keep_copy(path, copies))
    ledger.note(path, encoded(content))
    write_whole(path, content)
    return notices


def refuse_losing_work(path: Path, inputs: Iterable[Path]) -> None:
    refuse_overwriting(path, inputs)
    if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long.
        from frm_workflows.review.rows import holds_decisions

        if holds_decisions(path):
            raise FrmError(_WORKED_ON, str(path))


def is_at_stake(path: Path, content: str | bytes | None, ledger: Ledger = _USERS_LEDGER) -> bool:
    """Whether writing `content` there would destroy something that a person may have made."""
    if not os.path.isfile(path) or path.stat().st_size == 0 or ledger.wrote(path):  # noqa: PTH113
        return False
    return content is None or digest_of(path) != hashlib.sha256(encoded(content)).hexdigest()


def keep_copy(path: Path, folder: Path | None = None) -> Notice:
    """Never in place of an earlier copy."""
    original = path.resolve() if path.is_symlink() else path
    folder = folder or original.parent
    endings = chain([".bak"], (f".{number}.bak" for number in count(2)))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = (folder / f"{original.name}{ending}" for ending in endings)
        copy = next(name for name in names if not os.path.lexists(name))
        shutil.copy2(original, copy)
    except OSError as error:
        cause = f"no copy of it can be kept ({error.strerror or error})"
        raise FrmError(f"may hold somebody's work, and {cause}; move it, or choose another name", str(path)) from None
    return Notice(f"may have held somebody's work, which is kept as {copy}", str(path))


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
