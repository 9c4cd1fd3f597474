from contextlib import suppress
from xml.etree import ElementTree

import pytest
from hypothesis import given

from formula_rules.errors import LatexError
from formula_rules.latex.mathml import to_mathml
from formula_rules.latex.parser import parse
from formula_rules.latex.printing import to_latex
from tests.strategies import formulas, token_soup

CHILDREN = {
    **dict.fromkeys(("mi", "mn", "mo", "mtext", "mspace"), 0),
    **dict.fromkeys(("mfrac", "mroot", "msub", "msup", "munder", "mover"), 2),
    **dict.fromkeys(("msubsup", "munderover"), 3),
    **dict.fromkeys(("math", "mrow", "msqrt", "mtable", "mtr", "mtd")),
}


def tag(element):
    return element.tag.partition("}")[2]


def rendered(latex, **options):
    return ElementTree.fromstring(to_mathml(parse(latex), **options))


@given(formulas() | token_soup())
def test_it_is_well_formed_mathml_core(latex):
    row = ()
    with suppress(LatexError):
        row = parse(latex)
    for element in ElementTree.fromstring(to_mathml(row, (0, 4))).iter():
        assert CHILDREN[tag(element)] in (None, len(element))


@pytest.mark.parametrize(
    ("latex", "tags"),
    [
        (r"\sum_i^n", ["munderover"]),
        (r"\int_a^b", ["msubsup"]),
        (r"\lim_n", ["munder"]),
        (r"\overset!=", ["mover"]),
        (r"f^2\sqrt[3]x", ["msup", "mroot"]),
    ],
)
def test_scripts_stand_where_tex_puts_them(latex, tags):
    assert [tag(element) for element in rendered(latex)] == tags


def test_fonts_are_letters_of_the_mathematical_alphabets():
    latex = r"\mathbb{R}\mathbb{E}\mathcal{L}\mathbf{x}\boldsymbol{\theta}\boldsymbol{\epsilon}\mathbb{1}\mathfrak{g}"
    assert "".join(rendered(latex).itertext()) == "ℝ𝔼ℒ𝐱𝜽𝝐𝟙𝔤"


def test_text_stays_text():
    math = rendered(r"\text{<script>alert(1)</script> \& co} < \href{javascript:alert(1)}{x}")
    assert [element.text for element in math] == ["<script>alert(1)</script> & co", "<", "x"]


@pytest.mark.parametrize(("part", "said"), [("x+1", "x+1"), (r"\frac{1}{x+1}", "1x+1"), ("y = ", "y=")])
def test_the_part_said_is_marked(part, said):
    latex = to_latex(parse(r"y=\frac1{x+1}"))
    start = latex.index(part)
    marked = rendered(latex, highlight=(start, start + len(part))).findall(".//*[@class='said']")
    assert ["".join(element.itertext()) for element in marked] == [said]


def test_display_is_a_block():
    assert (rendered("x").get("display"), rendered("x", display=True).get("display")) == (None, "block")
