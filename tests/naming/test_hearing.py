"""A learnt name stands for its symbol."""

from functools import cache

import pytest

from formula_rules import Annotator, Source
from formula_rules.settings import tuning

annotator = cache(Annotator)

FLOW = r"""# Flow

$W = c \rho v^2$, where $W$ is the drag, $\rho$ is the air density and $v$ is the velocity.

$E(v)$ is the efficiency. $E(v) = 1 - W$, and $(W, v)$

- $N$: number of blades
- $P = N W$, and $W(v)$
"""


def deck(text):
    return Source("slides.md", text.encode())


def found(sentence, text=FLOW, lang="en", rules=()):
    matcher = Annotator(lang, rules=rules) if rules else annotator(lang)
    return [each.latex for each in matcher.match(sentence, matcher.prepare(deck(text)))]


@pytest.mark.parametrize(
    ("sentence", "latex"),
    [
        ("so the drag equals c times the air density times the velocity squared", r"W = c \rho v^2"),
        ("W equals c times the density times v squared", r"W = c \rho v^2"),
        ("W equals c times rho times the velocities squared", r"W = c \rho v^2"),
        ("the drag W equals c times the air density rho times v squared", r"W = c \rho v^2"),
        ("the efficiency of v equals one minus the drag", "E(v) = 1 - W"),
        ("P equals the number of blades times the drag", "P = NW"),
    ],
)
def test_a_name_is_heard_as_its_symbol(sentence, latex):
    assert [each.replace(" ", "") for each in found(sentence)] == [latex.replace(" ", "")]


@pytest.mark.parametrize(
    ("lang", "text", "sentence"),
    [
        ("de", r"Sei $u$ das neutrale Element. $g \cdot u = g$", "g mal dem neutralen Element ist gleich g"),
        ("ru", r"Пусть $u$ --- общий доход. $g \cdot u = g$", "произведение g и общего дохода равно g"),
        ("fr", r"Soit $u$ l'élément neutre. $g \cdot u = g$", "g fois l'élément neutre est égal à g"),
    ],
)
def test_other_languages_inflect_their_names(lang, text, sentence):
    assert found(sentence, text, lang) == [r"g \cdot u = g"]
    assert found(sentence, text, lang, rules=[{"names": {"learn": "false"}}]) != [r"g \cdot u = g"]


@pytest.mark.parametrize(
    "sentence",
    [
        "think of the drag and the velocity",
        "the drag, the velocity, the air density",
        "the air density is the number of blades",
        "the drag of the velocity",
        "it is one minus the drag coefficient",
        "it is one minus the drag of the tower",
    ],
)
def test_names_make_no_formula_of_prose(sentence):
    assert found(sentence) == []
    assert annotator("en").annotate(sentence, deck(FLOW), dictate=True).annotations == ()


def test_a_symbol_with_two_meanings_has_each_on_its_own_slides():
    text = "# A\n\n$R$ is the payoff. $G = 2 + R$\n\n# B\n\n$R$ is the girth. $C = 7 + R$"
    assert found("G equals two plus the payoff", text) == ["G = 2 + R"]
    assert found("C equals seven plus the girth", text) == ["C = 7 + R"]
    assert "C = 7 + R" not in found("C equals seven plus the payoff", text)
    assert "G = 2 + R" not in found("G equals two plus the girth", text)


def test_names_hold_on_their_own_slides_in_a_deck_that_is_searched_by_shortlist(monkeypatch):
    monkeypatch.setattr(tuning, "MOST_ITEMS_SEARCHED_WHOLE", 0)
    others = " ".join(f"$x_{{{number}}} < q$" for number in range(30))
    text = f"# A\n\n$R$ is the payoff. {others} $G = 2 + R$\n\n# B\n\n$R$ is the girth. $C = 7 + R$"
    assert found("C equals seven plus the girth", text) == ["C = 7 + R"]
    assert "C = 7 + R" not in found("C equals seven plus the payoff", text)


def test_a_name_for_two_symbols_means_the_latest():
    text = "# A\n\n$L$ is the penalty. $y = 2 + L$\n\n# B\n\n$J$ is the penalty. $z = 7 + J$, $z = 7 + L$"
    assert found("y equals two plus the penalty", text) == ["y = 2 + L"]
    assert found("z equals seven plus the penalty", text) == ["z = 7 + J"]


def test_a_name_for_two_symbols_of_one_slide_means_neither():
    assert "y = 2 + A" not in found("y equals two plus the city", "From the city $A$ to the city $B$: $y = 2 + A$")


def test_a_noun_that_two_names_share_is_not_heard_alone():
    text = "$b$ is the birth rate and $d$ is the death rate. $y = 2 + b$"
    assert found("y equals two plus the birth rate", text) == ["y = 2 + b"]
    assert "y = 2 + b" not in found("y equals two plus the rate", text)


def test_a_name_is_not_for_the_other_case_of_its_letter():
    assert "y = 2 + R" not in found("y equals two plus the payoff", "$r$ is the payoff. $y = 2 + R$")


@pytest.mark.parametrize(
    "rules",
    ["symbols: {W: the resistance}", "symbols: {P: the drag}", "names: {ignore: the drag}", "names: {learn: false}"],
)
def test_a_course_overrides_a_name(tmp_path, rules):
    (tmp_path / "slides.md").write_text(FLOW)
    sentence = "E of v equals one minus the drag"

    def whole_is_found():
        matches = annotator("en").match(sentence, annotator("en").prepare(tmp_path / "slides.md"))
        return [each.latex for each in matches] == ["E(v) = 1 - W"]

    assert whole_is_found()
    (tmp_path / "frm.yaml").write_text(rules)
    assert not whole_is_found()


def dictated(sentence, text):
    return [each.latex for each in annotator("en").annotate(sentence, deck(text), dictate=True).annotations]


def test_dictation_writes_a_name_as_its_symbol():
    assert dictated("so x squared plus the drag equals seven", FLOW) == ["x^2 + W = 7"]


def test_dictation_leaves_a_name_with_two_symbols_alone():
    text = "# A\n\n$L$ is the penalty.\n\n# B\n\n$J$ is the penalty."
    assert not any(
        "L" in latex or "J" in latex for latex in dictated("so x squared plus the penalty equals seven", text)
    )
