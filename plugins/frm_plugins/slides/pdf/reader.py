"""A PDF as a deck: one slide a page."""

from contextlib import closing
from itertools import groupby

import pypdfium2

from formula_rules.errors import Notice
from formula_rules.io.reading import Excerpt
from formula_rules.io.source import Source
from formula_rules.model.deck import Deck, Slide
from frm_plugins.slides.pdf.document import opened
from frm_plugins.slides.pdf.glyph_names import GlyphNames
from frm_plugins.slides.pdf.glyphs import GlyphReader
from frm_plugins.slides.pdf.page import MAX_CHARACTERS, Page, read_page
from frm_plugins.slides.pdf.pasted import PastedReader

_MAX_RANGES = 8


def read(source: Source) -> Deck:
    pages: list[Page] = []
    damaged = []
    with opened(source) as document:
        reader = GlyphReader(GlyphNames(document))
        pasted = PastedReader(source, document)
        for index in range(len(document)):
            if isinstance(source, Excerpt) and not source.wanted(index + 1):
                pages.append(Page(Slide()))
                continue
            try:
                with closing(document[index]) as page:
                    pages.append(read_page(page, reader, pasted.read(page, index)))
            except pypdfium2.PdfiumError:
                pages.append(Page(Slide()))
                damaged.append(index + 1)
        if len(damaged) == len(pages):
            raise pypdfium2.PdfiumError("no page can be loaded")
    numbered = list(enumerate(pages, 1))
    troubles = {
        "only pictures, in which no formulae or words can be read": [at for at, page in numbered if page.only_pictures],
        "formulae left out, as their signs or layout cannot be read": [at for at, page in numbered if page.unreadable],
        f"no formulae read, past the limit of {MAX_CHARACTERS:,} characters a page": [
            at for at, page in numbered if page.too_full
        ],
        "damaged, and left empty": damaged,
    }
    warnings = (Notice(f"{_listed(numbers)}: {what}", source.name) for what, numbers in troubles.items() if numbers)
    return Deck(tuple(page.slide for page in pages), name=source.name, warnings=tuple(warnings))


def _listed(numbers: list[int]) -> str:
    """Such as `pages 2, 5-7`."""
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    ranges = [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs[:_MAX_RANGES]]
    more = sum(map(len, runs[_MAX_RANGES:]))
    return f"page{'s' * (len(numbers) > 1)} {', '.join(ranges)}" + (f" and {more} more" if more else "")
