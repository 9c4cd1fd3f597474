"""Finds the slides on a handout, which has several on each sheet."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PIL import Image

from frm_workflows.watching.grey import Marks

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, as shares of the sheet."""

WHOLE: Box = (0.0, 0.0, 1.0, 1.0)
_GRIDS = ((4, 4), (3, 3), (4, 2), (3, 2), (2, 3), (2, 2), (4, 1), (3, 1), (2, 1), (1, 2))  # rows and columns
_PAPER = 245  # the darkest grey that is not print
_PLAY = 0.07  # of the sheet: how far a gutter may be from where equal cells would have it
_NARROWEST, _WIDEST = 1.15, 2.1  # a slide's width over its height
_LEAST_FILLED = 0.4  # of a cell, each way


def slide_boxes(sheets: Sequence[Image.Image]) -> list[Box]:
    """The places of the slides, from gutters that are blank on all of these sheets, which are of one size."""
    printed = np.min([np.asarray(sheet.convert("L")) for sheet in sheets], axis=0) < _PAPER
    for rows, columns in _GRIDS:
        cells = [
            (slice(top, bottom), slice(left, right))
            for top, bottom in _parts(printed.any(axis=1), rows)
            for left, right in _parts(printed[top:bottom].any(axis=0), columns)
        ]
        boxes = [box for down, across in cells if (box := _slide_in(printed, down, across))]
        has_room_for_notes = columns == 2 and rows > 2 and len(boxes) == rows
        if len(boxes) == rows * columns or has_room_for_notes:
            return boxes
    return [WHOLE]


def _slide_in(printed: Marks, down: slice, across: slice) -> Box | None:
    cell = printed[down, across]
    top, bottom = _slide_extent(np.any(cell, axis=1))
    left, right = _slide_extent(np.any(cell[top:bottom], axis=0))
    if bottom - top <= _LEAST_FILLED * cell.shape[0] or right - left <= _LEAST_FILLED * cell.shape[1]:
        return None
    if not _NARROWEST <= (right - left) / (bottom - top) <= _WIDEST:
        return None
    height, width = printed.shape
    x, y = across.start, down.start
    return (x + left) / width, (y + top) / height, (x + right) / width, (y + bottom) / height


def _parts(printed: Marks, count: int) -> list[tuple[int, int]]:
    """So many nearly equal parts with a blank between them, or none."""
    blanks = np.flatnonzero(~printed)
    cuts = [0]
    for part in range(1, count):
        distances = np.abs(blanks - len(printed) * part / count)
        if not len(blanks) or distances.min() > _PLAY * len(printed):
            return []
        cuts.append(int(blanks[distances.argmin()]))
    return list(pairwise([*cuts, len(printed)]))


def _slide_extent(printed: Marks) -> tuple[int, int]:
    """A slide with a frame or a background is one long run, apart from the sheet's header. Otherwise take all."""
    runs = np.flatnonzero(np.diff(printed, prepend=False, append=False)).reshape(-1, 2).tolist()
    if not runs:
        return 0, 0
    start, end = max(runs, key=lambda run: run[1] - run[0])
    if end - start >= 0.6 * len(printed):
        return start, end
    return runs[0][0], runs[-1][1]
