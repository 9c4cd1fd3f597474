"""Looks for any page, at any place and size in a frame."""

from collections.abc import Iterator, Sequence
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


# An inset may hide a corner of a large slide. Corners are given as (row, column).
_Corner = tuple[int, int] | None
_HIDDEN_CORNERS: Sequence[_Corner] = (None, (0, 0), (0, 1), (1, 0), (1, 1))
_LARGE = 0.5
_COST_OF_A_CORNER = 0.05


class _Guess(NamedTuple):
    score: float
    place: Place
    page: int
    hidden: _Corner


class Search:
    def __init__(self, gallery: Gallery) -> None:
        self._pages = gallery.pages
        cells = [fitting.inner(_cells(Frame(page.picture).ink.picture, _COLUMNS, _ROWS)) for page in gallery.pages]
        self._cells = {corner: np.stack([_pattern(each, corner) for each in cells]) for corner in _HIDDEN_CORNERS}
        self._lines = np.stack([_lines(Frame(page.picture), WHOLE) for page in gallery.pages])
        self._by_aspect: dict[float, list[int]] = {}
        for index, page in enumerate(gallery.pages):
            aspect = next((known for known in self._by_aspect if abs(known / page.aspect - 1) < 0.15), page.aspect)
            self._by_aspect.setdefault(aspect, []).append(index)

    def places(self, frame: Frame) -> Iterator[Place]:
        """The likeliest first. There may be no slide at any of them."""
        yield from self._filling_places(frame)
        guesses = sorted(self._guesses(frame), key=_score, reverse=True)
        closer = [self._closer(frame, guess) for guess in _distinct(guesses, _FOLLOWED_UP)]
        closer.sort(key=_score, reverse=True)
        for guess in _distinct(closer, _FINISHED):
            if guess.score >= _LEAST_LIKE_LINES:
                page = Frame(self._pages[guess.page].picture)
                yield fitting.fitted(frame, guess.place, page, _stages(guess.hidden, fitting.words))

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
                yield from self._best_windows(_cells(ink, columns, rows), pages)

    def _best_windows(self, cells: Grey, pages: list[int]) -> Iterator[_Guess]:
        """For one size of the slide, where in the frame's cells some page fits best."""
        rows, columns = cells.shape
        width, height = _COLUMNS / columns, _ROWS / rows
        bonus = _BONUS_FOR_SIZE * np.log(min(width, 1) * min(height, 1)) / 2
        shape = _ROWS - 2, _COLUMNS - 2
        grid = sliding_window_view(np.pad(cells, _OVERHANG - 1), shape)
        windows = grid.reshape(-1, shape[0] * shape[1])
        squares = np.square(windows)
        for corner in _HIDDEN_CORNERS if min(width, height) >= _LARGE else [None]:
            in_view = _without(corner, np.ones(shape, np.float32)).ravel()
            count = in_view.sum()
            variances = np.maximum(squares @ in_view - np.square(windows @ in_view) / count, 0)
            products = self._cells[corner][pages] @ windows.T
            correlations = products.max(axis=0) / np.sqrt(variances + count * _LEAST_SPREAD**2)
            best = int(correlations.argmax())
            top, left = divmod(best, grid.shape[1])
            place = upright((left - _OVERHANG) / columns, (top - _OVERHANG) / rows, width, height)
            score = correlations[best] + bonus - _COST_OF_A_CORNER * (corner is not None)
            yield _Guess(float(score), place, pages[products[:, best].argmax()], corner)

    def _closer(self, frame: Frame, guess: _Guess) -> _Guess:
        page = Frame(self._pages[guess.page].picture)
        # Blots draw in a place that is far off or slanted, but may lead a good one astray.
        drawn_in = fitting.fitted(frame, guess.place, page, _stages(guess.hidden, fitting.blots))
        start = max((self._rated(frame, place, guess.hidden) for place in (guess.place, drawn_in)), key=_score)
        place = fitting.fitted(frame, start.place, page, _stages(guess.hidden, fitting.lines))
        return max(start, self._rated(frame, place, guess.hidden), key=_score)

    def _rated(self, frame: Frame, place: Place, hidden: _Corner) -> _Guess:
        correlations = self._lines @ _lines(frame, place, hidden)
        return _Guess(float(correlations.max()), place, int(correlations.argmax()), hidden)


def _score(guess: _Guess) -> float:
    return guess.score


def _without(corner: _Corner, picture: Grey) -> Grey:
    """With that quarter at 0."""
    if corner is None:
        return picture
    (row, column), (height, width) = corner, picture.shape
    rest = picture.copy()
    rest[row * height // 2 : (row + 1) * height // 2, column * width // 2 : (column + 1) * width // 2] = 0
    return rest


def _pattern(cells: Grey, hidden: _Corner) -> Grey:
    """What is in view, with a mean of 0 and a length of 1."""
    mean = _without(hidden, cells).sum() / _without(hidden, np.ones_like(cells)).sum()
    return grey.standardised(_without(hidden, cells - mean))


def _stages(hidden: _Corner, *stages: fitting.Stage) -> list[fitting.Stage]:
    def in_view(stage: fitting.Stage) -> fitting.Stage:
        return lambda frame, place: _without(hidden, stage(frame, place))

    return [in_view(stage) for stage in stages]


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


def _lines(frame: Frame, place: Place, hidden: _Corner = None) -> Grey:
    """The lines of text, without the broad shape that many pages and places share."""
    lines = fitting.lines(frame, place)
    return grey.standardised(fitting.inner(_without(hidden, lines - grey.smoothed(grey.smoothed(lines)))))


def _distinct(guesses: list[_Guess], count: int) -> list[_Guess]:
    """The first few, but for those that are nearly the same as an earlier one."""
    kept: list[_Guess] = []
    for guess in guesses:
        if len(kept) < count and not any(_is_near(guess, other) for other in kept):
            kept.append(guess)
    return kept


def _is_near(first: _Guess, second: _Guess) -> bool:
    return first.page == second.page and distance(first.place, second.place) < 0.05
