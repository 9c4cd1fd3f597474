"""LaTeX to a tree."""

import re
import unicodedata

from formula_rules.errors import LatexError
from formula_rules.latex import symbols
from formula_rules.latex.brackets import paired
from formula_rules.latex.macros import expand_packages
from formula_rules.latex.nodes import name_of
from formula_rules.latex.reader import NodeReader
from formula_rules.latex.splitting import split_formulas, without_comments
from formula_rules.latex.tree import Node, Row, Scripts, child_rows, rows_of

__all__ = ["MAX_DEPTH", "MAX_LENGTH", "parse", "split_formulas", "unknown_commands"]

MAX_LENGTH = 20_000
MAX_DEPTH = 40

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")


def parse(latex: str) -> Row:
    """The formula's tree. Raises LatexError, and nothing else, if it is broken or past MAX_LENGTH or MAX_DEPTH."""
    if len(latex) > MAX_LENGTH:
        raise LatexError(f"the formula is longer than {MAX_LENGTH:,} characters")
    if control := _CONTROL.search(latex):
        raise LatexError(f"the formula holds the control character U+{ord(control[0]):04X}")
    if not latex.isascii():
        latex = unicodedata.normalize("NFC", _INVISIBLE.sub("", latex))
    source = expand_packages(without_comments(latex))
    row = paired(NodeReader(source).whole())
    if len(source) > MAX_DEPTH:
        _check_depth(row)
    return row


def unknown_commands(row: Row) -> list[str]:
    """Each command in the tree that the symbol table lacks, once."""
    names = (name_of(node) for _, inner in rows_of(row) for node in inner)
    return list(dict.fromkeys(name for name in names if name.startswith("\\") and symbols.kind(name) is None))


def _check_depth(row: Row) -> None:
    """Brackets and repeated scripts nest without groups, and all that walks a tree recurses."""
    level: list[Node] = list(row)
    for _ in range(MAX_DEPTH + 1):
        level = [child for node in level for child in _children(node)]
        if not level:
            return
    raise LatexError(f"the formula is nested more than {MAX_DEPTH} levels deep")


def _children(node: Node) -> Row:
    if isinstance(node, Scripts):
        return (*([node.base] if node.base else []), *(node.below or ()), *(node.above or ()))
    return tuple(child for row in rows for child in row) if (rows := child_rows(node)) else ()
