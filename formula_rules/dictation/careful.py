"""A text that is one formula, said with care: each word in its plain meaning, and the brackets and pauses said.

Brackets pay off only late, so the usual search loses them. This one can look much further, since it neither skips a
word nor doubts one. It also tries odd shapes, which count only if `reading_back.py` bears them out.
"""

from collections.abc import Collection
from dataclasses import replace
from math import inf

from formula_rules.dictation import evidence
from formula_rules.dictation.building.arithmetic import IDENTITY
from formula_rules.dictation.building.surprises import SURPRISE
from formula_rules.dictation.chart import Chart
from formula_rules.dictation.expressions import Expression
from formula_rules.dictation.grammar import Grammar
from formula_rules.dictation.meaning import meaning
from formula_rules.dictation.notation import Habits
from formula_rules.dictation.passages import Parse, is_formula, parses, tokens_of
from formula_rules.dictation.prices import Prices, needs_reading_back
from formula_rules.dictation.reading_back import read_as_text
from formula_rules.dictation.word_graph import WordGraph
from formula_rules.dictation.writing import Scribe
from formula_rules.latex.terms import Terms
from formula_rules.settings import tuning
from formula_rules.speech.speech import Speech

_DOUBTFUL = ("notation_in_plain_words.rare", "oddity.notation_in_letters")
_NEVER_WRITTEN = {"oddity.over_one", "oddity.power_of_one", "oddity.factor_one", "oddity.sum_is_wrong"}


class CarefulSearch:
    def __init__(self, grammar: Grammar, scribe: Scribe, prices: Prices, usual_prices: Prices) -> None:
        self._grammar = grammar
        self._scribe = scribe
        self._usual_prices = usual_prices
        self._strict_prices = prices.forbidding(evidence.is_loose)

    def parse(self, speech: Speech, habits: Habits, silences: Collection[int]) -> tuple[WordGraph, list[Parse]] | None:
        """None unless the text is such a formula. The parses include those of the usual search, as its rivals."""
        if len(speech.tokens) > tuning.LONGEST_DICTATED or not any(token.is_maths for token in speech.tokens):
            return None
        everything = range(len(speech.tokens))
        strict_graph = WordGraph(speech, everything, self._grammar.vocabulary, self._strict_prices, silences)
        wide = Chart(strict_graph, self._grammar, habits, self._strict_prices, is_wide=True)
        likeliest = _of_all_words(wide.expressions, strict_graph)[: tuning.MOST_READ_BACK]
        careful = [self._without_surprises(each) for each in likeliest]
        if not careful:
            return None
        graph = WordGraph(speech, everything, self._grammar.vocabulary, self._usual_prices, silences)
        usual = Chart(graph, self._grammar, habits, self._usual_prices).expressions
        found = parses(graph, self._rivals(careful, usual, graph), habits, self._usual_prices)
        best = max(found, key=lambda each: each.share, default=None)
        if best and best.tokens == everything and evidence.is_said_with_care(best.expression):
            return graph, found
        return None

    def _rivals(self, careful: list[Expression], usual: list[Expression], graph: WordGraph) -> list[Expression]:
        """A text that is some formula's first reading is one formula, and rather that one than another."""
        read_so = read_as_text(self._able_to_win(careful, graph), graph.speech, self._scribe)
        if any(map(_is_identity, _of_all_words([*careful, *usual], graph))):  # No chance makes an equation come out.
            read_so = list(filter(_is_identity, read_so))
        rewarded = [self._with(each, _rewards(each, graph)) for each in read_so]
        believed = [each for each in careful if not _is_doubtful(each)]
        rivals = _one_for_each_meaning([*rewarded, *believed, *usual])
        if not read_so:
            return rivals
        one_formula = ("habit.word_of_one_formula",) * len(graph.tokens)
        return [self._with(each, one_formula) for each in _of_all_words(rivals, graph)]

    def _able_to_win(self, careful: list[Expression], graph: WordGraph) -> list[Expression]:
        """Those that would be the best with the rewards of a first reading. Reading back takes time."""
        best = min((each.cost for each in careful if not _is_doubtful(each)), default=inf)
        able = []
        for expression in careful:
            rewards = _rewards(expression, graph)
            if rewards and expression.cost + self._usual_prices.cost_of(rewards) <= best:
                able.append(expression)
        return able

    def _without_surprises(self, expression: Expression) -> Expression:
        surprises = evidence.charges_of(expression)[SURPRISE] * self._usual_prices.by_name[SURPRISE]
        return replace(expression, cost=expression.cost - surprises)

    def _with(self, expression: Expression, charges: tuple[str, ...]) -> Expression:
        cost = expression.cost + self._usual_prices.cost_of(charges)
        return replace(expression, cost=cost, charges=expression.charges + charges)


def _of_all_words(expressions: list[Expression], graph: WordGraph) -> list[Expression]:
    """Each formula once, the likeliest first."""
    found: dict[Terms, Expression] = {}
    for expression in sorted(expressions, key=lambda each: each.cost):
        if tokens_of(expression, graph) == graph.tokens and is_formula(expression):
            found.setdefault(expression.terms, expression)
    return list(found.values())


def _one_for_each_meaning(expressions: list[Expression]) -> list[Expression]:
    found: dict[object, Expression] = {}
    for each in sorted(expressions, key=lambda each: each.cost):
        found.setdefault((each.start, each.end, each.shape, meaning(each.terms)), each)
    return list(found.values())


def _rewards(expression: Expression, graph: WordGraph) -> tuple[str, ...]:
    """Plain speech is often a first reading by chance, but hardly with a pause or a bracket in each right place."""
    pauses = sum(map(bool, graph.speech.pauses))
    brackets = sum(part.edge.construction.operation == "brackets" for part in expression.with_all_parts())
    if not pauses + brackets and not _NEVER_WRITTEN.isdisjoint(evidence.charges_of(expression)):
        return ()
    for_words = ("habit.word_of_first_reading",) * len(graph.tokens)
    for_marks = ("habit.mark_of_first_reading",) * (pauses + brackets)
    return (evidence.FIRST_READING, *for_words, *for_marks)


def _is_identity(expression: Expression) -> bool:
    return IDENTITY in expression.charges


def _is_doubtful(expression: Expression) -> bool:
    due = evidence.charges_of(expression)
    return any(needs_reading_back(price) or price in _DOUBTFUL for price in due)
