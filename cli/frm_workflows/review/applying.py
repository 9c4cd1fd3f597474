"""Applies a review file to a result."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike

from formula_rules import Annotation, Result, Source, Transcript
from formula_rules.errors import LatexError
from formula_rules.latex.mathml import to_mathml
from formula_rules.latex.parser import parse, unknown_commands
from formula_rules.latex.plain import to_unicode
from formula_rules.latex.printing import to_latex
from frm_plugins.outputs.review.model import Decision, Reviewed, Row, checksum
from frm_workflows.review.anchoring import Span, place_rows
from frm_workflows.review.rows import read_rows


def apply_review(result: Result, file: str | PathLike[str] | Source) -> Result:
    """The result with the editor's decisions, and with a warning for each that no longer fits."""
    source = replace(file, warnings=[]) if isinstance(file, Source) else Source.open(file)
    rows = read_rows(source)
    places = place_rows(rows, result)
    accepted: list[Annotation] = []
    rejections: list[tuple[Row, Span]] = []
    for index, row in enumerate(rows):
        span = places.get(index)
        if not row.decides:
            continue
        if span is None:
            source.warn(f"'{row.words[:60]}' no longer fits the transcript; this row is not applied", row.line)
        elif row.decision == "reject":
            rejections.append((row, span))
        elif passage := _accepted(row, span, result, source):
            if not any(_overlap(span, other) for other in accepted):
                accepted.append(passage)
            elif passage not in accepted:
                raise source.error(f"'{row.words[:60]}' overlaps words that an earlier row accepts", row.line)

    for row, span in rejections:
        if any((other.start, other.end) == span and _is_listed(other, row) for other in accepted):
            raise source.error(f"'{row.words[:60]}' is rejected here and accepted in another row", row.line)
    shown = list(accepted)
    hidden: list[Annotation] = []
    for passage, was_shown in [*((p, True) for p in result.annotations), *((p, False) for p in result.near_misses)]:
        if any(_overlap((passage.start, passage.end), other) for other in accepted):
            continue
        if _is_rejected(passage, was_shown, rejections, source):
            hidden.append(_decided(passage, "reject"))
        else:
            (shown if was_shown else hidden).append(passage)
    _warn_of_unlisted(shown, [(rows[index], span) for index, span in places.items()], source)
    return replace(
        result,
        annotations=tuple(sorted(shown, key=lambda passage: passage.start)),
        near_misses=tuple(sorted(hidden, key=lambda passage: passage.start)),
        warnings=(*result.warnings, *source.warnings),
    )


def _accepted(row: Row, span: Span, result: Result, source: Source) -> Annotation | None:
    """The row's formula at its place, also where this run found another formula there, or none."""
    start, end = span
    found = [passage for passage in (*result.annotations, *result.near_misses) if _overlap(span, passage)]
    same = [passage for passage in found if checksum(passage.latex) == checksum(row.latex)]
    if row.checksum is None and row.decision is None and same:
        return None  # The column of anchors was deleted, and nothing was changed here.
    for other in found:
        is_new = checksum(other.latex) not in (row.checksum, checksum(row.latex))
        if is_new and (other.start < start or end < other.end) and other in result.annotations:
            source.warn(f"'{row.words[:60]}' is applied, but the words there now give {other.latex}", row.line)
    time = Transcript(result.text, result.cues, result.words).time_of(start, end)
    if same and (not row.edited or same[0].latex == row.latex):
        time = same[0].time if (same[0].start, same[0].end) == span else time
        return _decided(replace(same[0], start=start, end=end, spoken=result.text[start:end], time=time), "accept")
    try:
        tree = parse(row.latex)
    except LatexError as error:
        raise source.error(f"the formula cannot be read: {error}", row.line) from None
    if not tree:
        raise source.error("the formula is empty; to remove it, write reject as the decision", row.line)
    if row.edited and (unknown := unknown_commands(tree)):
        source.warn(f"the formula has the unknown command {unknown[0]}", row.line)
    latex = to_latex(tree)
    slides = [passage.slide for passage in found] + [at.slide for at in result.timeline if at.start <= start < at.end]
    is_dictated = _is_dictated(row, found, result)
    has_aside = not is_dictated and any(passage.has_aside for passage in found)
    return Reviewed(
        start=start,
        end=end,
        spoken=result.text[start:end],
        time=time,
        latex=latex,
        unicode=to_unicode(tree),
        mathml=to_mathml(tree),
        formula=latex,
        part=(0, len(latex)),
        slide=slides[0] if slides and not is_dictated else None,
        score=1.0,
        verbatim=not has_aside,
        has_aside=has_aside,
        source="speech" if is_dictated else "slide",
    )


def _is_dictated(row: Row, found: Sequence[Annotation], result: Result) -> bool:
    """A corrected formula keeps its source. The row knows it even where this run did not dictate."""
    if row.is_dictated or not result.slides:
        return True
    return bool(found) and all(passage.source == "speech" for passage in found)


def _is_rejected(passage: Annotation, shown: bool, rejections: Sequence[tuple[Row, Span]], source: Source) -> bool:
    rows = [row for row, span in rejections if _overlap(span, passage)]
    if any(_is_listed(passage, row) for row in rows):
        return True
    if rows and shown:
        source.warn(f"'{rows[0].words[:60]}' now gives {passage.latex}, which is left out as well", rows[0].line)
    return bool(rows) and shown


def _warn_of_unlisted(shown: Sequence[Annotation], placed: Sequence[tuple[Row, Span]], source: Source) -> None:
    unlisted = [
        passage
        for passage in shown
        if not isinstance(passage, Reviewed)
        and not any(_overlap(span, passage) and _is_listed(passage, row) for row, span in placed)
    ]
    if unlisted:
        more = f" and {len(unlisted) - 1} more" if len(unlisted) > 1 else ""
        source.warn(f"has no row for the formula at '{' '.join(unlisted[0].spoken.split())[:60]}'{more}: not reviewed")


def _decided(passage: Annotation, decision: Decision) -> Reviewed:
    decided = replace(Reviewed(**vars(passage)), decision=decision)
    if decision == "accept":
        return replace(decided, score=1.0, verbatim=not passage.has_aside, rivals=())
    return decided


def _is_listed(passage: Annotation, row: Row) -> bool:
    return checksum(passage.latex) == checksum(row.latex)


def _overlap(span: Span, passage: Annotation) -> bool:
    return span[0] < passage.end and passage.start < span[1]
