"""Which headings and rules start a slide. Each family of tools has its own way."""

from collections import Counter

from frm_plugins.slides.latex.pages import Page, by_section
from frm_plugins.slides.markdown.blocks import RULE
from frm_plugins.slides.markdown.front_matter import FrontMatter


def as_pages(parts: list[Page], front: FrontMatter) -> list[Page]:
    """`parts` starts with the title from the front matter, then what stands before the first heading or rule."""
    title, *parts = parts
    if front.is_marp:
        return split(parts, front.level("headingDivider") or RULE)
    opening = [] if title.is_empty() else [title]
    if front.is_xaringan:
        return ([] if front.value("seal").lower() == "false" else opening) + split(parts, RULE)
    if front.is_for_pandoc_slides:
        level = front.level("slide[-_]level")
        if level is None:
            level = (
                2
                if front.value("format", nested=False) or "ioslides" in front.text or front.block("format")
                else _pandoc_level(parts)
            )
        contents = [Page()] if front.value("toc").lower() == "true" else []
        return opening + contents + split(parts, level)
    return unmarked(parts)


def unmarked(parts: list[Page]) -> list[Page]:
    """With no word on its tool, a text is slides if it has rules throughout, and else notes in sections."""
    counts = Counter(part.level for part in parts)
    headed = Counter(part.level for part in parts if part.level and _has_content(part))
    level = min((level for level in headed if level and counts[level] > 1), default=None)
    if counts[RULE] and counts[level or 1] <= 3 * (counts[RULE] + 1):
        return split(parts, RULE)
    for part in parts:
        part.level = part.level or None
    return by_section(parts, level or min((level for level in counts if level), default=1))


def split(parts: list[Page], level: int) -> list[Page]:
    """A slide for each rule, and for each heading down to a level."""
    pages: list[Page] = []
    for part in parts:
        starts = part.level is not None and part.level <= level
        if pages and pages[-1].is_empty() and not pages[-1].level and (part.level or pages[-1].level is None):
            pages[-1] = part  # a heading right after a rule heads the rule's slide
            part.level = part.level or RULE
        elif starts or not pages:
            pages.append(part)
        else:
            if not pages[-1].title:
                pages[-1].title, part.title = part.title, []
            pages[-1].append(part)
    if pages and pages[-1].is_empty() and not pages[-1].level:
        pages.pop()
    return [page for page in pages if not page.is_hidden]


def _has_content(part: Page) -> bool:
    return bool(part.formulas or "".join(part.words).strip())


def _pandoc_level(parts: list[Page]) -> int:
    """The highest heading that content follows at once."""
    return min((part.level for part in parts if part.level and _has_content(part)), default=6)
