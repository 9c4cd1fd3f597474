"""What a lecture is called. A title slide often names the course first, and a file is often just "transcript"."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from formula_rules import Slide, SlideSummary
from frm_plugins.file_words import FileWords, words_of

_COURSE_CODE = re.compile(r"[A-Z]{2,5} ?\d{3,}")
_FILE_TAGS = re.compile(r"\.[a-z]{2}(?:[-_]\w+)?$|\.(?:transcript|cc)$|\s*\[[\w-]{11}\]")
_DATE = re.compile(r"\b(?:19|20)\d\d\b")
LONGEST = 120
# A title slide has few lines, and the lecture's name is among the first.
_COVER_LINES, _LINES_READ = 12, 4


def lecture_titles(
    cover: Slide | None, slides: Sequence[SlideSummary], transcript: Path | None, language: str
) -> list[str]:
    """All that it may be called, the best first. `cover` is the first slide."""
    words = words_of(language)
    unit = words.pattern("lecture", "week")
    numbered = re.compile(rf"(?i){unit}\s*(?:№\s*)?\d+\w?\b|\d+\.\s*{unit}\b")
    lines = _first_lines(cover) if cover else []
    is_title_slide = cover is not None and slides[0].page == 1 and not cover.formulas
    titles = [line for line in lines if (found := numbered.match(line)) and line[found.end() :].strip(" .:")]
    if cover and is_title_slide:
        titles += _of_title_slide(cover, slides)
    files = [*filter(None, [transcript]), *(Path(slide.deck) for slide in slides[:1] if Path(slide.deck).suffix)]
    stems = [_FILE_TAGS.sub("", _FILE_TAGS.sub("", file.stem)) for file in files]
    titles += [stem for stem in stems if _has_telling_word(stem, words)]
    if cover and is_title_slide and len(cover.lines) <= _COVER_LINES:
        titles += [line for line in lines if not _DATE.search(line) and not _COURSE_CODE.match(line)]
        titles += [slide.title for slide in slides[1:2]]
    titles += [*stems, *(slide.title for slide in slides[:1]), _folder_of(transcript)]
    tidy = (" ".join(title.split()) for title in titles)
    return list(dict.fromkeys(title for title in tidy if not _says_nothing(title, words)))


def _of_title_slide(cover: Slide, slides: Sequence[SlideSummary]) -> Iterator[str]:
    if cover.subtitle and cover.title:
        yield f"{cover.title}: {cover.subtitle}"
    if _COURSE_CODE.match(cover.title) and len(slides) > 1 and not slides[1].formulas:
        yield slides[1].title
    yield cover.title


def _says_nothing(title: str, words: FileWords) -> bool:
    return re.fullmatch(rf"(?i)(?:{words.pattern('kinds', 'nondescript')}|[\W_])*", title) is not None


def _has_telling_word(stem: str, words: FileWords) -> bool:
    return any(len(word) > 3 and word.isalpha() and not _says_nothing(word, words) for word in re.split(r"[\W_]", stem))


def _first_lines(cover: Slide) -> list[str]:
    words = ("".join(part for part in line if isinstance(part, str)) for line in cover.lines[:_LINES_READ])
    return [line.strip() for line in (cover.title, cover.subtitle, *words) if 0 < len(line.strip()) <= LONGEST]


def _folder_of(transcript: Path | None) -> str:
    """Not the home folder, whose name is the user's."""
    if transcript is None or str(transcript.absolute().parent) == os.path.expanduser("~"):  # noqa: PTH111 - Path raises without a home.
        return ""
    return transcript.absolute().parent.name
