"""Finds the formulae that are typed as ordinary text. In doubt it is prose, and half a side is never a formula."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from frm_plugins.slides.language import LanguageWords
from frm_plugins.slides.typed.cutting import tokens
from frm_plugins.slides.typed.evidence import is_formula
from frm_plugins.slides.typed.grammar import UNARY, WIDEST_SPACE, are_apart, grouped, is_expression, is_list
from frm_plugins.slides.typed.runs import OPAQUE, Run, marked
from frm_plugins.slides.typed.tokens import (
    NOTHING,
    OPERANDS,
    SIGNS,
    Kind,
    Token,
    Tokens,
    at,
    is_applied,
    is_product,
)
from frm_plugins.slides.typed.writing import latex_of

MAX_LINE_LENGTH = 5_000

# A line without any of these is not worth cutting into tokens.
_HINT = re.compile(r"[=<>+*/^_~\x01\x02\x05\x06]|\w[(\[]|\w ?- ?\w\b|[^\0-\x7fÀ-ÖØ-öø-ÿ‘-„]")


def typed_formulas(runs: Sequence[Run], words: LanguageWords) -> list[str]:
    """The LaTeX of each formula in a paragraph."""
    lines = [line for line in marked(runs).split("\n") if len(line) <= MAX_LINE_LENGTH and _HINT.search(line)]
    return [latex for line in lines for latex in _formulas(grouped(tokens(line, words)))]


def is_one_formula(runs: Sequence[Run], line: Sequence[Run], words: LanguageWords) -> bool:
    """Whether all of these runs make a formula, and their line does not show them to be half of one."""
    text = marked(runs)
    if len(text) > MAX_LINE_LENGTH:
        return False
    row = grouped(tokens(text, words))
    if not row or not is_list(row):
        return False
    latex = latex_of(row)
    return latex in _formulas(row) and any(latex in found for found in typed_formulas(line, words))


def _formulas(line: Tokens) -> Iterator[str]:
    for start, end in _stretches(line):
        sides = _sides(line, start, end)
        chain: list[Token] = []
        for first, after in [*sides, (end, end)]:
            if is_expression(line[first:after]) and not _is_cut(line, first, after):
                chain += line[first - 1 if chain else first : after]
                continue
            yield from _found(chain)
            yield from _found_inside(line[first:after])
            chain = []
        aside = at(line, end)
        if aside.kind is Kind.OTHER and aside.inner and (aside.gap or end == 0):
            yield from _formulas(aside.inner[1:-1])  # "(where n = 3)"


def _found(chain: Tokens) -> Iterator[str]:
    if len(chain) == 1 and chain[0].kind is Kind.GROUP and not chain[0].scripts:
        yield from _found_inside(chain)  # the brackets of an aside
    elif is_formula(chain):
        yield latex_of(chain)
    else:
        yield from _found_inside(chain)


def _found_inside(row: Tokens) -> Iterator[str]:
    for before, token in pairwise([NOTHING, *row]):
        if token.inner and (token.gap or before.kind not in (Kind.WORD, Kind.OTHER) or not before.text.isalpha()):
            yield from _formulas(token.inner[1:-1])


def _stretches(line: Tokens) -> Iterator[tuple[int, int]]:
    """The runs of tokens that hang together."""
    start, related = 0, False
    for place, token in enumerate([*line, NOTHING]):
        if token.kind in (Kind.OTHER, Kind.MARK) or _is_dash(line, place, related) or _is_pointer(token):
            yield start, place
            start, related = place + 1, False
        elif place > start and _begins_anew(line, start, place, related):
            yield start, place
            start, related = place, False
        related |= token.kind is Kind.RELATION


def _is_dash(line: Tokens, place: int, related: bool) -> bool:
    """A spaced `-` that is a bullet or sets off a remark."""
    before, after = at(line, place - 1), at(line, place + 1)
    if at(line, place).text != "-" or not after.gap:
        return False
    remark = after.kind is Kind.WORD or (after.may_lead and after.text.islower())
    label = before.kind is Kind.WORD and after.kind is not Kind.WORD and not related
    return place == 0 or label or (remark and at(line, place + 2).kind is Kind.WORD)


def _is_pointer(token: Token) -> bool:
    """An arrow that stands far off, and leads to a remark or the next step."""
    return token.gap > WIDEST_SPACE and token.text in ("←", "→", "->")


def _begins_anew(line: Tokens, start: int, place: int, related: bool) -> bool:
    before, token, after = line[place - 1], line[place], at(line, place + 1)
    if are_apart(before, token):
        return True
    if place == start + 1 and token.text in UNARY and token.gap and not after.gap:
        is_article = before.may_lead and before.text.islower() and at(line, start - 1).kind is Kind.WORD
        return is_article or before.is_short_word  # "with a +1", "if -1 < x"
    if not token.gap or before.kind not in OPERANDS or token.kind in SIGNS:
        return False
    may_open_sentence = before.may_lead and before.text.isupper()
    if place == start + 1 and not before.scripts and (at(line, start - 1).kind is Kind.WORD or may_open_sentence):
        return token.kind is not Kind.GROUP or before.may_lead or before.kind is Kind.NUMBER  # "step 1 x = 2"
    if token.kind is Kind.GROUP:
        is_aside = not any(inner.kind is Kind.OPERATOR for inner in token.inner) and not token.scripts
        return is_aside and after.kind not in SIGNS and (before.kind is Kind.NUMBER or after is NOTHING)
    if token.may_lead and after.kind is Kind.WORD:
        return True
    return related and after.kind is Kind.RELATION and (before.kind is Kind.NUMBER or token.gap > 1)  # "x = 1 y = 2"


def _sides(line: Tokens, start: int, end: int) -> list[tuple[int, int]]:
    relations = [place for place in range(start, end) if line[place].kind is Kind.RELATION]
    return [(before + 1, after) for before, after in pairwise([start - 1, *relations, end])]


def _is_prose(token: Token) -> bool:
    return token.kind is Kind.WORD and not is_product(token)


def _is_cut(line: Tokens, start: int, end: int) -> bool:
    """Whether a side goes on in something that could not be read: `size` of "sample size", `f` of "f(a or b)"."""
    before, first, last, after = at(line, start - 1), line[start], line[end - 1], at(line, end)
    if before.kind is Kind.WORD and _is_prose(first) and len(first.text) > 2 and not is_applied(line, start):
        return True
    if after.kind is Kind.WORD and _is_prose(last):
        return True
    if after.kind is Kind.WORD and (
        at(line, end + 1).text in ("+", "*", "×")
        or (last.text == "x" and last.gap and at(line, end - 2).kind is Kind.NUMBER)
    ):
        return True  # "2 height + 1", "2 x height"
    if before.kind is Kind.WORD and first.latex.startswith(r"\operatorname") and not is_applied(line, start):
        return True  # "the rank r = 3" may name a function or a variable
    is_spread_out = min(before.gap, first.gap, after.gap) > WIDEST_SPACE and before.kind is Kind.RELATION
    if is_spread_out and after.kind is Kind.VARIABLE and at(line, end + 1).kind is not Kind.RELATION:
        return True  # "y   =   A   x", with room for labels below
    if OPAQUE in (before.text, after.text):
        return True  # the "+ y" of "$x$ + y"
    glued_before = before.kind is Kind.OTHER and not first.gap and before.text not in ("", *":\"'“„‘«•—")
    glued_after = after.kind is not Kind.RELATION and not after.gap and after.text not in ("", *".,;:?!)]\"'”“’»—")
    return glued_before or glued_after or (first.kind is Kind.OPERATOR and bool(before.inner))
