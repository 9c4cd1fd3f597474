"""French as it is spoken and as recognisers write it. The sentences were written for these tests."""

import pytest

from formula_rules import Annotator
from formula_rules.latex.parser import parse
from formula_rules.latex.printing import to_latex
from tests.packs.helpers import found

SAID = [
    ("f de x égale x au carré plus deux x moins un", "f(x) = x^2 + 2x - 1"),
    ("delta vaut b carré moins quatre a c", r"\Delta = b^2 - 4ac"),
    ("moins b plus racine de delta, le tout sur 2a", r"\frac{-b + \sqrt{\Delta}}{2a}"),
    ("u n plus un est égal à un demi de u n plus trois", r"u_{n+1} = \frac{1}{2} u_n + 3"),
    ("somme pour k allant de zéro à n des k parmi n", r"\sum_{k=0}^n \binom{n}{k}"),
    ("intégrale de zéro à plus l'infini d'exponentielle moins t dt", r"\int_0^{+\infty} e^{-t} \, dt"),
    ("limite quand x tend vers 0 de sinus x sur x vaut 1", r"\lim_{x \to 0} \frac{\sin x}{x} = 1"),
    ("x puissance n sur factorielle n", r"\frac{x^n}{n!}"),
    ("f seconde de x est strictement positive", "f''(x) > 0"),
    ("dérivée n-ième de f en a", "f^{(n)}(a)"),
    ("dérivée énième de f en zéro", "f^{(n)}(0)"),
    ("d rond u sur d rond t égale D fois laplacien de u", r"\frac{\partial u}{\partial t} = D \Delta u"),
    ("quel que soit epsilon strictement positif", r"\forall \varepsilon > 0"),
    ("valeur absolue de u n moins l est inférieure ou égale à epsilon", r"|u_n - \ell| \leq \varepsilon"),
    ("x appartient à R privé de zéro", r"x \in \mathbb{R} \setminus \{0\}"),
    ("probabilité de A sachant B vaut P de A inter B sur P de B", r"P(A \mid B) = \frac{P(A \cap B)}{P(B)}"),
    ("X suit une loi binomiale de paramètres n et p", r"X \sim \mathcal{B}(n, p)"),
    ("variance de X, c'est l'espérance de X carré moins l’espérance de X au carré", "V(X) = E(X^2) - E(X)^2"),
    ("déterminant de A moins lambda I est nul", r"\det(A - \lambda I) = 0"),
    ("A égale P D P moins un", "A = PDP^{-1}"),
    ("dimension du noyau de f plus le rang de f", r"\dim \ker f + \operatorname{rg} f"),
    ("transposée de A fois A", "{}^t A A"),
    ("a est congru à b modulo n", r"a \equiv b \pmod{n}"),
    ("z fois z barre égale module de z au carré", r"z \bar{z} = |z|^2"),
    ("cosinus d'oméga t plus phi", r"\cos(\omega t + \varphi)"),
    ("E égale un demi de m v deux", r"E = \frac{1}{2} m v^2"),
    ("g vaut neuf virgule quatre-vingt-un", "g = 9{,}81"),
    ("x égale septante-deux", "x = 72"),
    ("trois quarts de pi r au cube", r"\frac{3}{4} \pi r^3"),
    ("k facteur de x, euh, moins, moins a", "k(x - a)"),
    ("g rond f de x", r"g \circ f(x)"),
    ("ln de 1 plus x est équivalent à x", r"\ln(1 + x) \sim x"),
    ("i grec égale a x plus b", "y = ax + b"),
    ("m et n sont premiers entre eux", r"\gcd(m, n) = 1"),
    ("la boule ouverte de centre a et de rayon r", "B_r(a)"),
    ("l'image réciproque de V par h", "h^{-1}(V)"),
    ("M est une matrice à p lignes et q colonnes", r"M \in \mathbb{R}^{p \times q}"),
    ("la covariance de X et Y est nulle", r"\operatorname{Cov}(X, Y) = 0"),
    ("S vaut douze mètres carrés", r"S = 12 \mathrm{m}^2"),
    (
        "un demi de la dérivée seconde de h par rapport à x en c, fois x moins c au carré",
        r"\frac{1}{2} \frac{d^2 h}{dx^2}(c) (x - c)^2",
    ),
    ("factorielle n sur factorielle k fois factorielle n moins k", r"\frac{n!}{k!(n-k)!}"),
    ("r e i thêta", r"r e^{i\theta}"),
    ("x n'est pas égal à y", r"x \neq y"),
]


