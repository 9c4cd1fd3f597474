"""Runs of letters and digits as nodes: a product of symbols, a name, a function or a number."""

import re
from functools import lru_cache

from formula_rules.latex import symbols
from formula_rules.latex.commands import BARE_FUNCTION
from formula_rules.latex.tree import Name, Number, Row, Symbol

OPERATOR_NAME = "\\operatorname"

_WORD_FONTS = (OPERATOR_NAME, "\\mathrm", "\\mathit", "\\mathsf", "\\mathtt")
_DIGIT_FONTS = ("\\mathbb", "\\mathbf", "\\boldsymbol", "\\mathtt")
_WORD = re.compile(r"[A-Z]?[a-z]{3,}|[A-Z][a-z]{2}")
_DIFFERENTIAL = re.compile(r"d[rstuvxyzAV]")


def letter(name: str, font: str) -> Symbol:
    return Symbol(name, {OPERATOR_NAME: "\\mathrm", "\\mathit": ""}.get(font, font))


@lru_cache(maxsize=4096)
def letters(word: str, font: str) -> Row:
    if font in _WORD_FONTS and len(word) > 1 and not _DIFFERENTIAL.fullmatch(word):
        if word == "mod":
            return (Symbol("\\mod"),)
        entry = symbols.table().get(f"\\{word}")
        is_function = entry and entry.kind == "function" and entry.character == word and not entry.standard
        return (Symbol(f"\\{word}") if is_function else Name(word, font),)
    if font in ("\\mathbf", "\\boldsymbol") and _WORD.fullmatch(word):
        return (Name(word, font),)
    if not font and (found := BARE_FUNCTION.fullmatch(word)):
        return (Symbol(f"\\{found[1]}"), *map(Symbol, found[2]))
    return tuple(letter(each, font) for each in word)


@lru_cache(maxsize=4096)
def number(token: str, font: str) -> Number:
    """Marks between thousands are dropped where they cannot be decimal marks."""
    digits = re.sub(r"\\,|[^0-9.,]", "", token)
    for mark in ".,":
        if digits.count(mark) > 1:
            digits = digits.replace(mark, "")
    if "." in digits and "," in digits:
        digits = digits.replace(min(".,", key=digits.index), "")
    written = re.sub(r"\\ |[~\u2009\u202f]", r"\\,", token).replace(" ", "")
    grouped = "".join(written.split()) if written.replace("{,}", ",") != digits else ""
    return Number(digits, font if font in _DIGIT_FONTS else "", grouped)
