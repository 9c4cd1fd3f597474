"""The first wording of a template: it tells where a part needs brackets or a pause."""

from operator import itemgetter

from formula_rules.packs.templates import Slot
from formula_rules.translation.automata import NEVER, Phrase, Production, State
from formula_rules.translation.lattice import Lattice

Step = str | Slot | Phrase


def first_wording(lattice: Lattice, production: Production) -> list[Step]:
    """The words and slots on the cheapest way that can be said."""
    pending: list[tuple[list[Step], State | None]] = [([], production.start)]
    while pending:
        steps, state = pending.pop()
        if state is None:
            return steps
        arcs = state.open()
        ways: list[tuple[float, list[Step], State | None]] = [(arcs.final, [], None)] if arcs.final < NEVER else []
        ways += [(arc.cost, [word], arc.target) for word, arc in arcs.words.items()]
        for callee, target, cost in arcs.calls:
            if _can_be_said(lattice, production, callee):
                ways.append((cost, [callee], target))
        ways.sort(key=itemgetter(0))
        for _, step, following in reversed(ways):
            pending.append(([*steps, *step], following))
    return []


def ends_in_slot(steps: list[Step]) -> bool:
    """After some word, as "1 over x" does."""
    has_words = any(isinstance(step, str) for step in steps)
    return has_words and isinstance(steps[-1], Slot) and not steps[-1].form


def is_between_words(slot: Slot, steps: list[Step]) -> bool:
    """Then they hold it together: "the derivative of x plus 1 with respect to x"."""
    if slot not in steps[1:-1]:
        return False
    at = steps.index(slot, 1)
    return isinstance(steps[at - 1], str) and isinstance(steps[at + 1], str)


def _can_be_said(lattice: Lattice, production: Production, callee: Slot | Phrase) -> bool:
    """There is no fraction word for 1.6."""
    is_inflected = isinstance(callee, Slot) and callee.form
    return not is_inflected or bool(lattice.called(production, callee).productions)
