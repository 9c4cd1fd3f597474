"""PowerPoint: the slides in the order shown, numbered as PowerPoint numbers them."""

from collections.abc import Iterator
from functools import cached_property
from xml.etree.ElementTree import Element

from formula_rules import Deck, Source
from frm_plugins.slides.embedded import add_ins
from frm_plugins.slides.numbering import listed
from frm_plugins.slides.office.content import MAX_SLIDES, OLD_EQUATION_PROGRAMS, Content, Piece
from frm_plugins.slides.office.elements import children, find, opening_later_cells
from frm_plugins.slides.office.fonts import is_for_code, shown
from frm_plugins.slides.office.package import Package
from frm_plugins.slides.office.pictured import slides_with_pictures
from frm_plugins.slides.office.sources import PictureSources
from frm_plugins.slides.typed.runs import Run

_TITLES = ("title", "ctrTitle")
_MARGINS = ("dt", "ftr", "hdr", "sldNum")
_SHAPES = ("p:pic", "p:sp", "p:grpSp", "p:graphicFrame")


def read(source: Source) -> Deck:
    package = Package(source, "PowerPoint")
    name, presentation = package.main_part("p:presentation")
    order = find(presentation, "p:sldIdLst")
    entries = [] if order is None else list(order)
    if len(entries) > MAX_SLIDES:
        raise source.error(f"has more slides than the limit of {MAX_SLIDES:,}")
    targets = package.targets(name)
    sources = PictureSources(source, package)
    contents, hidden = [], []
    for number, entry in enumerate(entries, 1):
        if (part := targets.get(entry.get("r:id", ""))) is None:
            raise package.damaged(f"slide {number} is missing")
        slide = package.xml(part)
        content = _SlideReader(package, part, sources, number, source.options.language).read(slide)
        if slide.get("show") in ("0", "false"):
            hidden += [number] if content.formulas else []
            content = Content("(hidden)")
        contents.append(content)
    if hidden:
        source.warn(f"the formulae of hidden {listed('slide', hidden)} are left out; unhide a slide that was shown")
    return Deck(tuple(slides_with_pictures(source, package, contents)))


class _SlideReader:
    def __init__(self, package: Package, part: str, sources: PictureSources, number: int, language: str | None) -> None:
        self._package, self._part, self._content = package, part, Content(language=language)
        self._sources = sources
        self._place = f"slide {number}"
        self._opening_later_cells: set[Element] = set()

    def read(self, slide: Element) -> Content:
        self._walk(slide, title=False)
        if not self._content.title and self._content.lines and len(self._content.lines[0]) <= 80:
            self._content.title = self._content.lines.pop(0)  # typed into a plain text box
        return self._content

    @cached_property
    def _targets(self) -> dict[str, str]:
        return self._package.targets(self._part)

    def _linked(self, link: Element, attribute: str) -> Iterator[Element]:
        """The part that a link names; only once, so that parts cannot call each other for ever."""
        part = self._targets.pop(link.get(attribute, ""), None)
        if part is not None and part in self._package:
            yield self._package.xml(part)

    def _walk(self, element: Element, title: bool) -> None:
        for child in children(element):
            if child.tag == "a:p":
                self._content.add(list(_pieces(child)), title=title, next_cell=child in self._opening_later_cells)
            elif child.tag == "a:tr":
                self._opening_later_cells = set(opening_later_cells(child, "a:tc", "a:p"))
                self._walk(child, title)
            elif child.tag == "p:oleObj":
                self._content.pictured += child.get("progId", "").startswith(OLD_EQUATION_PROGRAMS)
            elif child.tag == "a:blip" and child.get("r:embed") in self._targets:
                self._content.pictures.append(self._targets[child.get("r:embed", "")])
            elif child.tag == "dgm:relIds":
                for diagram in self._linked(child, "r:dm"):
                    self._read_smart_art(diagram)
            elif not _is_hidden(child) and (role := _placeholder(child)) not in _MARGINS:
                has_source = child.tag in _SHAPES and self._read_source(child)
                if not has_source:
                    self._walk(child, title or role in _TITLES)

    def _read_source(self, shape: Element) -> bool:
        """Whether the shape carries its LaTeX, which then stands for all that is in it."""
        snippets = self._sources.snippets(shape, self._targets)
        self._sources.add(snippets, self._content, self._place)
        if not snippets and add_ins.is_formula(self._sources.tags(shape, self._targets)):
            self._content.pictured += 1
        return bool(snippets)

    def _read_smart_art(self, element: Element) -> None:
        for child in children(element):
            if child.tag == "a:p":
                self._content.add(list(_pieces(child)))
            else:
                self._read_smart_art(child)


def _placeholder(shape: Element) -> str | None:
    found = find(shape, "p:nvSpPr", "p:nvPr", "p:ph") if shape.tag == "p:sp" else None
    return None if found is None else found.get("type")


def _is_hidden(shape: Element) -> bool:
    found = find(shape[0], "p:cNvPr") if len(shape) and shape[0].tag.startswith("p:nv") else None
    return found is not None and found.get("hidden") in ("1", "true") and shape.tag != "p:spTree"


def _pieces(element: Element) -> Iterator[Piece]:
    for child in children(element):
        if child.tag in ("a:r", "a:fld"):
            yield _run(child)
        elif child.tag == "a:br":
            yield Run("\n")
        elif child.tag in ("m:oMath", "m:oMathPara"):
            yield child
        elif not child.tag.endswith("Pr"):
            yield from _pieces(child)


def _run(run: Element) -> Run:
    style, text = find(run, "a:rPr"), find(run, "a:t")
    font, symbol_font = (_typeface(find(style, tag)) for tag in ("a:latin", "a:sym"))
    baseline = "" if style is None else style.get("baseline", "").strip("0%.")
    script = "" if baseline in ("", "-") else "_" if baseline.startswith("-") else "^"
    return Run(shown("" if text is None else text.text or "", font, symbol_font), script, is_for_code(font))


def _typeface(font: Element | None) -> str:
    return "" if font is None else font.get("typeface", "")
