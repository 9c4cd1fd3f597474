"""Finds the words of the rules that something unknown may be a mishearing of, by the profile's similarity measure."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property

from formula_rules.translation.rulebook import MISHEARD

_LONG = 6
_LEEWAY = 0.12
"""A long word may fall this far short of the least similarity, since the formula has to expect it too."""
_FAR_FETCHED = 2.5
_REMEMBERED = 50_000


class Likeness:
    def __init__(self, vocabulary: Iterable[str], similarity: Callable[[str, str], float], least: float) -> None:
        self._vocabulary, self._similarity, self._least = vocabulary, similarity, least
        self._found: dict[str, list[tuple[str, float]]] = {}

    def like(self, key: str) -> list[tuple[str, float]]:
        """Each word, with the cost of taking `key` for it."""
        if (found := self._found.get(key)) is None:
            if len(self._found) > _REMEMBERED:
                self._found = {}
            shared = Counter(word for pair in _pairs(key) for word in self._by_pair.get(pair, ()))
            near = sorted(word for word, count in shared.items() if 3 * count >= max(len(key), len(word)))
            found = self._found[key] = [(word, cost) for word in near if (cost := self._cost(key, word))]
        return found

    def _cost(self, key: str, word: str) -> float | None:
        """A short word must begin the same."""
        is_long = len(word) >= _LONG
        if word == key or not (is_long or word[0] == key[0]):
            return None
        alike = self._similarity(key, word)
        if alike >= self._least:
            return MISHEARD
        return _FAR_FETCHED if is_long and alike >= self._least - _LEEWAY else None

    @cached_property
    def _by_pair(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for word in self._vocabulary:
            for pair in _pairs(word) if len(word) > 3 else ():
                index.setdefault(pair, []).append(word)
        return index


def _pairs(word: str) -> set[str]:
    padded = f" {word} "
    return {padded[at : at + 2] for at in range(len(word) + 1)}
