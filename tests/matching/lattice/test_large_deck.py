"""A deck that is too large to search whole is searched through a shortlist."""

from pathlib import Path

import pytest

from formula_rules import Annotator, Deck, Formula, Slide, read_transcript
from formula_rules.matching.lattice import index
from formula_rules.settings import tuning
from tests.benchmarks.decks import formulas

EXAMPLES = Path(__file__).parents[3] / "docs/examples"
NEEDLES = {
    r"r^2 = 4711 x + \omega": "r squared equals 4711 x plus omega",
    r"\sqrt{x+y} \le \frac{t}{k}": "the square root of x plus y is at most t over k",
    r"\hat{\beta}_1 = \bar{y} - b": "beta one hat equals y bar minus b",
    r"\operatorname{rank}(A) < n": "the rank of A is less than n",
}


@pytest.fixture(scope="module")
def haystack():
    others = formulas(3000)
    annotator = Annotator("en")
    return annotator, annotator.prepare(formulas=[*others[:1500], *NEEDLES, *others[1500:]])


@pytest.mark.parametrize("latex", NEEDLES)
def test_a_formula_is_found_among_thousands_of_which_few_are_searched(haystack, monkeypatch, latex):
    annotator, deck = haystack
    sentence = f"and so we see that {NEEDLES[latex]}, as promised"
    (alone,) = annotator.match(sentence, [latex])
    searched, rows_of = [], index._Memory.rows_of
    monkeypatch.setattr(index._Memory, "rows_of", lambda memory, row: searched.append(row) or rows_of(memory, row))
    (found,) = annotator.match(sentence, deck)
    assert (found.spoken, found.latex, found.formula) == (alone.spoken, alone.latex, alone.formula)
    assert 0 < len(searched) < 100


@pytest.mark.parametrize("sentence", ["", "?", "Good morning, everybody."])
def test_words_that_point_to_no_formula_find_none(haystack, sentence):
    annotator, deck = haystack
    assert annotator.match(sentence, deck) == []


@pytest.mark.parametrize(("language", "transcript"), [("en", "transcript.srt"), ("de", "transcript.txt")])
def test_shortlists_find_in_a_lecture_what_the_whole_search_does(monkeypatch, language, transcript):
    talk = read_transcript(EXAMPLES / language / transcript)
    others = Deck((Slide(formulas=tuple(map(Formula, formulas(60)))),))

    def found():
        annotator = Annotator(language)
        deck = annotator.prepare(EXAMPLES / language / "slides.tex", others)
        return [(each.start, each.end, each.latex, each.slide) for each in annotator.annotate(talk, deck).annotations]

    whole = found()
    monkeypatch.setattr(tuning, "MOST_ITEMS_SEARCHED_WHOLE", 0)
    monkeypatch.setattr(tuning, "TEXT_FOR_A_SHORTLIST", 500)
    assert found() == whole != []


def test_a_formula_on_screen_is_searched_though_no_word_points_to_it(monkeypatch):
    monkeypatch.setattr(tuning, "MOST_ITEMS_SEARCHED_WHOLE", 0)
    rules = {"symbols": {"A^{-1}": "reciprocal undoing operator"}}
    annotator = Annotator("en", rules=[rules], settings={"min_score": 0.3})
    deck = annotator.prepare(Deck((Slide(formulas=(Formula("y+z"),)), Slide(formulas=(Formula("A^{-1}"),)))))
    assert [each.latex for each in annotator.match("take the reciprocal undoing operator", deck, slide=2)] == ["A^{-1}"]
