"""The default matcher: it aligns speech with the lattice of all readings, and never lists them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from formula_rules.hookspecs import hookimpl

if TYPE_CHECKING:
    from formula_rules.latex.tree import Row
    from formula_rules.matching.interfaces import Matcher, MatcherFactory, Toolkit


@hookimpl
def matchers() -> dict[str, MatcherFactory]:
    return {"lattice": _matcher}


def _matcher(toolkit: Toolkit, formulas: Sequence[Row]) -> Matcher:
    from formula_rules.latex.tree import item_count
    from formula_rules.matching.lattice.matcher import LatticeMatcher
    from formula_rules.settings import tuning

    if sum(map(item_count, formulas)) > tuning.MOST_ITEMS_SEARCHED_WHOLE:
        from formula_rules.matching.lattice.large_deck import LargeDeckMatcher

        return LargeDeckMatcher(toolkit, formulas)
    return LatticeMatcher(toolkit, formulas)
