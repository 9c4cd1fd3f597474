"""The pieces of a formula that an editor can pick. Each is well formed, so its brackets pair."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from formula_rules.latex import symbols
from formula_rules.latex.mathml import to_mathml
from formula_rules.latex.parser import parse
from formula_rules.latex.plain import to_unicode
from formula_rules.latex.printing import latex_and_spans, to_latex
from formula_rules.latex.tree import Fence, Node, Row, Scripts, Symbol, rows_of

MOST_PARTS = 60
_SEPARATORS = ("punctuation", "relation", "operator")  # from the loosest to the tightest
_NEEDS_AN_OPERAND = (*_SEPARATORS, "prefix", "function")

Span = tuple[int, int]


@dataclass(frozen=True)
class Part:
    """It stands at `start:end` in the whole formula as that is printed. The whole has `depth` 0."""

    latex: str
    unicode: str
    mathml: str
    start: int
    end: int
    depth: int


def parts_of(latex: str) -> list[Part]:
    """The whole, the sides of its relations, their terms and factors, and then what is inside these. Each once."""
    whole = parse(latex)
    _, spans = latex_and_spans(whole)
    found: list[tuple[int, Span, Row]] = []
    for path, row in rows_of(whole):
        for depth, run in _pieces(row, range(len(row)), (len(_SEPARATORS) + 1) * len(path)):
            found.append((depth, (spans[path][run[0]][0], spans[path][run[-1]][1]), row[run.start : run.stop]))
    first_of_each: dict[Row, tuple[int, Span]] = {}
    for depth, span, row in sorted(found, key=lambda piece: piece[:2]):
        first_of_each.setdefault(row, (depth, span))
    return [_part(row, span, depth) for row, (depth, span) in list(first_of_each.items())[:MOST_PARTS]]


def part_between(latex: str, first: Part | Span, last: Part | Span) -> Part:
    """The smallest run of neighbours that holds both, as "b + c" is for b and c in a + b + c."""
    ends = [(each.start, each.end) if isinstance(each, Part) else each for each in (first, last)]
    start, end = min(span[0] for span in ends), max(span[1] for span in ends)
    whole = parse(latex)
    printed, spans = latex_and_spans(whole)
    for path, row in sorted(rows_of(whole), key=lambda found: -len(found[0])):
        places = spans[path] if row else []
        touched = [at for at, place in enumerate(places) if place[0] < end and start < place[1]]
        if touched and places[0][0] <= start and end <= places[-1][1]:
            span = places[touched[0]][0], places[touched[-1]][1]
            return _part(row[touched[0] : touched[-1] + 1], span, len(path))
    return _part(whole, (0, len(printed)), 0)


def _pieces(row: Row, run: range, depth: int) -> Iterator[tuple[int, range]]:
    """A run of items, and the pieces into which its loosest separator cuts it."""
    if not run:
        return
    if depth == 0 or _kind(row[run[-1]]) not in _NEEDS_AN_OPERAND:
        yield depth, run
    smaller = _cut(row, run)
    for piece in smaller:
        if piece != run:
            yield from _pieces(row, piece, depth + 1)


def _cut(row: Row, run: range) -> list[range]:
    for separator in _SEPARATORS:
        cuts = {at for at in run if _kind(row[at]) == separator}
        if cuts:
            groups = [list(group) for is_cut, group in groupby(run, key=cuts.__contains__) if not is_cut]
            return [range(group[0], group[-1] + 1) for group in groups]
    factors = _factors(row, run)
    if len(factors) > 1:
        return factors
    return [range(at, at + 1) for at in run]


def _factors(row: Row, run: range) -> list[range]:
    """A function keeps its argument, and a bracket stays with what stands before it."""
    factors: list[range] = []
    for at in run:
        if factors and (isinstance(row[at], Fence) or _kind(row[at - 1]) == "function"):
            factors[-1] = range(factors[-1].start, at + 1)
        else:
            factors.append(range(at, at + 1))
    return factors


def _kind(node: Node | None) -> str | None:
    if isinstance(node, Scripts):
        return _kind(node.base)
    return symbols.kind(node.name) if isinstance(node, Symbol) else None


def _part(row: Row, span: Span, depth: int) -> Part:
    return Part(to_latex(row), to_unicode(row), to_mathml(row), *span, depth)
