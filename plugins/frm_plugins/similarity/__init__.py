"""How alike words are, by spelling and by sound.

The four measures are those that the thesis compares (§6.3.3.3), each from 0, unlike, to 1, equal.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

from formula_rules import hookimpl
from formula_rules.packs.language import Language
from formula_rules.speech.hearers import Hearer, HearerFactory


@hookimpl
def similarity_measures() -> dict[str, Callable[[str, str], float]]:
    return {"levenshtein": levenshtein, "hamming": hamming, "jaro": jaro, "sequence-matcher": sequence_matcher}


@hookimpl
def hearers() -> dict[str, HearerFactory]:
    return {"sound": by_sound}


def by_sound(language: Language) -> Hearer | None:
    """For any language whose pack has the section `sounds`."""
    if not (language.sounds.spellings or language.sounds.words):
        return None
    from frm_plugins.similarity.sound_alikes import SoundAlikes

    return SoundAlikes(language).hear


def levenshtein(first: str, second: str) -> float:
    """One minus the edit distance as a share of the longer string."""
    return float(_module("rapidfuzz.distance").Levenshtein.normalized_similarity(first, second))


def hamming(first: str, second: str) -> float:
    """The share of the longer string's positions at which both have the same character."""
    return float(_module("rapidfuzz.distance").Hamming.normalized_similarity(first, second, pad=True))


def jaro(first: str, second: str) -> float:
    return float(_module("rapidfuzz.distance").Jaro.similarity(first, second))


def sequence_matcher(first: str, second: str) -> float:
    """Ratcliff and Obershelp's ratio. Left on, `autojunk` ignores the frequent characters of a long string."""
    if first == second:
        return 1.0
    return float(_module("difflib").SequenceMatcher(None, first, second, autojunk=False).ratio())


@cache
def _module(name: str) -> Any:
    return import_module(name)
