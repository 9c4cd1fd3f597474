"""Sums, integrals and limits with their bodies, and derivatives."""

from formula_rules.dictation.building.brackets import as_factor, bracketed, unbracketed
from formula_rules.dictation.building.oddities import ONE
from formula_rules.dictation.edges import Filled
from formula_rules.dictation.expressions import SUMS, Built, Expression, Shape
from formula_rules.latex.conventions import CONSTANTS, INTEGRALS, is_derivative
from formula_rules.latex.terms import Term, Terms, core, is_letter, letters, symbol
from formula_rules.translation.rulebook import is_of

_D = symbol("d")


def limits(filled: Filled) -> Built | None:
    """Those of an operator that is not known yet."""
    terms, slots = filled.terms, filled.edge.construction.slots
    if set(slots) - set(terms):
        return None
    lower = (*terms["variable"], symbol("="), *terms["first"]) if "variable" in terms else terms["lower"]
    upper = terms.get("last") or terms.get("upper", ())
    return Built((Term("limits", "", "", ((), lower, upper)),), Shape.LIMITS)


def with_limits(filled: Filled) -> Built | None:
    if "operator" not in filled.parts or "limits" not in filled.parts:
        return None
    operator = _limited(filled.terms["operator"], filled.parts["limits"])
    return Built(operator, Shape.OPERATOR, ("habit.operator_with_limits",)) if operator else None


def with_body(filled: Filled) -> Built:
    return _applied(filled.terms["left"], filled.parts["right"])


def limits_last(filled: Filled) -> Built | None:
    if len(filled.parts) < len(filled.edge.construction.slots):
        return None
    operator = _limited(filled.terms["operator"], filled.parts["limits"])
    if operator is None or _has_differential_in_argument(filled.terms["body"]):
        return None
    return _applied(operator, filled.parts["body"])


def _has_differential_in_argument(body: Terms) -> bool:
    """ "The integral of f of x d x from 0 to 1" has no f(x dx)."""
    last = body[-1]
    return last.kind == "fence" and len(last.rows[0]) > 2 and last.rows[0][-2] == _D


def differential(filled: Filled) -> Built | None:
    """The dx that ends an integral, however long its body is."""
    integral = filled.terms["left"]
    if "variable" not in filled.terms or core(integral[0]).text not in INTEGRALS:
        return None
    return Built((*integral, _D, *filled.terms["variable"]), Shape.GROUP, ("habit.integral_with_differential",))


def derivative(mark: str, filled: Filled) -> Built | None:
    """As in "the derivative of f with respect to x". A function of one letter needs no word for its variable."""
    function = filled.parts.get("function")
    variable = filled.terms.get("variable")
    charges = ["habit.total_derivative" if mark == "d" else "habit.partial_derivative"]
    if variable is None:
        variable = _only_variable(function) if function else None
        charges.append("oddity.variable_unsaid")
    if variable is None:
        return None
    if function and function.shape is not Shape.LETTER and not _may_vary(function.terms):
        return None
    if "variable" in filled.parts and "heard.everyday_letter" in filled.parts["variable"].charges:
        charges.append("oddity.everyday_variable")
    if function and function.terms[0].text == "e" and len(function.terms) == 1:
        charges.append("oddity.derivative_of_e")  # "the derivative of e to the x"
    order = filled.terms.get("order", ONE)
    sign = symbol(mark)
    above = (_raised(sign, order),)
    below = (sign, _raised(variable[0], order))
    if function is None:
        return Built(_over(above, below), Shape.FUNCTION, (*charges, "oddity.function_unsaid"))
    is_in_spoken_brackets = function.edge.construction.operation == "brackets"
    if (function.shape is Shape.LETTER and not function.is_signed) or is_in_spoken_brackets:
        return Built(_over((*above, *function.terms), below), Shape.GROUP, tuple(charges))
    return Built((*_over(above, below), *as_factor(function)), Shape.CALL, tuple(charges))


def quotient(filled: Filled) -> Built | None:
    """As in "d y by d x", or "d by d x" before a function."""
    numerator, denominator = filled.terms.get("numerator", ()), filled.terms.get("denominator", ())
    if len(numerator) == 1 and core(numerator[0]).text.lower() == "d":
        numerator = (filled.habits.mark(numerator[0]),)
    if not is_derivative(numerator, denominator) or _lacks_variable(numerator, denominator):
        return None
    shape = Shape.FUNCTION if len(numerator) == 1 else Shape.GROUP
    charges = () if filled.edge.has_words else ("oddity.quotient_without_word",)
    return Built(_over(numerator, denominator), shape, charges)


def _lacks_variable(numerator: Terms, denominator: Terms) -> bool:
    """As ∂²f/∂x does, which is only the beginning of ∂²f/∂x² or ∂²f/∂x∂y."""
    return numerator[0].kind == "power" and len(denominator) == 2 and denominator[1].kind != "power"


def _limited(operator: Terms, bounds: Expression) -> Terms | None:
    if operator[0].kind == "limits":
        return None
    rule = bounds.edge.construction.rule
    wanted = rule.when.get("operator") if rule else None
    if wanted and not any(is_of(operator, each) for each in wanted):
        return None
    _, lower, upper = bounds.terms[0].rows
    if wanted and core(operator[0]).text == "lim" and len(lower) == 1:
        return None  # "As" and "when" lead to a clause: "the limit as delta x goes to 0" has no lone delta.
    return (Term("limits", "", "", (operator, lower, upper)),)


def _applied(operator: Terms, body: Expression) -> Built:
    name = core(operator[0]).text
    is_bare_name = operator[0].kind == "name"  # max(a, b)
    needs_brackets = is_bare_name or (body.shape in SUMS and name not in INTEGRALS)
    terms = bracketed(unbracketed(body.terms)) if needs_brackets else body.terms
    charges = []
    if body.shape is Shape.LIST and not is_bare_name:
        charges.append("oddity.list_as_body")
    variable = operator[0].rows[1][:1] if operator[0].kind == "limits" else ()
    if variable and _is_index(variable[0], body.terms):
        charges.append("habit.bound_index")
    if name in INTEGRALS and body.shape in SUMS:
        charges.append("habit.sum_under_integral")
    return Built((*operator, *terms), Shape.BIG, tuple(charges))


def _is_index(variable: Term, terms: Terms) -> bool:
    for term in terms:
        if term.kind == "index" and variable in term.rows[1]:
            return True
        if any(_is_index(variable, row) for row in term.rows):
            return True
    return False


def _may_vary(terms: Terms) -> bool:
    """It has a letter, or is the bare name of a function."""
    return bool(letters(terms)) or unbracketed(terms)[-1].kind == "name"


def _only_variable(function: Expression) -> Terms | None:
    if function.shape is Shape.LETTER:
        return None
    variables = letters(function.terms) - CONSTANTS - {"e"}
    if function.shape is Shape.VALUE and is_letter(function.terms[0]):
        return None  # That is f′(x).
    return (symbol(min(variables)),) if len(variables) == 1 else None


def _raised(term: Term, order: Terms) -> Term:
    return term if order == ONE else Term("power", "", "", ((term,), order))


def _over(numerator: Terms, denominator: Terms) -> Terms:
    return (Term("fraction", "", "", (numerator, denominator)),)
