"""Turns the alignments of a transcript with a deck into candidates."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from formula_rules.latex.terms import Terms, is_sum, size
from formula_rules.latex.tree import Row
from formula_rules.matching.interfaces import Candidate, Place, Shown, Toolkit
from formula_rules.matching.lattice import evidence, vetoes
from formula_rules.matching.lattice.alignment import Aligner, Alignment, Pruning
from formula_rules.matching.lattice.context import Context, Heard
from formula_rules.matching.lattice.formula_side import refund, summarise
from formula_rules.matching.lattice.index import Index
from formula_rules.matching.lattice.search import Ending
from formula_rules.matching.lattice.speech_side import SpeechSide, speech_side
from formula_rules.matching.lexicons import lexicon_of
from formula_rules.settings import tuning
from formula_rules.speech.speech import Speech

_LEAST_LOG_ODDS = -50  # Below it, `exp` would only risk an overflow.


@dataclass(frozen=True, slots=True, kw_only=True)
class AlignedCandidate(Candidate):
    """A candidate with what it takes to explain it, and to fit the weights of the evidence."""

    evidence: dict[str, float] = field(compare=False)
    alignment: Alignment = field(compare=False, repr=False)
    ending: Ending = field(compare=False, repr=False)


class LatticeMatcher:
    def __init__(self, toolkit: Toolkit, formulas: Sequence[Row], rows_elsewhere: int = 0) -> None:
        """`rows_elsewhere` counts the rest of a large deck, of which `formulas` are a shortlist."""
        self._rows_elsewhere = rows_elsewhere
        self._toolkit = toolkit
        self._formulas = formulas
        self.lexicon = lexicon_of(toolkit)
        self.weights = toolkit.profile.numbers_under("evidence_")
        self._min_words = toolkit.profile.integer("min_words")
        self._index = Index(toolkit, formulas)

    def propose(self, text: str, shown: Shown) -> Iterable[Candidate]:
        return self.candidates(Speech(text, self.lexicon), self._min_words, Pruning())

    def candidates(self, speech: Speech, min_words: int, pruning: Pruning) -> list[AlignedCandidate]:
        index = self._fresh_index()
        alignments = Aligner(speech, index.search, min_words, pruning).alignments()
        candidates = self._judged_alone(alignments, speech, index, pruning)
        passages = [
            Heard(each.alignment.hypothesis.start, each.alignment.end, each.places, each.score, each.weight)
            for each in candidates
        ]
        context = Context((token.is_maths for token in speech.tokens), passages)
        return [self.in_context(each, passage, context) for each, passage in zip(candidates, passages, strict=True)]

    def candidates_so_far(
        self, speech: Speech, first: int, judged_until: int, uncertain_from: int
    ) -> tuple[list[AlignedCandidate], int]:
        """For speech that goes on: those from the token `first`, and the token from which on more may yet come.

        The caller has those that end at `judged_until` or before, and puts all `in_context`.
        The tokens from `uncertain_from` on may be heard in another way once more are said.
        """
        index, pruning = self._fresh_index(), Pruning()
        aligner = Aligner(speech, index.search, self._min_words, pruning)
        alignments = [each for each in aligner.alignments(first) if each.end > judged_until]
        starts = [each.hypothesis.start for each in alignments if each.end > uncertain_from]
        starts.append(aligner.earliest_unfinished(uncertain_from, tuning.ASIDE_AWAITED))
        return self._judged_alone(alignments, speech, index, pruning), min(starts)

    def in_context(self, candidate: AlignedCandidate, passage: Heard, context: Context) -> AlignedCandidate:
        """So far, it was judged by its own words and their next neighbours."""
        gathered = candidate.evidence | context.evidence(passage)
        return replace(candidate, evidence=gathered, score=self._chance(gathered))

    def forget(self) -> None:
        """Drops the runs of words that were followed through the deck. It changes no result."""
        self._index = Index(self._toolkit, self._formulas)

    def _fresh_index(self) -> Index:
        index = self._index
        if index.is_overgrown:
            index = self._index = Index(self._toolkit, self._formulas)
        return index

    def _judged_alone(
        self, alignments: Iterable[Alignment], speech: Speech, index: Index, pruning: Pruning
    ) -> list[AlignedCandidate]:
        best: dict[tuple[int, int, str], AlignedCandidate] = {}
        thresholds = _Thresholds()
        # The most points first, since an alignment can only be outdone by one that came before it.
        for alignment in sorted(alignments, key=lambda each: -each.points):
            if thresholds.outdo(alignment):
                continue
            candidates = list(self._candidates_of(alignment, speech, index, pruning.least_chance))
            thresholds.raise_by(alignment, is_sure=any(each.score >= tuning.SURE_CHANCE for each in candidates))
            for candidate in candidates:
                key = candidate.start, candidate.end, candidate.latex
                if key not in best or best[key].weight < candidate.weight:
                    best[key] = candidate
        return list(best.values())

    def _candidates_of(
        self, alignment: Alignment, speech: Speech, index: Index, least_chance: float
    ) -> Iterator[AlignedCandidate]:
        """One for each spelling of each run of terms that the words fit about as well as the best."""
        if vetoes.misreads_prose(speech, alignment):
            return
        heard = speech_side(speech, alignment)
        glossary = self._toolkit.glossary if heard.names else None
        start, end = speech.span(alignment.hypothesis.start, alignment.end)
        rivals = _rival_endings(alignment, heard, index)
        for endings in islice(rivals, tuning.MOST_RIVALS):
            said = summarise(endings[0].path)
            ending = endings[0]._replace(cost=endings[0].cost - refund(said))
            gathered = evidence.gather(
                alignment.hypothesis, ending, said, heard, index.row_count + self._rows_elsewhere
            )
            chance = self._chance(gathered)
            if chance < least_chance or not _is_formula(ending.terms):
                continue
            if vetoes.ends_loosely(speech, alignment, said, heard) or vetoes.states_another_relation(ending, said):
                continue
            if glossary and vetoes.misuses_names(ending, heard, glossary):
                continue
            # A candidate's `weight` is its points, and its `score` is its chance.
            weight = alignment.hypothesis.earned - ending.cost
            if len(rivals) > 1:
                weight -= tuning.OTHER_CASE * evidence.letters_in_other_case(heard, ending)
            for latex, places in _places_by_spelling(endings, index).items():
                if glossary:
                    places = [place for place in places if glossary.hold_for(heard.names, place.formula)]
                if not places:
                    continue
                yield AlignedCandidate(
                    start=start,
                    end=end,
                    latex=latex,
                    places=tuple(places),
                    score=chance,
                    weight=weight,
                    verbatim=evidence.is_verbatim(said, heard),
                    has_aside=len(heard.pieces) > 1,
                    evidence=gathered,
                    alignment=alignment,
                    ending=ending,
                )

    def _chance(self, gathered: dict[str, float]) -> float:
        log_odds = sum(self.weights[name] * value for name, value in gathered.items())
        return 1 / (1 + math.exp(-max(log_odds, _LEAST_LOG_ODDS)))


class _Thresholds:
    """The points that an alignment must exceed, by its first token and by its end.

    A long passage has quadratically many parts. One that starts or ends with a far better one is passed over.
    """

    def __init__(self) -> None:
        self._by_start: dict[int, float] = {}
        self._by_end: dict[int, float] = {}

    def outdo(self, alignment: Alignment) -> bool:
        start, end = alignment.hypothesis.start, alignment.end
        return alignment.points <= max(self._by_start.get(start, -math.inf), self._by_end.get(end, -math.inf))

    def raise_by(self, alignment: Alignment, is_sure: bool) -> None:
        start, end = alignment.hypothesis.start, alignment.end
        threshold = alignment.points - (tuning.OUTDONE_BY_SURE_ONE if is_sure else tuning.OUTDONE)
        self._by_start[start] = max(threshold, self._by_start.get(start, -math.inf))
        self._by_end[end] = max(threshold, self._by_end.get(end, -math.inf))


def _rival_endings(alignment: Alignment, heard: SpeechSide, index: Index) -> list[list[Ending]]:
    """The endings that are nearly as cheap as the cheapest, grouped by their terms. All is cheapest first."""
    dearest = alignment.endings[0].cost + tuning.RIVALS_WITHIN
    by_terms: dict[Terms, list[Ending]] = {}
    for ending in alignment.endings:
        if ending.cost > dearest:
            break
        if not vetoes.changes_meaning(ending, heard, index.is_enclosed(ending)):
            by_terms.setdefault(ending.terms, []).append(ending)
    return list(by_terms.values())


def _places_by_spelling(endings: list[Ending], index: Index) -> dict[str, list[Place]]:
    found: dict[str, list[Place]] = {}
    for ending in endings:
        for latex, places in index.places(ending).items():
            found.setdefault(latex, []).extend(places)
    return found


def _is_formula(terms: Terms) -> bool:
    """False for a lone symbol, and for (a + b): the row inside the brackets is proposed instead."""
    is_bracketed_sum = len(terms) == 1 and terms[0].text == "( )" and is_sum(terms[0].rows[0])
    return size(terms) > 1 and not is_bracketed_sum
