"""What speaks for and against a dictated formula. The weights under `evidence` turn it into a chance."""

import math
from collections import Counter
from collections.abc import Collection, Mapping

from formula_rules.dictation.arcs import needs_operand
from formula_rules.dictation.building.oddities import has_letters
from formula_rules.dictation.building.pauses import OPEN_SCOPE
from formula_rules.dictation.expressions import Expression, Shape
from formula_rules.dictation.meaning import meaning
from formula_rules.dictation.notation import Habits
from formula_rules.dictation.passages import is_whole_text
from formula_rules.dictation.prices import Prices
from formula_rules.latex.notation import by_ear, seen
from formula_rules.latex.terms import is_leaf, size
from formula_rules.packs.keys import is_name_key
from formula_rules.settings import tuning
from formula_rules.speech.joints import Joint, joint_after
from formula_rules.speech.plain_words import leans_on_next
from formula_rules.speech.speech import Speech
from formula_rules.speech.surroundings import surroundings
from formula_rules.speech.tokens import Kind, Token

FIRST_READING = "habit.first_reading"

_OPEN = {Shape.RAISED, Shape.FRACTION, Shape.CALL, Shape.VALUE, Shape.ROOT, Shape.TIMES, Shape.BIG}
_LOOSE = ("wording.of_pack", "heard.", "skipped.", "bare_", "oddity.number_as_set")
_HARMLESS = ("skipped.pause", "skipped.hyphen", "heard.everyday")
_MARKS_OF_SCOPE = ("habit.pause_after_open_part", "habit.spoken_brackets", FIRST_READING)
_SURE = 0.99  # A greater share says no more.
_LEAST_LOG_ODDS = -50  # Below it, `exp` would only risk an overflow.


def charges_of(expression: Expression) -> Counter[str]:
    """How many times each price is due for it and all its parts."""
    due: Counter[str] = Counter()
    for part in expression.with_all_parts():
        due.update(part.charges)
        for name, amount in part.edge.charges():
            due[name] += amount  # type: ignore[assignment]
    return due


def of_expression(expression: Expression, habits: Habits, prices: Prices) -> dict[str, float]:
    parts = expression.with_all_parts()
    due = charges_of(expression)

    def spent(*groups: str) -> float:
        costs = (prices.by_name[name] * amount for name, amount in due.items() if name.startswith(groups))
        return sum(cost for cost in costs if cost > 0)

    telling_pauses = due["habit.pause_after_open_part"] * prices.by_name["skipped.pause"]
    symbols = size(expression.terms)
    length = math.sqrt(symbols)  # A long formula may have more flaws, but not in proportion.
    maths_words = len({arc.token for part in parts for arc in part.edge.arcs if arc.is_maths})
    has_operation = any(part.parts and part.edge.has_words for part in parts)
    return {
        "bias": 1.0,
        "symbols": math.log(symbols),
        "open_phrases": math.sqrt(sum(part.shape in _OPEN for part in parts)),  # No word says where these end.
        "maths_words": min(maths_words, tuning.ENOUGH_DICTATED_MATHS_WORDS),
        "bare_symbols": float(not has_operation),  # "a b c"
        "only_numbers": float(not has_letters(expression.terms)),
        "relation": float(expression.shape is Shape.RELATION),
        "plain_relation": float("oddity.relation_in_plain_words" in due),  # "is"
        "in_deck": float(meaning(expression.terms) in habits.deck.meanings),
        "loose_wording": spent("wording.") / length,
        "rare_notation": spent("notation") / length,
        "misheard": spent("heard.") / length,
        "skipped": max(spent("skipped.") - telling_pauses, 0) / length,
        "odd": spent("oddity.", "bare_") / length,
        "first_reading": float(FIRST_READING in due),
        "variable_unsaid": float("oddity.variable_unsaid" in due),
    }


