from itertools import islice, pairwise

import pytest

from formula_rules import Annotator
from formula_rules.latex.parser import parse
from formula_rules.latex.sameness import is_same_formula
from formula_rules.translation.variety import varied

ANNOTATORS = {code: Annotator(code) for code in ("en", "de")}


def first(code, latex):
    return next(iter(ANNOTATORS[code].readings(latex)))


@pytest.mark.parametrize(
    ("code", "latex", "words"),
    [
        ("de", "x<5", "x ist kleiner als 5"),
        ("en", "p^k(1-p)", "p to the k, times the quantity 1 minus p"),
        ("en", "T(n-1)", "T of the quantity n minus 1"),
        ("de", r"f:\mathbb{R}^n\to\mathbb{R}", "f ist eine Funktion von R hoch n nach R"),
        ("en", "[0,1)", "interval from 0 inclusive to 1 exclusive"),
        ("en", r"\forall x\in A:x>0", "for all x in A we have x is greater than 0"),
        ("en", r"\{x\mid x>0\}", "set of all x such that x is greater than 0"),
        ("en", r"\langle\phi|\psi\rangle", "bra phi ket psi"),
        ("en", r"\langle a,b,c,d\rangle", "tuple a comma b comma c comma d"),
        ("en", r"\begin{cases}1&x>0\\0&\text{otherwise}\end{cases}", "1 if x is greater than 0, 0 otherwise"),
    ],
)
def test_the_first_reading(code, latex, words):
    assert first(code, latex) == words


@pytest.mark.parametrize("code", ANNOTATORS)
@pytest.mark.parametrize(
    "formulae",
    [
        ("(a+b)^2", "a+b^2"),
        (r"\frac{a}{b+c}", r"\frac{a}{b}+c", r"\frac{a+b}{c}"),
        (r"\sqrt{x+1}", r"\sqrt{x}+1"),
        ("x^{n+1}", "x^n+1"),
        ("f(x+1)", "f(x)+1"),
        ("a_n+b", "an+b"),
        (r"\exists n:n>x", r"\forall n:n>x"),
        (r"f(x)=\begin{cases}1&x>0\\0&x\leq 0\end{cases}", r"g:A\to B"),
    ],
)
def test_dictating_the_first_reading_tells_formulae_apart(code, formulae):
    for latex in formulae:
        (found,) = ANNOTATORS[code].dictate(first(code, latex))
        assert is_same_formula(parse(found.latex), parse(latex)), found.spoken


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        (r"\mathbf{A}\cdot b", "ab", True),
        ("n/2", r"\frac{n}{2}", True),
        (r"\sin x", r"\sin(x)", True),
        (r"\frac{1}{2x}", r"\frac{1}{2}x", False),
        ("e^{ax}", "e^ax", False),
        ("[0,1]", "(0,1)", False),
        ("|x|", "x", False),
    ],
)
def test_what_counts_as_the_same_formula(one, other, same):
    assert is_same_formula(parse(one), parse(other)) == same


@pytest.mark.parametrize(
    ("code", "latex"), [("en", r"x^\perp u"), ("en", r"a,\dots,z"), ("en", "O(n)"), ("de", r"x\in(a,b)")]
)
def test_no_word_is_said_twice_at_a_joint(code, latex):
    for reading in islice(ANNOTATORS[code].readings(latex), 300):
        assert all(word != following for word, following in pairwise(reading.split()) if word != "dot"), reading


def test_the_readings_shown_differ_in_their_words():
    shown = varied(ANNOTATORS["en"].readings(r"\frac{1}{x}\leq\sqrt{y}"), 3)
    for earlier, later in pairwise(shown):
        assert set(later.split()) - set(earlier.split()) - {"one"}
