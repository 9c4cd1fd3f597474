"""What a formula means, as a string, so that two ways to write the same thing do not count as rivals.

a·(b/c) and ab/c have one meaning, and so have exp(x) and eˣ. Case and fonts do not count, as speech has neither.
"""

from functools import lru_cache

from formula_rules.latex.conventions import PRODUCT_SIGNS, SIGNS
from formula_rules.latex.terms import Term, Terms

_SAME = {"\\partial": "d", "\\top": "t", "\\ell": "l", ":=": "=", "\\subset": "\\subseteq", "ln": "log"}


@lru_cache(maxsize=16384)
def meaning(terms: Terms) -> str:
    """Each symbol has a space on either side, so that a part of a formula is a part of its meaning."""
    pieces: list[str] = []
    for at, term in enumerate(terms):
        before = terms[at - 1] if at else None
        if before is not None and before.text == "exp" and term.kind == "fence":
            pieces[-1] = " e " + _enclosed("^", term.rows[0])
        elif term.text in PRODUCT_SIGNS:
            pieces.append("")
        else:
            pieces.append(_of_term(term))
    return "".join(pieces)


def _of_term(term: Term) -> str:
    match term.kind, term.rows:
        case _, ():
            text = _SAME.get(term.text, term.text)
            return f" {text.lower() if len(text) == 1 else text} "
        case "fraction", (numerator, denominator):
            return _grouped(numerator) + _enclosed("/", denominator)
        case "fence", (body,) if term.text in ("( )", "[ ]"):
            return _enclosed("", body)
        case "accent", (body,) if term.text == "\\vec":
            return meaning(body)
        case "power", (base, exponent):
            return meaning(base) + _enclosed("^", exponent)
        case "index", (base, index):
            return meaning(base) + _enclosed("_", index)
    return "".join(_enclosed(term.kind + term.text, row) for row in term.rows)


def _grouped(terms: Terms) -> str:
    is_sum = any(term.text in SIGNS for term in terms[1:])
    return _enclosed("", terms) if is_sum else meaning(terms)


def _enclosed(mark: str, terms: Terms) -> str:
    return f" {mark}( {meaning(terms)} ) "
