"""Remembers what each lecture's outputs were made from, so that a rerun does only what changed."""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path

from formula_rules import FrmError, ReadOptions, Source, read_deck
from formula_rules.annotator import course_rules_in
from formula_rules.hookspecs import GROUP
from formula_rules.io.files import write_whole
from formula_rules.settings.folders import data_folder
from frm_plugins.recordings.cache import digest
from frm_plugins.slides.pictures import pictures_in
from frm_workflows.course.model import STATE_FOLDER, Lecture, Outcome, Request
from frm_workflows.saving import address_from

FORMAT = 1


def fingerprint(lecture: Lecture, request: Request) -> str:
    """Of everything that the outputs depend on. It goes by content, for copying and syncing change a file's date."""
    beside_rules = lecture.slides or (lecture.transcript,)
    folders = (*(file.parent for file in beside_rules), *lecture.rules_folders)
    # Only those that exist, for the folders change when another lecture joins the course.
    course_rules = [file for folder in dict.fromkeys(folders) for file in course_rules_in(folder)]
    files = [*lecture.files, *request.method.files, *course_rules]
    if lecture.media and not request.method.ignore_picture:
        files += [Path(lecture.media), *(deck.parent / f"{deck.stem}.pdf" for deck in lecture.slides)]
    decks = [_as_read(deck, request.method.reading) for deck in lecture.slides]
    contents = [*map(_digest, files), *decks]
    media = lecture.media and address_from(request.folder, lecture.media)
    parts = [lecture, request, _installation(), course_rules, contents, media]
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


def recall(name: str, made_from: str, folder: Path) -> Outcome | None:
    """The earlier outcome, if its inputs and its outputs are as they were."""
    try:
        record = json.loads(_path(name, folder).read_bytes())
        outcome = Outcome(**record["outcome"])
        intact = (record["format"], record["inputs"], record["outputs"]) == (
            FORMAT,
            made_from,
            _outputs(outcome, folder),
        )
        return replace(outcome, state="unchanged", warnings=tuple(outcome.warnings)) if intact else None
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return None


def remember(outcome: Outcome, made_from: str, folder: Path) -> None:
    record = {"format": FORMAT, "inputs": made_from, "outputs": _outputs(outcome, folder), "outcome": asdict(outcome)}
    write_whole(_path(outcome.name, folder), json.dumps(record))


def lists(output: Path) -> bool:
    """Whether a lecture's record names this file."""
    return bool(_recorded_digests(output))


def lists_unchanged(output: Path) -> bool:
    return any(noted == _digest(output) for noted in _recorded_digests(output))


def outputs_of_others(names: Iterable[str], folder: Path) -> dict[str, list[Path]]:
    """By the lectures' names: what is still there of those that an earlier run had besides these."""
    own = {name.casefold() for name in names}
    found = {}
    for path in sorted((folder / STATE_FOLDER).glob("*.json")):
        if path.stem.casefold() in own:
            continue
        with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
            outputs = json.loads(path.read_bytes())["outcome"]["outputs"].values()
            found[path.stem] = [folder / name for name in outputs if (folder / name).is_file()]
    return found


def _recorded_digests(output: Path) -> list[str]:
    try:
        record = json.loads(_path(output.stem, output.parent).read_bytes())
        listed = zip(record["outcome"]["outputs"].values(), record["outputs"], strict=True)
        return [noted for name, noted in listed if name == output.name and noted]
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return []


def _path(name: str, folder: Path) -> Path:
    return folder / STATE_FOLDER / f"{name}.json"


def _outputs(outcome: Outcome, folder: Path) -> list[str | None]:
    return [_digest(folder / name) for name in outcome.outputs.values()]


def _digest(path: Path) -> str | None:
    try:
        if path.is_dir():
            return ascii([(file.name, _digest(file)) for file in sorted(path.rglob("*.y*ml")) if file.is_file()])
        if not path.is_file():
            return None
        return digest(Source.open(path))
    except (FrmError, OSError):
        return None


def _as_read(deck: Path, options: ReadOptions) -> object:
    """A deck that is text may include other files. Reading it also notices one that was missing and is there now."""
    try:
        if deck.is_dir():
            return [(file.name, _digest(file)) for file in pictures_in(deck)]
        source = Source.open(deck)
        return read_deck(source, options=options) if source.is_text else None
    except (FrmError, OSError):
        return None


@cache
def _installation() -> object:
    """The versions of frm and of every plugin, and the packs that the user has installed."""
    plugins = sorted((point.name, point.dist.version if point.dist else "") for point in entry_points(group=GROUP))
    try:
        return plugins, _digest(data_folder())
    except FrmError:  # A user without a home has installed no packs.
        return plugins, None
