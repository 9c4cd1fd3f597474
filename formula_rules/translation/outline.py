"""What a flat row of terms means: where its factors, summands and sides end, and where a passage may be cut.

Boundary `i` lies before item `i`, so a row of n items has the boundaries 0 to n.
"""

from enum import IntEnum

from formula_rules.latex.compound_numbers import compound_numbers
from formula_rules.latex.conventions import FUNCTION_LETTERS, INTEGRALS, SIGNS, is_derivative, is_modulus
from formula_rules.latex.terms import ARGUMENT_BRACKETS, Term, Terms, core, is_letter, is_sum, role
from formula_rules.settings import tuning

LONGEST_OPERAND = 24  # items
OPENING_ROLES = ("operand", "function", "big", "prefix")
"""Those of an item with which an operand can begin."""

_JOINING_ROLES = ("operator", "relation")
_ROLES_BETWEEN_SIDES = ("relation", "punctuation", "text")
_ROLES_BETWEEN_OPERANDS = ("operator", *_ROLES_BETWEEN_SIDES)
_MOST_NESTED = 5
_GIVEN = "\\mid"  # the one relation that binds less tightly than the others


class Extent(IntEnum):
    """How far an operand reaches. In a·bc + d = e, from b: bc, again bc, and bc + d."""

    PRODUCT = 0  # to any sign
    SUMMAND = 1  # to a plus or minus
    SIDE = 2  # to a relation or a comma


