"""Copies a lecture's recording among the outputs, so that the folder can be moved and published whole."""

import json
import os
import shutil
from pathlib import Path

from formula_rules import FrmError, Source
from formula_rules.io.files import write_whole
from frm_plugins.recordings.cache import digest
from frm_workflows.course.model import STATE_FOLDER, Lecture

FOLDER = "recordings"
FORMAT = 1


def address_of_copy(lecture: Lecture) -> str | None:
    """From the output folder. None if the lecture has no recording on this disk."""
    if lecture.media is None or not os.path.isfile(lecture.media):  # noqa: PTH113 - Path.is_file raises on a long address.
        return None
    return f"{FOLDER}/{lecture.name}{Path(lecture.media).suffix.lower()}"


def copy_recording(lecture: Lecture, folder: Path) -> None:
    """Unless the copy is there already. A file in its place that is not an earlier copy is left alone."""
    address = address_of_copy(lecture)
    if address is None or lecture.media is None:
        return
    source, target = Path(lecture.media), folder / address
    record = folder / STATE_FOLDER / f"{address}.json"
    try:
        wanted, recorded = digest(Source.open(source)), _recorded(record)
        present = digest(Source.open(target)) if target.exists() else None
        if present not in (None, wanted, recorded):
            raise FrmError("is not a copy that frm made, and is not overwritten; move it away", str(target))
        if present != wanted:
            _copy_whole(source, target, folder)
        if recorded != wanted:
            record.parent.mkdir(exist_ok=True)
            write_whole(record, json.dumps({"format": FORMAT, "digest": wanted}))
    except OSError as error:
        raise FrmError(f"cannot be copied to {target}: {error.strerror or error}", str(source)) from None


def _copy_whole(source: Path, target: Path, folder: Path) -> None:
    draft = folder / STATE_FOLDER / f".frm-{os.getpid()}.part"  # The next run clears away what a kill leaves.
    try:
        target.parent.mkdir(exist_ok=True)
        shutil.copyfile(source, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _recorded(record: Path) -> object:
    try:
        content = json.loads(record.read_bytes())
        return content["digest"] if content["format"] == FORMAT else None
    except (OSError, ValueError, KeyError, TypeError):
        return None