def of_place(expression: Expression, tokens: range, speech: Speech, links: Collection[str]) -> dict[str, float]:
    """`links` are the keys of words such as "of", after which a formula is the object of something."""
    is_relation = expression.shape is Shape.RELATION
    around = surroundings(speech, tokens.start, tokens.stop)
    follows_link = _link_before(tokens.start, speech, links) is not None
    following = speech.tokens[tokens.stop : tokens.stop + 1]
    runs_on = bool(following) and not speech.pauses[tokens.stop]
    return {
        "maths_before": around.maths_before,
        "maths_after": around.maths_after,
        "bound_before": float(around.bound_before),
        "bound_after": float(around.bound_after),
        "goes_on": float(around.goes_on),
        "open_before_maths": float(expression.tail in _OPEN and runs_on and following[0].is_maths),
        "link_after": float(runs_on and following[0].key in links),
        # "The slope of x squared is 2x" does not say that x² = 2x.
        "relation_after_link": float(is_relation and follows_link),
        "relation_cut_short": float(is_relation) * max(around.maths_before, around.maths_after),
        "relation_after_sign": float(is_relation and _follows_sign(tokens.start, speech)),
        "everyday_start": float(not speech.tokens[tokens.start].is_maths),
        "everyday_end": float(not speech.tokens[tokens.stop - 1].is_maths),
        "prose_around": _prose_around(tokens, speech),
        "whole_text": float(is_whole_text(tokens, speech)),
        "said_with_care": float(is_whole_text(tokens, speech) and is_said_with_care(expression)),
    }


def of_shares(latex: str, share: float, rivals: Mapping[str, float], is_part: bool) -> dict[str, float]:
    """`rivals` are the shares of the other meanings of the same words."""
    regrouped = sum(other for rival, other in rivals.items() if by_ear(seen(rival)) == by_ear(seen(latex)))
    agreeing = min(share + regrouped, _SURE)
    of_these_words = share + sum(rivals.values())
    return {
        "share": math.log(agreeing),
        "lead": -math.log(1 - agreeing),
        "rivals": 1 - (share + regrouped) / of_these_words,
        "regrouped": regrouped / of_these_words,  # These have the same symbols in the same order: 1/(2x) and (1/2)x.
        "part": float(is_part),
    }


def most_beside_rivals(share: float, rivals: Mapping[str, float]) -> float:
    """The highest score that is granted. Whatever else speaks for a formula, it must be ahead of each rival."""
    return tuning.SCORE_IN_A_TIE + 1 - max(rivals.values(), default=0) / share


def most_with_names(expression: Expression, tokens: range, speech: Speech) -> float:
    """Names that were learnt from the deck make a formula only with a maths word and a second operand."""
    arcs = [arc for part in expression.with_all_parts() for arc in part.edge.arcs]
    names = [arc for arc in arcs if is_name_key(arc.key)]
    if not names:
        return 1
    if speech.cuts_a_noun(tokens.start, tokens.stop, (arc.token for arc in names)):
        return 0
    others = [speech.tokens[arc.token] for arc in arcs if not is_name_key(arc.key)]
    has_operator = any(needs_operand(token) or token.binds for token in others)
    operands = len(names) + sum(token.is_letter or token.is_number for token in others)
    return 1 if has_operator and operands > 1 else 0


def most_in_place(expression: Expression, tokens: range, speech: Speech, links: Collection[str]) -> float:
    """The highest score that the words around it allow."""
    if _takes_word_for_symbol(expression, tokens, speech):
        return tuning.NEAR_MISS
    if joint_after(speech, tokens.stop) is Joint.SCRIPT and len(expression.terms) > 1:  # "two x | squared"
        return tuning.SCORE_IN_A_TIE
    # A relation that lost the beginning of its left side is false: "the derivative of log x is 1 over x".
    if expression.shape is not Shape.RELATION:
        return 1
    # "The slope of f is 3" gives no value of f, though "the graph of y equals x squared" does name an equation.
    link = _link_before(tokens.start, speech, links)
    if link is not None and _follows_noun(link, speech, links) and _gives_value_of_symbol(expression):
        return tuning.SCORE_IN_A_TIE
    for at in reversed(range(max(tokens.start - tuning.SIGN_WAITS_FOR, 0), tokens.start)):
        token = speech.tokens[at]
        if speech.pauses[at + 1]:
            break
        if needs_operand(token):
            return tuning.SCORE_IN_A_TIE
        is_link = any(hearing.keys[0] in links for hearing in token.hearings)
        if not is_link and token.kind is not Kind.ARTICLE:
            break
    return 1


