"""The words in a list of slide times: before a slide's number, and in the headings of its columns."""

import re
from collections.abc import Sequence

from frm_plugins.file_words import words_for
from frm_plugins.transcripts.cells import NUMBER

_LISTS = ("slide", "number", "title", "time", "start", "end", "hours", "minutes", "seconds")


class Headings:
    """`slide_word` is a pattern for the word before a number, and `slide_cell` for a cell with a slide.

    `spelled_time` is one for a time such as "1 h 5 min 30 s", with a group for each unit, and `seconds_word` for
    the last of these units.
    """

    def __init__(self, text: str) -> None:
        # A Latin letter by itself is a symbol, such as s. In another script it may be a word.
        words = words_for((found[0] for found in re.finditer(r"[^\W\d_]{2,}|[^\W\0-\x7f]", text)), *_LISTS)
        hours, minutes, seconds = map(words.pattern, ("hours", "minutes", "seconds"))
        self.spelled_time = re.compile(
            rf"""(?ix)(?:PT)?
            (?:(\d{{1,3}})\ ?(?:h|{hours}\.?)\ ?)?
            (?:(\d{{1,5}})\ ?(?:m|{minutes}\.?)\ ?)?
            (?:({NUMBER})\ ?(?:s|{seconds}\.?))?"""
        )
        self.seconds_word = seconds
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
        self._units = ((r"\bms\b|milli", 0.001), (rf"\b{minutes}\b(?!.*s)", 60))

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
