"""Cuts a marked line into tokens."""

import re
from collections.abc import Iterable
from functools import cache

from formula_rules.latex import symbols
from frm_plugins.slides.language import LanguageWords
from frm_plugins.slides.typed.notation import ACCENTS, character_latex, function_latex, joined, letters_latex, unstyled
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
# ORDINAL and AFTER_APOSTROPHE stand for the language's endings.
_TOKEN = rf"""(?P<gap>[^\S\n]*+)(?:
    (?P<other>(?<!\S)(?:\w+://|www\.|[\w.]+@|[A-Z]:\\)\S* | \\{_LETTER}+ | [=+]{{2,}}(?!>) | [-+*]=
        | (?<!{_LETTER}){_LETTER}{{2,}}(?:[._]{_LETTER}{{2,}})+ | (?:{_LETTER}\.){{2,}} | \d+(?:[.:]\d+){{2,}}
        | U\+[0-9A-F]{{4,6}}\b | [A-Z]{{3,}}-\d+\b | \d+(?:\.\d+)?e[-+]?\d+\b)
    | (?P<script>[\x01\x02][^\x03]*\x03 | [{RAISED_CHARACTERS}]+ | [{LOWERED_CHARACTERS}]+
        | [_^](?:\{{(?:[^{{}}]|\{{[^{{}}]*\}})*\}} | \([^()]*\)
            | -?(?:\d+(?:\.\d+)? | [\x05\x06]\w+\x03 | {_LETTER}+ | {_GREEK} | [*∞⊤])))
    | (?P<word>(?:[\x05\x06]\w+\x03)(?:-?ORDINAL | -?(?!{_TEX_FUNCTION}){_LETTER}{{3,}})
        | {_GREEK}{{4,}} | {_GREEK}*[άέήίόύώ]{_GREEK}*
        | {_LETTER}+(?:['’]AFTER_APOSTROPHE | (?:-{_LETTER}{{3,}}(?![(\w]))+) | {_LETTER}['’]{_LETTER}{{2,}}
        | {_LETTER}{{3,}}(?:-{_LETTER}+)+ | \d+(?:ORDINAL | ['’]AFTER_APOSTROPHE))
    | (?P<number>(?<![\d(\[{{,])\d+,\d+(?![\d)\]}}]|,[\d.…]) | \d+(?:\.\d+)? | (?<![\w.])\.\d+)
    | (?P<styled>[\x05\x06]\w+\x03)
    | (?P<letters>{_LETTER}+)
    | (?P<sign><=> | <= | >= | != | := | -> | => | \+/- | \.\.\. | \S | \n))"""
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


def tokens(text: str, words: LanguageWords) -> list[Token]:
    found: list[Token] = []
    for match in _token_pattern(words).finditer(text.rstrip()):
        group = match.lastgroup or ""
        piece, gap = match[group], len(match["gap"].replace("\t", "   "))
        last = found[-1] if found else Token(Kind.OTHER, "")
        if group == "script":
            if not add_script(last, piece, words):
                last.kind = Kind.WORD if last.kind in OPERANDS else Kind.OTHER
        elif gap or not _add_ending(last, group, piece, text[match.end() : match.end() + 3]):
            found.append(_token(group, piece, words))
            found[-1].gap = gap
            found[-1].may_lead = found[-1].text in words.leading_letters
    for place, token in enumerate(found):
        if token.kind is Kind.VARIABLE and token.text in words.short_words and _stands_as_word(found, place):
            token.kind, token.is_short_word = Kind.WORD, True
    return found


@cache
def _token_pattern(words: LanguageWords) -> re.Pattern[str]:
    # With a script, as in `2te^{-t}`, the letters are factors.
    ordinal = rf"{_any_of(words.ordinal_endings)}(?![_^\x01\x02])"
    pattern = _TOKEN.replace("ORDINAL", ordinal).replace("AFTER_APOSTROPHE", _any_of(words.apostrophe_endings))
    return re.compile(pattern, re.VERBOSE)


def _any_of(endings: Iterable[str]) -> str:
    return rf"(?:{'|'.join(map(re.escape, sorted(endings)))})\b"


def _stands_as_word(line: list[Token], place: int) -> bool:
    """A word of one letter may be a variable too: the Spanish "y" is a word in "n = 3 y m = 4", not in "2 y + 1"."""
    before, token, after = at(line, place - 1), line[place], at(line, place + 1)
    if token.scripts or token.style or before.kind in (*SIGNS, Kind.FUNCTION):
        return False
    return token.gap > 0 and after.gap > 0 and after.kind in (*OPERANDS, Kind.FUNCTION)


def _token(group: str, text: str, words: LanguageWords) -> Token:
    if group == "number":
        return Token(Kind.NUMBER, text, text.replace(",", "{,}"))
    if group == "letters":
        return _letters(text, words)
    if group == "styled":
        return _styled(text[1:-1], text[0], words)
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


def _styled(letters: str, style: str, words: LanguageWords) -> Token:
    """Bold or italic letters are variables, unless they are a stressed word: "*is*"."""
    if function_latex(letters, words) or (len(letters) == 2 and letters.lower() in words.short_words):
        return _letters(letters, words)
    font = r"\mathbf" if style == BOLD else ""
    latex = joined(character_latex(letter, font) for letter in letters)
    return Token(Kind.VARIABLE, letters, latex, style=style)


def _letters(text: str, words: LanguageWords) -> Token:
    function = r"\sqrt" if text == "sqrt" else function_latex(text, words)
    if function:
        return Token(Kind.FUNCTION, text, function)
    if text in words.whole_words:
        return Token(Kind.WORD, text, letters_latex(text, whole=True), is_whole_word=True)
    if len(text) == 2 and text.lower() in words.short_words:
        return Token(Kind.WORD, text, letters_latex(text), is_short_word=True)
    is_product = len(text) == 2 and not text.isupper()
    is_accented_word = not text.isascii() and text in words.letter_words
    is_variable = (len(text) == 1 and not is_accented_word) or (is_product and text.isascii())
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
