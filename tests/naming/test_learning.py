"""Which names are learnt from a deck."""

import json
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formula_rules import Annotator, Deck, Formula, FrmError, Slide, Source

annotator = cache(Annotator)


def learnt(deck, lang="en"):
    prepared = annotator(lang).prepare(deck)
    return {name.name.lower(): name.latex for name in annotator(lang).names(prepared)}


def beamer(text, preamble=""):
    frame = rf"\begin{{frame}}{text}\par $u = z + 1$\end{{frame}}"
    return Source(
        "slides.tex", rf"\documentclass{{beamer}}{preamble}\begin{{document}}{frame}\end{{document}}".encode()
    )


@pytest.mark.parametrize(
    ("lang", "text", "names"),
    [
        ("en", r"$F = ma$, where $F$ is the force and $m$ the mass", {"force": "F", "mass": "m"}),
        ("en", r"where $F$ is the force acting on it", {"force": "F"}),
        ("en", r"learning rate $\eta$", {"learning rate": r"\eta"}),
        ("en", r"Choose a \textbf{discount factor} $\gamma \in [0,1]$.", {"discount factor": r"\gamma"}),
        ("en", r"the viscosity ($\mu$) drops", {"viscosity": r"\mu"}),
        ("en", r"$\mu$ (viscosity)", {"viscosity": r"\mu"}),
        ("en", r"the viscosity, $\mu$, drops", {"viscosity": r"\mu"}),
        ("en", r"$H(Y)$ is the entropy of $Y$", {"entropy": "H(Y)"}),
        ("en", r"Entropy: $H(Y) = -\sum p \log p$", {"entropy": "H(Y)"}),
        ("en", r"Let $N$ be the number of samples", {"number of samples": "N"}),
        ("en", r"with the number of samples $N$", {"number of samples": "N"}),
        ("en", r"the price of stock $s$ and the stock", {"stock": "s"}),
        ("en", r"$\gamma$: discount factor", {"discount factor": r"\gamma"}),
        ("en", r"$\gamma$: discount, $\tau$: horizon", {"discount": r"\gamma", "horizon": r"\tau"}),
        ("en", r"\begin{itemize}\item[$T$] period \item $f$ -- pitch\end{itemize}", {"period": "T", "pitch": "f"}),
        ("en", r"\begin{tabular}{ll}$q$ & charge \\ drag & $D$\end{tabular}", {"charge": "q", "drag": "D"}),
        ("en", r"\[ W = Fd \quad \text{where } d \text{ is the distance} \]", {"distance": "d"}),
        ("en", r"$\underbrace{p(w)}_{\text{prior}} \overbrace{L}^\text{the fit}$", {"prior": "p(w)", "fit": "L"}),
        ("de", r"Sei $e$ das neutrale Element.", {"neutrale element": "e"}),
        ("de", r"wobei $F$ die Kraft bezeichnet", {"kraft": "F"}),
        ("de", r"Wir wählen die Lernrate $\eta$ klein", {"lernrate": r"\eta"}),
        ("de", r"$n$ ist die Anzahl der Knoten", {"anzahl der knoten": "n"}),
        ("es", r"donde $F$ es la fuerza", {"fuerza": "F"}),
        ("es", r"Sea $e$ el elemento neutro", {"elemento neutro": "e"}),
        ("es", r"la tasa de aprendizaje $\eta$", {"tasa de aprendizaje": r"\eta"}),
        ("ru", r"где $F$ --- сила", {"сила": "F"}),
        ("ru", r"Здесь $\eta$ --- скорость обучения", {"скорость обучения": r"\eta"}),
        ("ru", r"Пусть $e$ --- нейтральный элемент.", {"нейтральный элемент": "e"}),
        ("fr", r"où $F$ est la force", {"force": "F"}),
        ("fr", r"Soit $e$ l'élément neutre", {"élément neutre": "e"}),
        ("fr", r"le taux d'apprentissage $\eta$", {"taux d'apprentissage": r"\eta"}),
        ("fr", r"$H(Y)$ désigne l'entropie de $Y$", {"entropie": "H(Y)"}),
    ],
)
def test_a_slide_names_its_symbols(lang, text, names):
    assert learnt(beamer(text), lang) == names


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", r"Differentiate $f$"),
        ("en", r"the matrix $A$ and a positive number $c$"),
        ("en", r"the first $n$ terms, the $i$-th row, the desired $y$"),
        ("en", r"the derivative of $f$ is the slope"),
        ("en", r"$a + b$ is the total"),
        ("en", r"$A$ is a neighbour of $B$"),
        ("en", r"Example: $x = 3$"),
        ("en", r"Descent: $w = w - g$"),
        ("en", r"Isotropic medium: $a = b$"),
        ("en", r"the city $A$, the city $B$, the city $C$, the city $D$"),
        ("en", r"$\underbrace{x}_{\geq 0} + \underbrace{y}_{n \text{ times}}$"),
        ("de", r"Berechne $x$. $G$ ist abelsch."),
        ("es", r"Calcular $x$ para un número real $t$"),
        ("fr", r"Calculer $x$ pour un réel $t$"),
    ],
)
def test_other_words_beside_a_formula_are_no_name(lang, text):
    assert learnt(beamer(text), lang) == {}


