import gc
import tracemalloc
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formula_rules import Annotator, Deck, Formula, FrmError, Slide, read_transcript
from formula_rules.settings import tuning

EXAMPLE = Path(__file__).parents[2] / "docs/examples/en"
BOUND = r"\frac{\sigma^2}{n\varepsilon^2}"
PROSE = "and that is really all there is to say about it for today so let us have a short break and come back later"
PHRASES = [
    "sigma squared over n epsilon squared",
    "p times one minus p",
    "x squared plus y squared equals z squared.",
    "sigma over root n,",
    "which is the part that matters",
    "So this is the sample mean.",
    PROSE,
]
ODDITIES = ["", " ", "\n", "(", ")", '"', "😀", "é", "1.", "5", "-", "x", "plus", "x" * 500, " " * 500]
lectures = st.lists(st.sampled_from(PHRASES), min_size=1, max_size=6).map(" ".join)
any_segments = st.lists(st.sampled_from(PHRASES + ODDITIES) | st.text(max_size=8), max_size=10)


@cache
def prepared(profile="default"):
    annotator = Annotator("en", profile=profile)
    return annotator, annotator.prepare(EXAMPLE / "slides.tex")


def session(dictate=False, profile="default"):
    annotator, deck = prepared(profile)
    return annotator.live(deck, dictate=dictate)


def settled(live, texts):
    return [each for text in texts for each in live.feed(text).annotations] + list(live.settle().annotations)


def places(annotations):
    return [(each.start, each.end, each.latex) for each in annotations]


def latex(annotations):
    return [each.latex for each in annotations]


def test_a_growing_formula_is_provisional_and_is_settled_once():
    live = session()
    first = live.feed("It is sigma squared over n", start=0, end=2)
    assert (first.annotations, latex(first.provisional)) == ((), [r"\frac{\sigma^2}{n}"])
    second = live.feed("epsilon squared", start=2, end=3)
    assert (second.annotations, latex(second.provisional)) == ((), [BOUND])
    third = live.feed(PROSE, start=3, end=9)
    assert (places(third.annotations), third.provisional) == ([(6, 42, BOUND)], ())
    assert third.annotations[0].time == (0.462, 3)
    assert live.settle().annotations == ()


def test_a_formula_goes_on_after_an_aside():
    annotator = Annotator("en")
    deck = annotator.prepare(formulas=[r"E = \frac{1}{2} m v^2 + m g h"])
    words = "E equals one half m v squared, and this is the part that grows, plus m g h."
    assert latex(settled(annotator.live(deck), words.split())) == [r"E = \frac{1}{2} mv^2 + mgh"]


def test_provisional_words_are_replaced():
    live = session()
    live.feed("It is")
    guess = live.feed("p times one minus p", final=False)
    assert (guess.annotations, places(guess.provisional)) == ((), [(6, 25, "p(1 - p)")])
    assert live.feed("pea soup").provisional == ()
    assert live.settle().annotations == ()


def test_nothing_grows_across_a_settling():
    live = session()
    live.feed("sigma squared over n")
    assert latex(live.settle().annotations) == [r"\frac{\sigma^2}{n}"]
    assert places(settled(live, ["epsilon squared, or p times one minus p"])) == [(41, 60, "p(1 - p)")]


@pytest.mark.parametrize(("profile", "dictate"), [("default", False), ("default", True), ("thesis", False)])
def test_the_example_lecture_gives_what_annotate_finds(profile, dictate):
    annotator, deck = prepared(profile)
    transcript = read_transcript(EXAMPLE / "transcript.srt")
    whole = annotator.annotate(transcript, deck, dictate=dictate).annotations
    found = settled(session(dictate, profile), [transcript.text[cue.start : cue.end] for cue in transcript.cues])
    assert whole
    assert latex(found) == latex(whole)


def test_the_slides_are_followed_by_the_words_so_far():
    transcript, live = read_transcript(EXAMPLE / "transcript.srt"), session()
    shown = [live.feed(transcript.text[cue.start : cue.end]).slide for cue in transcript.cues]
    assert list(dict.fromkeys(shown)) == [1, 2, 3, 4, 5, 6]


