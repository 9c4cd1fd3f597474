"""A formula as the symbols that a reader sees, so that two spellings of it compare as equal."""

from functools import lru_cache

from formula_rules.errors import LatexError
from formula_rules.latex import symbols
from formula_rules.latex.parser import parse
from formula_rules.latex.tree import (
    Accent,
    Binomial,
    Fence,
    Fraction,
    Name,
    Node,
    Number,
    Root,
    Row,
    Scripts,
    Symbol,
    Text,
    child_rows,
)

Seen = tuple[str, ...]

_LAYOUT = ("(", ")", "_", "^")
_UNSEEN = {"\\cdot", "|", "\\|", "\\mid", "\\vec", "\\underline", "\\{", "\\}", "(", ")", "[", "]", ".", ":"}
_ALIKE = {"\\overline": "\\bar", "\\top": "T", "\\div": "/", "\\ast": "*", "\\coloneqq": "=", "\\ell": "l"}
_HEARD_ALIKE = {"\\partial": "d"}


@lru_cache(maxsize=4096)
def seen(latex: str) -> Seen:
    """Fonts, spacing and punctuation do not count. A bracket, script or fraction groups only where it holds a sum."""
    try:
        return tuple(_row(parse(latex)))
    except LatexError:
        return tuple(latex.split())


def by_ear(formula: Seen) -> Seen:
    """Without what speech does not tell: the case of Latin letters, whether a d is round, and a product's sign."""
    heard = (_HEARD_ALIKE.get(symbol, symbol) for symbol in formula if symbol != "\\times")
    return tuple(symbol.lower() if len(symbol) == 1 else symbol for symbol in heard)


def size(formula: Seen) -> int:
    """The number of symbols. A name such as `\\sin` counts by its letters, unless it stands alone."""
    if symbols.kind("\\" + "".join(formula)) == "function":
        return 1
    return sum(symbol not in _LAYOUT for symbol in formula)


def position(part: Seen, whole: Seen) -> int | None:
    """Where `part` first stands unbroken in `whole`."""
    starts = range(len(whole) - len(part) + 1) if part else ()
    return next((at for at in starts if whole[at : at + len(part)] == part), None)


def _row(row: Row) -> list[str]:
    return [symbol for node in row for symbol in _node(node)]


def _group(row: Row) -> list[str]:
    is_sum = any(isinstance(node, Symbol) and node.name in ("+", "-") for node in row[1:-1])
    return ["(", *_row(row), ")"] if is_sum else _row(row)


def _node(node: Node) -> list[str]:
    match node:
        case Symbol(name):
            return _symbol(name)
        case Number(digits):
            return [digits.replace("{,}", ".").replace(",", ".")]
        case Name(text) | Text(text):
            return [letter for letter in text if letter.isalnum()]
        case Scripts(base, below, above, primes):
            lower = ["_", *_group(below)] if below else []
            upper = ["^", *_group(above)] if above else []
            return [*(_node(base) if base else ()), *["'"] * primes, *lower, *upper]
        case Fraction(top, bottom):
            return [*_group(top), "/", *_group(bottom)]
        case Binomial(top, bottom):
            return [*_group(top), "\\choose", *_group(bottom)]
        case Root(radicand, index):
            return ["\\sqrt", *_row(index or ()), *_group(radicand)]
        case Accent(command, body):
            return [*_symbol(command), *_row(body)]
        case Fence(left, _, body) if left in ("(", "["):
            return _group(body)
    return [symbol for row in child_rows(node) for symbol in _row(row)]


def _symbol(name: str) -> list[str]:
    kind = symbols.kind(name)
    if name in _UNSEEN or kind in ("punctuation", "dots"):
        return []
    if kind in ("function", "big") and name[1:] in (symbols.character(name) or name[1:]):
        return list(name[1:])
    plain = symbols.canonical(name).replace("\\var", "\\").replace("\\wide", "\\")
    return [_ALIKE.get(plain, plain)]
