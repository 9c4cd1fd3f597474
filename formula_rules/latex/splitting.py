"""Cuts what one maths environment holds into its formulae, without parsing them: a broken one costs only itself."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from formula_rules.errors import LatexError
from formula_rules.latex import commands, environments, symbols
from formula_rules.latex.macros import expand_packages
from formula_rules.latex.scanner import Scanner

MAX_BLOCK_LENGTH = 100_000

_COMMENT = re.compile(r"(\\.)|%[^\n]*(\n)?", re.DOTALL)
_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|\s+|.", re.DOTALL)
_DROPPED = ("\\label", "\\tag", "\\nonumber", "\\notag", "\\qedhere", "\\intertext", "\\shortintertext", "\\hline")
_GAPS = ("\\quad", "\\qquad", "\\hfill", "\\hspace")
_LAYOUT = frozenset(("&", "\\begin", "\\end", *commands.LINE_ENDS, *_DROPPED, *_GAPS))
_OPENS = {"{": 1, "\\left": 1, "\\begin": 1, "}": -1, "\\right": -1, "\\end": -1}
_BRACKETS = {"(": 1, "[": 1, "\\{": 1, ")": -1, "]": -1, "\\}": -1}
_ARRAY_OF_EQUATIONS = re.compile(r"\s*\\begin\{array\}(?=.*&\s*(?:[=<>]|\\[lg]eq?\b|\\approx))", re.DOTALL)
_ONLY_TEXT = re.compile(r"\(?\\(?:text[a-z]*|mbox)\s*\{[^{}$\\]*\}\)?")


@dataclass
class _Piece:
    """What stands between two gaps. `anchored` says that its row's first `&` is in it."""

    starts_row: bool
    anchored: bool = False
    has_left_side: bool = False
    tokens: list[str] = field(default_factory=list)


def without_comments(latex: str) -> str:
    """A `%` that no line end follows is taken for a percent sign: a formula typed on one line has no comments."""
    return _COMMENT.sub(lambda found: " " if found[2] else found[0], latex) if "%" in latex else latex


def split_formulas(latex: str) -> list[str]:
    """The rows of align-like environments and formulae set side by side, without labels, tags and end punctuation.

    A row that starts with a relation or an operator continues the formula before it. Never raises.
    """
    if len(latex) > MAX_BLOCK_LENGTH:
        return [latex]
    latex = without_comments(latex)
    with suppress(LatexError):
        latex = expand_packages(latex)
    try:
        pieces = list(_pieces(latex))
    except LatexError:
        return [latex.strip()]
    formulas: list[list[str]] = []
    main: list[str] = []
    last: list[str] = []
    last_sign = ""
    for piece in pieces:
        if not (signs := _signs(piece.tokens)):
            continue
        before = main if piece.starts_row else last
        if _is_infix(last_sign):
            last += [" ", *_without_repeat(last_sign, piece)]
        elif before and _continues(piece, signs):
            last = _trim(before)
            last += [" ", *piece.tokens]
        else:
            last = piece.tokens
            formulas.append(last)
        if piece.anchored or piece.starts_row:
            main = last
        last_sign = "" if signs[-1] in (":", "\\colon") else signs[-1]
    texts = [text for formula in formulas if (text := "".join(_trim(formula)).strip())]
    return [text for text in texts if not _ONLY_TEXT.fullmatch(text)] or texts


def _pieces(latex: str) -> Iterator[_Piece]:
    tokens = _TOKEN.findall(latex.lstrip())
    if _LAYOUT.isdisjoint(tokens):  # Most formulae are one piece.
        yield _Piece(True, tokens=[" " if token.isspace() else token for token in tokens])
    else:
        yield from _laid_out_pieces(latex)


