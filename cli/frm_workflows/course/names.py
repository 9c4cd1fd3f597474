"""What a file's name says about its lecture."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from formula_rules import languages
from frm_plugins.file_words import words_of, words_of_all
from frm_workflows.course.model import INDEX

Key = tuple[str, ...]

# The lists of words that may stand before a lecture's number, and before any number.
_COUNTED = ("lecture", "lecture_short")
_NUMBER_LABELS = (*_COUNTED, "week", "part")
# Slide times are named after their lecture, with some of these words.
_ABOUT_TIMES = re.compile(
    r"mpeg-?7|(?<![a-z])(?:catalog(?:ue)?|segments|slidetext|texts?|(?:slide)?times|ocr)(?![a-z])"
)
_ADDED_BY_TOOLS = re.compile(
    r"""
      \[[\w-]{11}\]                                  # yt-dlp's video id
    | ^\[[^\]]*\] | \[[^\]]*\.com\]                  # [English (auto-generated)] … [DownSub.com]
    | \d{3,4}x\d{3,4} | (?<!\d)\d{3,4}p(?![a-z])     # 1920x1080, 720p
    | \(\d\)$                                        # a second download
    | (?<![a-z])(?:cc|gvo|avo|final|annotated|v\d+)(?![a-z])
    """,
    re.VERBOSE,
)
_DATES = (
    # 2023-04-12, and Zoom's GMT20230412-101500
    re.compile(
        r"(?:gmt)?(?<!\d)(?P<y>20\d\d)[-_.]?(?P<m>[01]\d)[-_.]?(?P<d>[0-3]\d)(?!\d)(?:[-_ t](?:[-.:]?\d\d){3})?"
    ),
    re.compile(r"(?<!\d)(?P<d>[0-3]?\d)\.(?P<m>[01]?\d)\.(?P<y>20\d\d)(?!\d)"),
)
_NUMBER = r"(?<!\d)\d{1,3}(?!\d)(?:(?:[-_.]| - )\d{1,2}(?!\d))*"
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_COURSE_CODE = re.compile(r"[a-z]+\d+[a-z]+\d+|[a-z]+ ?[1-9]\d{2,}[a-z]?")  # dl4nlp23, cs229, cs 224n


@dataclass(frozen=True)
class Name:
    """`path`, `folder` and `stem` are the words that tell lectures apart: `slides/Lecture_03.pdf` has only "3".

    `number` is the lecture's, as ("1", "10") for `1-10 Intro`. `title` has the other words of the stem.
    `side_matter` has those that mark it as exercises, a clip or the like.
    """

    path: Key
    folder: Key
    stem: Key
    date: tuple[int, ...]
    number: Key
    title: frozenset[str]
    folder_numbers: Key
    side_matter: frozenset[str]

    @property
    def full_number(self) -> Key:
        """`week1/02.srt` and `week1/1-2.srt` are both lecture 1-2."""
        outer = self.folder_numbers
        if len(self.number) > len(outer) and self.number[: len(outer)] == outer:
            return self.number
        return outer + self.number


def read_names(paths: Collection[Path], folder: Path, are_times: bool = False) -> dict[Path, Name]:
    """Of files of one kind. What most of their names share is the course's name, and says nothing."""
    relative = {path: _bare(path.relative_to(folder), are_times) for path in paths}
    stems = {parts[-1] for parts in relative.values()}
    counts = Counter(chunk for stem in stems for chunk in set(_chunks(stem)))
    shared = {chunk for chunk, count in counts.items() if count > max(1, 0.6 * len(stems)) and _may_name_course(chunk)}
    return {path: _name(parts, shared) for path, parts in relative.items()}


def output_names(transcripts: Sequence[Path], folder: Path) -> list[str]:
    """`week1/transcript.srt` gives `week1`; where that is not unique, the whole path is the name.

    Outputs and review files go by this name, so it must not change when a pack is installed.
    """
    paths = [transcript.relative_to(folder) for transcript in transcripts]
    short = [
        "-".join(part for part in path.with_suffix("").parts if not words_of().has(part.lower(), "kinds")) or path.stem
        for path in paths
    ]
    counts = Counter(name.casefold() for name in (*short, INDEX))
    names: dict[str, str] = {}
    for name, path in zip(short, paths, strict=True):
        unique = name if counts[name.casefold()] == 1 else "-".join(path.parts)
        while unique.casefold() in names:
            unique += "_"
        names[unique.casefold()] = unique
    return list(names.values())


