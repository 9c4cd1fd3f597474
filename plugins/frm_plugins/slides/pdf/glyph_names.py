"""The names that a PDF gives to glyphs (`/Differences`), which PDFium does not pass on."""

import io
import logging
from functools import cached_property
from typing import Any

MAX_OBJECTS = 100_000


class GlyphNames:
    """Programs that write a PDF anew, such as Distiller, move the glyphs of TeX's fonts to other codes."""

    def __init__(self, data: bytes, producer: str) -> None:
        self._data = data
        self._moved = not any(name in producer.lower() for name in ("pdftex", "luatex", "xetex", "dvipdf"))

    def __call__(self, font: str, code: int) -> str | None:
        if not self._moved:
            return None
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
        found, seen = [], set()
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
