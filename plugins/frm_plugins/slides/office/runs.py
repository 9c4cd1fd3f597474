"""The characters of an equation, between its structures, as LaTeX."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element

from frm_plugins.slides.language import LanguageWords
from frm_plugins.slides.office.elements import find, is_on, value
from frm_plugins.slides.office.fonts import shown
from frm_plugins.slides.typed.notation import (
    ACCENTS,
    character_latex,
    function_latex,
    is_latin,
    is_of_other_script,
    joined,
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
_RUN_CONTENT = {"w:noBreakHyphen": "-", **dict.fromkeys(("w:br", "w:cr", "w:tab", "w:ptab"), "\u2003")}
_SHIFTS = {"superscript": "^", "subscript": "_"}
# A script that Office did not build up: `x^2`, `e^(-t)`, `a_{n+1}`, `x_i`. Not so the underscore of `max_size`.
_TYPED_SCRIPT = re.compile(
    r"""(?<=\S)(?P<mark>[_^])(?:
        \((?P<round>(?:[^()]|\([^()]{0,80}\)){1,80})\)
        |\{(?P<curly>[^{}]{1,80})\}
        |(?P<bare>(?<=\^)[-+]?(?:\d+(?:\.\d+)?|[^\W_]|[*∞⊤†])|\d+|[^\W\d_]{1,2}(?![^\W\d_]))
    )""",
    re.VERBOSE,
)
_STARTS_LIKE_A_FUNCTION = re.compile(r"(?:sin|cos|tan|log|exp)[a-z]+")
_DECIMAL = re.compile(r"(?<![\d,.])(\d+),(\d+)(?!\d|[,.]\s*[\d.…⋯])")


class Glyph(NamedTuple):
    """`shift` is `^` or `_` for a character that is raised or lowered as text is."""

    character: str
    font: str
    upright: bool
    prose: bool
    shift: str = ""

    @property
    def is_script_mark(self) -> bool:
        return self.character in ("^", "_") and not self.prose


def glyphs(run: Element) -> Iterator[Glyph]:
    style = value(run, "m:rPr", "m:sty")
    font = _ALPHABETS.get(value(run, "m:rPr", "m:scr")) or _WEIGHTS.get(style, "")
    prose = is_on(run, "m:rPr", "m:nor")
    text = "".join(map(_characters, run))
    shift = _shift(run)
    for character in unicodedata.normalize("NFC", shown(text, "", "Symbol")):
        plain, own_font = unstyled(character)
        if character == "&" and not prose and not is_on(run, "m:rPr", "m:lit"):
            plain = ALIGNMENT
        upright = prose or style in ("p", "b")
        yield Glyph(plain, own_font or font, upright, prose, shift)


def _characters(content: Element) -> str:
    if content.tag in ("m:t", "w:t"):
        return content.text or ""
    return symbol_character(content) or _RUN_CONTENT.get(content.tag, "")


def symbol_character(element: Element) -> str:
    """What Word's Insert > Symbol put there; empty for any other element."""
    code = element.get("w:char", "")
    if element.tag != "w:sym" or not re.fullmatch("(?:[Ff0]0)?[0-9A-Fa-f]{2}", code):
        return ""
    return shown(chr(0xF000 | int(code, 16)), "", element.get("w:font", ""))


def _shift(run: Element) -> str:
    style = find(run, "a:rPr")
    baseline = "" if style is None else style.get("baseline", "").strip("0%.")
    if baseline not in ("", "-"):
        return "_" if baseline.startswith("-") else "^"
    return _SHIFTS.get(value(run, "w:rPr", "w:vertAlign"), "")


def glyphs_latex(row: list[Glyph], applied: bool, listing: bool, words: LanguageWords) -> list[str]:
    """`applied` says that an argument follows the last glyph, `listing` that a comma likely parts items."""
    pieces: list[str] = []
    stretches = [list(group) for _, group in groupby(row, lambda glyph: glyph.shift)]
    for stretch in stretches:
        # A whole row that is raised is no script: it has nothing to stand on.
        if stretch[0].shift and pieces:
            pieces.append(_script(stretch[0].shift, stretch, words))
        else:
            pieces += _with_typed_scripts(stretch, applied and stretch is stretches[-1], listing, words)
    return pieces


def _script(mark: str, row: list[Glyph], words: LanguageWords) -> str:
    return f"{mark}{{{joined(_with_typed_scripts(row, applied=False, listing=True, words=words))}}}"


