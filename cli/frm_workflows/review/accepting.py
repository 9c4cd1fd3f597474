"""Makes the passage that an accepting row stands for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from formula_rules import Annotation, Source
from formula_rules.errors import LatexError
from formula_rules.latex.mathml import to_mathml
from formula_rules.latex.parser import parse, unknown_commands
from formula_rules.latex.plain import to_unicode
from formula_rules.latex.printing import to_latex
from frm_plugins.outputs.review.model import Decision, Reviewed, Row
from frm_workflows.review.spans import Span, SpanIndex, span_of
from frm_workflows.review.wording import Wording


class Acceptor:
    def __init__(self, wording: Wording, source: Source) -> None:
        self._wording = wording
        self._source = source
        self._slides = SpanIndex(((at.start, at.end), at.slide) for at in wording.result.timeline)

    def passage(self, row: Row, span: Span) -> Annotation:
        """The row's formula at its place, also where this run found another formula there, or none."""
        start, end = span
        result = self._wording.result
        found = self._wording.passages.overlapping(span)
        spoken, time = result.text[start:end], self._wording.time_of(start, end)
        same = next((passage for passage in found if row.lists(passage)), None)
        if same and (not row.edited or same.latex == row.latex):
            time = same.time if span_of(same) == span else time
            return decided(replace(same, start=start, end=end, spoken=spoken, time=time), "accept")
        latex, unicode, mathml = self._notations(row)
        slides = [passage.slide for passage in found] + self._slides.overlapping((start, start + 1))
        is_dictated = self._is_dictated(row, found)
        has_aside = not is_dictated and any(passage.has_aside for passage in found)
        return Reviewed(
            start=start,
            end=end,
            spoken=spoken,
            time=time,
            latex=latex,
            unicode=unicode,
            mathml=mathml,
            formula=latex,
            part=(0, len(latex)),
            slide=slides[0] if slides and not is_dictated else None,
            score=1.0,
            verbatim=not has_aside,
            has_aside=has_aside,
            source="speech" if is_dictated else "slide",
        )

    def _notations(self, row: Row) -> tuple[str, str, str]:
        try:
            latex, unicode, mathml, unknown = _read(row.latex)
        except LatexError as error:
            raise self._source.error(f"the formula cannot be read: {error}", row.line) from None
        if not latex:
            raise self._source.error("the formula is empty; to remove it, write reject as the decision", row.line)
        if row.edited and unknown:
            self._source.warn(f"the formula has the unknown command {unknown[0]}", row.line)
        return latex, unicode, mathml

    def _is_dictated(self, row: Row, found: Sequence[Annotation]) -> bool:
        """A corrected formula keeps its source. The row knows it even where this run did not dictate."""
        if row.is_dictated or not self._wording.result.slides:
            return True
        return bool(found) and all(passage.source == "speech" for passage in found)


def decided(passage: Annotation, decision: Decision) -> Reviewed:
    reviewed = replace(Reviewed(**vars(passage)), decision=decision)
    if decision == "accept":
        return replace(reviewed, score=1.0, verbatim=not passage.has_aside, rivals=())
    return reviewed


@lru_cache(maxsize=4096)
def _read(latex: str) -> tuple[str, str, str, Sequence[str]]:
    tree = parse(latex)
    if not tree:
        return "", "", "", ()
    return to_latex(tree), to_unicode(tree), to_mathml(tree), unknown_commands(tree)
