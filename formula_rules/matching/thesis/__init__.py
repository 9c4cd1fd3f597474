"""The matcher of the thesis (§6.2.1, §6.3.3): it compares groups of formula words with readings of sub-formulae."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from formula_rules.hookspecs import hookimpl

if TYPE_CHECKING:
    from formula_rules.latex.tree import Row
    from formula_rules.matching.interfaces import Matcher, MatcherFactory, Toolkit


@hookimpl
def matchers() -> dict[str, MatcherFactory]:
    return {"thesis": _thesis_matcher}


def _thesis_matcher(toolkit: Toolkit, formulas: Sequence[Row]) -> Matcher:
    from formula_rules.matching.thesis.matcher import ThesisMatcher

    return ThesisMatcher(toolkit, formulas)
