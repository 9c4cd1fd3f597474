"""A text that is a formula's first reading is rather that formula, but plain speech is often one by chance."""

import pytest

from formula_rules import Annotator

ENGLISH = Annotator("en")


def dictated(text):
    return [found.latex for found in ENGLISH.dictate(text)]


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("v sub rms equals three", r"v_{\operatorname{rms}} = 3"),
        ("n equals 1, 2, and so on", r"n = 1, 2, \dots"),
        ("probability that x equals one", "P(x = 1)"),
    ],
)
def test_a_first_reading_may_have_what_other_speech_may_not(text, latex):
    assert dictated(text) == [latex]


def test_a_name_that_the_pack_lacks_needs_the_whole_text():
    assert not [latex for latex in dictated("So we see that v sub rms equals three here") if "rms" in latex]


@pytest.mark.parametrize("text", ["x and y", "a or b", "not x", "zeros of f", "I I", "b minus a over n"])
def test_words_that_are_a_first_reading_by_chance_stay_words(text):
    assert dictated(text) == []


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("one over one plus e to the minus x", r"\frac{1}{1+e^{-x}}"),
        ("u dot v", r"u \cdot v"),
        ("uv plus one", "uv + 1"),
        ("x sub ij", "x_{ij}"),
        ("w star x", "w^* x"),
        ("coefficient of x squared", "x^2"),
    ],
)
def test_the_usual_meaning_stays(text, latex):
    assert dictated(text) == [latex]


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("logorithm of x equals 2", r"\log(x) = 2"),
        ("coseine of x equals 1", r"\cos(x) = 1"),
        ("squareroot of x equals 2", r"\sqrt{x} = 2"),
        ("gelu of x equals 1", r"\operatorname{gelu}(x) = 1"),
    ],
)
def test_a_misspelt_word_of_the_pack_is_no_new_name(text, latex):
    assert dictated(text) == [latex]
