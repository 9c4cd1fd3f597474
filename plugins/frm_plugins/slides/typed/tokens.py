"""The pieces that a typed formula is made of."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto


class Kind(Enum):
    NUMBER = auto()
    VARIABLE = auto()  # a letter, or a short product such as `ax`
    WORD = auto()
    FUNCTION = auto()  # `log`, `∑`: what follows is its argument
    GROUP = auto()  # brackets and what they hold
    OPERATOR = auto()
    RELATION = auto()
    MARK = auto()  # a bracket, bar or comma, until groups are formed
    OTHER = auto()


@dataclass(slots=True)
class Token:
    """`gap` is the number of spaces before it. `telling` says that it is maths even on its own, as `x²` is.

    `style` is that of its run. A group has its brackets and all between them as `inner`.
    `is_short_word` says that it is a word such as "if", though it looks like variables.
    `is_whole_word` says so of one such as "cost". `may_lead` says that it may be a word such as "a" or "I".
    """

    kind: Kind
    text: str
    latex: str = ""
    gap: int = 0
    telling: bool = False
    scripts: str = ""
    inner: Sequence["Token"] = ()
    style: str = ""
    is_short_word: bool = False
    is_whole_word: bool = False
    may_lead: bool = False


Tokens = Sequence[Token]
NOTHING = Token(Kind.OTHER, "")
"""What stands before and after a line."""


OPERANDS = (Kind.NUMBER, Kind.VARIABLE, Kind.WORD, Kind.GROUP)
SIGNS = (Kind.OPERATOR, Kind.RELATION)


def at(row: Tokens, place: int) -> Token:
    return row[place] if 0 <= place < len(row) else NOTHING


def is_applied(row: Tokens, place: int) -> bool:
    """Whether an argument in brackets follows at once."""
    argument = at(row, place + 1)
    return argument.kind is Kind.GROUP and not argument.gap and argument.text in ("(", "[")


def is_product(token: Token) -> bool:
    return re.fullmatch("[a-z][A-Z]{1,3}", token.text) is not None  # `nRT`
