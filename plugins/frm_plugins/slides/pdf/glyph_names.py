"""The names of glyphs, which PDFium does not pass on: in the PDF (`/Differences`), or in the embedded font."""

import ctypes
import io
import logging
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

MAX_OBJECTS = 100_000

# Without a handler, Python would print pypdf's remarks on a file among our warnings.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


class GlyphNames:
    """Programs that write a PDF anew, such as Distiller, move the glyphs of TeX's fonts to other codes."""

    def __init__(self, document: pypdfium2.PdfDocument) -> None:
        self._document = document
        producer = document.get_metadata_value("Producer").lower()
        self.moved = not any(name in producer for name in ("pdftex", "luatex", "xetex", "dvipdf"))

    def __call__(self, font: str, code: int) -> str | None:
        names = self._names.get((font, code), set())
        return "ambiguous" if len(names) > 1 else next(iter(names), None)

    @cached_property
    def _names(self) -> dict[tuple[str, int], set[str]]:
        names: dict[tuple[str, int], set[str]] = {}
        with suppress(Exception):  # pypdf raises all kinds on a damaged file; TeX's own codes remain.
            for font in _fonts(self._document):
                font_name = _name(font["/BaseFont"]).rpartition("+")[2]  # A subset is called ABCDEF+CMSY10.
                for code, glyph_name in _differences(font):
                    names.setdefault((font_name, code), set()).add(glyph_name)
        return names


def _fonts(document: pypdfium2.PdfDocument) -> Iterator[dict[str, Any]]:
    """Those of the pages, and of the drawings that are placed on them."""
    from pypdf import PdfReader

    # Even a PDF that opens without a password may be encrypted, and pypdf alone cannot undo AES.
    decrypted = io.BytesIO()
    document.save(decrypted, flags=pdfium.FPDF_REMOVE_SECURITY)

    waiting: list[dict[str, Any]] = list(PdfReader(decrypted).pages)
    seen: set[int] = set()
    while waiting and len(seen) < MAX_OBJECTS:
        resources = _dictionary(waiting.pop(), "/Resources")
        for kind in ("/Font", "/XObject"):
            members = _dictionary(resources, kind)
            for key in members:
                member = _dictionary(members, key)
                if id(member) in seen:
                    continue
                seen.add(id(member))
                if "/BaseFont" in member:
                    yield member
                else:
                    waiting.append(member)


def _differences(font: dict[str, Any]) -> Iterator[tuple[int, str]]:
    """`[65 /alpha /beta]` names the codes 65 and 66."""
    encoding = _dictionary(font, "/Encoding")
    if "/Differences" not in encoding:
        return
    code = 0
    for entry in encoding["/Differences"]:
        if isinstance(entry, int):
            code = entry
        else:
            yield code, _name(entry)
            code += 1


def _dictionary(parent: dict[str, Any], key: str) -> dict[str, Any]:
    """An empty one where the key is missing or holds something else."""
    if key not in parent:
        return {}
    value = parent[key]  # pypdf follows a reference here, but not in `get`.
    return value if isinstance(value, dict) else {}


def _name(name: str) -> str:
    return name.removeprefix("/")


def built_in_names(font: Any) -> tuple[tuple[int, str], ...]:
    """The names that an embedded Type 1 font gives to its own codes."""
    size = ctypes.c_size_t()
    pdfium.FPDFFont_GetFontData(font, None, 0, size)
    data = (ctypes.c_uint8 * size.value)()
    pdfium.FPDFFont_GetFontData(font, data, size.value, size)
    head = bytes(data).partition(b"eexec")[0]
    return tuple((int(code), name.decode()) for code, name in re.findall(rb"dup (\d{1,3}) ?/([\w.]+) put", head))
