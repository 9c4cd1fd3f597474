"""Whether a place in a frame shows a page, and which."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from frm_workflows.watching import grey
from frm_workflows.watching.frame import Frame, Place
from frm_workflows.watching.gallery import Gallery, Look
from frm_workflows.watching.grey import Marks
from frm_workflows.watching.look_alikes import Tones, likeliest

_LEAST_LIKENESS = 0.15
_RIVAL_SHARE = 0.75  # of the best page's likeness
_MOST_RIVALS = 16
_LOOKED_AT = 4

_FEWEST_BLOCKS = 3.0
_LEAST_FOUND = 0.6
_LEAST_SCORE = 0.4
_LEAST_SCORE_OF_A_BARE_PAGE = 0.7
_MOST_COVERED = 0.35  # of the slide


class Agreement(NamedTuple):
    """`found` is the share of the page's strokes that the frame has, and `explained` the other way round."""

    page: int
    found: float
    explained: float
    is_bare: bool = False  # the page has next to nothing but its theme

    @property
    def score(self) -> float:
        return float(np.sqrt(self.found * self.explained))

    @property
    def is_enough(self) -> bool:
        """Ink adds to a slide, and an animation holds some of it back. So one of the shares may be low."""
        if self.is_bare:
            return self.score >= _LEAST_SCORE_OF_A_BARE_PAGE
        return max(self.found, self.explained) >= _LEAST_FOUND and self.score >= _LEAST_SCORE


_NO_AGREEMENT = Agreement(0, 0.0, 0.0)


class Comparison:
    """`agreement` is that with the page that fits best."""

    def __init__(self, frame: Frame, place: Place, gallery: Gallery) -> None:
        self.place = place
        self.agreement = _NO_AGREEMENT
        self._gallery = gallery
        likeness = gallery.likeness(frame, place)
        least = max(_LEAST_LIKENESS, _RIVAL_SHARE * likeness.max())
        ranked = np.argsort(-likeness, kind="stable")[:_MOST_RIVALS]
        self._rivals = [int(page) for page in ranked if likeness[page] >= least]
        if not self._rivals:
            return
        self._look = Look(frame.cut_out(place))
        likest = gallery.look(self._rivals[0])
        self._tones = Tones(self._look, likest)
        uncovered = ~_covered(~self._tones.is_in_view(likest))
        agreements = [self._agreement(page, uncovered) for page in self._rivals[:_LOOKED_AT]]
        self.agreement = max(agreements, key=lambda each: (each.is_enough, each.score))

    def pages(self) -> list[int]:
        """The page that is shown, with those that the frame does not tell from it."""
        looks = {page: self._gallery.look(page) for page in [self.agreement.page, *self._rivals]}
        return likeliest(self._look, looks, self._tones)

    def _agreement(self, page: int, uncovered: Marks) -> Agreement:
        seen, printed = self._look.strokes, self._gallery.look(page).strokes
        on_page, in_frame = grey.products(printed, printed), grey.products(seen, seen)
        own = self._gallery.own_blocks(page)
        is_bare = bool(on_page[own].sum() < 2 * _FEWEST_BLOCKS)
        counted = uncovered if is_bare else uncovered & own
        shared = float(grey.products(seen, printed)[counted].sum())
        if shared < _FEWEST_BLOCKS:
            return _NO_AGREEMENT
        return Agreement(page, shared / float(on_page[counted].sum()), shared / float(in_frame[counted].sum()), is_bare)


def _covered(differing: Marks) -> Marks:
    """The blocks behind something solid, such as an inset. Other text than the page's leaves gaps between its lines."""
    squares = differing.reshape(grey.HEIGHT // grey.BLOCK, grey.WIDTH // grey.BLOCK)
    is_inside = sliding_window_view(np.pad(squares, 1, mode="edge"), (3, 3)).all(axis=(2, 3))
    covered: Marks = sliding_window_view(np.pad(is_inside, 2), (5, 5)).any(axis=(2, 3)).ravel()
    return covered if covered.mean() <= _MOST_COVERED else np.zeros_like(covered)
