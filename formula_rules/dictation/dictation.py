"""Proposes the formulae that a text speaks, each with its chance and its rivals."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from formula_rules.dictation import evidence
from formula_rules.dictation.arcs import mark_plain_letters, one_letter_words
from formula_rules.dictation.careful import CarefulSearch
from formula_rules.dictation.chart import Chart
from formula_rules.dictation.expressions import INCOMPLETE, SUMS, Expression, Shape
from formula_rules.dictation.grammar import Grammar
from formula_rules.dictation.meaning import meaning
from formula_rules.dictation.notation import DeckNotation, Habits, LetterUse
from formula_rules.dictation.passages import Parse, is_formula, parses, tokens_of
from formula_rules.dictation.prices import Prices, load_prices, needs_reading_back
from formula_rules.dictation.stretches import stretches
from formula_rules.dictation.word_graph import WordGraph
from formula_rules.dictation.writing import Scribe
from formula_rules.latex.terms import is_leaf
from formula_rules.latex.tree import Row
from formula_rules.matching.interfaces import Toolkit
from formula_rules.matching.lexicons import lexicon_of
from formula_rules.model.result import Rival
from formula_rules.settings import tuning
from formula_rules.speech.speech import Speech
from formula_rules.speech.tokens import Kind


@dataclass(slots=True, eq=False)
class Proposal:
    """`text[start:end]` may say `latex`. `rivals` are the other meanings of the same words, the likeliest first."""

    start: int
    end: int
    latex: str
    score: float
    most: float  # the highest score that its rivals and its neighbours allow
    words: int
    share: float
    evidence: dict[str, float]
    expression: Expression
    graph: WordGraph
    rivals: tuple[Rival, ...]


@dataclass(slots=True)
class _Claim:
    """One meaning of one run of tokens, with the shares of all parses that have it, whole or as a part."""

    expression: Expression
    tokens: range
    share: float = 0
    share_as_whole: float = 0


class Dictation:
    """`formulas` are the deck's, for its notation. Several threads may use one at once."""

    def __init__(self, toolkit: Toolkit, formulas: Sequence[Row], prices: Prices | None = None) -> None:
        self.prices = prices or load_prices()
        self._usual_prices = self.prices.forbidding(needs_reading_back)
        self.lexicon = lexicon_of(toolkit)
        self.deck = DeckNotation(formulas)
        self.scribe = Scribe(toolkit.language, self.deck.spellings)
        grammar = toolkit.memory.get(Grammar)
        if not isinstance(grammar, Grammar):
            grammar = toolkit.memory[Grammar] = Grammar(toolkit.language, toolkit.macros)
        self._grammar = grammar
        self._careful = CarefulSearch(grammar, self.scribe, self.prices, self._usual_prices)

    def propose(self, text: str, silences: Collection[int] = ()) -> Iterator[Proposal]:
        """`silences` are the offsets of words that the speaker paused before."""
        speech = self.hear(text)
        habits = self.habits(speech)
        if careful := self._careful.parse(speech, habits, silences):
            return self._proposals_of(*careful, habits)
        return self.proposals(speech, self.stretches(speech), habits, silences)

    def proposals(
        self, speech: Speech, runs: Iterable[range], habits: Habits, silences: Collection[int]
    ) -> Iterator[Proposal]:
        """Those in some of its `stretches`."""
        for graph, all_parses in self.parse(speech, runs, habits, silences):
            yield from self._proposals_of(graph, all_parses, habits)

    def hear(self, text: str, words_before: frozenset[str] = frozenset()) -> Speech:
        """`words_before` are the `one_letter_words` of what was said before the text."""
        speech = Speech(text, self.lexicon)
        mark_plain_letters(speech, words_before | one_letter_words(text, self.lexicon.language))
        return speech

    def stretches(self, speech: Speech, first: int = 0) -> Iterator[range]:
        return stretches(speech, self._grammar.vocabulary, first)

    def letter_use(self, speech: Speech, places: range) -> LetterUse:
        return LetterUse.of(speech, places, self._grammar.vocabulary.links)

    def habits(self, speech: Speech) -> Habits:
        return Habits(self.deck, self.letter_use(speech, range(len(speech.tokens))), self.lexicon.language)

    def parse(
        self, speech: Speech, runs: Iterable[range], habits: Habits, silences: Collection[int]
    ) -> Iterator[tuple[WordGraph, list[Parse]]]:
        for tokens in runs:
            graph = WordGraph(speech, tokens, self._grammar.vocabulary, self._usual_prices, silences)
            chart = Chart(graph, self._grammar, habits, self._usual_prices)
            yield graph, parses(graph, chart.expressions, habits, self.prices)

    def meanings(self, speech: Speech, habits: Habits) -> list[tuple[range, str, float]]:
        """For words that are known to be mathematics: what runs of their tokens may say, each with its share.

        What all of them say together may be a single symbol, which is never proposed.
        """
        everything = range(len(speech.tokens))
        graph = WordGraph(speech, everything, self._grammar.vocabulary, self._usual_prices, ())
        chart = Chart(graph, self._grammar, habits, self._usual_prices)
        found = sorted(parses(graph, chart.expressions, habits, self.prices), key=lambda parse: -parse.share)
        shares = [(parse.tokens, parse.expression, parse.share) for parse in found[: tuning.MOST_MEANINGS]]
        for expression in chart.expressions:
            is_symbol = is_leaf(expression.terms) and expression.shape not in INCOMPLETE
            if is_symbol and tokens_of(expression, graph) == everything:
                shares.append((everything, expression, math.exp(-max(expression.cost, 0))))
        return [(tokens, self.scribe.latex(expression.terms), share) for tokens, expression, share in shares]

    def _proposals_of(self, graph: WordGraph, all_parses: list[Parse], habits: Habits) -> Iterator[Proposal]:
        for claims in _by_words(_claims(all_parses, graph)):
            yield self._proposal(claims, graph, habits)

    def _proposal(self, claims: list[_Claim], graph: WordGraph, habits: Habits) -> Proposal:
        """For the first of several claims on the same words. The chances of its rivals fit into what its own leaves."""
        best, *others = claims
        expression, tokens, speech = best.expression, best.tokens, graph.speech
        latex = self.scribe.latex(expression.terms)
        rivals = {self.scribe.latex(other.expression.terms): other.share for other in others}
        gathered = (
            evidence.of_expression(expression, habits, self.prices)
            | evidence.of_place(expression, tokens, speech, graph.vocabulary.links)
            | evidence.of_shares(latex, best.share, rivals, is_part=best.share_as_whole < best.share / 2)
        )
        most = min(
            evidence.most_beside_rivals(best.share, rivals),
            evidence.most_with_names(expression, tokens, speech),
            evidence.most_in_place(expression, tokens, speech, graph.vocabulary.links),
        )
        score = min(evidence.chance(gathered, self.prices), most)
        left_for_rivals = min(score / best.share, (1 - score) / max(1 - best.share, tuning.LEAST_SHARE))
        start, end = speech.span(tokens.start, tokens.stop)
        return Proposal(
            start=start,
            end=end,
            latex=latex,
            score=score,
            most=most,
            words=sum(len(part.edge.arcs) for part in expression.with_all_parts()),
            share=best.share,
            evidence=gathered,
            expression=expression,
            graph=graph,
            rivals=tuple(Rival(rival, round(share * left_for_rivals, 3)) for rival, share in rivals.items()),
        )


