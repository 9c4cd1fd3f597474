"""Decides what is worth building, by the cost of the likeliest path through all the words up to its end.

A path takes the words before an expression as formulae, as left-out words, and as edges that wait for it. So paths to
one node can be compared, however many words their last expression covers, and only those near the best are followed.
"""

from collections import defaultdict
from math import inf

from formula_rules.dictation.arcs import left_out
from formula_rules.dictation.edges import WaitingEdge
from formula_rules.dictation.expressions import CLAUSES, INCOMPLETE, PRODUCTS, SUMS, Expression, Shape
from formula_rules.dictation.prices import FORBIDDEN, Prices
from formula_rules.dictation.word_graph import WordGraph
from formula_rules.settings import tuning

# What a slot does not take may still begin something that it takes, as "x plus one" does in "x plus one, squared".
_AS_BEGINNING = {
    **dict.fromkeys(Shape, 0.0),
    **dict.fromkeys(PRODUCTS, tuning.PRODUCT_AS_BEGINNING),
    **dict.fromkeys(SUMS, tuning.SUM_AS_BEGINNING),
    **dict.fromkeys((*CLAUSES, Shape.LIST, Shape.LIMITS), inf),
}


class Beam:
    def __init__(self, graph: WordGraph, prices: Prices, is_wide: bool) -> None:
        self._graph = graph
        self._prices = prices
        self.waiting: dict[int, list[WaitingEdge]] = defaultdict(list)
        """By the node at which the expression for their slot begins."""
        self.limit = inf
        """The dearest path to the present node that is followed."""
        self.is_wide = is_wide
        self.room = tuning.ROOM_IN_WIDE_BEAM if is_wide else 1
        """By which the most expressions, attempts and edges at one word are multiplied."""
        self._finished: list[float] = []  # for each node, the cost of the best path to it that waits for nothing
        self._last_boundary = 0
        self._width = tuning.DICTATION_BEAM
        self._paths: dict[tuple[int, Shape], float] = {}

    def arrive(self, node: int) -> None:
        finished = self._finished[self._last_boundary] if node else 0
        at = self._graph.token_after.get(node)
        if node and at is not None:
            price = left_out(self._graph.speech, at - 1)
            finished += self._prices.by_name[price] if price else 0
            if self.is_wide:  # It looks only for a formula of all the words.
                finished = inf
            self._last_boundary = node
        self._finished.append(finished)
        is_in_brackets = any(start < node <= end for start, end in self._graph.brackets)
        self._width = tuning.BEAM_IN_BRACKETS if is_in_brackets else tuning.DICTATION_BEAM
        if self.is_wide:
            self._width = tuning.WIDE_BEAM
        best = min([finished, *(each.path for each in self.waiting.get(node, ()))])
        self.limit = min(best + self._width, FORBIDDEN / 2)

    def narrow(self, path: float) -> None:
        self.limit = min(self.limit, path + self._width)

    def take_as_formula(self, expression: Expression) -> None:
        if not self.is_wide and expression.shape not in INCOMPLETE and expression.start in self._graph.token_after:
            cost = self._finished[expression.start] + expression.cost + self._prices.by_name["formula.each"]
            self._finished[expression.end] = min(self._finished[expression.end], cost)

    def path_to(self, start: int, shape: Shape) -> float:
        """The cost of the words before an expression. No edge may begin to wait at `start` after this is asked."""
        path = self._paths.get((start, shape))
        if path is None:
            path = self._paths[start, shape] = self._cheapest_path(start, shape) + tuning.UNFINISHED
        return path

    def _cheapest_path(self, start: int, shape: Shape) -> float:
        may_stand_alone = start in self._graph.token_after and self._may_stand_alone(start, shape)
        path = self._finished[start] if may_stand_alone else inf
        for waiting in self.waiting.get(start, ()):
            slot = self._prices.of_slot(waiting.kind, shape, False)
            path = min(path, waiting.path + min(slot.cost if slot else inf, _AS_BEGINNING[shape]))
        return path

    def _may_stand_alone(self, start: int, shape: Shape) -> bool:
        begins_text = start == 0 and self._graph.is_whole_text
        if shape is Shape.CONTINUATION:
            return begins_text
        if shape is Shape.LIST:
            return begins_text or start in self._graph.bracket_starts
        return shape is not Shape.LIMITS
