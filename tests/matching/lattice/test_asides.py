"""A formula that the speaker interrupts: when its pieces are joined, and that the words between them are kept."""

import json
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formula_rules import Annotator

annotator = cache(Annotator)
ENERGY = r"E = \frac{1}{2} m v^2 + m g h"
ASIDE = "and this is the part that grows"
INTERRUPTED = f"So E equals one half m v squared, {ASIDE}, plus m g h."


def found(language, sentence, formula):
    return [each.latex.replace(" ", "") for each in annotator(language).match(sentence, [formula])]


@pytest.mark.parametrize(
    ("language", "sentence", "formula"),
    [
        ("en", INTERRUPTED, ENERGY),
        ("en", "E equals one half m v squared, where m is the mass, plus m g h", ENERGY),
        ("en", "y equals a x squared plus, and don't forget this one, b x plus c", "y = ax^2 + bx + c"),
        ("en", "y equals a x squared. That bends the curve. Plus b x plus c", "y = ax^2 + bx + c"),
        ("en", "y equals a x squared which bends the whole curve plus b x plus c", "y = ax^2 + bx + c"),
        ("en", "sigma squared over, and here comes the trick, n epsilon squared", r"\frac{\sigma^2}{n\epsilon^2}"),
        ("de", "E gleich ein halb m v Quadrat, das kennen Sie aus der Schule, plus m g h", ENERGY),
    ],
)
def test_pieces_that_continue_one_formula_are_joined(language, sentence, formula):
    (joined,) = annotator(language).match(sentence, [formula])
    assert joined.latex == joined.formula
    assert joined.has_aside
    assert not joined.verbatim


@pytest.mark.parametrize(
    ("sentence", "formula", "pieces"),
    [
        ("a plus b, as everybody knows, c plus d", "(a + b)(c + d)", ["a+b", "c+d"]),
        ("a plus b, as everybody knows, sine of x", r"(a + b) \sin x", ["a+b", r"\sinx"]),
        ("a plus b has nothing in common with sine of x", r"a + b = \sin x", ["a+b", r"\sinx"]),
        ("f of x would never ever seem equal to g of y", "f(x) = g(y)", ["f(x)", "g(y)"]),
        ("a plus b, then minus some penalty, plus c times d", "a + b + cd", ["a+b", "cd"]),
        ("m g h, and this comes first, plus one half m v squared", ENERGY, ["mgh", r"\frac{1}{2}mv^2"]),
    ],
)
def test_pieces_are_shown_apart_where_joining_is_unsafe(sentence, formula, pieces):
    assert found("en", sentence, formula) == pieces


@given(st.lists(st.sampled_from(["which", "we", "met", "last", "week", "not", "x", "minus", "um", "."]), max_size=30))
def test_a_formula_never_stands_in_for_what_was_said_between_its_pieces(words):
    sentence = f"E equals one half m v squared, look closely {' '.join(words)}, plus m g h"
    for each in annotator("en").match(sentence, [ENERGY]):
        assert not (each.verbatim and "closely" in each.spoken)


@pytest.fixture
def lecture(tmp_path):
    (tmp_path / "talk.srt").write_text(f"1\n00:00:01,000 --> 00:00:09,000\n{INTERRUPTED}\n", encoding="utf-8")
    return "annotate", "talk.srt", "--formula", ENERGY, "--lang", "en"


@pytest.mark.parametrize("form", ["srt", "vtt", "md", "txt"])
def test_replacing_keeps_the_aside(frm, lecture, form):
    written = " ".join(frm(*lecture, "--replace", "--format", form).stdout.split())
    assert ASIDE in written
    assert "=" in written


@pytest.mark.parametrize("formula", [ENERGY, "E = T + V"])
def test_an_editors_approval_or_correction_keeps_the_aside(frm, lecture, tmp_path, formula):
    words = INTERRUPTED.removeprefix("So ").removesuffix(".")
    (tmp_path / "review.csv").write_text(f'words,formula,decision\n"{words}",${formula}$,accept\n', encoding="utf-8")
    frm(*lecture, "-o", "stored.json")
    rendering = "render", "stored.json", "--review", "review.csv"
    (accepted,) = json.loads(frm(*rendering, "--format", "json").stdout)["annotations"]
    assert (accepted["decision"], accepted["verbatim"]) == ("accept", False)
    assert ASIDE in " ".join(frm(*rendering, "--replace", "--format", "srt").stdout.split())


def test_explain_shows_the_aside_as_one_step(frm):
    printed = frm("explain", INTERRUPTED, ENERGY, "--lang", "en").stdout
    (step,) = [line for line in printed.splitlines() if "skipped: aside" in line]
    assert step.startswith(ASIDE)
    assert "a pause" not in printed
