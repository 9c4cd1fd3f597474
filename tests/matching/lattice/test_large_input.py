"""Large input: a deck that is searched through shortlists, many calls, and deep nesting."""

import gc
from pathlib import Path

import pytest

from formula_rules import Annotator, Deck, Formula, Slide, prepared, read_transcript
from formula_rules.matching.lattice import index
from formula_rules.matching.lattice.progress import Stepper
from formula_rules.settings import tuning
from formula_rules.translation.hearing.rows import HeardRow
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


def test_a_long_list_is_parsed_once(monkeypatch):
    parsed, parse = [], prepared.parse
    monkeypatch.setattr(prepared, "parse", lambda latex: parsed.append(latex) or parse(latex))
    prepared.gather([], [f"q_{{{number}}}" for number in range(5000)])
    assert len(parsed) == 5000


def test_new_formulae_for_every_call_do_not_pile_up(monkeypatch):
    monkeypatch.setattr(index, "_MOST_STEPS", 500)
    annotator = Annotator("en")

    def rows_alive_after(numbers):
        for number in numbers:
            assert annotator.match(f"x plus {number} over y", [rf"x+\frac{{{number}}}{{y}}"])
        gc.collect()
        return sum(type(each) is HeardRow for each in gc.get_objects())

    at_first = rows_alive_after([100])
    assert rows_alive_after(range(101, 300)) - at_first < 40


@pytest.mark.parametrize(("level", "words"), [(r"\sum_{i=1}^n ", "the sum from i equals one to n of "), ("x ", "x ")])
def test_the_work_on_a_formula_that_repeats_itself_grows_as_its_length(monkeypatch, level, words):
    entered, enter = [], Stepper.enter
    monkeypatch.setattr(Stepper, "enter", lambda *given, **named: entered.append(1) or enter(*given, **named))

    def work(count):
        entered.clear()
        (found,) = Annotator("en").match(words * count + "y", [level * count + "y"])
        assert found.spoken.removeprefix("the ") == (words * count + "y").removeprefix("the ")
        return len(entered)

    assert work(200) < 2.2 * work(100)


def test_deeply_nested_roots_are_explained():
    explanation = Annotator("en").explain("the square root of " * 38 + "x", r"\sqrt{" * 38 + "x" + "}" * 38)
    assert [passage.latex.count("sqrt") for passage in explanation.passages] == [38]
