"""The names of glyphs, which PDFium does not pass on: in the PDF (`/Differences`), or in the embedded font."""

import ctypes
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from frm_plugins.slides.pdf.objects import dictionary, page_objects

MAX_OBJECTS = 100_000

# An entry of a `/ToUnicode` map that gives one code the character 0, alone or as a range.
_MAPPED_TO_NULL = re.compile(rb"<([0-9a-fA-F]{2})>\s*<0000>")


class NullGlyph(NamedTuple):
    """A glyph that the PDF gives the character 0, as macOS does with some of TeX's. `width` is in font sizes."""

    name: str
    width: float


class GlyphNames:
    """Programs that write a PDF anew, such as Distiller, move the glyphs of TeX's fonts to other codes."""

    def __init__(self, document: pypdfium2.PdfDocument) -> None:
        self._document = document
        producer = document.get_metadata_value("Producer").lower()
        self.moved = not any(name in producer for name in ("pdftex", "luatex", "xetex", "dvipdf"))

    def __call__(self, font: str, code: int) -> str | None:
        names = self._names.get((font, code), set())
        return "ambiguous" if len(names) > 1 else next(iter(names), None)

    def null_glyphs(self, font: str, program: bytes) -> set[NullGlyph]:
        """Those of the font with this embedded `program`; failing that, those of all fonts of this name."""
        subsets = self._null_glyphs.get(font, {})
        if program in subsets:
            return subsets[program]
        return set().union(*subsets.values())

    @cached_property
    def _fonts(self) -> list[dict[str, Any]]:
        fonts: list[dict[str, Any]] = []
        with suppress(Exception):  # pypdf raises all kinds on a damaged file; TeX's own codes remain.
            for font in _fonts(self._document):
                fonts.append(font)
        return fonts

    @cached_property
    def _null_glyphs(self) -> dict[str, dict[bytes, set[NullGlyph]]]:
        found: dict[str, dict[bytes, set[NullGlyph]]] = {}
        for font in self._fonts:
            with suppress(Exception):
                if "/FirstChar" in font:
                    subsets = found.setdefault(_font_name(font), {})
                    subsets.setdefault(_program(font), set()).update(_null_glyphs(font))
        return found

    @cached_property
    def _names(self) -> dict[tuple[str, int], set[str]]:
        names: dict[tuple[str, int], set[str]] = {}
        for font in self._fonts:
            with suppress(Exception):
                for code, glyph_name in _differences(font):
                    names.setdefault((_font_name(font), code), set()).add(glyph_name)
        return names


def _fonts(document: pypdfium2.PdfDocument) -> Iterator[dict[str, Any]]:
    """Those of the pages, and of the drawings that are placed on them."""
    waiting: list[dict[str, Any]] = page_objects(document)
    seen: set[int] = set()
    while waiting and len(seen) < MAX_OBJECTS:
        resources = dictionary(waiting.pop(), "/Resources")
        for kind in ("/Font", "/XObject"):
            members = dictionary(resources, kind)
            for key in members:
                member = dictionary(members, key)
                if id(member) in seen:
                    continue
                seen.add(id(member))
                if "/BaseFont" in member:
                    yield member
                else:
                    waiting.append(member)


def _font_name(font: dict[str, Any]) -> str:
    return _name(font["/BaseFont"]).rpartition("+")[2]  # A subset is called ABCDEF+CMSY10.


def _program(font: dict[str, Any]) -> bytes:
    descriptor = dictionary(font, "/FontDescriptor")
    for key in ("/FontFile", "/FontFile2", "/FontFile3"):
        if key in descriptor:
            return bytes(descriptor[key].get_data())
    return b""


def _null_glyphs(font: dict[str, Any]) -> Iterator[NullGlyph]:
    if "/ToUnicode" not in font:
        return
    names = dict(_differences(font))
    for digits in _MAPPED_TO_NULL.findall(font["/ToUnicode"].get_data()):
        code = int(digits, 16)
        if code:  # At code 0 it is TeX's own first glyph.
            yield NullGlyph(names.get(code, ""), float(font["/Widths"][code - font["/FirstChar"]]) / 1000)


def _differences(font: dict[str, Any]) -> Iterator[tuple[int, str]]:
    """`[65 /alpha /beta]` names the codes 65 and 66."""
    encoding = dictionary(font, "/Encoding")
    if "/Differences" not in encoding:
        return
    code = 0
    for entry in encoding["/Differences"]:
        if isinstance(entry, int):
            code = entry
        else:
            yield code, _name(entry)
            code += 1


def _name(name: str) -> str:
    return name.removeprefix("/")


def program_of(font: Any) -> bytes:
    """The embedded file of a font that PDFium has loaded."""
    size = ctypes.c_size_t()
    pdfium.FPDFFont_GetFontData(font, None, 0, size)
    data = (ctypes.c_uint8 * size.value)()
    pdfium.FPDFFont_GetFontData(font, data, size.value, size)
    return bytes(data)


def built_in_names(font: Any) -> tuple[tuple[int, str], ...]:
    """The names that an embedded Type 1 font gives to its own codes."""
    head = program_of(font).partition(b"eexec")[0]
    return tuple((int(code), name.decode()) for code, name in re.findall(rb"dup (\d{1,3}) ?/([\w.]+) put", head))
