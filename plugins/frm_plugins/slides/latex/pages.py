"""Slides while they are being filled."""

from collections.abc import Iterable

from formula_rules.errors import FrmError, LatexError
from formula_rules.model.deck import Formula, Slide
from frm_plugins.slides.latex.limits import MAX_FORMULAS, MAX_SLIDES
from frm_plugins.slides.lines import NEW_LINE, as_lines


class Page:
    """`level` is the rank of the heading that starts it, lower for a greater one."""

    def __init__(self, level: int | None = None) -> None:
        self.level = level
        self.is_hidden = False
        self.title: list[str] = []
        self.subtitle = ""
        self.words: list[str] = []
        self.formulas: list[Formula] = []
        self.flow: list[str | Formula] = []
        """Title, words and formulae in their order."""

    def is_empty(self) -> bool:
        return not (self.formulas or "".join(self.words).strip() or "".join(self.title).strip())

    def append(self, other: "Page") -> None:
        self.words += [" ", *other.title, " ", *other.words]
        self.formulas += other.formulas
        self.flow += [NEW_LINE, *other.flow]

    def prepend(self, others: Iterable["Page"]) -> None:
        before = Page()
        for other in others:
            before.append(other)
        self.words[:0] = [*before.words, " "]
        self.formulas[:0] = before.formulas
        self.flow[:0] = [*before.flow, NEW_LINE]


def as_slides(pages: list[Page], name: str) -> tuple[Slide, ...]:
    if len(pages) > MAX_SLIDES:
        raise FrmError(f"has more than the limit of {MAX_SLIDES:,} slides", name)
    if sum(len(page.formulas) for page in pages) > MAX_FORMULAS:
        raise FrmError(f"has more than the limit of {MAX_FORMULAS:,} formulae", name)
    slides = []
    for page in pages:
        title, text = (" ".join("".join(words).split()) for words in (page.title, page.words))
        first = {formula.latex: formula for formula in page.formulas[::-1]}
        formulas = tuple(formula for formula in page.formulas if first.pop(formula.latex, None))
        slides.append(Slide(title, text, formulas, as_lines(page.flow), " ".join(page.subtitle.split())))
    return tuple(slides)


def by_section(parts: list[Page], level: int) -> list[Page]:
    """One page for each heading of this level, so that section 3 is slide 3.

    What leads up to a section, such as a title or a chapter's opening, goes with that section.
    """
    pages: list[Page] = []
    leading: list[Page] = []
    for part in parts:
        if part.level == level:
            part.prepend(leading)
            pages.append(part)
            leading = []
        elif part.level is not None and part.level < level:
            if any(earlier.level == part.level for earlier in leading):
                pages.append(_as_one(leading))
                leading = []
            leading.append(part)
        elif leading or not pages:
            leading.append(part)
        else:
            pages[-1].append(part)
    return [*pages, _as_one(leading)] if any(not part.is_empty() for part in leading) else pages


def _as_one(parts: list[Page]) -> Page:
    at = next((at for at, part in enumerate(parts) if part.title), 0)
    parts[at].prepend(parts[:at])
    for part in parts[at + 1 :]:
        parts[at].append(part)
    return parts[at]


def legible(latex: str) -> str:
    """A formula as it reads in a title."""
    from formula_rules.latex.parser import parse
    from formula_rules.latex.plain import to_unicode

    try:
        return to_unicode(parse(latex))
    except LatexError:
        return latex
