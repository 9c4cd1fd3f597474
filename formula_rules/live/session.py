"""Takes words as they come, and decides when a formula is settled."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from formula_rules.errors import FrmError, Notice
from formula_rules.live.matching import Matching, begin_matching, forget_words
from formula_rules.live.segments import checked_slide, checked_time
from formula_rules.live.slides import LiveSlides
from formula_rules.live.window import Window, moved, word_boundary
from formula_rules.matching.selection import select
from formula_rules.model.result import Annotation, Result
from formula_rules.model.text import well_formed
from formula_rules.model.transcript import Seconds
from formula_rules.pipeline import Pipeline
from formula_rules.settings import tuning
from formula_rules.timeline.screen import Screen

if TYPE_CHECKING:
    from formula_rules.live.dictating import Dictating

# Symbols around an unknown word. They load all that is loaded on first use, so that no real words wait for it.
_REHEARSAL = "x + 1 = y frobnic z"


@dataclass(frozen=True)
class LiveUpdate:
    """`annotations` have just been settled, and are given only this once. `provisional` replaces the last update's.

    Offsets are into all final text joined by spaces, which a provisional text continues after one more space.
    `slide` is the number of the one on screen.
    """

    annotations: tuple[Annotation, ...] = ()
    provisional: tuple[Annotation, ...] = ()
    slide: int | None = None
    warnings: tuple[Notice, ...] = ()


class _Look(NamedTuple):
    """What a window holds that is not settled yet, and how far the search got in it."""

    annotations: list[Annotation]
    matching: Matching
    dictating: "Dictating | None"
    screen: Screen | None


class LiveSession:
    """One lecture as it is given, for one thread at a time. `Annotator.live` makes it."""

    def __init__(self, pipeline: Pipeline, dictate: bool) -> None:
        self._pipeline = pipeline
        self._slides = LiveSlides(pipeline.slide_set, pipeline.toolkit.language)
        self._matching = begin_matching(pipeline.matcher)
        self._dictating: Dictating | None = None
        if dictate:
            from formula_rules.live import dictating

            self._dictating = dictating.Dictating(pipeline)
        self._window = Window()
        self._separator = ""  # A space, once there is a final text.
        self._last_start = 0.0
        self._forgotten_at = 0
        self._decided_until = 0  # No further annotation begins before this offset.
        self._unsettled: list[Annotation] = []  # of the final text
        self._look(Window(_REHEARSAL))

    def feed(
        self,
        text: str,
        *,
        start: float | None = None,
        end: float | None = None,
        final: bool = True,
        slide: int | None = None,
    ) -> LiveUpdate:
        """The words since the last final text. Unless they are `final`, the next call replaces them.

        `start` and `end` are in seconds. `slide` is on screen from these words on, until another is named.
        """
        if not isinstance(text, str):
            raise FrmError(f"the text is {type(text).__name__}, not a string")
        warnings: list[Notice] = []
        time = checked_time(start, end, warnings)
        slide = checked_slide(slide, self._pipeline.slide_set, warnings)
        if slide is not None:
            self._slides.show(slide, self._window.end)
        text = well_formed(text)
        window = self._window.with_text(self._separator).with_cue(len(text), time)
        if not final:
            provisional = self._look(window.with_text(text)).annotations
            return LiveUpdate((), tuple(provisional), self._slides.current, tuple(warnings))

        warnings += self._check_order(time)
        self._window, self._separator = window, " "
        settled: list[Annotation] = []
        for piece in _pieces(text):
            settled += self._take(piece)
        return LiveUpdate(tuple(settled), tuple(self._unsettled), self._slides.current, tuple(warnings))

    def settle(self) -> LiveUpdate:
        """Settles all that the final text holds, as at the end of a lecture. More may be fed, as after a break."""
        settled = self._settle_until(self._window.end)
        self._close(self._window.end)
        self._decided_until = self._window.end
        return LiveUpdate(tuple(settled), (), self._slides.current)

    def _check_order(self, time: Seconds | None) -> list[Notice]:
        if time is None:
            return []
        before, self._last_start = self._last_start, time[0]
        if time[0] < before:
            return [Notice(f"the time goes back from {before:g} to {time[0]:g} seconds")]
        return []

    def _take(self, piece: str) -> list[Annotation]:
        """Adds final text, and gives what that settles."""
        window = self._window.with_text(piece)
        if window.end - self._forgotten_at > tuning.FORGET_AFTER:
            self._forgotten_at = window.end
            forget_words(self._pipeline)
        self._unsettled, self._matching, self._dictating, screen = self._look(window)
        open_from = self._matching.open_from
        if self._dictating:
            open_from = min(open_from, self._dictating.open_from)
        if window.end - open_from > tuning.LONGEST_UNSETTLED:
            open_from = self._forced_cut(window)
            self._close(open_from)
        settled = self._settle_until(open_from)

        first_unsettled = min((each.start for each in self._unsettled), default=open_from)
        self._decided_until = max(self._decided_until, min(first_unsettled, open_from - tuning.DOUBT_KEPT))
        if screen:
            self._slides.move_on(window, screen, self._decided_until)
        self._window = window.since(self._decided_until - tuning.CONTEXT_KEPT)
        return settled

    def _look(self, window: Window) -> _Look:
        """It changes nothing."""
        pipeline, base = self._pipeline, window.base
        screen = self._slides.screen(window)
        # What was settled just now still tells which slide is shown.
        wanted_from = self._decided_until - 2 * tuning.LONGEST_STEP
        matching, candidates = self._matching.after(window, wanted_from, screen.shown if screen else _nothing_known)
        rated = pipeline.rated(candidates, screen)
        undecided = [each for each in rated if base + each.candidate.start >= self._decided_until]
        chosen, near_misses = (
            tuple(moved(pipeline.annotation(each, window.transcript), base) for each in group)
            for group in select(undecided, pipeline.toolkit.profile)
        )
        if self._dictating is None:
            return _Look(self._overruled(chosen, window), matching, None, screen)
        dictating = self._dictating.after(window, self._decided_until)
        of_slides = Result(pipeline.toolkit.language.code, "", chosen, near_misses=near_misses)
        found = pipeline.with_proposed(of_slides, dictating.found).annotations
        return _Look(self._overruled(found, window), matching, dictating, screen)

    def _overruled(self, found: Sequence[Annotation], window: Window) -> list[Annotation]:
        in_window = Result("", window.text, tuple(moved(each, -window.base) for each in found))
        ruled = self._pipeline.overruled(in_window, window.transcript).annotations
        return [moved(each, window.base) for each in ruled if window.base + each.start >= self._decided_until]

    def _settle_until(self, offset: int) -> list[Annotation]:
        settled = [each for each in self._unsettled if each.end <= offset]
        self._unsettled = self._unsettled[len(settled) :]
        if settled:
            self._decided_until = settled[-1].end
        return settled

    def _forced_cut(self, window: Window) -> int:
        """Mathematics without an end must be cut somewhere: half way back, but not inside an annotation."""
        cut = window.base + word_boundary(window.text, len(window.text) - tuning.LONGEST_UNSETTLED // 2)
        return max([cut, *(each.end for each in self._unsettled if each.start < cut)])

    def _close(self, offset: int) -> None:
        self._matching = self._matching.closed_until(offset)
        if self._dictating:
            self._dictating = self._dictating.closed_until(offset)


def _pieces(text: str) -> Iterator[str]:
    """At least one. The slides can be followed only a few sentences at a time."""
    start = 0
    while len(text) - start > tuning.LONGEST_PIECE:
        end = word_boundary(text, start + tuning.LONGEST_PIECE // 2)
        yield text[start:end]
        start = end
    yield text[start:]


def _nothing_known(start: int, end: int) -> None:
    return None
