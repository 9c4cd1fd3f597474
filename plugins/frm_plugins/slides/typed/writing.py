"""The tokens of a typed formula as LaTeX."""

from dataclasses import replace

from frm_plugins.slides.typed.notation import joined, letters_latex
from frm_plugins.slides.typed.tokens import Kind, Token, Tokens, at, is_applied, is_product


def latex_of(row: Tokens) -> str:
    row = _with_derivatives(row)
    pieces = []
    for place, token in enumerate(row):
        latex = _base(row, place)
        if _is_root(at(row, place - 1)):
            latex = f"{{{latex}}}"
        # The scripts of a closing bracket are written by its group.
        scripts = "" if token.kind is Kind.MARK else token.scripts
        pieces.append(latex + scripts)
    return joined(pieces)


def _base(row: Tokens, place: int) -> str:
    before, token, after = at(row, place - 1), row[place], at(row, place + 1)
    if token.inner:
        return latex_of(token.inner[1:-1] if _has_needless_brackets(row, place) else token.inner)
    if token.kind is Kind.WORD:
        applied = is_applied(row, place)
        return letters_latex(token.text, named=not is_product(token), applied=applied, whole=token.is_whole_word)
    if token.text == "x" and token.gap and before.kind is after.kind is Kind.NUMBER:
        return r"\times"
    if token.text == "|" and 0 < place < len(row) - 1:
        return r"\mid"
    return token.latex


def _is_root(token: Token) -> bool:
    return token.latex == r"\sqrt"


def _has_needless_brackets(row: Tokens, place: int) -> bool:
    """Those of `√(a + b)` and `(∂s/∂h)(∂h/∂z)` only do on one line what a bar does in print."""
    before, group = at(row, place - 1), row[place]
    if group.text != "(":
        return False
    if _is_root(before):
        return True
    is_argument = before.kind in (Kind.VARIABLE, Kind.WORD, Kind.FUNCTION) and not group.gap
    if is_argument or group.scripts or before.text == "/":
        return False
    derivative = _derivative(group.inner, 1)
    return derivative is not None and derivative[1] == len(group.inner) - 1


def _with_derivatives(row: Tokens) -> list[Token]:
    """Each derivative as one token. It is spoken as a whole, "d s d b", and not as a division."""
    tokens = []
    place = 0
    while place < len(row):
        token, place = _derivative(row, place) or (row[place], place + 1)
        tokens.append(token)
    return tokens


def _derivative(row: Tokens, start: int) -> tuple[Token, int] | None:
    """`∂s/∂b`, `∂/∂x`, `∂²f/∂x∂y`, `∂J(θ)/∂θ` or `dz/dx` as a fraction, and the place after it."""
    sign = row[start].text[:1]
    slash = _after_differential(row, start, sign)
    if slash is None or at(row, start - 1).text == "/":
        return None
    if is_applied(row, slash - 1):
        slash += 1
    if at(row, slash).text != "/":
        return None
    end = _after_differential(row, slash + 1, sign)
    if end is None or row[end - 1].text == sign:
        return None
    # Only a higher derivative has further variables; in `dy/dx dx` the second is a factor.
    is_higher = "^" in row[start].scripts
    while is_higher and (further := _after_differential(row, end, sign)):
        end = further
    latex = rf"\frac{{{latex_of(row[start:slash])}}}{{{latex_of(row[slash + 1 : end])}}}"
    return replace(row[start], kind=Kind.GROUP, text="", latex=latex, scripts=""), end


def _after_differential(row: Tokens, start: int, sign: str) -> int | None:
    """The place after `∂x`, `dx` or a bare `∂`, if one starts here with this sign."""
    first, second = at(row, start), at(row, start + 1)
    if sign not in ("∂", "d") or not first.text.startswith(sign) or len(first.text) > 2:
        return None
    has_own_variable = first.text != sign
    if has_own_variable or second.gap or second.kind is not Kind.VARIABLE:
        return start + 1
    return start + 2
