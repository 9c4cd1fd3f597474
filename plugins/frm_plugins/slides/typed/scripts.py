"""Sub- and superscripts, whether formatted, typed with `_` and `^`, or characters of their own."""

import re
import unicodedata
from collections.abc import Iterator

from frm_plugins.slides.typed.notation import ACCENTS, character_latex, joined, letters_latex
from frm_plugins.slides.typed.runs import CLOSE, plain
from frm_plugins.slides.typed.tokens import (
    Kind,
    Token,
)

RAISED_CHARACTERS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂᵝᵞᵟᶿᵠᵡ"
LOWERED_CHARACTERS = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓᵦᵧᵨᵩᵪ"
_SCRIPT_PIECE = re.compile(
    rf"[_^](?:\{{[^{{}}]+\}}|\d+|[A-Za-z]+)|[{RAISED_CHARACTERS}]+|[{LOWERED_CHARACTERS}]+|[A-Za-z]+|\S"
)
_BIG_LETTERS = {"Σ": r"\sum", "Π": r"\prod"}  # as in `Σ_{i=1}`
ORDINAL_ENDING = re.compile("st|nd|rd|th|ème|te[nrs]?")
_RAISED_PROSE = re.compile(rf"(?i){ORDINAL_ENDING.pattern}|e|er|re|tm|[®™©]|\[\d+\]")


def _script_parts(script: str) -> tuple[str, str]:
    """`^` or `_`, and what is raised or lowered."""
    if script[0] in RAISED_CHARACTERS + LOWERED_CHARACTERS:
        content = "".join(map(plain, unicodedata.normalize("NFKC", script)))
        return "^" if script[0] in RAISED_CHARACTERS else "_", content
    mark = "_" if script[0] in "_\x01" else "^"
    if script[:2] in ("^(", "_(", "^{", "_{"):
        return mark, script[2:-1]
    return mark, script[1:].removesuffix(CLOSE)


def add_script(base: Token, script: str) -> bool:
    """False where the script is no mathematics: `1st`, a trade mark, a footnote on a word."""
    mark, content = _script_parts(script)
    is_ordinal = mark == "^" and _RAISED_PROSE.fullmatch(content) and (len(content) > 1 or base.kind is Kind.NUMBER)
    if is_ordinal or content in "®™©" or base.kind in (Kind.OPERATOR, Kind.RELATION, Kind.OTHER):
        base.latex = ""
        return False
    if f"{mark}{{" in base.scripts or base.latex == r"\sqrt" or not ACCENTS.keys().isdisjoint(content):
        base.latex = ""
        return False
    # `n_jobs` and `row_1` are names in a program, and "law²" has a footnote, unless a formula stands around them.
    is_name = script[0] == "_" and script[1:].isalpha() and _is_word(content)
    base.telling = base.kind is not Kind.WORD and not is_name
    if base.kind is Kind.WORD and len(base.text) <= 3 and base.text.islower():
        base.kind = Kind.VARIABLE
    if base.text in _BIG_LETTERS and mark == "_" and re.search("[=∈]", content):
        base.kind, base.latex = Kind.FUNCTION, _BIG_LETTERS[base.text]
    base.scripts += f"{mark}{{{joined(_script_latex(content))}}}"
    return True


def _is_word(letters: str) -> bool:
    return len(letters) > 2 and re.search("[aeou]", letters) is not None


def _script_latex(content: str) -> Iterator[str]:
    for piece in _SCRIPT_PIECE.findall(content):
        if piece[0] in RAISED_CHARACTERS + LOWERED_CHARACTERS or (piece[0] in "_^" and len(piece) > 1):
            mark, inner = _script_parts(piece)
            yield f"{mark}{{{joined(_script_latex(inner))}}}"
        elif piece.isascii() and piece.isalpha():
            yield letters_latex(piece, named=_is_word(piece))
        elif piece.isprintable():
            yield character_latex(piece)
