import pytest

from formula_rules.latex.parser import parse, split_formulas


@pytest.mark.parametrize(
    ("latex", "formulas"),
    [
        (r"\begin{align*} a &= b, \label{one} \\[1ex] c &= d. \tag{2} \end{align*}", ["a=b", "c=d"]),
        (r"a &= b \\ &= c \\ &\quad + d \\ &\le e", [r"a=b=c+d\le e"]),
        (r"a &= b + \\ & c", ["a=b+c"]),
        (r"a &= b \\ & \not= c \\ &\overset{!}{=} 0", [r"a=b\not=c\overset!=0"]),
        (r"a &= b \\ \pause &\color{red}= c", ["a=b=c"]),
        (r"x + y &= 1 \\ -x + y &= 2", ["x+y=1", "-x+y=2"]),
        (r"a &= b && \text{(by definition)} \\ &= c \quad (c > 0) \\ &= d", ["a=b=c=d", "(c>0)"]),
        (r"a = b = \\ = c + \\ + d", ["a=b=c+d"]),
        (r"a = \\ -b", ["a=-b"]),
        (r"a &= 1 & b &= 2", ["a=1", "b=2"]),
        (r"\begin{eqnarray} a &=& b \nonumber \\ &=& c \end{eqnarray}", ["a=b=c"]),
        (r"\begin{array}{rcl} a &=& b \\ c &=& d \end{array}", ["a=b", "c=d"]),
        (r"\begin{equation}\begin{split} a &= b \\ &= c \end{split}\end{equation}", ["a=b=c"]),
        (r"a = 1, \quad\text{and}\qquad b = 2;", ["a=1", "b=2"]),
        (r"a = 1 \quad \Rightarrow \quad b = 2", [r"a=1\Rightarrow b=2"]),
        (r"x^* \quad y_+ \quad \|z\| \quad w", ["x^*", "y_+", r"\|z\|", "w"]),
        (r"(a, \quad b)", ["(a,b)"]),
        (r"f = \begin{cases} a \quad & b \\ c & d \end{cases}.", [r"f=\begin{cases}a&b\\c&d\end{cases}"]),
        (r"\left\{ a \\ b \right.", [r"\left\{ a \\ b \right."]),
        ("1 + 2 + ...", [r"1+2+\ldots"]),
        ("a = b % \\\\ c\n", ["a=b"]),
        (r" \\ \quad . ", []),
    ],
)
def test_split(latex, formulas):
    assert [parse(formula) for formula in split_formulas(latex)] == [parse(formula) for formula in formulas]


def test_a_broken_row_leaves_the_others_whole():
    assert split_formulas(r"a = \frac{1} \\ b = 2") == [r"a = \frac{1}", "b = 2"]
