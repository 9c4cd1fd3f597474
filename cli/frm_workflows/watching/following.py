"""Names the slide in each still of a video.

A slide is first looked for where one has been before, since a search of the whole frame is slow. Stills in which none
is found wait, as a later one may give the place away.
"""

import io
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby, pairwise

from PIL import Image

from frm_workflows.watching import fitting
from frm_workflows.watching.comparing import Agreement, Comparison
from frm_workflows.watching.frame import Frame, Place, distance
from frm_workflows.watching.gallery import Gallery
from frm_workflows.watching.rationing import Ration
from frm_workflows.watching.searching import Search
from frm_workflows.watching.stills import Still

Seen = list[tuple[float, frozenset[int]]]
"""For each change, its time and the slides that may be shown from then on; none where the picture does not tell."""

_MOST_PLACES = 6
_MOST_WAITING = 400
_GOOD = 0.85  # the share of a page that is found when its place is exact
_WORTH_FITTING = 0.25  # a score
_BETTER = 0.03  # a smaller gain is noise
_SAME_PLACE = 0.02  # of the slide, by which a corner may differ
_LAST_TRIES = 40
# A camera that moves gives ever new places, which say nothing about the stills of long ago.
_LASTING_PLACES = 12
_RECENT = 15
_LAST_FRAME = 2.0  # seconds
_FEWEST_SLIDES = 3
_LEAST_SHARE = 0.2  # of the video


@dataclass
class _Waiting:
    seconds: float
    duration: float
    jpeg: bytes
    was_searched: bool

    def frame(self) -> Frame:
        return Frame(Image.open(io.BytesIO(self.jpeg)))


class Follower:
    def __init__(self, gallery: Gallery) -> None:
        self._seen: dict[float, frozenset[int]] = {}
        self._gallery = gallery
        self._search = Search(gallery)
        self._places: list[Place] = []  # the last used first
        self._waiting: deque[_Waiting] = deque(maxlen=_MOST_WAITING)
        self._ration = Ration()
        self._places_found = 0
        self._last: Agreement | None = None  # the best that the latest page has reached

    def follow(self, stills: Iterable[Still]) -> Seen:
        """Empty if the video does not show these slides."""
        last = None
        for still in stills:
            if last:
                self._take(last, still.seconds - last.seconds)
            last = still
        if last is None:
            return []
        self._take(last, _LAST_FRAME)
        self._search_waiting(last.seconds)
        # The transcript may go on after a video that is cut off.
        self._seen[last.seconds + _LAST_FRAME] = frozenset()
        changes = [next(same) for _, same in groupby(self._seen.items(), lambda change: change[1])]
        return changes if _is_this_deck(changes, last.seconds) else []

    def glance(self, picture: Image.Image) -> tuple[int, frozenset[int]]:
        """Equal for two pictures that show the same pages, or none, as far as the places known so far tell."""
        match = self._at_known_places(Frame(picture))
        return self._places_found, frozenset(match.pages() if match else ())

    def _take(self, still: Still, duration: float) -> None:
        frame = Frame(still.picture)
        self._seen[still.seconds] = frozenset()
        if match := self._at_known_places(frame):
            self._note(still.seconds, match)
            return
        is_due = self._ration.is_due(still.picture, still.seconds + duration)
        if is_due and self._searched(still.seconds, frame):
            return
        stream = io.BytesIO()
        still.picture.save(stream, "JPEG", quality=85)
        self._waiting.append(_Waiting(still.seconds, duration, stream.getvalue(), is_due))

    def _search_waiting(self, length: float) -> None:
        """Spends the searches that are left on the stills that stayed longest."""
        for waiting in sorted(self._waiting, key=lambda each: -each.duration)[:_LAST_TRIES]:
            if waiting.was_searched or self._seen[waiting.seconds]:
                continue
            frame = waiting.frame()
            if self._ration.is_worth_a_last_try(frame.picture, length):
                self._searched(waiting.seconds, frame)

    def _searched(self, seconds: float, frame: Frame) -> bool:
        """Whether a search finds a slide. If so, the waiting stills are tried at its place."""
        for place in self._search.places(frame):
            match = self._improved(frame, Comparison(frame, place, self._gallery))
            if match.agreement.is_enough:
                self._try_waiting(match.place)
                self._note(seconds, match)
                self._ration.note_success()
                return True
        self._ration.note_failure(frame.picture, seconds)
        return False

    def _try_waiting(self, place: Place) -> None:
        self._places_found += 1
        count = _MOST_WAITING if self._places_found <= _LASTING_PLACES else _RECENT
        for waiting in list(self._waiting)[-count:]:
            frame = waiting.frame()
            match = self._improved(frame, Comparison(frame, place, self._gallery))
            if match.agreement.is_enough:
                self._note(waiting.seconds, match)
        self._waiting = deque((each for each in self._waiting if not self._seen[each.seconds]), _MOST_WAITING)

    def _at_known_places(self, frame: Frame) -> Comparison | None:
        matches = []
        for place in self._places:
            match = Comparison(frame, place, self._gallery)
            if self._is_good(match.agreement):
                return match
            matches.append(match)
        if not matches:
            return None
        best = self._improved(frame, max(matches, key=lambda each: each.agreement.score))
        return best if best.agreement.is_enough else None

    def _is_good(self, agreement: Agreement) -> bool:
        """Whether no better place is to be had. A small or blurred slide is never found whole."""
        if not agreement.is_enough:
            return False
        if self._last and self._last.page == agreement.page and agreement.found >= self._last.found - _BETTER:
            return True
        return agreement.found >= _GOOD

    def _improved(self, frame: Frame, match: Comparison) -> Comparison:
        """The place may be a little off: it was learnt from a slide with few words, or the camera has moved."""
        if match.agreement.found >= _GOOD or match.agreement.score < _WORTH_FITTING:
            return match
        page = Frame(self._gallery.pages[match.agreement.page].picture)
        place = fitting.fitted(frame, match.place, page, [fitting.words, fitting.letters])
        other = Comparison(frame, place, self._gallery)
        return other if other.agreement.score > match.agreement.score + _BETTER else match

    def _note(self, seconds: float, match: Comparison) -> None:
        self._seen[seconds] = frozenset(slide for page in match.pages() for slide in self._gallery.pages[page].slides)
        others = [place for place in self._places if distance(place, match.place) > _SAME_PLACE]
        self._places = [match.place, *others][:_MOST_PLACES]
        # Were it renewed at each still, a slow drift would never be noticed.
        if not self._is_good(match.agreement) or not self._last or self._last.page != match.agreement.page:
            self._last = match.agreement


def _is_this_deck(changes: Seen, length: float) -> bool:
    """Another lecture of the course may well have the same outline, or the same last slide."""
    shown = [(slides, end - start) for (start, slides), (end, _) in pairwise(changes) if slides]
    if len({slides for slides, _ in shown}) >= _FEWEST_SLIDES:
        return True
    return sum(duration for _, duration in shown) > _LEAST_SHARE * length
