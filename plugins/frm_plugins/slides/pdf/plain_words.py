"""A short cut for prose: a long word in upright type is measured by its ends, not letter by letter."""

import ctypes
import re
from typing import Any

import pypdfium2.raw as pdfium

from frm_plugins.slides.pdf.boxes import AXIS, Box
from frm_plugins.slides.pdf.signs import FUNCTIONS

_WORD = re.compile(r"[A-Za-z]{3,}")
# An accent is a glyph of its own in TeX's oldest fonts, and has to find its letter.
_ACCENT = re.compile("[\\x00-\\x09\\x0e-\\x1f^`~\\x7f¨¯´¸\\u02c6-\\u036f\\u20d7→⟶]")
_REACH = 8


def plain_words(codes: list[int], own_functions: frozenset[str]) -> dict[int, str]:
    """The words among a page's characters, by the index of their first letter."""
    text = "".join(chr(min(code, 0xFFFF)) for code in codes)
    functions = (*FUNCTIONS, *own_functions)
    return {
        word.start(): word[0]
        for word in _WORD.finditer(text)
        if not word[0].startswith(functions)
        and not _ACCENT.search(text, max(word.start() - _REACH, 0), word.end() + _REACH)
    }


def read_word(page: Any, first: Box, word: str, owner: int) -> int:
    """Widens the box of a word's first letter to the word, if it was drawn in one piece. Gives the letters taken."""
    index, last = first.order + len(word) - 1, pdfium.FS_RECTF()
    other = pdfium.FPDFText_GetTextObject(page, index)
    pdfium.FPDFText_GetLooseCharBox(page, index, last)
    if (
        not other
        or ctypes.addressof(other.contents) != owner
        or not 0.2 < (last.right - first.left) / first.size / len(word) < 1
    ):
        return 1
    baseline = first.axis - AXIS * first.size
    first.text, first.right = word, last.right
    if word.strip("acegmnopqrsuvwxyz"):
        first.top = max(first.top, baseline + 0.68 * first.size)
    if not set(word).isdisjoint("gjpqy"):
        first.bottom = baseline - 0.2 * first.size
    return len(word)
