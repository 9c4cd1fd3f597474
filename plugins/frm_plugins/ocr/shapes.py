"""Tells by the shapes of its marks whether a line is worth the seconds that reading it takes."""

import numpy as np

from frm_plugins.ocr.ink import Marks, Mask

_FEWEST_MARKS = 4
_MOST_MARKS = 200
_LOWEST_LETTER = 7  # in pixels


def without_bullet(line: Marks) -> Marks:
    """A bullet or dash at the start is a box, or a solid mark with more space after it than a minus has."""
    if len(line) < 2:
        return line
    order = np.argsort(line.left, kind="stable")
    first, second = order[:2]
    is_solid = line.area[first] > 0.7 * line.width[first] * line.height[first]
    is_flat = line.height[first] < 1.3 * line.width[first]
    is_apart = line.left[second] - line.right[first] > min(0.8 * line.letter_height, 1.5 * line.width[first])
    is_box = line.is_frame[first] and line.height[first] < 1.1 * line.width[first]
    return line[order[1:]] if is_box or (is_solid and is_flat and is_apart) else line


def may_be_formula(line: Marks) -> bool:
    if not _is_writing(line):
        return False
    # The shortest lines without an equals sign are mostly the numbers on an axis.
    return _has_equals_sign(line) or (len(line) > _FEWEST_MARKS and _is_off_the_line(line))


def _is_off_the_line(line: Marks) -> bool:
    """Words and plain numbers stand on their baseline. Signs, scripts and brackets do not."""
    letter = line.letter_height
    is_glyph = (line.height > 0.5 * letter) & (line.width > 0.35 * letter)
    if not is_glyph.any():
        return False
    baseline = np.percentile(line.bottom[is_glyph], 40, method="nearest")
    above = (baseline - line.top) / letter
    below = (line.bottom - baseline) / letter
    is_raised = is_glyph & (below < -0.25)
    is_lowered = is_glyph & (below > 0.12) & (above < 0.62)
    is_flat = (line.width > 3 * line.height) & (line.width > 0.6 * letter)  # as a minus, or half of "≈"
    is_square = abs(line.width - line.height) < 0.1 * line.width
    is_sparse = is_glyph & is_square & (line.area < 0.25 * line.width * line.height)  # as "+" or "<"
    if (is_raised | is_lowered | is_flat | is_sparse).any():
        return True
    return _has_argument(line, (above > 1.02) & (below > 0.15) & (line.width < 0.4 * line.height))


def _has_argument(line: Marks, is_bracket: Mask) -> bool:
    """As in "f(x)": prose leaves a space before its first bracket."""
    if is_bracket.sum() < 2:
        return False
    spaces = line.left[is_bracket].min() - line.right
    return bool(
        (abs(spaces) < 0.35 * line.letter_height)[~is_bracket & (line.left < line.left[is_bracket].min())].any()
    )


def _has_equals_sign(line: Marks) -> bool:
    """Two bars of one width, close above each other. Little but a formula has that."""
    bars = line[line.is_bar & (line.width > 0.45 * line.letter_height) & (line.width < 2.5 * line.letter_height)]
    shift = abs(np.subtract.outer(bars.left, bars.left)) + abs(np.subtract.outer(bars.right, bars.right))
    drop = np.subtract.outer(bars.top, bars.bottom)
    return bool(((shift <= 0.2 * bars.width) & (drop > 0) & (drop < 0.5 * bars.width)).any())


def _is_writing(line: Marks) -> bool:
    """Dashes, dots and the grain of a photograph are not."""
    if not _FEWEST_MARKS <= len(line) <= _MOST_MARKS or line.letter_height < _LOWEST_LETTER:
        return False
    left, top, right, bottom = line.bounds
    fill = line.area / (line.width * line.height)
    is_letter = (fill < 0.7) & (fill > 0.12) & (line.height >= _LOWEST_LETTER) & (line.width < 3 * line.height)
    return bool(is_letter.sum() >= max(2, 0.3 * len(line))) and bottom - top < 1.5 * (right - left)
