from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formula_rules.speech.sentences import MAX_WORDS, sentence_spans


def sentences(text):
    return [text[start:end] for start, end in sentence_spans(text)]


@pytest.mark.parametrize(
    "marked",
    [
        "We begin.| Is it clear?| Yes!",
        'He said "stop."| Then he left.',
        "Take x.| Then square it.",
        "that was all captions gave.| next we integrate.",
        "It is 0.5 or 0 .9 or 3. 14 here.",
        "Die 2. Ableitung ist positiv.| Gut.",
        "So the limit is 2.| The rest is easy.",
        "Das war 1905.| Danach kam mehr.",
        "Nehmen wir z. B. Sinus bzw. den Kosinus.",
        "Take a prime, e.g. Seven.",
        "There are n! ways, so... that is many.",
        "A heading|\n\nand a paragraph\nin two lines",
        "A heading|\r\n\r\nand a paragraph",
        "这是函数。|它是连续的。",
    ],
)
def test_sentences_end_at_the_marks(marked):
    assert sentences(marked.replace("|", "")) == [sentence.strip() for sentence in marked.split("|")]


@pytest.mark.parametrize("text", ["", " \n\n "])
def test_blank_text_has_no_sentences(text):
    assert sentence_spans(text) == []


def test_text_without_punctuation_comes_in_pieces_of_sentence_length():
    lengths = [len(sentence.split()) for sentence in sentences("and so on " * 333)]
    assert sum(lengths) == 999
    assert min(lengths) >= 10
    assert max(lengths) <= 30


def test_text_without_punctuation_is_cut_between_its_lines():
    line = "this caption has seven words in it"
    assert all(set(sentence.split("\n")) == {line} for sentence in sentences(f"{line}\n" * 40))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from([*'aB3.?!…,"。 \n\u00a0\x1c', ". ", "word " * 35]), max_size=30).map("".join))
def test_sentences_are_ordered_and_hold_all_but_white_space(text):
    spans = sentence_spans(text)
    assert all(first[1] <= second[0] for first, second in pairwise(spans))
    assert "".join("".join(sentences(text)).split()) == "".join(text.split())
    assert all(sentence == sentence.strip() and 0 < len(sentence.split()) <= MAX_WORDS for sentence in sentences(text))