def _with_typed_scripts(row: list[Glyph], applied: bool, listing: bool, words: LanguageWords) -> list[str]:
    text = "".join(glyph.character for glyph in row)
    pieces: list[str] = []
    end = 0
    for found in _TYPED_SCRIPT.finditer(text):
        if row[found.start()].is_script_mark:
            first, last = found.span(found.lastgroup or 0)
            pieces += _on_the_line(row[end : found.start()], applied=False, listing=listing, words=words)
            pieces.append(_script(found["mark"], row[first:last], words))
            end = found.end()
    return pieces + _on_the_line(row[end:], applied, listing, words)


def _on_the_line(row: list[Glyph], applied: bool, listing: bool, words: LanguageWords) -> list[str]:
    text = "".join(glyph.character for glyph in row)
    decimal_commas = _decimal_commas(text, listing)
    pieces: list[str] = []
    end = 0
    for kind, group in groupby(row, _kind):
        start, end = end, end + len(list(group))
        chunk, first = text[start:end], row[start]
        before_argument = text[end : end + 1] in ("(", "[") or (applied and end == len(text))
        if kind == "space":
            pieces.append(r"\quad" if len(chunk) > 2 or "\u2003" in chunk else " ")
        elif kind == "sign":
            for place in range(start, end):
                _add_sign(pieces, row[place], place in decimal_commas)
        elif function := function_latex(chunk, words):
            pieces.append(function)
        elif kind == "word" or (not before_argument and _is_prose(text, start, end, first, words)):
            _add_prose(pieces, chunk, text[start - 1 : start].isspace(), text[end : end + 1].isspace())
        elif not before_argument and listing and chunk == text and _is_label_like_a_call(chunk):
            pieces.append(f"\\mathit{{{chunk}}}")
        else:
            whole = chunk in words.whole_words
            latex = letters_latex(chunk, named=first.upright, applied=before_argument, font=first.font, whole=whole)
            pieces.append(latex)
    return pieces


def _kind(glyph: Glyph) -> object:
    if is_latin(glyph.character):
        return glyph.font, glyph.upright
    if is_of_other_script(glyph.character):
        return "word"
    return "space" if glyph.character.isspace() else "sign"


def _is_prose(text: str, start: int, end: int, first: Glyph, words: LanguageWords) -> bool:
    if end - start < 2:
        return False
    before, after = text[start - 1 : start], text[end : end + 1]
    spaced = before.isspace() or after.isspace()
    stands_alone = before.strip() in ("", ",", ALIGNMENT) and not after.strip()
    is_link = stands_alone and text[start:end] in words.equation_words
    return first.prose or (spaced and (is_link or (first.upright and end - start > 2)))


def _is_label_like_a_call(letters: str) -> bool:
    """As a whole index or the like, `sinx` is a sine, but `sing` is a word."""
    return _STARTS_LIKE_A_FUNCTION.fullmatch(letters) is not None and letters[3:] not in ("x", "y", "n", "t")


def _add_prose(pieces: list[str], word: str, space_before: bool, space_after: bool) -> None:
    if len(pieces) > 1 and pieces[-1] == " " and pieces[-2].startswith(r"\text{") and pieces[-2].endswith(" }"):
        pieces[-2:] = [f"{pieces[-2][:-1]}{word}{' ' * space_after}}}"]
    else:
        pieces.append(text_latex(" " * space_before + word + " " * space_after))


def _add_sign(pieces: list[str], glyph: Glyph, is_decimal_comma: bool) -> None:
    character = glyph.character
    if character in ACCENTS and pieces:
        pieces[-1] = f"{ACCENTS[character]}{{{pieces[-1]}}}"
    elif character == ALIGNMENT:
        pieces.append(character)
    elif is_decimal_comma:
        pieces.append("{,}")
    else:
        # A bold text box makes its digits bold too, which means nothing.
        bold_digit = character.isdigit() and glyph.font in _WEIGHTS.values()
        pieces.append(character_latex(character, "" if bold_digit else glyph.font))


def _decimal_commas(text: str, listing: bool) -> set[int]:
    """The places of the commas of `x - 0,5` and `(1 + 0,05)`, but not of `(0,1)`, `x_{1,2}` or `i = 1,2,3`."""
    places = set()
    depths = list(accumulate((sign in "([{⟨") - (sign in ")]}⟩") for sign in text))
    for found in _DECIMAL.finditer(text):
        whole, decimals = found.groups()
        before = text[max(found.start() - 2, 0) : found.start()]
        in_list = listing or depths[found.start()] != 0
        # No item of a list starts as `05` does, and nobody adds or multiplies by a zero.
        is_no_item = (len(decimals) > 1 and decimals[0] == "0") or (whole == "0" and before.endswith(tuple("+-⋅×")))
        is_value = re.search("[=≈<>≤≥⋅]-?$", before) is not None
        if not in_list or is_no_item or is_value:
            places.add(found.end(1))
    return places
