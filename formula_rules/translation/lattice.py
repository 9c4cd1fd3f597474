"""The lattice of all readings: a phrase for each part of a formula, built once for equal parts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from formula_rules.latex.terms import Term, Terms
from formula_rules.packs.patterns import Bindings, bind
from formula_rules.packs.templates import Key, Slot
from formula_rules.translation import items, leaves
from formula_rules.translation.automata import NEVER, Arcs, Phrase, State, Way
from formula_rules.translation.rows import RowLattice
from formula_rules.translation.rulebook import Pattern, Rulebook

if TYPE_CHECKING:
    from formula_rules.packs.language import Language

_COMMA = Term("symbol", ",")


class Lattice:
    """Safe for threads: at worst, two of them build the same phrase."""

    def __init__(self, language: Language, printing: bool = False, macros: Mapping[str, str] | None = None) -> None:
        self.language, self.printing = language, printing
        self.rules = Rulebook(language, printing, macros or {})
        self._phrases: dict[object, Phrase] = {(): Phrase((), [self.silence(0)])}
        self._rows: dict[Terms, RowLattice] = {}

    def __len__(self) -> int:
        return len(self._phrases)

    def phrase(self, terms: Terms) -> Phrase:
        found = self._phrases.get(terms)
        if found is None:
            ways = self._item(terms) if len(terms) == 1 else [Way(self.row(terms).entries[0])]
            found = self._phrases.setdefault(terms, Phrase(terms, ways))
        return found

    def row(self, terms: Terms) -> RowLattice:
        return self._rows.get(terms) or self._rows.setdefault(terms, RowLattice(self, terms))

    def shared(self, name: object, terms: Terms, ways: Callable[[], Iterable[Way]]) -> Phrase:
        """A further phrase for these terms, told from their others by `name`."""
        key = name, terms
        return self._phrases.get(key) or self._phrases.setdefault(key, Phrase(terms, ways()))

    def called(self, way: Way, target: Slot | Phrase) -> Phrase:
        """The phrase that an arc of this way calls."""
        if isinstance(target, Phrase):
            return target
        part = way.parts[target.name]
        if target.form:
            terms = part.terms if isinstance(part, Phrase) else part
            return self.shared(target.form, terms, lambda: leaves.counting_ways(self, terms, target.form))
        return part if isinstance(part, Phrase) else self.phrase(part)

    def structure(self, name: str, cost: float = 0, font: str = "", **parts: Terms | Phrase) -> list[Way]:
        """The way to say a structure, or none if the language has none."""
        state = self.rules.structure(name, {"font": font, **parts} if font else parts)
        return [Way(state, parts, cost)] if state else []

    def link(self, name: str) -> Phrase:
        """What is said between two items, such as "times"."""
        return self.shared(name, (), lambda: self.structure(name))

    def pattern(self, pattern: Pattern, bound: Bindings) -> list[Way]:
        way = Way(self.rules.pattern(pattern), bound)
        if not pattern.names_function or not bound:
            return [way]
        arguments = tuple(term for _, part in sorted(bound.items()) for term in (_COMMA, *part))[1:]
        return self.structure("application", function=Phrase((Term("name"),), [way]), argument=arguments)

    def words(self, *keys: str, cost: float = 0) -> Way:
        return Way(self.rules.compiler.state([(tuple(map(Key, keys)), 0)]), None, cost)

    def silence(self, cost: float) -> Way:
        return Way(State(Arcs({}, [], 0)), None, cost)

    def chain(self, phrases: Sequence[Phrase], cost: float = 0) -> Way:
        state = State(Arcs({}, [], 0))
        for phrase in reversed(phrases):
            state = State(Arcs({}, [(phrase, state, 0)], NEVER))
        return Way(state, None, cost)

    def _item(self, terms: Terms) -> list[Way]:
        term = terms[0]
        if not term.rows:
            return leaves.ways(self, term)
        named = []
        for pattern in self.rules.patterns_at(term, several_items=False):
            if (bound := bind(pattern.terms, terms)) is not None:
                named += self.pattern(pattern, bound)
                if any(rule.replace for rule in pattern.rules):
                    return named
        ways = named + items.ways(self, term, is_named=bool(named))
        return [Way(way.start, way.parts, way.cost + rank) for rank, way in enumerate(ways)] if self.printing else ways
