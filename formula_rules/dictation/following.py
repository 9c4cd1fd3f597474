"""Follows the constructions' templates through the words, until each is complete or waits for an expression."""

from operator import itemgetter

from formula_rules.dictation.agenda import Agenda
from formula_rules.dictation.arcs import Arc
from formula_rules.dictation.beam import Beam
from formula_rules.dictation.edges import Construction, Edge, Filler, Outset, WaitingEdge
from formula_rules.dictation.expressions import Expression, Shape
from formula_rules.dictation.grammar import Beginning, Grammar, form_key
from formula_rules.dictation.notation import Habits
from formula_rules.dictation.prices import Due, Prices
from formula_rules.dictation.word_graph import Gap, WordGraph
from formula_rules.packs.templates import Slot
from formula_rules.settings import tuning
from formula_rules.translation.automata import NEVER, State

_BY_PATH = itemgetter(0)


class Follower:
    def __init__(
        self,
        graph: WordGraph,
        grammar: Grammar,
        habits: Habits,
        prices: Prices,
        beam: Beam,
        agenda: Agenda,
    ) -> None:
        self._graph = graph
        self._grammar = grammar
        self._habits = habits
        self._prices = prices
        self._beam = beam
        self._agenda = agenda
        self._wording_price = prices.by_name["wording.of_pack"]
        self._ending_here: list[Expression] = []
        self._heads: dict[tuple[str, Shape], list[Filler]] = {}

    def begin_edges(self, node: int, ending_here: list[Expression]) -> None:
        graph, beam = self._graph, self._beam
        if ending_here:
            self._ending_here = ending_here
            self._heads = {}
            for gap in graph.gaps(node):
                self._begin_after_expression(node, gap)
        if node in beam.waiting:
            beam.waiting[node] = self._likeliest(beam.waiting[node])
        for arc in graph.arcs[node]:
            for beginning in self._beginnings(arc):
                path = beam.path_to(node, beginning.construction.makes)
                if self._is_promising(path, beginning, arc):
                    self._begin(Outset(beginning.construction, node, path), beginning, None, arc)

    def fill_slots(self, expression: Expression) -> None:
        """Of the edges that wait where it begins."""
        for waiting in self._beam.waiting.get(expression.start, ()):
            due = self._prices.of_filler(waiting.kind, expression)
            if due is None:
                continue
            cost = expression.cost + due.cost
            if waiting.path + cost <= self._beam.limit:
                edge = waiting.edge.with_filler(waiting.slot, Filler(0, cost, due.names, expression))
                self._go_on(edge, waiting.state, expression.end)

    def due_for_words(self, edge: Edge) -> Due:
        """What is known before the edge is built, besides its cost so far."""
        construction = edge.outset.construction
        rarity = self._habits.rarity(construction)
        doubt = None if rarity == "everyday" else _doubt_of_notation(edge, rarity)
        return self._prices.of_words(construction.operation, rarity, len(edge.arcs), doubt)

    # Beginning

    def _beginnings(self, arc: Arc) -> list[Beginning]:
        """Of the templates that begin with this word."""
        if arc.key not in self._grammar.vocabulary.first_keys:
            return []
        return self._grammar.after_word(arc.key, self._graph.keys_after(arc.target))

    def _begin_after_expression(self, node: int, gap: Gap) -> None:
        """The edges whose template begins with a slot."""
        graph = self._graph
        for arc in graph.arcs[gap.target]:
            if not self._grammar.follows_slot(arc.key):
                continue
            for beginning in self._grammar.after_slot_and_word(arc.key, graph.keys_after(arc.target)):
                heads = self._fitting_heads(beginning.construction, beginning.leading)
                if heads and self._is_promising(heads[0].path + gap.cost, beginning, arc):
                    outset = Outset(beginning.construction, node, heads[0].path, beginning.leading, heads)
                    self._begin(outset, beginning, gap, arc)
        if not any(map(self._beginnings, graph.arcs[gap.target])):
            return
        for beginning, second_slot in self._grammar.opened_by_two_slots:
            if heads := self._joinable_heads(beginning, gap):
                outset = Outset(beginning.construction, node, heads[0].path, beginning.leading, heads)
                edge = Edge(outset).with_silence(gap, beginning.cost, self._wording_price)
                self._wait(edge, second_slot, beginning.state, gap.target)

    def _is_promising(self, path: float, beginning: Beginning, arc: Arc) -> bool:
        construction = beginning.construction
        due = self._prices.of_words(construction.operation, self._habits.rarity(construction), 1, None)
        return path + arc.cost + beginning.cost * self._wording_price + due.cost <= self._beam.limit

    def _begin(self, outset: Outset, beginning: Beginning, gap: Gap | None, arc: Arc) -> None:
        edge = Edge(outset).with_word(gap, arc, beginning.cost, self._wording_price, beginning.counted)
        self._go_on(edge, beginning.state, arc.target)

    def _fitting_heads(self, construction: Construction, slot: str | None) -> list[Filler]:
        """Those of the expressions that end here which can fill this slot."""
        kind = construction.slots[slot or ""]
        heads = self._heads.get((kind, construction.makes))
        if heads is None:
            heads = self._heads[kind, construction.makes] = []
            for expression in self._ending_here:
                if due := self._prices.of_filler(kind, expression):
                    cost = expression.cost + due.cost
                    path = self._beam.path_to(expression.start, construction.makes) + cost
                    if path <= self._beam.limit:
                        heads.append(Filler(path, cost, due.names, expression))
            heads.sort(key=_BY_PATH)
        return heads

    def _joinable_heads(self, beginning: Beginning, gap: Gap) -> list[Filler]:
        """The same for a template with no word between its slots."""
        heads = self._fitting_heads(beginning.construction, beginning.leading)
        joint = beginning.construction.joint
        if joint is None:
            return heads
        joinable = []
        for head in heads:
            charges = joint(head.expression, gap, self._habits)
            if charges is not None:
                cost = self._prices.cost_of(charges)
                if head.path + cost + gap.cost <= self._beam.limit:
                    joinable.append(Filler(head.path + cost, head.cost + cost, head.charges + charges, head.expression))
        joinable.sort(key=_BY_PATH)
        return joinable

    # Moving on

    def _go_on(self, edge: Edge, state: State, node: int) -> None:
        arcs, price = state.open(), self._wording_price
        if arcs.final < NEVER and (edge.arcs or edge.outset.construction.may_be_wordless):
            complete = edge.with_silence(None, arcs.final, price) if arcs.final else edge
            self._agenda.add(node, self._path(complete), complete)
        if not (arcs.words or arcs.calls):
            return
        for gap in self._graph.gaps(node):
            following = self._graph.arcs[gap.target]
            for arc in following:
                if step := arcs.words.get(arc.key):
                    self._go_on(edge.with_word(gap, arc, step.cost, price, None), step.target, arc.target)
            for slot, target, cost in arcs.calls:
                assert isinstance(slot, Slot)
                if not slot.form:
                    self._wait(edge.with_silence(gap, cost, price), slot.name, target, gap.target)
                    continue
                for arc in following:
                    if arc.key == form_key(slot):
                        self._go_on(edge.with_word(gap, arc, cost, price, slot.name), target, arc.target)

    def _wait(self, edge: Edge, slot: str, state: State, node: int) -> None:
        if kind := edge.outset.construction.slots.get(slot):
            self._beam.waiting[node].append(WaitingEdge(self._path(edge), edge, slot, kind, state))

    def _path(self, edge: Edge) -> float:
        return edge.outset.path + edge.cost + self.due_for_words(edge).cost

    def _likeliest(self, all_waiting: list[WaitingEdge]) -> list[WaitingEdge]:
        """Of edges that differ only in the way that they came, the cheapest; and no sign that another outdoes."""
        kept: dict[object, WaitingEdge] = {}
        cheapest: dict[object, float] = {}
        for waiting in sorted(all_waiting, key=_BY_PATH):
            if waiting.path > self._beam.limit or len(kept) == tuning.MOST_WAITING * self._beam.room:
                break
            edge, outset = waiting.edge, waiting.edge.outset
            if edge.arcs and outset.leading and not edge.fillers and self._is_outdone(waiting, cheapest):
                continue
            fillers = tuple(filler.expression for _, filler in edge.fillers)
            kept.setdefault((outset.construction, waiting.state, outset.node, fillers, edge.counted), waiting)
        return list(kept.values())

    def _is_outdone(self, waiting: WaitingEdge, cheapest: dict[object, float]) -> bool:
        """Of the signs for one word, only the usual one counts: "times" is no ⊗, and "divided by" no ⊘."""
        outset = waiting.edge.outset
        own_cost = waiting.path - outset.path
        word = outset.node, waiting.edge.arcs[0].token
        least = cheapest.setdefault(word, own_cost)
        if outset.leading != "left":
            return False
        if self._habits.rarity(outset.construction) != "rare":
            least = cheapest.setdefault((word, waiting.kind), own_cost)
        return own_cost > least + tuning.OTHER_SYMBOLS_WITHIN


def _doubt_of_notation(edge: Edge, rarity: str) -> str | None:
    """Rare notation needs a word of its own: "implies" may be ⇒, but "so" hardly is."""
    if any(arc.is_telling and not arc.is_letter for arc in edge.arcs):
        return None
    if len(edge.arcs) > 1 and any(arc.is_noun for arc in edge.arcs):  # "element of"
        return None
    if not any(arc.is_letter for arc in edge.arcs):
        return f"notation_in_plain_words.{rarity}"
    if edge.construction.slots and rarity not in ("in_deck", "of_course"):  # "x T" for the transpose
        return "oddity.notation_in_letters"
    return None
