"""Fonts whose characters are not what the PDF says."""

import pytest

from frm_plugins.slides.pdf.boxes import MATHS, UNREADABLE, Box
from frm_plugins.slides.pdf.doubtful_fonts import large_sign
from frm_plugins.slides.pdf.fonts import Font
from tests.plugins.slides.decks import by_slide, canonical
from tests.plugins.slides.pdf.handmade import pdf, read, text
from tests.plugins.slides.pdf.test_other_programs import font


def drawn_as(name, *glyphs):
    """A font whose codes from `a` on show the given glyphs."""
    return font(name, keys=f"/Encoding << /Differences [97 /{' /'.join(glyphs)}] >>")


def between_letters(keys, meanings=None, code="a"):
    content = text(50, 100, "x", "I") + text(63, 100, code, "F") + text(77, 100, "y", "I")
    return read(pdf(content, font=keys, meanings=meanings))


@pytest.mark.parametrize(
    ("name", "glyph", "stored", "latex"),
    [
        ("MT2SYT", "equal", "D", "x = y"),
        ("MT2SYT", "plus", "C", "x + y"),
        ("MT2SYT", "equal", "¤", r"x \neq y"),
        ("MT2SYT", "plus", "˙", r"x \pm y"),
        ("MT2MIT", "a", "˛", r"x \alpha y"),
        ("MT2MIT", "O", "‚", r"x \Theta y"),
        ("MT2MIT", "slash", "=", "x / y"),
        ("MTSY", "equal", "D", "x = y"),
        ("SymbolMT", "pi", "p", r"x \pi y"),
        ("MT-Extra", "l", "l", r"x \ell y"),
    ],
)
def test_a_glyph_named_after_its_code(name, glyph, stored, latex):
    assert by_slide(between_letters(drawn_as(name, glyph), {"a": stored})) == [canonical(latex)]


def test_the_brackets_of_mathtime():
    keys = drawn_as("MT2MIT", "f", "parenleft", "n", "parenright")
    deck = read(pdf(text(50, 100, "abcd", "F"), font=keys, meanings=dict(zip("abcd", "f.n/", strict=True))))
    assert by_slide(deck) == [canonical("f(n)")]


@pytest.mark.parametrize(("glyph", "stored", "latex"), [("equal", "=", "x = y"), ("less", "≤", r"x \leq y")])
def test_mathtime_whose_names_were_corrected(glyph, stored, latex):
    assert by_slide(between_letters(drawn_as("MT2SYT", glyph), {"a": stored})) == [canonical(latex)]


def test_the_italic_words_of_a_theorem_are_no_variables():
    content = text(20, 100, "for", "I") + text(48.5, 100, "n", "F") + text(64, 100, "> 2")
    assert by_slide(read(pdf(content, font=font("MT2MIT")))) == [canonical("n > 2")]


@pytest.mark.parametrize("name", ["MathematicalPi-One", "MT2SYAT", "Universal-GreekwithMathPi"])
def test_a_font_of_signs_with_an_unknown_encoding_gives_a_warning_and_no_formula(name):
    deck = between_letters(font(name), code="5")
    assert by_slide(deck) == [[]]
    assert "page 1: formulae left out" in str(deck.warnings[0])


def test_a_glyph_that_macos_maps_to_no_character_is_found_by_name():
    assert by_slide(between_letters(drawn_as("CMSY10", "periodcentered"), {"a": "\0"})) == [canonical(r"x \cdot y")]


def test_two_such_glyphs_that_cannot_be_told_apart_give_no_formula():
    deck = between_letters(drawn_as("CMSY10", "periodcentered", "greaterequal"), {"a": "\0", "b": "\0"})
    assert by_slide(deck) == [[]]
    assert "page 1: formulae left out" in str(deck.warnings[0])


def test_a_sign_that_is_called_a_space():
    assert by_slide(between_letters(drawn_as("CMSY10", "less"), {"a": " "})) == [canonical(r"x \leftarrow y")]


def test_the_text_under_a_scan_makes_no_structures_and_its_page_is_named():
    content = "3 Tr " + text(20, 100, "Then y =") + text(110, 112, "x") + text(110, 88, "v") + "109 106 12 1 re f"
    deck = read(pdf(content))
    assert by_slide(deck) == [[]]
    assert "page 1: " in str(deck.warnings[0])


@pytest.mark.parametrize(
    ("name", "code", "unmapped", "glyph", "expected"),
    [
        ("txexs", 0, False, "parenleftbig", "("),
        ("txexs", 0xD0, True, "uniontext.1", "⋃"),
        ("txsyc", 0x2C, True, "nequal", "≠"),
        ("Kp--M-Ex-Regular", 0x58, True, None, "∑"),
        ("MathDesign-CH-Regular-Symbol-10", 0x4C, True, "Lcal", "L"),
        ("Iwona-Regular", 0x58, True, "summationdisplay", "∑"),
        ("Iwona-Regular", 0x58, True, "flourish", UNREADABLE),
        ("zsfmia-reg", 0xD0, True, None, UNREADABLE),
    ],
)
def test_a_glyph_without_a_character_never_passes_for_its_code(name, code, unmapped, glyph, expected):
    assert Font(name, 0, lambda font, code: glyph).read(code, unmapped, False)[0] == expected


@pytest.mark.parametrize(("width", "ink", "expected"), [(4.58, (0.44, 3.05), ")"), (4.72, (0.97, 3.94), "⟨")])
def test_the_shape_of_a_large_bracket_counts_for_more_than_its_name(width, ink, expected):
    box = Box("⟨", MATHS, (0, 0, width, 12), 6, 10, 0)
    box.ink_left, box.ink_right = ink
    assert large_sign(box) == expected


def test_a_greek_letter_beside_a_latin_one_is_a_product():
    deck = read(pdf(text(50, 100, "U = 2pr", "F"), meanings={"p": "π"}))
    assert by_slide(deck) == [canonical(r"U = 2 \pi r")]
