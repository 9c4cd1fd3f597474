"""Which files hold the pictures of a lecture's slides."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from formula_rules import ReadOptions, SlideSummary, Source
from formula_rules.io.signatures import PICTURE, kind_of
from formula_rules.prepared import GIVEN
from frm_plugins.outputs.page.slides import is_pdf
from frm_plugins.slides.pictures import pictures_in


class Pictured(NamedTuple):
    """The pictures of a deck: one PDF, or a file for each slide. `first` is its first slide's number in the lecture.

    Where the pages are not simply the slides, `shown` gives for each page the slides of the deck that it may be.
    """

    files: Sequence[Path]
    first: int
    is_pdf: bool = True
    shown: Sequence[Sequence[int]] | None = None

    def slides_on(self, index: int) -> list[int]:
        """Their numbers in the lecture."""
        numbers = [index + 1] if self.shown is None else self.shown[index]
        return [self.first + number - 1 for number in numbers]


def pictured_decks(slides: Sequence[SlideSummary], options: ReadOptions) -> list[Pictured]:
    firsts = dict.fromkeys((Path(slide.deck), slide.slide - slide.page + 1) for slide in slides if slide.deck != GIVEN)
    decks = (_pictured(path, first, options) for path, first in firsts)
    return [deck for deck in decks if deck]


def _pictured(path: Path, first: int, options: ReadOptions) -> Pictured | None:
    if path.is_dir():
        return Pictured(pictures_in(path), first, is_pdf=False)
    if not path.is_file():
        return None
    if kind_of(Source.open(path).head) == PICTURE:
        return Pictured([path], first, is_pdf=False)
    if is_pdf(str(path)):
        return Pictured([path], first)
    twin = path.with_suffix(".pdf")
    if not is_pdf(str(twin)):
        return None
    from frm_workflows.watching.twins import slides_of_pages

    shown = slides_of_pages(twin, path, options)
    return Pictured([twin], first, shown=shown) if any(shown) else None
