"""A deck as the matcher searches it."""

from __future__ import annotations

from collections.abc import Sequence

from formula_rules.latex.printing import Spans, latex_and_spans
from formula_rules.latex.terms import Terms, terms_of
from formula_rules.latex.tree import Path, Row, rows_of
from formula_rules.matching.interfaces import Place, Toolkit
from formula_rules.matching.lattice.progress import Follower
from formula_rules.matching.lattice.search import Ending, Opening, Search, openings_of
from formula_rules.translation.lattice import Lattice

_MOST_STEPS = 300_000
_STEPS_A_FORMULA = 10


class _Memory:
    """What the matchers of one toolkit have worked out. It is begun anew once it has grown large."""

    def __init__(self, toolkit: Toolkit) -> None:
        self.follower = Follower(Lattice(toolkit.language, macros=toolkit.macros))
        self.rows: dict[Row, list[tuple[Path, Terms]]] = {}
        self.openings: dict[Terms, list[Opening]] = {}

    @staticmethod
    def of(toolkit: Toolkit) -> _Memory:
        memory = toolkit.memory.get(_Memory)
        if not isinstance(memory, _Memory) or memory.size > _MOST_STEPS:
            memory = toolkit.memory[_Memory] = _Memory(toolkit)
        return memory

    @property
    def size(self) -> int:
        return self.follower.steps_taken + _STEPS_A_FORMULA * len(self.rows)

    def rows_of(self, formula: Row) -> list[tuple[Path, Terms]]:
        if (found := self.rows.get(formula)) is None:
            found = self.rows[formula] = [(path, terms_of(row)) for path, row in rows_of(formula) if row]
        return found


class Index:
    """A deck's rows, each with the places where it stands, and the search through them. `size` counts those rows."""

    def __init__(self, toolkit: Toolkit, formulas: Sequence[Row]) -> None:
        self._formulas = formulas
        self.memory = memory = _Memory.of(toolkit)
        self._places: dict[Terms, list[tuple[int, Path]]] = {}
        for number, formula in enumerate(formulas):
            for path, terms in memory.rows_of(formula):
                self._places.setdefault(terms, []).append((number, path))
        for terms in self._places.keys() - memory.openings.keys():
            memory.openings[terms] = openings_of(memory.follower, terms)
        self.size = sum(bool(memory.openings[terms]) for terms in self._places)
        self.search = Search(memory.follower, (each for terms in self._places for each in memory.openings[terms]))
        self._size_at_start = memory.size
        self._printed: dict[int, tuple[str, Spans]] = {}
        self._parts: dict[tuple[object, int], dict[str, list[Place]]] = {}

    @property
    def is_overgrown(self) -> bool:
        return self.memory.size > self._size_at_start + _MOST_STEPS

    def parts(self, ending: Ending) -> dict[str, list[Place]]:
        """The places of what was said, by its LaTeX: equal terms may be spelled in several ways."""
        key = ending.origin, ending.end
        if (found := self._parts.get(key)) is None:
            found = {}
            for number, path in self._places[ending.origin.row.terms]:
                if number not in self._printed:
                    self._printed[number] = latex_and_spans(self._formulas[number])
                latex, spans = self._printed[number]
                start, end = spans[path][ending.origin.at][0], spans[path][ending.end - 1][1]
                found.setdefault(latex[start:end], []).append(Place(number, (start, end)))
            self._parts[key] = found
        return found
