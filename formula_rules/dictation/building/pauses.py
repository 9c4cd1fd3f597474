"""A pause ends what is open: "one over x, plus one" has no sum in its denominator."""

from collections.abc import Iterator, Mapping

from formula_rules.dictation.edges import Edge
from formula_rules.dictation.expressions import CLAUSES, SUMS, Expression, Shape

OPEN_SCOPE = "oddity.open_scope"
"""Neither a word nor a pause says how far some part reaches."""

_SAID_IN_ONE_BREATH = (
    *("numerator", "denominator", "exponent", "radicand", "index", "base", "before_postfix"),
    *("argument", "operand", "enclosed", "event", "bracketed", "body", "after_times"),
)
"""The kinds of slot whose filler a pause would end."""
_GOES_ON = (
    "product",
    "operator",
    "power",
    "fraction",
    "postfix",
    "prime",
    "pattern",
    "separator",
    "punctuation",
    "index",
)
"""The operations that go on from what was said before them."""
_LISTS = (Shape.LIST, Shape.SEQUENCE)


def charges(edge: Edge, parts: Mapping[str, Expression]) -> Iterator[str]:
    slots = edge.construction.slots
    for slot, part in parts.items():
        is_open_slot = slot == edge.leading or (edge.ends_in_slot and slot == edge.fillers[-1][0])
        is_product = slots[slot] in ("body", "after_times") and part.shape not in SUMS
        if part.has_pause and is_open_slot and slots[slot] in _SAID_IN_ONE_BREATH and not is_product:
            yield "oddity.pause_in_one_part"
        is_wide = (
            part.shape in SUMS and slots[slot] in _SAID_IN_ONE_BREATH and slots[slot] not in ("bracketed", "index")
        )
        if (is_wide and is_open_slot) or (slots[slot] == "summand" and part.shape is Shape.FRACTION):
            yield OPEN_SCOPE
    head = parts.get(edge.leading or "")
    if head and _begins_condition(edge) and not edge.first_gap.has_pause and _ends_in(head, "application"):
        yield "oddity.condition_after_argument"
    if head is None or edge.construction.operation not in _GOES_ON:
        return
    if edge.first_gap.has_pause:
        if head.ends_open and edge.has_words:
            yield "habit.pause_after_open_part"
    elif _ends_in(head, "brackets"):
        yield "oddity.brackets_end_unheard"
    elif edge.construction.operation == "separator" and _ends_in(head, "application"):
        yield "oddity.list_after_argument"
    elif head.ends_open and edge.has_words:
        yield OPEN_SCOPE


def has_pause(edge: Edge, parts: Mapping[str, Expression], shape: Shape) -> bool:
    is_enclosed = edge.leading is None and not edge.ends_in_slot
    if is_enclosed or shape in _LISTS:
        return False
    if shape not in CLAUSES and edge.leading and edge.has_words and edge.first_gap.has_pause:
        return True
    return any(part.has_pause for part in parts.values())


def ends_open(edge: Edge) -> bool:
    if not edge.ends_in_slot:
        return False
    slot, filler = edge.fillers[-1]
    return (edge.has_words and edge.construction.slots[slot] in _SAID_IN_ONE_BREATH) or filler.expression.ends_open


def _begins_condition(edge: Edge) -> bool:
    return any(term.text in ("\\mid", ";") for term in edge.construction.writes[:1])


def _ends_in(expression: Expression, operation: str) -> bool:
    """Whether it ends in such a part, and no word closes that: "the quantity x plus one" ends in brackets."""
    while expression.edge.ends_in_slot:
        if expression.edge.construction.operation == operation:
            return True
        expression = expression.edge.fillers[-1][1].expression
    return False
