"""A line of formatted text as the pieces that a typed formula is made of."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from formula_rules.latex import symbols
from frm_plugins.slides.office.notation import ACCENTS, FUNCTIONS, character_latex, joined, letters_latex, unstyled
from frm_plugins.slides.typed.runs import BOLD, CLOSE, plain


class Kind(Enum):
    NUMBER = auto()
    VARIABLE = auto()  # a letter, or a short product such as `ax`
    WORD = auto()
    FUNCTION = auto()  # `log`, `∑`: what follows is its argument
    GROUP = auto()  # brackets and what they hold
    OPERATOR = auto()
    RELATION = auto()
    MARK = auto()  # a bracket, bar or comma, until groups are formed
    OTHER = auto()


@dataclass(slots=True)
class Token:
    """`gap` is the number of spaces before it. `telling` says that it is maths even on its own, as `x²` is.

    `style` is that of its run. A group has its brackets and all between them as `inner`.
    """

    kind: Kind
    text: str
    latex: str = ""
    gap: int = 0
    telling: bool = False
    scripts: str = ""
    inner: Sequence["Token"] = ()
    style: str = ""


Tokens = Sequence[Token]
NOTHING = Token(Kind.OTHER, "")
"""What stands before and after a line."""


_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂᵝᵞᵟᶿᵠᵡ"
_LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓᵦᵧᵨᵩᵪ"
_GREEK = "[Ά-ώ]"
_LETTER = "[A-Za-zÀ-ÖØ-öø-ƑƓ-ɏ]"
_TEX_FUNCTION = "sin|cos|tan|log|exp"
_TOKEN = re.compile(
    rf"""(?P<gap>[^\S\n]*+)(?:
    (?P<other>(?<!\S)(?:\w+://|www\.|[\w.]+@|[A-Z]:\\)\S* | \\{_LETTER}+ | [=+]{{2,}}(?!>) | [-+*]=
        | (?<!{_LETTER}){_LETTER}{{2,}}(?:[._]{_LETTER}{{2,}})+ | (?:{_LETTER}\.){{2,}} | \d+(?:[.:]\d+){{2,}})
    | (?P<script>[\x01\x02][^\x03]*\x03 | [{_RAISED}]+ | [{_LOWERED}]+
        | [_^](?:\{{(?:[^{{}}]|\{{[^{{}}]*\}})*\}} | \([^()]*\)
            | -?(?:\d+(?:\.\d+)? | [\x05\x06]\w+\x03 | {_LETTER}+ | {_GREEK} | [*∞⊤])))
    | (?P<word>(?:[\x05\x06]\w+\x03)(?:-?(?:st|nd|rd|th)\b | -?(?!{_TEX_FUNCTION}){_LETTER}{{3,}})
        | {_GREEK}{{4,}} | {_GREEK}*[άέήίόύώ]{_GREEK}*
        | {_LETTER}+(?:['’](?:s|t|m|d|ll|re|ve)\b | (?:-{_LETTER}{{3,}}(?![(\w]))+) | {_LETTER}['’]{_LETTER}{{2,}}
        | {_LETTER}{{3,}}(?:-{_LETTER}+)+ | \d+(?:st|nd|rd|th)\b)
    | (?P<number>(?<![\d(\[{{,])\d+,\d+(?![\d)\]}}]|,[\d.…]) | \d+(?:\.\d+)? | (?<![\w.])\.\d+)
    | (?P<styled>[\x05\x06]\w+\x03)
    | (?P<letters>{_LETTER}+)
    | (?P<sign><=> | <= | >= | != | := | -> | => | \+/- | \.\.\. | \S | \n))""",
    re.VERBOSE,
)
_SCRIPT_PIECE = re.compile(rf"[_^](?:\{{[^{{}}]+\}}|\d+|[A-Za-z]+)|[{_RAISED}]+|[{_LOWERED}]+|[A-Za-z]+|\S")
_BIG_LETTERS = {"Σ": r"\sum", "Π": r"\prod"}  # as in `Σ_{i=1}`
_SIGNS = {
    "<=>": (Kind.RELATION, r"\Leftrightarrow"),
    "<=": (Kind.RELATION, r"\leq"),
    ">=": (Kind.RELATION, r"\geq"),
    "!=": (Kind.RELATION, r"\neq"),
    ":=": (Kind.RELATION, ":="),
    "->": (Kind.RELATION, r"\to"),
    "=>": (Kind.RELATION, r"\Rightarrow"),
    "~": (Kind.RELATION, r"\sim"),
    "+/-": (Kind.OPERATOR, r"\pm"),
    "*": (Kind.OPERATOR, r"\cdot"),
    "...": (Kind.NUMBER, r"\dots"),
    "…": (Kind.NUMBER, r"\dots"),
    "√": (Kind.FUNCTION, r"\sqrt"),
    **{sign: (Kind.RELATION, sign) for sign in "=<>"},
    **{sign: (Kind.OPERATOR, sign) for sign in "+-/"},
}
_KINDS = {
    "letter": Kind.VARIABLE,
    "ordinary": Kind.VARIABLE,
    "prefix": Kind.FUNCTION,
    "big": Kind.FUNCTION,
    "operator": Kind.OPERATOR,
    "relation": Kind.RELATION,
}
SHORT_WORDS = re.compile(
    "(?i)a[bmnst]|b[ey]|d[aeou]|e[nrst]|go|he|i[fmnst]|ja|l[ae]|m[ey]|no|o[bfhknru]|s[eio]|to|u[mnps]|vs|w[eo]|zu"
)
ORDINAL_ENDING = re.compile("st|nd|rd|th|ème|te[nrs]?")
_RAISED_PROSE = re.compile(rf"(?i){ORDINAL_ENDING.pattern}|e|er|re|tm|[®™©]|\[\d+\]")
OPERANDS = (Kind.NUMBER, Kind.VARIABLE, Kind.WORD, Kind.GROUP)


def tokens(text: str) -> list[Token]:
    found: list[Token] = []
    for match in _TOKEN.finditer(text.rstrip()):
        group = match.lastgroup or ""
        piece, gap = match[group], len(match["gap"].replace("\t", "   "))
        last = found[-1] if found else Token(Kind.OTHER, "")
        if group == "script":
            if not _add_script(last, piece):
                last.kind = Kind.WORD if last.kind in OPERANDS else Kind.OTHER
        elif gap or not _add_ending(last, group, piece, text[match.end() : match.end() + 3]):
            found.append(_token(group, piece))
            found[-1].gap = gap
    return found


def at(row: Tokens, place: int) -> Token:
    return row[place] if 0 <= place < len(row) else NOTHING


def is_applied(row: Tokens, place: int) -> bool:
    """Whether an argument in brackets follows at once."""
    argument = at(row, place + 1)
    return argument.kind is Kind.GROUP and not argument.gap and argument.text in ("(", "[")


def is_product(token: Token) -> bool:
    return re.fullmatch("[a-z][A-Z]{1,3}", token.text) is not None  # `nRT`


def _token(group: str, text: str) -> Token:
    if group == "number":
        return Token(Kind.NUMBER, text, text.replace(",", "{,}"))
    if group == "letters":
        return _letters(text)
    if group == "styled":
        return _styled(text[1:-1], text[0])
    if group != "sign":
        return Token(Kind.WORD if group == "word" else Kind.OTHER, text)
    if text in _SIGNS:
        return Token(_SIGNS[text][0], text, _SIGNS[text][1], telling=text == "√")
    if text in "()[]{}|,;":
        return Token(Kind.MARK, text, character_latex(text))
    if text.isascii() or text in "•—§©®™€£✓":
        return Token(Kind.OTHER, text)
    latex = character_latex(text)
    if latex.startswith(r"\frac"):
        return Token(Kind.NUMBER, text, latex)
    kind = Kind.VARIABLE if unstyled(text)[1] else _KINDS.get(symbols.kind(latex) or "", Kind.OTHER)
    return Token(kind, text, latex, telling=text in "∂∇")


def _styled(letters: str, style: str) -> Token:
    """Bold or italic letters are variables, unless they are a stressed word: "*is*"."""
    if letters in FUNCTIONS or SHORT_WORDS.fullmatch(letters):
        return _letters(letters)
    font = r"\mathbf" if style == BOLD else ""
    latex = joined(character_latex(letter, font) for letter in letters)
    return Token(Kind.VARIABLE, letters, latex, style=style)


def _letters(text: str) -> Token:
    if text in FUNCTIONS or text == "sqrt":
        return Token(Kind.FUNCTION, text, FUNCTIONS.get(text, r"\sqrt"))
    is_product = len(text) == 2 and not text.isupper() and not SHORT_WORDS.fullmatch(text)
    is_variable = (len(text) == 1 and text not in "àéèåäöü") or (is_product and text.isascii())
    return Token(Kind.VARIABLE if is_variable else Kind.WORD, text, letters_latex(text))


def _script_parts(script: str) -> tuple[str, str]:
    """`^` or `_`, and what is raised or lowered."""
    if script[0] in _RAISED + _LOWERED:
        content = "".join(map(plain, unicodedata.normalize("NFKC", script)))
        return "^" if script[0] in _RAISED else "_", content
    mark = "_" if script[0] in "_\x01" else "^"
    if script[:2] in ("^(", "_(", "^{", "_{"):
        return mark, script[2:-1]
    return mark, script[1:].removesuffix(CLOSE)


def _add_script(base: Token, script: str) -> bool:
    """False where the script is no mathematics: `1st`, a trade mark, a footnote on a word."""
    mark, content = _script_parts(script)
    is_ordinal = mark == "^" and _RAISED_PROSE.fullmatch(content) and (len(content) > 1 or base.kind is Kind.NUMBER)
    if is_ordinal or content in "®™©" or base.kind in (Kind.OPERATOR, Kind.RELATION, Kind.OTHER):
        base.latex = ""
        return False
    if f"{mark}{{" in base.scripts or base.latex == r"\sqrt":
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
        if piece[0] in _RAISED + _LOWERED or (piece[0] in "_^" and len(piece) > 1):
            mark, inner = _script_parts(piece)
            yield f"{mark}{{{joined(_script_latex(inner))}}}"
        elif piece.isascii() and piece.isalpha():
            yield letters_latex(piece, named=_is_word(piece))
        elif piece.isprintable():
            yield character_latex(piece)


def _add_ending(last: Token, group: str, text: str, following: str) -> bool:
    """Joins to a token what belongs to it: the index of `b0`, an accent, a prime, `!` or `%`."""
    closes = last.kind is Kind.MARK and last.text in ")]}|"
    if group == "number" and text.isdecimal() and len(text) <= 2 and not last.scripts and last.text.isalpha():
        if last.kind is not Kind.VARIABLE and last.text != "log":
            return False
        last.scripts = f"_{{{text}}}"
    elif text in ACCENTS and last.kind is Kind.VARIABLE:
        last.latex = f"{ACCENTS[text]}{{{last.latex}}}"
    elif text in ("'", "′", "″") and (last.kind is Kind.VARIABLE or closes) and "^" not in last.scripts:
        last.scripts += character_latex(text)
    elif text in ("%", "°") and last.kind is Kind.NUMBER and not last.scripts:
        last.scripts = character_latex(text)
    elif text == "!" and (last.kind is Kind.VARIABLE or closes or (last.kind is Kind.NUMBER and _goes_on(following))):
        last.scripts += "!"
    elif text == "*" and last.kind is Kind.VARIABLE and "^" not in last.scripts and _ends_operand(following):
        last.scripts += "^{*}"
    else:
        return False
    return True


def _goes_on(following: str) -> bool:
    return re.match(r"\d| ?[-+*/=)⋅×(]", following) is not None


def _ends_operand(following: str) -> bool:
    return re.match(r" ?(?:[=<>≤≥+),]|$)", following) is not None
