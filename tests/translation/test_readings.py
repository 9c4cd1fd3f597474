from itertools import islice, pairwise, product

import pytest
from hypothesis import given

from formula_rules import Annotator
from tests.strategies import formulas

ENGLISH = Annotator("en")


@pytest.mark.parametrize(
    ("language", "two", "power", "of"), [("de", "zwei", "hoch", "von"), ("en", "two", "to the power of", "of")]
)
def test_the_eight_readings_of_the_thesis(language, two, power, of):
    forms = product(["2", two], [power, ""], ["n plus f"], [of, ""], ["x"])
    wanted = {" ".join(filter(None, words)) for words in forms}
    assert len(wanted) == 8
    assert wanted <= set(Annotator(language).readings("2^n+f(x)"))


@pytest.mark.parametrize(
    ("language", "latex", "first"),
    [
        ("en", "x^2+f(x)", "x squared plus f of x"),
        ("de", "x^2+f(x)", "x Quadrat plus f von x"),
        ("de", r"\frac{1}{1+e^{-x}}", "1 durch Klammer auf 1 plus e hoch minus x Klammer zu"),
        ("en", r"\int_0^1 x\,dx", "integral from 0 to 1 of x d x"),
        ("de", r"\frac{2}{3}", "2 drittel"),
        ("en", r"\forall x: x = x", "for all x we have x equals x"),
        ("en", r"\sqrt[n]{A}", "n-th root of A"),
        ("en", r"$\unheardof x$", "unheardof of x"),
    ],
)
def test_the_most_natural_reading_comes_first(language, latex, first):
    assert next(iter(Annotator(language).readings(latex))) == first


def test_an_ordinal_that_would_need_inflecting_is_heard_but_not_printed():
    german = Annotator("de")
    assert german.match("x zur dritten Potenz", ["x^3"])
    assert not any("zur" in reading for reading in german.readings("x^3 + 2^n"))


def test_what_a_recogniser_mishears_is_never_printed():
    assert ENGLISH.match("why equals sign of x", [r"y=\sin x"])
    assert not {"why", "sign"} & {word for reading in ENGLISH.readings(r"y=\sin x") for word in reading.split()}


def test_a_formula_with_countless_readings_gives_its_first_and_a_bound():
    readings = ENGLISH.readings("+".join(f"x_{{{index}}}^2" for index in range(300)))
    assert readings.count > 10**100
    assert not readings.exact
    assert len(set(islice(readings, 5))) == 5


@given(formulas())
def test_readings_are_distinct_and_as_many_as_counted(latex):
    readings = ENGLISH.readings(latex)
    listed = list(islice(readings, 200))
    assert listed
    assert len(set(listed)) == len(listed) <= readings.count
    if readings.exact:
        assert len(listed) == min(readings.count, 200)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "ru"])
@pytest.mark.parametrize("latex", [r"\nabla^2 u", r"\exp(u)", r"\nabla \cdot u"])
def test_the_word_that_links_an_operator_to_its_operand_is_said_once(language, latex):
    for reading in islice(Annotator(language).readings(latex), 30):
        assert all(word != following for word, following in pairwise(reading.split())), reading
