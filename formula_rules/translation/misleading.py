"""Where a pack's pattern fits a formula, but its words would say another."""

from itertools import takewhile

from formula_rules.latex.conventions import QUANTIFIERS
from formula_rules.latex.terms import Terms, role
from formula_rules.packs.patterns import Bindings

_GIVEN = "\\mid"


def would_mislead(pattern: Terms, bound: Bindings) -> bool:
    in_slots = {term.text for part in bound.values() for term in part}
    if len(bound) == 2 and _has_comma(pattern) and "," in in_slots:  # [a, b, c] is no interval.
        return True
    if pattern[0].text in QUANTIFIERS:  # The colon of ∀x ∃y: … belongs to the second.
        return any(term.text in QUANTIFIERS for term in bound.get("1", ()))
    if len(pattern) == 1 or pattern[-1].kind != "fence":
        return False
    (argument,) = pattern[-1].rows
    if len(argument) == 1:  # "P of x equals 1" is P(x) = 1.
        before_condition = takewhile(lambda term: term.text != _GIVEN, bound.get(argument[0].text, ()))
        return any(role(term) == "relation" for term in before_condition)
    signs = {term.text for term in argument if role(term) == "relation"}
    return bool(signs) and _GIVEN in in_slots - signs  # In P(x = 1 | y), the right side is not 1 | y.


def _has_comma(terms: Terms) -> bool:
    return any(term.text == "," or any(map(_has_comma, term.rows)) for term in terms)
