"""Which slide a stretch of the recording shows, told by the text that was read off the screen.

Each segment is compared with the whole deck, since lecturers skip and go back, and one slide may span several
segments. A segment that fits no slide, or several alike, is left to the spoken words.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import log

from frm_workflows.slide_times.mpeg7 import Segment

Seen = list[tuple[float, list[int]]]
"""From each time on, one of these slides is shown; none at all means that it is not known."""

# Words that the deck lacks are misread, or stand in a picture or a toolbar. So they count less against a slide.
_WEIGHT_OF_A_STRANGER = 0.5
_LEAST_FIT = 0.45
_TELLING_LENGTH = 6  # letters
_SAME_WORDS = 0.9  # of those that the best slide shares with the screen
_RIVALS_FIT = 0.5  # of the best fit
_LONGEST_GAP = 2.0  # seconds between two segments


def seen_slides(segments: Sequence[Segment], slides: Mapping[int, str]) -> tuple[Seen, str | None]:
    """`slides` are the deck's texts by number. Also gives what the user should be warned of."""
    doubt = None
    if any(_words(segment.text) for segment in segments):
        index = _Index(slides)
        shown = [index.slides_with(segment.text) for segment in segments]
        if (placed := sum(map(bool, shown))) * 2 < len(segments):
            doubt = f"the text of only {placed} of its {len(segments)} segments fits a slide; is this the right deck?"
    elif len(segments) == len(slides):
        shown = [[number] for number in slides]
        doubt = "has no text, so its segments are taken for the slides in order; Opencast's text catalogue is safer"
    else:
        counts = f"{len(segments)} segments for {len(slides)} slides"
        return [], f"has no text, and {counts}, so it is not used; give Opencast's text catalogue"
    seen: Seen = []
    for segment, following, numbers in zip(segments, [*segments[1:], None], shown, strict=True):
        seen.append((segment.start, numbers))
        if following and segment.end and following.start - segment.end > _LONGEST_GAP:
            seen.append((segment.end, []))
    return seen, doubt


class _Index:
    """A word weighs the more, the fewer slides have it: a footer's tell nothing. Nor does "and" tell much."""

    def __init__(self, slides: Mapping[int, str]) -> None:
        words = {number: _words(text) for number, text in slides.items()}
        self._holders: dict[str, list[int]] = defaultdict(list)
        for number, own in words.items():
            for word in own:
                self._holders[word].append(number)
        self._weights = {
            word: log((len(slides) + 1) / len(holders)) * _tellingness(word) for word, holders in self._holders.items()
        }
        self._totals = {number: sum(self._weights[word] for word in own) for number, own in words.items()}
        self._stranger = _WEIGHT_OF_A_STRANGER * log(len(slides) + 1)

    def slides_with(self, text: str) -> list[int]:
        """The slides that this text fits best, if it fits any well."""
        words = _words(text)
        total = sum(self._weights.get(word, self._stranger * _tellingness(word)) for word in words)
        shared: dict[int, float] = defaultdict(float)
        for word in words:
            for number in self._holders.get(word, ()):
                shared[number] += self._weights[word]
        # The cosine: 1 where the screen has all of the slide's words and no others.
        fits = {number: weight / (total * self._totals[number]) ** 0.5 for number, weight in shared.items()}
        best = max(fits, key=fits.__getitem__, default=None)
        if best is None or fits[best] < _LEAST_FIT:
            return []
        # Small print is often not read. So a slide that has these words and some more may be the one as well.
        rivals = [number for number in fits if shared[number] >= _SAME_WORDS * shared[best]]
        return sorted(number for number in rivals if fits[number] >= _RIVALS_FIT * fits[best])


def _tellingness(word: str) -> float:
    return min(len(word) / _TELLING_LENGTH, 1)


def _words(text: str) -> list[str]:
    """Each once, without accents, which recognisers lose. Single letters are mostly noise from formulae."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).casefold()
    return sorted(set(re.findall(r"[^\W\d_]{3,}|\d+", plain)))
