"""Decides between similar pages, such as overlays, by the blocks in which they differ."""

from collections.abc import Mapping

import numpy as np

from frm_workflows.watching import grey
from frm_workflows.watching.gallery import Look
from frm_workflows.watching.grey import Marks

_NOTICEABLE = 24.0  # the length of the difference between two pages' blocks
_HIDDEN = 40.0  # grey levels by which a block is off when something is in front of it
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
    difference = first.details - second.details
    differs = grey.products(difference, difference) > _NOTICEABLE**2
    counted = differs & (tones.is_in_view(first) | tones.is_in_view(second))

    first_misfit = seen.details[counted] - tones.contrast * first.details[counted]
    second_misfit = seen.details[counted] - tones.contrast * second.details[counted]
    first_error = grey.products(first_misfit, first_misfit)
    second_error = grey.products(second_misfit, second_misfit)
    votes = (second_error - first_error) / (second_error + first_error + _NOTICEABLE**2 / 2)
    for_first = votes[votes > _CLEAR_VOTE].sum()
    for_second = -votes[votes < -_CLEAR_VOTE].sum()
    return bool(for_first >= 2 * for_second + _CLEAR_LEAD)
