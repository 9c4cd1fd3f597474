"""Dictation beside a deck: whose formula is shown, and in which notation."""

import pytest

from formula_rules import Annotator

ENGLISH = Annotator("en")


def shown(sentence, *formulas):
    result = ENGLISH.annotate(sentence, ENGLISH.prepare(formulas=formulas), dictate=True)
    return [(each.source, each.latex) for each in result.annotations]


def test_a_slide_settles_what_the_words_leave_open():
    assert shown("So we get x over y plus z here.", r"\frac{x}{y+z}") == [("slide", r"\frac{x}{y+z}")]


def test_a_longer_dictated_formula_takes_in_a_slides():
    found = shown("So x squared plus y squared equals z squared.", "x^2 + y^2")
    assert found == [("speech", "x^2 + y^2 = z^2")]


@pytest.mark.parametrize(
    ("deck", "sentence", "latex"),
    [
        ([r"\varepsilon > 0"], "So epsilon squared plus one equals four.", r"\varepsilon^2 + 1 = 4"),
        ([r"\mathbf{v} = 0"], "So v plus w equals u.", r"\mathbf{v} + w = u"),
        ([r"h_\theta(x) > 0", r"y - h_\theta(z)"], "So h of x equals five.", r"h_{\theta}(x) = 5"),
        (["y = x^2"], "So x2 plus four equals z.", "x^2 + 4 = z"),
        (["y = x_1"], "So x2 plus four equals z.", "x_2 + 4 = z"),
    ],
)
def test_it_writes_in_the_decks_notation(deck, sentence, latex):
    assert shown(sentence, *deck) == [("speech", latex)]
