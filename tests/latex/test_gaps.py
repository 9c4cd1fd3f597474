import pytest

from formula_rules.latex.parser import parse
from formula_rules.latex.printing import to_latex


@pytest.mark.parametrize(
    ("latex", "meant"),
    [
        (r"\begin{cases}1\quad -2<u\\0\hspace{1cm}u<-2\end{cases}", r"\begin{cases}1&-2<u\\0&u<-2\end{cases}"),
        (r"\left\{\begin{array}{l}a~~~n=0\\b\qquad n>0\end{array}\right.", r"\begin{cases}a&n=0\\b&n>0\end{cases}"),
        (r"\begin{pmatrix}a\quad b\\c\quad d\end{pmatrix}", r"\begin{pmatrix}a&b\\c&d\end{pmatrix}"),
        (r"(a\quad -b\quad c)", "(a,-b,c)"),
        (r"\left[u\hskip 2em v\right]", "[u,v]"),
        (r"\boxed{a=1\quad b=2}", "a=1,b=2"),
        (r"y=2\ \ n>0", "y=2,n>0"),
        (r"y=2\,\,\,\,\,\,(n>0)", "y=2,(n>0)"),
    ],
)
def test_a_gap_parts_what_would_read_as_a_product(latex, meant):
    assert parse(latex) == parse(meant)


@pytest.mark.parametrize(
    "latex",
    [
        r"a\;b\,\,c\;\;d",
        r"(a\quad -\quad b\quad +c\quad =\quad d)",
        r"(\int f\quad dx)",
        r"(\sum_i\quad a_i \sin\quad x)",
        r"(1\quad \text{if}\quad x,\quad y)",
        r"\{x\quad |\quad x>0\}",
        r"a\hspace{-2em}b",
    ],
)
def test_other_spacing_is_only_layout(latex):
    tight = latex
    for space in (r"\quad", r"\;", r"\,", r"\hspace{-2em}"):
        tight = tight.replace(space, " ")
    assert parse(latex) == parse(tight)


@pytest.mark.parametrize(
    ("latex", "printed"),
    [
        (r"3.{\color{red}1}4", "3.14"),
        (r"\textcolor{red}{1}\textcolor{blue}{0}1", "101"),
        (r"1{\;2}", r"1 \; 2"),
        (r"\unknown{1}{2}", r"\unknown 1 \; 2"),
        (r"0.\overline{3}", r"0.\overline{3}"),
        (r"0{,}\overline{3}", r"0{,}\overline{3}"),
    ],
)
def test_a_number_stays_in_one_piece(latex, printed):
    assert to_latex(parse(latex)) == printed
