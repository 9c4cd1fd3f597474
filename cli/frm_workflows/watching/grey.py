"""Small steps on grey pictures. A slide is always compared at one size, whatever its shape."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Grey = NDArray[np.float32]
Marks = NDArray[np.bool_]

WIDTH, HEIGHT = 256, 192
BLOCK = 8
# A stronger edge counts no more, so that a photograph or the slide's border does not outweigh the text.
_FULL_INK = 24.0


def levels(picture: Image.Image) -> Grey:
    return np.asarray(picture, dtype=np.float32)


def smoothed(grey: Grey) -> Grey:
    """Each pixel with its neighbours, as 1 : 2 : 1 each way."""
    padded = np.concatenate([grey[:1], grey, grey[-1:]])
    pairs = padded[:-1] + padded[1:]
    down = pairs[:-1] + pairs[1:]
    padded = np.concatenate([down[:, :1], down, down[:, -1:]], axis=1)
    pairs = padded[:, :-1] + padded[:, 1:]
    result: Grey = (pairs[:, :-1] + pairs[:, 1:]) / 16
    return result


def slope_across(grey: Grey) -> Grey:
    slope = np.zeros_like(grey)
    slope[:, 1:-1] = grey[:, 2:] - grey[:, :-2]
    return slope


def slope_down(grey: Grey) -> Grey:
    slope = np.zeros_like(grey)
    slope[1:-1] = grey[2:] - grey[:-2]
    return slope


def ink(grey: Grey) -> Grey:
    """Where there is writing or drawing, from 0 to 1. It is the same for light on dark as for dark on light."""
    steepness = np.abs(slope_across(grey)) + np.abs(slope_down(grey))
    result: Grey = np.square(np.minimum(steepness / _FULL_INK, 1))
    return result


def blocks(grey: Grey) -> Grey:
    """One row for each square of the picture."""
    height, width = grey.shape
    squares = grey.reshape(height // BLOCK, BLOCK, width // BLOCK, BLOCK).swapaxes(1, 2)
    return squares.reshape(-1, BLOCK * BLOCK)


def products(first: Grey, second: Grey) -> Grey:
    """The inner product of each row with its fellow."""
    result: Grey = np.einsum("ij,ij->i", first, second)
    return result


def standardised(grey: Grey) -> Grey:
    """As one row with a mean of 0 and a length of 1, so that the product of two is their correlation."""
    row = grey.ravel() - grey.mean()
    result: Grey = row / (np.linalg.norm(row) + np.float32(1e-6))
    return result
