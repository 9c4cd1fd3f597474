"""Made-up lectures with enough words to be told apart. All draw on one vocabulary, as those of a course do."""

import random
from string import ascii_lowercase

_chance = random.Random(0)
_SHARED = ["".join(_chance.choices(ascii_lowercase, k=7)) for _ in range(300)]


def _slides(topic):
    chance = random.Random(topic)
    own = ["".join(chance.choices(ascii_lowercase, k=7)) for _ in range(60)]
    return [[*own[5 * number : 5 * number + 5], *chance.sample(_SHARED, 8)] for number in range(12)]


def shown(topic):
    """As Markdown."""
    return "\n\n---\n\n".join(" ".join(slide) for slide in _slides(topic))


def said(topic, slides=slice(None)):
    """Most of each slide's words, among others."""
    chance = random.Random(f"{topic} aloud")
    sentences = [" ".join([*slide[1:], *chance.sample(_SHARED, 20)]) + "." for slide in _slides(topic)]
    return "\n".join(sentences[slides])
