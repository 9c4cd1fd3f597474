"""Chooses each lecture's deck. The names propose one, and the content confirms it, overrules it or fills the gap."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from frm_workflows.course import namesakes
from frm_workflows.course.content import LEAD, Content
from frm_workflows.course.files import is_fragment, may_be_included, preference
from frm_workflows.course.names import Name
from frm_workflows.course.namesakes import Match
from frm_workflows.course.vocabulary import read_vocabularies

BY_CONTENT = "same words"
NO_DECK = "no deck has its name or its words"
# Names that agree only in these ways may do so by chance.
_WEAK = (namesakes.SAME_NUMBER, namesakes.SAME_DATE)


@dataclass(frozen=True)
class Choice:
    """`is_surprising` says that the names alone suggest something else, so the user should be told.

    `is_namesake` says that the deck has the lecture's very name.
    """

    deck: Path | None
    reason: str
    is_surprising: bool = False
    is_fault: bool = False
    is_namesake: bool = False


def choose_decks(lectures: Mapping[Path, Name], files: Mapping[Path, Name], folder: Path) -> dict[Path, Choice]:
    decks = {file: name for file, name in files.items() if not is_fragment(file)}
    matches = namesakes.find_decks(lectures, decks)
    for lecture in lectures.keys() - matches.keys():
        # Bare TeX is mostly a file of macros, and counts as a deck only under the lecture's very name.
        if bare := tuple(file for file, name in files.items() if name.path == lectures[lecture].path):
            matches[lecture] = Match(bare, namesakes.SAME_NAME)
    distinct = _one_of_each(list(decks))
    is_settled = all(lecture in matches and matches[lecture].reason not in _WEAK for lecture in lectures)
    has_choice = len(distinct) > 1 or (len(distinct) == 1 and not is_settled)
    vocabularies = read_vocabularies(lectures, distinct) if has_choice else {}
    included = {file for vocabulary in vocabularies.values() for file in vocabulary.included}
    # A chapter also reads its main file, for the macros.
    chapters = {file for file in included if file.suffix.lower() != ".tex" or may_be_included(file)}
    whole = {deck: decks[deck] for deck in distinct if deck.resolve() not in chapters}
    # Chapters are often numbered, but not as the lectures are.
    for lecture, match in list(matches.items()):
        if match.reason in _WEAK and all(file.resolve() in chapters for file in match.files):
            del matches[lecture]
    compared = {path: words for path, words in vocabularies.items() if path in whole or path in lectures}
    judge = _Judge(Content(compared, whole), lectures, whole, matches, folder)
    return {lecture: judge.choice(lecture) for lecture in lectures}


class _Judge:
    def __init__(
        self,
        content: Content,
        lectures: Mapping[Path, Name],
        decks: Mapping[Path, Name],
        matches: Mapping[Path, Match],
        folder: Path,
    ) -> None:
        self._content, self._matches, self._folder = content, matches, folder
        self._named = {lecture: _candidates(lecture, match.files) for lecture, match in matches.items()}
        self._heard = {}
        for lecture, name in lectures.items():
            suitable = [deck for deck, other in decks.items() if other.side_matter <= name.side_matter]
            self._heard[lecture] = content.deck_of(lecture, suitable)
        self._overruled = {lecture for lecture in matches if self._is_overruled(lecture)}
        # One lecture may be misnamed. Several show that the decks are counted otherwise than the lectures.
        self._numbers_are_off = sum(matches[lecture].reason == namesakes.SAME_NUMBER for lecture in self._overruled) > 1

    def choice(self, lecture: Path) -> Choice:
        heard = self._heard[lecture]
        if lecture not in self._matches:
            return Choice(heard, BY_CONTENT if heard else NO_DECK)
        match, named = self._matches[lecture], self._named[lecture]
        if lecture in self._overruled:
            return Choice(heard, f"{BY_CONTENT}, although {self._listed(named)} fits its name", is_surprising=True)
        is_namesake = match.reason == namesakes.SAME_NAME
        if heard in named:
            return Choice(heard, f"{match.reason}, {BY_CONTENT}", is_namesake=is_namesake)
        if len(named) > 1 and not all(self._content.is_same_deck(named[0], deck) for deck in named[1:]):
            several = f"several decks fit its name ({self._listed(named)}); choose in a manifest"
            return Choice(None, several, is_surprising=True, is_fault=not match.is_doubtful)
        deck = min(named, key=preference)
        if self._is_anothers(lecture, deck) or (match.reason in _WEAK and not self._is_credible(lecture, deck)):
            return Choice(None, f"{self._listed([deck])} fits its name, but not its words", is_surprising=True)
        return Choice(deck, match.reason, is_namesake=is_namesake)

    def _is_overruled(self, lecture: Path) -> bool:
        heard, named = self._heard[lecture], self._named[lecture]
        if heard is None or heard in named:
            return False
        return self._matches[lecture].is_doubtful or all(self._content.prefers(lecture, heard, deck) for deck in named)

    def _is_anothers(self, lecture: Path, deck: Path) -> bool:
        """As when a lecture at the board has a number, and the next lecture's deck has the same."""
        owners = [other for other in self._overruled if self._heard[other] == deck]
        likeness = self._content.likeness
        return any(likeness(owner, deck) > LEAD * likeness(lecture, deck) for owner in owners)

    def _is_credible(self, lecture: Path, deck: Path) -> bool:
        if self._matches[lecture].is_doubtful or self._numbers_are_off:
            return self._content.supports(lecture, deck)
        return not self._content.speaks_against(lecture, deck)

    def _listed(self, decks: Sequence[Path]) -> str:
        return ", ".join(str(deck.relative_to(self._folder)) for deck in decks[:4])


def _candidates(transcript: Path, decks: Sequence[Path]) -> list[Path]:
    """Of the decks that fit a name equally well, those that are left to choose from."""
    beside = [deck for deck in decks if deck.with_suffix("") == transcript.with_suffix("")] or decks
    whole = [deck for deck in beside if not may_be_included(deck)] or beside
    by_stem: dict[str, Path] = {}
    for deck in sorted(whole, key=preference):
        by_stem.setdefault(deck.stem.casefold(), deck)
    return sorted(by_stem.values())


def _one_of_each(decks: Sequence[Path]) -> list[Path]:
    """Of files that differ only in their suffix, the preferred kind."""
    by_stem: dict[Path, Path] = {}
    for deck in sorted(decks, key=preference):
        by_stem.setdefault(deck.with_suffix(""), deck)
    return list(by_stem.values())
