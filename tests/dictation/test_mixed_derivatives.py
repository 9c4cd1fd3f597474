import pytest

from formula_rules import Annotator

MIXED = r"\frac{\partial^2 f}{\partial x\partial y}"
ENGLISH = Annotator("en")


def dictated(annotator, text):
    return [found.latex for found in annotator.dictate(text)]


@pytest.mark.parametrize("code", ["de", "en", "es", "fr", "ru"])
def test_the_first_reading_names_both_variables(code):
    annotator = Annotator(code)
    assert dictated(annotator, next(iter(annotator.readings(MIXED)))) == [MIXED]


def test_one_of_a_higher_order_is_read_sign_by_sign():
    readings = ENGLISH.readings(r"\frac{\partial^3 f}{\partial x^2 \partial y}")
    assert next(iter(readings)) == "partial cubed f by partial x squared partial y"


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("partial squared f over partial x partial y", MIXED),
        ("partial squared f by partial x partial y", MIXED),
        ("partial f partial x equals zero", r"\frac{\partial f}{\partial x} = 0"),
    ],
)
def test_two_differentials_are_a_quotient_unless_they_are_a_denominator(text, latex):
    assert dictated(ENGLISH, text) == [latex]
