"""The ways to say one item that has parts: scripts, a fraction, brackets, a table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from formula_rules.latex.terms import Term, Terms, core, number, role
from formula_rules.translation import leaves
from formula_rules.translation.automata import Phrase, Way

if TYPE_CHECKING:
    from formula_rules.translation.lattice import Lattice

_BRACKETS = frozenset({"(", ")", "[", "]", "\\{", "\\}", "."})
_UNSAID_BARS = 4.5
_UNSAID_ACCENTS = {"\\vec": 0.1, "\\underline": 0.1}
_UNSAID_ACCENT = 3.5
_SWAPPED_SCRIPTS = 0.3
_DERIVATIVES = {"d": "derivative", "\\partial": "partial_derivative", "\\delta": "partial_derivative"}
_LABELS = frozenset({"\\top", "\\bot", "\\prime", "\\complement", "\\#"})
_NOTHING = Phrase((), [])


def ways(lattice: Lattice, term: Term, is_named: bool) -> list[Way]:
    """`is_named` says that a pattern of the pack gives the item words already."""
    first, second = term.rows[0], term.rows[1] if len(term.rows) > 1 else ()
    match term.kind:
        case "index":
            return lattice.structure("index", base=first, index=second) + _accent_last(lattice, term)
        case "prime":
            return lattice.structure("prime", base=first, count=second) + _index_last(lattice, term)
        case "power":
            return power(lattice, first, second) + _index_last(lattice, term)
        case "limits":
            return lattice.structure("operator_with_limits", operator=first, limits=limits(lattice, term))
        case "fraction":
            return fraction(lattice, first, second)
        case "binomial":
            return lattice.structure("binomial", top=first, bottom=second)
        case "root" if second:
            return lattice.structure("root", radicand=first, index=second)
        case "root":
            return lattice.structure("square_root", radicand=first)
        case "fence" if set(term.text.split()) <= _BRACKETS:
            return _table(lattice, first[0]) if _is_cases(term) else lattice.structure("brackets", body=first)
        case "table":
            return _table(lattice, term)
    body = lattice.phrase(first)
    if term.kind == "fence":
        return [] if lattice.printing and is_named else [lattice.chain([body], _UNSAID_BARS - (len(first) == 1))]
    found = [] if is_named else [lattice.chain([body, Phrase((), [lattice.words(term.text[1:])])])]
    return (
        found if lattice.printing else [*found, lattice.chain([body], _UNSAID_ACCENTS.get(term.text, _UNSAID_ACCENT))]
    )


def power(lattice: Lattice, base: Terms, exponent: Terms, cost: float = 0) -> list[Way]:
    """A superscript may be a label rather than an exponent."""
    first = exponent[0]
    is_sign = len(exponent) == 1 and (role(first) not in ("operand", "function") or first.text in _LABELS)
    may_label = len(exponent) == 1 and (first.kind in ("name", "text", "fence") or first.text in ("\\pi", "T"))
    as_label = lattice.structure("label", cost, base=base, label=exponent) if is_sign or may_label else []
    return as_label if is_sign else as_label + lattice.structure("power", cost, base=base, exponent=exponent)


def limits(lattice: Lattice, term: Term) -> Phrase:
    operator, lower, upper = term.rows

    def found() -> list[Way]:
        if not upper:
            return lattice.structure("lower_limit", operator=operator, lower=lower)
        both = lattice.structure("limits", operator=operator, lower=lower, upper=upper)
        if len(lower) < 3 or lower[1].text != "=":
            return both
        ranged = lattice.structure("range", operator=operator, variable=lower[:1], first=lower[2:], last=upper)
        return ranged if lattice.printing else ranged + both

    return lattice.shared(("limits", term), (*lower, *upper), found)


def fraction(lattice: Lattice, numerator: Terms, denominator: Terms) -> list[Way]:
    found = derivative(lattice, numerator, denominator, numerator[1:])
    if is_derivative(numerator, denominator):
        found += lattice.structure("differential_quotient", numerator=numerator, denominator=denominator)
        if lattice.printing:
            return found
    found += lattice.structure("fraction", numerator=numerator, denominator=denominator)
    return found + leaves.decimal_ways(lattice, numerator, denominator)


def is_derivative(numerator: Terms, denominator: Terms) -> bool:
    mark = core(numerator[0]).text if numerator else ""
    return mark in _DERIVATIVES and len(denominator) > 1 and denominator[0].text == mark


def derivative(lattice: Lattice, numerator: Terms, denominator: Terms, function: Terms) -> list[Way]:
    if not is_derivative(numerator, denominator):
        return []
    mark = denominator[0].text
    order = numerator[0].rows[1] if numerator[0].kind == "power" else number(1)
    variables = tuple(term for term in denominator if term.text != mark)
    if len(variables) == 1 and variables[0].kind == "power" and variables[0].rows[1] == order:
        variables = variables[0].rows[0]
    return lattice.structure(_DERIVATIVES[mark], function=function or _NOTHING, variable=variables, order=order)


def _index_last(lattice: Lattice, term: Term) -> list[Way]:
    """People say the raised script first, too: "sigma squared x"."""
    base, raised = term.rows
    if lattice.printing or len(base) != 1 or base[0].kind != "index":
        return []
    bare, index = base[0].rows
    return lattice.structure("index", _SWAPPED_SCRIPTS, base=(term._replace(rows=(bare, raised)),), index=index)


def _accent_last(lattice: Lattice, term: Term) -> list[Way]:
    """And an accent after the index: "beta one hat"."""
    base, index = term.rows
    if lattice.printing or len(base) != 1 or base[0].kind != "accent":
        return []
    indexed = term._replace(rows=(base[0].rows[0], index))
    return [lattice.chain([lattice.phrase((base[0]._replace(rows=((indexed,),)),))], _SWAPPED_SCRIPTS)]


def _is_cases(fence: Term) -> bool:
    return fence.text == "\\{ ." and len(fence.rows[0]) == 1 and fence.rows[0][0].kind == "table"


def _table(lattice: Lattice, table: Term) -> list[Way]:
    lines = [[cell.rows[0] for cell in line if cell.rows[0]] for line in table.rows]
    in_cases = "cases" in table.text or (table.text == "array" and all(len(line) == 2 for line in lines))
    entries: list[Phrase] = []
    for line in lines:
        if in_cases and len(line) > 1:
            condition = tuple(term for cell in line[1:] for term in cell)
            entries.append(Phrase((), lattice.structure("case", value=line[0], condition=condition)))
        else:
            entries += map(lattice.phrase, line)
    chain = lattice.chain([part for entry in entries for part in (lattice.link("separator"), entry)][1:])
    if "cases" in table.text:
        return [chain]
    shape = {"rows": number(len(lines)), "columns": number(max(map(len, lines), default=0))}
    return lattice.structure("table", 0, "", entries=Phrase((), [chain]), **shape)
