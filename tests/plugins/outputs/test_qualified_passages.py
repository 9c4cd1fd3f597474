"""`--replace` takes away no word that says more than the formula."""

import pytest

from formula_rules import Annotator
from tests.plugins.outputs.by_hand import written


def replaced(language, text):
    annotator = Annotator(language)
    return written(annotator.annotate(text, annotator.prepare(formulas=["y = x^2 + 1"])), "text", replace=True).strip()


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "y equals probably x squared plus one"),
        ("en", "y equals, I think, x squared plus one"),
        ("en", "y equals x squared, sorry, plus one"),
        ("de", "y gleich normalerweise x Quadrat plus eins"),
        ("es", "y es igual siempre a x al cuadrado más uno"),
        ("ru", "игрек равен всегда икс в квадрате плюс один"),
        ("fr", "y égale toujours x au carré plus un"),
    ],
)
def test_a_doubt_a_limit_or_a_correction_stays(language, text):
    assert replaced(language, text) == f"{text} ($y = x^2 + 1$)"


def test_a_hesitation_goes():
    assert replaced("en", "Probably y equals, uh, x squared plus one") == "Probably $y = x^2 + 1$"
