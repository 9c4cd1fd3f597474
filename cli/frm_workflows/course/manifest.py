"""Reads a manifest: a YAML file that lists a course's lectures."""

import re
from dataclasses import replace
from pathlib import Path

from formula_rules import Notice
from formula_rules.settings.yaml_file import Entry, check_format, read_yaml
from frm_workflows.course.model import INDEX, Course, Lecture
from frm_workflows.saving import is_url

FORMAT = 1
_SHARED = ("slides", "lang", "rules")
_COURSE_KEYS = ("format", "title", "lectures", *_SHARED)
_LECTURE_KEYS = ("transcript", "recording", *_SHARED, "name", "title", "pages", "review", "slide_times", "media")
NOT_IN_A_NAME = re.compile(r'^\.|[/\\:*?"<>|\x00-\x1f]')

Entries = dict[str, Entry]


def read_manifest(path: Path) -> Course:
    warnings: list[Notice] = []
    root = read_yaml(path, warnings)
    if not isinstance(root.value, dict):
        raise root.error("is neither a folder nor a manifest, which has 'format: 1' and a list of 'lectures:'")
    check_format(root, FORMAT)
    top = root.mapping(_COURSE_KEYS)
    if "lectures" not in top or not top["lectures"].items():
        raise root.error("needs 'lectures:', a list in which each entry has a transcript or a recording")
    lectures: dict[str, Lecture] = {}
    for entry in top["lectures"].items():
        lecture = _lecture(entry, top, path.parent)
        if lecture.name.casefold() in (*lectures, INDEX):
            raise entry.error(f"the name '{lecture.name}' is taken; give this lecture another with 'name:'")
        lectures[lecture.name.casefold()] = lecture
    return Course(_text(top, "title") or path.resolve().parent.name, tuple(lectures.values()), (path,), tuple(warnings))


def _lecture(entry: Entry, top: Entries, folder: Path) -> Lecture:
    own = entry.mapping(_LECTURE_KEYS)
    recording = _file(own, "recording", folder)
    transcript = _file(own, "transcript", folder) or recording
    slides = _files(own, "slides", folder) or _files(top, "slides", folder)
    if transcript is None:
        raise entry.error("this lecture needs 'transcript:' or 'recording:'")
    name = _text(own, "name")
    if name and NOT_IN_A_NAME.search(name):
        raise own["name"].error(f"'{name}' cannot be the name of a file")
    if name is None and transcript.stem.lower() in ("transcript", "recording") and transcript.parent != folder:
        name = transcript.parent.name.lstrip(".")
    media = _text(own, "media") or _text(own, "recording")
    lecture = Lecture(
        name=name or transcript.stem,
        transcript=transcript,
        slides=slides,
        title=_text(own, "title"),
        lang=_text(own, "lang") or _text(top, "lang"),
        pages=_text(own, "pages"),
        rules=_files(top, "rules", folder) + _files(own, "rules", folder),
        review=_file(own, "review", folder),
        slide_times=_file(own, "slide_times", folder),
        media=media if media is None or is_url(media) else str(_located(media, folder)),
    )
    if lecture.media is None and lecture.is_recorded:
        return replace(lecture, media=str(transcript))
    return lecture


def _text(entries: Entries, key: str) -> str | None:
    return entries[key].text() or None if key in entries else None


def _file(entries: Entries, key: str, folder: Path) -> Path | None:
    text = _text(entries, key)
    return _located(text, folder) if text else None


def _files(entries: Entries, key: str, folder: Path) -> tuple[Path, ...]:
    return tuple(_located(item.text(), folder) for item in entries[key].items()) if key in entries else ()


def _located(text: str, folder: Path) -> Path:
    return folder / text.replace("\\", "/")
