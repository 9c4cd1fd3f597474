"""Products, with "times" or without."""

from formula_rules.dictation.building import oddities
from formula_rules.dictation.building.brackets import as_factor, is_one_item, tail_as_factor
from formula_rules.dictation.edges import Filled
from formula_rules.dictation.expressions import SUMS, Built, Expression, Shape
from formula_rules.dictation.notation import Habits
from formula_rules.dictation.word_graph import Gap
from formula_rules.latex.conventions import (
    CONSTANTS,
    DIFFERENTIAL_MARKS,
    PLACEHOLDER_AS_SAID,
    PRODUCT_SIGNS,
    SIGNS,
    is_derivative,
)
from formula_rules.latex.terms import Term, Terms, core, is_letter, is_sum, symbol

DIVISION_SIGNS = ("/", "\\div")
MULTIPLYING_SIGNS = (*PRODUCT_SIGNS, "\\circ", "\\otimes", "\\odot", "\\star", "\\bullet", "\\circledast")
_MARKS = (*DIFFERENTIAL_MARKS, "\\delta")
_DOT = symbol("\\cdot")


def joint(left: Expression, gap: Gap, habits: Habits) -> tuple[str, ...]:
    """With no sign, a factor follows at once."""
    charges = []
    last = left.terms[-1]
    if gap.has_pause:
        charges.append("oddity.pause_between_factors")
    elif gap.has_words:
        charges.append("oddity.words_between_factors")
    elif gap.is_tight:
        charges.append("habit.factors_in_one_word")
    if left.last is Shape.LETTER and habits.may_be_function(last):
        charges.append("oddity.function_as_factor")
    if left.edge.is_open and left.shape in (Shape.GROUP, Shape.LETTER):
        charges.append("oddity.factor_after_open_phrase")
    return tuple(charges)


def side_by_side(filled: Filled) -> Built | None:
    left, right = filled.parts["left"], filled.parts["right"]
    if _is_differential(left, right):
        return Built((filled.habits.mark(left.terms[0]), *right.terms), Shape.DIFFERENTIAL, ("habit.differential",))
    before, factor = as_factor(left), as_factor(right)
    if right.terms[0].text in SIGNS:
        return None
    if (
        before[-1].text == "\\partial"
        or factor[-1].text == "\\partial"
        or (right.shape is Shape.NUMBER and left.last is Shape.NUMBER)
    ):
        return None
    if before[-1].text.lower() == "\\delta" and right.shape is Shape.LETTER:
        increment = (filled.habits.increment(), *factor)
        return Built(increment, Shape.INCREMENT, ("habit.increment",)) if len(before) == 1 else None
    charges = list(oddities.of_product(before, factor))
    if right.shape in (Shape.LETTER, Shape.POWER):
        charges += filled.prices.listed("letter_after", tail_as_factor(left))
    if left.last is Shape.LETTER and before[-1].text not in CONSTANTS and core(factor[0]).text in ("i", "j", "k"):
        charges.append("oddity.counter_as_factor")
    if before[-1].kind == "fraction" and right.shape is Shape.LETTER and is_sum(before[-1].rows[0]):
        charges.append("oddity.letter_after_wide_fraction")
    if left.last is right.shape is Shape.DIFFERENTIAL:
        charges.append("oddity.two_differentials")
    if before[-1].text == "\\dot":
        charges.append("oddity.factor_after_dot")
    if _last_symbol(before).text.lower() in _MARKS and is_letter(core(factor[0])):
        charges.append("oddity.d_as_factor")
    if right.edge.is_open and right.edge.arcs and right.edge.arcs[0].binds:
        charges.append("oddity.binding_word_first")
    sign: Terms = ()
    if _begins_with_digit(factor):
        charges.append("oddity.digit_after_factor")
        sign = (_DOT,)
    shape = Shape.TIMES if left.shape is Shape.TIMES else Shape.PRODUCT
    return Built((*before, *sign, *factor), shape, tuple(charges), last=_as_last(right), tail=tail_as_factor(right))


def times(filled: Filled) -> Built | None:
    return with_sign(_DOT, filled)


def with_sign(sign: Term, filled: Filled) -> Built | None:
    if filled.edge.arcs[0].binds and not filled.edge.first_gap.has_pause:
        return None  # The "star" of "w star x" belongs to the w.
    if sign == PLACEHOLDER_AS_SAID and sign not in filled.habits.deck.items:
        return None  # "u dot v" has the usual dot.
    left, right = filled.parts["left"], filled.parts["right"]
    if is_higher_differential(left) and right.terms[0].kind == "fraction" and is_derivative(*right.terms[0].rows):
        return None  # The "by" of "d squared f by d x d y" is no sign of a product.
    before, factor = as_factor(left), as_factor(right)
    charges = list(oddities.of_product(before, factor))
    if left.shape is Shape.NUMBER and right.shape is Shape.LETTER:
        charges.append("oddity.number_times_letter")  # That is mostly said "three x".
    if left.shape is right.shape is Shape.LETTER:
        charges.append("oddity.letter_times_letter")
    charges += filled.prices.listed("times_after", tail_as_factor(left))
    if right.shape is Shape.NUMBER and oddities.has_letters(before):
        charges.append("oddity.letter_times_number")
    charges += closing(filled, left)
    is_bracket_after_number = left.shape is Shape.NUMBER and factor[0].kind == "fence"
    is_needless = sign == _DOT and right.shape in SUMS and (is_bracket_after_number or left.shape in SUMS)
    signs = () if is_needless else (sign,)
    return Built(
        (*before, *signs, *factor), Shape.TIMES, tuple(charges), last=_as_last(right), tail=tail_as_factor(right)
    )


def closing(filled: Filled, left: Expression) -> list[str]:
    """A pause or a word such as "all" before an operation makes it apply to more than the last item."""
    gap = filled.edge.first_gap
    if filled.edge.leading is None or not (gap.closes or gap.has_pause):
        return []
    if is_one_item(left):
        return ["oddity.closer_after_one_item"] if gap.closes else []
    if gap.closes:
        return ["habit.closer_after_sum" if left.shape in SUMS else "habit.closer_after_product"]
    return ["habit.pause_after_sum"] if left.shape in SUMS else []


def is_higher_differential(expression: Expression) -> bool:
    """As d²f is, which stands only at the top of a derivative."""
    return expression.shape is Shape.DIFFERENTIAL and expression.terms[0].kind == "power"


def _is_differential(left: Expression, right: Expression) -> bool:
    """As dx, d²y and dx² are."""
    if len(left.terms) > 1 or right.shape not in (Shape.LETTER, Shape.POWER) or not is_letter(core(right.terms[0])):
        return False
    (mark,) = left.terms
    return mark.kind in ("symbol", "power") and core(mark).text.lower() in DIFFERENTIAL_MARKS


def _last_symbol(terms: Terms) -> Term:
    """Also if it is that of an exponent or a denominator."""
    last = terms[-1]
    while last.kind in ("power", "fraction"):
        last = last.rows[1][-1]
    return last


def _begins_with_digit(terms: Terms) -> bool:
    first = terms[0]
    if first.kind == "fraction":
        return _begins_with_digit(first.rows[0])
    return core(first).kind == "number"


def _as_last(factor: Expression) -> Shape:
    return Shape.GROUP if factor.shape in SUMS or factor.is_signed else factor.shape
