"""Pages of a PDF as small pictures."""

import io
import os
from collections.abc import Iterable
from contextlib import closing

import pypdfium2

from formula_rules.io.source import Source
from frm_plugins.slides.pdf.document import opened

MAX_HEIGHT_IN_WIDTHS = 3


def page_pictures(path: str | os.PathLike[str], pages: Iterable[int], width: int) -> dict[int, tuple[str, bytes]]:
    """Each page's media type and picture, `width` pixels wide. Pages count from 1; missing ones are left out."""
    pictures = {}
    with opened(Source.open(path)) as document:
        for number in sorted({number for number in pages if 1 <= number <= len(document)}):
            try:
                with closing(document[number - 1]) as page:
                    pictures[number] = "image/webp", _picture(page, width)
            except pypdfium2.PdfiumError:
                continue
    return pictures


def _picture(page: pypdfium2.PdfPage, width: int) -> bytes:
    # PDFium rounds the size up, so aim just below.
    scale = (width - 0.01) / max(page.get_width(), page.get_height() / MAX_HEIGHT_IN_WIDTHS)
    stream = io.BytesIO()
    with closing(page.render(scale=scale)) as bitmap:
        bitmap.to_pil().save(stream, "WEBP", quality=70, method=2)
    return stream.getvalue()
