import random
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formula_rules.model.deck import Slide
from formula_rules.timeline.estimate import Showing, estimate_timeline
from formula_rules.timeline.slide_evidence import Mention
from formula_rules.timeline.turns import Signposts

CHATTER = "Well, you can see that this is what we would like to have here. "


def zipf(word):
    return 7.0 if word in CHATTER.lower() else 3.0


def topic(number):
    return [f"{letter}{number}" for letter in "ghjkmnpq"]


def deck(size):
    return [Slide(topic(number)[0], " ".join(topic(number))) for number in range(1, size + 1)]


def talk(*numbers, sentences=8):
    choose = random.Random(0).sample
    return "".join(
        "So you can see that {} is what we have to like here, {} and {}. ".format(*choose(topic(number), 3))
        for number in numbers
        for _ in range(sentences)
    )


def followed(text, slides, mentions=()):
    return [stretch.slide + 1 for stretch in estimate_timeline(text, slides, mentions, zipf).showings]


@pytest.mark.parametrize(
    "order", [[1, 2, 3, 4, 5], [1, 2, 3, 2, 3, 4], [1, 2, 4, 5], [1, 2, 15, 16, 17, 3, 4], [11, 12, 13]]
)
def test_the_lecturer_may_go_on_go_back_skip_jump_and_start_late(order):
    assert followed(talk(*order), deck(20)) == order


def test_a_lecture_is_found_in_the_deck_of_a_whole_course():
    order = list(range(701, 721))
    assert followed(talk(*order), deck(1000)) == order


def test_the_slide_changes_at_the_sentence_where_the_topic_does():
    first, text = talk(1), talk(1, 2)
    stretches = estimate_timeline(text, deck(2), [], zipf).showings
    assert stretches == [Showing(0, len(first), 0), Showing(len(first), len(text), 1)]


def test_one_sentence_a_slide_is_enough():
    assert followed(talk(1, 2, 3, sentences=1), deck(3)) == [1, 2, 3]


def test_text_without_punctuation_is_followed():
    assert followed(talk(1, 2, 3).replace(".", "").replace(",", "").lower(), deck(3)) == [1, 2, 3]


def test_a_passing_remark_does_not_change_the_slide():
    assert followed(talk(1) + talk(9, sentences=1) + talk(1, 2), deck(12)) == [1, 2]


def test_a_slide_without_words_takes_the_talk_that_fits_no_other():
    slides = [deck(1)[0], Slide(), deck(3)[2]]
    assert followed(talk(1) + CHATTER * 12 + talk(3), slides) == [1, 2, 3]


def test_a_signpost_tells_where_the_slide_changes_between_topics():
    for before in (1, 4):
        first = talk(1) + CHATTER * before
        text = first + CHATTER.replace("Well", "Next") + CHATTER * (4 - before) + talk(2)
        timeline = estimate_timeline(text, deck(2), [], zipf, Signposts(transitions=["next"]))
        plain = estimate_timeline(text, deck(2), [], zipf)
        rise, plain_rise = (each.chance(len(first), 1) - each.chance(len(first) - 1, 1) for each in (timeline, plain))
        assert rise > 1.5 * plain_rise > 0


def test_a_fuller_slide_gets_more_of_the_talk_that_fits_neither():
    full, text = Slide("", " ".join(word for number in range(9) for word in topic(number))), CHATTER * 40
    full_first = estimate_timeline(text, [full, Slide(), Slide()], [], zipf)
    full_last = estimate_timeline(text, [Slide(), Slide(), full], [], zipf)
    assert full_first.showings[0].end > 1.5 * full_last.showings[0].end


def test_overlays_are_followed_by_what_each_adds():
    slides = [Slide("Steps", " ".join(word for n in range(1, last + 1) for word in topic(n))) for last in (1, 2, 3)]
    assert followed(talk(1, 2, 3), slides) == [1, 2, 3]


def test_of_two_equal_slides_the_one_in_turn_is_taken():
    slides = [*deck(4), deck(2)[1]]
    assert followed(talk(1, 2, 3, 4, 2), slides) == [1, 2, 3, 4, 5]


def test_formulae_alone_lead_through_slides_without_words():
    size = len(CHATTER)
    mentions = [Mention(step * size, {0 if step < 3 else 1}, 0.95) for step in range(24)]
    stretches = estimate_timeline(CHATTER * 24, [Slide()] * 2, mentions, zipf).showings
    assert stretches == [Showing(0, 3 * size, 0), Showing(3 * size, 24 * size, 1)]


def test_a_formula_that_stays_in_use_does_not_hold_its_slide():
    text = talk(1) + "".join(CHATTER * 7 + talk(number, sentences=1) for number in (2, 3, 4))
    mentions = [Mention(start, {0}, 0.9) for start in range(0, len(text), 80)]
    assert followed(text, deck(4), mentions) == [1, 2, 3, 4]


def test_a_sure_formula_counts_for_more_than_a_doubtful_one():
    doubtful, sure = (estimate_timeline(CHATTER, [Slide()] * 2, [Mention(0, [1], p)], zipf) for p in (0.1, 0.9))
    assert doubtful.chance(0, 1) < 0.5 < sure.chance(0, 1)


def test_chances_are_high_for_the_slide_shown_and_nil_far_from_it():
    timeline = estimate_timeline(talk(1, 2, 3), deck(50), [], zipf)
    middle = len(talk(1, 2, 3)) // 2
    assert timeline.chance(middle, 1) > 0.95
    assert timeline.chance(middle, 40) < 1e-6


@pytest.mark.parametrize(("text", "slides"), [("", deck(2)), ("Some words.", [])])
def test_no_text_or_no_slides_give_no_timeline(text, slides):
    timeline = estimate_timeline(text, slides, [], zipf)
    assert timeline.showings == []
    assert timeline.chance(0, 0) == 0


def test_overwhelming_evidence_does_not_overflow():
    text = CHATTER * 40
    mentions = [Mention(step * len(CHATTER), [step * 37 % 100], 1.0) for step in range(40) for _ in range(500)]
    assert estimate_timeline(text, deck(100), mentions, zipf).chance(0, 0) == pytest.approx(1)


phrases = st.lists(st.sampled_from(["g1 h1", "g2", "7", ". ", " ", "\n\n", CHATTER, talk(3)]), max_size=12).map("".join)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(phrases.filter(bool), st.lists(st.builds(Slide, phrases, phrases), min_size=1, max_size=6))
def test_stretches_cover_the_text_and_chances_sum_to_one(text, slides):
    timeline = estimate_timeline(text, slides, [], zipf)
    stretches = timeline.showings
    assert (stretches[0].start, stretches[-1].end) == (0, len(text))
    assert all(a.end == b.start and a.slide != b.slide for a, b in pairwise(stretches))
    for stretch in stretches:
        assert 0 <= stretch.slide < len(slides)
        assert sum(timeline.chance(stretch.start, index) for index in range(len(slides))) == pytest.approx(1)
