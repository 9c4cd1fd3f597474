"""Formulae as MathML, made from their LaTeX. The MathML in a stored result is never used: anyone can edit it."""

from collections.abc import Iterator
from functools import lru_cache

from formula_rules.errors import LatexError
from formula_rules.latex import symbols
from formula_rules.latex.mathml import to_mathml
from formula_rules.latex.parser import parse
from formula_rules.latex.plain import to_unicode
from formula_rules.latex.printing import item_spans, to_latex
from formula_rules.latex.tree import Node, Row, Symbol, rows_of
from frm_plugins.outputs.page.markup import Html, join, tag

# In characters of the formula as plain text: what fits any line, and the least that comes before a break.
UNBROKEN = 22
BEFORE_BREAK = {"relation": 1, "punctuation": 8, "operator": 12}


@lru_cache(maxsize=2048)
def typeset(latex: str, part: tuple[int, int] | None = None, display: bool = False) -> Html:
    """With `latex[part[0]:part[1]]` highlighted. LaTeX that cannot be read is shown as it is."""
    row = _tree(latex)
    if not row:
        return tag("code", latex)
    if part is not None and to_latex(row) != latex:
        part = _place_in(to_latex(row), latex[part[0] : part[1]])
    spans = item_spans(row)[()] if part else []
    pieces = []
    for first, after in _unbroken_runs(row):
        marked = _overlap(part, spans[first][0], spans[after - 1][1]) if part else None
        pieces += [Html("<wbr>"), Html(to_mathml(row[first:after], marked, display))]
    return join(*pieces[1:])


def plain(latex: str) -> str:
    row = _tree(latex)
    return to_unicode(row) if row else latex


def weight(latex: str) -> int:
    """How much a formula says: the number of its nodes."""
    return sum(len(row) for _, row in rows_of(_tree(latex)))


@lru_cache(maxsize=2048)
def _tree(latex: str) -> Row:
    try:
        return parse(latex)
    except LatexError:
        return ()


def _place_in(printed: str, said: str) -> tuple[int, int] | None:
    """For a formula that was stored in another spelling than its tree prints. A part that repeats is not guessed."""
    wanted = to_latex(_tree(said))
    if not wanted or printed.count(wanted) != 1:
        return None
    return printed.index(wanted), printed.index(wanted) + len(wanted)


def _overlap(part: tuple[int, int], start: int, end: int) -> tuple[int, int] | None:
    first, last = max(part[0], start), min(part[1], end)
    return (first - start, last - start) if first < last else None


def _unbroken_runs(row: Row) -> Iterator[tuple[int, int]]:
    """Browsers break no line inside a `math` element, so a long formula is several, cut after a sign as TeX does."""
    first = length = 0
    if len(to_unicode(row)) > UNBROKEN:
        for after, node in enumerate(row[:-1], 1):
            least = BEFORE_BREAK.get(_kind(node))
            if least is not None and length >= least and _kind(row[after]) != "relation":
                yield first, after
                first, length = after, 0
            else:
                length += len(to_unicode((node,)))
    yield first, len(row)


def _kind(node: Node) -> str:
    return (symbols.kind(node.name) or "") if isinstance(node, Symbol) else ""
