"""Signs that are built from pieces and marked as one character (`/ActualText`), as Typst marks a tall bracket."""

import ctypes
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from frm_plugins.slides.pdf.boxes import Box
from frm_plugins.slides.pdf.braces import WHOLE_BRACES
from frm_plugins.slides.pdf.drawings import text_objects
from frm_plugins.slides.pdf.glyphs import Bounds, Glyphs
from frm_plugins.slides.pdf.signs import DELIMITERS

_STRETCHED = DELIMITERS | WHOLE_BRACES | {"√"}


def cover_pieces(page: pypdfium2.PdfPage, text_page: pypdfium2.PdfTextPage, glyphs: Glyphs) -> None:
    """PDFium gives such a sign the place of its first piece. Here it grows to hold them all."""
    marked: dict[int, list[Box]] = {}
    for box in glyphs.boxes:
        if box.text in _STRETCHED and (span := _span_of(pdfium.FPDFText_GetTextObject(text_page.raw, box.order))):
            marked.setdefault(span, []).append(box)
    if not marked:
        return
    pieces: dict[int, list[Bounds]] = {}
    for item, bounds in text_objects(page, glyphs.turns):
        pieces.setdefault(_span_of(item), []).append(bounds)
    for span, boxes in marked.items():
        if len(boxes) == 1 and len(pieces.get(span, ())) > 1:
            _grow(boxes[0], pieces[span])


def _span_of(item: Any) -> int:
    """A number that the objects under one `/ActualText` share, or 0."""
    for index in range(pdfium.FPDFPageObj_CountMarks(item)):
        mark = pdfium.FPDFPageObj_GetMark(item, index)
        if pdfium.FPDFPageObjMark_GetParamValueType(mark, b"ActualText") == pdfium.FPDF_OBJECT_STRING:
            return ctypes.addressof(mark.contents)
    return 0


def _grow(box: Box, pieces: list[Bounds]) -> None:
    lefts, bottoms, rights, tops = zip(*pieces, strict=True)
    box.left, box.right = min(box.left, *lefts), max(box.right, *rights)
    box.bottom, box.top = min(bottoms), max(tops)
    box.centre_on_axis()
