"""Finds English words in the readings of another language."""

from collections.abc import Iterator

from formula_rules.packs.frequencies import word_list_of
from formula_rules.packs.language import Language
from formula_rules.packs.schema import Rule
from formula_rules.packs.templates import elements_of

_COMMON_IN_ENGLISH = 3.3
_RARER_BY = 1.0
"""Word lists of all languages hold some English, but at most a tenth as often."""
_INTERNATIONAL = frozenset({"plus", "minus", "modulo", "integral", "sum", "product", "vector", "matrix", "norm"})


class EnglishWords:
    def __init__(self, language: Language, english: Language) -> None:
        self._language, self._english = language, english
        own = (word for words in (language.words.get("loanwords", ()), english.base_rules["greek"]) for word in words)
        self._allowed = {word.lower() for entry in own for word in entry.split()}
        if not word_list_of(language.locale):  # Without a word list, nothing would speak for these.
            self._allowed |= _INTERNATIONAL
        self._in_english_rules = {word.lower() for word in english.formula_words()}

    def of(self, key: str, rule: Rule) -> Iterator[str]:
        """A symbol may go by its own name, as `\\max` does."""
        said = (word for template in rule.say for word in elements_of(template) if isinstance(word, str))
        for word in dict.fromkeys(map(str.lower, said)):
            is_own_name = len(word) <= 4 and word in key.lower() and key.startswith("\\") and "#" not in key
            if len(word) > 1 and word in self._in_english_rules and word not in self._allowed and not is_own_name:
                english, own = self._english.frequencies.zipf(word), self._language.frequencies.zipf(word)
                if english >= _COMMON_IN_ENGLISH and english - own >= _RARER_BY:
                    yield word
