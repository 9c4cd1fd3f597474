"""Finds the lectures in a folder, each with its deck, its recording and its slide times."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from formula_rules import FrmError, Notice
from frm_workflows.course.decks import Choice, choose_decks
from frm_workflows.course.files import Files, preference, sort_files
from frm_workflows.course.model import Course, Lecture
from frm_workflows.course.names import Key, Name, natural_order, output_names, read_names
from frm_workflows.course.namesakes import find_companions
from frm_workflows.course.portal_files import catalogues_among

Shared = TypeVar("Shared")

_NO_LECTURE = "neither a transcript nor a deck has its name; if it is a lecture, list it in a manifest"


def pair_folder(folder: Path) -> Course:
    files = sort_files(folder)
    if not files.transcripts and not files.media:
        raise FrmError("holds no transcript (.srt, .vtt, .ttml, .txt, .json or the like) and no recording", str(folder))
    written = read_names(_preferred((path.with_suffix(""), path) for path in files.transcripts), folder)
    decks = read_names(files.decks, folder)
    media = read_names(files.media, folder)
    recordings = find_companions(written, media)
    used = {media[file].path for group in recordings.values() for file in group}
    spare = {file: name for file, name in media.items() if name.path not in used}
    recorded, left_out = _recorded_lectures(spare, written, decks)

    names = written | recorded
    recordings |= {recording: (recording,) for recording in recorded}
    choices = choose_decks(names, decks, folder)
    lists = [*files.slide_times, *catalogues_among(files.others)]
    slide_times = find_companions(names, read_names(lists, folder, are_times=True))
    transcripts = sorted(names, key=natural_order)
    lectures = []
    for transcript, name in zip(transcripts, output_names(transcripts, folder), strict=True):
        choice, times = choices[transcript], slide_times.get(transcript, ())
        recording = min(recordings.get(transcript, ()), key=preference, default=None)
        lectures.append(
            Lecture(
                name,
                transcript,
                slides=(choice.deck,) if choice.deck else (),
                media=str(recording) if recording else None,
                slide_times=times[0] if choice.deck and len(times) == 1 else None,
                fault=f"{transcript}: {choice.reason}" if choice.is_fault else None,
                reason=choice.reason,
                deck_is_inferred=choice.deck is not None and not choice.is_namesake,
            )
        )
    warnings = [*files.warnings, *_surprises(choices), *_unused(lectures, files)]
    warnings += [Notice(_NO_LECTURE, str(recording)) for recording in left_out]
    inputs = (*files.transcripts, *files.decks, *files.media, *files.slide_times, *files.others)
    return Course(folder.resolve().name, tuple(lectures), inputs, tuple(warnings), folder)


def _recorded_lectures(
    spare: Mapping[Path, Name], written: Mapping[Path, Name], decks: Mapping[Path, Name]
) -> tuple[dict[Path, Name], list[Path]]:
    """Of the recordings without a transcript: those that are lectures, and those that are left out.

    A course with transcripts may also hold clips. There, a recording needs a deck that no transcript has.
    """
    recordings = {file: spare[file] for file in _preferred((name.path, file) for file, name in spare.items())}
    spoken = {name.path for name in written.values()}
    free = {name.path for name in decks.values()} - spoken
    with_deck = find_companions({**written, **recordings}, decks)
    lectures = {
        file: name
        for file, name in recordings.items()
        if not written or file in with_deck or any(_begin_alike(name.path, deck) for deck in free)
    }
    return lectures, [file for file in recordings if file not in lectures]


def _begin_alike(first: Key, second: Key) -> bool:
    shared = min(len(first), len(second))
    return first == second or (shared > 0 and first[:shared] == second[:shared])


def _surprises(choices: Mapping[Path, Choice]) -> Iterator[Notice]:
    for transcript, choice in choices.items():
        if choice.is_surprising and not choice.is_fault:
            yield Notice(f"gets {choice.deck or 'no deck'}: {choice.reason}", str(transcript))


def _unused(lectures: list[Lecture], files: Files) -> Iterator[Notice]:
    """The decks that lie among the lectures' files and belong to none. A TeX file may be a chapter of another."""
    used = [deck for lecture in lectures for deck in lecture.slides]
    stems = {deck.with_suffix("") for deck in used}
    folders = {file.parent for file in (*used, *(lecture.transcript for lecture in lectures))}
    for deck in files.decks:
        if deck.parent in folders and deck.with_suffix("") not in stems and deck.suffix.lower() != ".tex":
            yield Notice("no transcript has its name or its words", str(deck))
    for times in sorted(set(files.slide_times) - {lecture.slide_times for lecture in lectures}):
        yield Notice("no lecture uses these slide times; name them after its transcript", str(times))


def _preferred(pairs: Iterable[tuple[Shared, Path]]) -> list[Path]:
    """Of each group of files that share something, the preferred kind."""
    groups = defaultdict(list)
    for shared, path in pairs:
        groups[shared].append(path)
    return [min(group, key=preference) for group in groups.values()]
