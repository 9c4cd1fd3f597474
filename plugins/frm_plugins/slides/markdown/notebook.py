"""A Jupyter notebook as a deck: its Markdown cells, and the formulae that its code has printed."""

import json
import re
from collections.abc import Iterator
from typing import Any

from formula_rules.io.source import Source
from formula_rules.model.deck import Deck
from formula_rules.model.text import well_formed
from frm_plugins.slides.latex.pages import Page
from frm_plugins.slides.markdown.blocks import RULE
from frm_plugins.slides.markdown.breaks import as_pages, split
from frm_plugins.slides.markdown.front_matter import FrontMatter
from frm_plugins.slides.markdown.reader import Markdown

_BELOW_ALL = 7


def read(source: Source) -> Deck:
    cells = _cells(source)
    roles = [_at(cell, "metadata", "slideshow", "slide_type") for cell in cells]
    is_slideshow = "slide" in roles or "subslide" in roles
    front = _front_matter(cells)
    markdown = Markdown(source, front)
    for number, (cell, role) in enumerate(zip(cells, roles, strict=True), 1):
        if role in ("slide", "subslide"):
            markdown.parts.append(Page(RULE))
        before = len(markdown.parts)
        if role in ("skip", "notes"):
            markdown.parts.append(Page())  # read for its macros alone
        name = f"{source.name}, cell {number}"
        for kind, text in _shown(cell):
            if kind == "latex":
                markdown.add_latex(text, name)
            else:
                markdown.add(text, name, may_have_header=number == 1 and front.end > 0)
        if role in ("skip", "notes"):
            del markdown.parts[before:]
        for part in markdown.parts[before:] if is_slideshow else ():
            part.level = _BELOW_ALL
    return markdown.engine.deck(split(markdown.parts[1:], RULE) if is_slideshow else as_pages(markdown.parts, front))


def _cells(source: Source) -> list[dict[str, Any]]:
    try:
        notebook = json.loads(source.text, strict=False)
    except json.JSONDecodeError as error:
        raise source.error(f"is a damaged notebook: {error.msg}", error.lineno) from None
    except (RecursionError, ValueError):
        raise source.error("is a damaged notebook") from None
    if _at(notebook, "worksheets"):
        raise source.error("is a notebook in the format of before 2015; open it in Jupyter and save it again")
    cells = _at(notebook, "cells")
    if not isinstance(cells, list):
        raise source.error("is no Jupyter notebook: it has no list of cells")
    return [cell if isinstance(cell, dict) else {} for cell in cells]


def _front_matter(cells: list[dict[str, Any]]) -> FrontMatter:
    """Only the first cell can be a header. One like "Exercise: …" between two rules is text."""
    front = FrontMatter(_text(cells[0].get("source")) if cells else "")
    if front.text.lstrip()[:1].isupper():
        return FrontMatter("")
    return front


def _shown(cell: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """The texts that a cell shows, each after its kind: "markdown" or "latex"."""
    text = _text(cell.get("source"))
    outputs = cell.get("outputs")
    if cell.get("cell_type") == "markdown":
        yield "markdown", text
    elif magic := re.match(r"%%(latex|markdown).*\n", text):
        yield magic[1], text[magic.end() :]
    elif isinstance(outputs, list):
        for output in outputs:
            if latex := _text(_at(output, "data", "text/latex")):
                yield "latex", latex
            elif markdown := _text(_at(output, "data", "text/markdown")):
                yield "markdown", markdown


def _at(value: object, *keys: str) -> object:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _text(value: object) -> str:
    lines = value if isinstance(value, list) else [value]
    return well_formed("".join(line for line in lines if isinstance(line, str))).replace("\r\n", "\n")
