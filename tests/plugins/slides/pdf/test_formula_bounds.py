"""Where a formula on a page begins and ends."""

import pytest

from frm_plugins.slides.language import language_words
from frm_plugins.slides.pdf.boxes import MATHS, Box, Face, structure
from frm_plugins.slides.pdf.formulas import formulas_in
from tests.plugins.slides.decks import by_slide, canonical
from tests.plugins.slides.pdf.handmade import pdf, read, text

UPRIGHT, ITALIC = Face(), Face(italic=True)
SIZE = 10


def box(glyphs, left, axis=100, face=MATHS):
    return Box(glyphs, face, (left, axis - 3, left + 5 * len(glyphs), axis + 4), axis, SIZE, 0)


def line(glyphs, left, axis=100):
    """Glyphs of a maths font, a thin space apart."""
    return [box(glyph, left + 7 * at, axis) for at, glyph in enumerate(glyphs)]


def found(*lines):
    return canonical(*formulas_in(list(lines), language_words(None))[0])


@pytest.mark.parametrize("value_first", [False, True])
def test_each_row_of_a_table_keeps_its_own_value(value_first):
    first = [line("u=a+b", 0, 100), line("=1", 80, 100)]
    second = [line("v=a−b", 0, 85), line("=2", 80, 85)]
    step = -1 if value_first else 1
    assert found(*first[::step], *second[::step]) == canonical("u=a+b=1", "v=a-b=2")


def test_a_derivation_goes_on_beside_another_column():
    rows = [line("u=a", 80, 100), line("x+y", 20, 85), line("=b", 87, 85)]
    assert found(*rows) == canonical("u=a=b", "x+y")


@pytest.mark.parametrize(("space", "expected"), [(2.4, ["E_p[x]"]), (3.9, ["E_p", "[x]"])])
def test_a_thin_space_after_a_script_parts_nothing(space, expected):
    base = box("E", 0)
    base.below = [box("p", 3, 97)]
    assert found([base, *line("[x]", base.right + space)]) == canonical(*expected)


@pytest.mark.parametrize(("word", "space", "kept"), [("rows", 9, ""), ("det", 2, r"\det")])
def test_a_label_before_a_matrix_is_left_out(word, space, kept):
    latex = r"\begin{bmatrix} a \\ b \end{bmatrix}"
    name = box(word, 15, face=UPRIGHT)
    matrix = structure(latex, [box("ab", name.right + space)], 100, SIZE)
    assert found([*line("M=", 0), name, matrix]) == canonical(f"M = {kept} {latex}")


def test_the_ending_of_an_ordinal_is_prose():
    assert found([box("n", 0, face=ITALIC), box("th", 5, face=UPRIGHT)]) == ["n"]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("y = x + some noise", []), ("a 12-m dish", []), ("PV = nRT", ["PV = nRT"]), ("so 1-p is left", ["1-p"])],
)
def test_typed_text_is_judged_as_in_other_formats(typed, expected):
    [listed] = by_slide(read(pdf(text(20, 100, typed))))
    assert [latex.replace(r"\text{nRT}", "nRT") for latex in listed] == canonical(*expected)
