"""Pairs the transcripts in a folder with their decks and recordings, by name."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from formula_rules import FrmError, Notice, languages
from frm_workflows.course.files import Files, is_fragment, may_be_included, preference, sort_files
from frm_workflows.course.model import INDEX, Course, Lecture
from frm_workflows.course.portal_files import catalogues_among

Key = tuple[str, ...]
Name = TypeVar("Name")

# These say what a file is, not which lecture it belongs to.
_ROLES = re.compile(
    r"(?:transcript|transkript|transcription|caption|subtitle|slide|deck|handout|video|recording|lecture)[se]?"
    r"|untertitel|folien|audio|media|lec|vorlesung(?:en)?"
)
_NO_LECTURE = "neither a transcript nor a deck has its name; if it is a lecture, list it in a manifest"


def pair_folder(folder: Path) -> Course:
    files = sort_files(folder)
    if not files.transcripts and not files.media:
        raise FrmError("holds no transcript (.srt, .vtt, .ttml, .txt, .json or the like) and no recording", str(folder))
    by_stem = _grouped((path.with_suffix(""), path) for path in files.transcripts)
    written = [min(group, key=preference) for group in by_stem.values()]
    recorded, left_out = _recorded_lectures(files, folder)
    transcripts = sorted((*written, *recorded), key=_natural)
    keys = {path: _key(path, folder) for path in (*transcripts, *files.decks, *files.media)}
    decks = _grouped((keys[deck], deck) for deck in files.decks if not is_fragment(deck))
    media = _grouped((keys[recording], recording) for recording in files.media)
    spoken = {keys[transcript] for transcript in transcripts}
    neighbours = Counter(transcript.parent for transcript in transcripts)
    catalogues = _grouped((_catalogue_key(path, folder), path) for path in catalogues_among(files.others))

    lectures, considered = [], set()
    for transcript, name in zip(transcripts, _names(transcripts, folder), strict=True):
        key = keys[transcript]
        candidates = _candidates(transcript, key, decks, spoken) or [d for d in files.decks if keys[d] == key]
        considered.update(candidates)
        slides, fault = _chosen(transcript, candidates)
        lectures.append(
            Lecture(
                name,
                transcript,
                slides,
                media=str(min(media[key], key=preference)) if key in media else None,
                slide_times=catalogues[key][0] if slides and len(catalogues.get(key, ())) == 1 else None,
                fault=fault,
            )
        )
    # A TeX file may be a chapter that another includes.
    idle = [deck for deck in files.decks if deck not in considered and deck.suffix.lower() != ".tex"]
    warnings = [Notice("no transcript has its name", str(deck)) for deck in idle if deck.parent in neighbours]
    warnings += [Notice(_NO_LECTURE, str(recording)) for recording in left_out]
    inputs = (*files.transcripts, *files.decks, *files.media, *files.others)
    return Course(folder.resolve().name, tuple(lectures), inputs, (*files.warnings, *warnings), folder)


def _recorded_lectures(files: Files, folder: Path) -> tuple[list[Path], list[Path]]:
    """Of the recordings without a transcript: those that are lectures, and those that are left out.

    A course with transcripts may also hold clips. There, a recording needs a deck that no transcript has.
    """
    written = {_key(path, folder) for path in files.transcripts}
    with_slides = {_key(deck, folder) for deck in files.decks} - written
    lectures, left_out = [], []
    for key, group in _grouped((_key(path, folder), path) for path in files.media).items():
        if key in written:
            continue
        recording = min(group, key=preference)
        if not written or any(_begin_alike(key, deck) for deck in with_slides):
            lectures.append(recording)
        else:
            left_out.append(recording)
    return lectures, left_out


def _begin_alike(first: Key, second: Key) -> bool:
    shared = min(len(first), len(second))
    return first == second or (shared > 0 and first[:shared] == second[:shared])


def _candidates(transcript: Path, key: Key, decks: Mapping[Key, list[Path]], spoken: set[Key]) -> list[Path]:
    """Of the same name; else of a longer name; else of a shorter one; else the folder's only deck."""
    if key in decks:
        return decks[key]
    free = {name: group for name, group in decks.items() if name not in spoken}
    if longer := [deck for name, group in free.items() if name[: len(key)] == key for deck in group]:
        return longer
    if shorter := [name for name in decks if key[: len(name)] == name]:
        return decks[max(shorter, key=len)]
    beside = [name for name, group in decks.items() if any(deck.parent == transcript.parent for deck in group)]
    if len(beside) == 1 and beside[0] in free and _numbers(beside[0]) <= _numbers(key):
        return decks[beside[0]]
    return []


def _chosen(transcript: Path, candidates: Sequence[Path]) -> tuple[tuple[Path, ...], str | None]:
    """The deck, or why none can be chosen. To have no deck at all is no fault: that lecture is dictated."""
    if not candidates:
        return (), None
    beside = [deck for deck in candidates if deck.with_suffix("") == transcript.with_suffix("")] or candidates
    beside = [deck for deck in beside if not may_be_included(deck)] or beside
    if len({deck.stem.casefold() for deck in beside}) > 1:
        names = ", ".join(str(deck) for deck in beside[:4])
        return (), f"{transcript}: several decks fit its name ({names}); choose in a manifest"
    return (min(beside, key=preference),), None


def _key(path: Path, folder: Path) -> Key:
    """The words and numbers of its path that tell lectures apart: `slides/Lecture_03.pdf` gives ("3",)."""
    relative = path.relative_to(folder).with_suffix("")
    tag = re.fullmatch(r"\.([a-z]{2,3})(?:[-_]\w+)?", relative.suffix.lower())
    words = _words(str(relative.with_suffix("") if tag and tag[1] in languages() else relative))
    return tuple(word for word in words if not _ROLES.fullmatch(word))


def _catalogue_key(path: Path, folder: Path) -> Key:
    """`03-slide-text.mpeg7.xml` gives ("3",)."""
    name = re.sub(
        r"(?i)mpeg-?7|(?<![a-z])(?:catalog(?:ue)?|segments|slidetext|texts?|times|ocr)(?![a-z])", "-", path.name
    )
    return _key(path.with_name(name), folder)


def _words(name: str) -> list[str]:
    words = re.findall(r"\d+|[^\W\d_]+", unicodedata.normalize("NFKC", name).casefold())
    return [word.lstrip("0") or "0" for word in words]


def _numbers(key: Key) -> set[str]:
    return set(filter(str.isdecimal, key))


def _names(transcripts: Sequence[Path], folder: Path) -> list[str]:
    """`week1/transcript.srt` gives `week1`; where that is not unique, the whole path is the name."""
    paths = [transcript.relative_to(folder) for transcript in transcripts]
    short = [
        "-".join(part for part in path.with_suffix("").parts if not _ROLES.fullmatch(part.lower())) or path.stem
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


def _natural(path: Path) -> list[tuple[int, str]]:
    return [(len(word) if word.isdecimal() else 99, word) for word in _words(str(path.with_suffix("")))]


def _grouped(pairs: Iterable[tuple[Name, Path]]) -> dict[Name, list[Path]]:
    groups = defaultdict(list)
    for name, path in pairs:
        groups[name].append(path)
    return dict(groups)
