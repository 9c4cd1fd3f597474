"""Finds what stands in several rows between tall brackets: matrices, binomials and cases."""

from itertools import pairwise

from frm_plugins.slides.pdf.boxes import UNREADABLE, Box, gap, structure, without
from frm_plugins.slides.pdf.lines import find_lines, line_axes
from frm_plugins.slides.pdf.notation import latex_of
from frm_plugins.slides.pdf.signs import BARS, BIG, CLOSING, DELIMITERS, OPENING, OPERATORS, PUNCTUATION, RELATIONS

_ENVIRONMENTS = {"()": "pmatrix", "[]": "bmatrix", "{}": "Bmatrix", "||": "vmatrix", "‖‖": "Vmatrix", "{": "cases"}
# Columns are an em apart in TeX and half an em in Typst. No space inside a cell is above a third of one.
_COLUMN_GAP = 0.42
_CASES_GAP = 0.65
_SMALL_COLUMN_GAP = 0.35
_WIDEST_GAP = 4


def find_tables(boxes: list[Box], rules: list[Box]) -> list[Box]:
    """Brackets that hold one of the rules are left for a later call."""
    for left, right in _pairs([box for box in boxes if box.elastic and box.text in DELIMITERS and box.kind == "sign"]):
        level = [box for box in boxes if left.bottom < box.axis < left.top and box.left > left.middle]
        inside = (
            [box for box in level if box.right < right.right and box is not right] if right else _cases(left, level)
        )
        if not inside:
            continue
        end = max(box.right for box in inside)
        if any(left.middle < rule.left < end and left.bottom < rule.axis < left.top for rule in rules):
            continue
        axes = line_axes(inside)
        if len(axes) < 2 and not (right and _is_row_vector(left, inside)):
            continue
        parts = [left, *inside, *([right] if right else [])]
        balanced = abs((max(axes) + min(axes)) / 2 - left.axis) < 0.3 * max(max(axes) - min(axes), left.size)
        if not balanced and left.text in BARS:
            continue  # Two bars that each evaluate what stands before them.
        latex = _table(left, right, inside) if balanced else UNREADABLE
        table = structure(latex, parts, left.axis, max(box.size for box in parts))
        table.text, table.elastic = " ".join(box.text for box in inside), True
        boxes = [*without(boxes, parts), table]
    return boxes


def find_row_vectors(line: list[Box]) -> list[Box]:
    """The line with a matrix for each `(1 2 3)`. Typst sets one row between brackets of ordinary size."""
    found: list[Box] = []
    opened: list[int] = []
    for box in line:
        found.append(box)
        if box.kind == "sign" and box.text in OPENING:
            opened.append(len(found) - 1)
        elif box.kind == "sign" and box.text in CLOSING and opened:
            start = opened.pop()
            if vector := _row_vector(found[start], found[start + 1 : -1], box):
                found[start:] = [vector]
    return found


def _row_vector(left: Box, inside: list[Box], right: Box) -> Box | None:
    parts = [left, *inside, right]
    if left.text + right.text not in ("()", "[]") or not inside:
        return None
    if not all(box.face.maths for box in parts) or any(box.text in PUNCTUATION | RELATIONS | BIG for box in inside):
        return None
    cells = [inside[:1]]
    for before, box in pairwise(inside):
        if gap(before, box) > _COLUMN_GAP:
            cells.append([])
        cells[-1].append(box)
    if len(cells) < 2 or any(cell[-1].text in OPERATORS | BARS for cell in cells):
        return None
    latex = _environment(_ENVIRONMENTS[left.text + right.text], [[latex_of(cell) for cell in cells]])
    vector = structure(latex, parts, left.axis, left.size)
    vector.text = " ".join(box.text for box in inside)
    vector.below, vector.above = right.below, right.above
    return vector


def _pairs(delimiters: list[Box]) -> list[tuple[Box, Box | None]]:
    """Brackets of one height, the innermost first; then the braces that nothing closes."""
    waiting: list[Box] = []
    pairs: list[tuple[Box, Box | None]] = []
    for box in sorted(delimiters, key=lambda box: box.left):
        alike = [
            other for other in waiting if abs(other.top - box.top) + abs(other.bottom - box.bottom) < 0.2 * box.size
        ]
        if box.text in CLOSING:
            alike = [other for other in alike if other.text in OPENING]
        else:
            alike = [other for other in alike[-1:] if other.text == box.text and box.text in BARS]
        if alike:
            waiting.remove(alike[-1])
            pairs.append((alike[-1], box))
        elif box.text not in CLOSING:
            waiting.append(box)
    return pairs + [(box, None) for box in reversed(waiting) if box.text == "{"]


def _cases(brace: Box, level: list[Box]) -> list[Box]:
    inside, end = [], brace.right
    for box in sorted(level, key=lambda box: box.left):
        if box.left - end > _WIDEST_GAP * box.size:
            break
        inside.append(box)
        end = max(end, box.right)
    # What follows the cases is drawn after their last row.
    last = max((box.order for box in inside if box.axis < brace.axis - 0.45 * brace.size), default=0)
    inside = [box for box in inside if box.order <= last]
    # Where it is not, it shows as a middle row that only starts where the others have ended.
    middle = [box for box in inside if abs(box.axis - brace.axis) < 0.1 * brace.size]
    others = without(inside, middle)
    return others if middle and others and middle[0].left > max(box.right for box in others) - 0.1 else inside


def _table(left: Box, right: Box | None, inside: list[Box]) -> str:
    rows = find_lines(inside)
    size = max(box.size for box in inside)
    least_gap = _COLUMN_GAP if right else _CASES_GAP
    if size <= 0.8 * left.size:
        least_gap = _SMALL_COLUMN_GAP
    starts = _column_starts([box for row in rows for box in row], least_gap * size)
    if right is None:
        starts = starts[:2]
    ends = [*starts[1:], float("inf")]
    cells = [
        [latex_of([box for box in row if start <= box.left < end]) for start, end in zip(starts, ends, strict=True)]
        for row in rows
    ]
    environment = _ENVIRONMENTS.get(left.text + (right.text if right else ""))
    if environment is None:
        return UNREADABLE
    if environment == "pmatrix" and len(cells) == 2 and len(starts) == 1 and _set_as_binomial(rows, left):
        return rf"\binom{{{cells[0][0]}}}{{{cells[1][0]}}}"
    return _environment(environment, cells)


def _environment(name: str, cells: list[list[str]]) -> str:
    body = r" \\ ".join(" & ".join(row) for row in cells)
    return rf"\begin{{{name}}} {body} \end{{{name}}}"


def _column_starts(boxes: list[Box], least_gap: float) -> list[float]:
    starts: list[float] = []
    end = float("-inf")
    for box in sorted(boxes, key=lambda box: box.left):
        if box.left - end > least_gap:
            starts.append(box.left)
        end = max(end, box.right)
    return starts


def _set_as_binomial(rows: list[list[Box]], bracket: Box) -> bool:
    """A binomial's halves stand where a fraction's would: small in a line, and further apart than rows in a display."""
    top, bottom = rows[0][0], rows[1][0]
    return top.size < 0.85 * bracket.size or 1.3 < (top.axis - bottom.axis) / top.size < 1.42


def _is_row_vector(bracket: Box, inside: list[Box]) -> bool:
    widest = 0.85 * max(box.size for box in inside)
    return (
        bracket.text in "([" and len(_column_starts(inside, widest)) > 1 and not any(box.text == "," for box in inside)
    )
