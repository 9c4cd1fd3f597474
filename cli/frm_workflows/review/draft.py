"""Changes the rows of a review file in memory. Whatever a change is not about stays as the editor left it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from formula_rules import Annotation, FrmError, Source
from frm_plugins.outputs.review.model import COLUMNS, Row, checksum
from frm_plugins.outputs.review.sheet import cells_of, place_cells, unmatched_cells
from frm_workflows.review.accepting import Acceptor
from frm_workflows.review.applying import Review
from frm_workflows.review.rows import rows_of
from frm_workflows.review.spans import Span, SpanIndex, index_of, span_of
from frm_workflows.review.table import Line, read_table
from frm_workflows.review.verdicts import Change, ConflictError, Verdict
from frm_workflows.review.wording import Wording, words_of

_ABOUT_THE_FORMULA = ("formula", "preview", "score", "status", "decision", "slide", "source", "rivals", "anchor")


class Draft:
    """`review` and `verdicts` are those of the file as it was read. The changes are in `table`."""

    def __init__(self, source: Source, wording: Wording) -> None:
        self._source = source
        self._wording = wording
        self._shown = set(map(id, wording.result.annotations))
        self._acceptor = Acceptor(wording, source.afresh())
        self.table = read_table(source)
        self.review = Review(rows_of(self.table, source), wording, source)
        self._lines = {line.number: line for line in self.table.rows}
        self._starts: dict[Line, int] = {}
        self._undecided: defaultdict[Span, list[Row]] = defaultdict(list)
        self._decided: defaultdict[Verdict, list[Row]] = defaultdict(list)
        self._note_rows()
        self.verdicts = tuple(sorted(self._decided, key=lambda verdict: verdict.span))

    def change(self, changes: Sequence[Change]) -> bool:
        """Whether anything was left to do."""
        due = [change for change in changes if not self._is_in_effect(change)]
        for change in due:
            if change.before and change.before not in self._decided:
                raise self._conflict(change.before)
        self._give_each_place_a_row({change.before for change in due})
        for verdict in dict.fromkeys(change.before for change in due):
            if verdict:
                self._take_back(verdict)
        standing = SpanIndex((verdict.span, verdict) for verdict in self._decided)
        for verdict in dict.fromkeys(change.after for change in due):
            if verdict and verdict not in self._decided:
                if any(map(verdict.clashes_with, standing.overlapping(verdict.span))):
                    raise self._conflict(verdict)
                self._set(verdict)
                standing.add(verdict.span, verdict)
        self._drop_empty_rows()
        self.table.sort_in(self._starts)
        return bool(due)

    def renew(self) -> None:
        """Brings the rows up to date with the result. A decision or a note stays, even where it fits nothing now."""
        reviewed = self.review.result
        self._shown |= set(map(id, reviewed.annotations))
        passages = index_of((*reviewed.annotations, *reviewed.near_misses))
        verdicts = {row: verdict for verdict, rows in self._decided.items() for row in rows}
        self.table.add_columns(COLUMNS)
        listed: set[int] = set()
        outdated = set()
        for placed in self.review.placed:
            row, line = placed.row, self._lines[placed.row.line]
            own = [found for span in placed.spans for found in passages.overlapping(span) if row.lists(found)]
            if row in verdicts and len(placed.spans) == 1:
                self._fill(row, verdicts[row])
            elif placed.decides or placed.written_for:
                continue
            elif own := [found for found in own if id(found) not in listed][:1]:
                self.table.fill(line, self._cells(own[0]))
            elif not row.has_notes:
                outdated.add(line)
            listed.update(map(id, own))
        listed.update(id(passage) for _, _, passage in self.review.decisions)
        self.table.remove(outdated)
        for passage in (*reviewed.annotations, *reviewed.near_misses):
            if id(passage) not in listed:
                self.table.fill(self._new_line(passage.start), self._cells(passage))
        self._add_unmatched(outdated)
        self.table.sort_in(self._starts)

    def _add_unmatched(self, outdated: set[Line]) -> None:
        """Rows for the mathematics that got no formula, where no row is left for these words."""
        kept = [placed for placed in self.review.placed if self._lines[placed.row.line] not in outdated]
        rows = SpanIndex((span, placed.row) for placed in kept for span in placed.spans)
        for stretch in self.review.result.unmatched:
            if not rows.overlapping((stretch.start, stretch.end)):
                self.table.fill(self._new_line(stretch.start), unmatched_cells(self.review.result, stretch))

    def _note_rows(self) -> None:
        for row, span, passage in self.review.decisions:
            is_dictated = passage.source == "speech" if passage else row.is_dictated
            self._decided[Verdict(*span, row.latex, row.decision or "accept", is_dictated)].append(row)
        deciding = {row.line for row, _, _ in self.review.decisions}
        for placed in self.review.placed:
            if len(placed.spans) == 1:
                self._starts[self._lines[placed.row.line]] = placed.spans[0][0]
                if placed.row.line not in deciding:
                    self._undecided[placed.spans[0]].append(placed.row)

    def _is_in_effect(self, change: Change) -> bool:
        is_gone = change.before not in self._decided or change.before == change.after
        return is_gone and (change.after is None or change.after in self._decided)

    def _conflict(self, verdict: Verdict) -> ConflictError:
        words = " ".join(self._wording.result.text[verdict.start : verdict.end].split())[:60]
        return ConflictError(f"'{words}' was decided otherwise in the meantime", self._source.name)

    def _give_each_place_a_row(self, leaving: set[Verdict | None]) -> None:
        """A row for every place with its words would bring back a decision that is taken back at one of them."""
        shared = {placed.row for placed in self.review.placed if len(placed.spans) > 1}
        shared &= {row for verdict in leaving if verdict for row in self._decided[verdict]}
        for verdict, rows in list(self._decided.items()):
            if shared.intersection(rows):
                rows[:] = [row for row in rows if row not in shared]
                self._set(verdict)
        for row in shared:
            self._clear(row)

    def _take_back(self, verdict: Verdict) -> None:
        for row in self._decided.pop(verdict):
            passages = self._wording.passages.overlapping(verdict.span)
            listed = [found for found in passages if checksum(found.latex) == row.checksum]
            passage = next((found for found in listed if not self._has_other_row(found, row)), None)
            if passage is None:
                self._clear(row)
                self._undecided[verdict.span].append(replace(row, latex="", checksum=None))
                continue
            self.table.fill(self._lines[row.line], self._cells(passage))
            self._undecided[span_of(passage)].append(replace(row, latex=passage.latex))

    def _has_other_row(self, passage: Annotation, row: Row) -> bool:
        return any(other.line != row.line and other.lists(passage) for other in self._undecided[span_of(passage)])

    def _clear(self, row: Row) -> None:
        """What is left is a remark, which keeps the editor's notes."""
        cleared = dict.fromkeys(_ABOUT_THE_FORMULA, "")
        self.table.fill(self._lines[row.line], cleared)

    def _drop_empty_rows(self) -> None:
        were_rows = {self._lines[placed.row.line] for placed in self.review.placed}
        cleared = {line for line in self.table.rows if self.table.is_remark(line) and not self.table.has_notes(line)}
        self.table.remove(cleared & (were_rows | self._starts.keys()))

    def _set(self, verdict: Verdict) -> None:
        free = self._undecided[verdict.span]
        row = next((row for row in free if checksum(row.latex) == checksum(verdict.latex)), free[0] if free else None)
        if row is None:
            row = Row(self._new_line(verdict.start).number, None, "", verdict.latex, verdict.decision)
        else:
            free.remove(row)
        self._fill(row, verdict)
        self._decided[verdict].append(row)

    def _new_line(self, start: int) -> Line:
        line = self.table.add()
        self._lines[line.number] = line
        self._starts[line] = start
        return line

    def _fill(self, row: Row, verdict: Verdict) -> None:
        cells = self._verdict_cells(verdict)
        if row.checksum:  # It tells which passage comes back if the decision is taken back.
            cells["anchor"] = f"{cells['anchor'].rpartition('-')[0]}-{row.checksum}"
        self.table.fill(self._lines[row.line], cells)

    def _verdict_cells(self, verdict: Verdict) -> dict[str, str]:
        text, latex = self._wording.result.text, verdict.latex.strip()
        if not (0 <= verdict.start < verdict.end <= len(text) and words_of(text[verdict.start : verdict.end])):
            raise FrmError("a decision needs words of the transcript", self._source.name)
        decision = {"decision": verdict.decision}
        for passage in self._wording.passages.overlapping(verdict.span):
            if span_of(passage) == verdict.span and checksum(passage.latex) == checksum(latex):
                return self._cells(passage) | decision
        cells = place_cells(text, *verdict.span, self._wording.begins(verdict.span), latex) | decision
        if verdict.decision == "reject":
            return cells
        row = Row(0, None, cells["words"], latex, "accept", is_dictated=verdict.is_dictated)
        try:
            accepted = self._acceptor.passage(row, verdict.span)
        except FrmError as error:
            raise FrmError(error.notice.message) from None
        return cells_of(text, accepted, "shown") | cells

    def _cells(self, passage: Annotation) -> dict[str, str]:
        return cells_of(self._wording.result.text, passage, "shown" if id(passage) in self._shown else "near miss")
