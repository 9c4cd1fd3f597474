import pytest

from formula_rules import FrmError
from tests.plugins.slides.decks import by_slide, canonical, read, warnings


@pytest.mark.parametrize("name", ["formulas.txt", "formulas.tex", "formulas.md", "formulas"])
def test_a_formula_to_a_line(name):
    text = "# Week 1\n\\newcommand{\\v}{\\vec{v}}\nx^2 + 1\n\n  - \\v = 0 \n% old\nE = mc^2\np = 5%\nsin x = cos y"
    deck = read(text, name)
    assert by_slide(deck) == [canonical("x^2+1", r"-\vec{v}=0", "E=mc^2", r"p=5\%", "sin x = cos y")]
    assert [formula.line for formula in deck.slides[0].formulas] == [3, 5, 7, 8, 9]


def test_delimiters_and_numbering_are_dropped():
    deck = read("1. $a+b$\n2) c+d\n- $$e$$\n\\[f\\]\n* g\nab", "list.txt")
    assert by_slide(deck) == [canonical("a+b", "c+d", "e", "f", "g", "ab")]


def test_a_line_of_words_costs_a_warning():
    deck = read("Formulae of week one\na+b\nc=d\nspeed = distance / time", "list.txt")
    assert by_slide(deck) == [canonical("a+b", "c=d", "speed = distance / time")]
    assert warnings(deck) == ["list.txt:1: this line is words, not a formula, and is left out"]


def test_prose_with_dollars_is_read_as_notes():
    assert by_slide(read("We start from $a$ and get\n$$\nb\n$$\n", "notes.txt")) == [["a", "b"]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Today we take x squared plus one.\nIt costs $5 or $6, you know.", "holds prose, not formulae.*swapped"),
        ("1\n00:00:01,000 --> 00:00:03,000\nx squared\n", "is a transcript.*swapped"),
        ('{"text": "x squared", "segments": []}', "is a transcript.*swapped"),
        ('{"name": 1}', "is JSON"),
        ("<!DOCTYPE html><p>x</p>", "is HTML"),
    ],
)
def test_what_is_no_deck_is_refused_with_its_cause(text, cause):
    with pytest.raises(FrmError, match=f"^talk.txt: {cause}"):
        read(text, "talk.txt")
