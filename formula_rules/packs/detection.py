"""Tells a transcript's language from its words."""

import re
from collections import Counter

from formula_rules.errors import FrmError
from formula_rules.packs.frequencies import RARE
from formula_rules.packs.language import Language, languages, load_language
from formula_rules.registry import Registry, installed

_SAMPLE = 20_000
_ENOUGH_WORDS = 40
_LEAST_FIT = 2.25
"""A language's own text has a mean Zipf frequency some 3 above that of unknown words, and another's about 1.

A close relative's has up to 2.1, as Portuguese has in Spanish.
"""
_GLANCE = 3_000
_CLEAR_FIT = 2.5


def detect_language(text: str, registry: Registry | None = None) -> str:
    """The code of the installed language that fits best. Raises FrmError if a longer text fits none."""
    registry = registry or installed()
    words = _words(text[:_SAMPLE])
    fits = {}
    for code in languages(registry):
        try:
            fits[code] = _fit(words, load_language(code, registry))
        except FrmError:  # The registry has a warning for it.
            continue
    best = max(fits, key=fits.__getitem__, default=None)
    if best is None or (words.total() >= _ENOUGH_WORDS and fits[best] < _LEAST_FIT):
        raise FrmError(
            f"the transcript is in none of the installed languages ({', '.join(fits)}); name one with --lang"
        )
    return best


def likelier_language(text: str, given: Language, registry: Registry) -> str | None:
    """Another installed language, if the text is clearly in that one. Only a poor fit makes it load the others."""
    words = _words(text[:_GLANCE])
    if words.total() < _ENOUGH_WORDS or _fit(words, given) >= _CLEAR_FIT:
        return None
    try:
        best = load_language(detect_language(text, registry), registry)
    except FrmError:
        return None
    words = _words(text[:_SAMPLE])
    return best.code if _fit(words, best) >= _CLEAR_FIT > _fit(words, given) else None


def _words(text: str) -> Counter[str]:
    return Counter(re.findall(r"[^\W\d_]{2,}", text.lower()))


def _fit(words: Counter[str], language: Language) -> float:
    def familiarity(word: str) -> float:
        in_rules = language.speller.key(word) in language.vocabulary
        return max(language.frequencies.zipf(word) - RARE, 3.0 if in_rules else 0.0)

    return sum(familiarity(word) * count for word, count in words.items()) / max(words.total(), 1)
