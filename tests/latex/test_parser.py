import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formula_rules.errors import LatexError
from formula_rules.latex.mathml import to_mathml
from formula_rules.latex.parser import MAX_DEPTH, MAX_LENGTH, parse, split_formulas, unknown_commands
from formula_rules.latex.plain import to_ascii, to_unicode
from formula_rules.latex.printing import to_latex
from formula_rules.latex.tree import Accent, Binomial, Fence, Fraction, Name, Number, Root, Scripts, Symbol, Table, Text
from tests.strategies import token_soup

a, b, x = Symbol("a"), Symbol("b"), Symbol("x")
ONE, TWO, COMMA, MID = Number("1"), Number("2"), Symbol(","), Symbol("\\mid")


@pytest.mark.parametrize(
    ("latex", "tree"),
    [
        ("x^23", (Scripts(x, above=(TWO,)), Number("3"))),
        ("x_a'^2", (Scripts(x, (a,), (TWO,), 1),)),
        ("{x^2}^1", (Scripts(Scripts(x, above=(TWO,)), above=(ONE,)),)),
        ("x{}_a", (x, Scripts(None, (a,)))),
        (r"\frac12", (Fraction((ONE,), (TWO,)),)),
        (r"\binom ab", (Binomial((a,), (b,)),)),
        (r"\sqrt[a]x", (Root((x,), (a,)),)),
        (r"\hat x_1", (Scripts(Accent("\\hat", (x,)), (ONE,)),)),
        (r"3.14+3{,}14-10\,000", (Number("3.14"), Symbol("+"), Number("3,14"), Symbol("-"), Number("10000"))),
        ("1,2", (ONE, COMMA, TWO)),
        ("1...2", (ONE, Symbol("\\ldots"), TWO)),
        ("a:=b", (a, Symbol(":="), b)),
        (r"\mathrm{Var}\mathbf{ab}", (Name("Var", "\\mathrm"), Symbol("a", "\\mathbf"), Symbol("b", "\\mathbf"))),
        (r"\operatorname*{arg\,max}", (Name("argmax"),)),
        (r"\text{f\"ur $x$ gro\ss}", (Text("für"), x, Text("groß"))),
        ("(a,b]^2", (Scripts(Fence("(", "]", (a, COMMA, b)), above=(TWO,)),)),
        ("]a,b[", (Fence("]", "[", (a, COMMA, b)),)),
        ("2|x|", (TWO, Fence("|", "|", (x,)))),
        ("(a|b)(b|a)", (Fence("(", ")", (a, MID, b)), Fence("(", ")", (b, MID, a)))),
        (r"(a\|b)", (Fence("(", ")", (a, Symbol("\\|"), b)),)),
        ("a|b,b|a", (a, MID, b, COMMA, b, MID, a)),
        (r"x\big|_a", (x, Scripts(Symbol("|"), (a,)))),
        ("a)+(b", (a, Symbol(")"), Symbol("+"), Symbol("("), b)),
        (r"\begin{bmatrix}a&b\\1&2\\\end{bmatrix}", (Table("bmatrix", (((a,), (b,)), ((ONE,), (TWO,)))),)),
        ("", ()),
    ],
)
def test_tree(latex, tree):
    assert parse(latex) == tree


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        (r"f^{\prime\prime} + g^\prime", "f'' + g'"),
        (r"{x_i}^2", "x^2_i"),
        (r"{a+1 \over b} + \dfrac ab", r"\frac{a+1}{b} + \frac{a}{b}"),
        (r"{n \choose k} \genfrac(){0pt}{}ab", r"\binom nk \binom ab"),
        (r"\sum\limits_{\substack{i<n \\ j<m}}", r"\sum_{i<n, j<m}"),
        (r"\underset{x}{\max} f", r"\max_x f"),
        (r"\stackrel{!}{=}", r"\overset!="),
        (r"\overset{\sim}{x}", r"\tilde x"),
        (r"\underbrace{a+b}_{\text{sum}} + c", "a+b+c"),
        (r"\Bigl( a \Bigr) \left\lbrace x \middle| y \right\rbrace", r"(a) \{x \mid y\}"),
        (r"||x||_2 + \lVert y \rVert", r"\|x\|_2 + \|y\|"),
        (r"||x|-|y||", r"\left| \left|x\right| - \left|y\right| \right|"),
        (r"\{x | |x| < 1\}", r"\{x \mid \left|x\right| < 1\}"),
        (r"D(p||q) \|\cdot\|", r"D(p\|q) \left\|\cdot\right\|"),
        (r"[0,1[ \cup ]2,3]", r"\left[0,1\right[ \cup \left]2,3\right]"),
        (r"H|\psi\rangle", r"H\left|\psi\right\rangle"),
        (r"\left( a + \\ & b \right)", "(a+b)"),
        (r"\left(\begin{array}{c|c} a & b \\[2pt] \hline 1 & 2 \end{array}\right)", r"\pmatrix{a & b \cr 1 & 2}"),
        (r"\left\{\begin{array}{ll} a & b \end{array}\right.", r"\begin{cases} a & b \end{cases}"),
        (r"{\bf x} + {\cal L} + {\rm d}t", r"\mathbf x + \mathcal L + \text{d}t"),
        (r"sin x + \mathrm{log} y + \operatorname{max}", r"\sin x + \log y + \max"),
        (r"\textcolor{red}{a} + {\color[rgb]{1,0,0} b} + \colorbox{blue}{$c$}", "a+b+c"),
        (r"a\,\;\!\hspace*{1mm}\kern-6pt\phantom{xy}~\boxed{b}\label{eq}\tag{1}", "ab"),
        (r"\only<2->{a} \alert<+>{+} \pause \alt<3>{b}{c}", "a+b"),
        (r"\href{javascript:alert(1)}{x}", "x"),
        ("a % remark\n + 5%", r"a + 5\%"),
        (r"a \lt b \coloneqq c", "a < b := c"),
        (r"\pdv{f}{x}", r"\frac{\partial f}{\partial x}"),
        ("α² − 𝑥₁₀ ≤ √(a+1) · ½ ∈ ℝ", r"\alpha^2 - x_{10} \leq \sqrt{a+1} \cdot \frac12 \in \mathbb R"),
        ("x\u0302 = 90°\u200b", r"\hat x = 90^\circ"),
        (r"\text{softmax}(z) + \text{log} x", r"\mathrm{softmax}(z) + \log x"),
        (r"a \mathrel{\mathop:}= b", "a := b"),
        (r"X \perp\!\!\!\perp Y", "X ⫫ Y"),
        (r"2\times.5", r"2 \times {.5}"),
    ],
)
def test_spellings_of_one_formula_give_one_tree(written, plain):
    assert parse(written) == parse(plain)


