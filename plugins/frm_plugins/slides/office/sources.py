"""Finds the LaTeX source of a picture in an Office file: in its tags, in its own file or in its alternative text."""

from collections.abc import Iterable, Mapping
from xml.etree.ElementTree import Element

from formula_rules import Source
from frm_plugins.slides.embedded import add_ins, descriptions, latexit
from frm_plugins.slides.embedded.reading import SnippetReader
from frm_plugins.slides.embedded.snippet import Snippet
from frm_plugins.slides.office.content import Content
from frm_plugins.slides.office.elements import find
from frm_plugins.slides.office.package import Package

# Office keeps a pasted PDF as it is, or inside one of the other two formats.
_MAY_HOLD_A_PDF = (".pdf", ".emf", ".pict", ".pct")
# By tag, the attribute with the alternative text or the picture's file. `other:` is Word's older kind of drawing.
_DESCRIPTIONS = {"p:cNvPr": "descr", "a:docPr": "descr", "other:shape": "alt"}
_FILES = {"a:blip": "r:embed", "other:imagedata": "r:id"}


class PictureSources:
    """`targets` are the parts that a shape's slide or document refers to, by relationship id."""

    def __init__(self, source: Source, package: Package) -> None:
        self._reader = SnippetReader(source)
        self._package = package
        self._tags: dict[str, dict[str, str]] = {}
        self._files: dict[str, list[Snippet]] = {}

    def snippets(self, shape: Element, targets: Mapping[str, str]) -> list[Snippet]:
        """Empty if the shape carries no source."""
        if tagged := add_ins.snippet_in(self.tags(shape, targets)):
            return [tagged]
        if not _is_picture(shape):
            return []
        for link in _attributes(shape, _FILES):
            if found := self._in_file(targets.get(link, "")):
                return found
        described = map(descriptions.snippet_in, _attributes(shape, _DESCRIPTIONS))
        return list(dict.fromkeys(filter(None, described)))

    def add(self, snippets: Iterable[Snippet], content: Content, place: str) -> None:
        """Puts what the sources show on a slide, which warnings call `place`."""
        for snippet in snippets:
            shown = self._reader.read(snippet, place)
            content.formulas += shown.formulas
            if shown.text:
                content.lines.append(shown.text)

    def tags(self, shape: Element, targets: Mapping[str, str]) -> dict[str, str]:
        """What add-ins have noted on a shape in PowerPoint."""
        link = find(shape[0], "p:nvPr", "p:custDataLst", "p:tags") if len(shape) else None
        if link is None:
            return {}
        part = targets.get(link.get("r:id", ""), "")
        if part not in self._tags and part in self._package:
            self._tags[part] = {tag.get("name", "").upper(): tag.get("val", "") for tag in self._package.xml(part)}
        return self._tags.get(part, {})

    def _in_file(self, part: str) -> list[Snippet]:
        if part not in self._files and part.lower().endswith(_MAY_HOLD_A_PDF):
            self._files[part] = latexit.snippets_in_file(self._package.small_picture(part))
        return self._files.get(part, [])


def _is_picture(shape: Element) -> bool:
    """Text boxes, tables and groups are read for what they hold, whatever their description says."""
    if shape.tag in ("p:sp", "p:grpSp"):
        return False
    tags = {element.tag for element in shape.iter()}
    has_picture = "p:oleObj" in tags or not tags.isdisjoint(_FILES)
    return has_picture and tags.isdisjoint(("a:tbl", "w:txbxContent"))


def _attributes(shape: Element, names: Mapping[str, str]) -> list[str]:
    return [element.get(names[element.tag], "") for element in shape.iter() if element.tag in names]
