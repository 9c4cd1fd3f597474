"""Keeps of a recogniser's readings only what can be true. A model writes something for any picture."""

import re
from collections.abc import Sequence

from formula_rules.errors import LatexError
from formula_rules.latex import symbols
from formula_rules.latex.parser import parse, split_formulas, unknown_commands
from formula_rules.latex.plain import to_unicode
from formula_rules.latex.printing import to_latex
from frm_plugins.ocr.readings import Reading
from frm_plugins.ocr.tidying import is_infix, tidied, tokens_of

_LONGEST = 2000
# Three times a long passage, or many times a short one. The rows of a matrix are exempt by their "&".
_LOOP = re.compile(r"([^&]{12,80}?)\1{2}|([^&]{1,11}?)\2{7}")
# The numbers along an axis come back as a matrix without brackets, and half of a fraction with an empty group.
_MALFORMED = re.compile(r"^\\begin\{(?:small)?matrix\}|\\frac\{\}|\}\{\}")
_ENVIRONMENT = re.compile(r"\\begin\s*\{array\}\s*\{[^{}]*\}|\\(?:begin|end)\s*\{[^{}]*\}")
_ONLY_WORDS_OR_NUMBERS = re.compile(r"[A-Za-z\s.,;:'’-]*|\([A-Za-z\s]*\)|[\d\s.,;:%()−-]*|.")
_BRACKETS = {"(": 1, "[": 1, "\\{": 1, ")": -1, "]": -1, "\\}": -1}
_GLYPHS = {"\\frac": 1, "\\sqrt": 1, "\\binom": 2, "=": 2, "i": 2, "j": 2, "\\|": 2, "\\leq": 2, "\\geq": 2}


def trusted_formulas(readings: Sequence[Reading]) -> tuple[list[str], int]:
    """The formulae of one sheet, and how many regions were dropped."""
    formulas: list[str] = []
    dropped = 0
    above: Reading | None = None
    for reading in readings:
        found = _formulas_in(reading)
        if found is None:
            dropped += 1
        elif found and above and _goes_on(above, reading, found[0]):
            formulas[-1] += f" {found[0]}"
            formulas += found[1:]
        else:
            formulas += found
        above = reading if found else None
    return list(dict.fromkeys(map(_without_leading_relation, formulas))), dropped


def _formulas_in(reading: Reading) -> list[str] | None:
    """None if the reading is not to be trusted."""
    latex = reading.latex
    if not latex.strip() or len(latex) > _LONGEST or _LOOP.search(latex.replace(" ", "")) or not _fits(reading):
        return None
    if _MALFORMED.search(latex.replace(" ", "")):
        return None
    formulas = []
    for piece in (piece for formula in tidied(latex) for piece in split_formulas(formula)):
        try:
            row = parse(piece)
        except LatexError:
            return None
        if unknown_commands(row) or not _is_closed(piece):
            return None
        if not _ONLY_WORDS_OR_NUMBERS.fullmatch(to_unicode(row)):
            formulas.append(to_latex(row))
    return formulas


def _fits(reading: Reading) -> bool:
    """Whether it has about as many glyphs as the region has marks. Some glyphs touch, and some fall apart."""
    glyphs = sum(map(_glyphs_of, tokens_of(_ENVIRONMENT.sub(" ", reading.latex))))
    return 0.6 * reading.marks - 1 <= glyphs <= 1.3 * reading.marks + 2


def _glyphs_of(token: str) -> int:
    if token in _GLYPHS:
        return _GLYPHS[token]
    if not token.startswith("\\"):
        return token not in "{}^_&$"
    if token.endswith("}") and token != "\\}":
        return len(token.partition("{")[2].replace(" ", "")) - 1
    if symbols.kind(token) == "dots":
        return 3
    return len(symbols.character(token) or "")


def _is_closed(latex: str) -> bool:
    """Any kind of bracket closes any other, as in an interval. A brace for cases stands alone."""
    return "\\begin" in latex or sum(_BRACKETS.get(token, 0) for token in tokens_of(latex)) == 0


def _starts_with_relation(latex: str) -> bool:
    first = tokens_of(latex)[0]
    return is_infix(first) and symbols.kind(first) == "relation"


def _goes_on(above: Reading, below: Reading, latex: str) -> bool:
    """A derivation becomes one chain, `a = b = c`, so that each step keeps its left side."""
    is_under = below.left < above.right and above.left < below.right
    return _starts_with_relation(latex) and is_under and below.top - above.bottom < 1.5 * (below.bottom - below.top)


def _without_leading_relation(latex: str) -> str:
    return latex.removeprefix(tokens_of(latex)[0]).strip() if _starts_with_relation(latex) else latex
