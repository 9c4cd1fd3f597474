"""Makes the rough place of a page in a frame exact."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from frm_workflows.watching import grey
from frm_workflows.watching.frame import WHOLE, Frame, Place, is_possible
from frm_workflows.watching.grey import Grey

Stage = Callable[[Frame, Place], Grey]
"""The form in which a slide and a page are laid over each other."""

_FAINT = 4.0  # grey levels; all details that are much stronger count alike
_MOST_STEPS = 5
_SETTLED = 0.12  # pixels of the stage
# Against each of the eight ways to move. Slants are rare, and a slide with one line of text says nothing about them.
_STIFFNESS = np.array([1, 8, 0.1, 8, 1, 0.1, 8, 8]) * 1e-3


def blots(frame: Frame, place: Place) -> Grey:
    """Paragraphs and figures, which overlap even when the place is well off."""
    return _ink(frame, place, 8)


def lines(frame: Frame, place: Place) -> Grey:
    return _ink(frame, place, 4)


def words(frame: Frame, place: Place) -> Grey:
    return _details(grey.levels(frame.cut_out(place, 2)))


def letters(frame: Frame, place: Place) -> Grey:
    return _details(grey.levels(frame.cut_out(place)))


def _ink(frame: Frame, place: Place, coarseness: int) -> Grey:
    """The rim is cleared first, lest the slide's border be smeared inward and taken for text."""
    ink = np.sqrt(grey.levels(frame.ink.cut_out(place, coarseness)))
    cleared = np.zeros_like(ink)
    inner(cleared)[:] = inner(ink)
    return grey.smoothed(cleared)


def _details(slide: Grey) -> Grey:
    smooth = grey.smoothed(slide)
    detail = smooth - grey.smoothed(grey.smoothed(smooth))
    evened: Grey = detail / (np.abs(detail) + _FAINT)
    return evened


def fitted(frame: Frame, place: Place, page: Frame, stages: Sequence[Stage]) -> Place:
    """Moves the corners until the frame lies on the page, by the method of Lucas and Kanade."""
    for stage in stages:
        target = stage(page, WHOLE)
        motions = _motions(target)
        for _ in range(_MOST_STEPS):
            step = _step(stage(frame, place), target, motions)
            moved = place @ np.linalg.pinv(np.eye(3) + np.append(step, 0).reshape(3, 3))
            if not is_possible(moved):
                return place
            place = moved / moved[2, 2]
            if np.abs(step).max() * target.shape[1] / 2 < _SETTLED:
                break
    return place


def inner(picture: Grey) -> Grey:
    """Without the rim, where the slide's border shows in a frame but not on a page."""
    rim = max(picture.shape[1] // 32, 1)
    return picture[rim:-rim, rim:-rim]


def _motions(target: Grey) -> Grey:
    """How the picture changes with each of the eight numbers of a place."""
    height, width = target.shape
    x, y = (inner(grid).ravel() for grid in np.meshgrid(_centres(width), _centres(height)))
    across = inner(grey.slope_across(target)).ravel() * (width / 4)
    down = inner(grey.slope_down(target)).ravel() * (height / 4)
    outward = across * x + down * y
    return np.stack([across * x, across * y, across, down * x, down * y, down, -outward * x, -outward * y])


def _centres(count: int) -> Grey:
    return (np.arange(count, dtype=np.float32) + 0.5) * (2 / count) - 1


def _step(seen: Grey, target: Grey, motions: Grey) -> NDArray[np.float64]:
    wanted = inner(target).ravel() - inner(target).mean()
    found = inner(seen).ravel() - inner(seen).mean()
    strength = max(float(found @ wanted) / (float(wanted @ wanted) + 1e-6), 0.4)
    error = found / strength - wanted
    # What does not fit at all is an inset or ink, and must not pull.
    misfit = np.square(error / (0.7 * np.abs(wanted).max() + 1e-3))
    weights = 1 / (1 + np.square(misfit))
    weighted = motions * weights
    normal = (weighted @ motions.T).astype(np.float64)
    normal += np.diag(_STIFFNESS * (normal[2, 2] + normal[5, 5]) / 2 + 1e-6)
    step: NDArray[np.float64] = np.linalg.solve(normal, weighted @ error)
    return step
