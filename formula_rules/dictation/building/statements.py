"""What is larger than a relation: quantifiers, negation, relations in a row, and definitions by cases."""

from formula_rules.dictation.building.brackets import as_factor, bracketed
from formula_rules.dictation.building.rows import COMMA
from formula_rules.dictation.edges import Filled
from formula_rules.dictation.expressions import Built, Expression, Shape
from formula_rules.dictation.notation import Habits
from formula_rules.dictation.word_graph import Gap
from formula_rules.latex.terms import Term, Terms

NEGATION = "\\neg"
CONNECTIVES = (":", "\\Rightarrow", "\\Leftrightarrow")
"""The relations that may stand between statements."""


def quantified(quantifier: Term, filled: Filled) -> Built:
    """ "For all x in A", perhaps after what it is said of."""
    before = filled.terms.get("left", ())
    return Built((*before, quantifier, *filled.terms["right"]), Shape.STATEMENT)


def negated(sign: Term, filled: Filled) -> Built:
    return Built((sign, *as_factor(filled.parts["right"])), Shape.GROUP, ("oddity.negation",))


def connected(sign: Term, filled: Filled) -> Built | None:
    left, right = filled.parts["left"], filled.parts["right"]
    if sign == COMMA and not any(arc.is_telling for arc in filled.edge.arcs):  # "And" leaves two formulae apart.
        return None
    if left.shape is not Shape.STATEMENT and right.shape not in (Shape.RELATION, Shape.STATEMENT):
        return None
    return Built((*left.terms, sign, *right.terms), Shape.STATEMENT)


def continued(sign: Term, filled: Filled) -> Built | None:
    """A line that begins with its sign."""
    if filled.edge.wording > 0 or (sign.text == "+" and filled.terms["right"][0].text == "-"):  # That is ±.
        return None
    return Built((sign, *filled.terms["right"]), Shape.CONTINUATION)


def unfinished(sign: Term, filled: Filled) -> Built:
    """A line that ends with its sign."""
    return Built((*filled.terms["left"], sign), Shape.CONTINUATION)


def case(filled: Filled) -> Built | None:
    if "value" not in filled.terms or "condition" not in filled.terms:
        return None
    line = tuple(Term("cell", "", "", (filled.terms[slot],)) for slot in ("value", "condition"))
    return Built(_cases((line,)), Shape.CASE)


def joint_of_cases(_: Expression, gap: Gap, __: Habits) -> tuple[str, ...] | None:
    return () if gap.has_pause else None


def cases(filled: Filled) -> Built:
    earlier, last = (filled.terms[slot][0].rows[0][0].rows for slot in ("left", "right"))
    return Built(_cases((*earlier, *last)), Shape.CASES, ("habit.cases",))


def _cases(lines: tuple[Terms, ...]) -> Terms:
    return bracketed((Term("table", "cases", "", lines),), "\\{ .")
