"""The pages of a PDF as sheets in which to look for formulae that are pictures."""

import ctypes
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial

import pypdfium2
import pypdfium2.raw as pdfium
from PIL.Image import Image

from frm_plugins.ocr.sheet import LONG_SIDE, Bounds, Sheet
from frm_plugins.slides.pdf.page import MAX_CHARACTERS
from frm_plugins.slides.pdf.pictured import is_in_any

# Places on the page are converted to whole numbers, so they are converted at a finer scale.
_FINER = 10


def sheet_of(
    document: pypdfium2.PdfDocument, number: int, digest: str, left_out: Sequence[Bounds], pasted: Sequence[Bounds]
) -> Sheet:
    """`digest` is that of the file. The places are in the page's own units.

    `left_out` are those of formulae that the text layer failed to give, and `pasted` of those that carry their source.
    """
    with closing(document[number - 1]) as page:
        glyphs = [box for box in _visible_glyphs(page) if not is_in_any(box, left_out)]
        known = tuple(_in_pixels(page, box) for box in (*glyphs, *pasted))
        expected = tuple(_in_pixels(page, place) for place in left_out)
    return Sheet(number, f"{digest} page {number}", partial(_drawn, document, number), known, expected)


def _scale(page: pypdfium2.PdfPage) -> float:
    return float(LONG_SIDE / max(*page.get_size(), 1))


def _drawn(document: pypdfium2.PdfDocument, number: int) -> Image | None:
    try:
        with closing(document[number - 1]) as page, closing(page.render(scale=_scale(page))) as bitmap:
            picture: Image = bitmap.to_pil().convert("RGB")
            return picture
    except (pypdfium2.PdfiumError, ValueError):
        return None


def _visible_glyphs(page: pypdfium2.PdfPage) -> Iterator[Bounds]:
    """The hidden text under a scan does not count: it is a machine's guess, and junk where there are formulae."""
    with closing(page.get_textpage()) as text:
        for index in range(min(text.count_chars(), MAX_CHARACTERS)):
            owner = pdfium.FPDFText_GetTextObject(text, index)
            if owner and pdfium.FPDFTextObj_GetTextRenderMode(owner) != pdfium.FPDF_TEXTRENDERMODE_INVISIBLE:
                yield text.get_charbox(index)


def _in_pixels(page: pypdfium2.PdfPage, box: Bounds) -> Bounds:
    """PDFium allows for a page that is turned or cropped."""
    width, height = (round(side * _scale(page) * _FINER) for side in page.get_size())
    x, y = ctypes.c_int(), ctypes.c_int()
    across, down = [], []
    for corner in (box[:2], box[2:]):
        pdfium.FPDF_PageToDevice(page, 0, 0, width, height, 0, *corner, x, y)
        across.append(x.value / _FINER)
        down.append(y.value / _FINER)
    return min(across) - 1, min(down) - 1, max(across) + 1, max(down) + 1
