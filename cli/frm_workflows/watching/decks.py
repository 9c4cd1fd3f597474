"""The pictures of a deck's slides, from a PDF or from picture files."""

from collections.abc import Iterator, Sequence
from contextlib import closing

import pypdfium2
from PIL import Image

from formula_rules import Source
from frm_plugins.ocr.files import picture_in
from frm_plugins.slides.pdf.document import opened
from frm_workflows.watching import handouts
from frm_workflows.watching.gallery import Page, page_of
from frm_workflows.watching.sources import Pictured

_DRAWN_SIDE = 768  # Small print is then shrunk as in a video, not hinted.
_SAMPLED_SHEETS = 12


def pages_of(deck: Pictured) -> list[Page]:
    """A page that is none of the deck's slides is kept too, so that it is not taken for one that is like it."""
    if not deck.is_pdf:
        pictures = (picture_in(Source.open(file).data) for file in deck.files)
        return [page_of(picture, deck.slides_on(index)) for index, picture in enumerate(pictures) if picture]
    with opened(Source.open(deck.files[0])) as document:
        return [page_of(picture, deck.slides_on(index)) for index, picture in _pictures(document)]


def _pictures(document: pypdfium2.PdfDocument) -> Iterator[tuple[int, Image.Image]]:
    """Each slide, with the index of its page."""
    boxes = _slide_boxes(document)
    for index in range(len(document)):
        sheet = _drawn(document, index, _DRAWN_SIDE if len(boxes) == 1 else 2 * _DRAWN_SIDE)
        if sheet is None:
            continue
        width, height = sheet.size
        for left, top, right, bottom in boxes:
            yield index, sheet.crop((left * width, top * height, right * width, bottom * height))


def _slide_boxes(document: pypdfium2.PdfDocument) -> Sequence[handouts.Box]:
    indices = range(0, len(document), len(document) // _SAMPLED_SHEETS + 1)
    sample = [sheet for index in indices if (sheet := _drawn(document, index, _DRAWN_SIDE))]
    if len({sheet.size for sheet in sample}) != 1:
        return [handouts.WHOLE]
    return handouts.slide_boxes(sample)


def _drawn(document: pypdfium2.PdfDocument, index: int, long_side: int) -> Image.Image | None:
    try:
        with closing(document[index]) as page, closing(page.render(long_side / max(*page.get_size(), 1))) as bitmap:
            picture: Image.Image = bitmap.to_pil().convert("L")
            return picture
    except (pypdfium2.PdfiumError, ValueError):
        return None