class Outline:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.roles = [role(term) for term in terms]
        self.numbers = tuple(compound_numbers(terms))
        """Those that take several items, as 2½ does."""
        for start, end, _ in self.numbers:
            self.roles[start:end] = ["operand"] * (end - start)
        self._tell_quantities_from_prose()
        self._givens = [at for at, term in enumerate(terms) if term.text == _GIVEN]
        self.differentials = self._differentials()
        """The index of each d of a dx."""
        self.glued = {at + 1 for at in self.differentials}
        """The boundaries inside a dx, and between a function and what is surely its argument."""
        self.arguments: dict[int, int] = {}
        """For the index of a function, the boundary at which its argument ends."""
        for at in reversed(range(len(terms) - 1)):  # An argument may hold later functions, as in log sin x.
            self._find_argument(at)

    def is_operation(self, at: int) -> bool:
        """Whether the item acts on all that follows it, as a sum or d/dx does."""
        term = self.terms[at]
        if term.kind == "fraction":
            numerator, denominator = term.rows
            return len(numerator) == 1 and is_derivative(numerator, denominator)
        return self.roles[at] in ("big", "prefix")

    def is_tangled(self, start: int, end: int) -> bool:
        """Whether so many operations act on each other here that reading them in any but their order would be slow."""
        return sum(self.is_operation(at) or self.roles[at] == "function" for at in range(start, end)) > _MOST_NESTED

    def is_sign(self, at: int) -> bool:
        """Whether the item is the sign of what follows, as in 2·−x, and no operator."""
        if self.terms[at].text not in SIGNS:
            return False
        return at == 0 or self.roles[at - 1] in (*_ROLES_BETWEEN_OPERANDS, "big", "function")

    def end_of(self, start: int, extent: Extent) -> int:
        """Where the operand ends that begins at `start`."""
        last = min(len(self.terms), start + LONGEST_OPERAND)
        return next((at for at in range(start + 1, last) if self._ends_operand(at, extent)), last)

    def start_of(self, end: int, extent: Extent) -> int:
        """Where the operand begins that ends at `end`."""
        first = max(0, end - LONGEST_OPERAND)
        return next((at + 1 for at in range(end - 2, first - 1, -1) if self._ends_operand(at, extent)), first)

    def start_cost(self, at: int) -> float | None:
        """What it costs to begin a passage with this item, or None if none may."""
        text = self.terms[at].text
        is_minus = text in SIGNS and text != "+"
        if self.roles[at] not in OPENING_ROLES and not is_minus:
            return None
        if at in self.glued and (self._is_bracketed(at) or at - 1 in self.differentials):
            return None
        if at == 0 or self.roles[at - 1] in _ROLES_BETWEEN_SIDES:
            return 0
        if is_minus or self.terms[at - 1].text == "+" or self.roles[at - 1] == "big":
            return tuning.CUT_SUM
        return tuning.CUT_PRODUCT

    def end_cost(self, end: int) -> float | None:
        """What it costs to end a passage at this boundary, or None if none may."""
        if end in self.glued:
            # The f of f(x) says nothing alone. An expression for a function does, whatever its argument.
            return 0 if _is_expression_for_function(self.terms[end - 1]) else None
        if not self._may_close(end - 1):
            return None
        if end == len(self.terms):
            return 0
        if self.roles[end] == "postfix":
            return None
        if self.roles[end] in _ROLES_BETWEEN_SIDES or is_modulus(self.terms[end]):
            return 0
        if self.terms[end].text in SIGNS or end in self.differentials:
            return tuning.CUT_SUM
        return tuning.CUT_PRODUCT

    def crosses_weaker_sign(self, start: int, end: int) -> bool:
        """Whether these items are no part of the row's meaning, as "1 | x" is none of y = 1 | x."""
        if not any(start <= at < end for at in self._givens):
            return False
        neighbours = [at for at in (start - 1, end) if 0 <= at < len(self.terms)]
        return any(self.roles[at] in _JOINING_ROLES and self.terms[at].text != _GIVEN for at in neighbours)

    def _may_close(self, at: int) -> bool:
        """Whether a formula can end with this item."""
        term = self.terms[at]
        is_evaluation_bar = bool(term.rows) and core(term).text == "|"
        return (
            self.roles[at] in ("operand", "postfix", "dots", "function") or term.kind == "limits" or is_evaluation_bar
        )

    def _ends_operand(self, at: int, extent: Extent) -> bool:
        if self.roles[at] != "operator":
            return self.roles[at] in _ROLES_BETWEEN_SIDES
        if self.is_sign(at) or extent == Extent.SIDE:
            return False
        return extent == Extent.PRODUCT or self.terms[at].text in SIGNS

    def _tell_quantities_from_prose(self) -> None:
        """Words that stand alone between signs are a quantity; next to a quantity they are prose, such as "for"."""
        padded = ["relation", *self.roles, "relation"]
        for at, term in enumerate(self.terms):
            follows_sign = padded[at] in _JOINING_ROLES
            after = padded[at + 2]
            is_one_word = term.kind == "name" and bool(term.font) and self.roles[at] == "operand"
            if term.kind == "text" and follows_sign:
                if after in (*_JOINING_ROLES, "punctuation") or self._is_bracketed(at + 1):
                    self.roles[at] = "operand"
            elif is_one_word and after in OPENING_ROLES and not (follows_sign and self._is_bracketed(at + 1)):
                self.roles[at] = "text"

    def _differentials(self) -> set[int]:
        """A d before a letter is one inside an integral, and at either end of a row."""
        found = set()
        in_integral = False
        for at, term in enumerate(self.terms[:-1]):
            in_integral = in_integral or core(term).text in INTEGRALS
            at_an_end = at in (0, len(self.terms) - 2)
            if term.text == "d" and is_letter(self.terms[at + 1]) and (in_integral or at_an_end):
                found.add(at)
        return found

    def _is_bracketed(self, at: int) -> bool:
        return at < len(self.terms) and core(self.terms[at]).text in ARGUMENT_BRACKETS

    def _find_argument(self, at: int) -> None:
        if self.roles[at] not in ("operand", "function") or is_modulus(self.terms[at + 1]):
            return
        is_named = self.roles[at] == "function" or core(self.terms[at]).kind == "name"
        if self._is_bracketed(at + 1):
            self._find_argument_in_brackets(at, is_named)
        elif is_named and (self.roles[at + 1] in OPENING_ROLES or self.is_sign(at + 1)):
            self._find_bare_argument(at)

    def _find_argument_in_brackets(self, at: int, is_named: bool) -> None:
        head = self.terms[at]
        body = core(self.terms[at + 1]).rows[0]
        may_apply = _may_be_function(head)
        if is_named or (may_apply and not _may_be_factor(head, body)):
            self.glued.add(at + 1)
        is_power_of_function = is_letter(core(head)) and len(body) == 1  # as in u²(t)
        if is_named or may_apply or is_power_of_function:
            self.arguments[at] = at + 2

    def _find_bare_argument(self, at: int) -> None:
        """As in sin 2x, which takes in the plain factors that follow."""
        if self.roles[at] == "function":
            if self.terms[at].kind == "power" and self.roles[at + 1] == "function":
                return  # The arguments of sin² cos² are left out.
            self.glued.add(at + 1)
        first = at + 2 if self.is_sign(at + 1) else at + 1
        if first < len(self.terms) and self.roles[first] == "big":
            self.arguments[at] = self.end_of(first, Extent.SUMMAND)
            return
        end = self.arguments.get(first, first + 1)
        end = next((number.end for number in self.numbers if number.start == first), end)
        while end < len(self.terms) and self._is_plain_factor(end):
            end = self.arguments.get(end, end + 1)
        self.arguments[at] = min(end, len(self.terms), at + LONGEST_OPERAND)

    def _is_plain_factor(self, at: int) -> bool:
        is_symbol = core(self.terms[at]).kind in ("symbol", "accent")
        return is_symbol and self.roles[at] in ("operand", "postfix") and at not in self.differentials


def _may_be_function(head: Term) -> bool:
    """Whether brackets after it may hold an argument."""
    bare = core(head)
    if _is_expression_for_function(bare):
        return head.kind != "power"
    if not is_letter(bare):
        return bare.kind == "text"
    is_number_power = head.kind == "power" and head.rows[1][0].kind == "number"
    return not is_number_power or bare.text in FUNCTION_LETTERS


def _is_expression_for_function(term: Term) -> bool:
    """Whether it makes a function of functions, as (f + g), (fg) and df/dx may."""
    match term.kind, term.rows:
        case "fraction", (numerator, denominator):
            return is_derivative(numerator, denominator) and len(numerator) > 1
        case "fence", ((_, second, *_),):
            return role(second) == "operator" or is_letter(second)
    return False


def _may_be_factor(head: Term, body: Terms) -> bool:
    """`a(b + c)` is as likely a product; `f(b + c)` and `a(b)` are not."""
    if core(head).kind == "fence":
        return True
    is_list = any(role(term) in ("punctuation", "relation") for term in body)
    return is_sum(body) and not is_list and core(head).text not in FUNCTION_LETTERS
