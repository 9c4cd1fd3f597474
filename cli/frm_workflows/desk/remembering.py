"""Writes an editor's lessons into a course's `frm.yaml`. Every byte that is there stays."""

import codecs
import os
import string
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from formula_rules import FrmError, Source
from formula_rules.annotator import COURSE_RULES, course_rules_in
from formula_rules.io.decoding import decode, encoding_of
from formula_rules.io.files import write_whole
from formula_rules.latex.tree import Name, Symbol
from formula_rules.packs.language import load_language
from formula_rules.packs.loading import load_pack
from formula_rules.packs.schema import FORMAT, Pack
from formula_rules.packs.spelling import TOKEN
from formula_rules.prepared import parse_given
from formula_rules.settings import tuning
from formula_rules.translation.readings import Readings
from frm_workflows.desk.lessons import Lesson, Means, MeansNot, SaidAs
from frm_workflows.desk.yaml_editing import Document
from frm_workflows.lecture import Material

__all__ = [
    "Change",
    "Lesson",
    "Means",
    "MeansNot",
    "SaidAs",
    "forget",
    "lessons_of_accepting",
    "remember",
    "rules_file",
]

_NEW_FILE = f"# This course's own rules for frm.\nformat: {FORMAT}\n".encode()
# A byte order mark is kept as a character. That of UTF-32 begins as that of UTF-16 does.
_CODECS_BY_MARK = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_READINGS_COMPARED = 50
_ONE_WRITER = threading.Lock()


@dataclass(frozen=True)
class Change:
    """`before` is None if there was no file. `added` says in words what is remembered."""

    path: Path
    before: bytes | None
    after: bytes
    added: str


def rules_file(material: Material) -> Path:
    """The one that has the last word for this lecture, or else the one to make. In a course, all lectures read it."""
    folders = material.rules_folders or material.own_folders
    if not folders:
        raise FrmError(f"this lecture has no folder in which frm looks for a {COURSE_RULES[0]}")
    existing = [file for folder in folders for file in course_rules_in(folder)]
    return existing[-1] if existing else folders[0] / COURSE_RULES[0]


def lessons_of_accepting(words: str, latex: str, language: str) -> list[Lesson]:
    """New words for a single symbol also hold inside the formulae that have it."""
    row = parse_given(latex)
    is_symbol = len(row) == 1 and isinstance(row[0], Symbol | Name)
    if not is_symbol or words.casefold() in islice(Readings(load_language(language), row), _READINGS_COMPARED):
        return [Means(words, latex)]
    if _is_too_common(words, language):
        return [SaidAs(latex, words)]
    return [SaidAs(latex, words), Means(words, latex)]


def remember(path: Path, lessons: Iterable[Lesson], *, language: str) -> Change:
    """All of the lessons, or with a FrmError none. One that the file has already is not written again."""
    lessons = list(lessons)
    for lesson in lessons:
        if isinstance(lesson, Means) and _is_too_common(lesson.words, language):
            raise FrmError(f"'{lesson.words}' alone too often means something else; take in a word beside it")
    with _ONE_WRITER:
        before = _content(path)
        after = _NEW_FILE if before is None else before
        for lesson in lessons:
            after = _with_lesson(after, lesson, path, language)
        if after != before:
            _replace(path, before, after)
    return Change(path, before, after, "; ".join(map(str, lessons)))


def forget(change: Change) -> None:
    """Undoes `remember`. Of several changes to a file, the latest must be undone first."""
    with _ONE_WRITER:
        if change.before != change.after:
            _replace(change.path, change.after, change.before)


def _is_too_common(words: str, language: str) -> bool:
    """A formula for "it" or "a" would be all over the next lecture."""
    tokens = TOKEN.findall(words.strip(string.punctuation))
    if len(tokens) != 1:
        return False
    return len(tokens[0]) == 1 or load_language(language).frequencies.zipf(tokens[0]) > tuning.COMMON_WORD_ABOVE


def _with_lesson(data: bytes, lesson: Lesson, path: Path, language: str) -> bytes:
    if lesson.is_in(_loaded(data, path, language)):
        return data
    codec = _codec_of(data)
    by_hand = f"write this into it by hand: {lesson}"
    try:
        text = lesson.added_to(Document(data.decode(codec, "surrogateescape")))
        longer = text.encode(codec, "surrogateescape")
    except UnicodeError:
        raise FrmError("has an encoding that cannot hold this rule; save it as UTF-8", str(path)) from None
    except yaml.YAMLError:
        raise FrmError(f"cannot be added to; {by_hand}", str(path)) from None
    if Source(path.name, longer).text != decode(longer, codec).text:
        raise FrmError("would be read in another encoding with this rule; save it as UTF-8", str(path))
    try:
        is_learnt = lesson.is_in(_loaded(longer, path, language))
    except FrmError as error:
        raise FrmError(f"cannot take this rule: {error.notice.message}", str(path)) from None
    if not is_learnt:
        raise FrmError(f"cannot be added to; {by_hand}", str(path))
    return longer


def _loaded(data: bytes, path: Path, language: str) -> Pack:
    """As the next lecture would load it, if it stood at `path`."""
    with TemporaryDirectory(prefix="frm-") as folder:
        draft = Path(folder, path.name)
        write_whole(draft, data)
        try:
            pack = load_pack(draft)
            is_used = "code" not in pack.about or bool(load_language(language, rules=[draft]).course_packs)
        except FrmError as error:
            raise FrmError(error.notice.message, str(path), error.notice.line) from None
    if not is_used:
        named = pack.about["code"]
        raise FrmError(f"is for '{named.text()}' only, and this lecture is in '{language}'", str(path), named.line)
    return pack


def _codec_of(data: bytes) -> str:
    marked = (codec for mark, codec in _CODECS_BY_MARK.items() if data.startswith(mark))
    codec = next(marked, None) or encoding_of(data)
    return "utf-8" if codec in (None, "ascii") else str(codec)


def _content(path: Path) -> bytes | None:
    return Source.open(path).data if os.path.exists(path) else None  # noqa: PTH110 - Path.exists may raise.


def _replace(path: Path, expected: bytes | None, data: bytes | None) -> None:
    """None is no file."""
    if _content(path) != expected:
        raise FrmError("was changed meanwhile, and is left as it is", str(path))
    if expected is not None and not os.access(path, os.W_OK):
        raise FrmError("is read-only", str(path))
    if data is not None:
        write_whole(path, data)
        return
    try:
        path.resolve().unlink()
    except OSError as error:
        raise FrmError(f"cannot be removed: {error.strerror or error}", str(path)) from None
