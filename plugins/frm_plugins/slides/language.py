"""What the slide readers need to know of the lecture's language, to tell its words from variables."""

from dataclasses import dataclass, fields
from functools import cache

from frm_plugins.file_words import words_of


@dataclass(frozen=True, eq=False)
class LanguageWords:
    """Each is the list of that name in the packs' `file_words`."""

    short_words: frozenset[str]
    letter_words: frozenset[str]
    leading_letters: frozenset[str]
    equation_words: frozenset[str]
    whole_words: frozenset[str]
    functions: frozenset[str]
    ordinal_endings: frozenset[str]
    raised_endings: frozenset[str]
    apostrophe_endings: frozenset[str]


@cache
def language_words(language: str | None) -> LanguageWords:
    """Without a language, those that hold in every lecture."""
    words = words_of(language) if language else words_of()
    return LanguageWords(**{field.name: words.forms(field.name) for field in fields(LanguageWords)})
