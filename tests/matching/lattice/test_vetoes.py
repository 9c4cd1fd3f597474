"""Ordinary words become no formula, and no cut changes the meaning. Each trap has a twin that must be found."""

from functools import cache

import pytest

from formula_rules import Annotator

annotator = cache(Annotator)


def found(language, sentence, formula):
    return [each.latex.replace(" ", "") for each in annotator(language).match(sentence, [formula])]


def check(language, formula, trap, twin):
    plain = formula.replace(" ", "")
    assert plain not in found(language, trap, formula)
    assert found(language, twin, formula) == [plain]


@pytest.mark.parametrize(
    ("language", "formula", "trap", "twin"),
    [
        ("en", r"\det(A)", "The determinant of a rotation is one.", "the determinant of a vanishes"),
        ("en", r"\det(A)", "THE DETERMINANT OF A ROTATION", "The determinant of A dropped."),
        ("en", r"\det(A)=0", "the determinant of a matrix is zero", "the determinant of a matrix A is zero"),
        ("en", r"\sqrt{a}", "the square root of a negative number", "the square root of a which we know"),
        ("en", r"\log a", "the logarithm of a really large number", "the logarithm of a, really"),
        ("en", "x+a", "take x plus a constant", "take x plus a for now"),
        ("en", r"\lim a_n", "the limit of an infinite sequence", "the limit of an is"),
        ("en", r"\log a", "the logarithm of a product", "the logarithm of a in any base"),
        ("en", r"\det(A)", "the determinant of a 4 by 4 matrix", "the determinant of a to begin with"),
        ("en", "z=1", "z is one of the poles", "z equals one of course"),
        ("de", "z=1", "z gleich einer Summe", "z gleich eins für alle"),
        ("es", "z=1", "z es una de las raíces", "z es igual a uno para todos"),
        ("es", "n+1", "n más un pequeño término", "hay n más un términos"),
        ("fr", "z=1", "z est une des racines", "z égale un pour tous"),
        ("en", "x+im", "x plus I'm not sure", "x plus i m"),
        ("en", "x+i", "x plus I think", "x plus I gives"),
        ("de", "x+1", "x plus ein kleiner Fehler", "x plus eins ergibt das"),
        ("fr", "n+1", "n plus un petit terme", "il y a n plus un termes"),
        ("fr", r"\sqrt{1}", "la racine carrée d'un nombre", "la racine carrée de un qui reste"),
        ("fr", "c=3", "alors c'est égal à trois", "alors c est égal à trois"),
        ("fr", "x+g", "x plus j'ai oublié", "x plus g"),
        ("en", r"1-\frac{r}{2}", "one minus rhubarb over two", "one minus r over two"),
    ],
)
def test_an_ordinary_word_is_no_symbol(language, formula, trap, twin):
    check(language, formula, trap, twin)


@pytest.mark.parametrize(
    ("language", "formula", "trap", "twin"),
    [
        ("en", "u^2+v^2", "we know u squared and v squared", "the sum of u squared and v squared"),
        ("en", "u^2v^2", "u squared and then v squared", "u squared and then times v squared"),
        ("de", "u^2+v^2", "u Quadrat und v Quadrat", "die Summe von u Quadrat und v Quadrat"),
        ("es", "u^2+v^2", "u al cuadrado y v al cuadrado", "la suma de u al cuadrado y v al cuadrado"),
        ("fr", "u^2+v^2", "u au carré et v au carré", "la somme de u au carré et de v au carré"),
        ("en", r"x=3+\frac{1}{4}", "x equals three and four", "x equals three and a quarter"),
    ],
)
def test_a_conjunction_is_no_operator(language, formula, trap, twin):
    check(language, formula, trap, twin)


@pytest.mark.parametrize(
    ("language", "sentence", "expected"),
    [
        ("en", "What is left? - Three t plus one.", "3t+1"),
        ("en", "What is left? -Three t plus one.", "3t+1"),
        ("en", "the answer - three t plus one - is short", "3t+1"),
        ("en", "the answer-- 3 t plus one", "3t+1"),
        ("en", "the answer—three t plus one", "3t+1"),
        ("fr", "Et ensuite ? – Trois t plus un.", "3t+1"),
        ("en", "we get -3t plus one", "-3t+1"),
        ("en", "it equals - 3 t plus one", "-3t+1"),
        ("de", "x - Drei t plus eins", "x-3t+1"),
    ],
)
def test_a_dash_is_a_minus_only_within_a_formula(language, sentence, expected):
    assert found(language, sentence, "x-3t+1") == [expected]


def test_a_tight_em_dash_is_passed_over():
    assert found("en", "x squared plus—y squared equals z squared", "x^2+y^2=z^2") == ["x^2+y^2=z^2"]


