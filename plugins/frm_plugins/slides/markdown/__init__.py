"""Markdown, Quarto, R Markdown, Marp and Jupyter notebooks."""

import re

from formula_rules.hookspecs import hookimpl
from formula_rules.io.formats import Reader
from formula_rules.io.source import Source
from formula_rules.model.deck import Deck
from frm_plugins.slides.formula_list import is_list
from frm_plugins.slides.latex import is_latex

SUFFIXES = (".md", ".qmd", ".rmd", ".markdown", ".mdown", ".mkd", ".mdx")


def _is_markdown(source: Source) -> bool:
    if not source.is_text or _is_notebook(source) or is_latex(source.text):
        return False
    if re.match(r"\s*---[ \t]*\n\s*[\w-]+:", source.text):
        return True
    has_structure = re.search(r"(?m)^(?:#{1,6} +\S|```|[-=]{3,}$)", source.text)
    return bool(has_structure and re.search(r"\$|\\[(\[]|```\{?math", source.text)) and not is_list(source.text)


def _is_notebook(source: Source) -> bool:
    return source.is_text and source.text.lstrip()[:1] == "{" and '"cell_type"' in source.text


def _read_markdown(source: Source) -> Deck:
    from frm_plugins.slides.markdown.reader import read

    return read(source)


def _read_notebook(source: Source) -> Deck:
    from frm_plugins.slides.markdown.notebook import read

    return read(source)


@hookimpl
def slide_readers() -> dict[str, Reader[Deck]]:
    return {
        "markdown": Reader(_read_markdown, _is_markdown, SUFFIXES),
        "notebook": Reader(_read_notebook, _is_notebook, (".ipynb",)),
    }
