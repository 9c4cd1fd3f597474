"""Cuts a marked line into tokens."""

import re

from formula_rules.latex import symbols
from frm_plugins.slides.typed.notation import ACCENTS, FUNCTIONS, character_latex, joined, letters_latex, unstyled
from frm_plugins.slides.typed.runs import BOLD
from frm_plugins.slides.typed.scripts import LOWERED_CHARACTERS, RAISED_CHARACTERS, add_script
from frm_plugins.slides.typed.tokens import (
    OPERANDS,
    SIGNS,
    Kind,
    Token,
    at,
)

_GREEK = "[Ά-ώ]"
_LETTER = "[A-Za-zÀ-ÖØ-öø-ƑƓ-ɏ]"
_TEX_FUNCTION = "sin|cos|tan|log|exp"
_TOKEN = re.compile(
    rf"""(?P<gap>[^\S\n]*+)(?:
    (?P<other>(?<!\S)(?:\w+://|www\.|[\w.]+@|[A-Z]:\\)\S* | \\{_LETTER}+ | [=+]{{2,}}(?!>) | [-+*]=
        | (?<!{_LETTER}){_LETTER}{{2,}}(?:[._]{_LETTER}{{2,}})+ | (?:{_LETTER}\.){{2,}} | \d+(?:[.:]\d+){{2,}}
        | U\+[0-9A-F]{{4,6}}\b | [A-Z]{{3,}}-\d+\b | \d+(?:\.\d+)?e[-+]?\d+\b)
    | (?P<script>[\x01\x02][^\x03]*\x03 | [{RAISED_CHARACTERS}]+ | [{LOWERED_CHARACTERS}]+
        | [_^](?:\{{(?:[^{{}}]|\{{[^{{}}]*\}})*\}} | \([^()]*\)
            | -?(?:\d+(?:\.\d+)? | [\x05\x06]\w+\x03 | {_LETTER}+ | {_GREEK} | [*∞⊤])))
    | (?P<word>(?:[\x05\x06]\w+\x03)(?:-?(?:st|nd|rd|th)\b | -?(?!{_TEX_FUNCTION}){_LETTER}{{3,}})
        | {_GREEK}{{4,}} | {_GREEK}*[άέήίόύώ]{_GREEK}*
        | {_LETTER}+(?:['’](?:s|t|m|d|ll|re|ve)\b | (?:-{_LETTER}{{3,}}(?![(\w]))+) | {_LETTER}['’]{_LETTER}{{2,}}
        | {_LETTER}{{3,}}(?:-{_LETTER}+)+ | \d+(?:st|nd|rd|th|['’]s)\b)
    | (?P<number>(?<![\d(\[{{,])\d+,\d+(?![\d)\]}}]|,[\d.…]) | \d+(?:\.\d+)? | (?<![\w.])\.\d+)
    | (?P<styled>[\x05\x06]\w+\x03)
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


def tokens(text: str, short_words: frozenset[str]) -> list[Token]:
    found: list[Token] = []
    for match in _TOKEN.finditer(text.rstrip()):
        group = match.lastgroup or ""
        piece, gap = match[group], len(match["gap"].replace("\t", "   "))
        last = found[-1] if found else Token(Kind.OTHER, "")
        if group == "script":
            if not add_script(last, piece):
                last.kind = Kind.WORD if last.kind in OPERANDS else Kind.OTHER
        elif gap or not _add_ending(last, group, piece, text[match.end() : match.end() + 3]):
            found.append(_token(group, piece, short_words))
            found[-1].gap = gap
    for place, token in enumerate(found):
        if token.kind is Kind.VARIABLE and token.text in short_words and _stands_as_word(found, place):
            token.kind, token.is_short_word = Kind.WORD, True
    return found


def _stands_as_word(line: list[Token], place: int) -> bool:
    """A word of one letter may be a variable too: the Spanish "y" is a word in "n = 3 y m = 4", not in "2 y + 1"."""
    before, token, after = at(line, place - 1), line[place], at(line, place + 1)
    if token.scripts or token.style or before.kind in (*SIGNS, Kind.FUNCTION):
        return False
    return token.gap > 0 and after.gap > 0 and after.kind in (*OPERANDS, Kind.FUNCTION)


def _token(group: str, text: str, short_words: frozenset[str]) -> Token:
    if group == "number":
        return Token(Kind.NUMBER, text, text.replace(",", "{,}"))
    if group == "letters":
        return _letters(text, short_words)
    if group == "styled":
        return _styled(text[1:-1], text[0], short_words)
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


def _styled(letters: str, style: str, short_words: frozenset[str]) -> Token:
    """Bold or italic letters are variables, unless they are a stressed word: "*is*"."""
    if letters in FUNCTIONS or (len(letters) == 2 and letters.lower() in short_words):
        return _letters(letters, short_words)
    font = r"\mathbf" if style == BOLD else ""
    latex = joined(character_latex(letter, font) for letter in letters)
    return Token(Kind.VARIABLE, letters, latex, style=style)


def _letters(text: str, short_words: frozenset[str]) -> Token:
    if text in FUNCTIONS or text == "sqrt":
        return Token(Kind.FUNCTION, text, FUNCTIONS.get(text, r"\sqrt"))
    if len(text) == 2 and text.lower() in short_words:
        return Token(Kind.WORD, text, letters_latex(text), is_short_word=True)
    is_product = len(text) == 2 and not text.isupper()
    is_variable = (len(text) == 1 and text not in "àéèåäöü") or (is_product and text.isascii())
    return Token(Kind.VARIABLE if is_variable else Kind.WORD, text, letters_latex(text))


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
