"""Beamer slides and LaTeX lecture notes."""

import re

from formula_rules.hookspecs import hookimpl
from formula_rules.io.formats import Reader
from formula_rules.io.source import Source
from formula_rules.model.deck import Deck

_STRUCTURE = r"(?m)^[ \t]*\\(?:documentclass\b|begin *\{(?:document|frame)\}|frame *[{\[<]|(?:chapter|section)\*?[{\[])"
_MARKDOWN = r"(?m)\A\s*(?:---[ \t]*\n|\{\s*\")|^ {0,3}(?:```|~~~|#{1,6} +\w|[-=]{3,} *$)"


def is_latex(text: str) -> bool:
    """Markdown and notebooks may quote LaTeX; what comes first decides."""
    structure = re.search(_STRUCTURE, text)
    return structure is not None and not re.search(_MARKDOWN, text[: structure.start()])


def _read(source: Source) -> Deck:
    from frm_plugins.slides.latex.reader import read

    return read(source)


@hookimpl
def slide_readers() -> dict[str, Reader[Deck]]:
    suffixes = (".tex", ".ltx", ".latex", ".rnw")
    return {"latex": Reader(_read, lambda source: source.is_text and is_latex(source.text), suffixes)}
