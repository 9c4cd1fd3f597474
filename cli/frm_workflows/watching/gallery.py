"""The pictures of all slides, ready to be looked for."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image

from frm_workflows.watching import grey
from frm_workflows.watching.frame import WHOLE, Frame, Place
from frm_workflows.watching.grey import Grey, Marks

_FAINT = 40.0  # the length of a block's slopes at which it half counts as detail
_LIKE_THE_THEME = 0.85
_FEWEST_FOR_A_THEME = 5
_MOST_FOR_A_THEME = 41


class Page(NamedTuple):
    """`slides` are the numbers of those that it may stand for. `aspect` is its width over its height."""

    picture: Image.Image
    aspect: float
    slides: frozenset[int]


def page_of(picture: Image.Image, slides: Iterable[int]) -> Page:
    small = picture.convert("L").resize((grey.WIDTH, grey.HEIGHT), Image.Resampling.BILINEAR)
    return Page(small, picture.width / picture.height, frozenset(slides))


class Look:
    """A page, or the part of a frame where one may be, in the forms in which the two are compared block by block."""

    def __init__(self, picture: Image.Image) -> None:
        smooth = grey.smoothed(grey.levels(picture))
        rows = grey.blocks(smooth)
        self.means = rows.mean(axis=1)
        self.details = rows - self.means[:, None]
        self.strokes = _strokes(smooth)


def _sketch(frame: Frame, place: Place) -> Grey:
    """The strokes at half the size, as one row of length 1."""
    return grey.standardised(_strokes(grey.smoothed(grey.levels(frame.cut_out(place, 2)))))


def _strokes(smooth: Grey) -> Grey:
    """The upright edges in each block, at a length near 1 wherever there are any.

    Level edges are left out: any two slides have their lines of text at the same heights.
    """
    slopes = grey.slope_across(smooth)
    slopes[:, :3] = slopes[:, -3:] = 0  # What is beside the slide bleeds in.
    rows = grey.blocks(slopes)
    lengths = np.sqrt(grey.products(rows, rows) + np.float32(_FAINT**2))
    strokes: Grey = rows / lengths[:, None]
    return strokes


class Gallery:
    """The pages of all decks, in one row."""

    def __init__(self, decks: Sequence[Sequence[Page]]) -> None:
        self.pages = [page for deck in decks for page in deck]
        self._themes = [theme for deck in decks for theme in [_theme(deck)] * len(deck)]
        self.look = lru_cache(maxsize=64)(self._look)
        self._sketches = np.empty((len(self.pages), grey.WIDTH * grey.HEIGHT // 4), np.float32)
        for index, page in enumerate(self.pages):
            self._sketches[index] = _sketch(Frame(page.picture), WHOLE)

    def likeness(self, frame: Frame, place: Place) -> Grey:
        """A quick correlation with every page."""
        return self._sketches @ _sketch(frame, place)

    def own_blocks(self, index: int) -> Marks:
        """Those in which the page shows more than its deck's theme, which the course's other decks have too."""
        strokes, theme = self.look(index).strokes, self._themes[index]
        lengths = np.sqrt(grey.products(strokes, strokes) * grey.products(theme, theme))
        is_own: Marks = grey.products(strokes, theme) <= _LIKE_THE_THEME * lengths + 0.01
        return is_own

    def _look(self, index: int) -> Look:
        return Look(self.pages[index].picture)


def _theme(deck: Sequence[Page]) -> Grey:
    """The strokes of what most pages have: a header, a logo, a background."""
    if len(deck) < _FEWEST_FOR_A_THEME:
        return _strokes(np.zeros((grey.HEIGHT, grey.WIDTH), np.float32))
    sample = deck[:: len(deck) // _MOST_FOR_A_THEME + 1]
    usual = np.median([np.asarray(page.picture) for page in sample], axis=0)
    return _strokes(grey.smoothed(usual.astype(np.float32)))
