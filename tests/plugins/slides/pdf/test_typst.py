from pathlib import Path

import pytest

from tests.plugins.slides.decks import by_slide, canonical
from tests.plugins.slides.pdf.handmade import read


@pytest.fixture(scope="module")
def deck():
    return read((Path(__file__).with_name("files") / "typst.pdf").read_bytes())


@pytest.mark.parametrize(
    ("page", "latex"),
    [
        (1, r"\overline{x} = \frac{1}{n} \sum_{i=1}^n x_i"),
        (1, r"\hat{\theta} \approx \sqrt{2\pi} \sigma"),
        (1, r"A = \begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}"),
        (1, r"v = \begin{pmatrix} 4 \\ 7 \\ 9 \end{pmatrix}"),
        (1, r"B = \begin{bmatrix} a & b & c \\ d & e & f \\ g & h & -1 \end{bmatrix}"),
        (2, r"\binom{n}{k} = \frac{n!}{k!(n-k)!}"),
        (2, r"a + b + cd = \|\vec{v}\|^2"),
        (2, r"\det \begin{vmatrix} a & b \\ c & d \end{vmatrix} = \sqrt{\frac{\frac{a^2}{b} + 1}{\frac{c}{d}}}"),
        (3, r"w = x + y - \left\lfloor \frac{x}{2} \right\rfloor + \widehat{xy}"),
        (3, r"f(x) = \begin{cases} 1 \text{ if } x > 0 \\ 0 \text{ if } x = 0 \\ -1 \text{ else} \end{cases}"),
        (3, r"u = \begin{pmatrix} 1 & 2 & 3 \end{pmatrix}"),
    ],
)
def test_a_formula_comes_back(deck, page, latex):
    assert canonical(latex)[0] in by_slide(deck)[page - 1]


def test_nothing_is_left_out_or_cut_in_pieces(deck):
    assert ([len(formulas) for formulas in by_slide(deck)], deck.warnings) == ([9, 7, 6], ())
