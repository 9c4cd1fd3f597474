import pytest
from hypothesis import given

from formula_rules.latex.parser import parse
from formula_rules.latex.plain import to_ascii, to_unicode
from tests.strategies import formulas


@pytest.mark.parametrize(
    ("latex", "unicode", "ascii_"),
    [
        (r"\frac1{1+e^{-x}}", "1/(1 + e⁻ˣ)", "1/(1 + e^(-x))"),
        (r"\frac{a+b}{2c}", "(a + b)/(2c)", "(a + b)/(2c)"),
        (r"\frac12 x - \frac{\frac ab}{c}", "(1/2)x − (a/b)/c", "(1/2)x - (a/b)/c"),
        (r"\frac{1}{n(n+1)} = \frac{p(x)}{q(x)}", "1/(n(n + 1)) = p(x)/q(x)", "1/(n(n + 1)) = p(x)/q(x)"),
        (r"\frac{\sin x}{n!}", "(sin x)/n!", "(sin x)/n!"),
        (r"\frac{\partial f}{\partial x}", "∂f/∂x", "(partial f)/(partial x)"),
        (r"{\frac ab}^2 + {x^2}^3", "(a/b)² + (x²)³", "(a/b)^2 + (x^2)^3"),
        (r"e^{i\pi} + e^{x^2} + x_b y", "e^(iπ) + e^(x²) + x_b y", "e^(i pi) + e^(x^2) + x_b y"),
        (r"e^\pi (x+1)", "e^π (x + 1)", "e^pi (x + 1)"),
        (r"\sqrt2 x + \sqrt{2x} + \sqrt[3]x", "√(2)x + √(2x) + ∛x", "sqrt(2) x + sqrt(2x) + root(3, x)"),
        (r"\sum_{i=1}^n a_i", "∑ᵢ₌₁ⁿ aᵢ", "sum_(i=1)^n a_i"),
        (r"\int_0^1 f'(x)dx", "∫₀¹ f′(x) dx", "integral_0^1 f'(x) dx"),
        (r"\bar x \not\le \overline{a+b}", "x̄ ≰ bar(a + b)", "bar(x) not <= bar(a + b)"),
        (r"\mathbf{x}_{\mathbf{i}} \in \mathbb R^n", "𝐱ᵢ ∈ ℝⁿ", "x_i in R^n"),
        (r"\binom{n+1}k", "((n + 1) choose k)", "((n + 1) choose k)"),
        (r"\lfloor x \rfloor \cdot \|y\|", "⌊x⌋ · ‖y‖", "floor(x) * ||y||"),
        (r"\begin{pmatrix}1&2\\3&4\end{pmatrix}", "(1, 2; 3, 4)", "(1, 2; 3, 4)"),
        (r"\cases{1 & x>0 \cr 0 & \text{sonst}}", "{1, x > 0; 0, sonst}", "{1, x > 0; 0, sonst}"),
        (r"x^{(t+1)}", "x⁽ᵗ⁺¹⁾", "x^((t+1))"),
        (r"u \cdot (v \times w)", "u · (v × w)", "u * (v times w)"),
        (r"3 \times 10^8", "3 × 10⁸", "3 * 10^8"),
        (r"(f * g) \cdot h", "(f * g) · h", "(f * g) dot h"),
        (r"0.\overline{36}", "0.3̄6̄", "0.bar(36)"),
        (r"1{,}\overline{6} < 2,05", "1,6̄ < 2,05", "1,bar(6) < 2,05"),
        (r"4\frac23 + 1\frac12 x - 2\frac32", "4 2/3 + (1 1/2)x − 2(3/2)", "4 2/3 + (1 1/2)x - 2(3/2)"),
        (r"90^\circ \foo", "90° foo", "90 deg foo"),
    ],
)
def test_plain_forms(latex, unicode, ascii_):
    row = parse(latex)
    assert (to_unicode(row), to_ascii(row)) == (unicode, ascii_)


@given(formulas())
def test_no_markup_is_left(latex):
    row = parse(latex)
    assert "\\" not in to_unicode(row)
    assert to_ascii(row).isascii()
