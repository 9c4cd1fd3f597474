"""Picks the translations that a group of words is compared with: all of them would be exponentially many."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz, process

from formula_rules.classification.cleaning import Cleaner
from formula_rules.latex.parts import placed_parts
from formula_rules.latex.tree import Row
from formula_rules.matching.interfaces import Place, Toolkit
from formula_rules.matching.thesis.match_score import longest_common_run, variable_difference, variables
from formula_rules.matching.thesis.nearest import Branches, NearestReading, Translator, Words, length
from formula_rules.translation.automata import NEVER
from formula_rules.translation.saying import SayingLattice

LONGEST_PART = 300  # characters of LaTeX
_LARGEST_LATTICE = 100_000


class SubFormula(NamedTuple):
    latex: str
    places: tuple[Place, ...]
    branches: Branches


class Translation(NamedTuple):
    """A reading of a sub-formula, with its word count in a row and its variables apart from the group's."""

    part: SubFormula
    text: str
    common_run: int
    variables_apart: int


class Phrasebook:
    """The sub-formulae of some formulae, by which of them are on screen."""

    def __init__(self, toolkit: Toolkit, formulas: Sequence[Row], max_parts: int) -> None:
        parts = toolkit.memory.get(_Parts)
        if not isinstance(parts, _Parts) or len(parts.translator.lattice) > _LARGEST_LATTICE:
            parts = toolkit.memory[_Parts] = _Parts(toolkit)
        self._parts, self._formulas, self._max_parts = parts, formulas, max_parts
        self._slide = lru_cache(64)(self._gather)
        self.translations = lru_cache(30_000)(self._translations)

    def _translations(self, spoken: Words, shown: tuple[int, ...] | None) -> list[Translation]:
        """Of the likeliest sub-formulae, the reading nearest to the words, the most natural and the shortest."""
        slide = self._slide(shown)
        in_digits = " ".join(self._parts.digits(word) or word for word in spoken)
        nearest = NearestReading(spoken, self._parts.translator.bits)
        return [
            Translation(part, " ".join(words), longest_common_run(spoken, words), variable_difference(spoken, words))
            for part in slide.likeliest(spoken, in_digits, self._max_parts)
            for words in dict.fromkeys((nearest.among(part.branches), part.branches.natural, part.branches.shortest))
        ]

    def _gather(self, shown: tuple[int, ...] | None) -> _PartsOnScreen:
        found: dict[Branches, tuple[str, list[Place]]] = {}
        for index in range(len(self._formulas)) if shown is None else shown:
            for latex, span, branches in self._parts.of(self._formulas[index]):
                # Other spellings of the same thing, such as with wider spaces, would only crowd the shortlist.
                first, places = found.setdefault(branches, (latex, []))
                if first == latex:
                    places.append(Place(index, span))
        parts = [SubFormula(latex, tuple(places), branches) for branches, (latex, places) in found.items()]
        return _PartsOnScreen(parts, self._parts.translator.bits)


class _Parts:
    """Shared by the phrasebooks of one language, as the same formulae come again and again."""

    def __init__(self, toolkit: Toolkit) -> None:
        language = toolkit.language
        self.translator = Translator(SayingLattice(language, toolkit.macros), lru_cache(10_000)(Cleaner(language).key))
        self.digits = lru_cache(10_000)(language.numbers.value)
        self.of = lru_cache(10_000)(self._translate)

    def _translate(self, formula: Row) -> list[tuple[str, tuple[int, int], Branches]]:
        parts = [part for part in placed_parts(formula) if len(part.latex) <= LONGEST_PART]
        translated = [(part.latex, part.span, self.translator.translate(part.row)) for part in parts]
        return [(latex, span, branches) for latex, span, branches in translated if branches.rank < NEVER]


class _PartsOnScreen:
    def __init__(self, parts: list[SubFormula], bits: dict[str, int]) -> None:
        self._parts = parts
        self._natural = [" ".join(part.branches.natural) for part in parts]
        self._least_length = np.array([length(part.branches.shortest) for part in parts])
        self._variables = np.array([len(variables(part.branches.natural)) for part in parts])
        self._saying = lru_cache(2000)(
            lambda word: np.array([bool(part.branches.vocabulary & bits.get(word, 0)) for part in parts], dtype=bool)
        )

    def likeliest(self, spoken: Words, in_digits: str, most: int) -> list[SubFormula]:
        """In their order on the slide. Half are picked with regard to their variables, to favour no setting."""
        if len(self._parts) <= most:
            return self._parts
        sayable = sum(self._saying(word) * (len(word) + 1) for word in spoken)
        by_words = 2 * sayable / (length(spoken) + np.maximum(sayable, self._least_length))
        by_letters = process.cdist([in_digits], self._natural, scorer=fuzz.ratio)[0] / 100
        shared = sum(self._saying(variable).astype(int) for variable in variables(spoken))
        apart = len(variables(spoken)) - shared + np.maximum(self._variables - shared, 0)
        likeness = (by_words + by_letters) / 2
        rankings = [np.argsort(-scores, kind="stable")[:most] for scores in (likeness - 0.1 * apart, likeness)]
        in_turn = dict.fromkeys(np.column_stack(rankings).ravel().tolist())
        return [self._parts[at] for at in sorted(list(in_turn)[:most])]
