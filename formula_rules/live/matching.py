"""Proposes the slides' formulae in speech that goes on."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field, replace
from typing import Protocol, TypeVar

from formula_rules.live.window import Window, first_uncertain, offset_of
from formula_rules.matching.interfaces import Candidate, Matcher, Shown
from formula_rules.matching.lattice.context import Context, Heard
from formula_rules.matching.lattice.matcher import AlignedCandidate, LatticeMatcher
from formula_rules.settings import tuning
from formula_rules.speech.speech import Speech

_Candidate = TypeVar("_Candidate", bound=Candidate)


class Matching(Protocol):
    """How far matching has got. It is never changed, so that provisional words leave no trace."""

    @property
    def open_from(self) -> int:
        """Further speech adds no candidate that begins before this offset of the lecture."""

    def after(self, window: Window, wanted_from: int, shown: Shown) -> tuple["Matching", list[Candidate]]:
        """How far it gets with this window, and the candidates from `wanted_from` on, with offsets into the window."""

    def closed_until(self, offset: int) -> "Matching":
        """With no more waiting for what begins before this offset."""


def begin_matching(matcher: Matcher) -> Matching:
    if isinstance(matcher, LatticeMatcher):
        return _LatticeMatching(matcher)
    return _AnyMatching(matcher)


@dataclass(frozen=True)
class _LatticeMatching:
    """Aligns only the words from `open_from` on. What it found before is kept, and put in its context anew."""

    matcher: LatticeMatcher
    open_from: int = 0
    found: list[AlignedCandidate] = field(default_factory=list)  # with offsets into the lecture

    def after(self, window: Window, wanted_from: int, shown: Shown) -> tuple[Matching, list[Candidate]]:
        speech = Speech(window.text, self.matcher.lexicon)
        first = bisect_left(speech.starts, self.open_from - window.base)
        new, unfinished = self.matcher.candidates_so_far(speech, first, first_uncertain(speech))
        found = [each for each in self.found if self._is_kept(each, window)]
        found += [_moved(each, window.base) for each in new]

        passages = [_heard(each, speech, window.base) for each in found]
        context = Context(speech, passages)
        candidates: list[Candidate] = [
            _moved(self.matcher.in_context(each, passage, context), -window.base)
            for each, passage in zip(found, passages, strict=True)
            if each.start >= wanted_from
        ]
        open_from = max(self.open_from, window.base + offset_of(speech, unfinished))
        return replace(self, open_from=open_from, found=found), candidates

    def closed_until(self, offset: int) -> Matching:
        return replace(self, open_from=max(self.open_from, offset))

    def _is_kept(self, candidate: Candidate, window: Window) -> bool:
        """A bracket before its first word is part of a candidate, but is no token."""
        if candidate.start < window.base:
            return False
        return bool(window.text[candidate.start - window.base : max(self.open_from - window.base, 0)].strip('("'))


@dataclass(frozen=True)
class _AnyMatching:
    """Gives any other matcher the whole window each time, and waits for a fixed length of speech."""

    matcher: Matcher
    open_from: int = 0

    def after(self, window: Window, wanted_from: int, shown: Shown) -> tuple[Matching, list[Candidate]]:
        proposed = self.matcher.propose(window.text, shown)
        candidates = [each for each in proposed if window.base + each.start >= wanted_from]
        return self.closed_until(window.end - tuning.UNKNOWN_MATCHER_WAITS), candidates

    def closed_until(self, offset: int) -> Matching:
        return replace(self, open_from=max(self.open_from, offset))


def _heard(candidate: Candidate, speech: Speech, base: int) -> Heard:
    start = bisect_left(speech.starts, candidate.start - base)
    end = bisect_right(speech.ends, candidate.end - base)
    return Heard(start, end, candidate.places, candidate.score, candidate.weight)


def _moved(candidate: _Candidate, distance: int) -> _Candidate:
    return replace(candidate, start=candidate.start + distance, end=candidate.end + distance)
