"""Horizontal lines that are no fraction bars, and those that cover a part of a word or number."""

from tests.plugins.slides.decks import by_slide, canonical
from tests.plugins.slides.pdf.handmade import pdf, read, text

SYMBOL = "/Subtype /Type1 /BaseFont /Symbol"


def test_a_bar_over_the_last_digit():
    content = text(50, 150, "x", "I") + text(66, 150, "= 0.13") + "111 167 11.1 0.6 re f"
    assert by_slide(read(pdf(content))) == [canonical(r"x = 0.1\overline{3}")]


def test_a_bar_over_the_first_decimal():
    content = text(50, 150, "x", "I") + text(66, 150, "= 0.3") + "99.9 167 11.1 0.6 re f"
    assert by_slide(read(pdf(content))) == [canonical(r"x = 0.\overline{3}")]


def test_a_root_ends_inside_a_run_of_italic_letters():
    content = text(50, 100, r"\326", "F", 17) + text(59.5, 100, "nz", "I") + "59.5 115 11.1 0.6 re f"
    assert by_slide(read(pdf(content, font=SYMBOL))) == [canonical(r"\sqrt{n} z")]


def test_a_bracket_with_a_label_is_no_fraction():
    formula = text(50, 150, "x", "I") + text(64, 150, "+") + text(80, 150, "y", "I") + text(96, 150, "= 2")
    bracket = "50 140 1 5 re f 50 140 40 1 re f 89 140 1 5 re f "
    label = text(60, 127, "=", size=14) + text(69, 127, "s", "I", 14)
    assert by_slide(read(pdf(formula + bracket + label))) == [canonical("x + y = 2", "s")]


def test_an_underlined_number_in_a_list_is_no_fraction():
    content = text(50, 150, "2, 6, 8") + "50 146 11.1 0.8 re f " + text(50, 126, "6, 8, 9")
    assert by_slide(read(pdf(content))) == [[]]
