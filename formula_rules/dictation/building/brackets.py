"""The brackets that speech drops, and those that a transcript holds."""

from dataclasses import replace

from formula_rules.dictation.expressions import INCOMPLETE, ITEMS, SUMS, Expression, Shape
from formula_rules.latex.terms import Term, Terms

ROUND = "( )"
_PAIRS = {"(": ROUND, "[": "[ ]"}
_CLOSED = (Shape.NUMBER, Shape.LETTER, Shape.GROUP, Shape.VALUE, Shape.ROOT, Shape.FUNCTION, Shape.INCREMENT)


def bracketed(terms: Terms, pair: str = ROUND) -> Terms:
    return (Term("fence", pair, "", (terms,)),)


def unbracketed(terms: Terms) -> Terms:
    """For a place that groups by itself, such as an exponent."""
    if len(terms) == 1 and terms[0].kind == "fence" and terms[0].text == ROUND:
        return terms[0].rows[0]
    return terms


def as_factor(expression: Expression) -> Terms:
    if expression.shape in SUMS or expression.is_signed:
        return bracketed(expression.terms)
    return expression.terms


def tail_as_factor(expression: Expression) -> Shape:
    return Shape.GROUP if expression.shape in SUMS or expression.is_signed else expression.tail


def as_base(expression: Expression) -> Terms:
    """What a script or a postfix can go on: one item, or f(x)."""
    is_closed = expression.shape in _CLOSED
    is_compound_number = expression.shape is Shape.NUMBER and len(expression.terms) > 1
    if is_closed and not (expression.is_signed or is_compound_number):
        return expression.terms
    return bracketed(expression.terms)


def is_one_item(expression: Expression) -> bool:
    return expression.shape in ITEMS and not expression.is_signed


def in_written_brackets(expression: Expression, opening: str) -> Expression:
    if expression.shape in INCOMPLETE and expression.shape is not Shape.LIST:
        return expression
    terms = bracketed(expression.terms, _PAIRS[opening])
    group = replace(expression, terms=terms, shape=Shape.GROUP, last=Shape.GROUP, tail=Shape.GROUP)
    return replace(group, is_signed=False, has_pause=False, ends_open=False)
