"""Sums, relations and lists."""

from string import ascii_lowercase

from formula_rules.dictation.building import oddities
from formula_rules.dictation.building.arithmetic import IDENTITY, comes_out, is_identity
from formula_rules.dictation.building.brackets import as_factor, bracketed, tail_as_factor
from formula_rules.dictation.edges import Filled
from formula_rules.dictation.expressions import SUMS, Built, Expression, Shape
from formula_rules.dictation.notation import Habits
from formula_rules.dictation.word_graph import Gap
from formula_rules.latex.conventions import COUNTING_LETTERS, SIGNS, are_neighbours
from formula_rules.latex.terms import Term, Terms, core, is_letter, role, symbol

COMMA = symbol(",")
SEMICOLON = symbol(";")
_MOD = Term("name", "mod")
_EQUIV = symbol("\\equiv")
_MEMBERSHIP = ("\\in", "\\notin", "\\subset", "\\subseteq")
_LETTERS = frozenset(ascii_lowercase)
_PLAIN = (Shape.NUMBER, Shape.LETTER)


def signed(sign: Term, filled: Filled) -> Built | None:
    operand = filled.parts["right"]
    if sign.text == "+" and operand.shape is not Shape.NUMBER:
        return None  # It joins two summands, of which the first was not understood.
    charges = ("oddity.leading_plus",) if sign.text == "+" and operand.terms[0].text != "\\infty" else ()
    shape = Shape.GROUP if operand.shape in SUMS else operand.shape
    return Built((sign, *as_factor(operand)), shape, charges, is_signed=True, tail=tail_as_factor(operand))


def summed(sign: Term, filled: Filled) -> Built | None:
    left, right = filled.parts["left"], filled.parts["right"]
    if right.shape in SUMS and sign.text == "+":
        return None  # Brackets would change nothing.
    summand = as_factor(right)
    charges = list(oddities.of_sum(left.terms, summand))
    if sign.text not in SIGNS and not oddities.has_letters(summand):
        charges.append("oddity.number_as_set")
    charges += filled.prices.listed("number_after" if right.shape is Shape.NUMBER else "summand_after", left.tail)
    if left.shape in SUMS and left.tail is Shape.FRACTION and right.tail is not Shape.FRACTION:
        charges.append("oddity.fraction_amid_sum")
    shape = _shape_of_sum(left, sign, right)
    return Built((*left.terms, sign, *summand), shape, tuple(charges), tail=tail_as_factor(right))


def relation(sign: Term, filled: Filled) -> Built | None:
    left, right = filled.parts["left"].terms, filled.parts["right"].terms
    if _MOD in right and _is_congruence((*left, sign)):
        return None  # The modulus is that of the whole.
    charges = []
    if sign.text in _MEMBERSHIP:
        if oddities.is_number(right):
            return None  # "One in five" has no set.
        is_next_letter = len(left) == 1 and are_neighbours(left[0], right[0])  # M ⊆ N
        right = right if is_next_letter and sign.text.startswith("\\sub") else filled.habits.as_set(right)
        if len(right) == 1 and core(right[0]).text.isupper():
            charges.append("habit.capital_as_set")
    signs_before = [at for at, term in enumerate(left) if role(term) == "relation"]
    last_side = left[signs_before[-1] + 1 :] if signs_before else left
    if last_side == right:
        charges.append("oddity.same_sides")
    elif sign.text == "=" and is_identity(last_side, right):
        charges.append(IDENTITY)
    elif sign.text == "=" and (is_right := comes_out(last_side, right)) is not None:
        charges.append("habit.sum_comes_out" if is_right else "oddity.sum_is_wrong")
    if _is_probability(left) and sign.text != "\\mid" and not _may_be_probability(right):
        charges.append("oddity.probability_is_no_number")
    if oddities.is_number(left):
        charges.append("oddity.number_on_the_left")
    if len(signs_before) and not _form_a_chain(left[signs_before[-1]], sign):
        charges.append("oddity.mixed_chain")
    if sign.text == "\\rightarrow" and filled.parts["right"].shape not in _PLAIN:
        charges.append("oddity.arrow_between_expressions")
    if not any(arc.is_telling for arc in filled.edge.arcs):
        charges.append("oddity.relation_in_plain_words")
    if filled.edge.first_gap.has_pause:
        charges.append("oddity.pause_before_relation")
    return Built((*left, sign, *right), Shape.RELATION, tuple(charges))