def test_the_macros_in_use_name_their_symbols():
    preamble = (
        r"\newcommand{\learningRate}{\eta}\newcommand{\entropy}[1]{H(#1)}\newcommand{\xv}{\mathbf{x}}"
        r"\newcommand{\reward}{z}"
    )
    assert learnt(beamer(r"$\learningRate \entropy{\xv}$", preamble)) == {"learning rate": r"\eta", "entropy": "H"}


def test_markdown_has_names_in_its_lists_tables_and_typed_text():
    text = (
        "# Flow\n\n- $\\rho$: density\n- v_0 is the wind speed\n\n| Symbol | Meaning |\n|---|---|\n| $p$ | pressure |\n"
    )
    assert learnt(Source("slides.md", text.encode())) == {"density": r"\rho", "wind speed": "v_0", "pressure": "p"}


def test_a_reader_that_gives_only_text_still_has_its_typed_symbols_named():
    slide = Slide("Motion", "Here F is the force.\nγ: damping\nso x + y is the total", (Formula(r"F = \gamma v"),))
    assert learnt(Deck((slide,))) == {"force": "F", "damping": r"\gamma"}


@given(
    st.lists(
        st.sampled_from(
            [
                "the ",
                "rate ",
                "of ",
                "is ",
                "l'",
                "de ",
                "(",
                ")",
                ":",
                "\t",
                "x ",
                "-",
                "Die ",
                "'",
                Formula("x"),
                Formula("{"),
                Formula(r"\underbrace{x}_"),
                Formula(r"\text{the rate}="),
                Formula("{}^2"),
            ]
        ),
        max_size=12,
    ),
    st.sampled_from(["en", "de", "es", "fr", "ru"]),
)
def test_any_line_gives_only_names_with_words(line, lang):
    names = learnt(Deck((Slide(formulas=(Formula("x+1"),), lines=(tuple(line),)),)), lang)
    assert all(name[0].isalpha() and latex for name, latex in names.items())


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ({"patterns": "the {name}"}, "has {symbol} once"),
        ({"patterns": "the {nmae} {symbol}"}, "did you mean 'name'"),
        ({"head": "middle"}, "unknown head"),
        ({"ignor": "mass"}, "did you mean 'ignore'"),
    ],
)
def test_a_faulty_section_is_refused_with_its_cause(names, message):
    with pytest.raises(FrmError, match=message.replace("{", r"\{")):
        Annotator("en", rules=[{"names": names}])


def test_the_check_reports_a_pattern_that_cannot_apply(frm, tmp_path):
    (tmp_path / "own.yaml").write_text(
        'names:\n  patterns:\n    - "{symbol} alias {name}"\n    - "{symbol} ? {name}"\n'
    )
    done = frm("lang", "check", "own.yaml", "--lang", "en")
    assert "own.yaml:4: the pattern learns no name" in done.stdout + done.stderr
    assert "1 fault," in done.stdout + done.stderr


@pytest.mark.parametrize("body", [r"\mathcal{L}", r"\mathrm{VFE}", r"\text{VFE}", r"\mathcal{L}_{\text{VI}}", "L"])
def test_a_macro_without_words_is_named_until_the_course_gives_it_some(body):
    preamble = rf"\newcommand{{\ELBO}}{{{body}}}\newcommand{{\xv}}{{\mathbf{{x}}}}\newcommand{{\unusedQ}}{{z}}"
    deck = beamer(r"$\ELBO(q) \leq \log p(\xv)$", preamble)
    unspoken = annotator("en").unspoken(annotator("en").prepare(deck))
    assert r"\ELBO" in unspoken
    assert {r"\xv", r"\unusedQ"}.isdisjoint(unspoken)
    taught = Annotator("en", rules=[{"symbols": {r"\ELBO": "the elbow"}}])
    assert taught.unspoken(taught.prepare(deck)) == []


def test_the_command_shows_what_was_learnt(frm, tmp_path):
    (tmp_path / "slides.md").write_text("# One\n\n$F = ma$\n\n# Two\n\nwhere $F$ is the force\n")
    assert "force: F  (slide 2)" in frm("slides", "slides.md", "--lang", "en").stdout
    listing = json.loads(frm("slides", "slides.md", "--lang", "en", "-f", "json").stdout)
    assert listing["names"] == [{"name": "force", "latex": "F", "slides": [2]}]
