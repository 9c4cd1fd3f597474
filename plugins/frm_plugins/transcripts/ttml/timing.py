"""When each piece of a document's text is shown, and what else it inherits from the elements around it."""

import re
from dataclasses import dataclass, field, replace
from math import inf

from frm_plugins.transcripts.markup import as_script
from frm_plugins.transcripts.ttml.times import Clock
from frm_plugins.transcripts.xml_tree import Node

_CONTENT = ("div", "p", "span")
_SCRIPTS = {"super": "sup", "sub": "sub"}


@dataclass(frozen=True, slots=True)
class Scope:
    """What holds for the content of an element. `is_timed` says that it, or one around it, states a time."""

    begin: float = 0
    end: float = inf
    is_timed: bool = False
    agents: str = ""
    language: str = ""
    keeps_space: bool = False
    script: str | None = None


@dataclass(slots=True)
class Paragraph:
    node: Node
    scope: Scope
    pieces: list[tuple[str, Scope]] = field(default_factory=list)


class Schedule:
    """The paragraphs of a document.

    An element's times count from the begin of its parent, or in a sequence from the end of the sibling before it.
    Many programs count from the start of the recording all the same; `absolute` reads the times that way.
    """

    def __init__(self, root: Node, clock: Clock, *, absolute: bool) -> None:
        self._clock = clock
        self._absolute = absolute
        self.paragraphs: list[Paragraph] = []
        self.misplaced: list[Node] = []
        """The elements that lie outside the time of their parent, so that a player would never show them."""
        for body in root.children("body"):
            self._visit(body, _inherited(root, Scope()), 0, None)

    def _visit(self, node: Node, outer: Scope, origin: float, paragraph: Paragraph | None) -> float:
        """Gives the time at which the element ends."""
        scope = self._timed(node, _inherited(node, outer), origin)
        if paragraph is None and (node.name in ("p", "span") or node.text):
            paragraph = Paragraph(node, scope)
            self.paragraphs.append(paragraph)
        elif paragraph is not None and node.name == "p":
            paragraph.pieces.append(("\n", scope))
        in_sequence = node.attributes.get("timeContainer") == "seq"
        latest = scope.begin
        for part in node.content:
            if isinstance(part, str):
                if paragraph is not None:
                    paragraph.pieces.append((_text(part, scope), scope))
            elif part.prefix != node.prefix:  # an extension, such as a picture
                continue
            elif part.name == "br" and paragraph is not None:
                paragraph.pieces.append(("\n", scope))
            elif part.name in _CONTENT:
                ended = self._visit(part, scope, latest if in_sequence else scope.begin, paragraph)
                latest = max(latest, ended)
        states_end = "end" in node.attributes or "dur" in node.attributes
        return scope.end if states_end and scope.end < inf else latest

    def _timed(self, node: Node, outer: Scope, origin: float) -> Scope:
        offset, end_offset, duration = (self._clock.time(node, name) for name in ("begin", "end", "dur"))
        if offset is None and end_offset is None and duration is None:
            return outer if origin == outer.begin else replace(outer, begin=origin)
        zero = 0 if self._absolute else origin
        begin = origin if offset is None else zero + offset
        if offset is None and node.name == "p" and "begin" in node.attributes and self.paragraphs:
            before = self.paragraphs[-1].scope  # Its own begin is broken, so it follows this one.
            begin = max(begin, before.end if before.end < outer.end else before.begin)
        end = inf
        if end_offset is not None:
            end = zero + end_offset
        if duration is not None:
            end = min(end, begin + duration)
        if begin > outer.end or (begin == outer.end and end > begin) or end < outer.begin:
            self.misplaced.append(node)
        else:
            end = min(end, outer.end)
        return replace(outer, begin=begin, end=max(begin, end), is_timed=True)


def _inherited(node: Node, outer: Scope) -> Scope:
    given = node.attributes
    if given.keys().isdisjoint(("agent", "lang", "space", "fontVariant")):
        return outer
    return replace(
        outer,
        agents=given.get("agent", outer.agents),
        language=given.get("lang", outer.language),
        keeps_space=given["space"] == "preserve" if "space" in given else outer.keeps_space,
        script=_SCRIPTS.get(given["fontVariant"]) if "fontVariant" in given else outer.script,
    )


def _text(text: str, scope: Scope) -> str:
    if not scope.keeps_space:
        text = re.sub(r"[ \t\r\n]+", " ", text)
    return as_script(scope.script, text) if scope.script else text
