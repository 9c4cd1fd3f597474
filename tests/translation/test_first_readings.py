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
        ("en", r"a\equiv b\pmod{n}", "a is congruent to b mod n"),
        ("en", "2^{|A|}", "2 to the absolute value of A"),
        ("en", r"\frac{df}{dx}(a)", "derivative of f with respect to x, at a"),
        ("en", "Var(X)", "variance of X"),
        ("en", "d_{out}", "d sub out"),
        ("en", "abc", "a b c"),
        ("en", r"f(\cdot)", "f of dot"),
        ("en", r"c(\frac{1}{2})^n", "c times open bracket one half close bracket to the n"),
        ("en", r"\arg\min_x f(x)", "arg min over x of f of x"),
        ("en", r"\begin{vmatrix}a&b\\c&d\end{vmatrix}", "determinant of 2 by 2 matrix with entries a, b, c, d"),
        ("en", r"\begin{aligned}x&=1\\y&=2\end{aligned}", "x equals 1, y equals 2"),
        ("en", r"\forall x\exists y:x<y", "for all x there exists y such that x is less than y"),
        ("de", r"\forall x\exists y:x<y", "für alle x gibt es ein y für das gilt x ist kleiner als y"),
        ("de", r"\frac{b}{1.6}x", "b durch 1,6, mal x"),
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
        (r"b-\frac{a}{n}", r"\frac{b-a}{n}"),
        ("T_{n-1}", "T_n-1"),
        ("x_{i,j}", "x_i,j", "x_{i1}", "x_{(i)}"),
        ("y_i^*", "y_{i^*}"),
        ("f*g", "f^*g"),
        ("f(ab)", "f(a,b)"),
        ("P(X=1)", "P(X)=1", r"P(y=1\mid x;\theta)"),
        (r"A=\{a,b,c\}", r"j=0,1,\dots,n"),
        (r"v_{\mathrm{rms}}(x)", r"\operatorname{swish}(x)=1"),
        (r"\neg B\Rightarrow\neg A", r"\overline{A\cup B}"),
        (r"\begin{pmatrix}1&2&3\\4&5&6\end{pmatrix}", r"\begin{pmatrix}1&2\\3&4\\5&6\end{pmatrix}"),
        (r"\begin{pmatrix}a&b\\c&d\end{pmatrix}", r"\begin{vmatrix}a&b\\c&d\end{vmatrix}"),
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
        ("q(x)/p(x)", r"\frac{q(x)}{p(x)}", True),
        ("1/2x", r"\frac{1}{2x}", False),
        (r"\arg\max_x f", r"\operatorname{argmax}_x f", True),
        (r"\sum_i^n x", r"\sum_n^i x", False),
        ("f*g", "fg", False),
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


def test_no_reading_of_a_half_open_interval_hides_its_open_end():
    assert all("exclusive" in reading for reading in ANNOTATORS["en"].readings("[0,1)"))


def test_the_readings_shown_differ_in_their_words():
    shown = varied(ANNOTATORS["en"].readings(r"\frac{1}{x}\leq\sqrt{y}"), 3)
    for earlier, later in pairwise(shown):
        assert set(later.split()) - set(earlier.split()) - {"one"}
