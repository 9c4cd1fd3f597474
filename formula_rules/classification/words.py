"""Tells formula words from other words, by the base rules and a trained model (§6.3.1)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from formula_rules.classification.base_rules import VICINITY, BaseRules, Group
from formula_rules.classification.cleaning import Cleaner

if TYPE_CHECKING:
    from formula_rules.classification.model import Model
    from formula_rules.packs.language import Language
    from formula_rules.registry import Registry
    from formula_rules.settings.profile import Profile

_REMEMBERED_WORDS = 200_000


@dataclass(frozen=True, slots=True)
class Verdict:
    """`probability` is the model's, or None where it had no say or does not know the word."""

    word: str
    is_formula: bool
    reason: str
    probability: float | None


class WordClassifier:
    """Without a model file, the language's default model is built when it is first needed."""

    def __init__(self, language: Language, registry: Registry, profile: Profile, model: Path | None = None) -> None:
        self._language, self._registry, self._profile = language, registry, profile
        self._chances: dict[str, float | None] = {}
        self._own_model: Model | None = None
        if model is not None:
            from formula_rules.classification.model_file import load_model

            self._own_model = load_model(Path(model), language, registry)

    @property
    def has_own_model(self) -> bool:
        return self._own_model is not None

    @cached_property
    def cleaner(self) -> Cleaner:
        return Cleaner(self._language)

    def probability(self, word: str) -> float:
        """The model's estimate that this is a formula word: 0 for a word that its embedding does not know."""
        return self._chances_of([word])[word] or 0.0

    def classify(self, words: Sequence[str]) -> list[Verdict]:
        """A verdict for each word of one sentence."""
        use_rules = self._profile.flag("base_rules")
        groups = [self._rules.group_of(word) if use_rules else None for word in words]
        undecided = (
            word for word, group in zip(words, groups, strict=True) if not group or group[0] is Group.CONTEXT_DEPENDENT
        )
        chances = self._chances_of(undecided)
        alone = [_judge_alone(word, group, chances.get(word)) for word, group in zip(words, groups, strict=True)]
        return [_judge_in_context(alone, at, group) for at, group in enumerate(groups)]

    def _chances_of(self, words: Iterable[str]) -> dict[str, float | None]:
        if len(self._chances) > _REMEMBERED_WORDS:
            self._chances = {}
        known, wanted = self._chances, list(dict.fromkeys(words))
        if new := [word for word in wanted if word not in known]:
            known.update(zip(new, self._model.probabilities(new), strict=True))
        return {word: known[word] for word in wanted}

    @cached_property
    def _rules(self) -> BaseRules:
        return BaseRules(self._language, self.cleaner)

    @cached_property
    def _model(self) -> Model:
        if self._own_model is not None:
            return self._own_model
        from formula_rules.classification.default_model import default_model

        return default_model(self._language, self._registry, self._profile)


def _judge_alone(word: str, group: tuple[Group, str] | None, chance: float | None) -> Verdict:
    likely = chance is not None and chance > 0.5
    if group is None:
        return Verdict(word, likely, "unknown to the embedding" if chance is None else "classifier", chance)
    kind, rule = group
    reason = f"group {kind.value}: {rule}"
    if kind is Group.CONTEXT_DEPENDENT:
        return Verdict(word, likely, f"{reason}, by the classifier" if likely else reason, chance)
    return Verdict(word, kind is Group.FORMULA, reason, None)


def _judge_in_context(alone: Sequence[Verdict], at: int, group: tuple[Group, str] | None) -> Verdict:
    """Only words that are formula words on their own make a context, so it cannot spread along a sentence."""
    verdict = alone[at]
    if verdict.is_formula or group is None or group[0] is Group.NON_FORMULA:
        return verdict
    near = any(other.is_formula for other in alone[max(0, at - VICINITY) : at + VICINITY + 1])
    context = "near a formula word" if near else "no formula word near"
    return Verdict(verdict.word, near, f"{verdict.reason}, {context}", verdict.probability)
