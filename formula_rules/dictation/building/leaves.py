"""Numbers, letters and names."""

from formula_rules.dictation.edges import Filled
from formula_rules.dictation.expressions import Built, Shape
from formula_rules.latex import terms
from formula_rules.latex.terms import Term, is_letter, role
from formula_rules.packs.keys import compound_of
from formula_rules.translation.letters import capital_form, small_form

SPOKEN_PREFIXES = ("\\partial", "\\nabla")


def number(filled: Filled) -> Built:
    (arc,) = filled.edge.arcs
    charges = () if arc.is_maths else ("heard.everyday_number",)
    if compound := compound_of(arc.value):
        return Built(compound.terms(), Shape.NUMBER)
    return Built(terms.number(arc.value), Shape.NUMBER, charges)


def name(filled: Filled) -> Built:
    (arc,) = filled.edge.arcs
    return Built((Term("name", arc.value),), Shape.FUNCTION if arc.is_telling else Shape.WORD)


def placeholder(_: Filled) -> Built:
    """The dot of f(·)."""
    return Built((terms.symbol("\\cdot"),), Shape.DOTS, ("read_back.placeholder",))


def symbol(term: Term, filled: Filled) -> Built | None:
    first = filled.edge.arcs[0]
    if term.text == "exp" and first.key == "e" and not filled.habits.prefers_exp():
        return None  # "e to the" is a power.
    if term.text == "\\partial" and first.key == "d":
        return None  # The deck decides whether a d is round.
    if is_letter(term):
        if first.is_conjunction:
            return None
        charges = () if first.is_maths else ("heard.everyday_letter",)
        return Built((filled.habits.letter(term, first.is_capital),), Shape.LETTER, charges)
    return Built((term,), _shape(term))


def capital(filled: Filled) -> Built | None:
    letter = _bare_letter(filled)
    return letter and Built((filled.habits.in_its_font(capital_form(letter)),), Shape.LETTER)


def small(filled: Filled) -> Built | None:
    letter = _bare_letter(filled)
    return letter and Built((filled.habits.in_its_font(small_form(letter)),), Shape.LETTER)


def in_font(filled: Filled) -> Built | None:
    letter, rule = _bare_letter(filled), filled.edge.construction.rule
    if letter is None or rule is None or "font" not in rule.when:
        return None
    font = str(rule.when["font"][0])
    if font != "\\mathbf":  # Only bold has small letters that people use.
        letter = capital_form(letter)
    return Built((terms.symbol(letter.text, font),), Shape.LETTER)


def _bare_letter(filled: Filled) -> Term | None:
    letter = filled.terms.get("letter", ())
    return letter[0]._replace(font="") if letter and not letter[0].rows else None


def _shape(term: Term) -> Shape:
    if term.kind == "number" or term.text == "\\infty":
        return Shape.NUMBER
    match role(term):
        case "big":
            return Shape.OPERATOR
        case "dots":
            return Shape.DOTS
    is_function = term.kind == "name" or term.text == "\\nabla"
    return Shape.FUNCTION if is_function else Shape.LETTER
