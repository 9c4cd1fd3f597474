"""A decision at an exact place, and a change from one decision to another."""

from dataclasses import dataclass

from formula_rules import FrmError
from frm_plugins.outputs.review.model import Decision, checksum
from frm_workflows.review.spans import Span, overlap


class ConflictError(FrmError):
    """Someone else decided this place in the meantime."""


@dataclass(frozen=True, eq=False)
class Verdict:
    """`start` and `end` are offsets in the result's text. A rejection without `latex` says that no formula is there."""

    start: int
    end: int
    latex: str
    decision: Decision = "accept"
    is_dictated: bool = False

    @property
    def span(self) -> Span:
        return self.start, self.end

    def clashes_with(self, other: "Verdict") -> bool:
        both_accept = self.decision == other.decision == "accept"
        return self.span == other.span or (both_accept and overlap(self.span, other.span))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Verdict) and self._essence() == other._essence()

    def __hash__(self) -> int:
        return hash(self._essence())

    def _essence(self) -> object:
        """A cell does not keep the spaces in a formula."""
        return self.span, self.decision, checksum(self.latex.strip())


@dataclass(frozen=True)
class Change:
    """`before` is what the editor saw at the place, and `after` what is to be there. None is undecided."""

    before: Verdict | None
    after: Verdict | None
