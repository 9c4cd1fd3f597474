"""A quick look at a picture, for the warning that it holds a formula. It needs no model, and finds only equations."""

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image

# In pixels.
_NARROWEST_SIGN = 7
_WIDEST_SIGN = 90


def shows_equation(picture: Image) -> bool:
    """Whether it has an equals sign, dark on light or light on dark."""
    grey = np.asarray(picture.convert("L"))
    return _has_equals_sign(grey < 190) or _has_equals_sign(grey > 70)


def _has_equals_sign(is_ink: NDArray[np.bool_]) -> bool:
    is_ink = np.pad(is_ink, 2)
    edges = np.flatnonzero(is_ink.ravel()[1:] != is_ink.ravel()[:-1]) + 1
    starts, widths = edges[::2], edges[1::2] - edges[::2]
    is_fitting = (widths >= _NARROWEST_SIGN) & (widths <= _WIDEST_SIGN)
    starts, widths = starts[is_fitting], widths[is_fitting]
    rows, lefts = np.divmod(starts, is_ink.shape[1])
    # Most runs of ink lie inside some shape, and are ruled out all at once.
    is_top = np.ones(len(starts), bool)
    for share in (0.1, 0.3, 0.5, 0.7, 0.9):
        is_top &= ~is_ink[rows - 2, lefts + (share * widths).astype(int)]
    tops = zip(rows[is_top].tolist(), lefts[is_top].tolist(), widths[is_top].tolist(), strict=True)
    return any(_is_equals_sign(is_ink, *top) for top in tops)


def _is_equals_sign(is_ink: NDArray[np.bool_], top: int, left: int, width: int) -> bool:
    """Two thin bars with nothing around them, and something taller on their left."""
    window = is_ink[top - 2 : top + round(0.75 * width), left - 2 : left + width + 2]
    if window[0].any() or window[-1].any() or window[:, 0].any() or window[:, -1].any():
        return False
    filled = window.sum(axis=1)
    bars = np.flatnonzero(np.diff(filled > 0)).reshape(-1, 2) + 1
    if len(bars) != 2 or any(
        end - start > 0.3 * width or filled[start:end].max() < 0.85 * width for start, end in bars
    ):
        return False
    before = is_ink[max(top - width // 2, 0) : top + width, max(left - 2 * width, 0) : left - 1]
    return bool(before.any(axis=1).sum() > 0.5 * width)
