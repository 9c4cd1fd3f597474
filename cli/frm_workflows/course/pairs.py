"""Shows which files make up each lecture: as lines to read, or as a manifest to edit."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from formula_rules import FrmError
from formula_rules.annotator import course_rules_in
from formula_rules.io.files import write_whole
from frm_plugins.outputs.labels import legible
from frm_workflows.course.manifest import FORMAT, NOT_IN_A_NAME
from frm_workflows.course.model import Course, Lecture
from frm_workflows.saving import address_from, is_url


def pair_lines(course: Course) -> Iterator[str]:
    base = course.searched or Path()
    for lecture in course.lectures:
        decks = ", ".join(_seen_from(base, deck) for deck in lecture.slides) or "none"
        reason = f" ({lecture.reason})" if lecture.reason else ""
        yield _seen_from(base, lecture.transcript)
        yield f"  slides: {decks}{reason}"
        yield from (f"  {key}: {file}" for key, file in _companions(lecture, base).items())


def write_draft(course: Course, path: Path) -> None:
    """A manifest that gives the same outputs as the folder does."""
    if os.path.lexists(path):
        raise FrmError("exists and is not overwritten; choose another name for the manifest", str(path))
    lines = [f"format: {FORMAT}", f"title: {_quoted(course.title)}"]
    # A manifest has the rules beside it. From elsewhere, it must name those of the course.
    if course.searched and course.searched.resolve() != path.parent.resolve():
        rules = [_quoted(_seen_from(path.parent, file)) for file in course_rules_in(course.searched)]
        lines += [f"rules: [{', '.join(rules)}]"] if rules else []
    lines.append("lectures:")
    for lecture in course.lectures:
        lines += _entry(lecture, path.parent)
    write_whole(path, "\n".join(lines) + "\n")


def _entry(lecture: Lecture, base: Path) -> list[str]:
    lines = [f"  - transcript: {_quoted(_seen_from(base, lecture.transcript))}"]
    if lecture.slides:
        lines.append(f"    slides: {_quoted(_seen_from(base, lecture.slides[0]))}  # {legible(lecture.reason)}")
    else:
        lines.append(f"    # no slides: {legible(lecture.reason)}")
    keys = {"name": NOT_IN_A_NAME.sub("_", lecture.name), **_companions(lecture, base)}
    return lines + [f"    {key}: {_quoted(value)}" for key, value in keys.items()]


def _companions(lecture: Lecture, base: Path) -> dict[str, str]:
    """By their keys in a manifest."""
    files = {"media": lecture.media, "slide_times": lecture.slide_times, "review": lecture.review}
    return {key: _seen_from(base, file) for key, file in files.items() if file}


def _seen_from(base: Path, file: Path | str) -> str:
    """Where a link is among the folders, `..` leads up from its target. So both ends are taken as they really lie."""
    if isinstance(file, str) and is_url(file):
        return file
    file = Path(file)
    if file.absolute().is_relative_to(base.absolute()):
        return file.absolute().relative_to(base.absolute()).as_posix()
    real = str(file.parent.resolve() / file.name)
    return address_from(base.resolve(), real) or real


def _quoted(text: str) -> str:
    """A JSON string is a YAML string. YAML takes no control characters as they are."""
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(sign if sign.isprintable() else f"\\U{ord(sign):08x}" for sign in quoted)
