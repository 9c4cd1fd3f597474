"""Tells without a model whether a page has an equation that is a picture or a drawing."""

import ctypes
from collections.abc import Sequence
from contextlib import closing
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from frm_plugins.slides.pdf.drawings import placed_objects
from frm_plugins.slides.pdf.glyphs import Bounds

_LONG_SIDE = 1400
# Pixels decoded and drawn for one deck: about two seconds' worth.
_ALLOWANCE = 150_000_000
_COST_OF_A_DRAWN_PIXEL = 3
_COST_OF_AN_OUTLINE = 3000
# The outline of a letter has at least so many segments, and an equation so many letters.
_FEWEST_SEGMENTS = 20
_FEWEST_OUTLINES = 2
_LOWEST_PICTURE = 8  # in points


class _Figure(NamedTuple):
    """A picture or an outline. Those that are equal in all this are taken to be the same, as a logo on every page."""

    bounds: Bounds
    size: int
    cost: int


class Lookout:
    """Looks at the pages of one document."""

    def __init__(self) -> None:
        self._allowance = _ALLOWANCE
        self._harmless: set[_Figure] = set()

    def sees_equation(self, page: pypdfium2.PdfPage, pasted: Sequence[Bounds]) -> bool | None:
        """None if it has pictures, but the allowance is used up. It leaves this copy of the page without its text."""
        texts, pictures, outlines = [], [], []
        for item, kind, place in placed_objects(page):
            if kind == pdfium.FPDF_PAGEOBJ_TEXT:
                texts.append(item)
            elif kind == pdfium.FPDF_PAGEOBJ_IMAGE:
                pictures.append(_picture(item, place()))
            elif kind == pdfium.FPDF_PAGEOBJ_PATH and (size := pdfium.FPDFPath_CountSegments(item)) >= _FEWEST_SEGMENTS:
                outlines.append(_Figure(place(), size, _COST_OF_AN_OUTLINE))
        pictures = [each for each in self._new(pictures, pasted) if each.bounds[3] - each.bounds[1] >= _LOWEST_PICTURE]
        outlines = self._new(outlines, pasted)
        figures = pictures + outlines if len(outlines) >= _FEWEST_OUTLINES else pictures
        if not figures:
            return False
        self._allowance -= sum(figure.cost for figure in figures)
        if self._allowance < 0:
            return None
        for text in texts:
            pdfium.FPDFPageObj_SetIsActive(text, False)
        found = self._shows_equation(page, figures)
        if not found:
            self._harmless.update(figures)
        return found

    def _new(self, figures: list[_Figure], pasted: Sequence[Bounds]) -> list[_Figure]:
        return [each for each in figures if each not in self._harmless and not is_in_any(each.bounds, pasted)]

    def _shows_equation(self, page: pypdfium2.PdfPage, figures: list[_Figure]) -> bool:
        from frm_plugins.ocr.glance import shows_equation

        scale = _LONG_SIDE / max(*page.get_size(), 1)
        margins = _margins(page, figures, slack=40 / scale) if not page.get_rotation() else (0, 0, 0, 0)
        try:
            with closing(page.render(scale=scale, crop=margins, grayscale=True, draw_annots=False)) as bitmap:
                self._allowance -= _COST_OF_A_DRAWN_PIXEL * bitmap.width * bitmap.height
                return shows_equation(bitmap.to_pil())
        except ValueError:  # The figures lie off the page.
            return False


def is_in_any(box: Bounds, places: Sequence[Bounds]) -> bool:
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    return any(left <= x <= right and bottom <= y <= top for left, bottom, right, top in places)


def _picture(item: Any, bounds: Bounds) -> _Figure:
    width, height = ctypes.c_uint(), ctypes.c_uint()
    pdfium.FPDFImageObj_GetImagePixelSize(item, width, height)
    return _Figure(bounds, pdfium.FPDFImageObj_GetImageDataRaw(item, None, 0), width.value * height.value)


def _margins(page: pypdfium2.PdfPage, figures: list[_Figure], slack: float) -> Bounds:
    """How much of each side of the page is free of the figures, and need not be drawn."""
    left, bottom, right, top = page.get_bbox()
    lefts, bottoms, rights, tops = zip(*(figure.bounds for figure in figures), strict=True)
    return (
        max(min(lefts) - left - slack, 0),
        max(min(bottoms) - bottom - slack, 0),
        max(right - max(rights) - slack, 0),
        max(top - max(tops) - slack, 0),
    )