def test_a_named_slide_holds_until_the_next_and_decides_between_look_alikes():
    slides = [Slide("", "", (Formula(each),)) for each in (r"\frac{1}{x + 1}", "y", "z", "u", r"\frac{1}{x} + 1")]
    live = Annotator("en").live(Deck(tuple(slides)))
    updates = [live.feed("one over x plus one", slide=1), live.feed(PROSE), live.feed("one over x plus one", slide=5)]
    updates.append(live.settle())
    assert [update.slide for update in updates] == [1, 1, 5, 5]
    found = [(each.slide, each.latex) for update in updates for each in update.annotations]
    assert found == [(1, r"\frac{1}{x+1}"), (5, r"\frac{1}{x} + 1")]


def test_it_dictates_on_request_and_without_slides():
    words = ["So x squared plus y", "squared equals z squared."]
    assert settled(session(), words) == []
    for live in (session(dictate=True), Annotator("en").live()):
        assert [(each.source, each.latex) for each in settled(live, words)] == [("speech", "x^2 + y^2 = z^2")]


def test_a_dictated_formula_that_ends_in_a_bracket_is_kept_while_it_waits():
    texts = ["So it is two times (p minus q).", "That is p prime.", PROSE]
    whole = prepared()[0].annotate(" ".join(texts), prepared()[1], dictate=True).annotations
    assert whole[0].spoken.endswith(")")
    assert places(settled(session(dictate=True), " ".join(texts).split())) == places(whole)


def test_dictation_remembers_that_the_speaker_writes_i_as_a_capital():
    texts = ["Now I start.", *[PROSE] * 10, "So we get minus 2i minus i here."]
    assert latex(settled(Annotator("en").live(), texts)) == ["-2i - i"]


def test_a_text_that_is_no_string_is_refused():
    with pytest.raises(FrmError, match="bytes, not a string"):
        session().feed(b"x")


def test_mathematics_without_an_end_is_settled_piece_by_piece():
    live = Annotator("en").live()
    for _ in range(25):
        update = live.feed("x squared plus y squared plus z squared plus")
    assert update.provisional
    assert update.provisional[0].start > 300


def test_emptying_the_caches_changes_nothing(monkeypatch):
    usual = settled(session(dictate=True), PHRASES)
    monkeypatch.setattr(tuning, "FORGET_AFTER", 0)
    assert usual
    assert settled(session(dictate=True), PHRASES) == usual


def test_memory_does_not_grow_with_the_lecture(monkeypatch):
    monkeypatch.setattr(tuning, "FORGET_AFTER", 10**9)  # Caches that fill anew would look like growth.
    live = session()

    def memory_after(rounds):
        for _ in range(rounds):
            live.feed(f"p times one minus p {PROSE} {PROSE} {PROSE}", start=0, end=1)
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    memory_after(20)
    tracemalloc.start()
    try:
        early, late = memory_after(30), memory_after(60)
    finally:
        tracemalloc.stop()
    assert late - early < 60 * 3 * len(PROSE) / 2  # Keeping the text alone would take more.


@settings(max_examples=40)
@given(lectures, st.booleans(), st.data())
def test_any_cutting_into_segments_settles_the_same_formulae(text, dictate, data):
    spaces = [at for at, character in enumerate(text) if character == " "]
    cuts = sorted(data.draw(st.sets(st.sampled_from(spaces), max_size=12)))
    texts = [text[before + 1 : after] for before, after in pairwise([-1, *cuts, len(text)])]
    whole, cut = session(dictate), session(dictate)
    for live in (whole, cut):
        live.feed("", slide=4)
    assert places(settled(cut, texts)) == places(settled(whole, [text]))


@settings(max_examples=30)
@given(st.lists(st.tuples(st.sampled_from(PHRASES), st.booleans()), max_size=12), st.booleans())
def test_provisional_words_never_change_what_final_ones_give(lines, dictate):
    with_them, without = session(dictate), session(dictate)
    for text, final in lines:
        update = with_them.feed(text, final=final)
        if final:
            assert update == without.feed(text)
        else:
            assert update.annotations == ()
    assert with_them.settle() == without.settle()


@settings(max_examples=50)
@given(any_segments, st.booleans())
def test_offsets_index_the_joined_text_and_nothing_overlaps_what_is_settled(texts, dictate):
    live, so_far = session(dictate), []
    for count, text in enumerate(texts, 1):
        update = live.feed(text, start=count, end=count + 1)
        so_far += update.annotations
        shown = [*so_far, *update.provisional]
        joined = " ".join(texts[:count])
        assert all(joined[each.start : each.end] == each.spoken for each in shown)
        assert all(before.end <= after.start for before, after in pairwise(shown))
    if texts:
        assert live.settle().annotations == update.provisional
