"""What a flat row of terms means: where its factors, summands and sides end, and where a passage may be cut."""

from formula_rules.latex.terms import ARGUMENT_BRACKETS, Term, Terms, core, is_letter, is_sum, role
from formula_rules.translation.items import is_derivative

CUT_PRODUCT = 1.0
CUT_SUM = 0.5
LONGEST_OPERAND = 24

_MOST_NESTED = 5
_SIGNS = ("-", "\\pm", "\\mp", "+")
_FUNCTION_LETTERS = frozenset("fghFGHPp")
_INTEGRALS = frozenset({"\\int", "\\iint", "\\iiint", "\\oint", "\\oiint"})
_BETWEEN = ("operator", "relation", "punctuation", "text")
OPENERS = ("operand", "function", "big", "prefix")


class Outline:
    """`arguments` maps the index of a function to the end of its argument. No passage ends at a `glued` boundary."""

    def __init__(self, terms: Terms) -> None:
        self.terms, self.roles = terms, [role(term) for term in terms]
        self._settle_words()
        self.differentials = self._differentials()
        self.glued = {at + 1 for at in self.differentials}
        self.arguments: dict[int, int] = {}
        for at in reversed(range(len(terms) - 1)):
            if end := self._argument_end(at):
                self.arguments[at] = end

    def is_operation(self, at: int) -> bool:
        """Whether the item acts on all that follows it, as a sum or d/dx does."""
        term = self.terms[at]
        if term.kind == "fraction":
            return len(term.rows[0]) == 1 and is_derivative(*term.rows)
        return self.roles[at] in ("big", "prefix")

    def is_tangled(self, start: int, end: int) -> bool:
        """Whether so many operations act on each other here that reading them in any but their order would be slow."""
        return sum(self.is_operation(at) or self.roles[at] == "function" for at in range(start, end)) > _MOST_NESTED

    def is_sign(self, at: int) -> bool:
        return self.terms[at].text in _SIGNS and (at == 0 or self.roles[at - 1] in (*_BETWEEN, "big", "function"))

    def end_of(self, start: int, level: int) -> int:
        """Where the product (level 0), summand (1) or side (2) ends that begins at `start`."""
        last = min(len(self.terms), start + LONGEST_OPERAND)
        return next((at for at in range(start + 1, last) if self._parts(at, level)), last)

    def start_of(self, end: int, level: int) -> int:
        first = max(0, end - LONGEST_OPERAND)
        return next((at + 1 for at in range(end - 2, first - 1, -1) if self._parts(at, level)), first)

    def start_cost(self, at: int) -> float | None:
        """What it costs to begin a passage with this item, or None if none may."""
        if not (self.roles[at] in OPENERS or self.terms[at].text in _SIGNS[:3]):
            return None
        if at in self.glued and (self._is_fence(at) or at - 1 in self.differentials):
            return None
        if at == 0 or self.roles[at - 1] in ("relation", "punctuation", "text"):
            return 0
        adds = self.terms[at].text in _SIGNS or self.terms[at - 1].text == "+"
        return CUT_SUM if adds or self.roles[at - 1] == "big" else CUT_PRODUCT

    def end_cost(self, end: int) -> float | None:
        last = self.terms[end - 1]
        complete = self.roles[end - 1] in ("operand", "postfix", "dots", "function") or last.kind == "limits"
        complete = complete or (bool(last.rows) and core(last).text == "|")  # An evaluation bar with its point.
        if end in self.glued:
            return 0 if last.kind == "fraction" else None  # A derivative is whole without the point where it is taken.
        if not complete or (end < len(self.terms) and self.roles[end] == "postfix"):
            return None
        if (
            end == len(self.terms)
            or self.roles[end] in ("relation", "punctuation", "text")
            or _is_modulus(self.terms[end])
        ):
            return 0
        return CUT_SUM if self.terms[end].text in _SIGNS or end in self.differentials else CUT_PRODUCT

    def _parts(self, at: int, level: int) -> bool:
        kind = self.roles[at]
        if kind != "operator":
            return kind in _BETWEEN
        return not self.is_sign(at) and (level == 0 or (level == 1 and self.terms[at].text in _SIGNS))

    def _settle_words(self) -> None:
        """Words that stand alone between signs are a quantity; next to a quantity they are prose, such as "for"."""
        around = ["relation", *self.roles, "relation"]
        for at, term in enumerate(self.terms):
            before, after = around[at], around[at + 2]
            if term.kind == "text" and before in _BETWEEN[:2] and (after in _BETWEEN[:3] or self._is_fence(at + 1)):
                self.roles[at] = "operand"
            elif term.kind == "name" and self.roles[at] == "operand" and term.font and after in OPENERS:
                self.roles[at] = "operand" if self._is_fence(at + 1) and before in _BETWEEN[:2] else "text"

    def _differentials(self) -> set[int]:
        found, in_integral = set(), False
        for at, term in enumerate(self.terms[:-1]):
            in_integral = in_integral or core(term).text in _INTEGRALS
            if term.text == "d" and is_letter(self.terms[at + 1]) and (in_integral or at in (0, len(self.terms) - 2)):
                found.add(at)
        return found

    def _is_fence(self, at: int) -> bool:
        return at < len(self.terms) and core(self.terms[at]).text in ARGUMENT_BRACKETS

    def _argument_end(self, at: int) -> int | None:
        head, kind = self.terms[at], self.roles[at]
        is_name = core(head).kind == "name" and kind == "operand"
        if _is_modulus(self.terms[at + 1]):
            return None
        if self._is_fence(at + 1) and kind in ("operand", "function"):
            body = core(self.terms[at + 1]).rows[0]
            if kind == "function" or is_name or (_may_apply(head) and not _is_factor(head, body)):
                self.glued.add(at + 1)
            is_squared_function = is_letter(core(head)) and len(body) == 1  # As in u²(t).
            return at + 2 if at + 1 in self.glued or _may_apply(head) or is_squared_function else None
        if not (kind == "function" or is_name) or not (self.roles[at + 1] in OPENERS or self.is_sign(at + 1)):
            return None
        if kind == "function" and head.kind == "power" and self.roles[at + 1] == "function":
            return None  # The arguments of sin² cos² are left out.
        if kind == "function":
            self.glued.add(at + 1)
        end = at + 1 + self.is_sign(at + 1)
        if end < len(self.terms) and self.roles[end] == "big":
            return self.end_of(end, 1)
        end = self.arguments.get(end, end + 1)
        while end < len(self.terms) and self._continues_argument(end):
            end = self.arguments.get(end, end + 1)
        return min(end, len(self.terms), at + LONGEST_OPERAND)

    def _continues_argument(self, at: int) -> bool:
        term = self.terms[at]
        simple = self.roles[at] in ("operand", "postfix") and core(term).kind in ("symbol", "accent")
        return simple and at not in self.differentials


def _is_modulus(term: Term) -> bool:
    return term.kind == "fence" and term.rows[0][:1] == (Term("name", "mod"),)


def _may_apply(head: Term) -> bool:
    """Whether brackets after it may hold an argument."""
    bare = core(head)
    if bare.kind == "fraction":
        return is_derivative(*bare.rows) and len(bare.rows[0]) > 1
    if bare.kind == "fence":
        return head.kind != "power" and any(role(term) == "operator" or is_letter(term) for term in bare.rows[0][1:2])
    is_square = head.kind == "power" and head.rows[1][0].kind == "number"
    return bare.kind == "text" or (is_letter(bare) and (not is_square or bare.text in _FUNCTION_LETTERS))


def _is_factor(head: Term, body: Terms) -> bool:
    """`a(b + c)` is as likely a product; `f(b + c)` and `a(b)` are not."""
    if core(head).kind == "fence":
        return True
    is_list = any(role(term) in ("punctuation", "relation") for term in body)
    return is_sum(body) and not is_list and core(head).text not in _FUNCTION_LETTERS
