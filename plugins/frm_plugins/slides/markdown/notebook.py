"""A Jupyter notebook as a deck: its Markdown cells, and the formulae that its code has printed."""

import json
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
    front = FrontMatter(_text(cells[0].get("source")) if cells else "")
    markdown = Markdown(source, front)
    for number, (cell, role) in enumerate(zip(cells, roles, strict=True), 1):
        if role in ("slide", "subslide"):
            markdown.parts.append(Page(RULE))
        before = len(markdown.parts)
        if role in ("skip", "notes"):
            markdown.parts.append(Page())  # read for its macros alone
        for text in _shown(cell):
            markdown.add(f"{text}\n\n", f"{source.name}, cell {number}")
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


def _shown(cell: dict[str, Any]) -> list[str]:
    text, outputs = _text(cell.get("source")), cell.get("outputs")
    if cell.get("cell_type") == "markdown":
        return [text]
    if text.startswith(("%%latex", "%%markdown")):
        return [text.partition("\n")[2]]
    data = [_at(output, "data") for output in outputs] if isinstance(outputs, list) else []
    return [text for each in data if (text := _text(_at(each, "text/latex") or _at(each, "text/markdown")))]


def _at(value: object, *keys: str) -> object:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _text(value: object) -> str:
    lines = value if isinstance(value, list) else [value]
    return well_formed("".join(line for line in lines if isinstance(line, str))).replace("\r\n", "\n")
