"""The formulae in a page's lines, with those that run over a line break joined."""

from itertools import pairwise
from typing import NamedTuple

from frm_plugins.slides.language import LanguageWords
from frm_plugins.slides.pdf import signs
from frm_plugins.slides.pdf.boxes import UNREADABLE, Box
from frm_plugins.slides.pdf.notation import latex_of
from frm_plugins.slides.pdf.stretches import is_result, stretches_of

_MAX_BOXES = 400
# A formula may go on below others that stand beside it, such as a remark or a label.
_LOOK_BACK = 4
_LEVEL = 0.2
_COLUMN_GAP = 10

_Rows = list[list[Box]]


class Found(NamedTuple):
    formulas: list[str]  # each once, from the top down
    unreadable: int  # how many more could not be read
    formula_of: dict[Box, str]  # for each box that is a part of one


def formulas_in(lines: list[list[Box]], words: LanguageWords) -> Found:
    found: list[_Rows] = []
    for line in _in_turn(lines):
        for stretch in stretches_of(line, _left_open(found[-1]) if found else 0, words):
            earlier = _continued(found[-_LOOK_BACK:], stretch) if stretch[0] is line[0] else None
            if earlier is not None:
                earlier.append(stretch)
            elif not is_result(stretch):
                found.append([stretch])
    written = [_written(rows) for rows in found]
    unreadable = sum(UNREADABLE in latex and len(rows[0]) > 1 for latex, rows in zip(written, found, strict=True))
    readable = [(latex, rows) for latex, rows in zip(written, found, strict=True) if latex and UNREADABLE not in latex]
    formula_of = {box: latex for latex, rows in readable for row in rows for box in row}
    return Found(list(dict.fromkeys(latex for latex, _ in readable)), unreadable, formula_of)


def _in_turn(lines: list[list[Box]]) -> list[list[Box]]:
    """A line that starts with a relation waits for those that are level with it on its left."""
    ordered = list(lines)
    for at in range(len(ordered) - 1):
        line, following = ordered[at : at + 2]
        if _is_in_next_column(following[-1], line[0]):
            ordered[at : at + 2] = following, line
    return ordered


def _continued(recent: list[_Rows], stretch: list[Box]) -> _Rows | None:
    """The formula that a stretch at the start of its line belongs to: one above it, or else one to its left."""
    for at, rows in reversed(list(enumerate(recent))):
        is_over = any(_is_next_row(rows, later) for later in recent[at + 1 :])
        if not is_over and _goes_on(rows, stretch):
            return rows
    beside = [rows for rows in recent if _is_in_next_column(rows[-1][-1], stretch[0])]
    return max(beside, key=lambda rows: rows[-1][-1].right, default=None)


def _is_next_row(rows: _Rows, later: _Rows) -> bool:
    """Whether a new equation starts right below a formula's start, as in a table."""
    start, below = rows[0][0], later[0][0]
    is_equation = any(box.text in signs.COMPARISONS for box in later[0][1:])
    is_lower = below.axis < rows[-1][0].axis - 0.8 * start.size
    return is_equation and is_lower and abs(below.left - start.left) < 0.5 * start.size


def _is_in_next_column(last: Box, first: Box) -> bool:
    """A table may set `= 5` far to the right of what it belongs to."""
    is_level = abs(last.axis - first.axis) < _LEVEL * first.size
    return first.text in signs.COMPARISONS and is_level and 0 < first.left - last.right < _COLUMN_GAP * first.size


def _left_open(rows: _Rows) -> int:
    depth = sum((box.text in signs.OPENING) - (box.text in signs.CLOSING) for row in rows for box in row)
    return max(depth, 0) if _dangles(rows[-1][-1]) else 0


def _goes_on(rows: _Rows, stretch: list[Box]) -> bool:
    above, first = rows[-1], stretch[0]
    size = max(box.size for box in stretch)
    space = (min(box.bottom for box in above) - max(box.top for box in stretch)) / size
    if space < -0.3 or above[0].axis - first.axis < 0.8 * size:
        return False
    relations = (box for row in rows for box in row if box.text in signs.COMPARISONS)
    if first.text in signs.COMPARISONS and any(abs(box.middle - first.middle) < 0.1 * size for box in relations):
        return space < 4
    if space > 1.6:
        return False
    if _dangles(above[-1]):
        return first.left < above[-1].left
    indent = (first.left - rows[0][0].left) / size
    continues = (first.text in signs.COMPARISONS and indent > -1) or (first.text in "+×⋅" and indent > 1)
    return continues and first.left < above[-1].right


def _dangles(box: Box) -> bool:
    return box.text in signs.INFIX and box.kind == "sign" and not box.scripted


def _written(rows: _Rows) -> str:
    """A derivation becomes one chain, `a = b = c`, so that each step keeps its left side."""
    for upper, lower in pairwise(rows):
        if _dangles(upper[-1]) and upper[-1].text == lower[0].text:
            upper.pop()
    boxes = [box for row in rows for box in row]
    while boxes and _dangles(boxes[-1]):
        boxes.pop()
    while boxes and _dangles(boxes[0]) and boxes[0].text not in "−-–+±":
        del boxes[0]
    return latex_of(boxes, _is_typed(boxes)) if len(boxes) <= _MAX_BOXES else UNREADABLE


def _is_typed(boxes: list[Box]) -> bool:
    """Whether it is set like the text around it, so that upright or bold type means nothing."""
    if any(box.kind == "structure" or (box.kind == "letters" and (box.face.maths or box.face.italic)) for box in boxes):
        return False
    bold = [box.face.bold for box in boxes]
    return not any(bold) or (all(bold) and any(box.kind == "sign" for box in boxes))
