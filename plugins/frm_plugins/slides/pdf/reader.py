"""A PDF as a deck: one slide a page."""

import threading

import pypdfium2

from formula_rules.deck import Deck, Slide
from formula_rules.source import Source

_PDFIUM = threading.Lock()


def read(source: Source) -> Deck:
    with _PDFIUM:
        try:
            with pypdfium2.PdfDocument(source.data) as document:
                texts = [page.get_textpage().get_text_range() for page in document]
        except pypdfium2.PdfiumError:
            raise source.error("is damaged or encrypted") from None
    slides = (Slide(text.strip().partition("\r")[0], " ".join(text.split())) for text in texts)
    return Deck(tuple(slides), name=source.name)
