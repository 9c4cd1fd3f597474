"""Arranges boxes in lines, and hangs sub- and superscripts on their bases."""

import math

from frm_plugins.slides.pdf.boxes import AXIS, UNREADABLE, Box

_ON_AXIS = 0.13
_SCRIPT_SIZE = 0.9
_UNRELATED_SIZES = 2.6
_SCRIPT_GAP = 0.3
_WORD_GAP = 0.15
_MAX_DEPTH = 6


class _Line:
    def __init__(self, first: Box) -> None:
        self.boxes = [first]
        self.scripts: dict[Box, list[Box]] = {}
        self.axis, self.size, self.right = first.axis, first.size, first.right
        self.settled = not first.elastic

    def add(self, box: Box) -> None:
        self.boxes.append(box)
        self.right = max(self.right, box.right)
        if not box.elastic and (not self.settled or box.size > _SCRIPT_SIZE * self.size or len(box.text) > 2):
            self.axis, self.size, self.settled = box.axis, box.size, True
        elif not self.settled:
            self.size = max(self.size, box.size)

    def hang(self, box: Box) -> None:
        self.scripts.setdefault(self.boxes[-1], []).append(box)
        self.right = max(self.right, box.right)

    def fit(self, box: Box) -> tuple[float, bool] | None:
        """How badly the box would follow this line, and whether as a script. None if it cannot."""
        last, size = self.boxes[-1], self.size
        rise, space = (box.axis - self.axis) / size, (box.left - self.right) / size
        if max(box.size / size, size / box.size) > _UNRELATED_SIZES:
            return None
        smaller = box.size < _SCRIPT_SIZE * size
        near = (
            space < (_SCRIPT_GAP if last in self.scripts or len(box.text) < 3 else _WORD_GAP) and box.left > last.left
        )
        if smaller and abs(space) < 0.05 and last not in self.scripts and _is_shrunk_index(last, box):
            return 0.1, True
        if (
            smaller
            and near
            and not box.spaced
            and last in self.scripts
            and self.settled
            and not (box.elastic and abs(rise) < 0.05)
        ):
            pass  # A script's own script may come back to the level of the line.
        elif abs(rise) * size < _ON_AXIS * max(size, box.size) or (
            not box.elastic and abs(box.axis - AXIS * box.size - self.axis + AXIS * size) < 0.04 * size
        ):
            return (
                (max(space, 0) / 4 + abs(rise) + 0.3 * smaller, False)
                if space > -0.6 or box.left >= last.left
                else None
            )
        if not near:
            return None
        if not (smaller or (box.elastic and box.height < 1.35 * size) or (last.elastic and not self.settled)):
            # The smallest type has no smaller one, and drawing programs shift a script without shrinking it.
            short = len(box.text) == len(last.text) == 1 and last.kind == "letters" and box.size < 1.02 * size
            return (0.4, True) if short and abs(space) < 0.1 and abs(rise) < 0.5 else None
        lowest = min(last.bottom + 0.2 * size, self.axis - AXIS * size) - 0.45 * size
        highest = max(last.top - 0.2 * size, self.axis + 0.45 * size) + 0.42 * size
        if last in self.scripts:
            lowest, highest = lowest - 0.1 * size, highest + 0.15 * size
        return (0.1 + abs(rise) / 4 + max(space, 0), True) if lowest < box.axis < highest else None


def _is_shrunk_index(base: Box, box: Box) -> bool:
    """In a drawing an index may be made smaller but not lowered. Small Latin letters could be small capitals."""
    level = abs(box.axis - AXIS * box.size - base.axis + AXIS * base.size) < 0.02 * base.size
    greek = box.kind == "letters" and "α" <= box.text <= "ω"
    return (
        level
        and base.kind == "letters"
        and len(base.text) == 1
        and base.face.italic
        and (greek or box.kind == "number")
    )


def find_lines(boxes: list[Box], widest_gap: float = math.inf, depth: int = 0) -> list[list[Box]]:
    """The lines from the top down. Scripts leave the line and become their base's `below` and `above`."""
    lines = _sweep(boxes, widest_gap)
    for line in lines:
        for base, scripts in line.scripts.items():
            _attach(base, scripts, depth)
    return [line.boxes for line in sorted(lines, key=lambda line: -line.axis)]


def line_axes(boxes: list[Box]) -> list[float]:
    """The height of each line that `find_lines` would find, leaving the boxes as they are."""
    return [line.axis for line in _sweep(boxes, math.inf)]


def _sweep(boxes: list[Box], widest_gap: float) -> list[_Line]:
    lines: list[_Line] = []
    unfinished: list[_Line] = []
    for count, box in enumerate(sorted(boxes, key=lambda box: box.left)):
        if count % 32 == 0:
            unfinished = [line for line in unfinished if box.left - line.right < widest_gap * line.size]
        best: tuple[float, bool, _Line] | None = None
        for line in unfinished:
            last = line.boxes[-1]
            if not last.bottom - 1.5 * line.size < box.axis < last.top + 1.5 * line.size:
                continue
            fit = line.fit(box) if box.left - line.right < widest_gap * line.size else None
            if fit and (best is None or fit[0] < best[0]):
                best = *fit, line
        if best is None:
            lines.append(_Line(box))
            unfinished.append(lines[-1])
        elif best[1]:
            best[2].hang(box)
        else:
            best[2].add(box)
    return lines


def _attach(base: Box, scripts: list[Box], depth: int) -> None:
    for row in find_lines(scripts, depth=depth + 1) if depth < _MAX_DEPTH else [scripts]:
        raised = row[0].axis > base.axis
        if depth >= _MAX_DEPTH or (base.above if raised else base.below):
            base.kind, base.latex = "structure", UNREADABLE
        elif raised:
            base.above = row
        else:
            base.below = row
    base.cover(scripts)
