"""A function and its argument."""

from itertools import pairwise

from formula_rules.dictation.building import oddities
from formula_rules.dictation.building.brackets import bracketed, is_one_item, unbracketed
from formula_rules.dictation.building.rows import COMMA
from formula_rules.dictation.edges import Filled
from formula_rules.dictation.expressions import SUMS, Built, Expression, Shape
from formula_rules.dictation.notation import Habits
from formula_rules.dictation.word_graph import Gap
from formula_rules.latex.conventions import CONSTANTS, DETERMINANT, PROBABILITY_LETTERS, SIGNS, are_neighbours
from formula_rules.latex.terms import Terms, core, role
from formula_rules.settings import tuning


def joint(function: Expression, gap: Gap, habits: Habits) -> tuple[str, ...] | None:
    """With no word between them: "f x", or "f(x)" as a transcript writes it."""
    if gap.has_pause or gap.has_words:
        return None
    if gap.opens_bracket:
        return ("bare_argument.in_brackets",)
    is_function = habits.may_be_function(function.terms[0])
    price = "bare_argument.of_function_letter" if is_function else "bare_argument.of_other_letter"
    return (price, "bare_argument.in_one_word") if gap.is_tight else (price,)


def joint_of_name(_: Expression, gap: Gap, __: Habits) -> tuple[str, ...]:
    return ("bare_operand.after_gap",) if gap.has_pause or gap.has_words else ()


def of_letter(filled: Filled) -> Built | None:
    if "function" not in filled.parts or "argument" not in filled.parts:
        return None
    function, argument = filled.parts["function"], filled.parts["argument"]
    head = function.terms[0]
    if len(function.terms) > 1:
        return None
    charges = list(oddities.of_argument(argument.terms))
    if core(head).text in CONSTANTS and not filled.habits.is_function(head):
        charges.append("read_back.constant_as_function")
    if not filled.edge.has_words and argument.terms[0].text in SIGNS:
        return None
    if not filled.edge.has_words and not is_one_item(argument):
        charges.append("bare_argument.long")
    if filled.habits.may_be_function(head):
        charges.append("habit.function_letter")
    elif filled.edge.wording > tuning.LATER_WORDING:
        charges.append("oddity.loose_application")
    if not filled.edge.has_words and argument.terms[0].text in ("i", "j", "k"):
        charges.append("bare_argument.counter")
    if argument.shape is Shape.RELATION and core(head).text not in PROBABILITY_LETTERS:
        charges.append("oddity.relation_as_argument")
    elif has_condition(argument):
        charges.append("habit.condition")
    elif argument.shape is Shape.RELATION and head.text == "p":
        charges.append("oddity.event_of_small_p")
    head = filled.habits.as_function(head)
    inside = unbracketed(argument.terms)
    if argument.edge.construction.operation != "brackets":
        inside = _as_variables(inside)
    return Built((head, *bracketed(inside)), Shape.VALUE, tuple(charges))


def of_name(filled: Filled) -> Built | None:
    if "function" not in filled.parts or "argument" not in filled.parts:
        return None
    function, argument = filled.parts["function"], filled.parts["argument"]
    head = function.terms[-1]
    if function.terms == (DETERMINANT,) and argument.edge.construction.operation == "table":
        return Built((argument.terms[0]._replace(text="vmatrix"),), Shape.GROUP)
    is_operator = head.kind == "fraction" or role(head) == "prefix"  # d/dx or ∇
    if is_operator:
        charges = filled.prices.listed("after_derivative", argument.shape)
        needs_brackets = argument.shape in SUMS or argument.is_signed
    else:
        charges = tuple(oddities.of_argument(argument.terms))
        needs_brackets = True
        if any(role(term) == "function" for term in argument.terms[1:]):
            charges += ("oddity.function_later_in_argument",)  # "sine x cosine x"
        if argument.shape is Shape.NUMBER:
            charges += ("oddity.function_of_one" if argument.terms == oddities.ONE else "oddity.function_of_number",)
    if not filled.edge.has_words:
        charges += filled.prices.listed("bare_operand", argument.shape)
    terms = bracketed(unbracketed(argument.terms)) if needs_brackets else argument.terms
    return Built((*function.terms, *terms), Shape.CALL, charges)


def has_condition(argument: Expression) -> bool:
    return argument.shape is Shape.RELATION and any(term.text == "\\mid" for term in argument.terms)


def _as_variables(argument: Terms) -> Terms:
    """ "f of x y" is f(x, y): letters that follow each other in the alphabet are no product here."""
    if len(argument) < 2 or not all(are_neighbours(*pair) for pair in pairwise(argument)):
        return argument
    return tuple(term for variable in argument for term in (COMMA, variable))[1:]
