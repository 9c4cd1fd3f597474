"""What holds for any text."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formula_rules import Annotator
from formula_rules.latex.parser import parse
from formula_rules.latex.printing import to_latex

WORDS = {
    "en": "x y n i a f e d pi delta one two 3 half third nth plus minus times over equals is of the to squared prime "
    "root sine log sum integral limit from as derivative partial sub hat factorial choose mod given in set matrix "
    "vector comma semicolon bracket open close quantity superscript rms probability norm transpose dagger all um dx xy",
    "de": "x y n i a f e d Pi eins zwei 3 halb Drittel plus minus mal durch gleich ist von die bis hoch Quadrat Strich "
    "Wurzel aus Sinus Summe Integral Grenzwert gegen Ableitung nach Betrag Fakultät über modulo Menge Matrix ein äh",
}
SIGNS = "( ) [ ] , . ' ^ _ / * - = < > ! % … ² ₁ ⁿ ½ β ℝ √ ∑ ∞ 1,2 0.5 [1:23]"
ANNOTATORS = {code: Annotator(code, settings={"min_score": 0}) for code in WORDS}


def mathematical_talk(language):
    pieces = st.sampled_from(WORDS[language].split()) | st.sampled_from(SIGNS.split())
    spaced = st.tuples(pieces, st.sampled_from([" ", " ", " ", ""])).map("".join)
    return st.lists(spaced, max_size=14).map("".join)


def assert_is_sound(annotations, text):
    for each in annotations:
        assert each.spoken == text[each.start : each.end]
        assert (each.source, each.formula, each.verbatim) == ("speech", each.latex, False)
        assert 0 <= each.score + sum(rival.score for rival in each.rivals) <= 1.01
        for latex in (each.latex, *(rival.latex for rival in each.rivals)):
            assert to_latex(parse(latex)) == latex
    assert all(before.end <= after.start for before, after in pairwise(annotations))


@pytest.mark.parametrize("language", WORDS)
@given(data=st.data())
def test_every_dictated_formula_parses(language, data):
    result = ANNOTATORS[language].annotate(data.draw(mathematical_talk(language)))
    assert_is_sound(result.annotations, result.text)


@given(st.text(max_size=30))
def test_no_text_raises(text):
    result = ANNOTATORS["en"].annotate(f"x plus {text} y")
    assert_is_sound(result.annotations, result.text)


@pytest.mark.parametrize("words", ["x plus ", "root of ", "x to the ", "one over ", "( x ", "f of ", "9"])
def test_endless_repetition_ends(words):
    text = words * 400 + " x squared"
    annotations = ANNOTATORS["en"].dictate(text)
    assert annotations
    assert_is_sound(annotations, text)
