import pytest

from formula_rules import Annotator


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "f of x and g of x"),
        ("de", "f von x und g von x"),
        ("fr", "f de x et g de x"),
        ("es", "f de x y g de x"),
        ("ru", "эф от икс и же от икс"),
    ],
)
def test_a_second_function_is_no_argument_of_the_first(language, sentence):
    assert {found.latex for found in Annotator(language).dictate(sentence)} <= {"f(x)", "g(x)"}


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "f of x and y equals x squared plus y"),
        ("de", "f von x und y ist gleich x Quadrat plus y"),
        ("fr", "f de x et y égale x au carré plus y"),
    ],
)
def test_a_second_variable_is_one(language, sentence):
    assert [found.latex for found in Annotator(language).dictate(sentence)] == ["f(x, y) = x^2 + y"]
