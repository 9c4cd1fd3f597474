"""A row as an automaton over the boundaries between its items. An arc covers one item, or several that go together."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from formula_rules.latex.compound_numbers import Mixed, Recurring
from formula_rules.latex.conventions import QUANTIFIERS
from formula_rules.latex.terms import SCRIPTS, Terms, core
from formula_rules.packs.patterns import bind
from formula_rules.translation import items
from formula_rules.translation.automata import NEVER, Arcs, Call, Phrase, Production, State
from formula_rules.translation.lattice import Lattice
from formula_rules.translation.outline import OPENING_ROLES, Extent, Outline
from formula_rules.translation.rulebook import Pattern


class Span(NamedTuple):
    """The items between two boundaries, said as one phrase."""

    start: int
    end: int
    phrase: Phrase


class RowAutomaton(ABC):
    def __init__(self, lattice: Lattice, terms: Terms) -> None:
        self.lattice = lattice
        self.terms = terms
        self.outline = Outline(terms)
        self._end_costs: dict[int, float | None] = {}
        leaving = [Arcs({}, [], NEVER) for _ in terms] + [Arcs({}, [], 0)]
        self.entries = [State(arcs) for arcs in leaving]
        """For each boundary, the state from which the next item is said."""
        # Where a word may link two items, as "times" does, an arc arrives at a state before that word.
        arrivals = list(self.entries)
        for at in range(1, len(terms)):
            if link := self._link(at):
                arrivals[at] = State(Arcs({}, [Call(link, self.entries[at], 0)], NEVER))
        self.boundary_of = {state: at for at, state in enumerate(arrivals)}
        """For the target of a span's arc, the boundary at which the span ends."""
        for span in self._spans_with_whole_numbers():
            calls = leaving[span.start].calls
            calls.append(Call(span.phrase, arrivals[span.end], self._span_cost(len(calls))))

    def end_cost(self, end: int) -> float | None:
        """That of the outline, remembered: every passage through the row asks."""
        if end not in self._end_costs:
            self._end_costs[end] = self.outline.end_cost(end)
        return self._end_costs[end]

    def _link(self, at: int) -> Phrase | None:
        """What may be said at this boundary, though nothing is written there."""
        outline = self.outline
        if outline.roles[at] not in OPENING_ROLES and not outline.is_sign(at):
            return None
        if outline.is_operation(at - 1):
            return self.lattice.link("operation")
        if outline.roles[at - 1] in ("operand", "postfix"):
            return self.lattice.link("product")
        return None

    def _spans_with_whole_numbers(self) -> Iterator[Span]:
        """A number of several items is said as one, and nothing begins or ends inside it."""
        numbers = self.outline.numbers
        inside = {at for start, end, _ in numbers for at in range(start + 1, end)}
        yield from (span for span in self._spans() if span.start not in inside and span.end not in inside)
        for start, end, value in numbers:
            yield self._span("number", start, end, self._compound_number(value))

    def _spans(self) -> Iterator[Span]:
        """Of those that begin at one boundary, the most natural comes first."""
        lattice, terms, outline = self.lattice, self.terms, self.outline
        if len(terms) > 1:
            for at, term in enumerate(terms):
                for pattern in lattice.rulebook.patterns_at(term, several_items=True):
                    yield from self._named(at, pattern)
        for at, term in enumerate(terms):
            if self._is_applied(at):
                end = outline.arguments[at]
                call = terms[at:end]
                yield Span(at, end, lattice.shared("applied", call, partial(self._applied, call)))
            if term.kind in ("limits", "fraction") and at + 1 < len(terms) and outline.is_operation(at):
                yield from self._with_body(at)
            has_sure_argument = self._is_applied(at) and at + 1 in outline.glued
            if not has_sure_argument or self._is_said_apart_from_argument(at):
                yield Span(at, at + 1, lattice.phrase((term,)))
            if at in outline.differentials and at > 0:
                variable = terms[at + 1 : at + 2]
                yield self._span("differential", at, at + 2, lattice.structure("differential", variable=variable))

    def _is_applied(self, at: int) -> bool:
        """Whether the item may be said as a function of what follows."""
        return at in self.outline.arguments

    def _span(self, name: object, start: int, end: int, productions: list[Production]) -> Span:
        return Span(start, end, self.lattice.shared(name, self.terms[start:end], lambda: productions))

    def _named(self, at: int, pattern: Pattern) -> Iterator[Span]:
        """Where a pattern of several items fits, with its anchor at this item."""
        start = at
        if pattern.anchor_at:  # It begins with a slot, which takes a whole product or side.
            start = self.outline.start_of(at, Extent.SIDE if self.outline.roles[at] == "relation" else Extent.PRODUCT)
        if at - start < pattern.anchor_at:
            return
        for end in sorted(self._pattern_ends(at, pattern)):
            if not self.outline.is_tangled(at, end):
                bound = bind(pattern.terms, self.terms[start:end])
                if bound is not None:
                    yield self._span(pattern, start, end, self.lattice.pattern(pattern, bound))

    def _pattern_ends(self, at: int, pattern: Pattern) -> set[int]:
        """A slot after the anchor takes a whole product, summand or side."""
        outline = self.outline
        from_anchor = pattern.terms[pattern.anchor_at :]
        earliest = at + len(from_anchor)
        if earliest > len(self.terms):
            return set()
        if not any(term.kind == "slot" for term in from_anchor):
            return {earliest}
        extents = {"operator": [Extent.PRODUCT], "relation": [Extent.SIDE]}.get(outline.roles[at], list(Extent))
        ends = {outline.end_of(earliest - 1, extent) for extent in extents}
        if len(from_anchor) > 2:  # It may run over a second relation, as #1 < #2 < #3 does.
            next_side = min(outline.end_of(at + 1, Extent.SIDE) + 1, len(self.terms) - 1)
            ends.add(outline.end_of(next_side, Extent.SIDE))
        if self.terms[at].text in QUANTIFIERS:  # It governs all that follows.
            ends.add(len(self.terms))
        return ends

    def _with_body(self, at: int) -> Iterator[Span]:
        """A derivative or a sum together with what it acts on, which may then be said first: "the limit of a as n…"."""
        lattice, head = self.lattice, self.terms[at]
        for end in sorted(self._body_ends(at)):
            if self.outline.is_tangled(at, end):
                continue
            body = self.terms[at + 1 : end]
            if head.kind == "fraction":
                numerator, denominator = head.rows
                productions = items.derivative(lattice, numerator, denominator, body)
            else:
                operator, _, _ = head.rows
                limits = lattice.limits(head)
                cost = self._limits_last_cost()
                productions = lattice.structure("limits_last", cost, operator=operator, limits=limits, body=body)
            yield self._span("with body", at, end, productions)

    def _body_ends(self, at: int) -> set[int]:
        return {self.outline.end_of(at + 1, extent) for extent in (Extent.SUMMAND, Extent.SIDE)}

    def _applied(self, call: Terms) -> list[Production]:
        """A function and its argument."""
        function, first = call[0], call[1]
        if len(call) == 2 and first.kind in SCRIPTS and core(first).kind == "fence":
            # The scripts of f(x)² are on all of f(x).
            brackets, *scripts = first.rows
            return self.lattice.phrase((first._replace(rows=((function, *brackets), *scripts)),)).productions
        return self._application(call[:1], call[1:])

    # What differs between saying and hearing

    @abstractmethod
    def _application(self, function: Terms, argument: Terms) -> list[Production]: ...

    @abstractmethod
    def _compound_number(self, value: Mixed | Recurring) -> list[Production]: ...

    @abstractmethod
    def _is_said_apart_from_argument(self, at: int) -> bool:
        """Whether this function may be said like any other item, with its brackets as the next."""

    @abstractmethod
    def _span_cost(self, earlier: int) -> float:
        """That of a span which begins where so many earlier ones do."""

    @abstractmethod
    def _limits_last_cost(self) -> float: ...
