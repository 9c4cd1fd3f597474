"""Formulae pasted from LaTeXiT."""

import io

import pypdfium2

from tests.plugins.slides.decks import by_slide, canonical
from tests.plugins.slides.embedded.test_latexit import PREAMBLE, tag
from tests.plugins.slides.pdf.handmade import pdf, read, text

SOURCE = tag({"source": r"\unitv n \odot v", "preamble": PREAMBLE, "type": "0"})
GLYPHS = text(52, 104, "n", "I") + text(68, 104, "+") + text(84, 104, "v", "I")


def picture(source, glyphs=GLYPHS):
    """As macOS writes it: cut to its area, with copies of the source as text of no size at the corner."""
    copies = f"({source}) Tj T* " * 4
    return f"q 50 100 60 25 re W n {glyphs} BT /R 1 Tf 3 Tr 0 0 0 0 50 100 Tm {copies} ET Q "


def test_the_source_takes_the_place_of_its_own_glyphs_only():
    deck = read(pdf(picture(SOURCE) + text(50, 200, "y = 2x")))
    assert (by_slide(deck), deck.warnings) == ([canonical("y = 2x", r"\hat{n} \odot v")], ())


def test_a_picture_whose_glyphs_are_outlines():
    assert by_slide(read(pdf(picture(SOURCE, "60 105 9 9 re f")))) == [canonical(r"\hat{n} \odot v")]


def test_a_picture_that_is_moved_and_scaled():
    assert by_slide(read(pdf("2 0 0 2 30 -90 cm " + picture(SOURCE)))) == [canonical(r"\hat{n} \odot v")]


def test_a_picture_inside_a_placed_drawing():
    outer = pypdfium2.PdfDocument.new()
    inner = pypdfium2.PdfDocument(pdf(picture(SOURCE)))
    drawing = inner.page_as_xobject(0, outer).as_pageobject()
    drawing.transform(pypdfium2.PdfMatrix().translate(40, 70))
    page = outer.new_page(500, 400)
    page.insert_obj(drawing)
    page.gen_content()
    saved = io.BytesIO()
    outer.save(saved)
    assert by_slide(read(saved.getvalue())) == [canonical(r"\hat{n} \odot v")]


def test_a_picture_off_the_page_is_not_shown():
    assert by_slide(read(pdf("1 0 0 1 900 0 cm " + picture(SOURCE)))) == [[]]


def test_the_glyphs_are_read_if_the_source_is_damaged():
    assert by_slide(read(pdf(picture(SOURCE[:60] + SOURCE[70:])))) == [canonical("n + v")]
