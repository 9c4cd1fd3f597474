"""A construction is a pack's template, run backwards. An edge is one that is being heard, up to some point."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from formula_rules.dictation.arcs import Arc
from formula_rules.dictation.expressions import Built, Expression, Shape
from formula_rules.dictation.prices import Charges, Prices
from formula_rules.dictation.word_graph import Gap
from formula_rules.latex.terms import Terms
from formula_rules.packs.schema import Rule
from formula_rules.translation.automata import State

if TYPE_CHECKING:
    from formula_rules.dictation.notation import Habits


class Filled(NamedTuple):
    """All that a construction builds from."""

    edge: Edge
    parts: Mapping[str, Expression]
    terms: Mapping[str, Terms]  # of every slot, also of one that a word such as "third" or "squared" fills
    habits: Habits
    prices: Prices


Builder = Callable[[Filled], Built | None]
Joint = Callable[[Expression, Gap, "Habits"], tuple[str, ...] | None]
"""What is due for joining anything to this expression with no word between them, or None if nothing can be joined."""


@dataclass(frozen=True, eq=False, slots=True)
class Construction:
    """`slots` gives for each slot of the templates its kind, which is a group in the prices."""

    start: State
    build: Builder
    slots: Mapping[str, str]
    operation: str  # its name among the prices
    rarity: str = "everyday"  # of the notation that it writes
    writes: Terms = ()  # that notation, if it is a symbol or a pattern
    rule: Rule | None = None  # of a structure, for its `when`
    may_be_wordless: bool = False
    makes: Shape = Shape.LETTER  # the narrowest shape that it gives, as far as that is known before it is built
    joint: Joint | None = None


class Filler(NamedTuple):
    """An expression in a slot."""

    path: float  # for a leading slot, the cost of all the words up to its end; see `beam.py`
    cost: float  # its own, and that of standing there
    charges: tuple[str, ...]
    expression: Expression


@dataclass(slots=True, eq=False)
class Outset:
    """How an edge began. If its template begins with a slot, that is `leading`, and any of `heads` may fill it."""

    construction: Construction
    node: int
    path: float  # up to here, with the likeliest of the heads
    leading: str | None = None
    heads: Sequence[Filler] = ()  # the likeliest first


@dataclass(slots=True, eq=False)
class Edge:
    """Never changed once it is made."""

    outset: Outset
    cost: float = 0  # of its words, gaps and fillers
    wording: float = 0  # what the pack charges for the words so far
    arcs: tuple[Arc, ...] = ()
    gaps: tuple[Gap, ...] = ()
    fillers: tuple[tuple[str, Filler], ...] = ()
    counted: tuple[tuple[str, str], ...] = ()  # the slots that an ordinal or a fraction word filled, with its value
    ends_in_slot: bool = False

    @property
    def construction(self) -> Construction:
        return self.outset.construction

    @property
    def leading(self) -> str | None:
        return self.outset.leading

    @property
    def first_gap(self) -> Gap:
        """After a leading slot, this is the one that follows it."""
        return self.gaps[0] if self.gaps else Gap(self.outset.node)

    @property
    def has_words(self) -> bool:
        return bool(self.arcs)

    @property
    def is_open(self) -> bool:
        """Whether it is like "the mean of x", where "squared" would rather go with the x."""
        return self.ends_in_slot and self.outset.leading is None

    def charges(self) -> Charges:
        """What its words and gaps cost."""
        moves: tuple[Arc | Gap, ...] = (*self.arcs, *self.gaps)
        return (("wording.of_pack", self.wording), *(charge for move in moves for charge in move.charges))

    def with_word(self, gap: Gap | None, arc: Arc, wording: float, price: float, counted_slot: str | None) -> Edge:
        """`price` is that of one point of wording."""
        cost = self.cost + arc.cost + wording * price + (gap.cost if gap else 0)
        gaps = (*self.gaps, gap) if gap else self.gaps
        counted = (*self.counted, (counted_slot, arc.value)) if counted_slot else self.counted
        return Edge(self.outset, cost, self.wording + wording, (*self.arcs, arc), gaps, self.fillers, counted)

    def with_silence(self, gap: Gap | None, wording: float, price: float) -> Edge:
        """After a step of its template that has no word."""
        cost = self.cost + wording * price + (gap.cost if gap else 0)
        gaps = (*self.gaps, gap) if gap else self.gaps
        wording += self.wording
        return Edge(self.outset, cost, wording, self.arcs, gaps, self.fillers, self.counted, self.ends_in_slot)

    def with_filler(self, slot: str, filler: Filler) -> Edge:
        fillers = (*self.fillers, (slot, filler))
        cost = self.cost + filler.cost
        return Edge(self.outset, cost, self.wording, self.arcs, self.gaps, fillers, self.counted, ends_in_slot=True)


class WaitingEdge(NamedTuple):
    """An edge that needs an expression for a slot of this kind, and then goes on from `state`."""

    path: float
    edge: Edge
    slot: str
    kind: str
    state: State
