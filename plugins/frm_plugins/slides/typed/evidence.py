"""Whether a well-formed run of tokens is a formula, or only prose with a sign in it."""

import re
from itertools import pairwise

from frm_plugins.slides.typed.runs import ITALIC
from frm_plugins.slides.typed.tokens import (
    Kind,
    Token,
    Tokens,
    at,
    is_applied,
    is_product,
)


def _flat(row: Tokens) -> list[Token]:
    return [part for token in row for part in (token, *_flat(token.inner))]


def _is_amount(chain: Tokens) -> bool:
    """A measure, a change or a range with its unit: `12-m`, `+5k`, `10-100x`."""
    if any(token.gap for token in chain[1:]):
        return False
    kinds = [token.kind for token in chain]
    if kinds[0] is Kind.NUMBER and at(chain, 1).text == "-":
        is_measure = kinds[2:] == [Kind.VARIABLE] and len(chain[0].text) > 1
        return is_measure or kinds[2:] == [Kind.NUMBER, Kind.VARIABLE]
    return kinds == [Kind.OPERATOR, Kind.NUMBER, Kind.VARIABLE]


def _is_slogan(chain: Tokens) -> bool:
    """Words that add up to a word, "theory + practice = success". A definition starts with what it defines."""
    signs = "".join(token.text for token in chain[1::2])
    are_words = all(token.kind is Kind.WORD and token.text[1:].islower() for token in chain[::2])
    return are_words and re.fullmatch(r"\++=", signs) is not None


def is_formula(chain: Tokens) -> bool:
    everything = _flat(chain)
    relations = {token.text for token in chain if token.kind is Kind.RELATION}
    operators = {token.text for token in everything if token.kind is Kind.OPERATOR}
    letters = [token.text for token in everything if token.kind is Kind.VARIABLE]
    words = [token for token in chain if token.kind is Kind.WORD]
    applied = [token for place, token in enumerate(chain) if token.kind is not Kind.GROUP and is_applied(chain, place)]
    calls = any(token.kind in (Kind.VARIABLE, Kind.FUNCTION) for token in applied)
    telling = any(token.telling for token in everything)
    if any(token.kind is Kind.WORD for token in everything):
        if _is_slogan(chain):
            return False
        if not letters and chain[0].text.islower() and chain[0].is_short_word and not telling:
            return False  # "or ≥ 3"
        if not relations & set("=≈≤≥∝"):
            return calls and not words and len(chain) == 2 and chain[0].text in ("P", "p", "Pr", "E")
        are_symbols = all(word.text[1:].isupper() or len(word.text) == 2 or word in applied for word in words)
        has_value = letters or calls or any(t.kind is Kind.NUMBER or is_product(t) for t in everything)
        return bool(operators or telling or (are_symbols and has_value))
    if not letters:
        return telling or calls or bool(operators and relations & set("=≈≠"))
    if relations or telling or calls:
        return len(everything) > 1 or len(chain[0].text) == 1
    if _is_amount(chain):
        return False
    if operators - {"-", "/"} or (any(token.kind is Kind.FUNCTION for token in chain[1:] or ()) and operators):
        return len(everything) > 2
    if operators and all(token.style == ITALIC for token in everything if token.kind is Kind.VARIABLE):
        return True  # `a/b` in italics
    # `n-1` and `1/n`, but not `3-D`, `A/B` or `w/o`.
    has_number = any(token.kind is Kind.NUMBER for token in everything)
    is_spaced = any(b.gap and Kind.OPERATOR not in (a.kind, b.kind) for a, b in pairwise(chain))
    has_number &= not is_spaced and not any("." in token.text for token in everything)
    return bool(operators) and has_number and all(len(letter) == 1 and letter.islower() for letter in letters)