def test_a_typed_minus_is_not_passed_over():
    column = r"\begin{bmatrix} f(t) \\ g(t) \end{bmatrix}"
    assert not any("matrix" in latex for latex in found("en", "so f(t)-g(t) is small", column))
    assert any("matrix" in latex for latex in found("en", "so f(t) - g(t) are its rows", column))


def test_a_rare_number_word_is_no_garbled_letter():
    sentence = "P lambda to the hundredth P inverse"
    assert not any("^k" in latex for latex in found("en", sentence, r"P\Lambda^k P^{-1}"))
    assert any("^{100}" in latex for latex in found("en", sentence, r"P\Lambda^{100} P^{-1}"))


@pytest.mark.parametrize(
    ("language", "formula", "trap", "twin"),
    [
        # Before a power or a mark
        ("en", "3t", "three times t square", "three times t square root of y"),
        ("en", "3t", "three times t to the n", "three times t to the left"),
        ("en", "s+t", "s plus t to the fourth", "move s plus t to the fourth row"),
        ("en", "s+t", "s plus t bar", "s plus t, bar one"),
        ("en", r"\frac{1}{t}", "one over t cubed", "one over t again"),
        ("de", "3t", "drei mal t zum Quadrat", "drei mal t zum Beispiel"),
        ("es", "3t", "tres por t al cubo", "tres por t al principio"),
        ("fr", "3t", "trois fois t au cube", "trois fois t au début"),
        # Before an index, an argument or a factor
        ("en", "s<t", "s is less than t two", "s is less than t, two steps on"),
        ("de", "s<t", "s kleiner als t eins", "s kleiner als t ist"),
        ("en", "s+t", "s plus t of x", "s plus t of course"),
        ("en", "n+1", "n plus one times z", "do it n plus one times"),
        ("en", "x_n", "x sub n plus one is next", "x sub n plus two times y"),
        ("en", "g(k)", "g of k minus j.", "g of k minus j squared"),
        # Inside a side of a relation
        ("en", "s<t", "s is less than t plus one", "s is less than t over here"),
        ("en", r"s\geq 0", "w transpose s is at least zero", "whenever s is at least zero"),
        ("en", "s=0", "z minus s equals zero", "if s equals zero t equals one"),
        ("en", "i=1", "k over i equals one", "the sum over i equals one"),
        ("en", "t^2=2t", "the derivative of t squared is two t", "so t squared is two t"),
        ("fr", "s=0", "z plus s égale zéro", "de plus s égale zéro"),
        ("en", "k=4", "two to the k equals four", "we come to the k equals four case"),
        # After a sign that takes only the first summand
        ("en", "s+t", "three s plus t", "the derivative of s plus t"),
        ("en", "s+t", "e to the s plus t", "z plus s plus t"),
        ("en", "s+t", "z minus s plus t", "z equals s plus t"),
    ],
)
def test_no_cut_changes_the_meaning(language, formula, trap, twin):
    check(language, formula, trap, twin)


def test_a_sum_that_a_slide_has_in_brackets_may_be_a_factor():
    assert found("en", "s plus t times the constant", "(s+t)w") == ["s+t"]
    assert found("en", "s plus t times the constant", "s+t") == []


def test_brackets_in_the_transcript_end_a_part():
    assert found("en", "that is (x minus a) acting twice", "x-a") == ["x-a"]


def test_a_condition_does_not_take_half_of_an_equation():
    assert r"1\midx" not in found("en", "it is one given x", r"P(Y=1\mid x)")
    assert found("en", "Y equals one given x", r"P(Y=1\mid x)") == [r"Y=1\midx"]


@pytest.mark.parametrize(
    ("language", "trap", "twin"),
    [("de", "Das ist x plus eine Konstante.", "Das ist x plus eins."), ("fr", "x plus une constante", "x plus un")],
)
def test_dictation_takes_no_article_for_a_number(language, trap, twin):
    assert annotator(language).dictate(trap) == []
    assert [each.latex for each in annotator(language).dictate(twin)] == ["x + 1"]


def test_dictation_takes_no_article_for_a_letter():
    assert annotator("en").dictate("a number squared is greater than zero") == []
    assert [each.latex for each in annotator("en").dictate("a squared is greater than zero")] == ["a^2 > 0"]


@pytest.mark.parametrize(("language", "sentence"), [("en", "f'(x) equals two"), ("fr", "f'(x) égale deux")])
def test_an_apostrophe_after_a_letter_is_a_prime(language, sentence):
    assert found(language, sentence, "f'(x)=2") == ["f'(x)=2"]


def test_a_letter_before_a_word_that_closes_brackets_is_no_article():
    assert found("en", "x minus a whole thing squared", "(x-a)^2") == ["(x-a)^2"]
