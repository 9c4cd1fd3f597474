"""What a run of words may mean, and the shapes by which its use in a larger formula is priced."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from formula_rules.latex.terms import Terms

if TYPE_CHECKING:
    from formula_rules.dictation.edges import Edge


class Shape(StrEnum):
    # One item
    NUMBER = "number"
    LETTER = "letter"  # with any index, accent or primes
    POWER = "power"  # "x squared": nothing more can join its exponent
    RAISED = "raised"  # "x to the n": more could
    RATIO = "ratio"  # "two thirds"
    FRACTION = "fraction"  # "a over b"
    CALL = "call"  # of a named function: sin x
    VALUE = "value"  # of a function that is a letter: f(x)
    ROOT = "root"
    GROUP = "group"  # in brackets or bars, or closed in some other way
    DIFFERENTIAL = "differential"  # dx
    INCREMENT = "increment"  # Δx
    # Products
    PRODUCT = "product"  # "two x"
    TIMES = "times"  # "two times x"
    # Sums
    STEP = "step"  # n − 1 or n − k: a letter that counts, and a number or a letter
    CHANGE = "change"  # x − x₀ or f(b) − f(a): the difference of two of a kind
    SHIFT = "shift"  # x − 1
    PAIR = "pair"  # 1 − x or a + b: any other two plain summands
    SUM = "sum"
    # The rest
    BIG = "big"  # a sum, an integral or a limit with its body
    RELATION = "relation"
    SEQUENCE = "sequence"  # x₁, …, xₙ
    STATEMENT = "statement"  # with a quantifier, or several relations with a word between them
    CASES = "cases"  # "1 if x > 0, 0 if x ≤ 0"
    CONTINUATION = "continuation"  # "equals x", which goes on from an earlier line
    # These are no formula on their own.
    LIST = "list"
    DOTS = "dots"
    CASE = "case"  # "1 if x > 0"
    FUNCTION = "function"  # sin, sin² or d/dx, before its argument
    WORD = "word"  # one that may label a letter, as "new" does
    OPERATOR = "operator"  # ∑ or lim, before its body
    LIMITS = "limits"  # "from a to b"


PRODUCTS = frozenset({Shape.PRODUCT, Shape.TIMES})
SUMS = frozenset({Shape.STEP, Shape.CHANGE, Shape.SHIFT, Shape.PAIR, Shape.SUM})
INCOMPLETE = frozenset({Shape.LIST, Shape.DOTS, Shape.CASE, Shape.FUNCTION, Shape.WORD, Shape.OPERATOR, Shape.LIMITS})
CLAUSES = frozenset({Shape.RELATION, Shape.STATEMENT, Shape.CASES, Shape.CONTINUATION})
ITEMS = frozenset(Shape) - PRODUCTS - SUMS - INCOMPLETE - CLAUSES - {Shape.BIG, Shape.SEQUENCE}


class Built(NamedTuple):
    """What a construction makes of its parts. `charges` name the prices that this step costs."""

    terms: Terms
    shape: Shape
    charges: tuple[str, ...] = ()
    last: Shape | None = None  # that of a product's last factor
    is_signed: bool = False  # It is an item or a product with a sign before it.
    tail: Shape | None = None  # that of the last item of a product or a sum


@dataclass(slots=True, eq=False)
class Expression:
    """One meaning of the words between two nodes of the word graph. `cost` includes that of its `parts`."""

    terms: Terms
    shape: Shape
    last: Shape
    tail: Shape
    is_signed: bool
    cost: float
    start: int
    end: int
    edge: Edge
    parts: tuple[Expression, ...]
    charges: tuple[str, ...]
    has_pause: bool = False  # inside it, where no spoken bracket or list holds it together
    ends_open: bool = False  # More could join its last part, as in "one over x" and "the quantity x plus one".

    def with_all_parts(self) -> list[Expression]:
        """Itself, its parts, their parts and so on."""
        found = [self]
        for expression in found:
            found += expression.parts
        return found
