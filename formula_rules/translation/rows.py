"""A row as an automaton over the boundaries between its items. An arc covers one item, or several that go together."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from formula_rules.latex.terms import SCRIPTS, Term, Terms, core, is_letter, is_sum, number, role, size
from formula_rules.packs.patterns import bind
from formula_rules.translation import items
from formula_rules.translation.automata import NEVER, Arcs, Phrase, State, Way
from formula_rules.translation.outline import LONGEST_OPERAND, OPENERS, Outline
from formula_rules.translation.rulebook import Pattern

if TYPE_CHECKING:
    from formula_rules.translation.lattice import Lattice

Span = tuple[int, int, Phrase]

_UNSAID_PADDING = 1.0
_POWER_LAST = 0.3
_LONGEST_NAME = 20


class RowLattice:
    """`entries[i]` is the state from which item `i` is said. `ends` gives the boundary that an arc's target is at."""

    def __init__(self, lattice: Lattice, terms: Terms) -> None:
        self._lattice, self.terms, self.outline = lattice, terms, Outline(terms)
        leaving = [Arcs({}, [], NEVER) for _ in terms] + [Arcs({}, [], 0)]
        self.entries = [State(arcs) for arcs in leaving]
        arrivals = list(self.entries)
        for at in range(1, len(terms)):
            if link := self._link(at):
                arrivals[at] = State(Arcs({}, [(link, self.entries[at], 0)], NEVER))
        self.ends = {state: at for at, state in enumerate(arrivals)}
        for start, end, phrase in self._spans():
            # In a ranking, an arc that comes later is less natural.
            rank = len(leaving[start].calls) if lattice.printing else 0
            leaving[start].calls.append((phrase, arrivals[end], rank))

    def _link(self, at: int) -> Phrase | None:
        outline = self.outline
        if outline.roles[at] not in OPENERS and not outline.is_sign(at):
            return None
        if outline.is_operation(at - 1):
            is_unnatural = outline.roles[at - 1] == "prefix" and core(self.terms[at - 1]).text != "\\nabla"
            return None if is_unnatural and self._lattice.printing else self._lattice.link("operation")
        is_differential = at in outline.differentials or at - 1 in outline.differentials
        if outline.roles[at - 1] in ("operand", "postfix") and not (is_differential and self._lattice.printing):
            return self._lattice.link("product")
        return None

    def _spans(self) -> Iterator[Span]:
        lattice, terms, outline = self._lattice, self.terms, self.outline
        for at, term in enumerate(terms if len(terms) > 1 else ()):
            for pattern in lattice.rules.patterns_at(term, several_items=True):
                yield from self._named(at, pattern)
        for at, term in enumerate(terms):
            if end := outline.arguments.get(at):
                run = terms[at:end]
                yield at, end, lattice.shared("applied", run, partial(_applied, lattice, run))
            if term.kind in ("limits", "fraction") and at + 1 < len(terms) and outline.is_operation(at):
                yield from self._with_body(at)
            if not (end and at + 1 in outline.glued and (lattice.printing or role(term) == "function")):
                yield at, at + 1, lattice.phrase((term,))
            if at in outline.differentials and at > 0:
                ways = lattice.structure("differential", variable=terms[at + 1 : at + 2])
                yield at, at + 2, self._shared("differential", at, at + 2, ways)
        if not lattice.printing:
            yield from self._only_heard()

    def _only_heard(self) -> Iterator[Span]:
        for at, term in enumerate(self.terms):
            if self.outline.roles[at] == "text":
                yield at, at + 1, self._unsaid(at, at + 1)
            elif term.text == "\\dots":
                yield from self._before_dots(at)
            elif term.text in ("/", ",") and 0 < at < len(self.terms) - 1:
                yield from self._slashed(at) if term.text == "/" else self._decimal(at)
        yield from self._spelled_names()

    def _unsaid(self, start: int, end: int) -> Phrase:
        return self._shared("unsaid", start, end, [self._lattice.silence(_UNSAID_PADDING)])

    def _before_dots(self, at: int) -> Iterator[Span]:
        """Of a list such as a + b + … + z, people say only the first member and the last."""
        nearby = range(max(1, at - LONGEST_OPERAND), at - 1)
        for start in [each for each in nearby if self.terms[each] == self.terms[at - 1]][-2:]:
            yield start, at - 1, self._unsaid(start, at - 1)

    def _shared(self, name: object, start: int, end: int, ways: list[Way]) -> Phrase:
        return self._lattice.shared(name, self.terms[start:end], lambda: ways)

    def _named(self, at: int, pattern: Pattern) -> Iterator[Span]:
        """A slot at either end of a pattern takes a whole product, summand or side."""
        outline, count, kind = self.outline, len(self.terms), self.outline.roles[at]
        start = outline.start_of(at, 2 if kind == "relation" else 0) if pattern.at else at
        least = at + len(pattern.terms) - pattern.at
        if least > count or at - start < pattern.at:
            return
        if not any(term.kind == "slot" for term in pattern.terms[pattern.at :]):
            ends = {least}
        else:
            ends = {
                outline.end_of(least - 1, level) for level in {"operator": (0,), "relation": (2,)}.get(kind, (0, 1, 2))
            }
            if len(pattern.terms) - pattern.at > 2:
                ends.add(outline.end_of(min(outline.end_of(at + 1, 2) + 1, count - 1), 2))
        for end in sorted(ends):
            if not outline.is_tangled(at, end) and (bound := bind(pattern.terms, self.terms[start:end])) is not None:
                yield start, end, self._shared(id(pattern), start, end, self._lattice.pattern(pattern, bound))

    def _with_body(self, at: int) -> Iterator[Span]:
        lattice, head = self._lattice, self.terms[at]
        ends = {self.outline.end_of(at + 1, level) for level in (1, 2)}
        if not lattice.printing:
            ends |= {self.outline.end_of(at + 1, 0), self.outline.arguments.get(at + 1, at + 2)}
            ends |= {each for each in self.outline.differentials if at + 1 < each < max(ends)}
        for end in sorted(each for each in ends if not self.outline.is_tangled(at, each)):
            body = self.terms[at + 1 : end]
            if head.kind == "fraction":
                ways = items.derivative(lattice, head.rows[0], head.rows[1], body)
            else:
                limits = items.limits(lattice, head)
                ways = lattice.structure(
                    "limits_last", 3 * lattice.printing, operator=head.rows[0], limits=limits, body=body
                )
            yield at, end, self._shared("with body", at, end, ways)

    def _slashed(self, at: int) -> Iterator[Span]:
        """`1/2` has the readings of a fraction, and `dy/dx` those of a derivative."""
        terms = self.terms
        reach = 2 if at > 1 and items.is_derivative(terms[at - 2 : at], terms[at + 1 : at + 3]) else 1
        above, below = terms[at - reach : at], terms[at + 1 : at + 1 + reach]
        if reach == 2 or below[0].kind == "number" or above[0].kind == "number":
            start, end = at - reach, at + 1 + reach
            yield start, end, self._shared("slashed", start, end, items.fraction(self._lattice, above, below))

    def _decimal(self, at: int) -> Iterator[Span]:
        """Authors type a decimal comma without the braces that it needs."""
        whole, _, places = self.terms[at - 1 : at + 2]
        if whole.text.isdecimal() and places.text.isdecimal():
            yield at - 1, at + 2, self._lattice.phrase(number(f"{whole.text}.{places.text}"))

    def _spelled_names(self) -> Iterator[Span]:
        """Authors type names such as `Var` or `loss` as bare letters."""
        start = 0
        for end, term in enumerate((*self.terms, Term(""))):
            if term.kind == "symbol" and term.text.isalpha():
                continue
            name = "".join(letter.text for letter in self.terms[start:end]).casefold()
            if 2 < len(name) <= _LONGEST_NAME or (len(name) == 2 and self._lattice.rules.rules_of(Term("name", name))):
                head = (Term("name", name),)
                yield start, end, self._shared("name", start, end, self._lattice.phrase(head).ways[:-1])
                if self.outline.arguments.get(end - 1) == end + 1:
                    yield start, end + 1, self._shared("name", start, end + 1, _applied(self._lattice, (*head, term)))
            start = end + 1


