"""Looks for any page, at any place and size in a frame."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from frm_workflows.watching import fitting, grey
from frm_workflows.watching.frame import WHOLE, Frame, Place, distance, upright
from frm_workflows.watching.gallery import Gallery
from frm_workflows.watching.grey import Grey

_COLUMNS, _ROWS = 24, 18  # the cells into which a page's ink is summed
_OVERHANG = 2  # cells by which a slide may be cut off
_SMALLEST = 0.25  # of the frame's longer side
_SIZE_STEP = 1.07
_STRETCHES = (1.0, 0.87, 1.15, 0.75, 1.33)
_LEAST_SPREAD = 0.04  # of the cells' ink; a window with less is blank
# Small windows are many, so that some fit by chance.
_BONUS_FOR_SIZE = 0.08
_FOLLOWED_UP = 8
_FINISHED = 2
_LEAST_LIKE_LINES = 0.35


class _Guess(NamedTuple):
    score: float
    place: Place
    page: int


class Search:
    def __init__(self, gallery: Gallery) -> None:
        self._pages = gallery.pages
        inks = (Frame(page.picture).ink.picture for page in gallery.pages)
        self._cells = np.stack([grey.standardised(_cells(ink, _COLUMNS, _ROWS)[1:-1, 1:-1]) for ink in inks])
        self._lines = np.stack([_lines(Frame(page.picture), WHOLE) for page in gallery.pages])
        self._by_aspect: dict[float, list[int]] = {}
        for index, page in enumerate(gallery.pages):
            aspect = next((known for known in self._by_aspect if abs(known / page.aspect - 1) < 0.15), page.aspect)
            self._by_aspect.setdefault(aspect, []).append(index)

    def places(self, frame: Frame) -> Iterator[Place]:
        """The likeliest first. There may be no slide at any of them."""
        yield from self._filling_places(frame)
        guesses = sorted(self._guesses(frame), key=lambda guess: -guess.score)
        closer = [self._closer(frame, guess) for guess in _distinct(guesses, _FOLLOWED_UP)]
        closer.sort(key=lambda guess: -guess.score)
        for guess in _distinct(closer, _FINISHED):
            if guess.score >= _LEAST_LIKE_LINES:
                page = Frame(self._pages[guess.page].picture)
                yield fitting.fitted(frame, guess.place, page, [fitting.lines, fitting.words])

    def _filling_places(self, frame: Frame) -> Iterator[Place]:
        """A recorded screen has the slide as large as it fits, or stretched."""
        for aspect in self._by_aspect:
            height_by_width = frame.picture.width / frame.picture.height / aspect
            width, height = min(1 / height_by_width, 1), min(height_by_width, 1)
            yield upright((1 - width) / 2, (1 - height) / 2, width, height)
        yield WHOLE

    def _guesses(self, frame: Frame) -> Iterator[_Guess]:
        ink = frame.ink.picture.reduce(2)
        for aspect, pages in self._by_aspect.items():
            for columns, rows in _grids(ink.width / ink.height, aspect):
                yield self._best_window(_cells(ink, columns, rows), pages)

    def _best_window(self, cells: Grey, pages: list[int]) -> _Guess:
        shape = _ROWS - 2, _COLUMNS - 2
        windows = sliding_window_view(np.pad(cells, _OVERHANG - 1), shape)
        flat = windows.reshape(-1, shape[0] * shape[1])
        count = flat.shape[1]
        variances = grey.products(flat, flat) - (flat @ np.ones(count, np.float32)) ** 2 / count
        correlations = flat @ self._cells[pages].T
        best = correlations.max(axis=1) / np.sqrt(np.maximum(variances, 0) + count * _LEAST_SPREAD**2)
        window = int(best.argmax())
        top, left = divmod(window, windows.shape[1])
        rows, columns = cells.shape
        width, height = _COLUMNS / columns, _ROWS / rows
        place = upright((left - _OVERHANG) / columns, (top - _OVERHANG) / rows, width, height)
        score = best[window] + _BONUS_FOR_SIZE * np.log(min(width, 1) * min(height, 1)) / 2
        return _Guess(float(score), place, pages[correlations[window].argmax()])

    def _closer(self, frame: Frame, guess: _Guess) -> _Guess:
        page = Frame(self._pages[guess.page].picture)
        place = fitting.fitted(frame, guess.place, page, [fitting.blots, fitting.lines])
        correlations = self._lines @ _lines(frame, place)
        return _Guess(float(correlations.max()), place, int(correlations.argmax()))


def _grids(frame_aspect: float, page_aspect: float) -> list[tuple[int, int]]:
    """Into how many cells to cut the frame, for each size and shape that the slide may have in it."""
    grids = set()
    for stretch in _STRETCHES:
        height_by_width = frame_aspect / (page_aspect * stretch)
        width = min(1, 1 / height_by_width) * _SIZE_STEP**2
        while width * min(frame_aspect, 1) >= _SMALLEST:
            grids.add((round(_COLUMNS / width), round(_ROWS / (width * height_by_width))))
            width /= _SIZE_STEP
    least_columns, least_rows = _COLUMNS - 2 * _OVERHANG, _ROWS - 2 * _OVERHANG
    return sorted(grid for grid in grids if least_columns <= grid[0] <= 200 and least_rows <= grid[1] <= 200)


def _cells(ink: Image.Image, columns: int, rows: int) -> Grey:
    return np.sqrt(grey.levels(ink.resize((columns, rows), Image.Resampling.BILINEAR)) / 255)


def _lines(frame: Frame, place: Place) -> Grey:
    """The lines of text, without the broad shape that many pages and places share."""
    lines = fitting.lines(frame, place)
    return grey.standardised(fitting.inner(lines - grey.smoothed(grey.smoothed(lines))))


def _distinct(guesses: list[_Guess], count: int) -> list[_Guess]:
    """The first few, but for those that are nearly the same as an earlier one."""
    kept: list[_Guess] = []
    for guess in guesses:
        if len(kept) < count and not any(_is_near(guess, other) for other in kept):
            kept.append(guess)
    return kept


def _is_near(first: _Guess, second: _Guess) -> bool:
    return first.page == second.page and distance(first.place, second.place) < 0.05
