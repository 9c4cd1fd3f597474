"""Which slides of a source, such as a Beamer or PowerPoint file, the pages of its PDF show.

Their numbers do not tell: overlays add pages, hidden slides have none, and the PDF may be of an older version.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

import pypdfium2

from formula_rules import ReadOptions, Slide, Source, read_deck
from frm_plugins.slides.pdf.document import opened

_LEAST_SHARED = 0.6
_ENOUGH_WORDS = 8  # to know a slide by, whatever else its page has
_AS_GOOD = 0.05
_MOSTLY = 0.8


def slides_of_pages(pdf: Path, source: Path, options: ReadOptions) -> list[list[int]]:
    """For each page, the slides that it may be, counted from 1. There are none if no slide has its words."""
    deck = read_deck(source, options=ReadOptions(allow_includes=options.allow_includes))
    slides = [_words(_wording(slide)) for slide in deck.slides]
    with opened(Source.open(pdf)) as document:
        pages = [_words(_text(document, index)) for index in range(len(document))]

    # The theme prints the same words on most pages.
    counts = Counter(word for page in pages for word in page)
    running = {word for word, count in counts.items() if count > max(len(pages) / 2, 3)}
    in_source = set().union(*slides)
    running = {word for word in running if word not in in_source or counts[word] > _MOSTLY * len(pages)}
    holders = [_holders(page - running, slides) for page in pages]

    in_step = [number in found for number, found in enumerate(holders, 1) if found]
    if len(pages) == len(slides) and len(in_step) >= len(pages) / 2 and all(in_step):
        return [[number] for number in range(1, len(pages) + 1)]
    return holders


def _wording(slide: Slide) -> str:
    """A formula may have words too, as in "0 otherwise"."""
    formulas = (re.sub(r"\\[A-Za-z]+", " ", formula.latex) for formula in slide.formulas)
    return " ".join([slide.title, slide.text, *formulas])


def _text(document: pypdfium2.PdfDocument, index: int) -> str:
    with suppress(pypdfium2.PdfiumError), closing(document[index]) as page, closing(page.get_textpage()) as text:
        return str(text.get_text_bounded())
    return ""


def _holders(page: set[str], slides: Sequence[set[str]]) -> list[int]:
    if not page:
        return []
    shares = [_share(page, slide) for slide in slides]
    least = max(max(shares, default=0) - _AS_GOOD, _LEAST_SHARED)
    return [number for number, share in enumerate(shares, 1) if share >= least]


def _share(page: set[str], slide: set[str]) -> float:
    """An overlay has fewer words than its slide, and a page with a labelled figure has more."""
    fewer = min(len(page), max(len(slide), _ENOUGH_WORDS))
    return len(page & slide) / fewer


def _words(text: str) -> set[str]:
    """Without accents, which a PDF often has apart from their letters, and without what may be a formula."""
    letters = re.sub(r"[¨´`ˆ] ?", "", text)
    letters = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", letters))
    return set(re.findall(r"[^\W\d_]{4,}", letters.casefold()))
