"""Sorts the files of a course's folder by what they are."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from formula_rules import FrmError, Notice, Source
from formula_rules.registry import installed
from frm_plugins.recordings import SUFFIXES as MEDIA
from frm_workflows.course.model import STATE_FOLDER
from frm_workflows.course.portal_files import is_ttml

MAX_FILES = 50_000
# Of files that differ only in their suffix, the earlier kind is used.
TRANSCRIPTS = (".vtt", ".srt", ".ttml", ".dfxp", ".sbv", ".json3", ".json", ".tsv", ".txt")
DECKS = (".tex", ".qmd", ".rmd", ".md", ".ipynb", ".pptx", ".docx", ".pdf")
_SLIDE_TIMES = re.compile(r"(?i)(?:slide[-_. ]?times|\.times)\.(?:csv|tsv|txt)$")
_ABOUT_THE_FOLDER = re.compile(r"(?i)(?:readme|licen[cs]e|copying|changelog|requirements)\b")
_EXPORT = re.compile(r"(?P<lecture>.+)\.reviewed(?: ?\(\d+\))?")  # A browser numbers a second download.
_EXPORTED = "is left out, as an export from the desk; if it is an input, take '.reviewed' out of its name"


@dataclass
class Files:
    transcripts: list[Path] = field(default_factory=list)
    decks: list[Path] = field(default_factory=list)
    media: list[Path] = field(default_factory=list)
    slide_times: list[Path] = field(default_factory=list)
    others: list[Path] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)


def sort_files(folder: Path) -> Files:
    transcripts, decks = _suffixes("transcript_readers", TRANSCRIPTS), _suffixes("slide_readers", DECKS)
    files = Files()
    paths = list(_walk(folder, files.warnings))
    exports = _exports_among(paths, {*transcripts, *MEDIA})
    for path in paths:
        suffix = path.suffix.lower()
        if _ABOUT_THE_FOLDER.match(path.name):
            files.others.append(path)
        elif path in exports and suffix in {*transcripts, *decks}:
            files.others.append(path)
            files.warnings.append(Notice(_EXPORTED, str(path)))
        elif _SLIDE_TIMES.search(path.name):
            files.slide_times.append(path)
        elif is_ttml(path) or (suffix in transcripts and not (suffix.startswith(".json") and _is_other_json(path))):
            files.transcripts.append(path)
        elif suffix in decks:
            files.decks.append(path)
        else:
            (files.media if suffix in MEDIA else files.others).append(path)
    return files


def preference(path: Path) -> int:
    known = (*TRANSCRIPTS, *DECKS, *MEDIA)
    return known.index(path.suffix.lower()) if path.suffix.lower() in known else len(known)


def is_fragment(deck: Path) -> bool:
    """Whether this is TeX with neither a document nor frames of its own, such as a file of macros."""
    return _is_tex_without(deck, rb"\\begin\s*\{(?:document|\w*frame\w*)\}|\\(?:section|chapter)\b\*?\s*[\[{]")


def may_be_included(deck: Path) -> bool:
    return _is_tex_without(deck, rb"\\begin\s*\{document\}")


def _is_tex_without(deck: Path, marks: bytes) -> bool:
    try:
        return deck.suffix.lower() == ".tex" and not re.search(marks, Source.open(deck).data.replace(b"\0", b""))
    except FrmError:
        return False


def _exports_among(paths: list[Path], spoken_suffixes: set[str]) -> set[Path]:
    """What the desk has exported of a lecture that is here too. It names the file as `frm batch` names the outputs."""
    marked = {path: found["lecture"] for path in paths if (found := _EXPORT.fullmatch(path.stem))}
    spoken = [path for path in paths if path.suffix.lower() in spoken_suffixes and path not in marked]
    names = {name for path in spoken for name in (path.stem, path.name, path.parent.name)}
    endings = tuple(f"-{name}" for name in names)
    return {path for path, lecture in marked.items() if f"-{lecture}".endswith(endings)}


def _suffixes(hook: str, usual: tuple[str, ...]) -> set[str]:
    offered = {suffix for reader in installed().named(hook).values() for suffix in getattr(reader, "suffixes", ())}
    return {*usual, *offered} - {".csv"}


def _walk(folder: Path, warnings: list[Notice]) -> Iterator[Path]:
    """Leaves out what is hidden, Office's lock files, and the outputs of earlier runs."""

    def warn(error: OSError) -> None:
        warnings.append(Notice(f"cannot be read: {error.strerror}", str(error.filename)))

    count, seen = 0, set()
    for parent, folders, names in os.walk(folder, onerror=warn, followlinks=True):
        real = os.path.realpath(parent)
        if real in seen or (STATE_FOLDER in folders and Path(parent) != folder):
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        count += len(names) + len(folders)
        if count > MAX_FILES:
            raise FrmError(f"holds more than {MAX_FILES:,} files; list the lectures in a manifest", str(folder))
        for path in (Path(parent, name) for name in sorted(names) if not name.startswith((".", "~$"))):
            if path.is_file() or not path.exists():  # A broken link is reported; a pipe would never end.
                yield path


def _is_other_json(path: Path) -> bool:
    """Sound JSON without timed text. A damaged file may be a transcript, and is reported as one."""
    try:
        text = Source.open(path).text
        json.JSONDecoder().raw_decode(text.lstrip())
    except (FrmError, ValueError, RecursionError):
        return False
    has_times = re.search(r'"(?:start|from|tStartMs|startTime|s)"\s*:', text)
    has_words = re.search(r'"(?:text|word|utf8|w)"\s*:', text)
    return not (has_times and has_words) or '"annotations"' in text
