"""Articles that are printed only where they fit are open to any pack: here, to a course's rules on top of English."""

import pytest

from formula_rules import Annotator, FrmError

RULES = {
    "words": {"articles": "il", "fusions": "of il = del"},
    "symbols": {r"\log": {"say": "<il> logaritmo", "replace": "true"}},
    "structures": {"product": {"say": "<bare> | times", "replace": "true"}},
}


@pytest.fixture(scope="module")
def annotator():
    return Annotator("en", rules=[RULES])


@pytest.mark.parametrize(
    ("latex", "reading"),
    [
        (r"\log x", "il logaritmo of x"),
        (r"2 \log x", "2 logaritmo of x"),
        (r"2 \cdot \log x", "2 times il logaritmo of x"),
        (r"\sqrt{\log x}", "square root del logaritmo of x"),
    ],
)
def test_an_article_is_printed_left_out_or_fused(annotator, latex, reading):
    assert next(iter(annotator.readings(latex))) == reading


@pytest.mark.parametrize("words", ["il logaritmo of x", "logaritmo of x"])
def test_a_passage_begins_after_its_article(annotator, words):
    for found in (annotator.match(words, [r"\log x"]), annotator.dictate(words)):
        assert [each.spoken for each in found] == ["logaritmo of x"]


def test_one_letter_in_angle_brackets_is_a_mark_only_if_it_is_an_article():
    symbols = {r"\gain": "<o> ganho", r"\mean": "average <x>"}
    annotator = Annotator("en", rules=[{"words": {"articles": "o"}, "symbols": symbols}])
    assert next(iter(annotator.readings(r"\gain + \mean"))) == "o ganho plus average <x>"


def test_a_fusion_needs_two_words():
    with pytest.raises(FrmError, match="de el = del"):
        Annotator("en", rules=[{"words": {"fusions": "de = del"}}])
