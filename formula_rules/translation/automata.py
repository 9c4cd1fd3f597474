"""Templates as small automata of words, whose slots call the phrases of a formula's parts."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from itertools import count
from typing import NamedTuple

from formula_rules.latex.terms import Terms
from formula_rules.packs.templates import Choice, Key, Sequence, Slot

NEVER = math.inf
"""The cost of what is impossible."""


class WordArc(NamedTuple):
    target: State
    cost: float


class Call(NamedTuple):
    """An arc on which a whole phrase is said. Which phrase a slot stands for depends on the production."""

    callee: Slot | Phrase
    target: State
    cost: float


class Arcs(NamedTuple):
    """Where a state leads."""

    words: dict[str, WordArc]
    calls: list[Call]
    final: float  # the cost of stopping here
    word_mask: int = 0  # the bits of `words`; see `Compiler.word_bits`


class State:
    """Its arcs are worked out when they are first followed, since most readings are never heard."""

    __slots__ = ("arcs", "build")

    def __init__(self, arcs: Arcs | None = None, build: Callable[[], Arcs] | None = None) -> None:
        self.arcs = arcs
        self.build = build

    def open(self) -> Arcs:
        if self.arcs is None:
            assert self.build is not None
            self.arcs = self.build()
        return self.arcs


class Production:
    """One way to build a phrase: an automaton, and the `parts` of the formula that its slots stand for.

    For x², that may be the automaton of "{base} squared", with x as the base. All squares share the automaton.
    """

    __slots__ = ("cost", "parts", "start")

    def __init__(self, start: State, parts: Mapping[str, Terms | Phrase] | None = None, cost: float = 0) -> None:
        self.start = start
        self.parts = parts or {}
        self.cost = cost


class Phrase:
    """All readings of some terms. A phrase that only links others, such as "times", has no terms."""

    __slots__ = ("productions", "terms")

    def __init__(self, terms: Terms, productions: Iterable[Production]) -> None:
        self.terms = terms
        self.productions = list(productions)


class Compiler:
    """Turns templates into automata. Alternatives that begin alike share their states up to where they part.

    `keys` gives the form in which a template's word stands on the arcs. `price` gives an alternative's cost from its
    place among its siblings and the cost that the pack states for it. `variants` may stand for a word.
    """

    def __init__(
        self,
        keys: Callable[[str], tuple[str, ...]],
        price: Callable[[int, float], float],
        variants: Mapping[str, list[str]] | None = None,
    ) -> None:
        self.word_bits: dict[str, int] = {}
        """Each word has one bit of its own, so that a set of words is an integer, a "mask", and is quick to test."""
        self._keys = keys
        self._price = price
        self._variants = variants or {}
        self._bit_numbers = count()
        self._states: dict[frozenset[tuple[Sequence, float]], State] = {}

    def state(self, alternatives: Iterable[tuple[Sequence, float]]) -> State:
        """The start of an automaton for these alternatives, each with its cost."""
        rests: dict[Sequence, float] = {}
        for sequence, cost in alternatives:
            rests[sequence] = min(cost, rests.get(sequence, NEVER))
        return self._state(rests)

    def _state(self, rests: dict[Sequence, float]) -> State:
        """A state is known by what remains to be said from it."""
        key = frozenset(rests.items())
        return self._states.get(key) or self._states.setdefault(key, State(build=lambda: self._arcs(rests)))

    def _arcs(self, rests: dict[Sequence, float]) -> Arcs:
        rests_by_first, final = self._by_first_element(rests)
        words: dict[str, WordArc] = {}
        calls: list[Call] = []
        word_mask = 0
        for first, remainders in rests_by_first.items():
            # The arc bears the least cost, so that targets which differ only by a constant are one state.
            least = min(remainders.values())
            target = self._state({rest: round(cost - least, 3) for rest, cost in remainders.items()})
            if isinstance(first, Slot):
                calls.append(Call(first, target, least))
            else:
                words[first] = WordArc(target, least)
                word_mask |= self._bit(first)
        return Arcs(words, calls, final, word_mask)

    def _by_first_element(self, rests: dict[Sequence, float]) -> tuple[dict[str | Slot, dict[Sequence, float]], float]:
        """Unfolds each rest until it begins with a word or a slot. Also gives the cost of saying nothing more."""
        by_first: dict[str | Slot, dict[Sequence, float]] = {}
        final = NEVER
        cheapest: dict[Sequence, float] = {}
        pending = list(rests.items())[::-1]
        while pending:
            rest, cost = pending.pop()
            if cheapest.get(rest, NEVER) <= cost:
                continue
            cheapest[rest] = cost
            if not rest:
                final = cost
                continue
            first, after = rest[0], rest[1:]
            if isinstance(first, Choice):
                pending += [(each + after, cost + price) for each, price in self._priced(first)][::-1]
            elif isinstance(first, str):
                for word in (*self._variants.get(first, ()), first):
                    pending.append(((*map(Key, self._keys(word)), *after), cost))
            elif isinstance(first, Key):
                by_first.setdefault(first.text, {})[after] = cost
            elif isinstance(first, Slot):
                by_first.setdefault(first, {})[after] = cost
            else:  # a cost, as in ~2
                pending.append((after, cost + first))
        return by_first, final

    def _priced(self, choice: Choice) -> list[tuple[Sequence, float]]:
        priced = []
        for rank, alternative in enumerate(choice.alternatives):
            stated = [element for element in alternative if isinstance(element, float)]
            if stated:
                alternative = tuple(element for element in alternative if not isinstance(element, float))
            priced.append((alternative, self._price(rank, sum(stated))))
        return priced

    def _bit(self, word: str) -> int:
        return self.word_bits.get(word) or self.word_bits.setdefault(word, 1 << next(self._bit_numbers))
