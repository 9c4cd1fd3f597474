"""Finds the files that a lecture's name points to: decks, recordings or slide times, in any folder."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from formula_rules import languages
from frm_workflows.course.names import Key, Name

SAME_NAME = "same name"
SAME_FILE_NAME = "same name in another folder"
LONGER_NAME = "longer name"
SAME_TITLE = "same title"
SAME_DATE = "same date"
SAME_NUMBER = "same number"
SHORTER_NAME = "shorter name"
ONLY_DECK = "only deck in its folder"


@dataclass(frozen=True)
class Match:
    """A match `is_doubtful` if something in the names speaks against it, or another lecture has the same claim."""

    files: tuple[Path, ...]
    reason: str
    is_doubtful: bool = False


def _same_name(lecture: Name, file: Name) -> bool:
    return lecture.path == file.path


def _same_file_name(lecture: Name, file: Name) -> bool:
    return bool(lecture.stem) and lecture.stem == file.stem and _may_belong(lecture, file)


def _longer_name(lecture: Name, file: Name) -> bool:
    return file.path[: len(lecture.path)] == lecture.path


def _same_title(lecture: Name, file: Name) -> bool:
    return bool(lecture.title) and lecture.title == file.title and _may_belong(lecture, file)


def _same_title_and_number(lecture: Name, file: Name) -> bool:
    return _same_title(lecture, file) and _same_number(lecture, file)


def _same_date(lecture: Name, file: Name) -> bool:
    return bool(lecture.date) and lecture.date == file.date and _may_belong(lecture, file)


def _same_number(lecture: Name, file: Name) -> bool:
    if not lecture.full_number or not _may_belong(lecture, file):
        return False
    return lecture.full_number == file.full_number or (bool(lecture.number) and lecture.number == file.number)


def _may_belong(lecture: Name, file: Name) -> bool:
    """`week1/intro.srt` does not go with `week2/intro.pdf`, nor `videos/01.srt` with `exercises/01.pdf`."""
    for own, other in (lecture.folder_numbers, file.folder_numbers), (lecture.date, file.date):
        shared = min(len(own), len(other))
        if own[:shared] != other[:shared]:
            return False
    return lecture.side_matter == file.side_matter


_Rule = tuple[str, Callable[[Name, Name], bool]]
_ACROSS_FOLDERS: tuple[_Rule, ...] = (
    (SAME_TITLE, _same_title_and_number),
    (SAME_DATE, _same_date),
    (SAME_TITLE, _same_title),
    (SAME_NUMBER, _same_number),
)


def find_companions(lectures: Mapping[Path, Name], files: Mapping[Path, Name]) -> dict[Path, tuple[Path, ...]]:
    """For recordings and slide times. Nothing can confirm these, so a doubtful one is left out."""
    rules = (SAME_NAME, _same_name), (SAME_FILE_NAME, _same_file_name), *_ACROSS_FOLDERS
    found = {}
    matches = _apply(rules, lectures, files)
    for lecture, match in matches.items():
        claimants = {lectures[other].stem for other, theirs in matches.items() if theirs.files == match.files}
        is_clear = len(claimants) == 1 and len({files[file].stem for file in match.files}) == 1
        if match.reason == SAME_NAME or (is_clear and not match.is_doubtful):
            found[lecture] = match.files
    return found


def find_decks(lectures: Mapping[Path, Name], decks: Mapping[Path, Name]) -> dict[Path, Match]:
    rules = (SAME_NAME, _same_name), (LONGER_NAME, _longer_name), (SAME_FILE_NAME, _same_file_name), *_ACROSS_FOLDERS
    matches = _apply(rules, lectures, decks)
    spoken = {name.path for name in lectures.values()}
    for lecture, name in lectures.items():
        match = matches.get(lecture)
        common = _common_deck(lecture, name, decks, spoken)
        if common and (match is None or match.reason == SAME_NUMBER):
            matches[lecture] = common
    return matches


def _apply(rules: tuple[_Rule, ...], lectures: Mapping[Path, Name], files: Mapping[Path, Name]) -> dict[Path, Match]:
    """Rule by rule for the whole course, so that a weak rule takes no file that a strong one gives to another."""
    matches: dict[Path, Match] = {}
    free = dict(files)
    for reason, fits in rules:
        waiting = {lecture: name for lecture, name in lectures.items() if lecture not in matches}
        claims = {
            lecture: _closest(reason, name, {file: other for file, other in free.items() if fits(name, other)})
            for lecture, name in waiting.items()
        }
        for lecture, claimed in claims.items():
            if not claimed:
                continue
            rivals = [lectures[other] for other, theirs in claims.items() if claimed[0] in theirs]
            is_doubtful = _is_doubtful(reason, lectures[lecture], [files[file] for file in claimed], rivals)
            matches[lecture] = Match(claimed, reason, is_doubtful)
        taken = {file for match in matches.values() if not match.is_doubtful for file in match.files}
        free = {file: name for file, name in free.items() if file not in taken}
        # A later rule may settle what this one leaves in doubt.
        if reason != rules[-1][0]:
            matches = {lecture: match for lecture, match in matches.items() if not match.is_doubtful}
    return matches


def _closest(reason: str, lecture: Name, files: Mapping[Path, Name]) -> tuple[Path, ...]:
    """Of the files that fit a rule, those that share the most words with the lecture and add no title of their own."""
    if reason == SAME_NAME:
        return tuple(files)

    def closeness(file: Name) -> tuple[bool, int, bool]:
        is_same_kind = file.side_matter == lecture.side_matter
        if reason == LONGER_NAME:
            return is_same_kind, 0, False
        return is_same_kind, len({*file.stem} & {*lecture.stem}), file.title <= lecture.title

    best = max(map(closeness, files.values()), default=None)
    return tuple(file for file, name in files.items() if closeness(name) == best)


def _is_doubtful(reason: str, lecture: Name, files: list[Name], rivals: list[Name]) -> bool:
    if reason in (SAME_NAME, LONGER_NAME):
        return False
    if reason == SAME_NUMBER:
        has_other_title = all(lecture.title and file.title and not lecture.title & file.title for file in files)
        # The parts of one lecture share its deck. The first lectures of several weeks do not.
        return has_other_title or any(_folder(rival) != _folder(lecture) for rival in rivals)
    return any((_folder(rival), rival.stem) != (_folder(lecture), lecture.stem) for rival in rivals)


def _folder(name: Name) -> Key:
    """Translations of one transcript may lie in a folder for each language."""
    return tuple(word for word in name.folder if word not in languages())


def _common_deck(lecture: Path, name: Name, decks: Mapping[Path, Name], spoken: set[Key]) -> Match | None:
    """One that may serve several lectures: that of a shorter name, or else the only one in the lecture's folder."""
    keys = {deck.path for deck in decks.values()}
    shorter = [key for key in keys if name.path[: len(key)] == key]
    beside = {other.path for deck, other in decks.items() if deck.parent == lecture.parent}
    is_aside = any(other.side_matter - name.side_matter for other in decks.values() if other.path in beside)
    if shorter:
        key, reason = max(shorter, key=len), SHORTER_NAME
    elif len(beside) == 1 and not is_aside and not beside & spoken and _numbers(*beside) <= _numbers(name.path):
        key, reason = beside.pop(), ONLY_DECK
    else:
        return None
    return Match(tuple(deck for deck, other in decks.items() if other.path == key), reason)


def _numbers(key: Key) -> set[str]:
    return set(filter(str.isdecimal, key))
