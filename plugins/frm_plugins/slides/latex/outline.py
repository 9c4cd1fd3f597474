"""Which slide the words and formulae of a document belong to."""

import re

from formula_rules.model.deck import Formula
from frm_plugins.slides.latex.pages import Page, by_section, legible
from frm_plugins.slides.lines import NEW_LINE


class Outline:
    """Whether a document counts by frames or by sections is known only at its end, so both are kept."""

    def __init__(self) -> None:
        self._frames: list[Page] = []
        self._sections = [Page()]
        self._page = self._sections[0]
        self._labelled: dict[str, Page] = {}
        self._between: list[tuple[int, Formula]] = []
        self._in_title = False

    def write(self, text: str) -> None:
        self._page.flow.append(text)
        self._add_words(text)

    def _add_words(self, text: str) -> None:
        (self._page.title if self._in_title else self._page.words).append(text)

    def add(self, formula: Formula) -> None:
        self._page.formulas.append(formula)
        self._page.flow.append(formula)
        self._add_words(legible(formula.latex) if self._in_title else " ")
        if self._page is self._sections[-1] and not self._in_title:
            self._between.append((len(self._frames), formula))

    def in_title(self, inside: bool) -> None:
        """A second title on a page counts among its words."""
        self._in_title = inside and not "".join(self._page.title).strip()
        self._page.words.append(" ")
        self._page.flow.append(NEW_LINE)

    def end_subtitle(self) -> None:
        """The subtitle is what a title page has after its title."""
        self._page.subtitle = "".join(self._page.words)

    def begin_section(self, level: int) -> None:
        self._page, self._in_title = Page(level), False
        self._sections.append(self._page)

    def begin_frame(self, options: str, hidden: bool) -> None:
        self._page, self._in_title = Page(), False
        if not hidden:
            self._frames.append(self._page)
        if label := re.search(r"label *= *\{?([^,{}]+)", options):
            self._labelled[label[1].strip()] = self._page

    def end_frame(self) -> None:
        self._page, self._in_title = self._sections[-1], False

    def repeat_frame(self, label: str) -> None:
        self._frames.append(self._labelled.get(label, Page()))

    def pages(self, only_frames: bool) -> list[Page]:
        if self._frames:
            # Beamer prints what stands between frames, but gives it no number of its own.
            for frames_before, formula in [] if only_frames else self._between:
                self._frames[max(frames_before - 1, 0)].formulas.append(formula)
            return self._frames
        levels = {section.level for section in self._sections}
        return by_section(self._sections, next((level for level in (2, 1, 3, 4) if level in levels), 0))
