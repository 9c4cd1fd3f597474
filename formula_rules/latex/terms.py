"""A formula as it is spoken of: the tree with one name for each symbol, and scripts taken apart.

Terms are plain tuples, so that equal parts of a deck are found quickly and get their readings once.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from formula_rules.latex import symbols, tree


class Term(NamedTuple):
    """`kind` is symbol, name, number, text, index, prime, power, limits, fraction, binomial, root, accent, fence,
    table or, in a pack's key, slot. `rows` are the parts; a script's first row is its base.
    """

    kind: str
    text: str = ""
    font: str = ""
    rows: tuple[tuple[Term, ...], ...] = ()


Terms = tuple[Term, ...]

PROSE = "\\text"
"""The font of a name that may as well be a word of prose."""
ARGUMENT_BRACKETS = ("( )", "[ ]", "\\{ \\}")
SILENT_ROLES = ("punctuation", "open", "close")
"""Those of symbols that need no words."""
SCRIPTS = ("index", "prime", "power", "limits")
_UNSEEN = frozenset({*SCRIPTS, "fence", "table"})
_TAKE_LIMITS = frozenset({"lim", "liminf", "limsup", "max", "min", "sup", "inf", "argmax", "argmin", "plim"})
_ONE_WORD = re.compile(r"[^\W\d_][\w-]*\.?")
_SKETCH_MARKS = {"index": "_", "power": "^", "fraction": "/", "limits": " ", "cell": ""}
_FONTS = {"\\boldsymbol": "\\mathbf", "\\bm": "\\mathbf", "\\mathscr": "\\mathcal", "\\mathds": "\\mathbb"}
_PLAIN_FONTS = ("\\mathrm", "\\mathit", "\\mathsf", "\\mathtt", "\\mathnormal")


def terms_of(row: tree.Row) -> Terms:
    """One term for each item."""
    return tuple(map(_term, row))


def number(value: int | str) -> Terms:
    return (Term("number", str(value)),)


def core(term: Term) -> Term:
    """What is left without scripts."""
    while term.kind in SCRIPTS and len(term.rows[0]) == 1:
        term = term.rows[0][0]
    return term


def role(term: Term) -> str:
    """operand, text, or the kind of a symbol that is no operand."""
    if term.rows:
        term = core(term)
    if term.kind in ("symbol", "name"):
        return _role(term.kind, term.text)
    return "text" if term.kind == "text" else "operand"


def is_leaf(terms: Terms) -> bool:
    return len(terms) == 1 and not terms[0].rows


def is_whole_number(terms: Terms) -> bool:
    return len(terms) == 1 and terms[0].kind == "number" and terms[0].text.isdecimal()


def is_letter(term: Term) -> bool:
    """With any font, accent, index or primes."""
    while term.kind in ("index", "prime", "accent") and len(term.rows[0]) == 1:
        term = term.rows[0][0]
    return term.kind == "symbol" and (term.text.isalpha() or symbols.kind(term.text) == "letter")


def is_plain_operand(term: Term) -> bool:
    return not term.rows and role(term) == "operand"


def is_beside_number(terms: Terms, at: int) -> bool:
    return any(term.kind == "number" for term in terms[max(at - 1, 0) : at + 2])


def is_prose(term: Term) -> bool:
    return term.kind == "text" or term.font == PROSE


def is_sum(terms: Terms) -> bool:
    return any(role(term) in ("operator", "relation") for term in terms[1:])


def letters(terms: Terms) -> frozenset[str]:
    found: set[str] = set()
    for term in terms:
        if term.rows:
            found.update(*map(letters, term.rows))
        elif is_letter(term):
            found.add(term.text)
    return frozenset(found)


def size(terms: Terms) -> int:
    """How many symbols a reader sees."""
    count = 0
    for term in terms:
        if term.kind not in _UNSEEN:
            count += 1
        for row in term.rows:
            count += size(row)
    return count


@lru_cache(maxsize=4096)
def symbol(name: str, font: str = "") -> Term:
    """A command that is set as a word, or that nobody knows, is the same as the `\\operatorname` of its name."""
    name = symbols.canonical(name)
    if name[1:].isalpha() and name[0] == "\\":
        kind, character = symbols.kind(name), symbols.character(name)
        if kind is None or (len(character or "") > 1 and str(character).isascii()):
            return _name(character or name[1:])
    return Term("symbol", name, "" if font in _PLAIN_FONTS else _FONTS.get(font, font))


def _name(text: str) -> Term:
    if len(text) == 1:
        return symbol(text)
    joined = "".join(text.split()).casefold()
    return Term("name", joined if joined in _TAKE_LIMITS else " ".join(text.casefold().split()))


@lru_cache(maxsize=4096)
def _role(kind: str, text: str) -> str:
    if kind == "name":
        if text in _TAKE_LIMITS:
            return "big"
        return "operator" if text == "mod" else "function" if symbols.kind(f"\\{text}") == "function" else "operand"
    found = symbols.kind(text)
    return "operand" if found in (None, "letter", "ordinary", "accent") else str(found)


def _term(node: tree.Node) -> Term:
    match node:
        case tree.Symbol(name, font):
            return symbol(name, font)
        case tree.Number(digits, font):
            return Term("number", digits.replace("{,}", ","), _FONTS.get(font, font) if digits == "1" else "")
        case tree.Scripts():
            return _scripted(node)
        case tree.Fence(left, right, body):
            return Term("fence", f"{left} {right}", "", (terms_of(body),))
        case tree.Name(text):
            return _name(text)
        case tree.Text(text):
            text = " ".join(text.split())
            if not _ONE_WORD.fullmatch(text):
                return Term("text", text.casefold())
            word = _name(text.rstrip("."))
            return word._replace(font=PROSE) if word.kind == "name" else word
        case tree.Accent("\\pmod", body):
            return Term("fence", "( )", "", ((_name("mod"), *terms_of(body)),))
        case tree.Accent(command, body):
            return Term("accent", symbols.canonical(command), "", (terms_of(body),))
        case tree.Table(environment, cells):
            lines = [tuple(Term("cell", "", "", (terms_of(cell),)) for cell in line) for line in cells]
            return Term("table", environment, "", tuple(lines))
    kind = {tree.Fraction: "fraction", tree.Binomial: "binomial", tree.Root: "root"}[type(node)]
    return Term(kind, "", "", tuple(map(terms_of, tree.child_rows(node))))


def _scripted(node: tree.Scripts) -> Term:
    base: Terms = () if node.base is None else (_term(node.base),)
    below, above = terms_of(node.below or ()), terms_of(node.above or ())
    if base and role(base[0]) == "big" and below:
        return Term("limits", "", "", (base, below, above))
    if below:
        base = (Term("index", "", "", (base, below)),)
    if node.primes:
        base = (Term("prime", "", "", (base, number(node.primes))),)
    if above:
        base = (Term("power", "", "", (base, above)),)
    return base[0] if base else Term("text")


def sketch(terms: Terms) -> str:
    """A rough spelling for messages."""
    return " ".join(map(_sketch, terms))


def _sketch(term: Term) -> str:
    if not term.rows:
        return symbols.character(term.text) or term.text
    if term.kind == "fence":
        left, right = (side.strip(".") and (symbols.character(side) or side) for side in term.text.split())
        return f"{left}{sketch(term.rows[0])}{right}"
    if term.kind != "prime" and term.kind not in _SKETCH_MARKS:
        name = term.text.lstrip("\\") or term.kind
        return f"{name}({', '.join(map(sketch, term.rows))})"
    parts = [sketch(row) if len(row) == 1 else f"({sketch(row)})" for row in term.rows if row]
    if term.kind == "prime":
        return "".join(parts[:-1]) + "'" * int(parts[-1])
    return _SKETCH_MARKS[term.kind].join(parts)
