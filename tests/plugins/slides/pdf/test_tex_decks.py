from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import pytest

from formula_rules import read_deck
from tests.plugins.slides.decks import by_slide, canonical

FILES = Path(__file__).with_name("files")
JACOBIAN = r"\begin{pmatrix} \frac{\partial f}{\partial x} \\ \frac{\partial g}{\partial y} \\ 0 \end{pmatrix}"
PAGES = [
    [
        r"x_1, \ldots, x_n",
        r"\bar{x} = \frac{1}{n} \sum_{i=1}^n x_i",
        r"\sigma = \sqrt{\frac{1}{n} \sum_{i=1}^{n} (x_i - \mu)^2}",
        r"\lim_{h \to 0} \frac{\sin h}{h} = 1",
        r"\int_0^\infty e^{-t} \, dt = 1",
        r"f : \mathbb{R}^n \to \mathcal{Y}",
        r"\text{MSE} = \phi + \varphi",
    ],
    [
        r"A = \begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}",
        r"\binom{n}{k} \neq \sqrt[3]{k}",
        r"|x| = \begin{cases} x & \text{if } x \geq 0 \\ -x & \text{otherwise} \end{cases}",
        r"\left( \frac{a}{b} \right) (\hat{y} + \vec{v})^2",
    ],
    ["(a+b)^2 = (a+b)(a+b) = a^2 + ab + ba + b^2", r"a \equiv b \pmod{n}", JACOBIAN],
    ["g'(x) = 2x"],
    ["g'(x) = 2x", "g''(x) = 2"],
]
each_setup = pytest.mark.parametrize("setup", ["sans", "unicode", "bitmap"])


@cache
def deck(setup):
    return read_deck(FILES / f"{setup}.pdf")


@each_setup
@pytest.mark.parametrize("page", range(len(PAGES)))
def test_formulae_come_back_as_they_were_written(setup, page):
    assert sorted(by_slide(deck(setup))[page]) == sorted(canonical(*PAGES[page]))


@pytest.mark.parametrize("setup", ["sans", "unicode", "cairo"])
def test_prose_code_and_tables_are_no_formulae(setup):
    assert deck(setup).slides[-1].formulas == ()


@each_setup
def test_a_formula_is_the_same_string_on_every_overlay(setup):
    first, second = deck(setup).slides[3:5]
    assert first.formulas[0] == second.formulas[0]
    assert "Then" not in first.text
    assert "Then" in second.text


@each_setup
def test_titles_and_words(setup):
    slides = deck(setup).slides
    assert [slide.title for slide in slides[:3]] == ["Mean and spread", "Brackets", "A derivation"]
    assert "Die Größe ist effizient zu finden." in slides[-1].text
    assert deck(setup).warnings == ()


def test_large_signs_that_lost_their_names_are_told_by_their_size():
    assert by_slide(deck("cairo")) == by_slide(deck("sans"))


def test_threads_may_read_at_once():
    with ThreadPoolExecutor(4) as pool:
        assert all(other == deck("sans") for other in pool.map(read_deck, [FILES / "sans.pdf"] * 8))


def test_the_command_lists_the_formulae(frm):
    done = frm("slides", FILES / "sans.pdf", "--format", "json")
    assert done.returncode == 0
    assert "g''(x) = 2" in done.stdout
