import contextlib
import re
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formula_rules.errors import LatexError
from formula_rules.latex.macros import expand_packages
from formula_rules.latex.parser import parse, unknown_commands

TABLE = files("formula_rules.latex").joinpath("packages.txt").read_text(encoding="utf-8")
HEADS = [line.partition(" =>")[0] for line in TABLE.splitlines() if line.startswith("\\")]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r"\pdv{f}{x_2}", r"\frac{\partial f}{\partial x_2}"),
        (r"\pdv[2]{f}{x}", r"\frac{\partial^2 f}{\partial x^2}"),
        (r"\pdv{f}{x}{y}", r"\frac{\partial^2 f}{\partial x \partial y}"),
        (r"\pdv{f}{x,y}", r"\frac{\partial^2 f}{\partial x \partial y}"),
        (r"\pdv{x} f", r"\frac{\partial}{\partial x} f"),
        (r"\pdv{f}{x} \pdv{x}{t}", r"\frac{\partial f}{\partial x} \frac{\partial x}{\partial t}"),
        (r"\dv*{f(a,b)}{t}", r"\frac{\mathrm{d} f(a,b)}{\mathrm{d} t}"),
        (r"\int f \dd{x}", r"\int f \mathrm{d} x"),
        (r"\abs*{\norm[\big]{x}}^2", r"\left|\left\|x\right\|\right|^2"),
        (r"\qty(a+(b))", r"(a+(b))"),
        (r"\bra{a}\ket{b}", r"\langle a \mid b \rangle"),
        (r"\mqty[a & b \\ c & d]", r"\begin{bmatrix} a & b \\ c & d \end{bmatrix}"),
        (r"\bm{x} \in \mathds{R}", r"\boldsymbol{x} \in \mathbb{R}"),
        (r"\nicefrac12", r"\frac{1}{2}"),
        (r"\SI{3e8}{\metre\per\second}", r"3 \times 10^8 \mathrm{m/s}"),
        (r"\num{1,5}", r"1{,}5"),
        (r"x^\R + y_\eps", r"x^{\mathbb{R}} + y_{\varepsilon}"),
        (r"x^\abs{a} + \frac\R2 + \hat\bm x", r"x^{|a|} + \frac{\mathbb{R}}{2} + \hat{\boldsymbol{x}}"),
        (r"\vb\R + \vb*{\alpha}", r"\mathbf{\mathbb{R}} + \boldsymbol{\alpha}"),
        (r"a \\E", r"a \\ E"),
    ],
)
def test_a_packages_command_means_its_standard_form(written, meant):
    assert parse(written) == parse(meant)


@pytest.mark.parametrize("head", HEADS)
def test_every_form_in_the_table_gives_known_latex(head):
    names, form = re.fullmatch(r"((?:\\\w+ ?)+)(.*)", head).groups()
    if names.strip() in (r"\mleft", r"\mright"):
        form = r"( a \right)" if "left" in names else ")"
    for name in names.split():
        before = r"\left( a" if name == r"\mright" else "a"
        assert unknown_commands(parse(f"{before} {name} {re.sub(r'#[0-9]', '2', form)} b")) == []


@pytest.mark.parametrize("latex", [r"\dyad{" * 40 + "x" + "}" * 40, r"\abs{" * 1000], ids=["doubling", "unclosed"])
def test_a_formula_past_the_limits_is_refused(latex):
    with pytest.raises(LatexError, match="too large"):
        expand_packages(latex)


@given(st.lists(st.sampled_from([*"{}{}[]()|*,e2^ \\", *(head.split()[0] for head in HEADS)])).map("".join))
def test_no_text_fails_in_another_way(latex):
    with contextlib.suppress(LatexError):
        assert isinstance(expand_packages(latex), str)
