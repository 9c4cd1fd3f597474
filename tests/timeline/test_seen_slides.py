"""Partial knowledge of the slides, as `seen_slides`."""

from hypothesis import given
from hypothesis import strategies as st

from formula_rules import Annotator, Deck, Slide, Transcript
from formula_rules.model.transcript import Cue

TOPICS = ["eigenvalues", "determinants", "polynomials", "integrals", "derivatives", "logarithms"]
ANNOTATOR = Annotator("en")
DECK = ANNOTATOR.prepare(Deck(tuple(Slide(topic, topic) for topic in TOPICS * 10)))
SENTENCES = [f"Now we come to the {topic}, and what {topic} are good for." for topic in TOPICS]
TALK = Transcript.from_words((word, at, at + 1) for at, said in enumerate(SENTENCES) for word in said.split())


def shown(transcript, seen):
    timeline = ANNOTATOR.annotate(transcript, DECK, seen_slides=seen).timeline
    starts = [transcript.text.index(sentence) for sentence in SENTENCES]
    return [next(each.slide for each in timeline if each.end > start) for start in starts]


def test_the_words_choose_among_what_is_seen_and_go_on_from_there():
    assert shown(TALK, [(0, [31, 33]), (1, [])])[0] == 31
    assert shown(TALK, [(0, [31]), (1, []), (5, [36])]) == [31, 32, 33, 34, 35, 36]


def test_nothing_seen_changes_nothing():
    assert ANNOTATOR.annotate(TALK, DECK, seen_slides=[(0, []), (3, [999])]) == ANNOTATOR.annotate(TALK, DECK)


def test_a_slide_may_change_within_a_long_cue():
    one_cue = Transcript(TALK.text, (Cue(0, len(TALK.text), (0, 60)),))
    assert shown(one_cue, [(0, [9]), (30, [50])]) == [9, 9, 9, 50, 50, 50]


@given(st.lists(st.sets(st.integers(1, 60), max_size=3), min_size=len(TOPICS), max_size=len(TOPICS)))
def test_the_timeline_never_goes_against_what_is_seen(seen):
    for slide, possible in zip(shown(TALK, list(enumerate(seen))), seen, strict=True):
        assert slide in possible or not possible
