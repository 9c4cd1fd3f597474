"""Divides Whisper's segments, which run to 30 seconds once it is primed, into captions that a person can read."""

from collections.abc import Iterator

from formula_rules.io.recognisers import TimedWords

_LONGEST = 84  # characters, which fill two lines
_LONG_SILENCE = 2.0
_SENTENCE_ENDS = (".", "?", "!")


def as_captions(words: TimedWords) -> Iterator[TimedWords]:
    # Only before a word with a space: Whisper gives "0.9" as " 0" and ".9".
    places = [index for index in range(1, len(words)) if words[index][0].startswith(" ")]
    is_short = sum(len(word) for word, _, _ in words) <= _LONGEST
    if is_short:
        places = [index for index in places if _silence_before(words, index) >= _LONG_SILENCE]
    if not places:
        yield words
        return
    cut = max(places, key=lambda index: _fitness(words, index))
    yield from as_captions(words[:cut])
    yield from as_captions(words[cut:])


def _fitness(words: TimedWords, index: int) -> float:
    """Best is the end of a sentence, then a comma or a pause, and near the middle."""
    before = words[index - 1][0]
    punctuation = 2 * before.endswith(_SENTENCE_ENDS) + 0.5 * before.endswith(",")
    off_centre = abs(index / len(words) - 0.5)
    return punctuation + _silence_before(words, index) - 2 * off_centre


def _silence_before(words: TimedWords, index: int) -> float:
    return words[index][1] - words[index - 1][2]
