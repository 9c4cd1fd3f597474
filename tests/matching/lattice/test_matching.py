"""What the default matcher finds in a sentence, and where it keeps silent."""

from functools import cache

import pytest

from formula_rules import Annotator

annotator = cache(Annotator)
QUADRATIC = r"x = \frac{-b \pm \sqrt{b^2 - 4ac}}{2a}"


def found(language, sentence, *formulas):
    return [each.latex.replace(" ", "") for each in annotator(language).match(sentence, formulas)]


def test_an_annotation_has_its_place_in_the_sentence_and_in_the_formula():
    sentence = "Wir haben eins durch x plus eins."
    (one,) = annotator("de").match(sentence, [r"y=\frac1{x+1}"])
    assert (one.start, one.end, one.spoken) == (10, 32, "eins durch x plus eins")
    assert (one.latex, one.formula, one.part) == (r"\frac{1}{x+1}", r"y = \frac{1}{x+1}", (4, 17))
    assert (one.unicode, one.time, one.verbatim) == ("1/(x + 1)", None, True)


@pytest.mark.parametrize(
    ("language", "sentence", "formula"),
    [
        # How a recogniser writes it
        ("de", "Hier steht AKX plus B.", "a_kx+b"),
        ("de", "Übrig bleibt t³ + 4.", "t^3+4"),
        ("en", "so 3 plus ¼ t2 is left", r"3+\frac{1}{4}t^2"),
        ("en", "take x-a squared", "(x-a)^2"),
        ("en", "Then f(x) = 2x + 1.", "f(x)=2x+1"),
        ("en", "gamma equals 0 .9 here", r"\gamma=0.9"),
        ("en", "then why equals m x plus sea", "y=mx+c"),
        ("en", "the arc tangent of y over x", r"\arctan\frac{y}{x}"),
        ("de", "die Detaminante von A ist null", r"\det(A)=0"),
        ("de", "B ganz poniert mal A ganz poniert", "B^TA^T"),
        ("de", "also viermal x plus eins", "4x+1"),
        ("de", "X GRÖSSER FÜNF", "x>5"),
        ("de", "x gro\u0308ßer fu\u0308nf", "x>5"),
        ("en", "a over b plus flurble times c plus d over e", r"\frac{a}{b}+\zeta c+\frac{d}{e}"),
        ("en", "m choose j times q to the j", r"\begin{pmatrix}m\\j\end{pmatrix}q^j"),
        # Numbers
        ("en", "n equals three hundred and twenty-one", "n=321"),
        ("en", "n equals 10,000", "n=10000"),
        ("en", "p equals point nine seven six", "p=0.976"),
        ("de", "x gleich zwei Komma fünfundzwanzig", "x=2{,}25"),
        ("de", "x gleich 0,5", "x=0,5"),
        ("en", "gamma equals 0.5", r"\gamma=\frac{1}{2}"),
        ("en", "sigma equals 1. 5 here", r"\sigma=1.5"),
        ("en", "g equals nine point eighty one", "g=9.81"),
        ("en", "alpha is five percent", r"\alpha=0.05"),
        ("en", "two thirds x cubed", r"\frac{2}{3}x^3"),
        ("en", "2 5ths h", r"\frac{2}{5}h"),
        ("de", "Sinus von Pi halbe", r"\sin(\pi/2)"),
        ("en", "x to the nth power", "x^n"),
        ("de", "die 3. Wurzel aus x", r"\sqrt[3]{x}"),
        # What interrupts
        ("en", "x squared plus, uh, you know, y squared", "x^2+y^2"),
        ("en", "one over, one over x plus plus two", r"\frac{1}{x+2}"),
        ("de", "Der Betrag der Funktion f ist also kleiner als eins", "|f|<1"),
        # What goes unsaid or by name
        ("en", "the integral of f times log of f", r"\int_Xf(x)\log(f(x))"),
        ("en", "the integral of p log p over q", r"\int p(x)\log\frac{p(x)}{q(x)}"),
        ("en", "c1 v1 plus and so on plus cn vn", r"c_1v_1+c_2v_2+\dots+c_nv_n"),
        ("en", "the sum of the xi's over n", r"\sum x_i/n"),
        ("en", "the real part of s is zero", r"\operatorname{Re}\{s\}=0"),
        ("en", "the sum of x i squared over n", r"\sum_{i=1}^nx_i^2/n"),
        ("de", "Grenzwert von a n für n gegen unendlich", r"\lim_{n\to\infty}a_n"),
        ("en", "the second derivative of f with respect to t", r"\frac{d^2f}{dt^2}"),
        ("en", "sine of x squared plus one", r"\sin^2x+1"),
        ("en", "sigma squared x plus one", r"\sigma_x^2+1"),
        ("en", "beta one hat times x", r"\hat{\beta}_1x"),
        ("en", "the integral of u squared d t", r"\int u^2(t)\,dt"),
        ("de", "x Quadrat plus die Integrationskonstante C", "x^2+C"),
        ("en", "E equals the famous Planck quantum h times nu", r"E=h\nu"),
        ("en", "x squared plus a tiny offset c", "x^2+c"),
        ("en", "f of x squared minus one", "f(x)^2-1"),
        ("en", "the variance of X is two", "Var(X)=2"),
        ("en", "the probability of rain is 0.25", "P(R)=0.25"),
        ("en", "a is congruent to b modulo n", r"a\equiv b\pmod{n}"),
        ("en", "frobnicate of x plus one", r"\frobnicate(x)+1"),
    ],
)
def test_speech_is_matched_to_the_whole_formula(language, sentence, formula):
    (one,) = annotator(language).match(sentence, [formula])
    assert one.latex == one.formula


