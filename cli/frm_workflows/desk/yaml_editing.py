"""Adds to the text of a YAML file. It only ever inserts, at places that the parser marks."""

import re
from collections.abc import Mapping, Sequence

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

Value = str | Mapping[str, "Value"] | Sequence["Value"]

_LINE_END = re.compile(r"\r*\n|\r")
_PADDING = "\0\x1a"  # as a crash or DOS leaves it at the end of a file
_AS_READ = {"\t": "  ", "\xa0": " ", "\ufeff": "", "\0": "", "\x1a": ""}
_INDENT = 2


class Document:
    """Each method gives the whole text with one addition."""

    def __init__(self, text: str) -> None:
        self._text = text
        pieces = [_AS_READ.get(character, character) for character in text]
        self._offsets = [at for at, piece in enumerate(pieces) for _ in piece]
        self._offsets.append(len(text.rstrip(_PADDING)))
        first_line_end = _LINE_END.search(text)
        self._line_end = first_line_end[0] if first_line_end else "\n"
        self._root: Node | None = next(yaml.compose_all("".join(pieces), yaml.BaseLoader), None)

    def node_at(self, path: Sequence[str]) -> Node | None:
        node = self._root
        for key in path:
            pairs = node.value if isinstance(node, MappingNode) else ()
            node = next((value for name, value in pairs if name.value.strip() == key), None)
        return node

    def with_value(self, path: Sequence[str], value: Value) -> str:
        """A list's items are added to those at the path, and a text to a list. What the path lacks is made."""
        node = self.node_at(path)
        if node is None and path:
            return self.with_value(path[:-1], {path[-1]: value})
        if not path and not _is_flow(node):
            column = node.start_mark.column if isinstance(node, MappingNode) else 0
            return self._with_last_lines(node, _lines(value, column))
        assert node is not None
        if isinstance(node, ScalarNode):
            return self._with_first_value(node, self.node_at(path[:-1]), value)
        if isinstance(node, SequenceNode) and isinstance(value, str):
            value = [value]
        if _is_flow(node):
            return self._with_flow_items(node, _flow(value)[1:-1])
        return self._with_lines_after(node, _lines(value, self._column_of_entries(node)))

    def with_longer_text(self, node: ScalarNode, more: str) -> str:
        """`more` must hold nothing that YAML gives a meaning, except for apostrophes."""
        if node.style in ("'", '"'):
            more = more.replace("'", "''") if node.style == "'" else more
            return self._inserted(self._offsets[node.end_mark.index - 1], more)
        return self._inserted(self._end_of(node), more)

    def _with_first_value(self, empty: ScalarNode, parent: Node | None, value: Value) -> str:
        assert parent is not None
        if _is_flow(parent) or isinstance(value, str):
            return self._inserted(self._end_of(empty), f" {_flow(value)}")
        return self._with_lines_after(empty, _lines(value, parent.start_mark.column + _INDENT))

    def _with_flow_items(self, node: Node, items: str) -> str:
        if not node.value:
            return self._inserted(self._offsets[node.start_mark.index] + 1, items)
        last = _last_child(node)
        gap = " " if isinstance(last, ScalarNode) and not last.value else ""
        return self._inserted(self._end_of(last), f"{gap}, {items}")

    def _with_lines_after(self, node: Node, lines: list[str]) -> str:
        """A comment stays on its line."""
        line_end = _LINE_END.search(self._text, self._end_of(node))
        at = line_end.start() if line_end else self._offsets[-1]
        return self._inserted(at, "".join(self._line_end + line for line in lines))

    def _with_last_lines(self, root: Node | None, lines: list[str]) -> str:
        """At the end of the document, and so below the comments that end its last section."""
        at = self._offsets[root.end_mark.index if root else -1]
        before = self._text[:at].lstrip("\ufeff")
        opening = self._line_end if before and not before.endswith(("\n", "\r")) else ""
        return self._inserted(at, opening + "".join(line + self._line_end for line in lines))

    def _column_of_entries(self, node: Node) -> int:
        """Of a list's dashes, or a mapping's keys."""
        if isinstance(node, MappingNode):
            return int(node.value[0][0].start_mark.column)
        first = node.value[0].start_mark
        dash = first.buffer.rindex("-", 0, first.index)
        return int(dash - max(first.buffer.rfind(end, 0, dash) for end in "\r\n") - 1)

    def _end_of(self, node: Node) -> int:
        """The offset after its last character. The parser's mark may lie beyond comments and empty lines."""
        while not isinstance(node, ScalarNode) and not _is_flow(node):
            node = _last_child(node)
        return len(self._text[: self._offsets[node.end_mark.index]].rstrip())

    def _inserted(self, at: int, addition: str) -> str:
        return self._text[:at] + addition + self._text[at:]


def _is_flow(node: Node | None) -> bool:
    return isinstance(node, MappingNode | SequenceNode) and bool(node.flow_style)


def _last_child(node: Node) -> Node:
    last: Node = node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1]
    return last


def _lines(value: Value, column: int) -> list[str]:
    """In block style, with each item of a list on one line."""
    indent = " " * column
    if not isinstance(value, Mapping):
        return [f"{indent}- {_flow(item)}" for item in value]
    lines = []
    for key, inner in value.items():
        if isinstance(inner, str):
            lines.append(f"{indent}{_key(key)}: {_flow(inner)}")
        else:
            lines += [f"{indent}{_key(key)}:", *_lines(inner, column + _INDENT)]
    return lines


def _flow(value: Value) -> str:
    if isinstance(value, str):
        return "'" + value.replace("'", "''") + "'"
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_key(key)}: {_flow(inner)}" for key, inner in value.items()) + "}"
    return "[" + ", ".join(map(_flow, value)) + "]"


def _key(key: str) -> str:
    return key if key.isascii() and key.isalpha() else _flow(key)
