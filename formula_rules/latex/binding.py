"""What a reader takes to belong together on one line, and so where a plain form needs brackets or a space."""

import re

from formula_rules.latex.nodes import bare, ends_operand, is_word, kind_of, name_of
from formula_rules.latex.tree import Fence, Fraction, Node, Number, Row, Scripts, Symbol, Text

_DIFFERENTIALS = ("d", "\\partial")


def has_spaces(node: Node) -> bool:
    return isinstance(base := bare(node), Text) and " " in base.text


def ends_in_open_script(text: str) -> bool:
    """Whether a letter after this would seem to belong to its script, as in `x_b y`."""
    return bool(re.search(r"[_^][^\s()_^]+$", text[-40:]))


def is_factor(node: Node) -> bool:
    return not isinstance(node, Text) and kind_of(node) not in ("operator", "relation", "punctuation", "close")


def stands_alone(row: Row, at: int) -> bool:
    """Whether a fraction needs no brackets: nothing multiplies or divides it."""
    for near in row[max(0, at - 1) : at] + row[at + 1 : at + 2]:
        is_sum = name_of(near) in ("+", "-", "\\pm", "\\mp")
        is_prefix = (
            at > 0
            and near is row[at - 1]
            and isinstance(near, Scripts)
            and (kind_of(near) == "big" or name_of(near) == "\\lim")
        )
        if not (is_sum or is_prefix or isinstance(near, Text) or kind_of(near) in ("relation", "punctuation")):
            return False
    return True


def is_product(row: Row) -> bool:
    """Whether a numerator needs no brackets. `sin x/2` would leave the sine's argument in doubt."""
    for at, node in enumerate(row):
        is_call = is_word(node) and at + 1 < len(row) and isinstance(bare(row[at + 1]), Fence)
        is_sign = at == 0 and name_of(node) == "-" and len(row) > 1
        if isinstance(node, Fraction) or has_spaces(node) or not (ends_operand(node) or is_call or is_sign):
            return False
        if is_word(node) and not is_call and len(row) > 1:
            return False
    return bool(row)


def is_one_factor(row: Row) -> bool:
    """Whether a denominator is `dx`, `n!` or `q(x)`, which nobody reads as a product."""
    if len(row) != 2:
        return False
    first, second = row
    if isinstance(second, Fence) and (kind_of(first) == "letter" or is_word(first)):
        return second.left == "(" and not any(kind_of(node) == "operator" for node in second.body)
    if name_of(second) == "!":
        return isinstance(first, Symbol | Number | Fence)
    return name_of(first) in _DIFFERENTIALS and kind_of(second) == "letter"