def test_unknown_commands_are_kept_and_listed_once():
    row = parse(r"\foo{x}^{\baz} + \foo + \not\le \alpha")
    assert row[0] == Symbol("\\foo")
    assert unknown_commands(row) == ["\\foo", "\\baz"]


@pytest.mark.parametrize(
    ("latex", "cause"),
    [
        ("{a", "never closed"),
        ("a}", "closes nothing"),
        (r"\frac{a}", r"\\frac lacks an argument"),
        ("x^", "lacks an argument"),
        (r"\begin{pmatrix} a", r"has no \\end"),
        (r"\begin{pmatrix} a \end{cases}", "ended as 'cases'"),
        (r"\begin{tikzpicture}\end{tikzpicture}", "not known"),
        (r"\text{a $b}", "never closed"),
        ("\frac{a}{b}", "control character"),
        pytest.param("x" * (MAX_LENGTH + 1), "longer than", id="long"),
    ],
)
def test_a_broken_formula_is_refused_with_its_cause(latex, cause):
    with pytest.raises(LatexError, match=cause):
        parse(latex)


NESTINGS = [
    ("(", ")"),
    ("|-", "|"),
    (r"\frac1{", "}"),
    (r"\left[", r"\right]"),
    ("x^{", "}"),
    ("", "^2"),
    (r"\hat", " "),
]


@pytest.mark.parametrize(
    ("before", "after"), [*NESTINGS, ("{", "}"), (r"\text{$", "$}"), (r"\mathbf{", "}"), ("√", "")]
)
def test_deep_nesting_is_refused(before, after):
    with pytest.raises(LatexError, match=r"deep|inside each other"):
        parse(before * 1000 + " x" + after * 1000)


@pytest.mark.parametrize(("before", "after"), NESTINGS)
def test_nesting_up_to_the_limit_is_read_and_printed(before, after):
    row = parse(before * MAX_DEPTH + " x" + after * MAX_DEPTH)
    assert parse(to_latex(row)) == row
    assert all("x" in write(row) for write in (to_unicode, to_ascii, to_mathml))


@settings(max_examples=300)
@given(st.text() | token_soup())
def test_any_text_gives_a_tree_or_our_own_error(text):
    assert all(isinstance(formula, str) for formula in split_formulas(text))
    try:
        row = parse(text)
    except LatexError as error:
        assert "\n" not in str(error)
    else:
        assert parse(to_latex(row)) == row
