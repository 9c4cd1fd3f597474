"""What a speech recogniser should expect in a lecture: the deck's rare terms.

Its formulae as they are spoken are left out: primed with those, Whisper was slower and fewer of them were found.
"""

import re
from collections import Counter

from formula_rules.model.slide_set import SlideSet
from formula_rules.packs.language import Language

_TERM = re.compile(r"[^\W\d_]{4,25}")
_COMMON = 3.5  # A recogniser spells a word of this Zipf frequency without help.
_MOST_TERMS = 25


def hints(slides: SlideSet, language: Language) -> list[str]:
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
