"""Finds the reading of a sub-formula that is nearest to some spoken words, without listing its readings."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import count
from operator import itemgetter
from typing import NamedTuple

from formula_rules.latex.terms import terms_of
from formula_rules.latex.tree import Row
from formula_rules.translation.automata import NEVER, Phrase, Production, State
from formula_rules.translation.lattice import Lattice

Words = tuple[str, ...]
_Endings = dict[int, tuple[float, Words]]
"""For each number of spoken words that are used up, the best gain and the reading that has it."""

# A ratio 2M / T near 0.8 grows by about this much for each character that matches, and falls for each that does not.
_MATCHED, _UNMATCHED = 1.2, -0.8
_IN_A_ROW = 2.0


class _BestOfStep(NamedTuple):
    """The most natural and the shortest of the readings that begin with one step."""

    rank: float
    natural: Words
    shortest: Words


class Branches:
    """All continuations: each step is a word or inner branches, and what follows it.

    `vocabulary` has a bit for each word that any of them says. `natural` is the reading that the pack ranks first.
    """

    __slots__ = ("may_end", "natural", "rank", "shortest", "steps", "vocabulary")
    natural: Words
    shortest: Words
    rank: float
    steps: list[tuple[str | Branches, Branches]]

    def __init__(self, final: float, steps: list[tuple[str | Branches, Branches, float]], bit: Callable[[str], int]):
        self.may_end, self.steps, self.vocabulary = final < NEVER, [], 0
        readings = [_BestOfStep(final, (), ())] if self.may_end else []
        natural: Words
        shortest: Words
        for first, rest, cost in steps:
            if isinstance(first, str):
                rank, natural, shortest, bits = 0.0, (first,), (first,), bit(first)
            else:
                rank, natural, shortest, bits = first.rank, first.natural, first.shortest, first.vocabulary
            if rank + rest.rank < NEVER:
                readings.append(_BestOfStep(cost + rank + rest.rank, natural + rest.natural, shortest + rest.shortest))
                self.steps.append((first, rest))
                self.vocabulary |= bits | rest.vocabulary
        self.rank, self.natural, _ = min(readings, key=lambda best: best.rank, default=(NEVER, (), ()))
        self.shortest = min((best.shortest for best in readings), key=length, default=())


class Translator:
    """Turns the lattice into branches, with each word in the form that `key` gives it."""

    def __init__(self, lattice: Lattice, key: Callable[[str], str]) -> None:
        self.lattice, self._key = lattice, key
        self.bits: dict[str, int] = {}
        self._numbers = count()
        self._built: dict[object, Branches] = {}
        self._end = Branches(0, [], self._bit)

    def translate(self, row: Row) -> Branches:
        return self._phrase(self.lattice.phrase(terms_of(row)))

    def _bit(self, word: str) -> int:
        return self.bits.get(word) or self.bits.setdefault(word, 1 << next(self._numbers))

    def _phrase(self, phrase: Phrase) -> Branches:
        if phrase not in self._built:
            match phrase.productions:
                case [only] if not only.cost:
                    self._built[phrase] = self._state(only.start, only)
                case several:
                    steps: list[tuple[str | Branches, Branches, float]]
                    steps = [(self._state(each.start, each), self._end, each.cost) for each in several]
                    self._built[phrase] = Branches(NEVER, steps, self._bit)
        return self._built[phrase]

    def _state(self, state: State, production: Production) -> Branches:
        place = state, production if production.parts else None
        if place not in self._built:
            arcs = state.open()
            steps: list[tuple[str | Branches, Branches, float]] = []
            for word, (to, cost) in arcs.words.items():
                steps.append((self._key(word) or self._end, self._state(to, production), cost))
            for target, to, cost in arcs.calls:
                steps.append((self._phrase(self.lattice.called(production, target)), self._state(to, production), cost))
            self._built[place] = Branches(arcs.final, steps, self._bit)
        return self._built[place]


class NearestReading:
    """Serves one group of words. What it learns about one sub-formula holds for all that contain it."""

    def __init__(self, spoken: Words, bits: dict[str, int]) -> None:
        self._spoken = spoken
        self._ahead = [0]
        for word in reversed(spoken):
            self._ahead.insert(0, self._ahead[0] | bits.get(word, 0))
        self._known: dict[tuple[Branches, int], _Endings] = {}

    def among(self, branches: Branches) -> Words:
        _, words = max(self._endings(branches, 0).values(), key=itemgetter(0))
        return words

    def _endings(self, branches: Branches, at: int) -> _Endings:
        if (found := self._known.get((branches, at))) is not None:
            return found
        if not branches.vocabulary & self._ahead[at]:
            found = {at: (_UNMATCHED * length(branches.shortest), branches.shortest)}
        else:
            found = {at: (0.0, ())} if branches.may_end else {}
            for first, rest in branches.steps:
                heads = self._word(first, at) if isinstance(first, str) else self._endings(first, at)
                for middle, (gain, head) in heads.items():
                    for end, (more, tail) in self._endings(rest, middle).items():
                        best_gain, _ = found.get(end, (-NEVER, ()))
                        if gain + more > best_gain:
                            found[end] = gain + more, head + tail
            found = _undominated(found)
        self._known[branches, at] = found
        return found

    def _word(self, word: str, at: int) -> _Endings:
        endings: _Endings = {at: (_UNMATCHED * (len(word) + 1), (word,))}
        if word in self._spoken[at:]:
            place = self._spoken.index(word, at)
            endings[place + 1] = _MATCHED * (len(word) + 1) + _IN_A_ROW * (place == at), (word,)
        return endings


def length(words: Sequence[str]) -> int:
    return len(words) + sum(map(len, words))


def _undominated(endings: _Endings) -> _Endings:
    """Using up more words is only worth it for a greater gain."""
    kept: _Endings = {}
    best = -NEVER
    for end in sorted(endings):
        gain, _ = endings[end]
        if gain > best - _IN_A_ROW:
            kept[end] = endings[end]
            best = max(best, gain)
    return kept
