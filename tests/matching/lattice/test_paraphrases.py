"""Lecturers seldom read a formula sign by sign."""

from functools import cache

import pytest

from formula_rules import Annotator

annotator = cache(Annotator)


@pytest.mark.parametrize(
    ("language", "sentence", "formula"),
    [
        # The verb of a relation
        ("en", "g of t had better be zero", "g(t) = 0"),
        ("en", "M can be factored as L times U", "M = LU"),
        ("en", "g of t is guaranteed not to be one", r"g(t) \neq 1"),
        ("en", "g of t never exceeds K", r"g(t) \leq K"),
        ("de", "g von t hat die Form t hoch drei", "g(t) = t^3"),
        # Another order, or a name for the whole
        ("en", "z is twice the product of x and y", "z = 2xy"),
        ("en", "the sum of the y i's divided by m", r"\frac{1}{m} \sum_{i=1}^m y_i"),
        ("en", "the sum of the y i's divided by m", r"\frac{y_1 + \cdots + y_m}{m}"),
        ("en", "the squared norm of w", r"w^\top w"),
        ("en", "the covariance of U with V", r"\operatorname{Cov}(U, V)"),
        ("en", "y is within epsilon of b", r"|y - b| < \epsilon"),
        ("de", "z ist das Produkt von x und y", "z = xy"),
        # Signs that captions hold
        ("de", "also ist k' kleiner gleich n", r"k' \leq n"),
        ("en", "so g'(t) >= 0", r"g'(t) \geq 0"),
    ],
)
def test_a_paraphrase_gives_the_whole_formula(language, sentence, formula):
    (found,) = annotator(language).match(sentence, [formula])
    assert found.latex == found.formula
