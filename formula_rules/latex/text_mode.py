"""The argument of `\\text` and its kin: words, with formulae between them."""

import re
import unicodedata
from collections.abc import Callable

from formula_rules.errors import LatexError
from formula_rules.latex import commands, symbols
from formula_rules.latex.scanner import Scanner
from formula_rules.latex.tree import Node, Number, Symbol, Text
from formula_rules.latex.words import letters

ESCAPES = {
    **{sign: f"\\{sign}" for sign in "{}$%&#_"},
    **{"\\": "\\textbackslash{}", "^": "\\textasciicircum{}", "~": "\\textasciitilde{}"},
    **{"<": "\\textless{}", ">": "\\textgreater{}", "|": "\\textbar{}"},
}
ACCENTS = {'\\"': "\u0308", "\\'": "\u0301", "\\`": "\u0300", "\\^": "\u0302", "\\~": "\u0303", "\\c": "\u0327"}

_CHARACTERS = {
    **{command.removesuffix("{}"): sign for sign, command in ESCAPES.items()},
    **{"\\ss": "ß", "\\o": "ø", "\\ae": "æ", "\\oe": "œ", "\\aa": "å", "\\AA": "Å", "\\i": "i", "\\glqq": "„"},
    **{"\\grqq": "“", "\\textendash": "–", "\\textemdash": "—", "\\textquotesingle": "'", "\\LaTeX": "LaTeX"},
    **dict.fromkeys([*commands.SPACES, *commands.LINE_ENDS, "\\hspace"], " "),
    **dict.fromkeys(("{", "}", "\\underline", "\\enquote", "\\sc", *commands.FONT_SWITCHES, *commands.FONTS), ""),
}
_TOKEN = re.compile(r"\\[A-Za-z]+\s*|\\.|.", re.DOTALL)
_LETTER = re.compile(r"\s*(?:\{(\\i|[A-Za-z])\}|(\\i\b|[A-Za-z]))")
_PART_OF_MATHS = re.compile(r"\\.|[{}$]", re.DOTALL)
_KEPT = "–—‐‑’·§£€©®ðıØ"


def read_text(source: str, font: str, maths: Callable[[str], list[Node]]) -> list[Node]:
    """`font` is for a letter that stands alone, which is a symbol: `\\text{d}x`."""
    scanner = Scanner(source)
    items: list[Node] = []
    pieces: list[str] = []
    while token := scanner.skip(_TOKEN):
        if token[1:2].isalpha():
            token = token.rstrip()
        if token in ("$", "\\(", "\\ensuremath"):
            formula = scanner.raw_argument(token) if token == "\\ensuremath" else _formula(scanner)
        elif (piece := _piece(scanner, token)) is not None:
            pieces.append(piece)
            continue
        else:
            content = scanner.enclosed("{") if symbols.kind(token) == "accent" else None
            formula = token if content is None else f"{token}{{{content}}}"
        items += _words("".join(pieces), font) + maths(formula)
        pieces = []
    return items + _words("".join(pieces), font)


def accented(scanner: Scanner, command: str) -> str:
    letter = scanner.skip(_LETTER)[-1:]
    return unicodedata.normalize("NFC", letter + ACCENTS[command]) if letter else command[1]


def _piece(scanner: Scanner, token: str) -> str | None:
    """The text that a token stands for, or None if it is mathematics or unknown."""
    if token in ACCENTS:
        return accented(scanner, token)
    if (shape := commands.SILENT.get(token, commands.TEXTS.get(token))) is not None:
        scanner.skip_arguments(token, shape)
        return _CHARACTERS.get(token, "")
    if token in commands.KERNS:
        scanner.skip(commands.LENGTH)
        return " "
    if token in _CHARACTERS:
        return _CHARACTERS[token]
    is_sign = not token.isascii() and token not in _KEPT and not unicodedata.combining(token[0])
    return None if token[0] == "\\" or (is_sign and symbols.command_for(token)) else token


def _formula(scanner: Scanner) -> str:
    start, depth = scanner.at, 0
    for found in _PART_OF_MATHS.finditer(scanner.source, start):
        if found[0] in ("$", "\\)") and not depth:
            scanner.at = found.end()
            return scanner.source[start : found.start()]
        depth += (found[0] == "{") - (found[0] == "}")
    raise LatexError("a $ in a text is never closed")


def _words(text: str, font: str) -> list[Node]:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if text.isascii() and text.isdigit():
        return [Number(text)]
    if len(text) == 1 and text.isascii() and (text.isalpha() or text in ",.;:=+-"):
        return [Symbol(text, font if text.isalpha() else "")]
    if (
        text.isascii()
        and text.isalpha()
        and isinstance(function := letters(text, "\\mathrm")[0], Symbol)
        and not function.font
    ):
        return [function]
    return [Text(text)] if text else []
