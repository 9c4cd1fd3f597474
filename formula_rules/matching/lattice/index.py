"""A deck as the matcher searches it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from formula_rules.latex.printing import Spans, latex_and_spans
from formula_rules.latex.terms import Terms, terms_of
from formula_rules.latex.tree import Path, Row, rows_of
from formula_rules.matching.interfaces import Place, Toolkit
from formula_rules.matching.lattice.progress import Stepper
from formula_rules.matching.lattice.search import Ending, Opening, Origin, Search, openings_of
from formula_rules.translation.hearing.lattice import HearingLattice
from formula_rules.translation.rows import RowAutomaton

_MOST_STEPS = 100_000  # A step takes about a kilobyte,
_STEPS_AN_ITEM = 4  # and an item of a row as much as so many steps.


class _RowAddress(NamedTuple):
    formula: int
    path: Path


class _Memory:
    """What the matchers of one toolkit have worked out. It is begun anew once it has grown large."""

    def __init__(self, toolkit: Toolkit) -> None:
        self.stepper = Stepper(HearingLattice(toolkit.language, toolkit.macros))
        self._rows: dict[Row, dict[Path, Terms]] = {}
        self._openings: dict[Terms, list[Opening]] = {}
        self._items = 0

    @staticmethod
    def of(toolkit: Toolkit) -> _Memory:
        memory = toolkit.memory.get(_Memory)
        if not isinstance(memory, _Memory) or memory.size > _MOST_STEPS:
            memory = toolkit.memory[_Memory] = _Memory(toolkit)
        return memory

    @property
    def size(self) -> int:
        """A rough measure of the memory in use, in steps."""
        return self.stepper.steps_taken + _STEPS_AN_ITEM * self._items

    def rows_of(self, formula: Row) -> dict[Path, Terms]:
        """The formula's own row, and those inside its brackets, scripts and fractions."""
        if formula not in self._rows:
            self._rows[formula] = {path: terms_of(row) for path, row in rows_of(formula) if row}
            self._items += sum(map(len, self._rows[formula].values()))
        return self._rows[formula]

    def openings_of(self, terms: Terms) -> list[Opening]:
        found = self._openings.get(terms)
        if found is None:
            found = self._openings[terms] = openings_of(self.stepper, terms)
        return found


class Index:
    """A deck's distinct rows, each with the places where it stands, and the search through them."""

    def __init__(self, toolkit: Toolkit, formulas: Sequence[Row]) -> None:
        self._formulas = formulas
        self.memory = _Memory.of(toolkit)
        addresses: dict[Terms, list[_RowAddress]] = {}
        for number, formula in enumerate(formulas):
            for path, terms in self.memory.rows_of(formula).items():
                addresses.setdefault(terms, []).append(_RowAddress(number, path))
        all_openings: list[Opening] = []
        # By the automaton, since the terms of a long row are slow to look up.
        self._addresses: dict[RowAutomaton, list[_RowAddress]] = {}
        for terms, of_row in addresses.items():
            if openings := self.memory.openings_of(terms):
                all_openings += openings
                self._addresses[openings[0].origin.row] = of_row
        self.row_count = len(self._addresses)
        """The number of rows in which a passage may begin."""
        self.search = Search(self.memory.stepper, all_openings)
        self._memory_at_start = self.memory.size
        self._printed: dict[int, tuple[str, Spans]] = {}
        self._places: dict[tuple[Origin, int], dict[str, list[Place]]] = {}

    @property
    def is_overgrown(self) -> bool:
        return self.memory.size > self._memory_at_start + _MOST_STEPS

    def is_enclosed(self, ending: Ending) -> bool:
        """Whether what was said is all that some brackets, a script or a part of a fraction hold."""
        row = ending.origin.row
        is_whole_row = ending.origin.at == 0 and ending.end == len(row.terms)
        return is_whole_row and any(address.path for address in self._addresses[row])

    def places(self, ending: Ending) -> dict[str, list[Place]]:
        """The places of what was said, by its LaTeX: equal terms may be spelled in several ways."""
        key = ending.origin, ending.end
        if key not in self._places:
            found: dict[str, list[Place]] = {}
            for address in self._addresses[ending.origin.row]:
                latex, spans = self._print(address.formula)
                start, _ = spans[address.path][ending.origin.at]
                _, end = spans[address.path][ending.end - 1]
                found.setdefault(latex[start:end], []).append(Place(address.formula, (start, end)))
            self._places[key] = found
        return self._places[key]

    def _print(self, formula: int) -> tuple[str, Spans]:
        if formula not in self._printed:
            self._printed[formula] = latex_and_spans(self._formulas[formula])
        return self._printed[formula]
