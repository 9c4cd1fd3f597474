"""Evidence from around a passage."""

import pytest

from formula_rules import Annotator

CONTEXT = ("density", "no_context", "just_said", "continues", "continued")
FORMULA = r"a + b + \frac{c}{d}"
PROSE = "Let me tell you how the story went on. " * 12
MATHS = "Take p squared minus q squared over seven. " * 12
UNJOINABLE = ", then minus some penalty, and finally "


def gain(text, spoken):
    """How much the context raises the score of the last passage with these words."""

    def score(settings):
        found = Annotator("en", settings=settings | {"min_score": 0.1}).match(text, [FORMULA])
        return [each.score for each in found if each.spoken == spoken][-1]

    return score({}) - score({f"evidence_{name}": 0 for name in CONTEXT})


def test_dense_mathematics_speaks_for_a_passage_and_prose_against_it():
    assert gain(f"{MATHS} So a plus b.", "a plus b") > 0 > gain(f"{PROSE} So a plus b.", "a plus b")


@pytest.mark.parametrize("sentence", ["a plus b", "What all of you should remember for the exam is just a plus b."])
def test_a_single_sentence_is_not_punished_for_having_no_context(sentence):
    assert gain(sentence, "a plus b") >= 0


def test_a_formula_that_was_just_said_is_likelier_again():
    long_ago = gain(f"So a plus b. {PROSE * 3} So a plus b.", "a plus b")
    assert gain(f"So a plus b. {PROSE} So a plus b.", "a plus b") > long_ago


@pytest.mark.parametrize("spoken", ["a plus b", "c over d"])
def test_pieces_in_the_formulas_order_speak_for_each_other(spoken):
    in_order = gain(f"{PROSE} So a plus b{UNJOINABLE}c over d.", spoken)
    reversed_ = gain(f"{PROSE} So c over d{UNJOINABLE}a plus b.", spoken)
    assert in_order > 0 > reversed_


def test_what_is_said_much_later_changes_nothing():
    text = f"{PROSE} So a plus b. {PROSE}"
    assert gain(text, "a plus b") == gain(f"{text} So c over d. {MATHS}", "a plus b")


def test_explain_lists_the_context(frm):
    printed = frm("explain", f"a plus b{UNJOINABLE}c over d", FORMULA, "--lang", "en").stdout
    assert "continues +" in printed
    assert "continued +" in printed
