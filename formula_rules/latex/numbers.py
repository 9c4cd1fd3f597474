"""Numbers that are written as several items: `0.\\overline{3}`, `2\\frac{1}{2}`, or with one digit in colour."""

from typing import NamedTuple

from formula_rules.latex import symbols
from formula_rules.latex.compound_numbers import Mixed, compound_numbers
from formula_rules.latex.terms import terms_of
from formula_rules.latex.tree import Accent, Fence, Fraction, Node, Number, Row, Scripts, Symbol

_RECURRING = ("\\overline", "\\bar", "\\dot")
_POINT = Symbol(".")
_MARKS = (_POINT, Symbol(","))


def is_number_token(token: str) -> bool:
    return token[-1] in "0123456789" and token[0] != "\\"


def join_digits(items: list[Node], at: int) -> None:
    """Makes one number of the item at this place and the number that it touches, as in `3.{14}` and `1{2}`."""
    has_point = at > 1 and items[at - 1] == _POINT
    start = at - 2 if has_point else at - 1
    if start < 0 or at >= len(items):
        return
    first, second = items[start], items[at]
    if not isinstance(first, Number) or not isinstance(second, Number) or first.font != second.font:
        return
    digits = first.digits + "." * has_point + second.digits
    if digits.count(".") + digits.count(",") <= 1:
        items[start : at + 1] = [Number(digits, first.font)]


def is_recurring(node: Node) -> bool:
    """Whether the node is digits under a bar or a dot."""
    return isinstance(node, Accent) and symbols.canonical(node.command) in _RECURRING and _is_whole(node.body)


class NumberPlaces(NamedTuple):
    """The indices of the items of a row that go on with a number."""

    fractions: frozenset[int] = frozenset()  # of mixed numbers
    recurring: frozenset[int] = frozenset()  # all items of a recurring decimal but its first


def number_places(row: Row) -> NumberPlaces:
    if not any(map(_may_go_on, row, row[1:])):
        return NumberPlaces()
    fractions: set[int] = set()
    recurring: set[int] = set()
    for start, end, value in compound_numbers(terms_of(tuple(map(_without_scripts, row)))):
        places = fractions if isinstance(value, Mixed) else recurring
        places.update(range(start + 1, end))
    return NumberPlaces(frozenset(fractions), frozenset(recurring))


def continues_number(row: Row, at: int) -> bool:
    """Whether the item is more digits of the number before its point or comma. No item of a list looks like `05`."""
    if at < 2 or row[at - 1] not in _MARKS or not _is_whole(row[at - 2 : at - 1]):
        return False
    node = row[at]
    if row[at - 1] == _POINT:
        return isinstance(node, Number) or (isinstance(node, Accent) and _is_whole(node.body))
    return isinstance(node, Number) and node.digits[0] == "0" and node.digits[1:2].isdigit()


def _may_go_on(before: Node, node: Node) -> bool:
    """A quick test, which spares most rows the search."""
    if before in _MARKS:
        return isinstance(_without_scripts(node), Accent | Fence)
    return isinstance(before, Number) and isinstance(_without_scripts(node), Accent | Fraction)


def _without_scripts(node: Node) -> Node:
    """The exponent of a recurring decimal stands on its period."""
    if isinstance(node, Scripts) and node.base is not None and is_recurring(node.base):
        return node.base
    return node


def _is_whole(row: Row) -> bool:
    match row:
        case (Number(digits),):
            return digits.isdecimal()
    return False
