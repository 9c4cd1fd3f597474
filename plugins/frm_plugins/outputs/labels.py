"""The short texts that the outputs for reading have in common."""

import re
from pathlib import PureWindowsPath

from formula_rules import Annotation, Result

DICTATED_MARK = "*"
"""Stands before a dictated formula and outside its brackets, where it cannot be taken for a part of it."""
PICTURE_MARK = "†"
"""The same for one that was read from a picture."""

# Control characters, those that reverse the text after them, and what UTF-8 or XML cannot hold.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def legible(text: str) -> str:
    """One line in which every control character is a visible sign."""
    return _UNPRINTABLE.sub(_sign, text)


def _sign(found: re.Match[str]) -> str:
    if found[0].isspace():
        return " "
    return chr(0x2400 + ord(found[0])) if found[0] < " " else "\ufffd"


def mark_of(passage: Annotation) -> str:
    if passage.source == "speech":
        return DICTATED_MARK
    return PICTURE_MARK if passage.from_picture else ""


def count_pictured(result: Result) -> int:
    return sum(passage.from_picture for passage in result.annotations)


def is_unchecked_dictation(passage: Annotation) -> bool:
    """Whether it is dictated, and no editor has accepted it."""
    return passage.source == "speech" and not passage.verbatim


def count_dictated(result: Result) -> int:
    return sum(passage.source == "speech" for passage in result.annotations)


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}" if minutes >= 60 else f"{minutes}:{second:02}"


def file_name(path: str) -> str:
    """Without its folders, which are nobody's business once a page is published."""
    return PureWindowsPath(path).name


def title(result: Result) -> str:
    """Its own, or else that of the title slide, or else the transcript's name."""
    if result.title:
        return result.title
    if result.slides and (first := result.slides[0]).page == 1 and first.title.strip() and not first.formulas:
        return first.title
    return PureWindowsPath(result.transcript).stem or "transcript"


def summary(result: Result) -> str:
    passages, words = len(result.annotations), len(result.text.split())
    in_words = f"in {words:,} word{'' if words == 1 else 's'}"
    if not passages:
        return f"No spoken formula found {in_words}"
    slides = len({passage.slide for passage in result.annotations} - {None})
    origin = f", from {slides:,} slide{'' if slides == 1 else 's'}" if slides else ""
    if pictured := count_pictured(result):
        origin += f"; {pictured:,} read from pictures ({PICTURE_MARK})"
    if dictated := count_dictated(result):
        origin += f"; {dictated:,} dictated from the words alone ({DICTATED_MARK})"
    return f"{passages:,} spoken formula{'' if passages == 1 else 'e'} {in_words}{origin}"
