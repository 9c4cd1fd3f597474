"""The valid sub-formulae of §6.3.3.1: the pieces of a formula that someone might say on their own."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from formula_rules.latex import symbols
from formula_rules.latex.printing import item_spans, to_latex
from formula_rules.latex.tree import Fence, Node, Row, Scripts, Symbol, Table, child_rows, rows_of

LEAST_WORDS = 3
LONGEST_RUN = 30
"""In items of one row. A longer row gives itself and its runs up to this length, or their number would be squared."""

_SIGNS = ("-", "\\pm", "\\mp")
_NO_START = ("operator", "relation", "punctuation", "postfix", "close")
_NO_END = ("operator", "relation", "punctuation", "prefix", "open", "function", "big", "accent")


@dataclass(frozen=True, slots=True)
class Part:
    """`latex` stands at `span` in the whole formula as it is printed."""

    row: Row
    latex: str
    span: tuple[int, int]


def parts(row: Row) -> list[str]:
    """Each valid sub-formula once, from left to right and from short to long."""
    return list(dict.fromkeys(part.latex for part in placed_parts(row)))


def placed_parts(row: Row) -> list[Part]:
    """Only runs of siblings are taken, so brackets always pair."""
    printed, spans = to_latex(row), item_spans(row)
    found = []
    for path, items in rows_of(row):
        endings = [list(_endings(item, printed, span)) for item, span in zip(items, spans[path], strict=True)]
        for first, last in _runs(items):
            start = spans[path][first][0]
            for ending, end in endings[last]:
                run = (*items[first:last], ending)
                if _words(run) >= LEAST_WORDS:
                    found.append(Part(run, printed[start:end], (start, end)))
    return sorted(found, key=lambda part: part.span)


def _runs(items: Row) -> Iterator[tuple[int, int]]:
    for first, item in enumerate(items):
        if _kind(item) not in _NO_START or (isinstance(item, Symbol) and item.name in _SIGNS):
            yield from ((first, last) for last in range(first, min(first + LONGEST_RUN, len(items))))
    if len(items) > LONGEST_RUN and _kind(items[0]) not in _NO_START:
        yield 0, len(items) - 1


def _endings(item: Node, printed: str, span: tuple[int, int]) -> Iterator[tuple[Node, int]]:
    """The ways to end on this item, each with its offset. A part may stop before a script, as 12 does in 12^3."""
    start, end = span
    if isinstance(item, Scripts) and item.base is not None:
        shorter = [item.base, replace(item, above=None)] if item.below and item.above else [item.base]
        for cut in shorter:
            latex = to_latex((cut,))
            if _kind(item.base) not in _NO_END and printed.startswith(latex, start):
                yield cut, start + len(latex)
    if _kind(item) not in _NO_END or (isinstance(item, Scripts) and _kind(item) == "big"):
        yield item, end


def _kind(node: Node | None) -> str | None:
    if isinstance(node, Scripts):
        return _kind(node.base)
    return symbols.kind(node.name) if isinstance(node, Symbol) else None


def _words(row: Row) -> int:
    """The words that carry meaning. Brackets, commas and `_` do not; `^` and `\\frac` are spoken, and do."""
    return sum(_own_words(node) + sum(map(_words, child_rows(node))) for node in row)


def _own_words(node: Node | None) -> int:
    if isinstance(node, Scripts):
        return _own_words(node.base) + (node.above is not None) + node.primes
    return 0 if node is None or isinstance(node, Fence | Table) or _kind(node) == "punctuation" else 1
