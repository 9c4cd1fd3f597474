"""What dictation writes, and where it stays silent."""

from functools import cache

import pytest

from formula_rules import Annotator

annotator = cache(Annotator)


def dictated(language, sentence):
    return [each.latex for each in annotator(language).dictate(sentence)]


@pytest.mark.parametrize(
    ("sentence", "latex"),
    [
        ("two thirds plus one sixth equals five sixths", r"\frac{2}{3} + \frac{1}{6} = \frac{5}{6}"),
        ("one over one plus e to the minus x", r"\frac{1}{1+e^{-x}}"),
        ("the square root of x squared plus y squared", r"\sqrt{x^2+y^2}"),
        ("the cube root of twenty seven is three", r"\sqrt[3]{27} = 3"),
        ("x plus one, all over x minus one", r"\frac{x+1}{x-1}"),
        ("log base two of n", r"\log_2(n)"),
        ("cosine of pi over two", r"\cos\left(\frac{\pi}{2}\right)"),
        ("x hat plus y bar", r"\hat{x} + \bar{y}"),
        ("u dot v equals zero", r"u \cdot v = 0"),
        ("the partial derivative of f with respect to x", r"\frac{\partial f}{\partial x}"),
        ("dy dx equals two x", r"\frac{dy}{dx} = 2x"),
        ("the sum from i equals one to n of x i squared", r"\sum_{i=1}^n x_i^2"),
        ("the integral from zero to infinity of e to the minus x dx", r"\int_0^{\infty} e^{-x} \, dx"),
        ("the limit as n goes to infinity of one over n", r"\lim_{n \rightarrow \infty} \frac{1}{n}"),
        ("zero is less than x is less than one", "0 < x < 1"),
        ("A union B is a subset of C", r"A \cup B \subseteq C"),
        ("the set of all x such that x is greater than zero", r"\{x \mid x > 0\}"),
        ("a is congruent to b modulo n", r"a \equiv b \pmod{n}"),
        ("three times five equals one mod seven", r"3 \cdot 5 \equiv 1 \pmod{7}"),
        ("the probability of A given B", r"P(A \mid B)"),
        ("the probability that X equals k", "P(X = k)"),
        ("x one up to x n", r"x_1, \dots, x_n"),
        ("x squared plus, um, y squared", "x^2 + y^2"),
        ("So one over, uh, one over x squared", r"\frac{1}{x^2}"),
    ],
)
def test_english(sentence, latex):
    assert dictated("en", sentence) == [latex]


@pytest.mark.parametrize(
    ("language", "sentence", "latex"),
    [
        ("de", "eins durch eins plus e hoch minus x", r"\frac{1}{1+e^{-x}}"),
        ("de", "die Summe von i gleich eins bis n über i Quadrat", r"\sum_{i=1}^n i^2"),
        ("de", "f Strich von x gleich zwei x", "f'(x) = 2x"),
        ("de", "x plus eins, das Ganze zum Quadrat", "(x + 1)^2"),
        ("de", "x Element R", r"x \in \mathbb{R}"),
        ("de", "h ist f gefaltet mit g", "h = f * g"),
        ("de", "x minus Pi", r"x - \pi"),
        ("es", "raíz cuadrada de a al cuadrado más b al cuadrado", r"\sqrt{a^2+b^2}"),
        ("es", "x más uno, todo al cuadrado", "(x + 1)^2"),
        ("fr", "racine carrée de a au carré plus b au carré", r"\sqrt{a^2+b^2}"),
        ("fr", "l'intégrale de zéro à un de x d x", r"\int_0^1 x \, dx"),
        ("fr", "x plus un, le tout au carré", "(x + 1)^2"),
        ("fr", "a est congru à b modulo n", r"a \equiv b \pmod{n}"),
    ],
)
def test_other_languages_need_nothing_but_their_pack(language, sentence, latex):
    assert dictated(language, sentence) == [latex]


@pytest.mark.parametrize(
    ("caption", "latex"),
    [
        ("-x^2 + 1", "-x^2 + 1"),
        ("WX + B", "WX + B"),
        ("β₁ + β₂", r"\beta_1 + \beta_2"),
        ("y = (x + 1)/(x - 1)", r"y = \frac{x+1}{x-1}"),
        ("f''(x) <= 0", r"f''(x) \leq 0"),
        ("m2 = (1,1,0)", "m_2 = (1, 1, 0)"),
        ("3 * 4^2 = 48", r"3 \cdot 4^2 = 48"),
        ("M equals 10,000", "M = 10000"),
        ("x squared **[8:34]** plus y squared", "x^2 + y^2"),
    ],
)
def test_captions_that_hold_symbols(caption, latex):
    assert dictated("en", caption) == [latex]


@pytest.mark.parametrize(
    "prose",
    [
        "I have a second point to make, and one is a lot.",
        "I times a second is what I said to a friend.",
        "One of the two dates back to the **[8:34]** 1940s.",
    ],
)
def test_prose_stays_prose(prose):
    assert dictated("en", prose) == []


def test_readings_that_are_about_as_likely_share_the_chance_and_are_not_shown():
    result = annotator("en").annotate("So we get x over y plus z here.")
    (doubtful,) = [each for each in result.near_misses if each.spoken == "x over y plus z"]
    assert result.annotations == ()
    assert {doubtful.latex, doubtful.rivals[0].latex} == {r"\frac{x}{y} + z", r"\frac{x}{y+z}"}
    assert doubtful.score + sum(rival.score for rival in doubtful.rivals) <= 1


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "The slope of x squared is two x."),
        ("de", "Die Ableitung vom Logarithmus von x ist eins durch x."),
        ("fr", "Donc la pente de f est égale à 3."),
        ("es", "La altura de x es igual a 2."),
    ],
)
def test_a_relation_is_not_shown_without_the_beginning_of_its_left_side(language, sentence):
    assert not [latex for latex in dictated(language, sentence) if "=" in latex and "{d}" not in latex]


@pytest.mark.parametrize(
    ("sentence", "latex"),
    [
        ("Draw the graph of y equals x squared plus one.", "y = x^2 + 1"),
        ("Find the solutions of x squared plus one equals zero.", "x^2 + 1 = 0"),
        ("Find the solution of x plus three equals seven.", "x + 3 = 7"),
    ],
)
def test_an_equation_may_be_what_a_noun_is_about(sentence, latex):
    assert dictated("en", sentence) == [latex]


def test_a_script_before_its_letter_may_stand_in_a_fraction():
    found = Annotator("fr", settings={"min_score": 0}).dictate("x sur la transposée de A")
    assert [each.latex for each in found] == [r"\frac{x}{A^{\top}}"]


@pytest.mark.parametrize(("code", "text"), [("en", "one in five"), ("es", "uno en cinco")])
def test_a_number_is_no_set(code, text):
    assert Annotator(code).dictate(text) == []


@pytest.mark.parametrize("frame", ["{}", "So we get {} here."])
@pytest.mark.parametrize(
    ("words", "latex"),
    [
        ("a plus b squared equals a squared plus two a b plus b squared", "(a + b)^2 = a^2 + 2ab + b^2"),
        ("x minus one squared equals x squared minus two x plus one", "(x - 1)^2 = x^2 - 2x + 1"),
        ("x plus y squared equals z", "x + y^2 = z"),
    ],
)
def test_an_identity_decides_the_brackets(words, latex, frame):
    assert dictated("en", frame.format(words)) == [latex]