def modulo(filled: Filled) -> Built | None:
    left, modulus = filled.parts["left"], filled.parts["right"]
    if left.shape is not Shape.RELATION:
        return Built((*as_factor(left), _MOD, *as_factor(modulus)), Shape.SUM)
    signs = [at for at, term in enumerate(left.terms) if role(term) == "relation"]
    if not signs or not _is_congruence(left.terms[: signs[-1] + 1]):
        return None
    congruence = tuple(_EQUIV if term.text == "=" else term for term in left.terms)
    return Built((*congruence, *bracketed((_MOD, *modulus.terms))), Shape.RELATION, ("habit.congruence",))


def joint_of_list(left: Expression, gap: Gap, _: Habits) -> tuple[str, ...]:
    if gap.is_in_brackets and (gap.has_pause or (gap.is_tight and left.terms[-1].kind == "number")):
        return ("habit.written_list",)
    if gap.has_pause:
        return ("habit.marked_list",)
    return ("oddity.unmarked_numbers" if left.terms[-1].kind == "number" else "oddity.unmarked_list",)


def listed(filled: Filled) -> Built | None:
    for arc in filled.edge.arcs:  # The Spanish "y" lists only where it is no letter.
        if arc.key in _LETTERS and not (arc.is_conjunction and _make_a_pair(filled)):
            return None
    charges = ("habit.marked_list",) if filled.edge.has_words else ()
    return Built((*filled.terms["left"], COMMA, *filled.terms["right"]), Shape.LIST, charges)


def after_semicolon(filled: Filled) -> Built | None:
    if filled.edge.wording > 0:  # Its other wordings, such as "with", mostly mean something else.
        return None
    return Built((*filled.terms["left"], SEMICOLON, *filled.terms["right"]), Shape.LIST)


def joint_of_sequence(left: Expression, gap: Gap, _: Habits) -> tuple[str, ...] | None:
    return () if gap.has_pause and left.terms[-1].kind == "index" else None


def sequence(between: Terms, filled: Filled) -> Built | None:
    """One letter with several indices, and perhaps dots `between` the last two."""
    left, right = filled.terms["left"], filled.terms["right"]
    if not (left[-1].kind == right[0].kind == "index" and oddities.are_kin(left[-1:], right)):
        return None
    if between:
        return Built((*left, COMMA, *between, COMMA, *right), Shape.SEQUENCE, ("habit.sequence",))
    return Built((*left, COMMA, *right), Shape.SEQUENCE)


def entries(terms: Terms) -> list[Terms]:
    """Those of a list."""
    found: list[Terms] = [()]
    for term in terms:
        if term == COMMA:
            found.append(())
        else:
            found[-1] += (term,)
    return found


def _make_a_pair(filled: Filled) -> bool:
    """As x and y do, or two numbers."""
    last, following = filled.terms["left"][-1], filled.terms["right"]
    if len(following) > 1:
        return False
    return last.kind == following[0].kind == "number" or are_neighbours(last, following[0])


def _shape_of_sum(left: Expression, sign: Term, right: Expression) -> Shape:
    if sign.text == "-" and oddities.are_kin(left.terms, right.terms):
        return Shape.CHANGE
    if left.is_signed or right.is_signed or right.shape not in _PLAIN:
        return Shape.SUM
    last = left.terms[-1]
    is_multiple = left.shape is Shape.PRODUCT and len(left.terms) == 2 and left.terms[0].kind == "number"
    if (left.shape is Shape.LETTER or is_multiple) and is_letter(last):
        if last.text.lower() in COUNTING_LETTERS and not right.terms[0].rows:
            return Shape.STEP
        if right.shape is Shape.NUMBER:
            return Shape.SHIFT
    return Shape.PAIR if left.shape in _PLAIN else Shape.SUM


def _is_congruence(up_to_sign: Terms) -> bool:
    """Before "mod n". In "r is a mod n", a single letter is given the remainder."""
    *left, sign = up_to_sign
    return sign == _EQUIV or (sign.text == "=" and not (len(left) == 1 and is_letter(left[0])))


def _is_probability(terms: Terms) -> bool:
    """Of a single letter."""
    return len(terms) == 2 and terms[0].text == "P" and terms[1].kind == "fence" and len(terms[1].rows[0]) == 1


def _may_be_probability(terms: Terms) -> bool:
    if len(terms) > 1 or terms[0].kind == "fraction":
        return True
    return terms[0].text.lower() in ("p", "q", "1") or terms[0].text.startswith("0")


def _form_a_chain(first: Term, second: Term) -> bool:
    families = (("=", "\\approx", "<", "\\leq"), ("=", "\\approx", ">", "\\geq"), ("=", "\\mid"))
    return first == second or any(first.text in family and second.text in family for family in families)
