"""Reads formulae out again, to find those whose first reading is the very text that was dictated."""

from math import inf

from formula_rules.dictation.arcs import needs_operand
from formula_rules.dictation.building.brackets import ROUND
from formula_rules.dictation.evidence import charges_of
from formula_rules.dictation.expressions import Expression
from formula_rules.dictation.prices import needs_reading_back
from formula_rules.dictation.writing import Scribe
from formula_rules.latex.conventions import LOGIC_SIGNS
from formula_rules.latex.parser import parse
from formula_rules.latex.terms import Terms
from formula_rules.settings import tuning
from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.speech import Speech
from formula_rules.speech.tokens import Token
from formula_rules.translation.readings import Readings


def read_as_text(likeliest_first: list[Expression], speech: Speech, scribe: Scribe) -> list[Expression]:
    """Word for word, and pause for pause. Of several that are read alike, only the plainest count."""
    said = _as_said(speech)
    found = []
    limit = inf
    for expression in likeliest_first:
        if expression.cost > limit:  # Reading takes time, and the rest could be no rivals.
            break
        if not _is_surely_mathematics(expression, speech):
            continue
        readings = Readings(speech.lexicon.language, parse(scribe.latex(expression.terms)))
        if _as_said(TokenizedText(next(iter(readings), ""), speech.lexicon)) == said:
            limit = min(limit, expression.cost + tuning.DICTATION_BEAM)
            found.append(expression)
    plainest = min(map(_strangeness, found), default=None)
    return [expression for expression in found if _strangeness(expression) == plainest]


def _as_said(text: TokenizedText) -> list[tuple[str, bool]]:
    """Each word, and whether a pause comes before it."""
    return [(_word(token), bool(pause)) for token, pause in zip(text.tokens, text.pauses, strict=True)]


def _word(token: Token) -> str:
    """A number is the same in words and in digits."""
    numbers = (each.keys[0] for each in token.hearings if len(each.keys) == 1 and each.keys[0][0].isdecimal())
    return next(numbers, token.key) if token.is_number else token.key


def _strangeness(expression: Expression) -> tuple[int, int]:
    odd_shapes = sum(count for price, count in charges_of(expression).items() if needs_reading_back(price))
    return odd_shapes, _brackets_in(expression.terms)


def _brackets_in(terms: Terms) -> int:
    return sum((term.text == ROUND) + sum(map(_brackets_in, term.rows)) for term in terms)


def _is_surely_mathematics(expression: Expression, speech: Speech) -> bool:
    """x ∧ y, ¬x and roots(f) are read "x and y", "not x" and "roots of f", but these words hardly ever mean them."""
    has_operation = any(needs_operand(token) or token.binds for token in speech.tokens)
    if "read_back.name" in charges_of(expression) and not has_operation:
        return False
    notations = [part for part in expression.with_all_parts() if part.edge.construction.writes]
    logic_signs = {part.edge.construction.writes[0].text for part in notations} & LOGIC_SIGNS
    if len(logic_signs) > 1:
        return True
    lists = speech.lexicon.lists
    signs = [part.edge for part in notations if part.parts and len(part.edge.arcs) == 1]
    return not any(edge.arcs[0].key in (*lists.conjunctions, *lists.denials) for edge in signs)
