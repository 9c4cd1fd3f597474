import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formula_rules.latex.parser import parse
from tests.plugins.slides.office.files import formulas, presentation, read, run, shape


def found(line):
    """`«^2»` stands for a raised run and `«_i»` for a lowered one."""
    pieces = re.split("«([_^])(.*?)»", line)
    runs = run(pieces[0]) + "".join(
        run(script, 30000 if mark == "^" else -25000) + run(text)
        for mark, script, text in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True)
    )
    return formulas(read(presentation(shape(runs))))[0]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("log(p/(1-p)) = b0 + b1x", [r"\log(p/(1-p)) = b_0 + b_1 x"]),
        ("The line y = mx + b has slope m.", ["y=mx+b"]),
        ("So a«^2» + b«^2» = c«^2», by Pythagoras", ["a^2+b^2=c^2"]),
        ("where x«_i»«_j» is the i«^th» value and σ² = 4", ["x_{ij}", r"\sigma^2=4"]),
        ("y = e«^-x» + x_1^(n+1)", ["y=e^{-x}+x_1^{n+1}"]),
        ("P(A|B) = P(B|A) P(A) / P(B)", [r"P(A\mid B)=P(B\mid A)P(A)/P(B)"]),
        ("P(rain) = 0.3", [r"P(\mathrm{rain})=0.3"]),
        ("Precision = TP / (TP + FP)", [r"\mathrm{Precision}=TP/(TP+FP)"]),
        ("f’(x) = 3x² – 2x", ["f'(x)=3x^2-2x"]),
        ("Let n >= 30 and p < 0.05.", [r"n\geq 30", "p<0.05"]),
        ("It runs in O(n log n) time", [r"O(n\log n)"]),
        ("ŷ = β₀ + x̄", [r"\hat{y}=\beta_0+\bar{x}"]),
        ("|x - y| ≤ √(b² - 4ac)", [r"|x-y|\leq\sqrt{b^2-4ac}"]),
        ("PV = nRT", ["PV=nRT"]),
        ("Es gilt x = 0,5 für x ∈ [0,1)", ["x=0{,}5", r"x\in[0,1)"]),
        ("n! = n(n-1)!", ["n!=n(n-1)!"]),
        ("Model – y = ax + b – the usual one", ["y=ax+b"]),
        ("Step 1 x = 1 y = 2", ["x=1", "y=2"]),
        ("This is a x + y term (μ = 5)", ["x+y", r"\mu=5"]),
        ("total cost = a + b", ["a+b"]),
        ("k = 3 (see above)", ["k=3"]),
    ],
)
def test_formulae(line, expected):
    assert [*map(parse, found(line))] == [*map(parse, expected)]


@pytest.mark.parametrize(
    "line",
    [
        "and/or I/O A/B w/o n/a 3-D 24/7 km/h",
        "C++ and C# are fast; Ctrl+C stops it",
        "See pages 10-12, 2019-2020, on 12/03/2024 at 10:30",
        "The 1«^st» and 2«^nd» law of Smith«^3» et al. on CO«_2»",
        "Good = cheap and fast",
        "Data → model → insight",
        "http://example.org/a?x=1&y=2",
        "item(s), Figure 3(a), (a) first, b) second",
        "x == 1 and x += 2 and np.log(x) and my_var = 2",
        "p-value, x-axis, t-test, Q1-Q4, COVID-19",
        "Plan A - Plan B",
        "Section 2.1 – f",
        "2-3 m long",
        "√«^3»x",
        "y = x + some noise",
        "y = 2 height + 3",
        "y = 2 x height",
        "y = f(the input) + 1",
    ],
)
def test_prose_and_halves_of_formulae_are_left_alone(line):
    assert found(line) == []


def test_fonts():
    symbol = run("s", font='<a:latin typeface="Symbol"/>') + run(" \uf0a3 a", font='<a:sym typeface="Symbol"/>')
    code = run("x = y + 1", font='<a:latin typeface="Consolas"/>')
    assert formulas(read(presentation(shape(symbol), shape(code)))) == [[r"\sigma\leq a"], []]


PIECES = [*"xa1 ()[]{}|+-=/^_,.'!*²√∑α%", " ", " = ", "log", "word", "«^2»", "«_i»", "«^{»", "\u0302", "½"]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_whatever_is_found_parses(line):
    assert all(parse(formula) for formula in found(line))