def natural_order(path: Path) -> list[tuple[int, str]]:
    """Puts 2 before 10."""
    return [(len(word) if word.isdecimal() else 99, word) for word in _words(_folded(str(path.with_suffix(""))))]


def _bare(relative: Path, are_times: bool) -> list[str]:
    """The folders and the stem, without a language tag."""
    relative = relative.with_suffix("")
    tag = re.fullmatch(r"\.([a-z]{2,3})(?:[-_]\w+)?", relative.suffix.lower())
    if tag and tag[1] in languages():
        relative = relative.with_suffix("")
    *folders, stem = map(_folded, relative.parts)
    return [*folders, _ABOUT_TIMES.sub("-", stem) if are_times else stem]


def _name(parts: list[str], shared: set[str]) -> Name:
    *folders, stem = parts
    stem = _ADDED_BY_TOOLS.sub(" ", stem)
    date, own = _without_date(stem)
    outer_date, outer = _without_date("/".join(folders))
    own = _without_course(own, shared)
    title = [word for word in _key(own) if not word.isdecimal() and not _is_in(word, *_NUMBER_LABELS)]
    return Name(
        path=_key("/".join(parts)),
        folder=_key("/".join(folders)),
        stem=_key(stem),
        date=date or outer_date,
        number=_lecture_number(own),
        title=frozenset(word for word in title if len(word) > 2),
        folder_numbers=tuple(filter(str.isdecimal, _words(_without_course(outer, set())))),
        side_matter=_side_matter([*map(_key, folders), _key(_without_course(stem, set()))]),
    )


def _side_matter(parts: list[Key]) -> frozenset[str]:
    """Only a name that says nothing else counts: `Problem set 3` does, and `The problem of overfitting` does not."""
    found: set[str] = set()
    for part in parts:
        words = [word for word in part if not word.isdecimal() and not _is_in(word, *_NUMBER_LABELS)]
        if all(_is_in(word, "side_matter") for word in words):
            found.update(words_of_all().stem(word, "side_matter") for word in words)
    return frozenset(found)


def _without_date(text: str) -> tuple[tuple[int, ...], str]:
    for pattern in _DATES:
        if found := pattern.search(text):
            return tuple(map(int, found.group("y", "m", "d"))), pattern.sub(" ", text)
    return (), text


def _without_course(text: str, shared: set[str]) -> str:
    text = re.sub(r"[^\W_]+", lambda chunk: " " if chunk[0] in shared else chunk[0], text)
    text = _COURSE_CODE.sub(lambda code: code[0] if _is_labelled_number(code[0]) else " ", text)
    return _YEAR.sub(" ", text)


def _lecture_number(text: str) -> Key:
    """The number after a word like "lecture", or else the first."""
    lecture, number = words_of_all().pattern(*_COUNTED), words_of_all().pattern("number")
    counted = rf"(?<![^\W\d_]){lecture}(?:[-_.# ]|{number})*({_NUMBER})"
    found = re.search(counted, text) or re.search(f"({_NUMBER})", text)
    return tuple(_words(found[1])) if found else ()


def _may_name_course(chunk: str) -> bool:
    return not chunk.isdecimal() and not _is_labelled_number(chunk)


def _is_labelled_number(chunk: str) -> bool:
    """As in `lecture 101`, `week1` and `slides03`; the label alone counts too."""
    label = chunk.rstrip("0123456789 ")
    return _is_in(label, *_NUMBER_LABELS, "kinds")


def _is_in(word: str, *lists: str) -> bool:
    """Files are paired before their language is known."""
    return words_of_all().has(word, *lists)


def _chunks(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text)


def _key(text: str) -> Key:
    return tuple(word for word in _words(text) if not _is_in(word, "kinds"))


def _words(text: str) -> list[str]:
    return [word.lstrip("0") or "0" for word in re.findall(r"\d+|[^\W\d_]+", text)]


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
