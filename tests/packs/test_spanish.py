"""Spanish as it is spoken in Spain and Latin America. The texts were written for these tests."""

import unicodedata

import pytest

from formula_rules import Annotator
from formula_rules.latex.parser import parse
from formula_rules.latex.printing import to_latex
from tests.packs.helpers import found

SAID = [
    # Algebra and analysis
    ("f de equis es igual a equis al cuadrado más dos equis menos uno", "f(x) = x^2 + 2x - 1"),
    ("menos b más menos raíz de b cuadrado menos 4ac, todo partido por 2a", r"\frac{-b \pm \sqrt{b^2 - 4ac}}{2a}"),
    ("i griega es igual a eme equis más ene", "y = mx + n"),
    ("ye igual a tres entre equis más cinco", r"y = \frac{3}{x + 5}"),
    ("el límite cuando x tiende a cero del seno de x sobre x vale uno", r"\lim_{x \to 0} \frac{\sin x}{x} = 1"),
    ("integral entre cero e infinito de e a la menos t diferencial de t", r"\int_0^\infty e^{-t} \, dt"),
    ("el sumatorio desde k igual a uno hasta n de k al cubo", r"\sum_{k=1}^n k^3"),
    ("la sumatoria de j que va de cero a infinito de r elevado a la j", r"\sum_{j=0}^\infty r^j"),
    ("u sub n más uno es igual a un medio de u sub n más tres", r"u_{n+1} = \frac{1}{2} u_n + 3"),
    ("la derivada segunda de g en c es negativa", "g''(c) < 0"),
    ("la raíz enésima de ene factorial", r"\sqrt[n]{n!}"),
    ("logaritmo en base dos de treinta y dos es cinco", r"\log_2 32 = 5"),
    ("cuatro tercios de pi por erre al cubo", r"\frac{4}{3} \pi r^3"),
    ("z a la quinta menos veintidós", "z^5 - 22"),
    ("la parcial de u con respecto a t es k por el laplaciano de u", r"\frac{\partial u}{\partial t} = k \Delta u"),
    ("t quinta menos t cuarta más 1", "t^5 - t^4 + 1"),
    ("de dos u entre de t cuadrado es menos u", r"\frac{d^2 u}{dt^2} = -u"),
    # Linear algebra
    ("el determinante de A menos lambda por la identidad es igual a cero", r"\det(A - \lambda I) = 0"),
    ("A por uve es igual a lambda por uve", r"A v = \lambda v"),
    ("Q transpuesta por Q nos da la identidad", "Q^T Q = I"),
    ("B es igual a P por D por P a la menos uno", "B = PDP^{-1}"),
    ("la dimensión del núcleo de T más el rango de T", r"\dim \ker T + \operatorname{rg} T"),
    ("el producto escalar de u con doble ve es cero", r"\langle u, w \rangle = 0"),
    ("la norma de ve más uve doble", r"\|v + w\|"),
    # Probability
    ("la probabilidad de A dado B es P de A intersección B entre P de B", r"P(A \mid B) = \frac{P(A \cap B)}{P(B)}"),
    ("X sigue una normal de media mu y varianza sigma cuadrado", r"X \sim N(\mu, \sigma^2)"),
    ("n sobre k por p a la k por uno menos p a la n menos k", r"\binom{n}{k} p^k (1-p)^{n-k}"),
    ("la esperanza de Y es igual a uno partido por lambda", r"E[Y] = \frac{1}{\lambda}"),
    ("beta gorro es aproximadamente cero coma setenta y cinco", r"\hat{\beta} \approx 0{,}75"),
    ("alfa vale cero punto cero cinco", r"\alpha = 0.05"),
    # Physics
    ("efe es igual a la masa por la aceleración más ka por equis", "F = ma + kx"),
    ("E es igual a un medio de eme por ve al cuadrado", r"E = \frac{1}{2} m v^2"),
    ("coseno de omega te más fi", r"\cos(\omega t + \varphi)"),
    (
        "el rotacional de E es menos la parcial de B respecto del tiempo",
        r"\nabla \times E = -\frac{\partial B}{\partial t}",
    ),
    ("delta x por delta p es mayor o igual que hache barra medios", r"\Delta x \Delta p \geq \frac{\hbar}{2}"),
    ("T es dos pi por la raíz cuadrada de ele sobre ge", r"T = 2\pi \sqrt{\frac{l}{g}}"),
    # Logic and sets
    ("para todo épsilon mayor que cero", r"\forall \varepsilon > 0"),
    ("p implica q si y solo si no p o q", r"p \rightarrow q \Leftrightarrow \neg p \vee q"),
    ("x no pertenece a la unión de C y D", r"x \notin C \cup D"),
    ("a es congruente con b módulo n", r"a \equiv b \pmod{n}"),
    ("h va de los reales en los complejos", r"h: \mathbb{R} \to \mathbb{C}"),
    ("s al cubo es, eh, distinto de, o sea, de menos siete", r"s^3 \neq -7"),
]

