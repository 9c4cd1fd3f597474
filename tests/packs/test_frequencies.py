"""wordfreq's data files are private to it, so what we read in them is held against its public functions."""

import pytest
import wordfreq

from formula_rules.packs.frequencies import RARE, Frequencies, word_list_of


@pytest.mark.parametrize("locale", ["en", "de", "de-CH", "es", "fr", "pt_BR", "ru", "no", "hr"])
def test_frequencies_are_those_of_wordfreq(locale):
    frequencies = Frequencies(locale)
    listed = wordfreq.top_n_list(locale, 25_000, wordlist="small")
    # wordfreq splits a word at its other signs, and estimates numbers.
    words = [word for word in listed[::50] if word.isalpha()]
    assert len(words) > 400
    for word in words:
        expected = wordfreq.zipf_frequency(word, locale, wordlist="small")
        assert frequencies.zipf(word) == pytest.approx(expected, abs=0.011), word


@pytest.mark.parametrize(("locale", "word"), [("de", "Straße"), ("de", "ÜBER"), ("en", "Don’t"), ("ru", "Ещё")])
def test_a_word_is_found_however_it_is_spelled(locale, word):
    expected = wordfreq.zipf_frequency(word, locale, wordlist="small")
    assert Frequencies(locale).zipf(word) == pytest.approx(expected, abs=0.011)


def test_the_commonest_words_come_first():
    words = [word for word in Frequencies("de").top(50) if word.isalpha()]  # "00" stands for numbers there.
    assert words[:20] == wordfreq.top_n_list("de", 20, wordlist="small")


def test_a_word_that_wordfreq_lacks_is_rare():
    assert wordfreq.zipf_frequency("eigenbasis", "en", wordlist="small") == 0
    assert Frequencies("en").zipf("eigenbasis") == RARE


def test_every_language_of_wordfreq_is_found():
    assert [code for code in wordfreq.available_languages("small") if word_list_of(code) is None] == []
