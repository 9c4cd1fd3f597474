"""The regions of a picture that hold ink but no readable text, and may be formulae."""

from collections.abc import Sequence

import numpy as np

from frm_plugins.ocr.ink import Marks, Mask
from frm_plugins.ocr.lines import lines_of
from frm_plugins.ocr.prose import without_prose
from frm_plugins.ocr.shapes import may_be_formula, without_bullet
from frm_plugins.ocr.sheet import Bounds

# Past this, a picture is a photograph or a plot, and only its largest marks may be writing.
_MOST_MARKS = 4000
# In letter heights.
_LARGEST_GLYPH = 4.0
_TALLEST_BRACKET = 14.0
_LONGEST_BAR = 30.0


def formula_regions(marks: Marks, known: Sequence[Bounds]) -> list[Marks]:
    """`known` are the places of what has been read in another way."""
    marks = marks[np.sort(np.argsort(-marks.area, kind="stable")[:_MOST_MARKS])]
    is_known = np.zeros(len(marks), bool)
    for bounds in known:
        is_known |= marks.within(bounds)
    read, unread = marks[is_known], _without_drawings(marks[~is_known])
    if not len(unread):
        return []
    lines = [stretch for line in lines_of(unread) for stretch in without_prose(without_bullet(line))]
    # A formula of the text layer leaves its drawn bars and brackets behind, with its letters between them.
    return [line for line in lines if may_be_formula(line) and read.within(line.bounds).sum() < 0.3 * len(line)]


def _without_drawings(marks: Marks) -> Marks:
    """Frames, arrows, axes and curves would join all that they pass."""
    width, height = marks.width / marks.letter_height, marks.height / marks.letter_height
    is_bracket = _with_partner(marks, (width < 1.5) & (height >= _LARGEST_GLYPH) & (height < _TALLEST_BRACKET))
    is_bar = marks.is_bar & (width < _LONGEST_BAR)
    is_root_or_word = (height < _LARGEST_GLYPH) & (width < _LONGEST_BAR)
    is_frame = marks.is_frame & (width > 2.5)
    is_thin = marks.area < 0.08 * marks.width * marks.height
    is_pointer = is_thin & (marks.sides == 0) & (width > 1.5) & (height > 1)
    return marks[(is_root_or_word | is_bracket | is_bar) & ~is_frame & ~is_pointer]


def _with_partner(marks: Marks, is_tall: Mask) -> Mask:
    """Those tall marks that are level with another. One alone gathers the lines beside it, which are read apart."""
    tall = marks[is_tall]
    shift = abs(np.subtract.outer(tall.top, tall.top)) + abs(np.subtract.outer(tall.bottom, tall.bottom))
    has_partner = is_tall.copy()
    has_partner[is_tall] = (shift < 0.1 * tall.height).sum(axis=1) > 1
    return has_partner
