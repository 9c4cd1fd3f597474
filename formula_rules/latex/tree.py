"""A formula as a tree whose levels are rows of siblings. Nodes are values: equal notation gives equal nodes.

The tree holds what is written, not what it means: `f(x)` is a symbol and a fence side by side, and `\\sum_i a_i` is two
scripted symbols. Grouping braces, spacing and colour leave no trace.
"""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Symbol:
    """One letter, sign or command as the slide spells it (`x`, `+`, `\\le`, `\\sin`), or an unknown command.

    `font` is a command such as `\\mathbb`, or empty. A prime is the symbol `'`, and stands only in `Scripts.primes`.
    """

    name: str
    font: str = ""


@dataclass(frozen=True, slots=True)
class Name:
    """Several letters set as one word: `\\operatorname{logit}`, `\\mathrm{Var}`, `\\mathit{loss}`."""

    text: str
    command: str = "\\operatorname"


@dataclass(frozen=True, slots=True)
class Number:
    """Digits with at most one decimal mark, `.` or `,` (written `{,}`).

    `grouped` is the LaTeX of a number with marks between its thousands, such as `10\\,000`. It only serves printing.
    """

    digits: str
    font: str = ""
    grouped: str = field(default="", compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Text:
    """The plain words of `\\text{…}` and its kin."""

    text: str


@dataclass(frozen=True, slots=True)
class Scripts:
    """`base` is None for scripts on nothing, as in `{}_n C_k`. `primes_first` only serves printing `x'_i`."""

    base: Node | None
    below: Row | None = None
    above: Row | None = None
    primes: int = 0
    primes_first: bool = field(default=False, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Fraction:
    numerator: Row
    denominator: Row


@dataclass(frozen=True, slots=True)
class Binomial:
    top: Row
    bottom: Row


@dataclass(frozen=True, slots=True)
class Root:
    radicand: Row
    index: Row | None = None


@dataclass(frozen=True, slots=True)
class Accent:
    """`command` is `\\hat`, `\\overline`, `\\vec` and the like, or `\\pmod`."""

    command: str
    body: Row


@dataclass(frozen=True, slots=True)
class Fence:
    """Brackets and what they hold. Each side is one of `( ) [ ] \\{ \\} | \\| \\langle \\rangle \\lfloor \\rfloor
    \\lceil \\rceil \\llbracket \\rrbracket`, or `.` for none. The sides may differ, as in `]0,1[`.
    """

    left: str
    right: str
    body: Row


@dataclass(frozen=True, slots=True)
class Table:
    """`environment` is `pmatrix`, `cases`, `matrix` and the like."""

    environment: str
    cells: tuple[tuple[Row, ...], ...]


Node = Symbol | Name | Number | Text | Scripts | Fraction | Binomial | Root | Accent | Fence | Table
Row = tuple[Node, ...]

Path = tuple[tuple[int, int], ...]
"""The way down to a row: at each level, an item's index and the index among that item's `child_rows`."""


def child_rows(node: Node) -> tuple[Row, ...]:
    """The rows directly inside a node. Those of a scripted node are its base's, then its scripts."""
    match node:
        case Symbol():  # Most are, and are spared the other cases.
            return ()
        case Scripts(base, below, above):
            scripts = tuple(row for row in (below, above) if row is not None)
            return (child_rows(base) if base is not None else ()) + scripts
        case Fraction(first, second) | Binomial(first, second):
            return first, second
        case Root(radicand, index):
            return (radicand,) if index is None else (radicand, index)
        case Accent(body=body) | Fence(body=body):
            return (body,)
        case Table(cells=cells):
            return tuple(cell for line in cells for cell in line)
    return ()


def rows_of(row: Row, path: Path = ()) -> list[tuple[Path, Row]]:
    """The row itself and every row below it, outermost first."""
    found = [(path, row)]
    for at, node in enumerate(row):
        for which, child in enumerate(child_rows(node)):
            found += rows_of(child, (*path, (at, which)))
    return found


def item_count(row: Row) -> int:
    """The items of the row and of every row below it."""
    return len(row) + sum(item_count(child) for node in row for child in child_rows(node))
