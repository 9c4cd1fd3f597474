"""Words that only sound like those of a formula."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formula_rules import Annotator, FrmError, hookimpl

GALICIAN = {
    "language": {"code": "gl", "name": "Galego"},
    "symbols": {"+": "máis", "=": "igual a", r"\beta": "beta", r"\cos": "coseno"},
    "base_rules": {"operators": "máis", "greek": "beta", "functions": "coseno"},
}
GALICIAN_SOUNDS = {
    "vowels": "a e i o u",
    "letters": {"F": "ei"},
    "spellings": {"v": "b", "h": "", "c": "k", "(c)F": "s", "z": "s"},
    "words": {"x": "e k i s", "k": "k a"},
}


@pytest.fixture(scope="module")
def annotators():
    return {code: Annotator(code) for code in ("en", "de", "es", "fr", "ru")}


def plugin(**answers):
    hooks = {name: hookimpl(specname=name)(lambda self, answer=answer: answer) for name, answer in answers.items()}
    return type("Stranger", (), hooks)()


def found(annotator, sentence, formula):
    return [(each.spoken, each.latex) for each in annotator.match(sentence, [formula])]


@pytest.mark.parametrize(
    ("code", "words", "formula"),
    [
        ("en", "lamb duh times x plus one", r"\lambda x + 1"),
        ("en", "koh sign of x", r"\cos x"),
        ("en", "y equals two apps alon", r"y = 2\epsilon"),
        ("en", "five star equals g of x", r"\Phi^* = g(x)"),
        ("en", "x supply plus one", "x_i + 1"),
        ("en", "m overran plus k", r"\frac{m}{n} + k"),
        ("en", "e to the minus 80 plus c", "e^{-at} + c"),
        ("en", "alfa plus beeta equals x", r"\alpha + \beta = x"),
        ("de", "Siegmar Quadrat durch n", r"\frac{\sigma^2}{n}"),
        ("de", "zwei Oh Mega plus x", r"2\omega + x"),
        ("de", "k mal locken plus eins", r"k \log n + 1"),
        ("es", "x más o mega al cuadrado", r"x + \omega^2"),
        ("es", "dos por el co seno de x", r"2 \cos x"),
        ("fr", "x plus six gma au carré", r"x + \sigma^2"),
        ("fr", "y égale l'an da fois x", r"y = \lambda x"),
    ],
)
def test_words_are_heard_as_what_the_formula_expects(annotators, code, words, formula):
    assert [spoken for spoken, _ in found(annotators[code], words, formula)] == [words]


@pytest.mark.parametrize(
    ("sentence", "formula"),
    [
        ("The lamb does supply better wool.", r"\lambda_i \beta"),
        ("We pay a fee, sigh and row home.", r"\phi \psi \rho"),
        ("So x plus sine theta.", r"x + \psi \theta"),
        ("So x plus nine equals y.", "x + 5 = y"),
        ("It is x plus one. Supply is short.", "x + 1_i"),
    ],
)
def test_prose_and_plain_maths_words_mean_what_they_say(annotators, sentence, formula):
    whole = annotators["en"].match(sentence, [formula])
    assert [each.latex for each in whole if each.latex.replace(" ", "") == formula.replace(" ", "")] == []


def test_the_words_as_they_stand_win(annotators):
    [match] = annotators["en"].match("So x plus five equals y.", [r"x + \phi = y", "x + 5 = y"])
    assert match.latex == "x + 5 = y"


@pytest.mark.parametrize(
    ("code", "words", "latex"),
    [
        ("en", "x equals lamb duh squared plus one", r"x = \lambda^2 + 1"),
        ("en", "x plus you squared equals one", "x + u^2 = 1"),
        ("en", "x squared plus one you see", "x^2 + 1"),
        ("en", "x plus five equals y", "x + 5 = y"),
        ("de", "x gleich Siegmar Quadrat plus eins", r"x = \sigma^2 + 1"),
        ("fr", "cas plus un égale deux", "k + 1 = 2"),
    ],
)
def test_dictation_guesses_where_a_formula_has_a_hole(annotators, code, words, latex):
    assert [each.latex for each in annotators[code].dictate(words)] == [latex]


def test_explain_shows_the_guess(frm):
    done = frm("explain", "x supply plus one", "x_i + 1", "--lang", "en")
    assert 'supply  heard as "sub i"' in done.stdout


def test_a_strangers_pack_hears_by_sound_with_data_alone():
    def heard(pack):
        stranger = plugin(pronunciation_rules={"gl": pack}, base_rule_words={"gl": pack})
        return found(Annotator("gl", plugins=[stranger]), "veta máis k", r"\beta + k")

    assert heard(GALICIAN) == []
    assert heard(GALICIAN | {"sounds": GALICIAN_SOUNDS}) == [("veta máis k", r"\beta + k")]


def test_a_course_says_how_its_own_word_sounds():
    rules = {"symbols": {r"\bowtie": "Nguyen"}}
    case = "So a plus b wing c equals d.", r"a + b \bowtie c = d"
    whole = [("a plus b wing c equals d", case[1])]
    assert found(Annotator("en", rules=[rules]), *case) != whole
    assert found(Annotator("en", rules=[rules | {"sounds": {"words": {"Nguyen": "w i n"}}}]), *case) == whole


def test_a_plugin_proposes_hearings_for_slides_and_dictation():
    def hear(words):
        return {"lambda": 1.0} if words == ("little", "tent") else {}

    annotator = Annotator("en", plugins=[plugin(hearers={"shapes": lambda language: hear})])
    words = "y equals little tent plus x"
    assert found(annotator, words, r"y = \lambda + x") == [(words, r"y = \lambda + x")]
    assert [each.latex for each in annotator.dictate(words)] == [r"y = \lambda + x"]


def test_a_plugin_can_turn_the_built_in_hearer_off():
    annotator = Annotator("en", plugins=[plugin(hearers={"sound": lambda language: None})])
    assert found(annotator, "koh sign of x", r"\cos x") == []


@pytest.mark.parametrize("make", [lambda language: 1 / 0, lambda language: lambda words: ["no mapping"], "no function"])
def test_a_broken_hearer_costs_one_warning(make):
    annotator = Annotator("en", plugins=[plugin(hearers={"broken": make})])
    assert found(annotator, "koh sign of x", r"\cos x") == [("koh sign of x", r"\cos x")]
    [warning] = annotator.warnings
    assert "plugin 'Stranger' has a hearer that failed" in warning.message


@pytest.mark.parametrize(
    ("sounds", "message"),
    [
        ({"spellings": {"(a+)+": "a"}}, "is no spelling"),
        ({"spellings": {"[ab": "a"}}, "is no spelling"),
        ({"spellings": {"Vs": "z"}}, "must be small"),
        ({"spellings": {"c": "k | s"}}, "only `words` may have a choice"),
        ({"letters": {"vowel": "aeiou"}}, "not one capital"),
        ({"words": {"x": ""}}, "ways to say it"),
        ({"vowel": "a"}, "vowels"),
    ],
)
def test_a_faulty_section_is_refused_with_its_cause(sounds, message):
    with pytest.raises(FrmError, match=message):
        Annotator("en", rules=[{"sounds": sounds}])


def test_the_check_names_a_capital_that_stands_for_nothing(frm, tmp_path):
    rules = tmp_path / "rules.yaml"
    rules.write_text(json.dumps({"sounds": {"spellings": {"(c)Q": "s"}}}))
    done = frm("lang", "check", str(rules), "--lang", "en")
    assert done.returncode == 1
    assert "the capital Q" in done.stdout + done.stderr


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.text("aehstgnéßл'-8 ", min_size=1, max_size=9), max_size=4), st.sampled_from(["en", "de", "fr", "ru"])
)
def test_any_words_beside_a_formula_leave_it_found(annotators, words, code):
    noise = " ".join(words)
    sentence = f"x plus y plus z. Okay. So {noise} k plus {noise} k {noise}"
    assert any("x plus y plus z" in spoken for spoken, _ in found(annotators[code], sentence, "x + y + z"))
