"""The four similarity measures that the thesis compares (§6.3.3.3), each from 0, unlike, to 1, equal."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

from formula_rules import hookimpl


@hookimpl
def similarity_measures() -> dict[str, Callable[[str, str], float]]:
    return {"levenshtein": levenshtein, "hamming": hamming, "jaro": jaro, "sequence-matcher": sequence_matcher}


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
