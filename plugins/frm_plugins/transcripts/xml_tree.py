"""XML as a tree with line numbers. No entity can be declared, so none is expanded, and no other file is opened."""

import html
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from formula_rules import Source

MAX_DEPTH = 100
MAX_ELEMENTS = 1_000_000

_CUT_OFF = {expat.errors.XML_ERROR_NO_ELEMENTS, expat.errors.XML_ERROR_UNCLOSED_TOKEN}


@dataclass(slots=True)
class Node:
    """Names are without their prefixes: portals use those of many drafts, and often forget to declare them."""

    name: str
    prefix: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    line: int = 1
    content: list["Node | str"] = field(default_factory=list)

    @property
    def text(self) -> str:
        """What it holds itself, on one line."""
        return " ".join("".join(part for part in self.content if isinstance(part, str)).split())

    def children(self, name: str) -> Iterator["Node"]:
        return (part for part in self.content if isinstance(part, Node) and part.name == name)

    def descendants(self, name: str) -> Iterator["Node"]:
        for part in self.content:
            if isinstance(part, Node):
                if part.name == name:
                    yield part
                yield from part.descendants(name)


def parse_xml(source: Source) -> Node:
    """The root element."""
    text = source.text.lstrip()
    blank_lines = source.text.count("\n", 0, len(source.text) - len(text))
    document = Node("")
    open_nodes = [document]
    elements = 0
    parser = expat.ParserCreate()

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal elements
        elements += 1
        line = parser.CurrentLineNumber + blank_lines
        if elements > MAX_ELEMENTS:
            raise source.error(f"has more elements than the limit of {MAX_ELEMENTS:,}")
        if len(open_nodes) > MAX_DEPTH:
            raise source.error(f"is nested deeper than the limit of {MAX_DEPTH} elements", line)
        prefix, _, name = tag.rpartition(":")
        node = Node(name, prefix, {key.rpartition(":")[2]: value.strip() for key, value in attributes.items()}, line)
        open_nodes[-1].content.append(node)
        open_nodes.append(node)

    def doctype(name: str, system_id: str | None, public_id: str | None, has_declarations: bool) -> None:
        if has_declarations:
            line = parser.CurrentLineNumber + blank_lines
            raise source.error("has a DOCTYPE with declarations, which frm does not read", line)

    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = doctype
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda tag: open_nodes.pop()
    parser.CharacterDataHandler = lambda data: open_nodes[-1].content.append(data)
    # People type HTML's `&nbsp;` and `&auml;`. With a DTD assumed and never read, expat reports them and goes on.
    parser.UseForeignDTD(True)
    parser.SkippedEntityHandler = lambda name, _: open_nodes[-1].content.append(html.unescape(f"&{name};"))
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        cause = expat.errors.messages[error.code]
        if cause in _CUT_OFF:
            cause = "it is cut off"
        raise source.error(f"is not valid XML: {cause}", error.lineno + blank_lines) from None
    return next(part for part in document.content if isinstance(part, Node))
