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
        ("en", "so k is delta p delta q", r"k = \frac{\Delta p}{\Delta q}"),
        ("en", "three u plus negative five v", "3u - 5v"),
        # Signs that captions hold
        ("de", "also ist k' kleiner gleich n", r"k' \leq n"),
        ("en", "so g'(t) >= 0", r"g'(t) \geq 0"),
    ],
)
def test_a_paraphrase_gives_the_whole_formula(language, sentence, formula):
    (found,) = annotator(language).match(sentence, [formula])
    assert found.latex == found.formula


@pytest.mark.parametrize(("rival", "shown"), [(r"u v + w", 1), (r"u \cdot v + w", 0)])
def test_a_products_sign_makes_a_rival_only_if_it_may_mean_another_product(rival, shown):
    found = annotator("en").match("u times v plus w", [r"u \times v + w", rival])
    assert [each.spoken for each in found].count("u times v plus w") == shown


@pytest.mark.parametrize(("language", "sentence"), [("en", "3 plus sine of 2 t"), ("de", "3 plus Sinus von 2 t")])
def test_a_factor_in_an_argument_is_no_square_of_the_function(language, sentence):
    assert annotator(language).match(sentence, [r"3 + \sin^2(t)"]) == []
