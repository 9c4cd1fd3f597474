"""A rule's `when`, run backwards: it fills the slots that the words leave out, and must hold for the others."""

from collections.abc import Mapping

from formula_rules.dictation.edges import Edge
from formula_rules.dictation.expressions import Expression
from formula_rules.latex.terms import Terms, number, symbol
from formula_rules.packs.patterns import slot_count
from formula_rules.translation.rulebook import is_of


def terms_of_slots(edge: Edge, parts: Mapping[str, Expression]) -> dict[str, Terms] | None:
    """None if the rule does not hold for these parts."""
    terms = {slot: part.terms for slot, part in parts.items()}
    for slot, value in edge.counted:
        terms[slot] = number(value) if value[0].isdecimal() else (symbol(value),)
    rule = edge.construction.rule
    for slot, wanted in rule.when.items() if rule else ():
        if slot not in edge.construction.slots:
            continue  # It asks about something else, such as a font. The builder sees to that.
        if slot in terms:
            if not any(is_of(terms[slot], each) for each in wanted):
                return None
        elif isinstance(wanted[0], str) or slot_count(wanted[0]):
            return None
        else:
            terms[slot] = wanted[0]  # the 2 of "squared"
    return terms
