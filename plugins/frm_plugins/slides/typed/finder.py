"""Finds the formulae that are typed as ordinary text. In doubt it is prose, and half a side is never a formula."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from frm_plugins.slides.typed.runs import ITALIC, OPAQUE, Run, marked
from frm_plugins.slides.typed.tokens import (
    NOTHING,
    OPERANDS,
    SHORT_WORDS,
    Kind,
    Token,
    Tokens,
    at,
    is_applied,
    is_product,
    tokens,
)
from frm_plugins.slides.typed.writing import latex_of

MAX_BRACKET_DEPTH = 20
MAX_LINE_LENGTH = 5_000

# A line without any of these is not worth cutting into tokens.
_HINT = re.compile(r"[=<>+*/^_~\x01\x02\x05\x06]|\w[(\[]|\w ?- ?\w\b|[^\0-\x7fÀ-ÖØ-öø-ÿ‘-„]")
_CLOSERS = {"(": ")]", "[": "])", "{": "}", "|": "|"}
_SIGNS = (Kind.OPERATOR, Kind.RELATION)
_UNARY = ("-", "+", "±", "+/-")


def typed_formulas(runs: Sequence[Run]) -> list[str]:
    """The LaTeX of each formula in a paragraph."""
    lines = [line for line in marked(runs).split("\n") if len(line) <= MAX_LINE_LENGTH and _HINT.search(line)]
    return [latex for line in lines for latex in _formulas(_grouped(tokens(line)))]


def _formulas(line: Tokens) -> Iterator[str]:
    for start, end in _stretches(line):
        sides = _sides(line, start, end)
        chain: list[Token] = []
        for first, after in [*sides, (end, end)]:
            if _is_expression(line[first:after]) and not _is_cut(line, first, after):
                chain += line[first - 1 if chain else first : after]
                continue
            yield from _found(chain)
            yield from _found_inside(line[first:after])
            chain = []


def _found(chain: Tokens) -> Iterator[str]:
    if len(chain) == 1 and chain[0].kind is Kind.GROUP and not chain[0].scripts:
        yield from _found_inside(chain)  # the brackets of an aside
    elif _is_formula(chain):
        yield latex_of(chain)
    else:
        yield from _found_inside(chain)


def _found_inside(row: Tokens) -> Iterator[str]:
    for before, token in pairwise([NOTHING, *row]):
        if token.inner and (token.gap or before.kind not in (Kind.WORD, Kind.OTHER) or not before.text.isalpha()):
            yield from _formulas(token.inner[1:-1])


def _grouped(line: Tokens) -> list[Token]:
    """Brackets with their content as one token: a GROUP if that is mathematics, else OTHER."""
    stack: list[list[Token]] = [[]]
    for token in line:
        row = stack[-1]
        is_mark = token.kind is Kind.MARK
        after_operand = bool(row) and row[-1].kind in OPERANDS
        if is_mark and len(stack) > 1 and token.text in _CLOSERS[row[0].text] and (token.text != "|" or after_operand):
            inner = [*stack.pop(), token]
            kind = Kind.GROUP if _is_list(inner[1:-1]) and token.latex else Kind.OTHER
            stack[-1].append(Token(kind, row[0].text, "", row[0].gap, token.telling, token.scripts, inner))
        elif is_mark and token.text in _CLOSERS and len(stack) <= MAX_BRACKET_DEPTH:
            conditional = token.text == "|" and after_operand and (len(stack) > 1 or not token.gap)
            row.append(token) if conditional else stack.append([token])
        else:
            row.append(token)
    return [token for row in stack for token in row]


def _is_list(row: Tokens) -> bool:
    """Whether these are expressions, parted by commas, bars and relations."""
    parts: list[list[Token]] = [[]]
    for token in row:
        if token.kind is Kind.RELATION or (token.kind is Kind.MARK and token.text in ",;|"):
            parts.append([])
        else:
            parts[-1].append(token)
    return all(_is_expression(part) and not any(map(_are_apart, part, part[1:])) for part in parts)


def _stretches(line: Tokens) -> Iterator[tuple[int, int]]:
    """The runs of tokens that hang together."""
    start, related = 0, False
    for place, token in enumerate([*line, NOTHING]):
        if token.kind in (Kind.OTHER, Kind.MARK) or _is_dash(line, place, related):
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
    remark = after.kind is Kind.WORD or after.text == "a"
    label = before.kind is Kind.WORD and after.kind is not Kind.WORD and not related
    return place == 0 or label or (remark and at(line, place + 2).kind is Kind.WORD)


def _are_apart(before: Token, token: Token) -> bool:
    if not token.gap or before.kind in _SIGNS or token.kind in _SIGNS:
        return False
    if before.kind is Kind.FUNCTION:
        return token.kind is Kind.WORD and len(token.text) > 2 and before.text.isalpha()
    return token.gap > 2 or Kind.WORD in (before.kind, token.kind) or before.kind is token.kind is Kind.NUMBER


def _begins_anew(line: Tokens, start: int, place: int, related: bool) -> bool:
    before, token, after = line[place - 1], line[place], at(line, place + 1)
    if _are_apart(before, token):
        return True
    if place == start + 1 and token.text in _UNARY and token.gap and not after.gap:
        is_article = before.text == "a" and at(line, start - 1).kind is Kind.WORD
        return is_article or SHORT_WORDS.fullmatch(before.text) is not None  # "with a +1", "if -1 < x"
    if not token.gap or before.kind not in OPERANDS or token.kind in _SIGNS:
        return False
    if place == start + 1 and not before.scripts and (at(line, start - 1).kind is Kind.WORD or before.text in "AI"):
        return token.kind is not Kind.GROUP or before.text in "aAI" or before.kind is Kind.NUMBER  # "step 1 x = 2"
    if token.kind is Kind.GROUP:
        is_aside = not any(inner.kind is Kind.OPERATOR for inner in token.inner) and not token.scripts
        return is_aside and after.kind not in _SIGNS and (before.kind is Kind.NUMBER or after is NOTHING)
    if token.text in ("a", "A", "I") and after.kind is Kind.WORD:
        return True
    return related and after.kind is Kind.RELATION and (before.kind is Kind.NUMBER or token.gap > 1)  # "x = 1 y = 2"


def _sides(line: Tokens, start: int, end: int) -> list[tuple[int, int]]:
    relations = [place for place in range(start, end) if line[place].kind is Kind.RELATION]
    return [(before + 1, after) for before, after in pairwise([start - 1, *relations, end])]


def _is_expression(row: Tokens) -> bool:
    if not row or row[-1].kind not in OPERANDS or (row[0].text in ("…", "...") and len(row) > 1):
        return False
    for before, token in pairwise([NOTHING, *row]):
        if token.kind in (Kind.OTHER, Kind.MARK, Kind.RELATION) or not (token.latex or token.inner):
            return False
        if token.kind is Kind.OPERATOR and before.kind not in OPERANDS and token.text not in _UNARY:
            return False
    return True


def _is_cut(line: Tokens, start: int, end: int) -> bool:
    """Whether a side goes on in something that could not be read: `size` of "sample size", `f` of "f(a or b)"."""
    before, first, last, after = at(line, start - 1), line[start], line[end - 1], at(line, end)
    if (first.kind is before.kind is Kind.WORD and len(first.text) > 2 and not is_applied(line, start)) or (
        last.kind is after.kind is Kind.WORD
    ):
        return True
    if after.kind is Kind.WORD and (
        at(line, end + 1).text in ("+", "*", "×")
        or (last.text == "x" and last.gap and at(line, end - 2).kind is Kind.NUMBER)
    ):
        return True  # "2 height + 1", "2 x height"
    if before.kind is Kind.WORD and first.latex.startswith(r"\operatorname") and not is_applied(line, start):
        return True  # "the rank r = 3" may name a function or a variable
    if OPAQUE in (before.text, after.text):
        return True  # the "+ y" of "$x$ + y"
    glued_before = before.kind is Kind.OTHER and not first.gap and before.text not in ("", *":\"'“„‘«•—")
    glued_after = after.kind is not Kind.RELATION and not after.gap and after.text not in ("", *".,;:?!)]\"'”“’»—")
    return glued_before or glued_after or (first.kind is Kind.OPERATOR and bool(before.inner))


def _flat(row: Tokens) -> list[Token]:
    return [part for token in row for part in (token, *_flat(token.inner))]


def _is_formula(chain: Tokens) -> bool:
    everything = _flat(chain)
    relations = {token.text for token in chain if token.kind is Kind.RELATION}
    operators = {token.text for token in everything if token.kind is Kind.OPERATOR}
    letters = [token.text for token in everything if token.kind is Kind.VARIABLE]
    words = [token for token in chain if token.kind is Kind.WORD]
    applied = [token for place, token in enumerate(chain) if token.kind is not Kind.GROUP and is_applied(chain, place)]
    calls = any(token.kind in (Kind.VARIABLE, Kind.FUNCTION) for token in applied)
    telling = any(token.telling for token in everything)
    if any(token.kind is Kind.WORD for token in everything):
        if not relations & set("=≈≤≥∝"):
            return calls and not words and len(chain) == 2 and chain[0].text in ("P", "p", "Pr", "E")
        are_symbols = all(word.text[1:].isupper() or len(word.text) == 2 or word in applied for word in words)
        has_value = letters or calls or any(t.kind is Kind.NUMBER or is_product(t) for t in everything)
        return bool(operators or telling or (are_symbols and has_value))
    if not letters:
        return telling or calls or bool(operators and relations & set("=≈≠"))
    if relations or telling or calls:
        return len(everything) > 1 or len(chain[0].text) == 1
    if operators - {"-", "/"} or (any(token.kind is Kind.FUNCTION for token in chain[1:] or ()) and operators):
        return len(everything) > 2
    if operators and all(token.style == ITALIC for token in everything if token.kind is Kind.VARIABLE):
        return True  # `a/b` in italics
    # `n-1` and `1/n`, but not `3-D`, `A/B` or `w/o`.
    has_number = any(token.kind is Kind.NUMBER for token in everything)
    is_spaced = any(b.gap and Kind.OPERATOR not in (a.kind, b.kind) for a, b in pairwise(chain))
    has_number &= not is_spaced and not any("." in token.text for token in everything)
    return bool(operators) and has_number and all(len(letter) == 1 and letter.islower() for letter in letters)
