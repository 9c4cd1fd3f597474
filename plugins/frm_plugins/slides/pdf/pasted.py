"""Formulae that were pasted from LaTeXiT. They carry their source, which is read in the place of their glyphs."""

from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import pypdfium2

from formula_rules.io.source import Source
from frm_plugins.slides.embedded.latexit import decode
from frm_plugins.slides.pdf.drawings import has_hidden_text
from frm_plugins.slides.pdf.glyphs import Bounds
from frm_plugins.slides.pdf.latexit_tags import Tag, TagFinder
from frm_plugins.slides.pdf.objects import page_objects

if TYPE_CHECKING:
    from frm_plugins.slides.embedded.reading import SnippetReader


class Pasted(NamedTuple):
    """One picture. `area` is None if the page does not tell it."""

    formulas: tuple[str, ...]
    area: Bounds | None


class PastedReader:
    """Reads the pages of one document."""

    def __init__(self, source: Source, document: pypdfium2.PdfDocument) -> None:
        self._source = source
        self._document = document

    def read(self, page: pypdfium2.PdfPage, index: int) -> list[Pasted]:
        """From the top down. A picture whose source is damaged is not among them, so its glyphs are read."""
        if not has_hidden_text(page):
            return []
        left, bottom, right, top = page.get_bbox()
        pictures: dict[tuple[int, int], Pasted] = {}
        for tag in sorted(self._tags(index), key=lambda tag: -tag.place[1]):
            x, y = tag.place
            if not (left - 1 <= x < right and bottom - 1 <= y < top):
                continue
            corner = round(x), round(y)
            # LaTeXiT writes several copies at each place.
            if corner not in pictures and (snippet := decode(tag.payload)):
                shown = self._snippets.read(snippet, f"page {index + 1}")
                pictures[corner] = Pasted(shown.formulas, tag.area)
        return [picture for picture in pictures.values() if picture.formulas]

    def _tags(self, index: int) -> list[Tag]:
        with suppress(Exception):  # pypdf raises all kinds on a damaged file; the glyphs remain.
            return list(TagFinder().on_page(self._pages[index]))
        return []

    @cached_property
    def _pages(self) -> list[Any]:
        with suppress(Exception):
            return page_objects(self._document)
        return []

    @cached_property
    def _snippets(self) -> "SnippetReader":
        from frm_plugins.slides.embedded.reading import SnippetReader  # Most PDFs need no LaTeX reader.

        return SnippetReader(self._source)
