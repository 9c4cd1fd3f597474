"""Word: lecture notes by heading, or by page where they have no headings."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from formula_rules import Deck, Source
from frm_plugins.slides.embedded.snippet import Snippet
from frm_plugins.slides.office.content import MAX_SLIDES, OLD_EQUATION_PROGRAMS, Content, Piece, warn_of_pictures
from frm_plugins.slides.office.elements import children, find, is_on, opening_later_cells, value
from frm_plugins.slides.office.fonts import is_for_code, shown
from frm_plugins.slides.office.package import Package
from frm_plugins.slides.office.runs import symbol_character
from frm_plugins.slides.office.sources import PictureSources
from frm_plugins.slides.typed.runs import Run

_SECTION_LEVELS = ("0", "1", "2")
_SCRIPTS = {"subscript": "_", "superscript": "^"}
_SPACING = {"w:tab": "\t", "w:br": "\n", "w:cr": "\n", "w:noBreakHyphen": "-"}
_DRAWINGS = ("w:drawing", "w:pict", "w:object")
_MOST_PARENT_STYLES = 10


@dataclass
class _Paragraph:
    heading: bool
    new_page: bool = False
    next_cell: bool = False
    pictured: int = 0
    pieces: list[Piece] = field(default_factory=list)
    drawings: list[Element] = field(default_factory=list)
    snippets: list[Snippet] = field(default_factory=list)

    @property
    def is_blank(self) -> bool:
        if self.pictured or self.snippets:
            return False
        return all(isinstance(piece, Run) and not piece.text.strip() for piece in self.pieces)


def read(source: Source) -> Deck:
    package = Package(source, "Word")
    name, document = package.main_part("w:document")
    part = package.related(name, "styles")
    styles = _Styles(package.xml(part) if part and part in package else Element(""))
    paragraphs = list(_paragraphs(document, styles))
    sources = PictureSources(source, package)
    targets = package.targets(name)
    for paragraph in paragraphs:
        _find_sources(paragraph, sources, targets)
    by_heading = any(paragraph.heading and not paragraph.is_blank for paragraph in paragraphs)
    unit = "section" if by_heading else "page"
    contents: list[Content] = []
    page_turned = False
    for paragraph in paragraphs:
        page_turned |= paragraph.new_page
        if paragraph.is_blank:
            continue
        if not contents or (paragraph.heading if by_heading else page_turned):
            if len(contents) == MAX_SLIDES:
                raise source.error(f"has more sections than the limit of {MAX_SLIDES:,}")
            contents.append(Content(language=source.options.language))
        contents[-1].add(paragraph.pieces, title=paragraph.heading, next_cell=paragraph.next_cell)
        contents[-1].pictured += paragraph.pictured
        sources.add(paragraph.snippets, contents[-1], f"{unit} {len(contents)}")
        page_turned = False
    warn_of_pictures(source, contents, unit)
    return Deck(tuple(content.slide() for content in contents))


def _find_sources(paragraph: _Paragraph, sources: PictureSources, targets: dict[str, str]) -> None:
    for drawing in paragraph.drawings:
        snippets = sources.snippets(drawing, targets)
        paragraph.snippets += snippets
        if snippets:
            paragraph.pictured -= sum(map(_is_old_equation, drawing.iter("other:OLEObject")))


def _is_old_equation(embedded: Element) -> bool:
    return embedded.get("ProgID", "").startswith(OLD_EQUATION_PROGRAMS)


class _Styles:
    """A style's id is in the user's language (`berschrift1`); the name of a built-in one is always English."""

    def __init__(self, styles: Element) -> None:
        self._styles = {style.get("w:styleId"): style for style in styles if style.tag == "w:style"}

    def name(self, identifier: str) -> str:
        return value(self._styles.get(identifier), "w:name", default=identifier).lower()

    def inherited(self, identifier: str, *tags: str) -> Element | None:
        for _ in range(_MOST_PARENT_STYLES):
            style = self._styles.get(identifier)
            if style is None or (found := find(style, *tags)) is not None:
                return None if style is None else found
            identifier = value(style, "w:basedOn")
        return None


def _paragraphs(element: Element, styles: _Styles, next_cells: Collection[Element] = ()) -> Iterator[_Paragraph]:
    """`next_cells` are the paragraphs that stand beside the one before, in a table."""
    for child in children(element):
        if child.tag in ("m:oMath", "m:oMathPara"):
            yield _Paragraph(heading=False, pieces=[child])
        elif child.tag == "w:tr":
            yield from _paragraphs(child, styles, set(opening_later_cells(child, "w:tc", "w:p")))
        elif child.tag != "w:p":
            yield from _paragraphs(child, styles, next_cells)
        elif not styles.name(style := value(child, "w:pPr", "w:pStyle")).startswith("toc"):
            level = value(child, "w:pPr", "w:outlineLvl") or value(styles.inherited(style, "w:pPr", "w:outlineLvl"))
            heading = level in _SECTION_LEVELS or re.fullmatch("heading ?[123]|title", styles.name(style)) is not None
            paragraph = _Paragraph(heading, is_on(child, "w:pPr", "w:pageBreakBefore"), next_cell=child in next_cells)
            following: list[_Paragraph] = []
            _gather(child, style, styles, paragraph, following)
            yield from (paragraph, *following)


def _gather(element: Element, style: str, styles: _Styles, paragraph: _Paragraph, following: list[_Paragraph]) -> None:
    """Fills a paragraph. Text boxes in it, and a page break after its text, go to `following`."""
    for child in children(element):
        if child.tag in ("m:oMath", "m:oMathPara"):
            paragraph.pieces.append(child)
        elif child.tag == "w:txbxContent":
            following += _paragraphs(child, styles)
        elif child.tag == "other:OLEObject":
            paragraph.pictured += _is_old_equation(child)
        elif child.tag == "w:lastRenderedPageBreak" or (child.tag == "w:br" and child.get("w:type") == "page"):
            if paragraph.is_blank:
                paragraph.new_page = True
            else:
                following.append(_Paragraph(heading=False, new_page=True))
        elif not child.tag.endswith("Pr") and not is_on(child, "w:rPr", "w:vanish"):
            _gather(child, style, styles, paragraph, following)
            if child.tag == "w:r":
                paragraph.pieces.append(_run(child, style, styles))
            elif child.tag in _DRAWINGS:
                paragraph.drawings.append(child)


def _run(run: Element, paragraph_style: str, styles: _Styles) -> Run:
    def setting(tag: str) -> Element | None:
        own_style = value(run, "w:rPr", "w:rStyle")
        found = [find(run, "w:rPr", tag), *(styles.inherited(s, "w:rPr", tag) for s in (own_style, paragraph_style))]
        return next((element for element in found if element is not None), None)

    fonts = setting("w:rFonts")
    font = "" if fonts is None else fonts.get("w:ascii", "")
    text = "".join(_characters(child, font) for child in children(run))
    return Run(text, _SCRIPTS.get(value(setting("w:vertAlign")), ""), is_for_code(font))


def _characters(element: Element, font: str) -> str:
    if element.tag == "w:t":
        return shown(element.text or "", font)
    return symbol_character(element) or _SPACING.get(element.tag, "")
