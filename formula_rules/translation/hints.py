"""What a speech recogniser should expect in a lecture: the deck's rare terms, and its formulae as they are spoken."""

import re
from collections import Counter
from collections.abc import Iterable

from formula_rules.model.slide_set import SlideSet
from formula_rules.packs.language import Language
from formula_rules.translation.readings import Readings

_TERM = re.compile(r"[^\W\d_]{4,25}")
_COMMON = 3.5  # A recogniser spells a word of this Zipf frequency without help.
_MOST_TERMS = 25
_MOST_FORMULAS = 20
_FORMULAS_LOOKED_AT = 200
_LONGEST_LATEX = 120
_LONGEST_READING = 16  # in words


def hints(slides: SlideSet, language: Language) -> list[str]:
    return [*_terms(slides, language), *_most_varied(_spoken_formulas(slides, language))]


def _terms(slides: SlideSet, language: Language) -> list[str]:
    """Those that are rare in the language and frequent in the deck come first."""
    weights: Counter[str] = Counter()
    spellings: dict[str, Counter[str]] = {}
    for slide in slides.contents:
        # A title counts twice.
        for word in _TERM.findall(f"{slide.title} {slide.title} {slide.text}"):
            weights[word.lower()] += 1
            spellings.setdefault(word.lower(), Counter())[word] += 1

    def worth(word: str) -> float:
        return float((_COMMON - language.frequencies.zipf(word)) * weights[word] ** 0.5)

    rare = sorted((word for word in weights if worth(word) > 0), key=worth, reverse=True)
    return [spellings[word].most_common(1)[0][0] for word in rare[:_MOST_TERMS]]


def _spoken_formulas(slides: SlideSet, language: Language) -> list[str]:
    short = [formula for formula in slides.formulas if len(formula.latex) <= _LONGEST_LATEX]
    spread_out = short[:: len(short) // _FORMULAS_LOOKED_AT + 1]
    usual = (next(iter(Readings(language, formula.row)), "") for formula in spread_out)
    return [reading for reading in usual if 1 < len(reading.split()) <= _LONGEST_READING]


def _most_varied(readings: Iterable[str]) -> list[str]:
    """A recogniser takes few hints, so each is the one that brings the most words which those before it lack."""
    new_words = {reading: set(reading.lower().split()) for reading in readings}
    chosen: list[str] = []
    while new_words and len(chosen) < _MOST_FORMULAS:
        best = max(new_words, key=lambda reading: len(new_words[reading]))
        covered = new_words.pop(best)
        chosen.append(best)
        new_words = {reading: words - covered for reading, words in new_words.items() if words - covered}
    return chosen
