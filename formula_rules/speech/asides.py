"""Asides: words with which a speaker interrupts a formula, and after which the same formula goes on.

As in "m v squared, and this is the part that grows, plus m g h". A passage may pass over one as a whole.
"""

from collections.abc import Container, Iterator

from formula_rules.settings import tuning
from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.tokens import Kind, Skip, Token
from formula_rules.speech.word_lists import WordLists

_SHORTEST = 2  # tokens; a single one has its own skip


def asides(tokenized: TokenizedText, start: int, ends: Container[int], budget: float) -> Iterator[Skip]:
    """Those from this token to one of `ends` that may fit the budget. A cost covers the pauses in and around it."""
    tokens, lists = tokenized.tokens, tokenized.lexicon.lists
    if _is_symbol(tokens[start]):
        return
    symbols = 0
    is_denied = False
    says_something = False  # Fillers and the nouns that describe a symbol are passed over one by one.
    least_cost = tuning.ASIDE + tuning.ASIDE_WITHOUT_PAUSE * (not tokenized.pauses[start])
    for end in range(start + 1, min(start + tuning.LONGEST_ASIDE + 1, len(tokens))):
        if least_cost + tuning.ASIDE_WORD * (end - start - 1) > budget:
            return
        last = tokens[end - 1]
        says_something = says_something or last.kind is Kind.PROSE
        symbols += _is_symbol(last)
        is_denied = is_denied or last.key in lists.denials
        if _calculates(last, lists) or symbols > tuning.MOST_SYMBOLS_IN_AN_ASIDE:
            return
        if end - start < _SHORTEST or end in tokenized.unbreakable or end not in ends:
            continue
        # Unless it is clearly apart, "not" or a symbol belongs to the formula: "x is not at all equal to y".
        if (symbols or is_denied) and not _is_one_clause(tokenized, start, end):
            continue
        if says_something:
            yield Skip(end - start, _cost(tokenized, start, end, symbols), Kind.ASIDE)


def may_be_aside(tokenized: TokenizedText, start: int, end: int) -> bool:
    """Whether these tokens may be the beginning of one."""
    tokens = tokenized.tokens[start:end]
    if any(map(_is_symbol, tokens[:1])) or sum(map(_is_symbol, tokens)) > tuning.MOST_SYMBOLS_IN_AN_ASIDE:
        return False
    return not any(_calculates(token, tokenized.lexicon.lists) for token in tokens)


def _is_symbol(token: Token) -> bool:
    return token.is_letter or (token.is_number and token.kind in (Kind.MATHS, Kind.EVERYDAY))


def _calculates(token: Token, lists: WordLists) -> bool:
    """Words such as "minus" would make the formula another one."""
    if token.key in lists.multiplying or token.key in lists.binding:
        return True
    return token.is_maths and not _is_symbol(token)


def _is_one_clause(tokenized: TokenizedText, start: int, end: int) -> bool:
    pauses = tokenized.pauses
    return bool(pauses[start] and pauses[end]) and not any(pauses[start + 1 : end])


def _cost(tokenized: TokenizedText, start: int, end: int, symbols: int) -> float:
    pauses = tokenized.pauses[start : end + 1]
    unmarked_ends = (not pauses[0]) + (not pauses[-1])
    full_stops = sum(pause >= tuning.FULL_STOP for pause in filter(None, pauses))
    return (
        tuning.ASIDE
        + tuning.ASIDE_WORD * (end - start)
        + tuning.ASIDE_WITHOUT_PAUSE * unmarked_ends
        + tuning.ASIDE_FULL_STOP * full_stops
        + tuning.ASIDE_SYMBOL * symbols
    )
