"""The chart parser: finds the likely expressions for the runs of words in a stretch of speech.

It goes from left to right. At each node, it builds the expressions that end there, the likeliest first. Each moves on
the edges that waited for it, which may give more to build. Then new edges begin at the node.
"""

from formula_rules.dictation.agenda import Agenda, Task
from formula_rules.dictation.beam import Beam
from formula_rules.dictation.building import pauses, surprises
from formula_rules.dictation.building.brackets import in_written_brackets
from formula_rules.dictation.building.conditions import terms_of_slots
from formula_rules.dictation.edges import Edge, Filled, Filler
from formula_rules.dictation.expressions import ITEMS, SUMS, Expression, Shape
from formula_rules.dictation.following import Follower
from formula_rules.dictation.grammar import Grammar
from formula_rules.dictation.meaning import meaning
from formula_rules.dictation.notation import Habits
from formula_rules.dictation.prices import Prices
from formula_rules.dictation.word_graph import WordGraph
from formula_rules.latex.terms import is_leaf
from formula_rules.settings import tuning

_WHOLE_WORDS = {*SUMS, Shape.RELATION}


class Chart:
    def __init__(
        self, graph: WordGraph, grammar: Grammar, habits: Habits, prices: Prices, is_wide: bool = False
    ) -> None:
        self._graph = graph
        self._habits = habits
        self._prices = prices
        self._beam = Beam(graph, prices, is_wide)
        self._agenda = Agenda()
        self._follower = Follower(graph, grammar, habits, prices, self._beam, self._agenda)
        self.expressions: list[Expression] = []
        for node in range(len(graph.arcs)):
            self._beam.arrive(node)
            ending_here = self._build_all(node)
            self.expressions += ending_here
            self._follower.begin_edges(node, ending_here)

    def _build_all(self, end: int) -> list[Expression]:
        beam = self._beam
        found: dict[tuple[int, Shape, object], Expression] = {}
        cheapest_symbols: dict[tuple[int, Shape], float] = {}
        attempts = 0
        most = tuning.MOST_EXPRESSIONS_TO_A_WORD * beam.room
        while len(found) < most and (task := self._agenda.take(end, beam.limit)):
            expression = task.built
            if expression is None:
                attempts += 1
                if attempts <= tuning.MOST_ATTEMPTS_TO_A_WORD * beam.room:
                    self._attempt(task, end)
                continue
            same = expression.start, expression.shape, self._identity(expression)
            if same not in found and not _is_outdone(expression, cheapest_symbols):
                found[same] = expression
                beam.narrow(task.path)
                if not is_leaf(expression.terms):
                    beam.take_as_formula(expression)
                self._follower.fill_slots(expression)
        self._agenda.drop(end)
        return list(found.values())

    def _identity(self, expression: Expression) -> object:
        """A wide search keeps apart what only means the same, as a(b/c) and (ab)/c do."""
        return expression.terms if self._beam.is_wide else meaning(expression.terms)

    def _attempt(self, task: Task, end: int) -> None:
        """Builds the edge with one of its heads, and queues it with the next."""
        heads = task.edge.outset.heads
        following = task.head + 1
        if following < len(heads):
            self._agenda.add(end, task.path - heads[task.head].path + heads[following].path, task.edge, following)
        expression = self._build(task.edge, heads[task.head] if heads else None, end)
        if expression is not None:
            path = self._beam.path_to(expression.start, expression.shape) + expression.cost
            self._agenda.add(end, path, task.edge, built=expression)

    def _build(self, edge: Edge, head: Filler | None, end: int) -> Expression | None:
        outset, graph = edge.outset, self._graph
        start = head.expression.start if head else outset.node
        if end - start > tuning.LONGEST_DICTATED or (graph.brackets and graph.crosses_brackets(start, end)):
            return None
        parts = {outset.leading: head.expression} if head and outset.leading else {}
        charges = head.charges if head else ()
        for slot, filler in edge.fillers:
            parts[slot] = filler.expression
            charges += filler.charges
        terms = terms_of_slots(edge, parts)
        if terms is None:
            return None
        built = outset.construction.build(Filled(edge, parts, terms, self._habits, self._prices))
        if built is None:
            return None
        further = (*self._follower.due_for_words(edge).names, *built.charges, *self._habits.charges(built.terms))
        further += tuple(pauses.charges(edge, parts))
        if self._beam.is_wide:
            further += tuple(surprises.charges(edge, parts))
        if self._cuts_word(built.shape, start, end):
            further += ("oddity.word_cut",)
        expression = Expression(
            terms=built.terms,
            shape=built.shape,
            last=built.last or built.shape,
            tail=built.tail or built.shape,
            is_signed=built.is_signed,
            cost=edge.cost + (head.cost if head else 0) + self._prices.cost_of(further),
            start=start,
            end=end,
            edge=edge,
            parts=tuple(parts.values()),
            charges=charges + further,
            has_pause=pauses.has_pause(edge, parts, built.shape),
            ends_open=pauses.ends_open(edge),
        )
        if bracket := graph.brackets.get((start, end)):
            return in_written_brackets(expression, bracket)
        return expression

    def _cuts_word(self, shape: Shape, start: int, end: int) -> bool:
        """A product may begin and end inside a word, and an item may begin there: "xy squared"."""
        graph = self._graph
        if shape in _WHOLE_WORDS:
            return graph.cuts_word(start, start, end) or graph.cuts_word(end, start, end)
        return shape in ITEMS and graph.cuts_word(end, start, end)


def _is_outdone(expression: Expression, cheapest: dict[tuple[int, Shape], float]) -> bool:
    """A word that is a usual symbol is not also a rare one: "integral" is ∫, though people say it for ∮ too."""
    if expression.parts:
        return False
    least = cheapest.setdefault((expression.start, expression.shape), expression.cost)
    return expression.cost > least + tuning.OTHER_SYMBOLS_WITHIN