@pytest.mark.parametrize(
    ("language", "sentence", "formulas", "expected"),
    [
        ("en", "The discriminant, b squared minus four a c, decides.", [QUADRATIC], ["b^2-4ac"]),
        ("en", "First x plus y, and much later z minus w.", ["x+y", "z-w"], ["x+y", "z-w"]),
        ("en", "Expand p minus q cubed.", ["(p+q)^3", "(p-q)^3"], ["(p-q)^3"]),
        ("en", "x squared minus y squared", ["x^2+y^2", "x^2-y^2"], ["x^2-y^2"]),
        ("de", "Das ist minus x Quadrat.", ["y=-x^2+1"], ["-x^2"]),
        ("de", "also p durch eins minus p", [r"\ln \frac{p}{1-p}"], [r"\frac{p}{1-p}"]),
        ("en", "the derivative of cosine", [r"\frac{d(\cos)}{dx}(0)"], [r"\frac{d(\cos)}{dx}"]),
        ("en", "ax plus by equals c", ["ax+by=c", "Ax+By=C"], ["ax+by=c"]),
        ("en", "plus or minus pi over two", [r"-\pi/2"], [r"\pi/2"]),
        ("en", "dv dt is equal to dv dh", [r"\frac{dv}{dt}=2"], [r"\frac{dv}{dt}"]),
        ("en", "e to the minus r squared", [r"\int e^{-r^2} dr"], ["e^{-r^2}"]),
    ],
)
def test_only_what_was_said_is_given(language, sentence, formulas, expected):
    assert found(language, sentence, *formulas) == expected


@pytest.mark.parametrize(
    ("language", "sentence", "formulas"),
    [
        ("en", "Compare r cubed minus s cubed.", ["x^3-y^3"]),
        ("en", "n equals thirty seven", ["n=30"]),
        ("en", "x equals one point five", ["x=1"]),
        ("en", "x equals one third", ["x=1"]),
        ("en", "y equals x squared", ["y=x"]),
        ("en", "sine of x equals one", ["x=1"]),
        ("en", "three halves x squared", [r"\frac{1}{2}x^2"]),
        ("en", "the log of p0", [r"\log p"]),
        ("en", "a point on the minus x-axis", ["-x"]),
        ("de", "x ist nicht gleich null", ["x=0"]),
        ("en", "x is not less than y", ["x<y"]),
        ("en", "x minus y", ["x+y"]),
        ("en", "At times I see why you are a bit slow to get it.", [r"t\times i", "y=u", "a=2", "cy"]),
        ("de", "Geh mal gleich hoch, da ist eine Frage durch.", [r"g\cdot h=d", r"d=1", "g^d"]),
        ("en", "Today is about log odds.", [r"\log\operatorname{Odds}(A)"]),
        ("en", "x squared", ["x^2"]),
        ("en", "the set of real numbers", [r"\mathbb{R}"]),
        ("en", "", ["x+1"]),
    ],
)
def test_silence(language, sentence, formulas):
    assert found(language, sentence, *formulas) == []


def test_words_that_fit_two_meanings_give_only_what_both_share():
    assert found("en", "x plus one over y", r"\frac{x+1}{y}", r"x+\frac{1}{y}") == ["x+1"]


def test_an_equation_does_not_stop_in_the_middle_of_its_product():
    given = found("en", "w equals v minus eta times, well, whatever that was", r"w = v - \eta \cdot g")
    assert given == [r"v-\eta"]


def test_two_words_are_enough_if_asked_for():
    assert [one.latex for one in Annotator("en", settings={"min_words": 2}).match("x squared", ["x^2"])] == ["x^2"]


def test_a_passage_with_something_unsaid_or_extra_is_not_verbatim():
    (unsaid,) = annotator("en").match("x squared plus y squared equals one", ["x_0^2+y^2=1"])
    (extra,) = annotator("en").match("x squared plus famous y squared equals one", ["x^2+y^2=1"])
    (clean,) = annotator("en").match("x squared plus um y squared equals one", ["x^2+y^2=1"])
    assert (unsaid.verbatim, extra.verbatim, clean.verbatim) == (False, False, True)
    assert clean.score > max(unsaid.score, extra.score)


def test_deep_and_long_formulae_are_matched():
    nested = "f"
    for _ in range(8):
        nested = rf"\frac{{d}}{{dx}}\left({nested}\right)"
    assert found("en", "d by d x of " * 8 + "f", nested)[0].count("frac") == 8
    assert found("en", "x plus " * 199 + "x", "+".join("x" * 200)) == ["+".join("x" * 200)]


def test_variables_that_are_only_listed_are_doubted():
    lenient = Annotator("en", settings={"min_score": 0.1})
    (listed,), (multiplied,) = (lenient.match("r s t", [latex]) for latex in ("r, s, t", "rst"))
    assert listed.score < multiplied.score - 0.05


def test_equal_formulae_keep_their_own_spelling():
    for latex in ("n = 10000", r"n = 10\,000"):
        (one,) = annotator("en").match("n equals ten thousand", [latex])
        assert one.latex == one.formula == latex
