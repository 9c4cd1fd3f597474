"""Finds the reading of a sub-formula that is nearest to some spoken words, without listing its readings."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import count

from formula_rules.latex.terms import terms_of
from formula_rules.latex.tree import Row
from formula_rules.translation.automata import NEVER, Phrase, State, Way
from formula_rules.translation.lattice import Lattice

Words = tuple[str, ...]
_Endings = dict[int, tuple[float, Words]]
"""For each number of spoken words that are used up, the best gain and the reading that has it."""

# A ratio 2M / T near 0.8 grows by about this much for each character that matches, and falls for each that does not.
_MATCHED, _UNMATCHED = 1.2, -0.8
_IN_A_ROW = 2.0


class Choices:
    """All ways to go on: each step is a word or an inner choice, and what follows it.

    `vocabulary` has a bit for each word that any of them says. `natural` is the reading that the pack ranks first.
    """

    __slots__ = ("may_end", "natural", "rank", "shortest", "steps", "vocabulary")
    natural: Words
    shortest: Words
    rank: float
    steps: list[tuple[str | Choices, Choices]]

    def __init__(self, final: float, steps: list[tuple[str | Choices, Choices, float]], bit: Callable[[str], int]):
        self.may_end, self.steps, self.vocabulary = final < NEVER, [], 0
        readings: list[tuple[float, Words, Words]] = [(final, (), ())] if self.may_end else []
        natural: Words
        shortest: Words
        for first, rest, cost in steps:
            if isinstance(first, str):
                rank, natural, shortest, bits = 0.0, (first,), (first,), bit(first)
            else:
                rank, natural, shortest, bits = first.rank, first.natural, first.shortest, first.vocabulary
            if rank + rest.rank < NEVER:
                readings.append((cost + rank + rest.rank, natural + rest.natural, shortest + rest.shortest))
                self.steps.append((first, rest))
                self.vocabulary |= bits | rest.vocabulary
        self.rank, self.natural, _ = min(readings, key=lambda reading: reading[0], default=(NEVER, (), ()))
        self.shortest = min((reading[2] for reading in readings), key=length, default=())


class Translator:
    """Turns the lattice into choices, with each word in the form that `key` gives it."""

    def __init__(self, lattice: Lattice, key: Callable[[str], str]) -> None:
        self.lattice, self._key = lattice, key
        self.bits: dict[str, int] = {}
        self._numbers = count()
        self._built: dict[object, Choices] = {}
        self._end = Choices(0, [], self._bit)

    def translate(self, row: Row) -> Choices:
        return self._phrase(self.lattice.phrase(terms_of(row)))

    def _bit(self, word: str) -> int:
        return self.bits.get(word) or self.bits.setdefault(word, 1 << next(self._numbers))

    def _phrase(self, phrase: Phrase) -> Choices:
        if phrase not in self._built:
            ways = [(self._state(way.start, way), way.cost) for way in phrase.ways]
            only = len(ways) == 1 and not ways[0][1]
            self._built[phrase] = (
                ways[0][0] if only else Choices(NEVER, [(way, self._end, cost) for way, cost in ways], self._bit)
            )
        return self._built[phrase]

    def _state(self, state: State, way: Way) -> Choices:
        place = state, way if way.parts else None
        if place not in self._built:
            arcs = state.open()
            steps: list[tuple[str | Choices, Choices, float]] = []
            for word, (to, cost) in arcs.words.items():
                steps.append((self._key(word) or self._end, self._state(to, way), cost))
            for target, to, cost in arcs.calls:
                steps.append((self._phrase(self.lattice.called(way, target)), self._state(to, way), cost))
            self._built[place] = Choices(arcs.final, steps, self._bit)
        return self._built[place]


class Aligner:
    """Serves one group of words. What it learns about one sub-formula holds for all that contain it."""

    def __init__(self, spoken: Words, bits: dict[str, int]) -> None:
        self._spoken = spoken
        self._ahead = [0]
        for word in reversed(spoken):
            self._ahead.insert(0, self._ahead[0] | bits.get(word, 0))
        self._known: dict[tuple[Choices, int], _Endings] = {}

    def nearest(self, choices: Choices) -> Words:
        return max(self._endings(choices, 0).values(), key=lambda ending: ending[0])[1]

    def _endings(self, choices: Choices, at: int) -> _Endings:
        if (found := self._known.get((choices, at))) is not None:
            return found
        if not choices.vocabulary & self._ahead[at]:
            found = {at: (_UNMATCHED * length(choices.shortest), choices.shortest)}
        else:
            found = {at: (0.0, ())} if choices.may_end else {}
            for first, rest in choices.steps:
                heads = self._word(first, at) if isinstance(first, str) else self._endings(first, at)
                for middle, (gain, head) in heads.items():
                    for end, (more, tail) in self._endings(rest, middle).items():
                        if end not in found or gain + more > found[end][0]:
                            found[end] = gain + more, head + tail
            found = _undominated(found)
        self._known[choices, at] = found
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
        if endings[end][0] > best - _IN_A_ROW:
            kept[end], best = endings[end], max(best, endings[end][0])
    return kept
