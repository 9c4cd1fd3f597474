"""Formulae typed as text in Markdown."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formula_rules.latex.parser import parse
from tests.plugins.slides.decks import canonical, formulas, read


def deck_with(text):
    return read(f"# Title\n\nSome words.\n\n{text}\n", "deck.md")


def found(text):
    return formulas(deck_with(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Find ∂L/∂**w** first", [r"\frac{\partial L}{\partial \mathbf{w}}"]),
        ("The score is **v**ᵀ**a**.", [r"\mathbf{v}^T \mathbf{a}"]),
        ("**y** = **Ax** + **c**", [r"\mathbf{y} = \mathbf{A}\mathbf{x} + \mathbf{c}"]),
        ("**The line y = mx + b**", ["y = mx + b"]),
        ("*g*′(*t*) = 2*t* and *a*/*b*", ["g'(t) = 2t", "a/b"]),
        ("<i>x</i><sub><i>i</i></sub> = <b>e</b><sup>2</sup>", [r"x_i = \mathbf{e}^2"]),
        ("aᵢⱼ = θᵏ⁺¹", [r"a_{ij} = \theta^{k+1}"]),
        ("y = x^2^ + x~i~", ["y = x^2 + x_i"]),
        ("x^2+y^2 = 1", ["x^2 + y^2 = 1"]),
        ("u = ℝ^{d_{k}} + e^{x²}", [r"u = \mathbb{R}^{d_k} + e^{x^2}"]),
        ("2*3 + 4*5 = 26", [r"2 \cdot 3 + 4 \cdot 5 = 26"]),
        ("(AB)_{ij} = c_{ij}", ["(AB)_{ij} = c_{ij}"]),
        ("s = Σ_{k=1}^{n} a_k", [r"s = \sum_{k=1}^n a_k"]),
        ("dy/dt = (dy/du)(du/dt)", [r"\frac{dy}{dt} = \frac{dy}{du} \frac{du}{dt}"]),
        ("(∂/∂x)(ax) = a", [r"\frac{\partial}{\partial x}(ax) = a"]),
        ("∂²f/∂x∂y = 0", [r"\frac{\partial^2 f}{\partial x \partial y} = 0"]),
        ("It is 0 if −1 ≤ x", [r"-1 \leq x"]),
        ("y = a +\nb + c", ["y = a + b + c"]),
        ("a = x + y\nb = 2", ["a = x + y", "b = 2"]),
        ("| x = 1 | y = \\|z\\| |\n|---|---|\n| a | b |", ["x = 1", "y = |z|"]),
        ("x &lt; 3 <!-- y = 2 -->", ["x < 3"]),
        ("## The case n = 2 {.smaller}", ["n = 2"]),
        ("So pV = nRT holds", ["pV = nRT"]),
        ("A first try (with n = 3) fails", ["n = 3"]),
        ("Profit = Revenue - Cost", [r"\mathrm{Profit} = \mathrm{Revenue} - \mathrm{Cost}"]),
        ("    w = w − ηg     ← η is small\n    g = f(w)", [r"w = w - \eta g", "g = f(w)"]),
    ],
)
def test_formulae(text, expected):
    assert found(text) == canonical(*expected)


@pytest.mark.parametrize(
    "text",
    [
        "`x = y + 1` and <code>a² + b²</code>",
        "```\ny = x² + 1\n```",
        "    y = x + 1",
        "    σ = np.std(x)\n    y = x + σ",
        "[x = 1](page.html) <https://example.org/?y=x+1> <a href='#'>a + b</a>",
        "$5 + $3 = $8, or 5€ + 3€ = 8€",
        "This *is* **a** *n*th try of the *x*-axis, **W**hat else",
        "Set n_jobs and row_1, or snake_case_names",
        "the 2<sup>nd</sup> law<sup>3</sup>",
        "U+2060, charset=UTF-8, 10-100x faster, +5k users, a 12-m dish, with a +1 bonus",
        "about 1e-4, or ≥ 3",
        "Theory + practice = success",
        "Αυτό είναι + καλό",
        "::: {.notes}\nx = y + 1\n:::",
    ],
)
def test_code_links_money_and_prose_are_left_alone(text):
    assert found(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "y = x + some\nnoise",
        r"y = 2 \alpha x",
        "y = 2 `k`",
        "[a](b.html) + y = 3",
        "the rank r = 3",
        "y   =   A   x",
        "y = √√x",
        "y = x<sub>i\u0302</sub>",
    ],
)
def test_half_a_side_is_no_formula(text):
    assert found(text) == []


def test_what_goes_on_from_latex_is_not_a_formula_of_its_own():
    assert found("$x$ + y = 3") == ["x"]


def test_macros_do_not_change_what_is_typed():
    assert found("\\renewcommand{\\alpha}{z}\n\nα = 1") == canonical(r"\alpha = 1")


def test_a_notebook_is_searched_but_not_its_code():
    cells = [{"cell_type": "markdown", "source": ["So y = x²"]}, {"cell_type": "code", "source": ["z = x + 1"]}]
    assert formulas(read(json.dumps({"nbformat": 4, "cells": cells}), "deck.ipynb")) == ["y = x^2"]


PIECES = [*"xad1 ()[]{}|+-=/^_,'*²ᵀ₁√∂Σα~\n", " = ", "**b**", "*t*", "**", "<sub>", "</sub>", "<b>", "log", "word"]
lines = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


@given(lines)
def test_whatever_is_found_parses(line):
    slides = deck_with(line).slides
    assert all(parse(formula.latex) for slide in slides for formula in slide.formulas)


@given(lines)
def test_nothing_is_found_in_code(line):
    assert found(f"```\n{line}\n```\n\nSee `x{line.replace(chr(10), ' ')}`.") == []
