"""A line of formatted text as the pieces that a typed formula is made of."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from formula_rules.latex import symbols
from frm_plugins.slides.office.notation import ACCENTS, FUNCTIONS, character_latex, joined, letters_latex, unstyled
from frm_plugins.slides.typed.runs import CLOSE, plain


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
    """`gap` is the number of spaces before it. `telling` says that it is maths even on its own, as `x²` is."""

    kind: Kind
    text: str
    latex: str = ""
    gap: int = 0
    telling: bool = False
    scripts: str = ""
    inner: Sequence["Token"] = ()


_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱᵀᵗᵏˣ", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₒₓₖₘₙₚₛₜᵢⱼ"
_LETTER = "[A-Za-zÀ-ÖØ-öø-ƑƓ-ɏ]"
_TOKEN = re.compile(
    rf"""(?P<gap>[^\S\n]*+)(?:
    (?P<other>(?<!\S)(?:\w+://|www\.|[\w.]+@|[A-Z]:\\)\S* | \\{_LETTER}+ | [=+]{{2,}}(?!>) | [-+*]=
        | (?<!{_LETTER}){_LETTER}{{2,}}(?:[._]{_LETTER}{{2,}})+ | (?:{_LETTER}\.){{2,}} | \d+(?:[.:]\d+){{2,}})
    | (?P<script>[\x01\x02][^\x03]*\x03 | [{_RAISED}]+ | [{_LOWERED}]+
        | [_^](?:\{{[^{{}}]*\}} | \([^()]*\) | -?(?:\d+(?:\.\d+)?|[^\W\d_]+|\*)))
    | (?P<word>{_LETTER}+(?:['’](?:s|t|m|d|ll|re|ve)\b | (?:-{_LETTER}{{3,}}(?![(\w]))+) | {_LETTER}['’]{_LETTER}{{2,}}
        | {_LETTER}{{3,}}(?:-{_LETTER}+)+ | \d+(?:st|nd|rd|th)\b)
    | (?P<number>(?<![\d(\[{{,])\d+,\d+(?![\d)\]}}]|,[\d.…]) | \d+(?:\.\d+)? | (?<![\w.])\.\d+)
    | (?P<letters>{_LETTER}+)
    | (?P<sign><=> | <= | >= | != | := | -> | => | \+/- | \.\.\. | \S | \n))""",
    re.VERBOSE,
)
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
_SHORT_WORDS = re.compile(
    "(?i)a[bmnst]|b[ey]|d[aeou]|e[nrst]|go|he|i[fmnst]|ja|l[ae]|m[ey]|no|o[bfhknru]|s[eio]|to|u[mnps]|vs|w[eo]|zu"
)
_ORDINAL = re.compile(r"(?i)st|nd|rd|th|e|er|re|ème|te[nrs]?|tm|[®™©]|\[\d+\]")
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


def _token(group: str, text: str) -> Token:
    if group == "number":
        return Token(Kind.NUMBER, text, text.replace(",", "{,}"))
    if group == "letters":
        return _letters(text)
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
    return Token(kind, text, latex)


def _letters(text: str) -> Token:
    if text in FUNCTIONS or text == "sqrt":
        return Token(Kind.FUNCTION, text, FUNCTIONS.get(text, r"\sqrt"))
    is_product = len(text) == 2 and not text.isupper() and not _SHORT_WORDS.fullmatch(text)
    is_variable = (len(text) == 1 and text not in "àéèåäöü") or (is_product and text.isascii())
    return Token(Kind.VARIABLE if is_variable else Kind.WORD, text, letters_latex(text))


def _add_script(base: Token, script: str) -> bool:
    """False where the script is no mathematics: `1st`, a trade mark, a footnote on a word."""
    if script[0] in _RAISED + _LOWERED:
        mark, content = (
            "^" if script[0] in _RAISED else "_",
            "".join(map(plain, unicodedata.normalize("NFKC", script))),
        )
    else:
        mark, content = "_" if script[0] in "_\x01" else "^", script[1:].removesuffix(CLOSE)
        content = content[1:-1] if script[:2] in ("^(", "_(", "^{", "_{") else content
    is_ordinal = mark == "^" and _ORDINAL.fullmatch(content) and (len(content) > 1 or base.kind is Kind.NUMBER)
    if is_ordinal or content in "®™©" or base.kind in (Kind.OPERATOR, Kind.RELATION, Kind.OTHER):
        base.latex = ""
        return False
    if f"{mark}{{" in base.scripts or base.latex == r"\sqrt":
        base.latex = ""
        return False
    if base.kind is Kind.WORD and len(base.text) <= 3 and base.text.islower():
        base.kind = Kind.VARIABLE
    base.scripts += f"{mark}{{{joined(_script_latex(content))}}}"
    base.telling = base.kind is not Kind.WORD
    return True


def _script_latex(content: str) -> Iterator[str]:
    for piece in re.findall(r"[A-Za-z]+|\S", content):
        if piece in _RAISED + _LOWERED:
            yield f"{'^' if piece in _RAISED else '_'}{{{character_latex(unicodedata.normalize('NFKC', piece))}}}"
        elif piece.isascii() and piece.isalpha():
            yield letters_latex(piece, named=len(piece) > 2 and re.search("[aeou]", piece) is not None)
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
