"""A frame of the video, and the place of a slide in it."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from frm_workflows.watching import grey

Place = NDArray[np.float64]
"""A perspective map, 3 by 3. It takes the slide, from -1 to 1 each way, to the frame, from 0 to 1."""

_CORNERS = np.array([[-1.0, 1, 1, -1], [-1, -1, 1, 1], [1, 1, 1, 1]])


def upright(left: float, top: float, width: float, height: float) -> Place:
    return np.array([[width / 2, 0, left + width / 2], [0, height / 2, top + height / 2], [0, 0, 1]])


WHOLE = upright(0, 0, 1, 1)


def corners(place: Place) -> NDArray[np.float64]:
    points = place @ _CORNERS
    result: NDArray[np.float64] = points[:2] / points[2]
    return result


def distance(first: Place, second: Place) -> float:
    """How far a corner moves at most, as a share of the slide."""
    points = corners(first)
    return float((np.abs(points - corners(second)) / np.ptp(points, axis=1, keepdims=True)).max())


def is_possible(place: Place) -> bool:
    """A fit to the wrong thing may run away."""
    if place[2, 2] <= 0 or (place @ _CORNERS)[2].min() < 0.5 * place[2, 2]:
        return False
    points = corners(place)
    return bool(np.abs(points - 0.5).max() < 1 and np.ptp(points, axis=1).min() > 0.1)


class Frame:
    def __init__(self, picture: Image.Image) -> None:
        self.picture = picture
        self._shrunk = {(1, 1): picture}

    @cached_property
    def ink(self) -> "Frame":
        """A frame that is white where this one has writing or drawing."""
        ink = grey.ink(grey.levels(self.picture))
        return Frame(Image.fromarray((ink * 255).astype(np.uint8)))

    def cut_out(self, place: Place, coarseness: int = 1) -> Image.Image:
        """The slide, at the size of the gallery's pages or so many times smaller."""
        width, height = grey.WIDTH // coarseness, grey.HEIGHT // coarseness
        across, down = np.ptp(corners(place), axis=1) * self.picture.size
        # Sampling alone would miss thin strokes, so the frame is first averaged to less than twice the size.
        factors = max(int(across / width), 1), max(int(down / height), 1)
        if factors not in self._shrunk:
            self._shrunk[factors] = self.picture.reduce(factors)
        to_pixels = np.diag([self.picture.width / factors[0], self.picture.height / factors[1], 1])
        from_pixels = np.array([[2 / width, 0, -1], [0, 2 / height, -1], [0, 0, 1]])
        matrix = to_pixels @ place @ from_pixels
        numbers = (matrix / matrix[2, 2]).ravel()[:8].tolist()
        return self._shrunk[factors].transform(
            (width, height), Image.Transform.PERSPECTIVE, numbers, Image.Resampling.BILINEAR
        )
