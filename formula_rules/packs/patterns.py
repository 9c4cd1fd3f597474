"""A pack's keys as patterns: LaTeX in which `#1` stands for any part, as in `P(#1 \\mid #2)`."""

import re
from collections.abc import Iterator
from functools import lru_cache

from formula_rules.errors import LatexError
from formula_rules.latex import symbols
from formula_rules.latex.parser import parse
from formula_rules.latex.terms import ARGUMENT_BRACKETS, SCRIPTS, Term, Terms, role, symbol, terms_of

Bindings = dict[str, Terms]

_LONGEST_ROW = 60
_SLOT_NAMES = {f"frmslot{letter}": str(number) for number, letter in enumerate("abcdefghi", 1)}
_COMMAND = re.compile(r"\\[A-Za-z]+|[^\d\s\\{}^_#'%&$]")


@lru_cache(maxsize=4096)  # The packs of all languages have much the same keys.
def parse_pattern(latex: str) -> Terms:
    if _COMMAND.fullmatch(latex):
        if symbols.kind(latex) == "accent":
            raise LatexError(f"an accent needs its argument, as in {latex}{{#1}}")
        return (symbol(symbols.command_for(latex) or latex if len(latex) == 1 and not latex.isascii() else latex),)
    marked = re.sub(r"(?<!\\)#([1-9])", lambda found: f"{{\\frmslot{'abcdefghi'[int(found[1]) - 1]}}}", latex)
    pattern = terms_of(parse(marked))
    if "#" in latex:
        pattern = _with_slots(pattern)
    if all(term.kind == "slot" for term in pattern):
        raise LatexError("it has no symbol")
    return pattern


def slot_count(pattern: Terms) -> int:
    return sum((term.kind == "slot") + sum(map(slot_count, term.rows)) for term in pattern)


def anchor_of(pattern: Terms) -> tuple[int, tuple[str, str]]:
    """Where the first item that is no slot stands, and what to look it up by."""
    at = next(at for at, term in enumerate(pattern) if term.kind != "slot")
    return at, anchors(pattern[at])[-1]


def anchors(term: Term) -> list[tuple[str, str]]:
    """A term's kind and text, then its base's, and so on inwards."""
    found = [(term.kind, term.text)]
    while term.kind in SCRIPTS and len(term.rows[0]) == 1 and term.rows[0][0].kind != "slot":
        term = term.rows[0][0]
        found.append((term.kind, term.text))
    return found


def bind(pattern: Terms, terms: Terms) -> Bindings | None:
    """What the slots stand for, if the pattern covers exactly these terms."""
    return next(_rows(pattern, terms, {}, None), None)


def _rows(pattern: Terms, terms: Terms, bound: Bindings, before: Term | None) -> Iterator[Bindings]:
    if not pattern or len(pattern) > len(terms):
        if not pattern and not terms:
            yield bound
        return
    first, rest = pattern[0], pattern[1:]
    if first.kind != "slot":
        if (inner := _term(first, terms[0], bound, before)) is not None:
            yield from _rows(rest, terms[1:], inner, first)
        return
    for length in range(1, min(len(terms), _LONGEST_ROW)) if rest else (len(terms),):
        part = terms[:length]
        if bound.get(first.text, part) == part:
            yield from _rows(rest, terms[length:], bound | {first.text: part}, first)


def _term(pattern: Term, term: Term, bound: Bindings, before: Term | None) -> Bindings | None:
    if pattern.kind != term.kind or len(pattern.rows) != len(term.rows) or pattern.font not in ("", term.font):
        return None
    if pattern.text != term.text:
        # Authors write a function's argument in any brackets.
        applied = before is not None and before.kind != "slot" and role(before) in ("operand", "function", "big")
        if not (applied and pattern.text in ARGUMENT_BRACKETS and term.text in ARGUMENT_BRACKETS):
            return None
    for wanted, row in zip(pattern.rows, term.rows, strict=True):
        if (inner := next(_rows(wanted, row, bound, None), None)) is None:
            return None
        bound = inner
    return bound


def _with_slots(terms: Terms) -> Terms:
    return tuple(
        Term("slot", _SLOT_NAMES[term.text])
        if term.kind == "name" and term.text in _SLOT_NAMES
        else term._replace(rows=tuple(map(_with_slots, term.rows)))
        for term in terms
    )