def _claims(all_parses: list[Parse], graph: WordGraph) -> list[_Claim]:
    claims: dict[tuple[range, str], _Claim] = {}
    for parse in sorted(all_parses, key=lambda parse: -parse.share):
        if parse.share < tuning.LEAST_SHARE / 10:
            break
        for expression in _harmless_parts(parse.expression):
            tokens = tokens_of(expression, graph)
            if tokens and is_formula(expression):
                if graph.speech.tokens[tokens.start].kind is Kind.ARTICLE:  # With it or without, it is one claim.
                    tokens = tokens[1:]
                claim = claims.setdefault((tokens, meaning(expression.terms)), _Claim(expression, tokens))
                claim.share += parse.share
                if expression is parse.expression:
                    claim.share_as_whole += parse.share
    return [claim for claim in claims.values() if claim.share >= tuning.LEAST_SHARE]


def _harmless_parts(expression: Expression) -> list[Expression]:
    """Itself, and what can be shown alone without misleading: a side of a relation, and the summands of a sum."""
    found = [expression]
    for whole in found:
        if whole.shape is Shape.RELATION or whole.shape in SUMS:
            found += whole.parts
        if len(found) > tuning.MOST_PARTS_PROPOSED:
            break
    return found


def _by_words(claims: list[_Claim]) -> list[list[_Claim]]:
    """The likeliest comes first in each list."""
    by_tokens: dict[range, list[_Claim]] = {}
    for claim in sorted(claims, key=lambda claim: -claim.share):
        by_tokens.setdefault(claim.tokens, []).append(claim)
    return [claims for claims in by_tokens.values() if claims[0].share >= tuning.LEAST_SHARE_PROPOSED]
