"""Lets the variants of an ablation share what is the same in all: translations, word classes and similarities."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from formula_rules.classification.words import WordClassifier
from formula_rules.hookspecs import hookimpl
from formula_rules.latex.tree import Row
from formula_rules.matching.interfaces import MatcherFactory, Toolkit
from formula_rules.matching.thesis.matcher import ThesisMatcher
from formula_rules.matching.thesis.phrasebook import Phrasebook

_REMEMBERED_PAIRS = 500_000


class SharedWork:
    def __init__(self) -> None:
        self._phrasebooks: dict[Hashable, Phrasebook] = {}
        self._classifiers: dict[Hashable, WordClassifier] = {}
        self._remembering = cache(lru_cache(_REMEMBERED_PAIRS))

    def plugin(self, model: Hashable) -> object:
        """Stands in for the thesis's matcher. Variants that name the same `model` share its probabilities."""
        return _StandIn(lambda toolkit, formulas: self._matcher(toolkit, formulas, model))

    def _matcher(self, toolkit: Toolkit, formulas: Sequence[Row], model: Hashable) -> ThesisMatcher:
        code = toolkit.language.code
        words = self._classifiers.setdefault((code, model, toolkit.profile.flag("base_rules")), toolkit.words)
        similarity: Callable[[str, str], float] = self._remembering(toolkit.similarity)
        deck = code, *formulas
        matcher = ThesisMatcher(
            replace(toolkit, words=words, similarity=similarity), formulas, self._phrasebooks.get(deck)
        )
        self._phrasebooks[deck] = matcher.phrasebook
        return matcher


class _StandIn:
    def __init__(self, factory: MatcherFactory) -> None:
        self._factory = factory

    @hookimpl
    def matchers(self) -> dict[str, MatcherFactory]:
        return {"thesis": self._factory}