def _laid_out_pieces(latex: str) -> Iterator[_Piece]:
    scanner, piece = Scanner(latex), _Piece(True)
    depth = brackets = column = 0
    unwraps_array = bool(_ARRAY_OF_EQUATIONS.match(latex))
    while token := scanner.skip(_TOKEN):
        is_row_end = token in commands.LINE_ENDS
        if token in _DROPPED and (not depth or token != "\\hline"):
            scanner.skip_arguments(token, commands.SILENT[token])
            token = " "
        elif not depth and token in ("\\begin", "\\end") and _unwraps(scanner, token, unwraps_array):
            token = " "
        elif not depth and (is_row_end or token == "&" or (token in _GAPS and not brackets)):
            scanner.skip_arguments(token, commands.SILENT.get(token, ""))
            column += token == "&"
            is_gap = token != "&" or (column % 2 == 0 and not brackets)
            if is_row_end:
                scanner.skip(commands.AFTER_LINE_END)
                yield piece
                piece, brackets, column = _Piece(True), 0, 0
            elif token == "&" and column == 1:
                piece.anchored, piece.has_left_side = True, bool(_signs(piece.tokens))
            elif is_gap and not _signs(piece.tokens):
                piece.tokens.clear()
            elif is_gap:
                yield piece
                piece = _Piece(False)
            token = " "
        else:
            depth = max(0, depth + _OPENS.get(token, 0))
            brackets = max(0, brackets + _BRACKETS.get(token, 0))
        if not token.isspace():
            piece.tokens.append(token)
        elif piece.tokens and piece.tokens[-1] != " ":
            piece.tokens.append(" ")
    yield piece


def _unwraps(scanner: Scanner, command: str, unwraps_array: bool) -> bool:
    """Moves past the start or end of an environment, if its rows are formulae."""
    start = scanner.at
    name = environments.begin(scanner) if command == "\\begin" else scanner.raw_argument(command).strip("* ")
    if name in environments.ALIGNED or (unwraps_array and name == "array"):
        return True
    scanner.at = start
    return False


def _signs(tokens: list[str]) -> list[str]:
    """The tokens that show, outside scripts and labels: enough to tell how a piece starts and ends."""
    scanner, signs = Scanner("".join(tokens)), []
    with suppress(LatexError):
        while token := scanner.take_single():
            if token in ("^", "_", "\\left", "\\right") or token in commands.STACKS:
                scanner.raw_argument(token)
                signs += [] if token in commands.STACKS else ["x"]
            elif token in commands.SILENT:
                scanner.skip_arguments(token, commands.SILENT[token])
            elif token not in "{}":
                signs.append(token if token.isascii() else symbols.command_for(token) or token)
        return signs
    return [*signs, "x"]


def _is_infix(sign: str) -> bool:
    return sign == symbols.NOT or (symbols.kind(sign) in ("relation", "operator") and sign not in ("\\|", "\\Vert"))


def _without_repeat(sign: str, piece: _Piece) -> list[str]:
    """Russian typesetting, for one, has the sign at which a formula is broken on both lines."""
    shown = [at for at, token in enumerate(piece.tokens) if token != " "]
    if piece.starts_row and piece.tokens[shown[0]] == sign:
        return piece.tokens[shown[0] + 1 :]
    return piece.tokens


def _continues(piece: _Piece, signs: list[str]) -> bool:
    """A sign before an equation of its own, as in `-x + y &= 2`, is only a sign."""
    if signs[0] in ("-", "+", "\\pm") and any(symbols.kind(sign) == "relation" for sign in signs):
        return signs[0] == "+" and not piece.has_left_side
    return _is_infix(signs[0]) and not signs[0].endswith("Vert")


def _trim(tokens: list[str]) -> list[str]:
    """Drops spacing and punctuation from the end, but not the dots of `...` or `\\right.`."""
    while tokens and (tokens[-1] in (" ", ",", ";", ".", "\\!") or tokens[-1] in commands.SPACES):
        before = next((token for token in reversed(tokens[-3:-1]) if token != " "), "")
        if tokens[-1] == "." and (before in (".", "\\right") or before in commands.SIZES):
            break
        tokens.pop()
    return tokens
