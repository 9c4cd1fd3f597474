"""The four groups of base rules (§6.3.1.4). A word belongs to the first that it matches."""

from __future__ import annotations

from enum import IntEnum
from functools import lru_cache
from typing import TYPE_CHECKING

from formula_rules.classification.cleaning import Cleaner

if TYPE_CHECKING:
    from formula_rules.packs.language import Language

FREQUENT_WORDS = 1000
VICINITY = 2

_ALWAYS = {"greek": "Greek letter", "summation": "summation word", "functions": "function name"}
_IN_CONTEXT = {"negations": "negation", "conjunctions": "conjunction", "accents": "accent", "operators": "operator"}


class Group(IntEnum):
    FORMULA = 1
    NON_FORMULA = 2
    CONTEXT_DEPENDENT = 3
    CONTEXT_REQUIRED = 4


class BaseRules:
    def __init__(self, language: Language, cleaner: Cleaner) -> None:
        self._numbers = language.numbers
        self._cleaner = cleaner
        self._lists = {name: frozenset(map(cleaner.key, words)) for name, words in language.base_rules.items()}
        self._frequent = frozenset(map(cleaner.key, language.frequencies.top(FREQUENT_WORDS)))
        self.group_of = lru_cache(50_000)(self._group_of)

    def _group_of(self, word: str) -> tuple[Group, str] | None:
        """The word's group and the rule that puts it there."""
        key, bare = self._cleaner.key(word), self._cleaner.bare(word).lower()
        if len(key) == 1 or (len(bare) == 1 and bare.isalpha()):
            return Group.FORMULA, "one character"
        if self._numbers.is_number_word(bare):
            return Group.FORMULA, "number"
        if rule := self._listed(key, _ALWAYS):
            return Group.FORMULA, rule
        if key in self._frequent and key not in self._lists.get("common_maths", ()):
            return Group.NON_FORMULA, "frequent word"
        if rule := self._listed(key, _IN_CONTEXT):
            return Group.CONTEXT_DEPENDENT, rule
        if key in self._frequent:
            return Group.CONTEXT_REQUIRED, "frequent word with a mathematical use"
        return None

    def _listed(self, key: str, lists: dict[str, str]) -> str | None:
        return next((rule for name, rule in lists.items() if key in self._lists.get(name, ())), None)
