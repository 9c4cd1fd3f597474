"""What is on screen when: from the caller where that is known, otherwise from the estimated timeline."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from formula_rules.errors import FrmError, Notice
from formula_rules.model.result import Stretch
from formula_rules.model.slide_set import SlideSet
from formula_rules.model.transcript import Transcript
from formula_rules.packs.language import Language
from formula_rules.settings import tuning
from formula_rules.timeline.estimate import Showing, Timeline, estimate_timeline
from formula_rules.timeline.sightings import Sighting
from formula_rules.timeline.slide_evidence import Mention
from formula_rules.timeline.turns import Signposts

_SLIDES_IN_REACH = 6  # on either side of the likeliest; the others have no chance worth asking for
_NEGLIGIBLE = 0.01


class SlideChange(NamedTuple):
    offset: int  # in the text
    slide: int | None  # an index into the slide set, or None for a slide that is not in it


class Screen:
    """`changes` are what the caller knows, in order. Without any, the timeline is estimated when first needed.

    `follow` estimates it where the text is only the latest part of a lecture. Otherwise it keeps to the `sightings`.
    """

    def __init__(
        self,
        text: str,
        slide_set: SlideSet,
        language: Language,
        changes: Sequence[SlideChange],
        follow: Callable[[Sequence[Mention]], Timeline] | None = None,
        sightings: Sequence[Sighting] = (),
    ) -> None:
        self._follow = follow or self._follow_whole_text
        self._text = text
        self._sightings = sightings
        self._slide_set = slide_set
        self._zipf = language.frequencies.zipf
        self._signposts = Signposts(language.words.get("openers", ()), language.words.get("transitions", ()))
        if not changes and len(slide_set.slides) == 1:
            changes = [SlideChange(0, 0)]
        self._is_known = bool(changes)
        self._known_showings = _showings_between(changes, len(text))
        self._mentions: list[Mention] = []
        self._estimate: Timeline | None = None
        self._nearness_by_offset: dict[int, dict[int, float]] = {}

    def take_into_account(self, mentions: Iterable[Mention]) -> None:
        """Formulae that were matched are evidence for the slides that hold them."""
        self._mentions += mentions
        if self._mentions:
            self._estimate = None

    def stretches(self) -> tuple[Stretch, ...]:
        slides = self._slide_set.slides
        return tuple(Stretch(each.start, each.end, slides[each.slide].slide) for each in self._showings())

    def shown(self, start: int, end: int) -> Collection[int] | None:
        """The formulae on screen during a span of the text."""
        slides = {each.slide for each in self._showings() if each.start < end and start < each.end}
        if not slides:
            return None
        return [index for index, formula in enumerate(self._slide_set.formulas) if slides.intersection(formula.slides)]

    def nearness(self, offset: int, formula: int) -> tuple[float, int, int]:
        """How near the formula is to the screen, from 0 to 1; the number of the slide to name; and that slide's turn.

        The slide on screen has turn 0. Then come those before it, the latest first, and then those after it.
        """
        current = self._slide_at(offset)
        if offset not in self._nearness_by_offset:
            self._nearness_by_offset[offset] = self._nearness_of_slides(offset, current)
        near = self._nearness_by_offset[offset]
        holders = self._slide_set.formulas[formula].slides

        def turn(slide: int) -> int:
            return current - slide if slide <= current else slide

        named = min(holders, key=turn)
        degree = max(near.get(slide, 0) for slide in holders)
        return degree, self._slide_set.slides[named].slide, turn(named)

    def _nearness_of_slides(self, offset: int, current: int) -> dict[int, float]:
        """Each slide that may be shown lends some of its chance to its neighbours."""
        chances = {current: 1.0}
        if not self._is_known:
            first = max(0, current - _SLIDES_IN_REACH)
            after = min(len(self._slide_set.slides), current + _SLIDES_IN_REACH + 1)
            chances = {slide: self._timeline().chance(offset, slide) for slide in range(first, after)}
        near: dict[int, float] = {}
        for slide, chance in chances.items():
            if chance > _NEGLIGIBLE:
                for distance, share in tuning.NEARNESS_BY_DISTANCE.items():
                    near[slide + distance] = near.get(slide + distance, 0) + chance * share
        return near

    def _slide_at(self, offset: int) -> int:
        showings = self._showings()
        if not showings:
            return 0
        begun = bisect_right(showings, offset, key=lambda showing: showing.start)
        return showings[max(begun - 1, 0)].slide

    def _showings(self) -> Sequence[Showing]:
        return self._known_showings if self._is_known else self._timeline().showings

    def _timeline(self) -> Timeline:
        if self._estimate is None:
            self._estimate = self._follow(self._mentions)
        return self._estimate

    def _follow_whole_text(self, mentions: Sequence[Mention]) -> Timeline:
        slides = self._slide_set.contents
        return estimate_timeline(self._text, slides, mentions, self._zipf, self._signposts, self._sightings)


def _showings_between(changes: Sequence[SlideChange], length: int) -> list[Showing]:
    showings: list[Showing] = []
    ends = [*(change.offset for change in changes[1:]), length]
    for (start, slide), end in zip(changes, ends, strict=False):
        if slide is None or start >= end:
            continue
        if showings and showings[-1].end == start and showings[-1].slide == slide:
            start = showings.pop().start
        showings.append(Showing(start, end, slide))
    return showings


def known_slides(
    transcript: Transcript, slide_set: SlideSet, slide: int | None, times: Iterable[tuple[float, int]] | None
) -> tuple[list[SlideChange], list[Notice]]:
    """What the caller says about the slides: one `slide` throughout, or the `times` at which each came on."""
    indices = {summary.slide: index for index, summary in enumerate(slide_set.slides)}
    last_deck = slide_set.slides[-1].deck if slide_set.slides else None
    if slide is not None:
        if slide not in indices:
            there = f"the first is {min(indices)}, the last {max(indices)}" if indices else "there are none"
            raise FrmError(f"there is no slide {slide!r}: {there}", last_deck)
        return [SlideChange(0, indices[slide])], []
    if times is None:
        return [], []

    cues = transcript.words or transcript.cues
    if not cues:
        raise FrmError("has no times, so that the times of the slides cannot be used", transcript.name)
    in_order = sorted(times, key=lambda change: change[0])
    moments = [moment for moment, _ in in_order]
    numbers = [number for _, number in in_order]
    changes = []
    for cue in cues:
        begun = bisect_right(moments, sum(cue.time) / 2)
        if begun:
            changes.append(SlideChange(cue.start, indices.get(numbers[begun - 1])))

    warnings = []
    if missing := [number for number in numbers if not 1 <= number <= slide_set.count]:
        message = f"the slide times name slide {missing[0]}, but the last is {slide_set.count}"
        warnings.append(Notice(message, last_deck))
    if not changes:
        message = "ends before the first of the slide times, so the slides are estimated"
        warnings.append(Notice(message, transcript.name))
    return changes, warnings
