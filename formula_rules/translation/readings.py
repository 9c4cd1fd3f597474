"""Lists and counts the readings of a formula by walking its lattice, the most natural first."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from formula_rules.latex.terms import terms_of
from formula_rules.translation.automata import NEVER, Phrase, State, Way
from formula_rules.translation.lattice import Lattice

if TYPE_CHECKING:
    from formula_rules.latex.tree import Row
    from formula_rules.packs.language import Language

_COUNTED_EXACTLY = 3000
_REMEMBERED = 200_000
_LARGEST_LATTICE = 20_000
_UNSPACED = re.compile(r"(?<=\w') (?=\w)| (?=-\w)")  # After an elision, and before an ending.

_Place = tuple[State, Way]
_Words = tuple[str, "_Words"] | None
_Returns = tuple[_Place, "_Returns", float, float] | None
"""Where to go on after each open phrase, with the least and greatest rank that all of them can still add."""


class _Summary(NamedTuple):
    paths: int
    least: float
    most: float


_NO_READING = _Summary(0, NEVER, -NEVER)


class Readings:
    """An iterable of strings. `count` is their number if `exact`; otherwise some are counted more than once."""

    def __init__(self, language: Language, row: Row, macros: Mapping[str, str] | None = None) -> None:
        self._lattice = Lattice(language, True, macros) if macros else _lattice_of(language)
        self._whole = self._lattice.chain([self._lattice.phrase(terms_of(row))])
        self._summaries: dict[_Place, _Summary] = {}
        self._total = self._summarise((self._whole.start, self._whole))

    @property
    def exact(self) -> bool:
        return self._total.paths <= _COUNTED_EXACTLY

    @cached_property
    def count(self) -> int:
        return sum(1 for _ in self) if self.exact else self._total.paths

    def __iter__(self) -> Iterator[str]:
        seen: set[str] = set()
        rank = self._total.least
        while rank <= self._total.most:
            for reading in self._of_rank(rank):
                if reading not in seen:
                    if len(seen) < _REMEMBERED:
                        seen.add(reading)
                    yield reading
            rank += 1

    def _of_rank(self, rank: float) -> Iterator[str]:
        """Depth first, and only into branches that can still come out at this rank."""
        pending: list[tuple[_Place, _Returns, float, _Words]] = [((self._whole.start, self._whole), None, rank, None)]
        while pending:
            place, returns, left, said = pending.pop()
            own, (least, most) = self._summaries[place], returns[2:] if returns else (0, 0)
            if not own.least + least <= left <= own.most + most:
                continue
            (state, way), branches = place, list[tuple[_Place, _Returns, float, _Words]]()
            arcs = state.open()
            if arcs.final < NEVER and returns:
                branches.append((returns[0], returns[1], left - arcs.final, said))
            elif arcs.final == left:
                yield _joined(said)
            branches += [((to, way), returns, left - cost, (word, said)) for word, (to, cost) in arcs.words.items()]
            for target, to, cost in arcs.calls:
                after = self._summaries[to, way]
                inner = (to, way), returns, least + after.least, most + after.most
                ways = self._lattice.called(way, target).ways
                branches += [((each.start, each), inner, left - cost - each.cost, said) for each in ways]
            pending += reversed(branches)

    def _summarise(self, first: _Place) -> _Summary:
        """Without recursion, since a long row is a long chain of states."""
        known, pending = self._summaries, [first]
        while pending:
            state, way = place = pending[-1]
            if place in known:
                pending.pop()
                continue
            arcs = state.open()
            calls = [(self._lattice.called(way, target), to, cost) for target, to, cost in arcs.calls]
            needed = [(to, way) for to, _ in arcs.words.values()] + [(to, way) for _, to, _ in calls]
            needed += [(each.start, each) for phrase, _, _ in calls for each in phrase.ways]
            if missing := [each for each in needed if each not in known]:
                pending += missing
                continue
            options = [_Summary(1, arcs.final, arcs.final)] if arcs.final < NEVER else []
            options += [_then(_Summary(1, cost, cost), known[to, way]) for to, cost in arcs.words.values()]
            options += [_then(self._of_phrase(phrase, cost), known[to, way]) for phrase, to, cost in calls]
            known[place] = _either(options)
        return known[first]

    def _of_phrase(self, phrase: Phrase, cost: float) -> _Summary:
        prices = [(_Summary(1, cost + way.cost, cost + way.cost), way) for way in phrase.ways]
        return _either([_then(price, self._summaries[way.start, way]) for price, way in prices])


def _lattice_of(language: Language) -> Lattice:
    if len(_shared_lattice(language)) > _LARGEST_LATTICE:
        _shared_lattice.cache_clear()
    return _shared_lattice(language)


@lru_cache(maxsize=4)
def _shared_lattice(language: Language) -> Lattice:
    return Lattice(language, printing=True)


def _then(first: _Summary, second: _Summary) -> _Summary:
    if not first.paths or not second.paths:
        return _NO_READING
    return _Summary(first.paths * second.paths, first.least + second.least, first.most + second.most)


def _either(options: list[_Summary]) -> _Summary:
    paths, least, most = zip(_NO_READING, *options, strict=True)
    return _Summary(sum(paths), min(least), max(most))


def _joined(said: _Words) -> str:
    words = []
    while said:
        word, said = said
        words.append(word)
    return _UNSPACED.sub("", " ".join(reversed(words)))
