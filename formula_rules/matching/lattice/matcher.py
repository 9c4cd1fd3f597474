"""Turns the alignments of a transcript with a deck into candidates."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from formula_rules.latex.terms import Terms, is_sum, letters, size
from formula_rules.latex.tree import Row
from formula_rules.matching.interfaces import Candidate, Place, Shown, Toolkit
from formula_rules.matching.lattice import evidence
from formula_rules.matching.lattice.alignment import Alignment, Limits, align
from formula_rules.matching.lattice.formula_side import refund, summarise
from formula_rules.matching.lattice.index import Index
from formula_rules.matching.lattice.search import Ending
from formula_rules.matching.lattice.speech_side import hear
from formula_rules.speech.lexicon import Ear
from formula_rules.speech.speech import Speech

_RIVALS_WITHIN = 4.0
_MOST_RIVALS = 12
_OTHER_CASE = 0.4
_OUTDONE_BY = 14.0
_FAR_OUTDONE_BY = 80.0
_SOUND = 0.9


@dataclass(frozen=True, slots=True)
class Finding(Candidate):
    evidence: dict[str, float] = field(default_factory=dict, compare=False)
    source: tuple[Alignment, Ending] | None = field(default=None, compare=False, repr=False)


class LatticeMatcher:
    def __init__(self, toolkit: Toolkit, formulas: Sequence[Row]) -> None:
        self._toolkit, self._formulas = toolkit, formulas
        ear = toolkit.memory.get(Ear)
        self.ear = ear if isinstance(ear, Ear) else Ear(toolkit)
        toolkit.memory[Ear] = self.ear
        self._min_words = toolkit.profile.integer("min_words")
        named = (key for key in toolkit.profile.values if key.startswith("evidence_"))
        self.weights = {key.removeprefix("evidence_"): toolkit.profile.number(key) for key in named}
        self._index = Index(toolkit, formulas)

    def propose(self, text: str, shown: Shown) -> Iterable[Candidate]:
        return self.findings(Speech(text, self.ear), self._min_words, Limits())

    def findings(self, speech: Speech, min_words: int, limits: Limits) -> list[Finding]:
        index = self._index
        if index.is_overgrown:
            index = self._index = Index(self._toolkit, self._formulas)
        found: dict[tuple[int, int, str], Finding] = {}
        # A long passage has quadratically many small parts, which are passed over, and sooner if it is sound.
        from_start: dict[int, float] = {}
        to_end: dict[int, float] = {}
        for alignment in sorted(align(speech, index.search, min_words, limits), key=lambda each: -each.score):
            start, end, score = alignment.hypothesis.start, alignment.end, alignment.score
            if score <= max(from_start.get(start, -math.inf), to_end.get(end, -math.inf)):
                continue
            margin = _FAR_OUTDONE_BY
            for finding in self._findings_of(alignment, speech, index, limits.least_chance):
                key = finding.start, finding.end, finding.latex
                if key not in found or found[key].weight < finding.weight:
                    found[key] = finding
                margin = _OUTDONE_BY if finding.score >= _SOUND else margin
            from_start[start] = max(score - margin, from_start.get(start, -math.inf))
            to_end[end] = max(score - margin, to_end.get(end, -math.inf))
        return list(found.values())

    def _findings_of(self, alignment: Alignment, speech: Speech, index: Index, least: float) -> Iterator[Finding]:
        """One for each spelling of each run of terms that the words fit about as well as the best."""
        heard, (start, end) = hear(speech, alignment), _span_of(alignment, speech)
        by_terms: dict[Terms, list[Ending]] = {}
        for ending in alignment.endings:
            if ending.cost > alignment.endings[0].cost + _RIVALS_WITHIN:
                break
            terms = ending.origin.row.terms[ending.origin.at : ending.end]
            if not evidence.is_false_equation(terms, ending, heard):
                by_terms.setdefault(terms, []).append(ending)
        for terms, endings in islice(by_terms.items(), _MOST_RIVALS):
            best = endings[0]
            said = summarise(best.trail)
            best = best._replace(cost=best.cost - refund(said))
            weighed = evidence.weigh(alignment, best, said, heard, index.size)
            odds = sum(self.weights[name] * value for name, value in weighed.items())
            score, weight = 1 / (1 + math.exp(-max(odds, -50))), alignment.hypothesis.score - best.cost
            if score < least or evidence.ends_loosely(said, heard) or not _is_formula(terms):
                continue
            weight -= _OTHER_CASE * evidence.other_case(heard, letters(terms)) if len(by_terms) > 1 else 0
            places: dict[str, list[Place]] = {}
            for ending in endings:
                for latex, where in index.parts(ending).items():
                    places.setdefault(latex, []).extend(where)
            verbatim = evidence.is_verbatim(said, heard)
            for latex, where in places.items():
                yield Finding(start, end, latex, tuple(where), score, weight, verbatim, weighed, (alignment, best))


def _is_formula(terms: Terms) -> bool:
    """Not one symbol, nor a sum that is shown as well without its brackets."""
    return size(terms) > 1 and not (len(terms) == 1 and terms[0].text == "( )" and is_sum(terms[0].rows[0]))


def _span_of(alignment: Alignment, speech: Speech) -> tuple[int, int]:
    """With the bracket or quotation mark at either end whose partner is inside."""
    text, start, end = speech.text, speech.spans[alignment.hypothesis.start][0], speech.spans[alignment.end - 1][1]
    while text[end : end + 1] == ")" and text.count("(", start, end) > text.count(")", start, end):
        end += 1
    while text[start - 1 : start] == "(" and text.count("(", start, end) < text.count(")", start, end):
        start -= 1
    if text.count('"', start, end) % 2:
        start, end = (start - 1, end) if text[start - 1 : start] == '"' else (start, end + (text[end : end + 1] == '"'))
    return start, end