PROSE = """
Buenos días a todos y a todas. Antes de empezar, un par de avisos: el examen es el lunes a las diez, y las notas salen
más o menos una semana después. Por un lado hay dos grupos de prácticas y, por otro, uno de problemas. Cada uno de
ustedes elige uno u otro, y a mí me da igual cuál. Padres e hijos pueden venir a la jornada de puertas abiertas, que
es de nueve a dos. Ayer vi el partido por la tele, y entre una cosa y otra no me dio tiempo a corregir. La mayor parte
de la clase ya entregó, y al menos la mitad lo hizo a tiempo. Mi hermano menor dice que la raíz del problema es que
cada vez se lee menos y se escribe más. Sobre eso no hay mucho que decir. A veces uno se equivoca, y no es para tanto.
En el seno de la comisión se habló de un plan integral, de poner un límite a la suma de créditos y de un producto
nuevo para la biblioteca. Se ve que te interesa, así que ve a verlo: está en el segundo piso, a un cuarto de hora de
aquí, en medio de un patio cuadrado. Una de cada tres personas llega tarde una o dos veces por semana. Mi prima vive a
dos o tres calles y va y viene a pie. De uno en uno, por favor. Es más, de aquí a un mes vamos a ver a un invitado, y
de paso a una antigua alumna. Y a estudiar, que ya es hora.
"""
SHORT_FORMULAE = [
    "a + b",
    "y = a",
    "x + y",
    "a y",
    "e^a",
    "d(a)",
    r"a \cdot d",
    "y - 1",
    r"\frac{a}{y}",
    r"\sin a",
    "a = 1",
]


def without_accents(text):
    return unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()


@pytest.fixture(scope="module")
def spanish():
    return Annotator("es")


@pytest.fixture(scope="module")
def deck(spanish):
    return spanish.prepare(formulas=[latex for _, latex in SAID])


@pytest.mark.parametrize(("spoken", "latex"), SAID)
@pytest.mark.parametrize("written", [str, without_accents])
def test_finds_the_whole_formula_among_all_others(spanish, deck, spoken, latex, written):
    sentence = written(f"Fíjense bien: {spoken}. Mañana volveremos a ello.")
    assert [each for _, each in found(spanish, sentence, deck)] == [to_latex(parse(latex))]


@pytest.mark.parametrize("written", [str, without_accents])
def test_prose_stays_prose(spanish, deck, written):
    assert found(spanish, written(PROSE), deck) == []
    assert found(spanish, written(PROSE), SHORT_FORMULAE) == []
    assert [each.spoken for each in spanish.dictate(written(PROSE))] == []


