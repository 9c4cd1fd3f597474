import pytest

from frm_plugins.ocr.doubting import trusted_formulas
from frm_plugins.ocr.readings import Reading
from tests.plugins.slides.decks import canonical


def reading(latex, marks, top=0):
    return Reading(latex, marks, 0, top, 500, top + 50)


@pytest.mark.parametrize(
    ("written", "marks", "meant"),
    [
        (r"x _ { 1 } = 1 . 9 6 \, ,", 9, ["x_1 = 1.96"]),
        (r"v a r \left ( X \right ) =", 8, [r"\operatorname{var}(X)"]),
        (r"y = n \text {exp} ( x )", 10, [r"y = n \exp(x)"]),
        (r"\text {if} \, a > 0 \text { then } b = 1", 14, ["a > 0", "b = 1"]),
        (r"m = \text {sample mean}", 13, [r"m = \text{sample mean}"]),
        (r"v = \begin{bmatrix} a \\ b \end{bmatrix}", 7, [r"v = \begin{bmatrix} a \\ b \end{bmatrix}"]),
        (r"v = \left [ _ { b } ^ { a } \right ]", 7, [r"v = \begin{bmatrix} a \\ b \end{bmatrix}"]),
        (r"\operatorname { v a r } ( X ) = 1", 9, [r"\operatorname{var}(X) = 1"]),
        (r"a t x = 0 .", 7, ["x = 0"]),
        (r"T a k e x ^ { 2 } = 1", 9, ["x^2 = 1"]),
        (r"\text {Training time}", 14, []),
        (r"( 4 . 1 9 )", 6, []),
    ],
)
def test_a_reading_is_tidied(written, marks, meant):
    assert trusted_formulas([reading(written, marks)]) == (canonical(*meant), 0)


@pytest.mark.parametrize(
    ("written", "marks"),
    [
        ("", 8),
        (r"y = \frac { 1 } {", 5),
        (r"y = \wibble x + 1", 6),
        ("y = f ( x + 1", 8),
        (r"y = " + r"\frac { a } { b } + c + " * 3 + "1", 22),
        (r"\begin{matrix} 0 . 4 \\ 0 . 2 \end{matrix}", 6),
        (r"y = \frac { a + b } { }", 7),
        ("y = x", 30),
        ("y = a x + b x + c x + d", 5),
    ],
    ids=["empty", "broken", "unknown", "unclosed", "looping", "axis", "half", "too short", "too long"],
)
def test_what_cannot_be_true_is_dropped(written, marks):
    assert trusted_formulas([reading(written, marks)]) == ([], 1)


def test_a_line_that_starts_with_a_relation_goes_on_only_from_the_line_just_above():
    first = reading("y = a + b", 6)
    assert trusted_formulas([first, reading("= c + d", 5, top=70)])[0] == ["y = a + b = c + d"]
    assert trusted_formulas([first, reading("= c + d", 5, top=400)])[0] == ["y = a + b", "c + d"]
