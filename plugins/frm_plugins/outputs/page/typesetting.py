"""Formulae as MathML, made from their LaTeX. The MathML in a stored result is never used: anyone can edit it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile

from formula_rules.errors import LatexError
from formula_rules.latex.mathml import to_mathml_runs
from formula_rules.latex.nodes import is_infix, is_word, kind_of
from formula_rules.latex.parser import parse
from formula_rules.latex.plain import to_unicode
from formula_rules.latex.printing import to_latex
from formula_rules.latex.tree import Fence, Path, Row, Text, rows_of
from frm_plugins.outputs.page.markup import Html, tag

# In characters of the formula as plain text: what fits any line, and the least that comes before a break.
UNBROKEN = 22
BEFORE_BREAK = {"relation": 1, "punctuation": 8, "operator": 12, "function": 12, "product": 22}
# A value up to this length stays with its relation, as in "a = 1".
SHORT_VALUE = 3
# Without the script, nothing measures a formula for print. Its class then names the first of these lengths that
# its longest run stays within.
LENGTHS = (24, 36, 54, 80, 120, 180, 270, 400)
_TAG = re.compile("<[^>]*>")


@lru_cache(maxsize=2048)
def typeset(latex: str, part: tuple[int, int] | None = None, display: bool = False) -> Html:
    """With `latex[part[0]:part[1]]` highlighted. LaTeX that cannot be read is shown as it is."""
    row = _tree(latex)
    if not row:
        return tag("code", latex)
    if part is not None and to_latex(row) != latex:
        part = _place_in(to_latex(row), latex[part[0] : part[1]])
    runs = to_mathml_runs(row, set(_breaks(row)) if _is_long(row) else (), part, display)
    return Html("<wbr>".join(map(_with_length, runs)))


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


def _is_long(row: Row) -> bool:
    return len(to_unicode(row)) > UNBROKEN


def _breaks(row: Row, path: Path = ()) -> Iterator[Path]:
    """Browsers break no line inside a `math` element, so a long formula is several, cut after a sign as TeX does."""
    length = 0
    for at, node in enumerate(row):
        if at and length > BEFORE_BREAK.get(_joint(row, at), length):
            yield (*path, (at, 0))
            length = 0
        if isinstance(node, Fence) and _is_long(node.body):
            yield from _breaks(node.body, (*path, (at, 0)))
        length += len(to_unicode((node,)))


def _joint(row: Row, at: int) -> str:
    """What joins an item to the one before it. Empty where they must stay together."""
    before, node = row[at - 1], row[at]
    if kind_of(node) in ("relation", "punctuation", "postfix", "close") or is_infix(row, at):
        return ""
    if (
        kind_of(before) == "relation"
        and len(to_unicode(_up_to_punctuation(row[at : at + SHORT_VALUE + 1]))) <= SHORT_VALUE
    ):
        return ""
    if is_infix(row, at - 1) or kind_of(before) == "punctuation":
        return kind_of(before) or ""
    # A function keeps its argument, a sum its first term, and a letter the bracket after it.
    is_function = is_word(before) and not isinstance(before, Text)
    if is_function or kind_of(before) in ("operator", "big", "open", "prefix"):
        return ""
    if isinstance(node, Fence) and kind_of(before) == "letter":
        return ""
    return "function" if is_word(node) or kind_of(node) == "big" else "product"


def _up_to_punctuation(row: Row) -> Row:
    return tuple(takewhile(lambda node: kind_of(node) != "punctuation", row))


def _with_length(run: str) -> str:
    length = len(_TAG.sub("", run))
    if length <= UNBROKEN:
        return run
    limit = next((limit for limit in LENGTHS if length <= limit), LENGTHS[-1])
    return run.replace("<math ", f'<math class="long up-to-{limit}" ', 1)
