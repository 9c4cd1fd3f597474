"""The characters of an equation, between its structures, as LaTeX."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element

from frm_plugins.slides.office.elements import find, is_on, value
from frm_plugins.slides.office.fonts import shown
from frm_plugins.slides.office.notation import (
    ACCENTS,
    FUNCTIONS,
    character_latex,
    is_latin,
    letters_latex,
    text_latex,
    unstyled,
)

ALIGNMENT = "\0"
"""Stands for an `&` until it is known whether that parts columns."""

_ALPHABETS = {
    "double-struck": r"\mathbb",
    "script": r"\mathcal",
    "fraktur": r"\mathfrak",
    "sans-serif": r"\mathsf",
    "monospace": r"\mathtt",
}
_WEIGHTS = {"b": r"\mathbf", "bi": r"\boldsymbol"}
_LINKS = "if|for|all|and|or|iff|as|is|the|not|für|mit|und|si|et|ou"
_SPACED_LINK = re.compile(rf"(?<![^\s,\0])(?:{_LINKS})(?=\s|$)")


class Glyph(NamedTuple):
    character: str
    font: str
    upright: bool
    prose: bool


def glyphs(run: Element) -> Iterator[Glyph]:
    style = value(run, "m:rPr", "m:sty")
    font = _ALPHABETS.get(value(run, "m:rPr", "m:scr")) or _WEIGHTS.get(style, "")
    prose = is_on(run, "m:rPr", "m:nor")
    text = "".join(child.text or "" for child in run if child.tag in ("m:t", "w:t"))
    if find(run, "w:br") is not None:
        text = f"\u2003{text}"
    for character in unicodedata.normalize("NFC", shown(text, "", "Symbol")):
        plain, own_font = unstyled(character)
        if character == "&" and not prose and not is_on(run, "m:rPr", "m:lit"):
            plain = ALIGNMENT
        upright = prose or style in ("p", "b")
        yield Glyph(plain, own_font or font, upright, prose)


def glyphs_latex(row: list[Glyph], applied: bool) -> list[str]:
    """`applied` says that an argument follows the last glyph."""
    text = "".join(glyph.character for glyph in row)
    pieces: list[str] = []
    end = 0
    for kind, group in groupby(row, _kind):
        start, end = end, end + len(list(group))
        chunk, first = text[start:end], row[start]
        before_argument = text[end : end + 1] in ("(", "[") or (applied and end == len(text))
        if kind == "space":
            pieces.append(r"\quad" if len(chunk) > 2 or "\u2003" in chunk else " ")
        elif kind == "sign":
            _add_signs(pieces, row[start:end])
        elif not before_argument and _is_prose(text, start, end, first):
            _add_prose(pieces, chunk, text[start - 1 : start].isspace(), text[end : end + 1].isspace())
        else:
            pieces.append(letters_latex(chunk, named=first.upright, applied=before_argument, font=first.font))
    return pieces


def _kind(glyph: Glyph) -> object:
    if is_latin(glyph.character):
        return glyph.font, glyph.upright
    return "space" if glyph.character.isspace() else "sign"


def _is_prose(text: str, start: int, end: int, first: Glyph) -> bool:
    if end - start < 2 or text[start:end] in FUNCTIONS:
        return False
    spaced = text[start - 1 : start].isspace() or text[end : end + 1].isspace()
    return first.prose or (
        spaced and (_SPACED_LINK.match(text, start) is not None or (first.upright and end - start > 2))
    )


def _add_prose(pieces: list[str], word: str, space_before: bool, space_after: bool) -> None:
    if len(pieces) > 1 and pieces[-1] == " " and pieces[-2].startswith(r"\text{") and pieces[-2].endswith(" }"):
        pieces[-2:] = [f"{pieces[-2][:-1]}{word}{' ' * space_after}}}"]
    else:
        pieces.append(text_latex(" " * space_before + word + " " * space_after))


def _add_signs(pieces: list[str], signs: list[Glyph]) -> None:
    for place, glyph in enumerate(signs):
        character = glyph.character
        if character in ACCENTS and pieces:
            pieces[-1] = f"{ACCENTS[character]}{{{pieces[-1]}}}"
        elif character == ALIGNMENT:
            pieces.append(character)
        elif character == "," and _is_decimal_comma(signs, place):
            pieces.append("{,}")
        else:
            # A bold text box makes its digits bold too, which means nothing.
            bold_digit = character.isdigit() and glyph.font in _WEIGHTS.values()
            pieces.append(character_latex(character, "" if bold_digit else glyph.font))


def _is_decimal_comma(signs: list[Glyph], place: int) -> bool:
    """Of `= 0,25`, but not of `(0,1)`, `x_{1,2}` or `i = 1,2,3`."""
    before = "".join(glyph.character for glyph in signs[max(place - 12, 0) : place])
    after = "".join(glyph.character for glyph in signs[place + 1 : place + 14])
    return bool(re.search(r"[=≈<>≤≥+⋅]-?\d+$", before) and re.match(r"\d+(?![\d,.)\]}])", after))
