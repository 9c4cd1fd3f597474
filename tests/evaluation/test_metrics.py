import pytest

from formula_rules.evaluation.metrics import Counts, PlacedFormula, compare, sufficiently_similar
from formula_rules.latex.notation import seen, size

TEXT = "The integral of x can easily be calculated by hand."
SUM = "Well then now we have a plus b plus c plus d here."


def at(text, words, latex, kind="on"):
    return PlacedFormula(text.index(words), text.index(words) + len(words), latex, kind)


def counted(text, labels, given, one_sentence=True):
    return compare(text, labels, given, one_sentence=one_sentence)[0]


@pytest.mark.parametrize(
    ("first", "second", "similar"),
    [
        (r"\frac{x}{y}=3", r"\frac{x}{y}", True),
        (r"\bigtriangledown f = grad f", "f = grad f", True),
        (r"\frac{x}{y} = 3 + z", r"\frac{x}{y}", True),
        (r"\frac{x}{y} = 3 + 2z", r"\frac{x}{y}", False),
        (r"\alpha \bigtriangledown f = grad f", "f = grad f", False),
    ],
)
def test_the_tolerance_of_the_thesis(first, second, similar):
    assert sufficiently_similar(first, second) is similar


@pytest.mark.parametrize(
    ("words", "located"),
    [("integral of x", 1), ("The integral of x can easily be", 1), ("can easily be calculated", 0)],
)
def test_the_location_example_of_the_thesis(words, located):
    counts = counted(TEXT, [at(TEXT, "integral of x", r"\int x \, dx")], [at(TEXT, words, r"\int x \, dx")])
    assert (counts.cmc, counts.clc, counts.imc) == (1, located, 0)


def test_in_a_lecture_a_match_elsewhere_is_incorrect():
    labels, given = [at(TEXT, "integral of x", r"\int x dx")], [at(TEXT, "by hand", r"\int x dx")]
    assert counted(TEXT, labels, given, one_sentence=False) == Counts(wanted=1, wrong=1, imc=1)


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        (r"\mathbf{x} \le \dfrac{1}{2}", r"x\leq 1/2", True),
        (r"\sin(x) \cdot y", r"\operatorname{sin} x y", True),
        ("x^{2}_{i}", "x_i^2", True),
        (r"\frac{1}{x+1}", "1/x+1", False),
        ("e^{x+1}", "e^x+1", False),
        ("x_2", "x^2", False),
    ],
)
def test_spelling_does_not_count_and_meaning_does(first, second, same):
    assert (seen(first) == seen(second)) is same


def test_sizes():
    assert [size(seen(latex)) for latex in ("x^2", r"\sin", r"\frac{a}{b}", "f(x+1)")] == [2, 1, 3, 4]


@pytest.mark.parametrize(
    ("words", "latex", "found", "right"),
    [
        ("a plus b plus c plus d", "a+b+c+d", 1, 1),
        ("a plus b plus c", "a+b+c", 1, 1),
        ("a plus b", "a+b", 0, 1),
        ("a plus b plus c plus d", "y=a+b+c+d", 1, 1),
        ("a plus b plus c plus d", "x+y=a+b+c+d", 0, 0),
        ("a plus b plus c plus d", "a+b-c+d", 0, 0),
        ("now we have a plus b plus c plus d", "a+b+c+d", 1, 1),
        ("then now we have a plus b plus c plus d", "a+b+c+d", 0, 0),
    ],
)
def test_strict_counts(words, latex, found, right):
    counts = counted(SUM, [at(SUM, "a plus b plus c plus d", "a+b+c+d")], [at(SUM, words, latex)])
    assert (counts.found, counts.right, counts.wrong) == (found, right, 1 - right)


def test_labels_that_are_not_to_be_found():
    given = [at(SUM, "a plus b", r"\alpha+\beta")]
    assert counted(SUM, [at(SUM, "a plus b", "", "skip")], given) == Counts()
    assert counted(SUM, [at(SUM, "a plus b", "a+b", "off")], given) == Counts(wrong=1, imc=1)


def test_a_formula_counts_at_most_three_times():
    passages = [PlacedFormula(start, start + 8, "a+b") for start in range(0, 45, 9)]
    assert counted("a plus b " * 5, passages, passages) == Counts(wanted=3, found=3, right=3, cmc=3, clc=3)
