"""Spacing that parts two things, as in `3 \\quad t > 0`. Without it they would read as a product."""

import re
from typing import NamedTuple

from formula_rules.latex.nodes import bare, ends_operand, kind_of, name_of
from formula_rules.latex.tree import Node, Row, Symbol, Text

COMMA = Symbol(",")
"""Stands for a gap. It is known by its identity, so that a table can make a column of it."""

# Widths are in TeX's mu, of which 18 make an em.
_WIDE = 15  # three spaces
_NARROW = 10  # two
_WIDTHS = {
    **dict.fromkeys(("\\,", "\\thinspace"), 3),
    **dict.fromkeys(("\\:", "\\>", "\\medspace"), 4),
    **dict.fromkeys(("\\;", "\\thickspace"), 5),
    **dict.fromkeys(("~", "\\ ", "\\\n", "\\space", "\\nobreakspace"), 6),
    **dict.fromkeys(("\\enspace", "\\enskip"), 9),
    **dict.fromkeys(("\\quad", "\\hfill", "\\hfil"), 18),
    "\\qquad": 36,
    "\\!": -3,
}
_WITH_LENGTH = ("\\hspace", "\\mspace", "\\kern", "\\mkern", "\\hskip", "\\mskip")
_UNITS = {"mu": 1, "em": 18, "ex": 8, "pt": 1.8, "bp": 1.8, "mm": 5, "cm": 51, "in": 130}
_LENGTH = re.compile(rf"(-?[0-9]{{0,9}}\.?[0-9]{{1,9}})\s*({'|'.join(_UNITS)})")
_SIGNS = ("-", "\\pm", "\\mp")

COMMANDS = frozenset((*_WIDTHS, *_WITH_LENGTH))
_SPACING = re.compile("|".join(map(re.escape, (*COMMANDS, "phantom", "\\text{"))))


class _Around(NamedTuple):
    """The places of a row's first and last relation, and of its first integral."""

    first_relation: int
    last_relation: int
    first_integral: int


def width(command: str, arguments: str) -> float:
    """Of one of `COMMANDS`, with the source that was read after it."""
    if command in _WIDTHS:
        return _WIDTHS[command]
    length = _LENGTH.search(arguments)
    return float(length[1]) * _UNITS[length[2]] if length else 0


def has_spacing(latex: str) -> bool:
    return _SPACING.search(latex) is not None


def with_commas(items: list[Node], widths: dict[int, float]) -> list[Node]:
    """The items, with `COMMA` at each gap that parts them. `widths` has the space before an item, by its place."""
    if max(widths.values(), default=0) < _NARROW:
        return items
    relations = [at for at, item in enumerate(items) if kind_of(item) == "relation"] or [len(items)]
    integral = next((at for at, item in enumerate(items) if name_of(item).endswith("int")), len(items))
    around = _Around(relations[0], relations[-1], integral)
    parted: list[Node] = []
    for at, item in enumerate(items):
        if at and _parts(items, at, widths, around):
            parted.append(COMMA)
        parted.append(item)
    return parted


def as_columns(lines: list[list[Row]], environment: str) -> list[list[Row]]:
    """The lines of a table whose author set gaps in place of `&`."""
    if environment == "cases":
        return [_cut(line[0], most=1) if len(line) == 1 else line for line in lines]
    if environment == "aligned" or any(len(line) > 1 for line in lines):
        return lines
    cut = [_cut(line[0], most=len(line[0])) for line in lines]
    return cut if len(set(map(len, cut))) == 1 else lines


def _parts(items: list[Node], at: int, widths: dict[int, float], around: _Around) -> bool:
    before, item = items[at - 1], items[at]
    between_statements = around.first_relation < at <= around.last_relation
    if widths.get(at, 0) < (_NARROW if between_statements else _WIDE):
        return False
    if not ends_operand(before) or isinstance(bare(before), Text) or isinstance(bare(item), Text):
        return False
    if name_of(item) in _SIGNS:  # `1 \quad -1`, but not `a \quad - \quad b`
        return widths[at] >= _WIDE and widths.get(at + 1, 0) <= 0
    if name_of(item) == "d" and around.first_integral < at:
        return False
    is_bar = name_of(before) in ("|", "\\|") and widths.get(at - 1, 0) > 0  # `\{x \quad | \quad x > 0\}`
    is_bar |= name_of(item) in ("|", "\\|") and widths.get(at + 1, 0) > 0
    return not is_bar and kind_of(item) not in ("operator", "relation", "punctuation", "close", "postfix")


def _cut(row: Row, most: int) -> list[Row]:
    cells: list[list[Node]] = [[]]
    for item in row:
        if item is COMMA and len(cells) <= most:
            cells.append([])
        else:
            cells[-1].append(item)
    return [tuple(cell) for cell in cells]
