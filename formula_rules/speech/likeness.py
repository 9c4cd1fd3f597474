"""Finds the pack's words that an unknown one is spelled much like, by the profile's similarity measure."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import chain

from formula_rules.settings import tuning

_SHORTEST_WORD = 4
_REMEMBERED = 50_000


class Likeness:
    def __init__(self, vocabulary: Iterable[str], similarity: Callable[[str, str], float], least: float) -> None:
        self._vocabulary = vocabulary
        self._similarity = similarity
        self._least = least
        self._found: dict[str, dict[str, float]] = {}

    def like(self, key: str) -> dict[str, float]:
        """Each word, with the cost of taking `key` for it."""
        found = self._found.get(key)
        if found is None:
            if len(self._found) > _REMEMBERED:
                self.forget()
            costs = {word: self._cost(key, word) for word in self._shortlist(key)}
            found = self._found[key] = {word: cost for word, cost in costs.items() if cost is not None}
        return found

    def forget(self) -> None:
        self._found = {}

    def _shortlist(self, key: str) -> list[str]:
        """The words that share a third of their pairs of letters with it. Measuring all would be slow."""
        shared = Counter(chain.from_iterable(self._by_pair.get(pair, ()) for pair in _pairs(key)))
        enough = len(key) / 3
        return sorted(word for word, count in shared.items() if count >= enough and 3 * count >= len(word))

    def _cost(self, key: str, word: str) -> float | None:
        is_long = len(word) >= tuning.LONG_WORD
        if word == key or not (is_long or word[0] == key[0]):
            return None
        alike = self._similarity(key, word)
        if alike >= self._least:
            return tuning.MISHEARD
        if is_long and alike >= self._least - tuning.LONG_WORD_LEEWAY:
            return tuning.FAR_FETCHED
        return None

    @cached_property
    def _by_pair(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for word in self._vocabulary:
            if len(word) >= _SHORTEST_WORD:
                for pair in _pairs(word):
                    index.setdefault(pair, []).append(word)
        return index


def _pairs(word: str) -> set[str]:
    padded = f" {word} "
    return {padded[at : at + 2] for at in range(len(word) + 1)}
