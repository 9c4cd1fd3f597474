"""The formulae in a page's lines, with those that run over a line break joined."""

from frm_plugins.slides.pdf import signs
from frm_plugins.slides.pdf.boxes import UNREADABLE, Box
from frm_plugins.slides.pdf.notation import latex_of
from frm_plugins.slides.pdf.stretches import Stretches

_INFIX = signs.RELATIONS | signs.OPERATORS
_MAX_BOXES = 400


def formulas_in(lines: list[list[Box]]) -> tuple[list[str], int]:
    """Each formula once, from the top down, and the number of those that could not be read."""
    found: list[list[list[Box]]] = []
    for line in lines:
        for stretch in Stretches(line).find():
            earlier = next((rows for rows in found[:-4:-1] if stretch[0] is line[0] and _goes_on(rows, stretch)), None)
            if earlier is None:
                found.append([stretch])
            else:
                earlier.append(stretch)
    written = [_written(rows) for rows in found]
    unreadable = sum(UNREADABLE in latex and len(rows[0]) > 1 for latex, rows in zip(written, found, strict=True))
    return list(dict.fromkeys(latex for latex in written if latex and UNREADABLE not in latex)), unreadable


def _goes_on(rows: list[list[Box]], stretch: list[Box]) -> bool:
    above, first = rows[-1], stretch[0]
    size = max(box.size for box in stretch)
    space = min(box.bottom for box in above) - max(box.top for box in stretch)
    if not -0.3 * size < space < 1.6 * size or above[0].axis - first.axis < 0.8 * size:
        return False
    if _dangles(above[-1]):
        return first.left < above[-1].left
    under = rows[0][0].left - size < first.left < above[-1].right
    return under and (first.text in signs.COMPARISONS or (first.text in "+×⋅" and first.left > rows[0][0].left + size))


def _dangles(box: Box) -> bool:
    return box.text in _INFIX and box.kind == "sign" and not box.scripted


def _written(rows: list[list[Box]]) -> str:
    """A derivation becomes one chain, `a = b = c`, so that each step keeps its left side."""
    for upper, lower in zip(rows, rows[1:], strict=False):
        if _dangles(upper[-1]) and upper[-1].text == lower[0].text:
            upper.pop()
    while rows[-1] and _dangles(rows[-1][-1]):
        rows[-1].pop()
    boxes = [box for row in rows for box in row]
    while boxes and _dangles(boxes[0]) and boxes[0].text not in "−-–+±":
        del boxes[0]
    if len(boxes) > _MAX_BOXES:
        return UNREADABLE
    letters = [box for box in boxes if box.kind == "letters"]
    typed = not any(box.face.maths or box.face.italic for box in letters) and not any(
        box.kind == "structure" or (box.face.bold and not all(other.face.bold for other in boxes)) for box in boxes
    )
    return latex_of(boxes, typed and not all(box.face.bold and box.kind == "letters" for box in boxes))
