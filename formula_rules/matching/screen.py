"""What is on screen when: from the caller where that is known, otherwise from the estimated timeline."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property

from formula_rules.errors import FrmError, Notice
from formula_rules.matching.interfaces import Candidate
from formula_rules.matching.timeline import Mention, Timeline, estimate_timeline
from formula_rules.prepared import Gathered
from formula_rules.result import Stretch
from formula_rules.transcript import Transcript

_NEARBY = {0: 1.0, -1: 0.6, 1: 0.5, -2: 0.35, 2: 0.25, -3: 0.2}
"""How near a slide counts as, by its distance from the one shown. Lecturers look back more often than ahead."""


class Screen:
    """Slides are indices into the gathered deck. `known` gives, in order, the offsets at which each came on."""

    def __init__(self, text: str, deck: Gathered, zipf: Callable[[str], float], known: Sequence[tuple[int, int]]):
        self._text, self._deck, self._zipf = text, deck, zipf
        self._known = known or ([(0, 0)] if len(deck.slides) == 1 else [])
        self._mentions: list[Mention] = []
        self._near: dict[int, dict[int, float]] = {}

    def take_into_account(self, candidates: Iterable[Candidate]) -> None:
        formulas = self._deck.formulas
        for each in candidates:
            holders = {slide for place in each.places for slide in formulas[place.formula].slides}
            self._mentions.append((each.start, each.end, holders, each.score))
        if self._mentions:
            vars(self).pop("_timeline", None)
            vars(self).pop("_stretches", None)

    def stretches(self) -> tuple[Stretch, ...]:
        slides = self._deck.slides
        return tuple(Stretch(start, end, slides[index].slide) for start, end, index in self._stretches)

    def shown(self, start: int, end: int) -> Collection[int] | None:
        """The formulae on screen during a span of the text."""
        slides = {index for first, last, index in self._stretches if first < end and start < last}
        formulas = enumerate(self._deck.formulas)
        return [number for number, formula in formulas if slides.intersection(formula.slides)] if slides else None

    def nearness(self, offset: int, formula: int) -> tuple[float, int]:
        """How near the formula is to the screen, from 0 to 1, and the number of its nearest slide."""
        at = self._slide_at(offset)
        near = self._near.get(offset) or self._near.setdefault(offset, self._nearness_at(offset, at))
        index = max(
            self._deck.formulas[formula].slides, key=lambda each: (each == at, near.get(each, 0), -abs(each - at))
        )
        return near.get(index, 0), self._deck.slides[index].slide

    def _nearness_at(self, offset: int, at: int) -> dict[int, float]:
        chances = {at: 1.0}
        if not self._known:
            around = range(max(0, at - 6), min(len(self._deck.slides), at + 7))
            chances = {index: self._timeline.chance(offset, index) for index in around}
        near: dict[int, float] = {}
        for index, chance in chances.items():
            for distance, share in _NEARBY.items() if chance > 0.01 else ():
                near[index + distance] = near.get(index + distance, 0) + chance * share
        return near

    def _slide_at(self, offset: int) -> int:
        at = bisect_right(self._stretches, offset, key=lambda stretch: stretch[0]) - 1
        return self._stretches[max(at, 0)][2] if self._stretches else 0

    @cached_property
    def _timeline(self) -> Timeline:
        return estimate_timeline(self._text, self._deck.contents, self._mentions, self._zipf)

    @cached_property
    def _stretches(self) -> list[tuple[int, int, int]]:
        if not self._known:
            return [(each.start, each.end, each.slide - 1) for each in self._timeline.stretches()]
        merged: list[tuple[int, int, int]] = []
        ends = [*(start for start, _ in self._known[1:]), len(self._text)]
        for (start, index), end in zip(self._known, ends, strict=True):
            if start < end and index >= 0:
                joins = merged and merged[-1][1:] == (start, index)
                merged.append((merged.pop()[0] if joins else start, end, index))
        return merged


def known_slides(
    transcript: Transcript, deck: Gathered, slide: int | None, times: Iterable[tuple[float, int]] | None
) -> tuple[list[tuple[int, int]], list[Notice]]:
    """What the caller says about the slides, as a Screen takes it. An index of -1 is a slide that is not there."""
    indices = {summary.slide: index for index, summary in enumerate(deck.slides)}
    if slide is not None:
        if slide not in indices:
            there = f"the first is {min(indices)}, the last {max(indices)}" if indices else "there are none"
            raise FrmError(f"there is no slide {slide!r}: {there}", deck.slides[-1].deck if indices else None)
        return [(0, indices[slide])], []
    if times is None:
        return [], []
    changes, cues = sorted(times, key=lambda change: change[0]), transcript.words or transcript.cues
    if not cues:
        raise FrmError("has no times, so that the times of the slides cannot be used", transcript.name)
    moments = [moment for moment, _ in changes]
    known = []
    for cue in cues:
        if at := bisect_right(moments, sum(cue.time) / 2):
            known.append((cue.start, indices.get(changes[at - 1][1], -1)))
    warnings = []
    if missing := [number for _, number in changes if not 1 <= number <= deck.count]:
        last = deck.slides[-1].deck if deck.slides else None
        warnings.append(Notice(f"the slide times name slide {missing[0]}, but the last is {deck.count}", last))
    if not known:
        warnings.append(
            Notice("ends before the first of the slide times, so the slides are estimated", transcript.name)
        )
    return known, warnings
