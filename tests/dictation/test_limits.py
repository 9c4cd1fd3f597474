import pytest

from formula_rules import Annotator


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "the limit as delta x goes to zero"),
        ("es", "el límite cuando delta x tiende a cero"),
        ("fr", "la limite quand delta x tend vers zéro"),
    ],
)
def test_a_limit_without_a_body_takes_none_from_its_variable(language, sentence):
    right = {r"\Delta x \rightarrow 0", r"\lim_{\Delta x \rightarrow 0}"}
    assert {found.latex for found in Annotator(language).dictate(sentence)} <= right
