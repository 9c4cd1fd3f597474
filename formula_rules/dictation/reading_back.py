"""Reads formulae out again, to find those whose first reading is the very text that was dictated."""

from collections.abc import Iterator
from math import inf

from formula_rules.dictation.arcs import ANY_WORD
from formula_rules.dictation.evidence import charges_of
from formula_rules.dictation.expressions import CLAUSES, Expression
from formula_rules.dictation.prices import needs_reading_back
from formula_rules.dictation.writing import Scribe
from formula_rules.latex.conventions import LOGIC_SIGNS
from formula_rules.latex.parser import parse
from formula_rules.latex.terms import Terms, is_letter
from formula_rules.settings import tuning
from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.speech import Speech
from formula_rules.translation.readings import Readings


def read_as_text(likeliest_first: list[Expression], speech: Speech, scribe: Scribe) -> list[Expression]:
    """Word for word, and pause for pause. Of several that are read alike, only the plainest count."""
    said = _as_said(speech)
    found = []
    limit = inf  # Reading takes time, and what costs more could be no rival.
    for expression in likeliest_first:
        if expression.cost > limit or not _is_surely_mathematics(expression, speech):
            continue
        readings = Readings(speech.lexicon.language, parse(scribe.latex(expression.terms)))
        reading = TokenizedText(next(iter(readings), ""), speech.lexicon)
        if _as_said(reading) == said:
            limit = min(limit, expression.cost + tuning.DICTATION_BEAM)
            has_other_commas = _commas(reading) != _commas(speech)
            found.append(((has_other_commas, *_strangeness(expression)), expression))
    best = min((rank for rank, _ in found), default=None)
    return [expression for rank, expression in found if rank == best]


def _commas(text: TokenizedText) -> list[bool]:
    """Between each two words. One that the spelling may demand is no pause, but still tells two readings apart."""
    return ["," in text.text[end:start] for end, start in zip(text.ends, text.starts[1:], strict=False)]


def _as_said(text: TokenizedText) -> list[tuple[str, bool]]:
    """Each word, and whether a pause comes before it."""
    return [(_word(text, at), bool(pause)) for at, pause in enumerate(text.pauses)]


def _word(text: TokenizedText, at: int) -> str:
    """A number is the same in words and in digits."""
    token, spelling = text.tokens[at], text.spelling(at, at + 1).casefold()
    numbers = (each.keys[0] for each in token.hearings if len(each.keys) == 1 and each.keys[0][0].isdecimal())
    return next(numbers, spelling) if token.is_number else spelling


def _strangeness(expression: Expression) -> tuple[int, int]:
    odd_shapes = sum(count for price, count in charges_of(expression).items() if needs_reading_back(price))
    return odd_shapes, _brackets_in(expression.terms)


def _brackets_in(terms: Terms) -> int:
    return sum((term.kind == "fence") + sum(map(_brackets_in, term.rows)) for term in terms)


def _is_surely_mathematics(expression: Expression, speech: Speech) -> bool:
    """x ∧ y, ¬x and zeros(f) are read "x and y", "not x" and "zeros of f", but these words hardly ever mean them."""
    for operation in _operations_on_unknown_names(expression):
        is_defined_function = operation == "application" and expression.shape in CLAUSES
        if operation not in ("index", "label") and not is_defined_function:
            return False
    edges = (part.edge for part in expression.with_all_parts())
    signs = [edge for edge in edges if edge.construction.writes and not is_letter(edge.construction.writes[0])]
    if len({edge.construction.writes[0].text for edge in signs} & LOGIC_SIGNS) > 1:
        return True
    plain_words = (*speech.lexicon.lists.conjunctions, *speech.lexicon.lists.denials)
    has_plain_sign = any(len(edge.arcs) == 1 and edge.arcs[0].key in plain_words for edge in signs)
    return not has_plain_sign and not _has_conjunction_as_factor(speech)


def _operations_on_unknown_names(expression: Expression) -> Iterator[str]:
    for whole in expression.with_all_parts():
        if any(arc.key == ANY_WORD for part in whole.parts for arc in part.edge.arcs):
            yield whole.edge.construction.operation


def _has_conjunction_as_factor(speech: Speech) -> bool:
    """As the "e" of the Spanish "x es dos e y es tres" would be."""
    conjunctions = speech.lexicon.lists.conjunctions
    triples = zip(speech.tokens, speech.tokens[1:], speech.tokens[2:], strict=False)
    return any(
        before.may_end_operand and word.key in conjunctions and after.key in conjunctions
        for before, word, after in triples
    )
