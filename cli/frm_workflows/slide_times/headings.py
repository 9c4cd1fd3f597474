"""The words in a list of slide times: before a slide's number, and in the headings of its columns."""

import re
from collections.abc import Sequence

from frm_plugins.file_words import words_for

_LISTS = ("slide", "number", "title", "time", "start", "end", "minutes")


class Headings:
    """`slide_word` is a pattern for the word before a number, and `slide_cell` for a cell with a slide."""

    def __init__(self, text: str) -> None:
        words = words_for((found[0] for found in re.finditer(r"[^\W\d_]{2,}", text)), *_LISTS)
        slide = words.pattern("slide")
        self.slide_word = slide
        self.slide_cell = re.compile(rf"(?i)(?:{slide}[ _.-]*)?#?(\d{{1,6}})[.:)]?")
        number, time = words.pattern("number"), words.pattern("time")
        # In each, the clearest kind of heading comes first.
        self._of_slides = (
            rf"{slide}.*(?:{number}|index|#)",
            rf"{slide}(?!.*{words.pattern('title', 'time', 'start')})",
            number,
        )
        self._of_times = (words.pattern("start"), rf"^(?!.*{words.pattern('end')}).*(?:{time}|^m?s$|^t$)")
        self._units = ((r"\bms\b|milli", 0.001), (rf"\b{words.pattern('minutes')}\b(?!.*s)", 60))

    def columns(self, header: Sequence[str]) -> tuple[int, int] | None:
        """The places of the time and of the slide, if this header names both."""
        time = _column(header, self._of_times, None)
        slide = _column(header, self._of_slides, time)
        return None if time is None or slide is None else (time, slide)

    def unit(self, heading: str) -> float:
        """How many seconds a 1 is in the column with this heading."""
        name = heading.lower().replace("_", " ")
        return next((unit for pattern, unit in self._units if re.search(pattern, name)), 1)


def _column(header: Sequence[str], patterns: Sequence[str], taken: int | None) -> int | None:
    names = [(place, name.lower()) for place, name in enumerate(header) if place != taken]
    return next((place for pattern in patterns for place, name in names if re.search(pattern, name)), None)
