from functools import cache
from itertools import islice

import pytest

from formula_rules import Annotator, Deck, Formula, FrmError, Slide
from formula_rules.matching.thesis.match_score import longest_common_run, variable_difference
from frm_plugins.similarity import levenshtein


@cache
def thesis(language="en", **settings):
    return Annotator(language, profile="thesis", settings=settings)


def found(sentence, formulas, language="en", **settings):
    annotations = thesis(language, **settings).match(sentence, formulas)
    return [(one.spoken, one.latex.replace(" ", "")) for one in annotations]


def test_only_the_radicand_of_the_quadratic_formula_is_matched():
    sentence = "b squared minus four a c"
    assert found(sentence, [r"x = \frac{-b \pm \sqrt{b^2-4ac}}{2a}"]) == [(sentence, "b^2-4ac")]


def test_the_final_example_of_the_thesis():
    slide = [
        r"n \in \mathbb{N}_0",
        r"\mathbb{Z}_n = \{ i \in \mathbb{N}_0 \mid 0 \leq i \text{ und } i < n \}",
        r"\mathbb{Z}_4 = \{0,1,2,3\}",
        r"\mathbb{Z}_1 = \{0\}",
        r"\mathbb{Z}_0 = \{\}",
        r"w: \mathbb{Z}_n \rightarrow B",
        r"B \subseteq A",
        "|w|",
        r"n \geq 1",
        "w = hallo",
        r"w: \mathbb{Z}_5 \rightarrow \{a,h,l,o\}",
        *(f"w({at}) = {letter}" for at, letter in enumerate("hallo")),
    ]
    sentence = "Also Film fünf kann ich also haben als Abbildung von Z5, In, Die, Menge A, H, L, O, und, die, muss."
    [(_, latex)] = found(sentence, slide, "de")
    assert latex in (r"\{a,h,l,o\}", r"\mathbb{Z}_5\rightarrow\{a,h,l,o\}")
    # The whole of it needs the lecturer's way to say the arrow.
    rules = {"format": 1, "symbols": {r"#1 \rightarrow #2": "von {1} in {2}"}}
    [whole] = Annotator("de", profile="thesis", rules=[rules]).match(sentence, slide)
    assert whole.latex == r"\mathbb{Z}_5 \rightarrow \{a, h, l, o\}"


@pytest.mark.parametrize(
    ("language", "two", "power", "of"), [("de", "zwei", "hoch ", "von "), ("en", "two", "to the power of ", "of ")]
)
def test_the_eight_translations_of_the_thesis_are_readings_and_match_fully(language, two, power, of):
    wanted = {f"{base} {up}n plus f {by}x" for base in ("2", two) for up in (power, "") for by in (of, "")}
    assert wanted <= set(islice(thesis(language).readings("2^n + f(x)"), 5000))
    for reading in wanted:
        assert found(reading, ["2^n + f(x)"], language) == [(reading, "2^n+f(x)")]


def test_the_longest_run_of_words_corrects_the_levenshtein_distance():
    spoken, first, second = "X is divided by Y", "X squared divided by Y", "X is raised by Y"
    assert levenshtein(spoken, first) == pytest.approx(1 - 7 / len(first))
    assert levenshtein(spoken, second) == pytest.approx(1 - 4 / len(spoken))
    assert [longest_common_run(spoken.split(), one.split()) for one in (first, second)] == [3, 2]


def test_lcmwc_prefers_words_in_a_row_to_similar_letters():
    sentence, slide = "alpha plus beta plus gamma", [r"\alpha + \eta + \gamma", r"\alpha + \beta"]
    assert found(sentence, slide, lcmwc=False) == [(sentence, r"\alpha+\eta+\gamma")]
    assert found(sentence, slide) == [(sentence, r"\alpha+\beta")]


def test_each_variable_on_one_side_only_costs_the_penalty():
    assert variable_difference(["x", "plus", "2", "y"], ["x", "plus", "3", "z"]) == 2
    free, penalised = (thesis(variable_penalty=cost).match("x plus y", ["x + z"])[0].score for cost in (0, 0.1))
    assert (free, penalised) == (0.875, 0.675)


def test_each_skipped_word_beyond_the_threshold_costs_the_gap_penalty():
    sentence = "x plus well you know really y"
    free, penalised = (thesis(gap_penalty=cost, gap_threshold=2).match(sentence, ["x + y"]) for cost in (0, 0.05))
    assert (free[0].score, penalised[0].score) == (1, 0.9)


def test_a_score_must_exceed_the_threshold():
    assert found("x plus y", ["x + z"], min_score=0.67)
    assert not found("x plus y", ["x + z"], min_score=0.675)


def test_two_words_are_too_few():
    assert not found("Take x squared here.", ["x^2"])
    assert found("Take x squared here.", ["x^2"], min_words=2) == [("x squared", "x^2")]


def test_capitals_are_split_into_variables():
    assert found("We get AB plus C.", ["ab + c"]) == [("AB plus C", "ab+c")]


def test_commas_part_formulae_unless_there_are_more_than_five():
    slide = ["x + y", "u - v"]
    assert found("x plus y, u minus v", slide) == [("x plus y", "x+y"), ("u minus v", "u-v")]
    assert len(found("well, now, look, here, please, x plus y, u minus v", slide, min_score=0.3)) == 1


def test_a_tie_goes_to_the_first_formula_on_the_slide():
    assert found("x plus y", ["X + Y", "x + y"]) == [("x plus y", "X+Y")]
    assert found("x plus y", ["x + y", "X + Y"]) == [("x plus y", "x+y")]


def test_a_lecture_is_matched_against_the_slide_shown():
    deck = Deck((Slide(formulas=(Formula("x + y"),)), Slide(formulas=(Formula(r"\alpha^2 - \beta"),))))
    text = "Take x plus y. Then alpha squared minus beta."
    for slide, spoken in ((1, "x plus y"), (2, "alpha squared minus beta")):
        assert [one.spoken for one in thesis().annotate(text, deck, slide=slide).annotations] == [spoken]


def test_a_reading_far_down_the_list_is_found():
    spoken = "capital A times two plus B 3 minus capital C times four plus D times 5 minus capital E"
    assert [one.score for one in thesis().match(spoken, ["A2 + B3 - C4 + D5 - E"])] == [1]


def test_the_shortlist_gives_what_comparing_with_every_part_gives():
    slide = [r"y = \frac{a + b}{c - d} + \sqrt{x^2 + 1} - 3 \sin(t) + e^{-x}", "a + b + c + d + e = f(x) - 7"]
    for sentence in ("c minus d", "x squared plus one", "three sine of t plus e", "d plus e equals f of x"):
        assert found(sentence, slide) == found(sentence, slide, max_parts=1000) != []


@pytest.mark.parametrize(
    "formula", ["+".join("x" * 150), "(" * 25 + "x+y" + ")" * 25, r"\text{" + "a " * 130 + "}+x+y"]
)
def test_large_formulae_and_endless_sentences_finish(formula):
    assert found("x plus y " * 200 + ". So x plus y.", [formula, "x + y"])[-1][0] == "x plus y"


def test_a_negative_penalty_is_refused():
    with pytest.raises(FrmError, match="gap_penalty must be at least 0"):
        found("x plus y", ["x + y"], gap_penalty=-1)