def _applied(lattice: Lattice, run: Terms) -> list[Way]:
    head, first = run[0], run[1]
    if len(run) == 2 and first.kind in SCRIPTS and core(first).kind == "fence":
        # The scripts of f(x)^2 are on all of f(x).
        return lattice.phrase((first._replace(rows=((head, *first.rows[0]), *first.rows[1:])),)).ways
    is_plain = lattice.printing and len(run) == 2 and first.kind == "fence" and not is_sum(first.rows[0])
    ways = lattice.structure("application", function=(head,), argument=first.rows[0] if is_plain else run[1:])
    if not lattice.printing:
        ways.append(lattice.chain([lattice.phrase((head,))], _unsaid_argument(head, run[1:])))
    if head.kind == "power" and not lattice.printing:
        ways += items.power(lattice, (*head.rows[0], *run[1:]), head.rows[1], _POWER_LAST)
    return ways


def _unsaid_argument(function: Term, argument: Terms) -> float:
    """People say "f" for f(x, y) all the time, "sine" for sin(x) now and then, and neither for an argument of parts."""
    inner = argument[0].rows[0] if argument[0].kind == "fence" else argument
    is_variables = all(is_letter(term) or role(term) in ("punctuation", "relation", "dots") for term in inner)
    cost = 2.0 if is_variables else 2.5 + size(inner)
    return cost + 1.5 * (role(function) == "function") * len(inner[:2])
