"""What a first reading would have said otherwise. It steers the careful search, and is no part of a formula's cost."""

from collections.abc import Iterator, Mapping

from formula_rules.dictation.edges import Edge
from formula_rules.dictation.expressions import Expression
from formula_rules.translation.grouping import needs_brackets, needs_times

SURPRISE = "careful_search.surprise"


def charges(edge: Edge, parts: Mapping[str, Expression]) -> Iterator[str]:
    operation = edge.construction.operation
    if operation == "product" and not edge.has_words:
        before, after = parts["left"].terms[-1], parts["right"].terms[0]
        may_be_indices = not before.rows and not after.rows  # "a sub i j"
        if needs_times(before, after) and not may_be_indices:
            yield SURPRISE
    elif operation != "pattern":
        for slot, part in parts.items():
            if slot != "function" and needs_brackets(slot, part.terms):
                yield SURPRISE
