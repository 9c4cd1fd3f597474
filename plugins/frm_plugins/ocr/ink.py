"""A picture as marks of ink, whatever the colours of writing and ground."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

Mask = NDArray[np.bool_]
Numbers = NDArray[np.intp]

# In pixels. Whatever is thicker than a stroke is ground, such as a filled box.
_THICKEST_STROKE = 21
_SMALLEST_MARK = 4
# In levels of grey, from 0 to 255.
_DARK_GROUND = 100
_FAINTEST_INK = 40
_FAINTEST_GRAIN = 15


@dataclass(frozen=True)
class Marks:
    """Connected patches of ink, mostly one for each glyph. Each array has an entry for each; y points down."""

    label: Numbers
    left: Numbers
    top: Numbers
    right: Numbers
    bottom: Numbers
    area: Numbers
    sides: Numbers  # along how many sides of its bounds ink runs: four in a frame, one in a root sign

    def __len__(self) -> int:
        return len(self.label)

    def __getitem__(self, chosen: Mask | Numbers) -> "Marks":
        return Marks(*(values[chosen] for values in vars(self).values()))

    @property
    def width(self) -> Numbers:
        return self.right - self.left

    @property
    def height(self) -> Numbers:
        return self.bottom - self.top

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        return int(self.left.min()), int(self.top.min()), int(self.right.max()), int(self.bottom.max())

    @property
    def is_bar(self) -> Mask:
        """A minus, a fraction bar or half of an equals sign."""
        return (self.width >= 3.5 * self.height) & (self.area >= 0.6 * self.width * self.height)

    @property
    def is_frame(self) -> Mask:
        is_closed: Mask = self.sides == 4
        return is_closed

    @property
    def letter_height(self) -> float:
        """That of a usual letter. Bars, brackets and dots do not count."""
        heights = self.height[~self.is_bar & (self.height < 3.2 * self.width)]
        if not len(heights):
            return 1.0
        return float(np.median(heights[heights >= 0.4 * np.percentile(heights, 75)]))

    def within(self, bounds: tuple[float, float, float, float]) -> Mask:
        """Which have their middle there."""
        left, top, right, bottom = bounds
        x, y = (self.left + self.right) / 2, (self.top + self.bottom) / 2
        return (left <= x) & (x <= right) & (top <= y) & (y <= bottom)


class Ink:
    def __init__(self, picture: Image.Image) -> None:
        self._strength = _strength(picture)
        # The blurred edge of a strong stroke would join it to its neighbours.
        strongest_nearby = ndimage.maximum_filter(self._strength, 5)
        is_ink = (self._strength >= _FAINTEST_INK) & (self._strength >= strongest_nearby // 3)
        self._labels, _ = ndimage.label(is_ink, np.ones((3, 3)))
        places = ndimage.find_objects(self._labels)
        edges = np.array([(x.start, y.start, x.stop, y.stop) for y, x in places], np.intp).reshape(-1, 4)
        left, top, right, bottom = edges.T
        areas = np.bincount(self._labels[is_ink])[1:]
        sides = np.array([self._sides(label, place) for label, place in enumerate(places, 1)], np.intp)
        marks = Marks(np.arange(1, len(places) + 1), left, top, right, bottom, areas, sides)
        self.marks = marks[areas >= _SMALLEST_MARK]

    def _sides(self, label: int, place: tuple[slice, slice]) -> int:
        patch = self._labels[place]
        if min(patch.shape) < _THICKEST_STROKE:
            return 0
        sides = patch[:3], patch[-3:], patch.T[:3], patch.T[-3:]
        return sum(bool((side == label).any(axis=0).mean() > 0.5) for side in sides)

    def is_on_plain_ground(self, marks: Marks) -> bool:
        """Between letters there is nothing. Between the marks of a photograph there are fainter ones."""
        left, top, right, bottom = marks.bounds
        is_between = ~ndimage.binary_dilation(self._labels[top:bottom, left:right] > 0, iterations=2)
        is_grainy = self._strength[top:bottom, left:right] > _FAINTEST_GRAIN
        return bool((is_grainy & is_between).sum() <= 0.25 * is_between.sum())

    def crop(self, marks: Marks) -> Image.Image:
        """These marks alone, black on white."""
        left, top, right, bottom = marks.bounds
        window = np.s_[max(top - 1, 0) : bottom + 1, max(left - 1, 0) : right + 1]
        labels, strength = self._labels[window], self._strength[window]
        # Each mark is made fully black, since the letters of one formula may differ in colour.
        peaks = np.zeros(labels.max() + 1)
        peaks[marks.label] = ndimage.maximum(strength, labels, marks.label)
        peak = ndimage.maximum_filter(peaks[labels], 3)
        darkness = np.where(peak > 0, strength / np.maximum(peak, 1), 0)
        return Image.fromarray((255 * (1 - darkness.clip(0, 1))).astype(np.uint8))


def _strength(picture: Image.Image) -> NDArray[np.uint8]:
    """How far each pixel stands out from the ground around it."""
    red, green, blue = (np.asarray(band) for band in picture.convert("RGB").split())
    grey = np.asarray(picture.convert("L"))
    # By its grey alone, yellow would vanish on white, and blue on black.
    darkest = np.minimum(np.minimum(red, green), blue) // 2 + grey // 2
    lightest = np.maximum(np.maximum(red, green), blue) // 2 + grey // 2
    is_dark = ndimage.uniform_filter((grey < _DARK_GROUND) * np.uint8(255), 3 * _THICKEST_STROKE) > 128
    strength: NDArray[np.uint8] = np.zeros_like(grey)
    if not is_dark.all():
        strength = ndimage.black_tophat(darkest, _THICKEST_STROKE)
    if is_dark.any():
        strength = np.where(is_dark, ndimage.white_tophat(lightest, _THICKEST_STROKE), strength)
    return strength
