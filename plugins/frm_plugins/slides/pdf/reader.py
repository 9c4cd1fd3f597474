"""A PDF as a deck: one slide a page."""

import hashlib
from contextlib import closing, suppress
from typing import NamedTuple

import pypdfium2

from formula_rules.io.source import Source
from formula_rules.model.deck import Deck, Slide
from frm_plugins.slides.language import language_words
from frm_plugins.slides.numbering import listed
from frm_plugins.slides.pdf.document import opened
from frm_plugins.slides.pdf.glyph_names import GlyphNames
from frm_plugins.slides.pdf.glyphs import Bounds, GlyphReader
from frm_plugins.slides.pdf.page import MAX_CHARACTERS, Page, read_page
from frm_plugins.slides.pdf.pasted import PastedReader
from frm_plugins.slides.pdf.pictured import Lookout

_ONLY_PICTURES = "only pictures, in which no formulae or words can be read; --ocr reads the formulae"
_UNREADABLE = "formulae left out, as their signs or layout cannot be read; --ocr reads them as pictures"
_PICTURED = "formulae left out, as they are pictures or drawings; --ocr reads them"
_NOT_LOOKED_AT = "too many pictures to look for formulae in; --ocr reads them all"
_TOO_FULL = f"no formulae read, past the limit of {MAX_CHARACTERS:,} characters a page"
_DAMAGED = "damaged, and left empty"


class _ReadPage(NamedTuple):
    """`pasted` are the places of formulae that carry their source."""

    page: Page
    pasted: list[Bounds]


def read(source: Source) -> Deck:
    pages: dict[int, _ReadPage] = {}
    troubles: dict[str, list[int]] = {}
    with opened(source) as document:
        words = language_words(source.options.language)
        reader = GlyphReader(GlyphNames(document), words.functions)
        pasted = PastedReader(source, document)
        lookout = Lookout()
        for number in filter(source.wants, range(1, len(document) + 1)):
            trouble: str | None = _DAMAGED
            with suppress(pypdfium2.PdfiumError), closing(document[number - 1]) as page:
                sources = pasted.read(page, number - 1)
                found = _ReadPage(read_page(page, reader, sources, words), [each.area for each in sources if each.area])
                trouble = _trouble_with_ocr(found.page) if source.options.ocr else _trouble(found, page, lookout)
                pages[number] = found
            if trouble:
                troubles.setdefault(trouble, []).append(number)
        if len(troubles.get(_DAMAGED, ())) == len(document):
            raise pypdfium2.PdfiumError("no page can be loaded")
        slides = [pages[number].page.slide if number in pages else Slide() for number in range(1, len(document) + 1)]
        if source.options.ocr:
            slides = _with_pictures(slides, pages, document, source)
    for trouble, numbers in troubles.items():
        source.warn(f"{listed('page', numbers)}: {trouble}")
    return Deck(tuple(slides))


def _trouble(found: _ReadPage, page: pypdfium2.PdfPage, lookout: Lookout) -> str | None:
    if found.page.too_full:
        return _TOO_FULL
    if found.page.only_pictures:
        return _ONLY_PICTURES
    if found.page.unreadable:
        return _UNREADABLE
    return {True: _PICTURED, None: _NOT_LOOKED_AT, False: None}[lookout.sees_equation(page, found.pasted)]


def _trouble_with_ocr(page: Page) -> str | None:
    return _TOO_FULL if page.too_full else None


def _with_pictures(
    slides: list[Slide], pages: dict[int, _ReadPage], document: pypdfium2.PdfDocument, source: Source
) -> list[Slide]:
    from frm_plugins.ocr.decks import with_pictured_formulas
    from frm_plugins.slides.pdf.sheets import sheet_of

    digest = hashlib.sha256(source.data).hexdigest()
    sheets = [
        sheet_of(document, number, digest, page.left_out, pasted)
        for number, (page, pasted) in pages.items()
        if not page.too_full
    ]
    return with_pictured_formulas(slides, sheets, source, "page")
