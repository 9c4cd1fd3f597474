"""New languages and symbols, with no change to the engine."""

import pytest

from formula_rules import Annotator, FrmError
from tests.packs.helpers import found, plugin

RUSSIAN = {
    "language": {"code": "ru", "name": "Русский"},
    "symbols": {"+": "плюс", "=": "равно | равняется", "x": "икс", "y": "игрек", r"\alpha": "альфа", r"\sin": "синус"},
    "structures": {
        "power": [{"when": {"exponent": "2"}, "say": "{base} в квадрате"}],
        "fraction": "{numerator} делённое на {denominator}",
    },
    "transliterations": {"ё": "е"},
}
# No library knows this language. It says the denominator first, as Chinese and Turkish do.
TOY = {
    "language": {"code": "qaa", "name": "Toy"},
    "symbols": {"+": "kasu", "=": "samu"},
    "structures": {"fraction": "{denominator} bunno {numerator}", "root": "{index:ordinal} juri {radicand}"},
    "numbers": {"cardinals": {1: "wanu", 2: "tulu", 5: "luka", 20: "mute ale"}, "ordinals": {5: "lukanpa"}},
    "words": {"frequent": "li, mi, sina, toki, pona"},
}


def first_reading(annotator, latex):
    return next(iter(annotator.readings(latex)))


def test_a_plugin_adds_one_symbol():
    case = "We get x squiggle y.", r"x \boxminus y"
    assert found(Annotator("en"), *case) == []
    annotator = Annotator("en", plugins=[plugin({"en": {"symbols": {r"\boxminus": "squiggle"}}})])
    assert found(annotator, *case) == [("x squiggle y", r"x \boxminus y")]
    assert found(annotator, "We get x plus y.", "x + y") == [("x plus y", "x + y")]


def test_cyrillic():
    annotator = Annotator("ru", plugins=[plugin({"ru": RUSSIAN})])
    latex = r"y = \frac{x^2 + 25}{\sin\alpha}"
    spoken = "Игрек равняется икс в квадрате плюс двадцать пять, деленное на синус альфа"
    assert [words for words, _ in found(annotator, f"Итак. {spoken}, как мы видели.", latex)] == [spoken]
    assert (
        first_reading(annotator, latex)
        == "игрек равно скобка открывается икс в квадрате плюс 25 скобка закрывается делённое на синус альфа"
    )


def test_the_denominator_first():
    annotator = Annotator("qaa", plugins=[plugin({"qaa": TOY})])
    assert first_reading(annotator, r"\frac{x}{y}") == "y bunno x"
    deck = [r"\frac{x}{y} + z", r"\frac{y}{x} + z"]
    assert found(annotator, "mi toki y bunno x kasu z", deck) == [("y bunno x kasu z", r"\frac{x}{y} + z")]


def test_a_language_that_the_libraries_lack_lists_its_numbers():
    annotator = Annotator("qaa", plugins=[plugin({"qaa": TOY})])
    latex = r"\sqrt[5]{x} + 2 = 20"
    assert found(annotator, "sina toki lukanpa juri x kasu tulu samu mute ale pona", latex)[0][1] == latex
    assert found(annotator, "sina toki x kasu luka pona", "x + 2") == []
    assert "x kasu tulu" in annotator.readings("x + 2")


@pytest.mark.parametrize("apostrophe", ["'", "\u2019", "\u02bc"])
def test_a_number_is_heard_with_any_apostrophe(apostrophe):
    annotator = Annotator("uk", plugins=[plugin({"uk": {"symbols": {"+": "плюс", "x": "ікс"}}})])
    spoken = f"ікс плюс п{apostrophe}ять"
    assert found(annotator, f"Маємо {spoken}.", "x + 5") == [(spoken, "x + 5")]


def test_a_regional_pack_states_only_what_differs():
    swiss = {"language": {"code": "de-CH", "extends": "de"}, "symbols": {"-": "wäg"}}
    deeper = {"language": {"code": "de-BE", "extends": "de-CH"}}
    plugins = [plugin({"de-CH": swiss, "de-BE": deeper})]
    for code in ("de-CH", "de_ch", "de-BE"):
        annotator = Annotator(code, plugins=plugins)
        assert found(annotator, "Also x Quadrat wäg dreiundzwanzig.", "x^2 - 23")[0][1] == "x^2 - 23"
    assert "a wäg b" not in Annotator("de", plugins=plugins).readings("a - b")


@pytest.mark.parametrize(("parent", "cause"), [("qab", "which extends it"), ("zz", "is not installed")])
def test_a_parent_that_cannot_be(parent, cause):
    packs = {"qaa": {"language": {"extends": parent}}, "qab": {"language": {"extends": "qaa"}}}
    with pytest.raises(FrmError, match=cause):
        Annotator("qaa", plugins=[plugin(packs)])


def test_the_pack_that_names_the_language_comes_first_then_the_others_in_order():
    early, late = ({"qaa": {"symbols": {"+": word}}} for word in ("early", "late"))
    annotator = Annotator("qaa", plugins=[plugin(early), plugin({"qaa": TOY}), plugin(late)])
    assert list(annotator.readings("a + b")) == ["a late b", "a early b", "a kasu b"]


def test_a_contraction_counts_as_its_full_form():
    italian = {
        "symbols": {r"\sin": "seno", r"\alpha": "alfa", "+": "più"},
        "structures": {"application": "{function} di {argument}"},
        "words": {"elisions": "d', dell'", "contractions": "d' = di, dell' = di"},
    }
    annotator = Annotator("it", plugins=[plugin({"it": italian})])
    scores = [annotator.match(f"seno {of}alfa più uno", [r"\sin\alpha + 1"])[0] for of in ("di ", "d'", "dell’")]
    assert {(each.latex, each.verbatim) for each in scores} == {(r"\sin\alpha + 1", True)}
