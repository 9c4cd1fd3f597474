"""Asks the plugins what else some words may have been, and remembers their answers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property

from formula_rules.packs.language import Language
from formula_rules.registry import Answer, Registry

Hearer = Callable[[tuple[str, ...]], Mapping[str, float]]
"""From a run of the transcript's words to what may have been said instead, each with its cost in points."""
HearerFactory = Callable[[Language], Hearer | None]
"""It gives None for a language that it does not know."""
Proposals = dict[tuple[str, ...], float]
"""The cost of each run of keys."""

_REMEMBERED = 50_000


class Hearers:
    """All of one language. One that fails is blamed, and is not asked again."""

    def __init__(self, language: Language, registry: Registry) -> None:
        self._language = language
        self._registry = registry
        self._found: dict[tuple[str, ...], Proposals] = {}

    def proposals(self, words: tuple[str, ...]) -> Proposals:
        found = self._found.get(words)
        if found is None:
            if len(self._found) > _REMEMBERED:
                self.forget()
            found = {}
            for keys, cost in self._ask_all(words):
                found[keys] = min(cost, found.get(keys, cost))
            self._found[words] = found
        return found

    def forget(self) -> None:
        self._found = {}

    def _ask_all(self, words: tuple[str, ...]) -> Iterable[tuple[tuple[str, ...], float]]:
        keys_of = self._language.speller.keys
        found = []
        for plugin, hearer in self._hearers:
            try:
                found += [(keys_of(said), max(0.0, float(cost))) for said, cost in hearer(words).items()]
            except Exception as error:
                self._blame(plugin, error)
                self._hearers = [each for each in self._hearers if each[1] is not hearer]
        return [(keys, cost) for keys, cost in found if keys]

    @cached_property
    def _hearers(self) -> list[tuple[str, Hearer]]:
        """Each with the name of its plugin. They are made only once a transcript has mathematics."""
        latest: dict[str, Answer] = {answer.name: answer for answer in self._registry.answers("hearers")}
        made = []
        for answer in latest.values():
            try:
                if hearer := answer.value(self._language):
                    made.append((answer.plugin, hearer))
            except Exception as error:
                self._blame(answer.plugin, error)
        return made

    def _blame(self, plugin: str, error: Exception) -> None:
        self._registry.blame(plugin, "has a hearer that failed and is left out", error)
