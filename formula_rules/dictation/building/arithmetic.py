"""Works out an expression. An equation that comes out right was heard right."""

import math
import zlib
from contextlib import suppress

from formula_rules.latex.conventions import PRODUCT_SIGNS
from formula_rules.latex.terms import Term, Terms, is_letter, letters

IDENTITY = "habit.identity"
_ROUNDING = 0.02


def comes_out(left: Terms, right: Terms) -> bool | None:
    """Whether both have about the same value, or None if that cannot be told, as with letters."""
    if not letters(left + right):
        with suppress(ValueError, ArithmeticError):
            return math.isclose(_value(left), _value(right), rel_tol=_ROUNDING)
    return None


def is_identity(left: Terms, right: Terms) -> bool:
    """Whether both have letters, and the same value whatever these stand for. One odd value for each tells."""
    if letters(left) and letters(right):
        with suppress(ValueError, ArithmeticError):
            return math.isclose(_value(left), _value(right))
    return False


def _value(terms: Terms) -> float:
    total = 0.0
    summand: float | None = None
    sign = 1
    for term in terms:
        if term.text in ("+", "-"):
            total += sign * (summand or 0)
            summand = None
            sign = -1 if term.text == "-" else 1
        elif term.text not in PRODUCT_SIGNS:
            summand = _item(term) * (1 if summand is None else summand)
    return total + sign * (summand or 0)


def _item(term: Term) -> float:
    if is_letter(term):
        return 1 + zlib.crc32(repr(term).encode()) / 2**32
    match term.kind, term.rows:
        case "number", _:
            return float(term.text)
        case "fence", (body,) if term.text == "( )":
            return _value(body)
        case "fraction", (numerator, denominator):
            return _value(numerator) / _value(denominator)
        case "power", (base, exponent):
            return math.pow(_value(base), _value(exponent))
        case "root", (radicand,):
            return math.sqrt(_value(radicand))
    raise ValueError("it has no value")