@pytest.mark.parametrize(
    ("spoken", "formulae"),
    [
        ("x más y es igual a tres", ["x + y = 3"]),
        ("y es igual a a por x más b", [r"y = a \cdot x + b"]),
        ("tenemos x al cuadrado más uno y z al cubo menos dos", ["x^2 + 1", "z^3 - 2"]),
        ("y x al cuadrado es igual a cuatro", ["x^2 = 4"]),
        ("x al cuadrado más y al cuadrado es igual a uno", ["x^2 + y^2 = 1"]),
        ("dos x y más tres", ["2xy + 3"]),
        ("x y z más uno", ["xyz + 1"]),
        ("y prima es igual a dos y", ["y' = 2y"]),
        ("la integral de cero a uno de x al cuadrado de x", [r"\int_0^1 x^2 \, dx"]),
        ("f de a más f de b", ["f(a) + f(b)"]),
        ("f de x y y es igual a x al cuadrado más y", ["f(x, y) = x^2 + y"]),
        ("f de x e y es igual a x al cuadrado más y", ["f(x, y) = x^2 + y"]),
        ("f de a y b es igual a cero", ["f(a, b) = 0"]),
        ("f de x y x más uno", ["f(x)", "x + 1"]),
        ("z es igual a y logaritmo de x", [r"z = y \log(x)"]),
        ("x es igual a a más o menos b", [r"x = a \pm b"]),
        ("de y sobre de x es igual a 2x", [r"\frac{dy}{dx} = 2x"]),
        ("cuando x tiende a más infinito", [r"x \rightarrow +\infty"]),
        ("seno negativo de x", [r"-\sin(x)"]),
        ("tres pi medios", [r"\frac{3\pi}{2}"]),
        ("pi cuartos más k pi", [r"\frac{\pi}{4} + k\pi"]),
        ("p es igual a 5 por ciento", [r"p = 5\%"]),
        ("x es igual a 5 por ciento veinte", [r"x = 5 \cdot 120"]),
        ("a se define como b más 1", ["a := b + 1"]),
        ("A es igual a la integral desde 0 hasta 1 de f de x d x", [r"A = \int_0^1 f(x) \, dx"]),
        ("dos e menos x", ["2e - x"]),
        ("n es igual a tres cuartos", [r"n = \frac{3}{4}"]),
    ],
)
def test_dictation_tells_letters_from_everyday_words(spanish, spoken, formulae):
    assert [each.latex for each in spanish.dictate(spoken)] == [to_latex(parse(each)) for each in formulae]


@pytest.mark.parametrize(
    ("spoken", "parts"),
    [
        ("x es igual a dos y z es igual a cinco", {"x = 2", "z = 5", r"x = 2 \wedge z = 5"}),
        ("x es igual a dos e y es igual a cinco", {"x = 2", "y = 5"}),
        ("t es menor que cero o t es mayor que uno", {"t < 0", "t > 1"}),
        ("f de x y g de x", {"f(x)", "g(x)"}),
    ],
)
def test_a_conjunction_is_no_factor_and_no_comma(spanish, spoken, parts):
    assert {each.latex for each in spanish.dictate(spoken)} <= parts


def test_an_ending_of_adjectives_makes_no_plural_of_a_letter(spanish):
    assert found(spanish, "la raíz cuadrada de xs", r"\sqrt{x}")
    assert not found(spanish, "la raíz cuadrada de xa", r"\sqrt{x}")


@pytest.mark.parametrize(
    ("latex", "reading"),
    [
        ("x < 5", "x es menor que 5"),
        (r"\frac{x^2}{n}", "x al cuadrado sobre n"),
        (r"\sqrt[4]{x}", "la raíz cuarta de x"),
        (r"x = 2\sqrt{5}", "x es igual a 2 raíz cuadrada de 5"),
        (r"a \log x", "a logaritmo de x"),
        (r"L = \lim_{n \to \infty} a_n", "L es igual al límite cuando n tiende a infinito de a sub n"),
        (r"\frac{d}{dx} \ln x", "la derivada con respecto a x del logaritmo natural de x"),
        (r"v_{\max}", "v sub máximo"),
        (r"\sum_{s \in S} p_s", "la suma sobre s en S de p sub s"),
        (r"\forall \varepsilon > 0", "para todo épsilon mayor que 0"),
        (r"X \sim N(0, 1)", "X sigue una distribución normal estándar"),
        (r"T_n \sim 2^n", "T sub n se comporta como 2 elevado a n"),
        (r"P(X = 1 \mid Y = 2)", "la probabilidad de que X sea igual a 1 dado que Y es igual a 2"),
        ("x = 1.618", "x es igual a 1,618"),
        (r"\frac{1}{12}", "un doceavo"),
        (r"f: A \to B", "f es una función de A en B"),
    ],
)
def test_the_most_natural_reading_comes_first(spanish, latex, reading):
    assert next(iter(spanish.readings(latex))) == reading
