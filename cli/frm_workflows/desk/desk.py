"""All lectures of one run of `frm review`, of which a few are open at a time."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from formula_rules import FrmError, WriteOptions
from frm_plugins.outputs.page.slides import is_pdf
from frm_workflows.course.linking import course_titles
from frm_workflows.desk import remembering
from frm_workflows.desk.assignments import Assignment
from frm_workflows.desk.sitting import Sitting
from frm_workflows.review.editing import Verdict

KEPT_OPEN = 4
PICTURE_WIDTH = 1400


class Desk:
    def __init__(self, title: str, assignments: Sequence[Assignment], options: WriteOptions) -> None:
        self.title = title
        self.assignments = assignments
        self.options = options
        self._open: dict[int, Sitting] = {}
        self._candidates: dict[str, tuple[str, ...]] = {}
        self._stamps: dict[int, object] = {}
        self._made_here: defaultdict[tuple[int, int], set[Verdict]] = defaultdict(set)
        self._remembered: list[remembering.Change] = []
        self._engine = threading.RLock()  # PDFium bears one thread at a time.

    def titles(self) -> dict[str, str]:
        """By the lectures' names. Once all have been opened, they are those of `frm batch`."""
        return course_titles([one.lecture for one in self.assignments], self._candidates)

    def is_quick_to_open(self, number: int) -> bool:
        assignment = self.assignments[number]
        return assignment.lecture.name in self._candidates or not assignment.awaits_transcription()

    def sitting(self, number: int) -> Sitting:
        return self._open.get(number) or self.refreshed(number)

    def refreshed(self, number: int) -> Sitting:
        """The lecture as its files and the course's rules give it now."""
        assignment = self.assignments[number]
        with self._engine:
            stamp = [len(self._remembered), *map(_last_change, assignment.files)]
            if number not in self._open or self._stamps[number] != stamp:
                work = assignment.prepare()
                self._candidates[assignment.lecture.name] = work.titles
                made_here = self._made_here[number, hash(work.result.text)]  # Offsets hold in one wording only.
                self._open[number] = Sitting(work, made_here)
                self._stamps[number] = stamp
            sitting = self._open[number] = self._open.pop(number)  # The latest comes last.
            while len(self._open) > KEPT_OPEN:
                del self._open[next(iter(self._open))]
            return sitting

    def remember(self, number: int, start: int, end: int) -> tuple[int, remembering.Change]:
        """The change to the course's rules, and a ticket with which to take it back."""
        sitting = self.sitting(number)
        with self._engine:
            self._remembered.append(sitting.remember(start, end))
            return len(self._remembered) - 1, self._remembered[-1]

    def forget(self, ticket: int) -> None:
        with self._engine:
            remembering.forget(self._remembered[ticket])
            self._stamps = dict.fromkeys(self._stamps)

    def picture(self, number: int, slide: int) -> tuple[str, bytes]:
        """Its media type and content."""
        from frm_plugins.slides.pdf.pictures import page_pictures

        for summary in self.sitting(number).result.slides:
            if summary.slide == slide and is_pdf(summary.deck):
                with self._engine:
                    pictures = page_pictures(summary.deck, [summary.page], PICTURE_WIDTH)
                if pictures:
                    return pictures[summary.page]
        raise FrmError(f"slide {slide} has no picture")


def _last_change(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None
