"""A pack's patterns, such as `|#1|` or `P(#1 \\mid #2)`: the kind of each slot follows from where it stands."""

from functools import partial
from typing import NamedTuple

from formula_rules.dictation.building.brackets import as_base, as_factor, unbracketed
from formula_rules.dictation.building.functions import has_condition
from formula_rules.dictation.building.products import closing
from formula_rules.dictation.edges import Builder, Filled
from formula_rules.dictation.expressions import CLAUSES, Built, Expression, Shape
from formula_rules.latex.conventions import PROBABILITY_LETTERS, QUANTIFIERS, SIGNS
from formula_rules.latex.terms import Term, Terms, core, is_letter, role

_LEFT = Term("slot", "left")
_RIGHT = Term("slot", "right")
_BARS = ("| |", "\\| \\|")
_KINDS_BY_ROW = {
    "index": ("indexed", "index"),
    "prime": ("primed", "count"),
    "power": ("before_postfix", "exponent"),
    "limits": ("operator", "lower_limit", "limit"),
    "fraction": ("numerator", "denominator"),
    "binomial": ("binomial", "binomial"),
    "root": ("radicand", "count"),
    "accent": ("accented",),
}


class Plan(NamedTuple):
    build: Builder
    slots: dict[str, str]
    shape: Shape


def plan(pattern: Terms, names_function: bool) -> Plan | None:
    """None for a pattern that is only a piece of a row, such as `, #1, \\dots`."""
    if len(pattern) == 1 and role(pattern[0]) == "relation":  # an arrow with a label
        pattern = (*pattern, _RIGHT)
    if role(pattern[0]) == "relation":  # < ∞
        pattern = (_LEFT, *pattern)
    is_piece = role(pattern[0]) in ("punctuation", "close") or pattern[0].text == "+"
    is_labelled_arrow = pattern[0].kind == "accent" and "arrow" in pattern[0].text
    if (
        is_piece
        or is_labelled_arrow
        or pattern[0].rows == ((),)
        or names_function
        or role(pattern[-1]) in ("relation", "operator", "punctuation")
    ):
        return None
    slots: dict[str, str] = {}
    _find_slots(pattern, "side", slots)
    shape = _shape_of(pattern)
    return Plan(partial(_build, pattern, shape), slots, shape)


def _build(pattern: Terms, shape: Shape, filled: Filled) -> Built | None:
    if len(filled.terms) < len(filled.edge.construction.slots):
        return None
    charges: list[str] = []
    leading = filled.parts.get(filled.edge.leading or "")
    if leading and len(pattern) == 1:
        charges = closing(filled, leading)
    events = (part for slot, part in filled.parts.items() if filled.edge.construction.slots[slot] == "event")
    if any(map(has_condition, events)):
        charges.append("habit.condition")
    terms = _filled_in(pattern, filled)
    if terms[-1].kind == "power" and pattern[-1].kind == "power" and pattern[-1].rows[1][0].kind == "symbol":
        terms = (*terms[:-1], filled.habits.with_mark(terms[-1]))
    if terms[0].text in _BARS and any(term.text == terms[0].text for term in terms[0].rows[0]):
        charges.append("oddity.bars_in_bars")
    if shape is Shape.LETTER and not is_letter(core(terms[0])):
        shape = Shape.GROUP
    return Built(terms, shape, tuple(charges))


def _filled_in(pattern: Terms, filled: Filled) -> Terms:
    terms: list[Term] = []
    for term in pattern:
        if term.kind == "slot":
            terms += _filler(term.text, filled, is_alone=len(pattern) == 1)
        elif not term.rows:
            terms.append(filled.habits.in_its_font(term) if not term.font else term)
        else:
            rows = tuple(_filled_in(row, filled) for row in term.rows)
            if term.kind in ("power", "index", "prime"):  # Of f(x), only the brackets take the script.
                terms += rows[0][:-1]
                rows = (rows[0][-1:], *rows[1:])
            terms.append(term._replace(rows=rows))
    return tuple(terms)


def _filler(slot: str, filled: Filled, is_alone: bool) -> Terms:
    part = filled.parts.get(slot)
    if part is None:
        return filled.terms[slot]
    match filled.edge.construction.slots[slot]:
        case "before_postfix" | "primed":
            return as_base(part)
        case "named_operand":
            return as_factor(part)
    return unbracketed(part.terms) if is_alone or _is_only_held_together(part) else part.terms


def _is_only_held_together(part: Expression) -> bool:
    """By spoken brackets that nobody would write, as in "the limit as x goes to the quantity a plus b"."""
    is_in_spoken_brackets = part.edge.construction.operation == "brackets"
    return is_in_spoken_brackets and part.parts[0].shape not in (Shape.LIST, Shape.SEQUENCE, *CLAUSES)


def _find_slots(row: Terms, kind_if_alone: str, slots: dict[str, str]) -> None:
    for at, term in enumerate(row):
        if term.kind == "slot":
            is_whole = len(row) == 1 or kind_if_alone == "index"  # Each end of the 1:n of an index is like one.
            slots.setdefault(term.text, kind_if_alone if is_whole else _kind_in_row(row, at))
        for which, inner in enumerate(term.rows):
            kinds = _KINDS_BY_ROW.get(term.kind)
            _find_slots(inner, kinds[which] if kinds else _kind_in_fence(row[:at]), slots)


def _kind_in_fence(before: Terms) -> str:
    if not before or role(before[-1]) not in ("operand", "function"):
        return "enclosed"
    return "event" if core(before[-1]).text in PROBABILITY_LETTERS else "argument"


def _kind_in_row(row: Terms, at: int) -> str:
    neighbours = {role(term) for term in row[max(at - 1, 0) : at] + row[at + 1 : at + 2]}
    if row[0].text in QUANTIFIERS and any(term.text == ":" for term in row):
        return "quantified" if row[at - 1].text in QUANTIFIERS else "clause"
    if at == 0 and len(row) == 3 and row[1].text in ("\\mid", ":"):
        return "conditioned"
    if at and row[at - 1].text in ("\\mid", ":") and row[0].kind == "slot" and at == len(row) - 1:
        return "condition"
    if "postfix" in neighbours:
        return "before_postfix"
    return "side" if neighbours <= {"relation", "punctuation"} else "named_operand"


def _shape_of(pattern: Terms) -> Shape:
    first, last = pattern[0], pattern[-1]
    if first.text in QUANTIFIERS and any(term.text == ":" for term in pattern):
        return Shape.STATEMENT
    if any(role(term) == "relation" for term in pattern):
        return Shape.RELATION
    if any(term.text in SIGNS for term in pattern):
        return Shape.SUM
    if role(last) == "big":
        return Shape.OPERATOR
    if role(last) in ("function", "prefix"):
        return Shape.FUNCTION
    if role(first) == "big":
        return Shape.BIG
    if role(first) in ("function", "prefix"):
        return Shape.CALL
    if len(pattern) > 1:
        return Shape.VALUE if len(pattern) == 2 and last.kind == "fence" else Shape.TIMES
    if first.kind == "power" and first.rows[1][-1].kind in ("number", "slot"):
        return Shape.POWER
    return {"fraction": Shape.RATIO, "fence": Shape.GROUP, "table": Shape.GROUP}.get(first.kind, Shape.LETTER)
