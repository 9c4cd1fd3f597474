"""Terms as LaTeX, in the deck's spelling where it has one."""

import re
from collections.abc import Mapping
from functools import lru_cache

from formula_rules.latex import symbols, tree
from formula_rules.latex.conventions import is_modulus
from formula_rules.latex.nodes import attach, with_primes
from formula_rules.latex.parser import parse
from formula_rules.latex.printing import to_latex
from formula_rules.latex.terms import Term, Terms
from formula_rules.packs.language import Language

_REMEMBERED = 4096


class Scribe:
    """`spellings` are the deck's. A name that it lacks is written as in the pack's key, as \\ReLU is ReLU."""

    def __init__(self, language: Language, spellings: Mapping[Term, tree.Node]) -> None:
        self._spellings = spellings
        keys = (key for pack in language.packs for key, _, _ in pack.symbols)
        self._names = {name.casefold(): name for key in keys for name in re.findall(r"[A-Za-z]{2,}", key)}
        self.latex = lru_cache(_REMEMBERED)(self._latex)

    def _latex(self, terms: Terms) -> str:
        """In the form that parsing and printing it again would give."""
        return to_latex(parse(to_latex(self._row(terms))))

    def _row(self, terms: Terms) -> tree.Row:
        return tuple(map(self._node, terms))

    def _node(self, term: Term) -> tree.Node:
        if not term.rows:
            return self._spellings.get(term) or self._leaf(term)
        if is_modulus(term):
            return tree.Accent("\\pmod", self._row(term.rows[0][1:]))
        if term.kind == "table":
            return tree.Table(term.text, tuple(tuple(self._row(cell.rows[0]) for cell in line) for line in term.rows))
        rows = [self._row(row) for row in term.rows]
        match term.kind:
            case "fraction":
                return tree.Fraction(*rows)
            case "binomial":
                return tree.Binomial(*rows)
            case "root":
                return tree.Root(*rows)
            case "accent":
                return tree.Accent(term.text, rows[0])
            case "fence":
                left, right = term.text.split()
                return tree.Fence(left, right, rows[0])
            case "prime":
                return with_primes(rows[0][0] if rows[0] else None, int(term.rows[1][0].text))
        return _scripted(term.kind, rows)

    def _leaf(self, term: Term) -> tree.Node:
        match term.kind:
            case "number":
                return tree.Number(term.text, term.font)
            case "text":
                return tree.Text(term.text)
            case "name" if term.text == "mod":
                return tree.Symbol("\\bmod")
            case "name":
                for name in (term.text, self._names.get(term.text, term.text)):
                    if symbols.kind(f"\\{name}") == "function":
                        return tree.Symbol(f"\\{name}")
                return tree.Name(name)
        return tree.Symbol(term.text, term.font)


def _scripted(kind: str, rows: list[tree.Row]) -> tree.Node:
    base, *scripts = rows
    items = list(base)
    marks = {"index": "_", "power": "^", "limits": "_^"}[kind]
    for mark, script in zip(marks, scripts, strict=True):
        attach(items, mark, script)
    return items[-1]
