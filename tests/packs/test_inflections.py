"""The means that Russian needs are open to any pack: here, to a course's rules on top of English."""

import pytest

from formula_rules import Annotator, FrmError

LATIN = {
    "inflections": [
        {"stems": "radi", "endings": "x | gen cis | cem"},
        {"stems": "magn", "agrees": "true", "endings": ["us | fem a", "a | gen ae"]},
    ],
    "symbols": {
        r"\rad": {"say": "<fem> magnus radix", "replace": "true"},
        "<": {"say": "infra <gen>", "replace": "true"},
    },
}


def latex_of(words, formula, rules):
    return [found.latex for found in Annotator("en", rules=[rules]).match(words, [formula])]


def test_any_form_is_heard():
    assert latex_of("x infra magnae radicem", r"x < \rad", LATIN) == latex_of(
        "x infra magnus radix", r"x < \rad", LATIN
    )
    assert len(latex_of("x infra magnae radicem", r"x < \rad", LATIN)) == 1


def test_marks_choose_the_printed_forms():
    annotator = Annotator("en", rules=[LATIN])
    assert next(iter(annotator.readings(r"\rad"))) == "magna radix"
    assert next(iter(annotator.readings(r"x < \rad"))) == "x infra magnae radicis"
    assert next(iter(annotator.readings("x < y"))) == "x infra y"


def test_a_word_may_take_the_form_that_the_one_before_cannot():
    rules = {**LATIN, "symbols": {**LATIN["symbols"], r"\hat{#1}": {"say": "{1} <same> radix", "replace": "true"}}}
    annotator = Annotator("en", rules=[rules])
    assert next(iter(annotator.readings(r"\hat{x} < \hat{y}"))) == "x radix infra y radicis"


def test_letters_may_have_names_in_any_script():
    greek = {"words": {"letter_names": "ιξ = x, γουάι = y"}}
    assert [found.latex for found in Annotator("en", rules=[greek]).dictate("γουάι equals ιξ squared")] == ["y = x^2"]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"inflections": [{"stems": "radi"}]}, "needs `stems` and `endings`"),
        ({"inflections": [{"stems": "two words", "endings": "a"}]}, "more than one word"),
        ({"inflections": [{"stems": "радиус", "endings": "а у"}]}, "put | between two endings"),
        ({"inflections": [{"stems": "-", "endings": "- | a"}]}, "needs letters"),
        ({"words": {"letter_names": "икс = х"}}, "икс = x"),
        ({"numbers": {"letter_ordinals": "энное"}}, "энное = n"),
    ],
)
def test_a_slip_is_refused_with_its_cause(rules, cause):
    with pytest.raises(FrmError) as refusal:
        Annotator("en", rules=[rules])
    assert cause in str(refusal.value)
