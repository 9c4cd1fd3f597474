"""Applies a review file to a result."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike

from formula_rules import Annotation, Result, Source
from frm_plugins.outputs.labels import clock
from frm_plugins.outputs.review.model import Reviewed, Row, checksum
from frm_plugins.outputs.review.sheet import preview_of
from frm_workflows.review.accepting import Acceptor, decided
from frm_workflows.review.anchoring import Placed, place_rows
from frm_workflows.review.rows import read_rows
from frm_workflows.review.spans import Span, SpanIndex, index_of, span_of, within
from frm_workflows.review.wording import Wording, words_of

_SAY_WHICH = "give the row a time, or the words before it"


def apply_review(result: Result, file: str | PathLike[str] | Source) -> Result:
    """The result with the editor's decisions, and with a warning for each that no longer fits."""
    source = replace(file, warnings=[]) if isinstance(file, Source) else Source.open(file)
    return Review(read_rows(source), Wording(result), source).result


class Review:
    """Rows applied to a result. `decisions` are those in effect: each with its place, and what it accepts there."""

    def __init__(self, rows: Sequence[Row], wording: Wording, source: Source) -> None:
        self._wording = wording
        self._source = source
        self._kept_its_letters = not source.warnings and not source.text.isascii()
        self._acceptor = Acceptor(wording, source)
        self._shown = index_of(wording.result.annotations)
        self._accepted: SpanIndex[Annotation] = SpanIndex()
        self._rejections: SpanIndex[Row] = SpanIndex()
        self.decisions: list[tuple[Row, Span, Annotation | None]] = []
        self.placed = place_rows(rows, wording)
        self._rows = SpanIndex((span, placed.row) for placed in self.placed for span in placed.spans)
        # A row for one place goes before a row for every place with its words.
        for placed in sorted(self.placed, key=lambda placed: len(placed.spans) > 1):
            self._take(placed)
        self._refuse_contradictions()
        self.result = self._reviewed()

    def _take(self, placed: Placed) -> None:
        row = placed.row
        if not placed.decides:
            self._warn_of_idle_edits(placed)
        elif not placed.spans:
            self._source.warn(f"{row.quoted} {self._why_unplaced(row)}; this row is not applied", row.line)
        elif len(placed.spans) == 1:
            self._decide(row, placed.spans[0])
        else:
            self._decide_everywhere(row, placed.spans)

    def _decide(self, row: Row, span: Span) -> None:
        if row.decision == "reject":
            self._rejections.add(span, row)
            self.decisions.append((row, span, None))
            return
        if self._only_lost_its_anchor(row, span):
            return
        passage = self._acceptor.passage(row, span)
        for other in self._shown.overlapping(span):
            if not (within(span_of(other), span) or checksum(other.latex) == row.checksum or self._has_row(other)):
                self._source.warn(f"{row.quoted} is applied, but the words there now give {other.latex}", row.line)
        earlier = self._accepted.overlapping(span)
        if earlier and passage not in earlier:
            raise self._source.error(f"{row.quoted} overlaps words that an earlier row accepts", row.line)
        if not earlier:
            self._accepted.add(span, passage)
        self.decisions.append((row, span, passage))

    def _only_lost_its_anchor(self, row: Row, span: Span) -> bool:
        """The column of anchors was deleted, and nothing was changed in this row."""
        is_listed = any(map(row.lists, self._wording.passages.overlapping(span)))
        return row.checksum is None and row.decision is None and is_listed

    def _decide_everywhere(self, row: Row, spans: Sequence[Span]) -> None:
        if all(self._only_lost_its_anchor(row, span) for span in spans):
            return
        applied = 0
        # One word, such as "a" or "pi", too often means something else.
        if row.decision == "reject" or len(words_of(row.words)) > 1:
            for span in filter(self._is_free, spans):
                self._decide(row, span)
                applied += 1
        outcome = f"is applied to {applied} of them" if applied else "is not applied"
        said = f"{row.quoted} is said {len(spans)} times{self._moments(spans)}"
        self._source.warn(f"{said}, and this row {outcome}; to choose one, {_SAY_WHICH}", row.line)

    def _is_free(self, span: Span) -> bool:
        """Not decided by another row, and not part of a longer formula."""
        if self._accepted.overlapping(span) or self._rejections.overlapping(span):
            return False
        return all(within(span_of(passage), span) for passage in self._shown.overlapping(span))

    def _why_unplaced(self, row: Row) -> str:
        spans = self._wording.saying(words_of(row.words)).spans
        if row.offset is None and spans:
            return f"is said{self._moments(spans)}, but not at this row's time or among its words before and after"
        return "no longer fits the transcript"

    def _moments(self, spans: Sequence[Span]) -> str:
        times = [clock(time) for time in map(self._wording.begins, spans[:4]) if time is not None]
        more = ", …" if len(spans) > len(times) else ""
        return f" (at {', '.join(times)}{more})" if times else ""

    def _warn_of_idle_edits(self, placed: Placed) -> None:
        row = placed.row
        if placed.written_for:
            spoken = " ".join(placed.written_for.spoken.split())[:60]
            advice = "a review does not change what was said, so correct that in the transcript"
            self._source.warn(f"{row.quoted} is '{spoken}' in the transcript; {advice}", row.line)
        elif row.stray_decision:
            self._source.warn(f"'{row.stray_decision}' is not in the column 'decision', and is not applied", row.line)
        elif self._has_other_preview(placed):
            self._source.warn(f"the preview of {row.quoted} is not used; correct it in the column 'formula'", row.line)

    def _has_other_preview(self, placed: Placed) -> bool:
        row = placed.row
        if not (row.preview and placed.spans and self._kept_its_letters):
            return False
        listed = [found for found in self._wording.passages.overlapping(placed.spans[0]) if row.lists(found)]
        typed = "".join(row.preview.split())
        return bool(listed) and all(typed != "".join(preview_of(found).split()) for found in listed)

    def _refuse_contradictions(self) -> None:
        for row, span, passage in self.decisions:
            accepted = self._accepted.overlapping(span)
            if passage is None and any(span_of(other) == span and row.lists(other) for other in accepted):
                raise self._source.error(f"{row.quoted} is rejected here and accepted in another row", row.line)

    def _reviewed(self) -> Result:
        result = self._wording.result
        shown = list({span: passage for _, span, passage in self.decisions if passage}.values())
        hidden: list[Annotation] = []
        for passages, were_shown in ((result.annotations, True), (result.near_misses, False)):
            for passage in passages:
                if self._accepted.overlapping(span_of(passage)):
                    continue
                if self._is_rejected(passage, were_shown):
                    hidden.append(decided(passage, "reject"))
                else:
                    (shown if were_shown else hidden).append(passage)
        self._warn_of_unlisted(shown)
        return replace(
            result,
            annotations=tuple(sorted(shown, key=lambda passage: passage.start)),
            near_misses=tuple(sorted(hidden, key=lambda passage: passage.start)),
            unmatched=tuple(
                each for each in result.unmatched if not self._accepted.overlapping((each.start, each.end))
            ),
            warnings=(*result.warnings, *self._source.warnings),
        )

    def _is_rejected(self, passage: Annotation, shown: bool) -> bool:
        rows = self._rejections.overlapping(span_of(passage))
        if any(row.lists(passage) for row in rows):
            return True
        if rows and shown:
            self._source.warn(f"{rows[0].quoted} now gives {passage.latex}, which is left out as well", rows[0].line)
        return bool(rows) and shown

    def _has_row(self, passage: Annotation) -> bool:
        return any(row.lists(passage) for row in self._rows.overlapping(span_of(passage)))

    def _warn_of_unlisted(self, shown: Sequence[Annotation]) -> None:
        unlisted = [passage for passage in shown if not isinstance(passage, Reviewed) and not self._has_row(passage)]
        if unlisted:
            more = f" and {len(unlisted) - 1} more" if len(unlisted) > 1 else ""
            words = " ".join(unlisted[0].spoken.split())[:60]
            self._source.warn(f"has no row for the formula at '{words}'{more}: not reviewed")
