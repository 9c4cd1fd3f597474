"""Lists and counts the readings of a formula by walking its lattice, the most natural first."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from formula_rules.latex.terms import terms_of
from formula_rules.latex.tree import Row
from formula_rules.packs.language import Language
from formula_rules.translation.automata import NEVER, Phrase, Production, State
from formula_rules.translation.saying import PAUSE, SayingLattice

_COUNTED_EXACTLY = 3000
_REMEMBERED = 200_000
_LARGEST_LATTICE = 20_000
_UNSPACED = re.compile(r"(?<=\w') (?=\w)| (?=-\w|,)")  # After an elision, and before an ending or a pause.
_SMALL_WORD_ZIPF = 5.3

_Position = tuple[State, Production]


class _Ranks(NamedTuple):
    """Of all paths from one position to the end of its production: their number, and their extreme ranks."""

    paths: int
    least: float
    most: float


class _Return(NamedTuple):
    """Where to go on once a called phrase ends: one frame of a stack."""

    position: _Position
    outer: _Return | None
    least: float  # the least rank that this frame and the outer ones still add
    most: float


class _Walk(NamedTuple):
    """A reading in the making."""

    position: _Position
    stack: _Return | None
    rank_left: float
    words: tuple[str, ...]
    speaker: State | None = None  # the template that gave the last word


_NO_READING = _Ranks(0, NEVER, -NEVER)


class Readings:
    """An iterable of strings. `count` is their number if `exact`; otherwise some are counted more than once."""

    def __init__(self, language: Language, row: Row, macros: Mapping[str, str] | None = None) -> None:
        self._lattice = SayingLattice(language, macros) if macros else _lattice_of(language)
        whole = self._lattice.chain([self._lattice.phrase(terms_of(row))])
        self._start = whole.start, whole
        self._ranks: dict[_Position, _Ranks] = {}
        self._work_out_ranks()
        self._total = self._ranks[self._start]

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
        pending = [_Walk(self._start, None, rank, ())]
        while pending:
            walk = pending.pop()
            if not self._can_succeed(walk):
                continue
            state, _ = walk.position
            if walk.stack is None and state.open().final == walk.rank_left:
                yield _UNSPACED.sub("", " ".join(self._lattice.language.printed(walk.words)))
            pending += reversed(list(self._branches(walk)))

    def _can_succeed(self, walk: _Walk) -> bool:
        own = self._ranks[walk.position]
        least, most = _still_added(walk.stack)
        return own.least + least <= walk.rank_left <= own.most + most

    def _branches(self, walk: _Walk) -> Iterator[_Walk]:
        (state, production), stack, rank_left, words, speaker = walk
        arcs = state.open()
        if arcs.final < NEVER and stack:
            yield _Walk(stack.position, stack.outer, rank_left - arcs.final, words, speaker)
        for word, arc in arcs.words.items():
            said = words if self._is_said_already(word, walk) else (*words, word)
            yield _Walk((arc.target, production), stack, rank_left - arc.cost, said, production.start)
        least, most = _still_added(stack)
        for call in arcs.calls:
            after = self._ranks[call.target, production]
            frame = _Return((call.target, production), stack, least + after.least, most + after.most)
            for inner in self._lattice.called(production, call.callee).productions:
                yield _Walk((inner.start, inner), frame, rank_left - call.cost - inner.cost, words, speaker)

    def _is_said_already(self, word: str, walk: _Walk) -> bool:
        """Where one template ends with a small word and another begins with it, it is said once: "of of"."""
        if not walk.words or walk.words[-1] != word:
            return False
        if word == PAUSE:
            return True
        _, production = walk.position
        if walk.speaker is production.start or len(word) == 1 or not word.isalpha():
            return False
        return self._lattice.language.frequencies.zipf(word) >= _SMALL_WORD_ZIPF

    def _work_out_ranks(self) -> None:
        """Without recursion, since a long row is a long chain of states."""
        pending = [self._start]
        while pending:
            position = pending[-1]
            if position in self._ranks:
                pending.pop()
            elif missing := [each for each in self._successors(position) if each not in self._ranks]:
                pending += missing
            else:
                self._ranks[position] = self._ranks_from_successors(position)

    def _successors(self, position: _Position) -> Iterator[_Position]:
        state, production = position
        arcs = state.open()
        for arc in arcs.words.values():
            yield arc.target, production
        for call in arcs.calls:
            yield call.target, production
            for inner in self._lattice.called(production, call.callee).productions:
                yield inner.start, inner

    def _ranks_from_successors(self, position: _Position) -> _Ranks:
        state, production = position
        arcs = state.open()
        options = [_one_path(arcs.final)] if arcs.final < NEVER else []
        for arc in arcs.words.values():
            options.append(_then(_one_path(arc.cost), self._ranks[arc.target, production]))
        for call in arcs.calls:
            inside = self._ranks_of_phrase(self._lattice.called(production, call.callee), call.cost)
            options.append(_then(inside, self._ranks[call.target, production]))
        return _either(options)

    def _ranks_of_phrase(self, phrase: Phrase, cost: float) -> _Ranks:
        return _either(
            [_then(_one_path(cost + each.cost), self._ranks[each.start, each]) for each in phrase.productions]
        )


def _lattice_of(language: Language) -> SayingLattice:
    if len(_shared_lattice(language)) > _LARGEST_LATTICE:
        _shared_lattice.cache_clear()
    return _shared_lattice(language)


@lru_cache(maxsize=4)
def _shared_lattice(language: Language) -> SayingLattice:
    return SayingLattice(language, {})


def _still_added(stack: _Return | None) -> tuple[float, float]:
    return (stack.least, stack.most) if stack else (0, 0)


def _one_path(rank: float) -> _Ranks:
    return _Ranks(1, rank, rank)


def _then(first: _Ranks, second: _Ranks) -> _Ranks:
    if not first.paths or not second.paths:
        return _NO_READING
    return _Ranks(first.paths * second.paths, first.least + second.least, first.most + second.most)


def _either(options: list[_Ranks]) -> _Ranks:
    paths, least, most = zip(_NO_READING, *options, strict=True)
    return _Ranks(sum(paths), min(least), max(most))
