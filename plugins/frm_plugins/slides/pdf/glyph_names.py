"""The names of glyphs, which PDFium does not pass on: in the PDF (`/Differences`), or in the embedded font."""

import ctypes
import io
import logging
import re
from functools import cached_property
from typing import Any

import pypdfium2.raw as pdfium

MAX_OBJECTS = 100_000


class GlyphNames:
    """Programs that write a PDF anew, such as Distiller, move the glyphs of TeX's fonts to other codes."""

    def __init__(self, data: bytes, producer: str) -> None:
        self._data = data
        self.moved = not any(name in producer.lower() for name in ("pdftex", "luatex", "xetex", "dvipdf"))

    def __call__(self, font: str, code: int) -> str | None:
        names = self._names.get((font, code), set())
        return "ambiguous" if len(names) > 1 else next(iter(names), None)

    @cached_property
    def _names(self) -> dict[tuple[str, int], set[str]]:
        names: dict[tuple[str, int], set[str]] = {}
        try:
            for font, differences in self._differences():
                code = 0
                for entry in differences:
                    if isinstance(entry, int):
                        code = entry
                    else:
                        names.setdefault((font, code), set()).add(str(entry.name))
                        code += 1
        except Exception:  # pdfminer raises all kinds on a file that PDFium could mend; TeX's own codes remain.
            return names
        return names

    def _differences(self) -> list[tuple[str, list[Any]]]:
        from pdfminer.pdfdocument import PDFDocument
        from pdfminer.pdfpage import PDFPage
        from pdfminer.pdfparser import PDFParser
        from pdfminer.pdftypes import PDFStream, dict_value, list_value, resolve1

        logger = logging.getLogger("pdfminer")
        if not logger.handlers:
            logger.addHandler(logging.NullHandler())
        found = []
        seen: set[int] = set()
        waiting = [page.resources for page in PDFPage.create_pages(PDFDocument(PDFParser(io.BytesIO(self._data))))]
        while waiting and len(seen) < MAX_OBJECTS:
            resources = dict_value(waiting.pop())
            for reference in (
                *dict_value(resources.get("Font")).values(),
                *dict_value(resources.get("XObject")).values(),
            ):
                item = resolve1(reference)
                if id(item) in seen:
                    continue
                seen.add(id(item))
                if isinstance(item, PDFStream):
                    waiting.append(item.get("Resources"))
                elif isinstance(item, dict) and "BaseFont" in item:
                    differences = dict_value(item.get("Encoding")).get("Differences")
                    found.append(
                        (str(resolve1(item["BaseFont"]).name).rpartition("+")[2], list(list_value(differences)))
                    )
        return found


def built_in_names(font: Any) -> tuple[tuple[int, str], ...]:
    """The names that an embedded Type 1 font gives to its own codes."""
    size = ctypes.c_size_t()
    pdfium.FPDFFont_GetFontData(font, None, 0, size)
    data = (ctypes.c_uint8 * size.value)()
    pdfium.FPDFFont_GetFontData(font, data, size.value, size)
    head = bytes(data).partition(b"eexec")[0]
    return tuple((int(code), name.decode()) for code, name in re.findall(rb"dup (\d{1,3}) ?/([\w.]+) put", head))
