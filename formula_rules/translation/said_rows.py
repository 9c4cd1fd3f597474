"""A row as it is said: with "times" and with pauses where its meaning needs them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from formula_rules.latex.compound_numbers import Mixed, Recurring
from formula_rules.latex.conventions import (
    DIFFERENTIAL_OPERATORS,
    PLACEHOLDER_AS_SAID,
    QUANTIFIERS,
    SIGNS,
    is_derivative,
    is_modulus,
)
from formula_rules.latex.terms import Term, Terms, core, is_beside_number, is_plain_operand, role
from formula_rules.translation import compound_numbers, grouping
from formula_rules.translation.automata import Phrase, Production
from formula_rules.translation.letters import words_among
from formula_rules.translation.outline import OPENING_ROLES, Extent
from formula_rules.translation.rows import RowAutomaton, Span

if TYPE_CHECKING:
    from formula_rules.translation.saying import SayingLattice

_RANK_OF_LIMITS_LAST = 3


class SaidRow(RowAutomaton):
    lattice: SayingLattice

    def _spans(self) -> Iterator[Span]:
        yield from self._names_in_bare_letters()
        for span in sorted(super()._spans(), key=self._puts_body_first):
            if span.end == span.start + 1:
                span = span._replace(phrase=self._in_its_place(span.start) or span.phrase)
            if span.phrase.productions:  # What is only heard takes no rank from the others.
                yield span

    def _names_in_bare_letters(self) -> Iterator[Span]:
        for start, end, name in words_among(self.lattice, self.terms):
            if self.outline.arguments.get(end - 1) == end + 1:
                yield self._span("name", start, end + 1, self._applied((name, self.terms[end])))
            else:
                yield Span(start, end, self.lattice.phrase((name,)))

    def _puts_body_first(self, span: Span) -> bool:
        """d/dx is rather said before what it acts on, as it is written."""
        is_operator = self.terms[span.start].kind == "fraction" and self.outline.is_operation(span.start)
        return is_operator and span.end > span.start + 1

    def _in_its_place(self, at: int) -> Phrase | None:
        """The words for a sign whose neighbours change them."""
        terms, roles = self.terms, self.outline.roles
        if is_modulus(terms[at]):
            return self.lattice.phrase(terms[at].rows[0])
        if terms[at].text == "\\cdot" and self._lacks_operands(at):
            return self.lattice.phrase((PLACEHOLDER_AS_SAID,))
        if at in (0, len(terms) - 1):
            return None
        if terms[at].text == "*" and is_beside_number(terms, at):
            return self.lattice.times
        if roles[at] == "relation" and self._is_quantified(at):
            return self.lattice.as_attribute(terms[at])
        if terms[at].text not in (",", ";"):
            return None
        is_between_numbers = core(terms[at + 1]).kind == "number" and _ends_in_number(terms[at - 1])
        may_be_unsaid = is_between_numbers or "dots" in roles[at - 1 : at + 2]  # A spoken comma would make a decimal.
        if terms[at].text == "," and may_be_unsaid:
            return self.lattice.pause
        return self.lattice.spoken_mark(terms[at])

    def _lacks_operands(self, at: int) -> bool:
        neighbours = self.outline.roles[max(at - 1, 0) : at] + self.outline.roles[at + 1 : at + 2]
        return all(each in ("relation", "punctuation") for each in neighbours)

    def _is_quantified(self, at: int) -> bool:
        """Whether the relation is the first after a quantifier."""
        for before in reversed(range(at)):
            if self.terms[before].text in QUANTIFIERS:
                return True
            if self.outline.roles[before] in ("relation", "text"):
                break
        return False

    def _link(self, at: int) -> Phrase | None:
        word = self._linking_word(at)
        if not self._needs_pause(at):
            return word
        parts = [self.lattice.pause, *([word] if word else [])]
        return Phrase((), [self.lattice.chain(parts)])

    def _linking_word(self, at: int) -> Phrase | None:
        """Nobody says "for all of x", or "x times d x"."""
        outline = self.outline
        if is_modulus(self.terms[at]) or self._ends_quantifier(at):
            return None
        if outline.roles[at - 1] == "prefix" and core(self.terms[at - 1]).text not in DIFFERENTIAL_OPERATORS:
            return None
        if self._touches_differential(at) and not outline.is_operation(at - 1):
            return None
        if outline.roles[at] == "prefix" and core(self.terms[at]).text not in (*DIFFERENTIAL_OPERATORS, "\\partial"):
            return None
        link = super()._link(at)
        is_product = link is not None and not outline.is_operation(at - 1)
        if is_product and (self._ends_open(at) or grouping.needs_times(self.terms[at - 1], self.terms[at])):
            return self.lattice.times
        return link

    def _ends_quantifier(self, at: int) -> bool:
        """As the boundary before the brackets of ∀x (x = x) does."""
        return at > 1 and self.terms[at - 2].text in QUANTIFIERS and self.terms[at].kind == "fence"

    def _touches_differential(self, at: int) -> bool:
        return at in self.outline.differentials or at - 1 in self.outline.differentials

    def _needs_pause(self, at: int) -> bool:
        """Whether the next item would be taken for more of what came before: "1 over x, plus 1"."""
        outline, terms = self.outline, self.terms
        if terms[at].text in (",", ";") and at + 1 < len(terms):
            return self._ends_open(at) or self._could_join_index(at)
        if terms[at].text == "*":  # "w star x" has the star on the w.
            return not is_beside_number(terms, at)
        if terms[at].text == "\\mid":
            return self._ends_open(at) and terms[at - 1].kind == "fence"
        if outline.roles[at] == "relation":
            return self._is_applied(at - 2) and _has_open_relation(terms[at - 1])
        if is_modulus(terms[at]):
            return False
        if outline.roles[at] not in ("operator", "postfix", *OPENING_ROLES) or self._touches_differential(at):
            return False
        if outline.roles[at - 1] not in ("operand", "postfix") or outline.is_operation(at - 1):
            return False
        if terms[at].text in SIGNS and (self._ends_body(at) or grouping.could_join_last_part(terms, at)):
            return True
        return self._ends_open(at) or (terms[at].text in SIGNS and self._begins_open(at + 1))

    def _begins_open(self, at: int) -> bool:
        """Whether what stands before would be heard as more of a numerator: "b, minus a over n"."""
        summand = self.terms[at : at + 2]
        if any(term.text == "/" for term in summand):
            return True
        is_fraction = bool(summand) and summand[0].kind == "fraction" and not is_derivative(*summand[0].rows)
        return is_fraction and self.lattice.ends_open(summand[:1])

    def _could_join_index(self, comma: int) -> bool:
        """ "x sub i comma j" has two indices."""
        return comma > 0 and self.terms[comma - 1].kind == "index" and is_plain_operand(self.terms[comma + 1])

    def _ends_open(self, at: int) -> bool:
        """Whether no word ends what stands before this boundary."""
        if any(end == at and self._is_applied(start) for start, end in self.outline.arguments.items()):
            return self.terms[at - 1].kind != "power" or self.lattice.ends_open(self.terms[at - 1 : at])
        if at > 1 and self.terms[at - 2].text == "/":
            return True
        return self.lattice.ends_open(self.terms[at - 1 : at])

    def _ends_body(self, at: int) -> bool:
        """That of a sum or a limit."""
        outline = self.outline
        return any(outline.roles[each] == "big" for each in range(outline.start_of(at, Extent.SUMMAND), at))

    def _is_applied(self, at: int) -> bool:
        if at not in self.outline.arguments or self._ends_quantifier(at + 1):
            return False
        return not grouping.is_factor(self.outline, at)

    def _application(self, function: Terms, argument: Terms) -> list[Production]:
        if len(argument) == 1 and argument[0].kind == "fence" and core(argument[0]).text in ("( )", "[ ]"):
            (argument,) = argument[0].rows  # "f of x" needs no brackets.
        return self.lattice.structure("application", function=function, argument=argument)

    def _compound_number(self, value: Mixed | Recurring) -> list[Production]:
        return compound_numbers.said(self.lattice, value)

    def _is_said_apart_from_argument(self, at: int) -> bool:
        return False

    def _span_cost(self, earlier: int) -> float:
        return earlier

    def _limits_last_cost(self) -> float:
        return _RANK_OF_LIMITS_LAST


def _has_open_relation(brackets: Term) -> bool:
    """A relation after these would be heard as one of their own."""
    return brackets.kind == "fence" and any(role(term) == "relation" for term in brackets.rows[0])


def _ends_in_number(term: Term) -> bool:
    if term.kind in ("index", "power", "fraction"):
        return _ends_in_number(term.rows[1][-1]) if term.rows[1] else False
    return term.kind == "number"
