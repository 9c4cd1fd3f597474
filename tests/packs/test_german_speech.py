"""German as it is spoken in lectures and written by recognisers, rather than as a formula is dictated."""

import pytest

from formula_rules import Annotator

NOUNS_AND_ASIDES = [
    ("das Wort u liegt nicht in der Sprache K", r"u \notin K"),
    ("b aus dem Alphabet Gamma", r"b \in \Gamma"),
    ("die Struktur A erfüllt die Formel Psi", r"\mathcal{A} \models \psi"),
    ("p von der Klasse c gegeben das Merkmal z", r"p(c \mid z)"),
    ("die Masse m mal die Beschleunigung a", r"m \cdot a"),
    ("u plus, wenn man so will, das alte v Quadrat", r"u + v^2"),
    ("dreimal t Quadrat minus viermal t", r"3t^2 - 4t"),
]
VERBS = [
    ("k darf nicht eins sein", r"k \neq 1"),
    ("die Wahrscheinlichkeit, dass Y den Wert m annimmt", r"P(Y = m)"),
    ("g von t und h von t stimmen überein", r"g(t) = h(t)"),
    ("s Quadrat liegt bei 4", r"s^2 = 4"),
    ("wenn wir 3y von y Quadrat abziehen", r"y^2 - 3y"),
    ("u Quadrat, davon ziehe ich 2u ab", r"u^2 - 2u"),
    ("weil U in W enthalten ist", r"U \subseteq W"),
    ("Phi ist aus Delta ableitbar", r"\Delta \vdash \varphi"),
    ("Chi folgt semantisch aus Phi", r"\Phi \models \chi"),
    ("B lässt sich polynomiell auf C reduzieren", r"B \leq_p C"),
    ("von z1 mit b nach z2", r"z_1 \xrightarrow{b} z_2"),
    ("u hat die Länge 5", r"|u| = 5"),
    ("W hat die Dimension 3", r"\dim W = 3"),
    ("Y hat die Varianz 4", r"\operatorname{Var}(Y) = 4"),
    ("m ist durch 7 teilbar", r"7 \mid m"),
    ("k und m sind teilerfremd", r"\gcd(k, m) = 1"),
    ("U und V sind disjunkt", r"U \cap V = \emptyset"),
    ("j läuft von 1 bis k", r"j = 1, \ldots, k"),
    ("wenn sich t der Null nähert", r"t \to 0"),
    ("Yn konvergiert in Verteilung gegen Y", r"Y_n \xrightarrow{d} Y"),
]
ORDER = [
    ("Alpha 2 Dach mal t", r"\hat{\alpha}_2 t"),
    ("q1 Punkt ist p1", r"\dot{q}_1 = p_1"),
    ("Ym quer minus Nü", r"\bar{Y}_m - \nu"),
    ("u eins Schlange plus u zwei Schlange", r"\tilde{u}_1 + \tilde{u}_2"),
    ("2 plus t und davon der Logarithmus", r"\ln(2 + t)"),
    ("das Integral, untere Grenze 2, obere Grenze 5, von t Quadrat dt", r"\int_2^5 t^2 \, dt"),
    ("ein m-tel mal die Summe der yj", r"\frac{1}{m} \sum_{j=1}^m y_j"),
    ("Phi Dach im Schritt k plus 1", r"\hat{\phi}^{(k+1)}"),
    ("Sigma von V mal a plus c", r"\sigma(V^{(k)} a^{(k-1)} + c^{(k)})"),
    ("Z Strich Z hoch minus 1", r"(Z^T Z)^{-1}"),
]
NAMES = [
    ("E ist die direkte Summe aus F und G", r"E = F \oplus G"),
    ("C ist eine p Kreuz q Matrix", r"C \in \mathbb{R}^{p \times q}"),
    ("q ist eine rationale Zahl", r"q \in \mathbb{Q}"),
    ("das Skalarprodukt von a und y minus c", r"a^T y - c"),
    ("das Urbild von B unter g", r"g^{-1}(B)"),
    ("die Delta-Umgebung von y0", r"U_\delta(y_0)"),
    ("die Kugel um p mit Radius s", r"B_s(p)"),
    ("der Abstand von p zu q", r"d(p, q)"),
    ("der Index von U in G", r"[G : U]"),
    ("die Sprache von A vereinigt mit der Sprache von B", r"L(A) \cup L(B)"),
    ("die Kante von a nach b liegt in E", r"(a, b) \in E"),
    ("die Anzahl der Knoten plus die Anzahl der Kanten", r"|V| + |E|"),
    ("m Drittel nach unten gerundet", r"\lfloor m/3 \rfloor"),
    ("Z ist binomialverteilt mit den Parametern m und q", r"Z \sim B(m, q)"),
    ("V ist gleichverteilt zwischen a und b", r"V \sim U(a, b)"),
    ("die Gegenwahrscheinlichkeit von B ist 1 minus q", r"P(\bar{B}) = 1 - q"),
    ("die Verteilungsfunktion von Z an der Stelle s", r"F_Z(s)"),
    ("der Kommutator von A und B ist null", r"[A, B] = 0"),
    ("I effektiv ist I Dach durch Wurzel 2", r"I_{eff} = \frac{\hat{I}}{\sqrt{2}}"),
    ("R gleich 47 Ohm", r"R = 47 \Omega"),
]
MISHEARD = [
    ("groß Ohr von m log m", r"O(m \log m)"),
    ("der Logaritmus zu Basis 3 von m", r"\log_3 m"),
    ("h mal h in Vers gleich e", r"h \cdot h^{-1} = e"),
]
PROSE = [
    "Die Kraft ist hier viel größer, weil die Masse eine andere ist.",
    "Wir haben eine Sprache und ein Wort, und man sieht sich die Formel an.",
    "Die Knoten sind rot und die Kanten sind blau, das steht ja auch da.",
    "Der Abstand von hier zur Tafel ist zweimal so groß wie gestern.",
    "Die Wahrscheinlichkeit dafür ist klein, und die Varianz kennen wir nicht.",
]
SPOKEN = NOUNS_AND_ASIDES + VERBS + ORDER + NAMES + MISHEARD


@pytest.fixture(scope="module")
def german():
    return Annotator("de")


@pytest.mark.parametrize(("words", "latex"), SPOKEN)
def test_the_whole_formula_is_found(german, words, latex):
    found = german.match(f"Schauen Sie: {words}. Gibt es Fragen?", [latex])
    assert [each.latex == each.formula for each in found] == [True]


@pytest.mark.parametrize("sentence", PROSE)
def test_talk_about_the_quantities_is_left_alone(german, sentence):
    assert german.match(sentence, [latex for _, latex in SPOKEN]) == []
