"""TikZ's loops and inline pictures, as far as they make formulae."""

import re

from frm_plugins.slides.latex.expander import Command, Expander
from frm_plugins.slides.latex.limits import MAX_STEPS, MAX_TURNS
from frm_plugins.slides.latex.stream import Stream
from frm_plugins.slides.latex.tokens import joined, template, tokenize, unplaced

_MAY_SHOW_MATHS = frozenset(("$", "\\(", "\\[", "\\begin", "\\frame", "\\input", "\\csname"))


def _values(items: str) -> list[str]:
    """Spells out `1,3,...,9` and `A,...,Z`."""
    values: list[str] = []
    listed = [item.strip() for item in items.split(",")][:MAX_TURNS]
    for item, following in zip(listed, [*listed[1:], ""], strict=True):
        ends = [*values[-2:], following]
        if item != "...":
            values.append(item)
        elif values and all(re.fullmatch(r"-?[0-9]{1,9}", end) for end in ends):
            values += map(str, _between([*map(int, ends)]))
        elif values and all(re.fullmatch(r"[A-Za-z]", end) for end in ends):
            values += map(chr, _between([*map(ord, ends)]))
    return values[:MAX_TURNS]


def _between(ends: list[int]) -> range:
    last, end = ends[-2:]
    step = last - ends[0] or (1 if end > last else -1)
    return range(last + step, end, step)[:MAX_TURNS]


def _body(stream: Stream) -> list[str]:
    return stream.argument() if stream.peek() == "{" else [*(stream.until([";"]) or []), ";"]


def _for_each(tex: Expander) -> None:
    stream, names = tex.stream, []
    while stream.peek() not in ("in", "", "{", "\\end"):
        if stream.optional() is None and (token := stream.single())[0] == "\\":
            names.append(str(token))
    stream.take("in")
    values = _values(joined(tex.expanded(stream.argument())))
    body = _body(stream)
    # Most loops only draw, and one turn gives their words. Nor may loops use up the steps that the deck needs.
    matters = any(token in _MAY_SHOW_MATHS or token in tex.definitions.macros for token in body if token not in names)
    for value in values[::-1] if matters and stream.steps < MAX_STEPS // 8 else values[:1]:
        stream.push([*body, "\\endgroup"])
        for name, part in zip(names[:9], value.split("/") if len(names) > 1 else [value], strict=False):
            stream.push(["\\def", name, "{", *unplaced(tokenize(part, "")), "}"])
        stream.push(["\\begingroup"])


def _inline_picture(tex: Expander) -> None:
    tex.stream.optional()
    tex.stream.push([*template(r"\begin{tikzpicture}"), *_body(tex.stream), *template(r"\end{tikzpicture}")])


COMMANDS: dict[str, Command] = {"\\foreach": _for_each, "\\tikz": _inline_picture}
