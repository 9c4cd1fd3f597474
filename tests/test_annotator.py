"""The Python API, as a lecture portal would call it."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from formula_rules import Annotator, Cue, Deck, Formula, FrmError, Slide, Source, Transcript, detect_language

EXAMPLES = Path(__file__).parents[1] / "docs/examples"
TWINS = Deck(
    (
        Slide("Fractions", "numerator denominator fraction bar", (Formula(r"\frac{x+1}{y}"),)),
        *(Slide(f"Aside {number}", "history anecdote") for number in range(4)),
        Slide("Reciprocals", "reciprocal inverse shifted upwards", (Formula(r"x+\frac{1}{y}"),)),
    )
)


@pytest.fixture(scope="module")
def english():
    return Annotator("en")


def test_a_deck_from_a_path_or_from_memory_gives_the_same(english):
    path, talk = EXAMPLES / "en/slides.tex", EXAMPLES / "en/transcript.srt"
    from_path = english.annotate(talk, path).annotations
    assert len(from_path) > 5
    assert english.annotate(talk, english.prepare(Source("slides.tex", path.read_bytes()))).annotations == from_path


def test_a_transcript_as_a_string_or_as_timed_words(english):
    deck = english.prepare(formulas=["x^2+1"])
    assert english.annotate("Take x squared plus one.", deck).annotations[0].time is None
    words = [(word, at, at + 1) for at, word in enumerate(["Take", "x", "squared", "plus", "one."])]
    assert english.annotate(Transcript.from_words(words), deck).annotations[0].time == pytest.approx((1, 4.75))


def test_the_slide_shown_decides_between_look_alikes(english):
    deck = english.prepare(TWINS)
    for slide, latex in ((1, r"\frac{x+1}{y}"), (6, r"x + \frac{1}{y}")):
        (found,) = english.match("x plus one over y", deck, slide=slide)
        assert (found.latex, found.slide) == (latex, slide)


def test_the_words_around_decide_between_look_alikes(english):
    first = "Fractions have a numerator. The denominator is under the fraction bar. " * 4
    aside = "Now an aside on history. It is an old anecdote. " * 8
    last = "Reciprocals are next. The reciprocal or inverse is shifted upwards. " * 4
    said = "Take x plus one over y. "
    result = english.annotate(first + said + first + aside + last + said + last, TWINS)
    assert [(each.latex, each.slide) for each in result.annotations] == [(r"\frac{x+1}{y}", 1), (r"x + \frac{1}{y}", 6)]
    assert (result.timeline[0].slide, result.timeline[-1].slide) == (1, 6)


def test_slide_times_make_the_timeline(english):
    text = "x plus one over y. x plus one over y."
    transcript = Transcript(text, (Cue(0, 18, (0, 5)), Cue(19, 37, (60, 65))))
    result = english.annotate(transcript, TWINS, slide_times=[(30, 1), (0, 6)])
    assert [(each.start, each.end, each.slide) for each in result.timeline] == [(0, 19, 6), (19, 37, 1)]
    assert [each.slide for each in result.annotations] == [6, 1]
    assert "slide 9" in str(english.annotate(transcript, TWINS, slide_times=[(0, 9)]).warnings[0])
    assert not english.annotate(transcript, english.prepare(TWINS, pages="6"), slide_times=[(0, 1), (30, 6)]).warnings
    with pytest.raises(FrmError, match="has no times"):
        english.annotate(text, TWINS, slide_times=[(0, 1)])


def test_slides_count_on_through_decks_and_keep_their_numbers_among_pages(english):
    deck = english.prepare(TWINS, TWINS, pages="6-7, 12-")
    assert [(each.slide, each.page) for each in deck.slides] == [(6, 6), (7, 1), (12, 6)]
    with pytest.raises(FrmError, match="no slide 1:"):
        english.match("x", deck, slide=1)


@pytest.mark.parametrize("pages", ["", "a-b", "5-2", "0", "99", "1 2"])
def test_bad_pages_are_refused(english, pages):
    with pytest.raises(FrmError, match="page"):
        english.prepare(TWINS, pages=pages)


def test_a_broken_formula_is_a_warning_and_nothing_is_printed(english, capfd):
    deck = Deck((Slide(formulas=(Formula(r"\frac{1}{", "deck.tex", 7), Formula("x^2+1"))),))
    result = english.annotate("x squared plus one", deck)
    assert [each.latex for each in result.annotations] == ["x^2 + 1"]
    assert [(each.file, each.line) for each in result.warnings] == [("deck.tex", 7)]
    assert capfd.readouterr() == ("", "")


def test_threads_share_one_prepared_deck():
    sentences = (EXAMPLES / "de/transcript.txt").read_text(encoding="utf-8").split(". ") * 3
    alone, shared = Annotator("de"), Annotator("de")
    own, deck = alone.prepare(EXAMPLES / "de/slides.tex"), shared.prepare(EXAMPLES / "de/slides.tex")
    expected = [alone.match(sentence, own) for sentence in sentences]
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(lambda sentence: shared.match(sentence, deck), sentences)) == expected
    assert any(expected)


def test_a_long_lived_deck_forgets_what_it_worked_out_and_answers_the_same(monkeypatch):
    annotator, talk = Annotator("en"), EXAMPLES / "en/transcript.srt"
    deck = annotator.prepare(EXAMPLES / "en/slides.tex")
    matcher = annotator._pipeline(deck).matcher
    first, index = annotator.annotate(talk, deck), matcher._index
    monkeypatch.setattr("formula_rules.matching.lattice.index._MOST_STEPS", 10)
    assert annotator.annotate(talk, deck) == first
    assert matcher._index.memory is not index.memory


def test_a_deck_belongs_to_the_annotator_that_prepared_it(english):
    with pytest.raises(FrmError, match="another Annotator"):
        Annotator("de").match("x", english.prepare(formulas=["x"]))


def test_the_language_is_detected():
    assert detect_language((EXAMPLES / "de/transcript.txt").read_text(encoding="utf-8")) == "de"
    assert detect_language("x squared plus one") == "en"
    assert detect_language("eins durch x") == "de"
    with pytest.raises(FrmError, match="none of the installed"):
        detect_language("Tämä luento käsittelee derivaattoja ja niiden sovelluksia. " * 10)


def test_a_regional_code_gets_its_language():
    assert Annotator("EN_gb").language == "en"


def test_a_transcript_in_another_language_gets_a_warning(english):
    german = EXAMPLES / "de/transcript.txt"
    assert [each.message for each in english.annotate(german, TWINS).warnings] == [
        "seems to be in 'de', but is read as 'en'"
    ]
    assert not Annotator("de").annotate(german, TWINS).warnings
    assert not english.annotate("Tämä luento käsittelee derivaattoja. " * 20, TWINS).warnings


def test_a_name_in_place_of_the_content_is_pointed_out_and_the_reverse(english):
    talk, slides = EXAMPLES / "en/transcript.srt", EXAMPLES / "en/slides.tex"
    assert "as a Path" in english.annotate("en/transcript.srt", TWINS).warnings[0].message
    assert "as a Source" in english.annotate(talk.read_text("utf-8"), TWINS).warnings[0].message
    with pytest.raises(FrmError, match=r"^.{,40}: a file's content was given in place of its name$"):
        english.prepare(slides.read_text("utf-8"))
    with pytest.raises(TypeError, match="holds bytes"):
        Source("slides.tex", "$x$")
    with pytest.raises(TypeError, match="prepare first"):
        english.match("x plus one", slides)
