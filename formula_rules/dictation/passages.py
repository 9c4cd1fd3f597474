"""Which runs of words are formulae: every way to cover a stretch with formulae and left-out words gets a chance."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from formula_rules.dictation.arcs import left_out, needs_operand, next_token
from formula_rules.dictation.building.brackets import unbracketed
from formula_rules.dictation.building.products import is_higher_differential
from formula_rules.dictation.expressions import CLAUSES, INCOMPLETE, Expression, Shape
from formula_rules.dictation.meaning import meaning
from formula_rules.dictation.notation import Habits
from formula_rules.dictation.prices import Prices
from formula_rules.dictation.word_graph import WordGraph
from formula_rules.latex.terms import Terms, is_leaf, role, size
from formula_rules.speech.speech import Speech
from formula_rules.speech.tokens import Kind


@dataclass(slots=True, eq=False)
class Parse:
    """An expression as a whole formula. `share` is its chance among all that its stretch may mean."""

    expression: Expression
    tokens: range
    charges: tuple[str, ...]  # what being a whole formula adds
    cost: float
    share: float = 0


def parses(graph: WordGraph, expressions: list[Expression], habits: Habits, prices: Prices) -> list[Parse]:
    """Their shares are summed over all covers, by the forward-backward algorithm."""
    found = list(_whole_formulas(graph, expressions, habits, prices))
    if not found:
        return []
    steps = [(parse.tokens, parse.cost) for parse in found]
    for at in graph.tokens:
        price = left_out(graph.speech, at)
        steps.append((range(at, at + 1), prices.by_name[price] if price else 0))
    before = {graph.tokens.start: 0.0}  # the cost of all ways to reach a boundary, taken together
    for tokens, cost in sorted(steps, key=lambda step: step[0].stop):
        before[tokens.stop] = _either(before.get(tokens.stop), before[tokens.start] + cost)
    after = {graph.tokens.stop: 0.0}
    for tokens, cost in sorted(steps, key=lambda step: -step[0].start):
        after[tokens.start] = _either(after.get(tokens.start), after[tokens.stop] + cost)
    total = before[graph.tokens.stop]
    for parse in found:
        parse.share = math.exp(total - before[parse.tokens.start] - parse.cost - after[parse.tokens.stop])
    return found


def tokens_of(expression: Expression, graph: WordGraph) -> range | None:
    """None if it begins or ends inside a word, or inside words that belong together."""
    first, after = graph.token_after.get(expression.start), graph.token_after.get(expression.end)
    if first is None or after is None or first in graph.speech.unbreakable or after in graph.speech.unbreakable:
        return None
    return range(first, after)


def is_formula(expression: Expression) -> bool:
    if expression.shape is Shape.LIST:
        return _is_said_as_list(expression)
    if expression.shape in INCOMPLETE or is_higher_differential(expression):
        return False
    if expression.shape in CLAUSES or expression.edge.construction.operation == "brackets":
        return True
    terms = unbracketed(expression.terms)
    if expression.shape is Shape.SEQUENCE:
        return any(role(term) == "dots" for term in terms)
    is_list = any(role(term) == "punctuation" and term.text != "." for term in terms)  # That is a decimal point.
    return not is_leaf(terms) and not is_list and size(terms) > 0


def _is_said_as_list(expression: Expression) -> bool:
    """With dots, or with the pack's own word for a comma."""
    has_dots = any(role(term) == "dots" for term in expression.terms)
    return has_dots or any(arc.is_telling and not arc.is_conjunction for arc in expression.edge.arcs)


def is_whole_text(tokens: range, speech: Speech) -> bool:
    """Or all but an article. Somebody who gives only these words is likely to mean a formula."""
    begins = tokens.start == 0 or (tokens.start == 1 and speech.tokens[0].kind is Kind.ARTICLE)
    return begins and tokens.stop == len(speech.tokens)


def _whole_formulas(graph: WordGraph, expressions: list[Expression], habits: Habits, prices: Prices) -> Iterator[Parse]:
    for expression in filter(is_formula, expressions):
        if tokens := tokens_of(expression, graph):
            if expression.shape in (Shape.LIST, Shape.CONTINUATION) and not is_whole_text(tokens, graph.speech):
                continue
            is_spoken = expression.edge.construction.operation == "brackets"
            if expression.shape is Shape.GROUP and not is_spoken:  # Written ones around all of it are the sentence's.
                expression = replace(expression, terms=unbracketed(expression.terms))
            charges = (
                *_of_whole(expression.terms, habits),
                *_of_neighbours(tokens, graph.speech, graph.vocabulary.links),
            )
            yield Parse(expression, tokens, charges, expression.cost + prices.cost_of(charges))


def _of_whole(terms: Terms, habits: Habits) -> Iterator[str]:
    yield "formula.each"
    if len(terms) > 1 and meaning(terms) in habits.deck.meanings:
        yield "formula.in_deck"
    if any(term.text == "\\mid" for term in terms):
        yield "formula.with_bare_condition"


def _of_neighbours(tokens: range, speech: Speech, links: Collection[str]) -> Iterator[str]:
    """A formula seldom begins or ends where a word of mathematics touches it."""
    if is_whole_text(tokens, speech):
        yield "formula.whole_text"
    if tokens.start and not speech.pauses[tokens.start]:
        before = speech.tokens[tokens.start - 1]
        if before.is_maths:
            yield "formula.after_sign" if needs_operand(before) else "formula.after_operand"
        elif before.key in links and tokens.start > 1 and speech.tokens[tokens.start - 2].is_telling:
            yield "formula.after_name_and_link"
    after = next_token(speech, tokens.stop - 1)
    if after and after.is_maths:
        yield "formula.before_sign" if needs_operand(after) else "formula.before_operand"


def _either(first: float | None, second: float) -> float:
    """The cost of having both ways: chances add up, and a cost is the negative logarithm of a chance."""
    if first is None:
        return second
    return min(first, second) - math.log1p(math.exp(-abs(first - second)))
