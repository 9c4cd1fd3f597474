from pathlib import Path

import pytest

from tests.plugins.slides.decks import by_slide, canonical
from tests.plugins.slides.pdf.handmade import pdf, read, shape, text


def font(name, width=550, keys=""):
    descriptor = f"<< /Type /FontDescriptor /FontName /{name} /Flags 32 /Ascent 800 /Descent -200 >>"
    widths = f"/FirstChar 0 /LastChar 127 /Widths [{f'{width} ' * 128}]"
    return f"/Subtype /Type1 /BaseFont /{name} /FontDescriptor {descriptor} {widths} {keys}"


def office(content, **meanings):
    """PowerPoint names each maths letter twice."""
    letters = {"x": "𝑥𝑥", "f": "𝑓𝑓", "n": "𝑛𝑛", "a": "𝛼𝛼", "s": "≤"}
    return read(pdf(content, font=font("CambriaMath"), meanings=letters | meanings))


def test_doubled_letters_of_cambria_math_count_once():
    deck = office(
        text(50, 100, "xx", "F") + text(72, 108, "2", "F", 14) + text(86, 100, "s", "F") + text(103, 100, "a", "F")
    )
    assert by_slide(deck) == [canonical(r"x x^2 \leq \alpha")]


def test_brackets_drawn_as_shapes():
    opening = shape((63, 95), (68, 95), (68, 96), (64.5, 96), (64.5, 114), (68, 114), (68, 115), (63, 115))
    closing = shape((87, 95), (82, 95), (82, 96), (85.5, 96), (85.5, 114), (82, 114), (82, 115), (87, 115))
    assert by_slide(office(text(50, 100, "f", "F") + opening + text(70, 100, "n", "F") + closing)) == [
        canonical("f[n]")
    ]


def test_a_root_and_a_fraction_bar_drawn_as_shapes():
    root = shape((50, 104), (53, 106), (57, 98), (61, 117), (76, 117), (76, 116), (62, 116), (57, 95), (52, 104))
    content = text(57, 127, "1", "F") + "49 121 28 1 re f " + root + text(63, 98, "x", "F")
    assert by_slide(office(content)) == [canonical(r"\frac{1}{\sqrt{x}}")]


def test_a_sum_that_office_names_by_its_glyph_number():
    content = text(50, 100, "E", "F", 26) + text(53, 86, "n", "F", 14) + text(68, 102, "x", "F")
    assert by_slide(office(content, E="\u0dcd")) == [canonical(r"\sum_n x")]


def test_letters_that_a_mac_misnames_give_a_warning_and_no_formula():
    deck = office(text(50, 100, "xsn", "F"), x="!", n="2")
    assert by_slide(deck) == [[]]
    assert "page 1: formulae left out" in str(deck.warnings[0])


def test_the_symbol_font_in_the_private_area():
    content = text(50, 100, "x", "I") + text(65, 100, "a", "F") + text(81, 100, "b", "F")
    deck = read(pdf(content, font=font("SymbolMT"), meanings={"a": "\uf0a3", "b": "\uf070"}))
    assert by_slide(deck) == [canonical(r"x \leq \pi")]


def test_glyphs_moved_to_other_codes_are_found_by_name():
    moved = font("CMSY10", keys="/Encoding << /Differences [65 /latticetop /C] >>")
    assert by_slide(read(pdf(text(50, 100, "CAB", "F"), font=moved))) == [canonical(r"\mathcal{C} \top \mathcal{C}")]


def test_glyph_names_are_found_in_a_file_that_is_locked_against_changes():
    """The file is the one above, after pypdf's `encrypt("", "owner", algorithm="AES-256")`."""
    locked = Path(__file__).with_name("files") / "locked.pdf"
    assert by_slide(read(locked.read_bytes())) == [canonical(r"\mathcal{C} \top \mathcal{C}")]


def test_greek_letters_that_macos_names_as_keyboard_signs():
    deck = read(pdf(text(50, 100, "ab", "F"), font=font("CMMI10"), meanings={"a": "↵", "b": "⇡"}))
    assert by_slide(deck) == [canonical(r"\alpha \pi")]


@pytest.mark.parametrize(
    ("typed", "latex"),
    [
        ("so y = 2x + 1 is a line", "y = 2x + 1"),
        ("Then E = mc\xb2.", "E = mc^2"),
        ("4.5 = -2 + 0.5*13", "4.5 = -2 + 0.5*13"),
        (r"It takes log\(n\) steps", r"\log(n)"),
    ],
)
def test_formulae_typed_as_text(typed, latex):
    assert by_slide(read(pdf(text(20, 100, typed)))) == [canonical(latex)]


@pytest.mark.parametrize(
    "prose", ["Theory + practice = success", "A - B testing, 9-11 a.m.", "C++ and I/O", "x-axis and t-test", "1/2/2020"]
)
def test_prose_with_signs_is_no_formula(prose):
    assert by_slide(read(pdf(text(20, 100, prose)))) == [[]]


def test_a_page_drawn_sideways():
    content = (
        "0 1 -1 0 300 0 cm " + text(20, 250, "Squares", size=30) + text(50, 100, "x", "I") + text(61, 108, "2", size=14)
    )
    deck = read(pdf(content, page_keys="/Rotate 90"))
    assert (deck.slides[0].title, by_slide(deck)) == ("Squares", [["x^2"]])


def test_the_recognised_text_under_a_scan_gives_words_only():
    [slide] = read(pdf("3 Tr " + text(20, 100, "Hence y = 2x + 1"))).slides
    assert (slide.text, slide.formulas) == ("Hence y = 2x + 1", ())


def test_a_space_under_the_next_letter_parts_no_formula():
    power = text(50, 100, "x", "I") + text(61, 108, "2 ", "R", 14)
    deck = read(pdf(power + text(71, 100, "AB", "I") + text(103, 100, "= 1")))
    assert by_slide(deck) == [canonical("x^2 AB = 1")]


def test_the_dots_of_a_matrix_that_is_sorted_into_lines():
    rows = [text(50, 108 - 7 * row, ".") + text(80 + 7 * row, 108 - 7 * row, ".") for row in range(3)]
    (slide,) = office("".join(rows)).slides
    assert "." not in slide.text + "".join(slide.formulas)
