from contextlib import suppress
from itertools import combinations_with_replacement

import pytest
from hypothesis import example, given, settings

from formula_rules.errors import LatexError
from formula_rules.latex.parser import parse
from formula_rules.latex.printing import item_spans, to_latex
from formula_rules.latex.tree import rows_of
from tests.strategies import formulas, token_soup


@pytest.mark.parametrize(
    ("latex", "printed"),
    [
        (r"y=\dfrac1{x + 1}", r"y = \frac{1}{x+1}"),
        (r"a\le-b", r"a \le -b"),
        (r"\sum^{n}_{i=1}a_{i}x", r"\sum_{i=1}^n a_i x"),
        (r"\left(x\right)(\frac ab)", r"(x)\left(\frac{a}{b}\right)"),
        (r"P(A|B)", r"P(A \mid B)"),
        (r"\int_0^1x dx", r"\int_0^1 x \, dx"),
        (r"x\mbox{if 5\% of}y", r"x \text{ if 5\% of } y"),
        (r"45~000+1{,}000{,}000+0{,}5", r"45\,000 + 1{,}000{,}000 + 0{,}5"),
        (r"a\stackrel{iid}\sim b\xrightarrow[n]{p}c", r"a \overset{iid}{\sim} b \xrightarrow[n]{p} c"),
        ("f_1'^2+x'_{i 1}", "f_1'^2 + x'_{i1}"),
    ],
)
def test_canonical_form(latex, printed):
    assert to_latex(parse(latex)) == printed


def check_every_run(latex):
    tree = parse(latex)
    printed, spans = to_latex(tree), item_spans(tree)
    assert parse(printed) == tree
    for path, row in rows_of(tree):
        for first, last in combinations_with_replacement(range(len(row)), 2):
            assert parse(printed[spans[path][first][0] : spans[path][last][1]]) == row[first : last + 1]


@given(formulas())
@example(r"a \mid b \mid c) + (d \| e \| f")
@example("x_{cost} + {2}{300} + {.}.5")
@example(r"{x^2}^3_i + {x_1}_2' \xrightarrow'")
@example(r"\sqrt[{]}]{x} \begin{matrix} a \\ [1] \end{matrix}")
def test_every_run_of_siblings_is_a_slice_that_parses_to_it(latex):
    check_every_run(latex)


@settings(max_examples=300)
@given(token_soup())
def test_so_it_is_in_any_jumble_that_parses(latex):
    row = ()
    with suppress(LatexError):
        row = parse(latex)
    check_every_run(to_latex(row))
