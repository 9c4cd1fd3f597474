"""Sub- and superscripts, whether formatted, typed with `_` and `^`, or characters of their own."""

import re
import unicodedata
from collections.abc import Iterator

from frm_plugins.slides.language import LanguageWords
from frm_plugins.slides.typed.notation import (
    ACCENTS,
    character_latex,
    function_latex,
    is_of_other_script,
    joined,
    letters_latex,
    text_latex,
)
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
_RAISED_MARK = re.compile(r"(?i)tm|\[\d+\]")  # a trade mark, a citation


def _script_parts(script: str) -> tuple[str, str]:
    """`^` or `_`, and what is raised or lowered."""
    if script[0] in RAISED_CHARACTERS + LOWERED_CHARACTERS:
        content = "".join(map(plain, unicodedata.normalize("NFKC", script)))
        return "^" if script[0] in RAISED_CHARACTERS else "_", content
    mark = "_" if script[0] in "_\x01" else "^"
    if script[:2] in ("^(", "_(", "^{", "_{"):
        return mark, script[2:-1]
    return mark, script[1:].removesuffix(CLOSE)


def add_script(base: Token, script: str, words: LanguageWords) -> bool:
    """False where the script is no mathematics: `1st`, a trade mark, a footnote on a word."""
    mark, content = _script_parts(script)
    is_prose = mark == "^" and (_RAISED_MARK.fullmatch(content) or _is_ordinal(base, content, words))
    if is_prose or content in "®™©" or base.kind in (Kind.OPERATOR, Kind.RELATION, Kind.OTHER):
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
    base.scripts += f"{mark}{{{joined(_script_latex(content, words))}}}"
    return True


def _is_ordinal(base: Token, raised: str, words: LanguageWords) -> bool:
    if base.text == "e":
        return False  # the exponential `e^{st}`
    is_ending = raised.lower() in words.ordinal_endings or raised.lower() in words.raised_endings
    may_be_exponent = len(raised) == 1 and raised.isascii() and base.kind is not Kind.NUMBER
    return is_ending and not may_be_exponent


def _is_word(letters: str) -> bool:
    return len(letters) > 2 and re.search("[aeou]", letters) is not None


def _script_latex(content: str, words: LanguageWords) -> Iterator[str]:
    if all(map(is_of_other_script, content)):
        yield text_latex(content)
        return
    for piece in _SCRIPT_PIECE.findall(content):
        if piece[0] in RAISED_CHARACTERS + LOWERED_CHARACTERS or (piece[0] in "_^" and len(piece) > 1):
            mark, inner = _script_parts(piece)
            yield f"{mark}{{{joined(_script_latex(inner, words))}}}"
        elif piece.isascii() and piece.isalpha():
            is_whole = piece in words.whole_words
            yield function_latex(piece, words) or letters_latex(piece, named=_is_word(piece), whole=is_whole)
        elif piece.isprintable():
            yield character_latex(piece)
