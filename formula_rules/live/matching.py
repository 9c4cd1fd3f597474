"""Proposes the slides' formulae in speech that goes on."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol, TypeVar

from formula_rules.live.window import Window, first_uncertain, offset_of
from formula_rules.matching.interfaces import Candidate, Matcher, Shown
from formula_rules.matching.lattice.context import Context, Heard
from formula_rules.matching.lattice.matcher import AlignedCandidate, LatticeMatcher
from formula_rules.matching.lexicons import lexicon_of
from formula_rules.pipeline import Pipeline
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


def forget_words(pipeline: Pipeline) -> None:
    """Empties the caches that grow with every new word and phrase."""
    if isinstance(pipeline.matcher, LatticeMatcher):
        pipeline.matcher.forget()
    lexicon_of(pipeline.toolkit).forget()


class _Found(NamedTuple):
    """A candidate as judged by its own words, with the offset of the last of them. Offsets are into the lecture."""

    candidate: AlignedCandidate
    last_word: int


@dataclass(frozen=True)
class _LatticeMatching:
    """Hears and aligns only the words from `open_from` on. What it found before is kept, and put in context anew."""

    matcher: LatticeMatcher
    open_from: int = 0
    uncertain_from: int = 0  # A candidate with words from here on is judged anew.
    found: list[_Found] = field(default_factory=list)
    token_starts: list[int] = field(default_factory=list)  # of the window's tokens, in the lecture
    is_maths: list[bool] = field(default_factory=list)

    def after(self, window: Window, wanted_from: int, shown: Shown) -> tuple[Matching, list[Candidate]]:
        latest = window.since(self.open_from - tuning.LOOKBACK)
        speech = Speech(latest.text, self.matcher.lexicon)
        first = bisect_left(speech.starts, self.open_from - latest.base)
        judged_until = bisect_left(speech.starts, self.uncertain_from - latest.base)
        uncertain = max(first_uncertain(speech), judged_until)
        new, unfinished = self.matcher.candidates_so_far(speech, first, judged_until, uncertain)

        found = [each for each in self.found if window.base <= each.last_word < self.uncertain_from]
        for candidate in new:
            last_word = latest.base + speech.starts[candidate.alignment.end - 1]
            found.append(_Found(_moved(candidate, latest.base), last_word))
        kept = slice(bisect_left(self.token_starts, window.base), bisect_left(self.token_starts, self.open_from))
        further = _LatticeMatching(
            self.matcher,
            open_from=max(self.open_from, latest.base + offset_of(speech, unfinished)),
            uncertain_from=latest.base + offset_of(speech, uncertain),
            found=found,
            token_starts=self.token_starts[kept] + [latest.base + start for start in speech.starts[first:]],
            is_maths=self.is_maths[kept] + [token.is_maths for token in speech.tokens[first:]],
        )
        return further, [_moved(each, -window.base) for each in further._in_context(wanted_from)]

    def closed_until(self, offset: int) -> Matching:
        return replace(self, open_from=max(self.open_from, offset), uncertain_from=max(self.uncertain_from, offset))

    def _in_context(self, wanted_from: int) -> Iterator[Candidate]:
        candidates = [each.candidate for each in self.found]
        passages = [self._heard(each) for each in candidates]
        context = Context(self.is_maths, passages)
        for candidate, passage in zip(candidates, passages, strict=True):
            if candidate.start >= wanted_from:
                yield self.matcher.in_context(candidate, passage, context)

    def _heard(self, candidate: Candidate) -> Heard:
        start = bisect_left(self.token_starts, candidate.start)
        end = bisect_left(self.token_starts, candidate.end)
        return Heard(start, end, candidate.places, candidate.score, candidate.weight)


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


def _moved(candidate: _Candidate, distance: int) -> _Candidate:
    return replace(candidate, start=candidate.start + distance, end=candidate.end + distance)
