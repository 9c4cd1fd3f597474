"""Joins marks into lines of writing, each with its fractions, scripts, accents and limits.

Distances are in letter heights. A matrix has a row and a column for each mark, and says which two belong together.
"""

import numpy as np
from scipy.sparse.csgraph import connected_components

from frm_plugins.ocr.ink import Marks, Mask, Numbers

_WIDEST_SPACE = 1.35
_WIDEST_SPACE_IN_A_LINE = 1.5
_WIDEST_SPACE_AT_A_SIGN = 2.2
_FROM_A_FRACTION_BAR = 0.95
_FROM_ITS_BASE = 0.65
_WIDEST_LIMIT = 4.0


def lines_of(marks: Marks) -> list[Marks]:
    """From the top down. A wide space ends a line, so formulae side by side come apart."""
    letter = marks.letter_height
    across = np.maximum.outer(marks.left, marks.left) - np.minimum.outer(marks.right, marks.right)
    down = np.maximum.outer(marks.top, marks.top) - np.minimum.outer(marks.bottom, marks.bottom)
    joined = _side_by_side(marks, across, down, letter) | _fractions(marks, down, letter)
    for _ in range(2):  # The dot goes to its "i" first, and then the two to their sum.
        for group in _groups(joined):
            if _is_small(marks[group], letter):
                _attach(group, joined, across, down, letter)
    groups = _groups(joined)
    # Only as a whole is a fraction level with what stands beside it.
    runs = _groups(_in_one_line([marks[group] for group in groups], letter))
    return [marks[np.concatenate([groups[index] for index in run])] for run in runs]


def _groups(joined: Mask) -> list[Numbers]:
    count, group_of = connected_components(joined, directed=False)
    return [np.flatnonzero(group_of == group) for group in range(count)]


def _side_by_side(marks: Marks, across: Numbers, down: Numbers, letter: float) -> Mask:
    # A formula may be set larger than the rest of the page, but a tall bracket reaches no further for its height.
    size = np.clip(0.8 * marks.height, letter, 1.5 * letter)
    reach = size * np.where(marks.is_bar, _WIDEST_SPACE_AT_A_SIGN, _WIDEST_SPACE)
    is_level = -down >= 0.3 * np.minimum.outer(marks.height, marks.height)
    # A sign may miss its neighbour's height by a little, as the bars of "=" do beside dots or an index.
    is_sign_nearby = np.logical_xor.outer(marks.is_bar, marks.is_bar) & (down < 0.2 * letter) & (across < letter)
    joined: Mask = (is_level & (across < np.maximum.outer(reach, reach))) | is_sign_nearby
    return joined


def _fractions(marks: Marks, down: Numbers, letter: float) -> Mask:
    """A bar joins what stands close above and below it, if there is something on both sides."""
    joined = np.zeros(down.shape, bool)
    slack = 0.2 * letter
    for bar in np.flatnonzero(marks.is_bar):
        is_spanned = (marks.left >= marks.left[bar] - slack) & (marks.right <= marks.right[bar] + slack)
        is_near = is_spanned & (down[bar] < _FROM_A_FRACTION_BAR * letter) & ~marks.is_bar
        above = is_near & (marks.bottom <= marks.top[bar])
        below = is_near & (marks.top >= marks.bottom[bar])
        if above.any() and below.any():
            joined[bar] = above | below
    return joined


def _in_one_line(parts: list[Marks], letter: float) -> Mask:
    """This matrix has a row and a column for each part."""
    left, top, right, bottom = np.array([part.bounds for part in parts]).T
    across = np.maximum.outer(left, left) - np.minimum.outer(right, right)
    shared_height = np.minimum.outer(bottom, bottom) - np.maximum.outer(top, top)
    is_level = shared_height >= 0.7 * np.minimum.outer(bottom - top, bottom - top)
    joined: Mask = is_level & (across < _WIDEST_SPACE_IN_A_LINE * letter)
    return joined


def _is_small(marks: Marks, letter: float) -> bool:
    left, top, right, bottom = marks.bounds
    return right - left < _WIDEST_LIMIT * letter and bottom - top < 1.7 * letter


def _attach(group: Numbers, joined: Mask, across: Numbers, down: Numbers, letter: float) -> None:
    """An accent, script or limit goes to the nearest mark only, so that it cannot tie two lines together."""
    distances = np.hypot(across[group].clip(0), down[group].clip(0))
    distances[:, group] = np.inf
    own, nearest = np.unravel_index(distances.argmin(), distances.shape)
    if distances[own, nearest] < _FROM_ITS_BASE * letter:
        joined[group[own], nearest] = True
