"""Decides between similar pages, such as overlays, by the blocks in which they differ."""

from collections.abc import Mapping

import numpy as np
from PIL import Image, ImageFilter

from frm_workflows.watching import grey
from frm_workflows.watching.gallery import Look
from frm_workflows.watching.grey import Grey, Marks

_NOTICEABLE = 24.0  # the length of the difference between two pages' blocks
_HIDDEN = 40.0  # grey levels by which a block is off when something is in front of it
_SURROUNDINGS = 3  # blocks each way,
_CLEAR_AROUND = 0.9  # of which this share must be in view
_TONES = 8
_CLEAR_VOTE = 0.3  # A block's vote runs from -1 to 1.
_CLEAR_LEAD = 0.7


class Tones:
    """How a frame renders the contrast and the greys of a page that is much like it."""

    def __init__(self, seen: Look, page: Look) -> None:
        self._means = seen.means
        shared = grey.products(seen.details, page.details).sum()
        self.contrast = np.float32(np.clip(shared / (np.square(page.details).sum() + 1), 0.3, 1.5))
        tones = page.means * _TONES // 256
        groups = [tones == tone for tone in np.unique(tones)]
        self._greys_on_page = [np.median(page.means[group]) for group in groups]
        self._greys_in_frame = [np.median(seen.means[group]) for group in groups]

    def is_in_view(self, page: Look) -> Marks:
        """The blocks that are about as bright as this page would make them."""
        expected = np.interp(page.means, self._greys_on_page, self._greys_in_frame)
        fits: Marks = np.abs(self._means - expected) < _HIDDEN
        return fits


def likeliest(seen: Look, pages: Mapping[int, Look], tones: Tones) -> list[int]:
    """The page that fits best, and those that it does not clearly beat. The first of `pages` is the favourite."""
    best, *others = pages
    for page in others:
        if _beats(pages[page], pages[best], seen, tones):
            best = page
    return [page for page in pages if page == best or not _beats(pages[best], pages[page], seen, tones)]


def _beats(first: Look, second: Look, seen: Look, tones: Tones) -> bool:
    is_in_view = tones.is_in_view(first) | tones.is_in_view(second)
    counted = is_in_view & (_energy(first.details - second.details) > _NOTICEABLE**2)
    if not counted.any():
        return False
    in_frame = seen.details[counted]
    on_first, on_second = tones.contrast * first.details[counted], tones.contrast * second.details[counted]
    first_error, second_error = _energy(in_frame - on_first), _energy(in_frame - on_second)
    votes = (second_error - first_error) / (second_error + first_error + _NOTICEABLE**2 / 2)

    # A plain part of an inset looks like a page that has nothing there.
    is_seen_on_a_page = np.minimum(first_error, second_error) < _energy(in_frame) / 2
    votes = votes[is_seen_on_a_page | _is_far_from_insets(is_in_view)[counted]]
    for_first = votes[votes > _CLEAR_VOTE].sum()
    for_second = -votes[votes < -_CLEAR_VOTE].sum()
    return bool(for_first >= 2 * for_second + _CLEAR_LEAD)


def _energy(rows: Grey) -> Grey:
    return grey.products(rows, rows)


def _is_far_from_insets(is_in_view: Marks) -> Marks:
    squares = Image.fromarray(is_in_view.reshape(-1, grey.WIDTH // grey.BLOCK)).convert("L")
    around = grey.levels(squares.filter(ImageFilter.BoxBlur(_SURROUNDINGS))).ravel()
    return around > 255 * _CLEAR_AROUND
