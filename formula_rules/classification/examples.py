"""The words that a classifier learns from, and their split into a training and a test part (§6.3.1.1)."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from formula_rules.packs.language import Language

TEST_SHARE = 0.2
FORMULA_SHARE = 0.26  # of the training part after oversampling, as in the thesis
PROSE_WORDS = 16_000
_PROSE_VOCABULARY = 20_000


class Example(NamedTuple):
    word: str
    is_formula: bool


def pack_words(language: Language) -> list[Example]:
    return [Example(word, True) for word in sorted(language.formula_words())]


def ordinary_prose(language: Language) -> list[Example]:
    """Words as often as running text has them. They are drawn at even steps through the frequencies, not by chance."""
    words = language.frequencies.top(_PROSE_VOCABULARY)
    weights = [10 ** language.frequencies.zipf(word) for word in words]
    total, reached = sum(weights), 0.0
    drawn: list[Example] = []
    for word, weight in zip(words, weights, strict=True):
        reached += weight
        drawn += [Example(word, False)] * (round(PROSE_WORDS * reached / total) - len(drawn))
    return drawn


def split(examples: Sequence[Example], seed: int) -> tuple[list[Example], list[Example]]:
    """The training part and the test part, each with the same share of formula words."""
    training: list[Example] = []
    test: list[Example] = []
    for label in (True, False):
        alike = [example for example in examples if example.is_formula == label]
        random.Random(seed).shuffle(alike)
        held_out = round(len(alike) * TEST_SHARE)
        test += alike[:held_out]
        training += alike[held_out:]
    return training, test


def oversample(examples: Sequence[Example]) -> list[Example]:
    """Repeats all formula words equally often, as near as that comes to their share in the thesis."""
    formula = [example for example in examples if example.is_formula]
    wanted = (len(examples) - len(formula)) * FORMULA_SHARE / (1 - FORMULA_SHARE)
    return [*examples, *formula * (round(wanted / max(len(formula), 1)) - 1)]


def as_text(examples: Sequence[Example]) -> list[list[str]]:
    """Stands in where there are no sentences: an embedding that learns from neighbours sees words among their class."""
    words = [example.word for example in dict.fromkeys(examples)]
    return [words[at : at + 20] for at in range(0, len(words), 20)]