@pytest.fixture(scope="module")
def french():
    annotator = Annotator("fr")
    return annotator, annotator.prepare(formulas=[latex for _, latex in SAID])


@pytest.mark.parametrize(("spoken", "latex"), SAID)
def test_finds_the_whole_formula_among_all_others(french, spoken, latex):
    annotator, deck = french
    sentence = f"Regardez bien : {spoken}. Nous y reviendrons demain."
    assert [each for _, each in found(annotator, sentence, deck)] == [to_latex(parse(latex))]


@pytest.mark.parametrize(
    "prose",
    [
        "Il y a de plus en plus de monde, et c'est un peu moins calme qu'à la rentrée.",
        "On a vu une fois ou deux qu'il y a un problème sur ce point.",
        "En somme, l'un est à Paris et l'autre a un peu plus de temps.",
        "Il n'y a pas de limite à ce qu'on peut faire d'un produit de ce genre.",
    ],
)
def test_prose_stays_prose(french, prose):
    assert found(french[0], prose, french[1]) == []


@pytest.mark.parametrize(
    ("spoken", "latex"),
    [
        ("donc on a x carré moins 5x plus 6 égale 0 et on résout", "x^2 - 5x + 6 = 0"),
        ("on a a plus b égale 0", "a + b = 0"),
        ("x facteur de x moins 3 égale 0", "x(x - 3) = 0"),
        ("quand x tend vers plus l'infini", r"x \rightarrow +\infty"),
        ("d rond 2 u sur d rond x 2", r"\frac{\partial^2 u}{\partial x^2}"),
        ("sinus de x est un équivalent de x", r"\sin(x) \sim x"),
        ("x égale 2 est équivalent à 2 x égale 4", r"x = 2 \Leftrightarrow 2x = 4"),
        ("la trace de A égale 0", r"\operatorname{tr}(A) = 0"),
        ("on calcule k parmi n", r"\binom{n}{k}"),
    ],
)
def test_dictation(french, spoken, latex):
    assert [each.latex for each in french[0].dictate(spoken)] == [to_latex(parse(latex))]


@pytest.mark.parametrize("spoken", ["la dimension de E est égale à 3", "le rang de A est égal à 3"])
def test_what_is_said_of_a_letter_is_not_its_value(french, spoken):
    assert not {each.latex for each in french[0].dictate(spoken)} & {"E = 3", "A = 3"}


def test_equivalent_functions_are_no_equivalent_statements(french):
    right = {r"\sin(x)", r"\sin(x) \sim x"}
    assert {each.latex for each in french[0].dictate("sinus de x est équivalent à x")} <= right


def test_et_lists_two_functions():
    assert {each.latex for each in Annotator("fr").dictate("f de x et g de x")} <= {"f(x)", "g(x)"}


@pytest.mark.parametrize(
    ("latex", "reading"),
    [
        (r"\frac{x^2}{n}", "x au carré sur n"),
        (r"I = \int_0^1 f", "I égale l'intégrale de 0 à 1 de f"),
        (r"\sqrt{\det A}", "la racine carrée du déterminant de A"),
        (r"x = 2\sqrt{5}", "x égale 2 racine carrée de 5"),
        (r"\frac{d^2 f}{dx^2}(a)", "la dérivée seconde de f par rapport à x, évaluée en a"),
        (r"X \sim \mathcal{B}(n, p)", "X suit la loi binomiale de paramètres n et p"),
        (r"u_n \sim n", "u indice n est un équivalent de n"),
        (r"P(X \leq 3)", "la probabilité que X soit inférieur ou égal à 3"),
        ("q(a) s!", "q de a, fois s factorielle"),
        (r"A \subseteq B", "A est inclus dans ou égal à B"),
    ],
)
def test_the_most_natural_reading_comes_first(french, latex, reading):
    assert next(iter(french[0].readings(latex))) == reading
