"""Office's XML as elements with short names such as `a:t`. No entity is ever declared, so none is resolved."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

MAX_DEPTH = 200
_CHUNK = 4_000_000
_ATTRIBUTE = re.compile(rb"=[\s\0]*+[\"']")
_SPARE_ATTRIBUTES = 100_000

# By a piece of the namespace, since the strict and the transitional standard name each one differently.
_PREFIXES = {
    "/presentationml/": "p",
    "/wordprocessingml/": "w",
    "/diagram": "dgm",
    "/drawingml/": "a",
    "/math": "m",
    "/markup-compatibility/": "mc",
    "/relationships": "r",
}


class XmlError(Exception):
    """The message continues "its part NAME …"."""


def parse_xml(data: bytes) -> Element:
    builder, depth = TreeBuilder(), 0

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > MAX_DEPTH:
            raise XmlError(f"is nested deeper than the limit of {MAX_DEPTH} elements")
        builder.start(_short(name), {_short(key): value for key, value in attributes.items()})

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(_short(name))

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, builder.data
    try:
        for offset in range(0, len(data), _CHUNK):
            chunk = data[offset : offset + _CHUNK]
            if len(_ATTRIBUTE.findall(chunk)) > _SPARE_ATTRIBUTES + 4 * chunk.count(b"<"):
                raise XmlError("is damaged: it has far more attributes than elements")
            parser.Parse(chunk, False)
        parser.Parse(b"", True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise XmlError(f"is damaged: {error}") from None
    return builder.close()


def children(element: Element) -> Iterator[Element]:
    """What Office shows: of alternative content the first choice, and nothing that a tracked change removed."""
    for child in element:
        if child.tag == "mc:AlternateContent":
            if len(child):
                yield from children(child[0])
        elif child.tag not in ("w:del", "w:moveFrom"):
            yield child


def find(element: Element | None, *tags: str) -> Element | None:
    """The first child with the first tag, its first child with the second, and so on."""
    for tag in tags:
        if element is None:
            break
        element = next((child for child in element if child.tag == tag), None)
    return element


def value(element: Element | None, *tags: str, default: str = "") -> str:
    """The `val` of a property; `default` if the property is not there."""
    found = find(element, *tags)
    return default if found is None else found.get("m:val", found.get("w:val", ""))


def is_on(element: Element | None, *tags: str) -> bool:
    return value(element, *tags, default="0") not in ("0", "off", "false")


@lru_cache(maxsize=2048)
def _short(name: str) -> str:
    namespace, _, local = name.rpartition(" ")
    if not namespace:
        return local
    return next((prefix for piece, prefix in _PREFIXES.items() if piece in namespace), "other") + f":{local}"


def _refuse_doctype(*_: object) -> NoReturn:
    raise XmlError("has a DOCTYPE, which Office never writes and frm does not read")


def opening_later_cells(row: Element, cell_tag: str, paragraph_tag: str) -> list[Element]:
    """The first paragraph of each cell in a table's row, but for the first cell's."""
    cells = [cell for cell in children(row) if cell.tag == cell_tag]
    firsts = (next(cell.iter(paragraph_tag), None) for cell in cells[1:])
    return [paragraph for paragraph in firsts if paragraph is not None]