def chance(evidence: dict[str, float], prices: Prices) -> float:
    log_odds = sum(prices.by_name[f"evidence.{name}"] * value for name, value in evidence.items())
    return 1 / (1 + math.exp(-max(log_odds, _LEAST_LOG_ODDS)))


def is_said_with_care(expression: Expression) -> bool:
    """Whether each word is taken as it stands, and the speaker marks how far the parts reach."""
    due = [name for name, amount in charges_of(expression).items() if amount > 0]
    if any(map(is_loose, due)):
        return False
    return OPEN_SCOPE not in due or any(name in due for name in _MARKS_OF_SCOPE)


def is_loose(price: str) -> bool:
    """Whether it is due for a word that is not taken as it stands, or for a word that is missing."""
    return price.startswith(_LOOSE) and not price.startswith(_HARMLESS)


def _takes_word_for_symbol(expression: Expression, tokens: range, speech: Speech) -> bool:
    """An article is heard, but not its noun: "x plus a constant", "a number squared"."""
    last = tokens.stop - 1
    arcs = [arc for part in expression.with_all_parts() for arc in part.edge.arcs]
    heard = {arc.token for arc in arcs}
    letters = [arc.token for arc in arcs if arc.is_letter and arc.token + 1 not in heard]
    return any(leans_on_next(speech, at) for at in (*letters, last))


def _link_before(start: int, speech: Speech, links: Collection[str]) -> int | None:
    """Where a word such as "of" leads to this token, with at most articles between."""
    before = start - 1
    while before > 0 and _is_article(speech.tokens[before], links):
        before -= 1
    is_link = before >= 0 and not speech.pauses[before + 1] and speech.tokens[before].key in links
    return before if is_link else None


def _follows_noun(link: int, speech: Speech, links: Collection[str]) -> bool:
    """As "of" does in "the slope of", but not in "instead of". The article tells a noun that no pack knows."""
    for at in reversed(range(max(link - tuning.LONGEST_NOUN - 1, 0), link - 1)):
        if speech.pauses[at + 1] or speech.pauses[at + 2]:
            return False
        if _is_article(speech.tokens[at], links):
            return True
    return False


def _gives_value_of_symbol(relation: Expression) -> bool:
    starts_with_symbol = bool(relation.parts) and is_leaf(relation.parts[0].terms)
    return starts_with_symbol and not has_letters(relation.terms[1:])


def _is_article(token: Token, links: Collection[str]) -> bool:
    return token.kind is Kind.ARTICLE and token.key not in links


def _follows_sign(start: int, speech: Speech) -> bool:
    """Whether a word such as "plus" still waits for its operand, however many fillers came since."""
    for at in reversed(range(max(start - tuning.SIGN_WAITS_FOR, 0), start)):
        token = speech.tokens[at]
        if speech.pauses[at + 1] >= tuning.FULL_STOP:
            return False
        if token.is_maths:
            return needs_operand(token)
    return False


def _prose_around(tokens: range, speech: Speech) -> float:
    """From 0, where letters are spoken nearby, to 1, where none are in a long while."""
    reach = tuning.DENSITY_WITHIN
    near = speech.tokens[max(tokens.start - reach, 0) : tokens.start] + speech.tokens[tokens.stop : tokens.stop + reach]
    symbols = sum(token.is_letter or token.binds for token in near)
    return len(near) / (2 * reach) / (1 + symbols)
