"""A row as it may be heard: with parts left out, and with notation that the author typed loosely."""

from collections.abc import Iterator
from itertools import groupby

from formula_rules.latex.compound_numbers import Mixed, Recurring
from formula_rules.latex.conventions import is_derivative
from formula_rules.latex.terms import Term, Terms, is_letter, number, role, size, symbol
from formula_rules.packs.patterns import bind
from formula_rules.settings import tuning
from formula_rules.translation import compound_numbers, items
from formula_rules.translation.automata import Production
from formula_rules.translation.hearing import leaves, loose_items
from formula_rules.translation.letters import runs_of_letters
from formula_rules.translation.outline import LONGEST_OPERAND, OPENING_ROLES, Extent
from formula_rules.translation.rows import RowAutomaton, Span

_LONGEST_NAME = 20
_TIMES = symbol("\\cdot")


class HeardRow(RowAutomaton):
    def _spans(self) -> Iterator[Span]:
        yield from super()._spans()
        for at, term in enumerate(self.terms):
            is_inside = 0 < at < len(self.terms) - 1
            if self.outline.roles[at] == "text":
                yield self._unsaid(at, at + 1)
            elif term.text == "\\dots":
                yield from self._unsaid_before_dots(at)
                yield from self._decimal_before_dots(at)
            elif term.text == "/" and is_inside:
                yield from self._slashed_fraction(at)
            elif term.text == "," and is_inside:
                yield from self._decimal(at)
        yield from self._names_in_bare_letters()
        yield from self._products_by_name()

    def _body_ends(self, at: int) -> set[int]:
        """A speaker may also name only the first factor, or stop before the dx."""
        outline = self.outline
        ends = super()._body_ends(at)
        ends |= {outline.end_of(at + 1, Extent.PRODUCT), outline.arguments.get(at + 1, at + 2)}
        return ends | {each for each in outline.differentials if at + 1 < each < max(ends)}

    def _application(self, function: Terms, argument: Terms) -> list[Production]:
        lattice, (head,) = self.lattice, function
        found = lattice.structure("application", function=function, argument=argument)
        found.append(lattice.chain([lattice.phrase(function)], _cost_of_unsaid_argument(head, argument)))
        if head.kind == "power":  # "sine of x squared" for sin²x
            base, exponent = head.rows
            found += items.power(lattice, (*base, *argument), exponent, tuning.POWER_LAST)
        return found

    def _compound_number(self, value: Mixed | Recurring) -> list[Production]:
        return compound_numbers.heard(self.lattice, value)

    def _is_said_apart_from_argument(self, at: int) -> bool:
        """A letter before brackets is sometimes a factor after all."""
        return role(self.terms[at]) != "function"

    def _span_cost(self, earlier: int) -> float:
        return 0

    def _limits_last_cost(self) -> float:
        return 0

    def _unsaid(self, start: int, end: int) -> Span:
        return self._span("unsaid", start, end, [self.lattice.silence(tuning.UNSAID_PADDING)])

    def _unsaid_before_dots(self, at: int) -> Iterator[Span]:
        """Of a list such as a + b + … + z, people say only the first member and the last."""
        nearby = range(max(1, at - LONGEST_OPERAND), at - 1)
        separators = [each for each in nearby if self.terms[each] == self.terms[at - 1]]
        for start in separators[-2:]:
            yield self._unsaid(start, at - 1)

    def _decimal_before_dots(self, at: int) -> Iterator[Span]:
        if at == 0 or self.terms[at - 1].kind != "number":
            return
        if productions := compound_numbers.heard_before_dots(self.lattice, self.terms[at - 1].text):
            yield self._span("recurring", at - 1, at + 1, productions)

    def _slashed_fraction(self, at: int) -> Iterator[Span]:
        """`1/2` has the readings of a fraction, and `dy/dx` those of a derivative."""
        terms = self.terms
        if at > 1 and is_derivative(terms[at - 2 : at], terms[at + 1 : at + 3]):
            start, end = at - 2, at + 3
        elif "number" in (terms[at - 1].kind, terms[at + 1].kind):
            start, end = at - 1, at + 2
        else:
            return
        parts = self.lattice, terms[start:at], terms[at + 1 : end]
        yield self._span("slashed", start, end, items.fraction(*parts) + loose_items.fraction(*parts))

    def _decimal(self, at: int) -> Iterator[Span]:
        """Authors type a decimal comma without the braces that it needs."""
        whole, _, places = self.terms[at - 1 : at + 2]
        if whole.text.isdecimal() and places.text.isdecimal():
            yield Span(at - 1, at + 2, self.lattice.phrase(number(f"{whole.text}.{places.text}")))

    def _products_by_name(self) -> Iterator[Span]:
        """Two factors side by side have the readings of a·b, such as "the product of a and b"."""
        lattice, outline = self.lattice, self.outline
        start = 0
        for are_operands, run in groupby(outline.roles, key=lambda each: each in OPENING_ROLES):
            end = start + len(list(run))
            first = start + (self.terms[start].kind == "number")  # A coefficient is said apart: "twice the product".
            is_pair = are_operands and outline.roles[first:end] == ["operand", "operand"]
            if is_pair and first not in outline.arguments and first not in outline.differentials:
                spelled_out = (self.terms[first], _TIMES, self.terms[first + 1])
                for pattern in lattice.rulebook.patterns_at(_TIMES, several_items=True):
                    bound = bind(pattern.terms, spelled_out)
                    if bound is not None:
                        yield self._span(pattern, first, end, lattice.pattern(pattern, bound))
            start = end

    def _names_in_bare_letters(self) -> Iterator[Span]:
        """Authors type names such as `Var` or `loss` as bare letters."""
        for start, end, spelling in runs_of_letters(self.terms):
            yield from self._as_name(Term("name", spelling.casefold()), start, end)

    def _as_name(self, name: Term, start: int, end: int) -> Iterator[Span]:
        is_known_pair = len(name.text) == 2 and self.lattice.rulebook.rules_of(name)
        if is_known_pair or 2 < len(name.text) <= _LONGEST_NAME:
            yield self._span("name", start, end, leaves.spoken(self.lattice, name))
            if self.outline.arguments.get(end - 1) == end + 1:
                yield self._span("name", start, end + 1, self._applied((name, self.terms[end])))


def _cost_of_unsaid_argument(function: Term, argument: Terms) -> float:
    """People say "f" for f(x, y) all the time, "sine" for sin(x) now and then, and neither for an argument of parts."""
    inner = argument[0].rows[0] if argument[0].kind == "fence" else argument
    if all(is_letter(term) or role(term) in ("punctuation", "relation", "dots") for term in inner):
        cost = tuning.UNSAID_VARIABLES
    else:
        cost = tuning.UNSAID_ARGUMENT + size(inner)
    if role(function) == "function":
        cost += tuning.UNSAID_ARGUMENT_OF_NAMED_FUNCTION * len(inner[:2])
    return cost
