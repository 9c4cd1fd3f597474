"""One lecture, open on the desk: its queue, its review file, and what an editor does with them."""

import threading
from collections.abc import Sequence
from dataclasses import replace

from formula_rules import FrmError
from frm_workflows.desk import remembering
from frm_workflows.desk.alike import alike
from frm_workflows.desk.assignments import Work
from frm_workflows.desk.entries import Entry, entries_of, overlap
from frm_workflows.review.editing import Change, ConflictError, ReviewFile, State, Verdict

DECIDED_ELSEWHERE = "these words were decided in another tab or a spreadsheet in the meantime"


class Sitting:
    def __init__(self, work: Work, made_here: set[Verdict]) -> None:
        """`made_here` are the decisions taken since the desk started. They outlast a sitting."""
        if not work.review.parent.is_dir():
            raise FrmError(f"cannot be written: there is no folder {work.review.parent}", str(work.review))
        self.work = work
        self.result = work.result
        self.adviser = work.adviser
        self.items = self.adviser.queue()
        self._file = ReviewFile(work.review, work.result)
        self._made_here = made_here
        self._lock = threading.RLock()

    def read(self) -> State:
        return self._file.read()

    def entries(self, state: State) -> list[Entry]:
        return entries_of(self.items, state.verdicts, self.result.text)

    def change(self, changes: Sequence[Change], seen: Sequence[Verdict]) -> State:
        """`seen` are the verdicts on the same words that the editor had in view. One more is a conflict."""
        wanted = [change.after for change in changes if change.after]
        with self._lock:
            unseen = set(self.read().verdicts) - set(seen) - set(wanted)
            if any(overlap(verdict, other) for verdict in wanted for other in unseen):
                raise ConflictError(DECIDED_ELSEWHERE)
            state = self._file.change(*changes)
            self._made_here.difference_update(change.before for change in changes)
            self._made_here.update(verdict for verdict in state.verdicts if _is_one_of(verdict, wanted))
            return state

    def lost(self, state: State) -> list[Verdict]:
        """Decisions made here that are gone from the file: a spreadsheet has saved an older copy over it."""
        with self._lock:
            gone = self._made_here - set(state.verdicts)
        lost = [verdict for verdict in gone if not any(overlap(verdict, other) for other in state.verdicts)]
        return sorted(lost, key=lambda verdict: verdict.start)

    def give_up_lost(self) -> None:
        with self._lock:
            self._made_here.difference_update(self.lost(self.read()))

    def alike(self, start: int, end: int) -> list[Verdict]:
        """The decision on these words, carried over to each open item that is like them."""
        entries = self.entries(self.read())
        entry = _decided_at(entries, start, end)
        if not (entry and entry.item and entry.verdict and entry.has_items_ends):
            return []
        others = [other.item for other in entries if other.item and other.has_items_ends and not other.verdict]
        return [replace(entry.verdict, start=item.start, end=item.end) for item in alike(entry.item, others)]

    def remember(self, start: int, end: int) -> remembering.Change:
        entry = _decided_at(self.entries(self.read()), start, end)
        lessons = self._lessons(entry) if entry else []
        if not lessons:
            raise FrmError("there is nothing to remember here: no formula was accepted or rejected")
        path = remembering.rules_file(self.work.material)
        return remembering.remember(path, lessons, language=self.result.language)

    def _lessons(self, entry: Entry) -> list[remembering.Lesson]:
        verdict, words = entry.verdict, self.result.text[entry.start : entry.end]
        if verdict is None or not verdict.latex:
            return []
        if verdict.decision == "reject":
            return [remembering.MeansNot(words, verdict.latex)]
        lessons = remembering.lessons_of_accepting(words, verdict.latex, self.result.language)
        if entry.item and entry.item.passage and entry.item.kind == "shown" and not entry.has_items_ends:
            return [remembering.MeansNot(entry.item.spoken, entry.item.passage.latex), *lessons]
        return lessons


def _is_one_of(verdict: Verdict, wanted: Sequence[Verdict]) -> bool:
    """The file may spell the same formula otherwise."""
    return any(overlap(verdict, other) and verdict.decision == other.decision for other in wanted)


def _decided_at(entries: Sequence[Entry], start: int, end: int) -> Entry | None:
    return next((entry for entry in entries if entry.verdict and (entry.start, entry.end) == (start, end)), None)
