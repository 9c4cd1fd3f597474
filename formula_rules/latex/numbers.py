"""Numbers that are written as several items: `0.\\overline{3}`, `2\\frac{1}{2}`, or with one digit in colour."""

from formula_rules.latex import symbols
from formula_rules.latex.tree import Accent, Fraction, Node, Number, Row, Symbol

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


def is_mark_before_recurring(row: Row, at: int) -> bool:
    """Whether the item is the point or comma of `0.\\overline{3}`."""
    if not 0 < at < len(row) - 1 or row[at] not in _MARKS:
        return False
    return _is_whole(row[at - 1 : at]) and is_recurring(row[at + 1])


def continues_number(row: Row, at: int) -> bool:
    """Whether the item is more digits of the number before its point or comma. No item of a list looks like `05`."""
    if at < 2 or row[at - 1] not in _MARKS or not _is_whole(row[at - 2 : at - 1]):
        return False
    node = row[at]
    if row[at - 1] == _POINT:
        return isinstance(node, Number) or (isinstance(node, Accent) and _is_whole(node.body))
    has_leading_zero = isinstance(node, Number) and node.digits[0] == "0" and node.digits[1:2].isdigit()
    return has_leading_zero or is_recurring(node)


def is_mixed(row: Row, at: int) -> bool:
    """Whether the item is the fraction of a mixed number, such as two and a half."""
    node = row[at]
    if not at or not isinstance(node, Fraction) or not _is_whole(row[at - 1 : at]):
        return False
    top, bottom = _whole(node.numerator), _whole(node.denominator)
    return bool(top) and (len(top), top) < (len(bottom), bottom)


def _is_whole(row: Row) -> bool:
    return bool(_whole(row))


def _whole(row: Row) -> str:
    """The digits, if the row is one whole number."""
    match row:
        case (Number(digits),) if digits.isdecimal():
            return digits
    return ""
