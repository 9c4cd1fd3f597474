"""Which runs of tokens are well formed: brackets, expressions and lists."""

from itertools import pairwise

from frm_plugins.slides.typed.tokens import (
    NOTHING,
    OPERANDS,
    SIGNS,
    Kind,
    Token,
    Tokens,
)

MAX_BRACKET_DEPTH = 20
_CLOSERS = {"(": ")]", "[": "])", "{": "}", "|": "|"}
WIDEST_SPACE = 2  # More spaces part two formulae.
UNARY = ("-", "+", "±", "+/-")


def grouped(line: Tokens) -> list[Token]:
    """Brackets with their content as one token: a GROUP if that is mathematics, else OTHER."""
    stack: list[list[Token]] = [[]]
    for token in line:
        row = stack[-1]
        is_mark = token.kind is Kind.MARK
        after_operand = bool(row) and row[-1].kind in OPERANDS
        if is_mark and len(stack) > 1 and token.text in _CLOSERS[row[0].text] and (token.text != "|" or after_operand):
            inner = [*stack.pop(), token]
            kind = Kind.GROUP if is_list(inner[1:-1]) and token.latex else Kind.OTHER
            stack[-1].append(Token(kind, row[0].text, "", row[0].gap, token.telling, token.scripts, inner))
        elif is_mark and token.text in _CLOSERS and len(stack) <= MAX_BRACKET_DEPTH:
            conditional = token.text == "|" and after_operand and (len(stack) > 1 or not token.gap)
            row.append(token) if conditional else stack.append([token])
        else:
            row.append(token)
    return [token for row in stack for token in row]


def is_list(row: Tokens) -> bool:
    """Whether these are expressions, parted by commas, bars and relations."""
    parts: list[list[Token]] = [[]]
    for token in row:
        if token.kind is Kind.RELATION or (token.kind is Kind.MARK and token.text in ",;|"):
            parts.append([])
        else:
            parts[-1].append(token)
    return all(is_expression(part) and not any(map(are_apart, part, part[1:])) for part in parts)


def are_apart(before: Token, token: Token) -> bool:
    if not token.gap or before.kind in SIGNS or token.kind in SIGNS:
        return False
    if before.kind is Kind.FUNCTION:
        return token.kind is Kind.WORD and len(token.text) > 2 and before.text.isalpha()
    return (
        token.gap > WIDEST_SPACE or Kind.WORD in (before.kind, token.kind) or before.kind is token.kind is Kind.NUMBER
    )


def is_expression(row: Tokens) -> bool:
    if not row or row[-1].kind not in OPERANDS or (row[0].text in ("…", "...") and len(row) > 1):
        return False
    for before, token in pairwise([NOTHING, *row]):
        if token.kind in (Kind.OTHER, Kind.MARK, Kind.RELATION) or not (token.latex or token.inner):
            return False
        if before.latex == r"\sqrt" and token.kind not in OPERANDS:
            return False
        if token.kind is Kind.OPERATOR and before.kind not in OPERANDS:
            is_derivative = before.text == "∂" and token.text == "/"
            if token.text not in UNARY and not is_derivative:
                return False
    return True
