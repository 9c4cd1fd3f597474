"""A Markdown file as a deck."""

import re
from pathlib import Path

from formula_rules.io.source import Source
from formula_rules.model.deck import Deck
from frm_plugins.slides.latex.engine import Engine
from frm_plugins.slides.latex.includes import not_found
from frm_plugins.slides.latex.pages import Page
from frm_plugins.slides.markdown import SUFFIXES
from frm_plugins.slides.markdown.blocks import BlockReader
from frm_plugins.slides.markdown.breaks import as_pages
from frm_plugins.slides.markdown.front_matter import FrontMatter
from frm_plugins.slides.markdown.header_macros import define_header_macros
from frm_plugins.slides.markdown.inlines import Place


class Markdown:
    """Reads texts, and the files that they include, into `parts`."""

    def __init__(self, source: Source, front: FrontMatter) -> None:
        self.engine = Engine(source)
        self.parts = [Page()]
        self._reading: list[Path] = [source.path.resolve()] if source.path else []
        self._blocks = BlockReader(self.engine, self.parts, self._include, is_remark=front.is_xaringan)
        define_header_macros(self.engine, front, source.name)
        self._blocks.read_title(front.value("title", nested=False), Place(source.name, 1))
        self.parts[0].subtitle = front.value("subtitle", nested=False)
        self.parts.append(Page())

    def add(self, text: str, file: str, may_have_header: bool = True) -> None:
        text = self._counted(text)
        start = FrontMatter(text).end if may_have_header else 0
        self._blocks.read(text[start:], Place(file, text.count("\n", 0, start) + 1))

    def add_latex(self, text: str, file: str) -> None:
        self._blocks.read_raw(self._counted(text), Place(file, 1))

    def _counted(self, text: str) -> str:
        """Counts the text towards the deck's limit, without the pictures that are embedded in it."""
        text = re.sub(r"base64,[\w+/=]{100,}", "", text).replace("\xa0", " ")
        self.engine.files.count(text)
        return text

    def _include(self, name: str) -> None:
        files = self.engine.files
        # Quarto's paths start at the main file or, after a slash, at the project's folder somewhere above it.
        names = [name]
        folders = [file.parent for file in self._reading]
        if self._reading and name.startswith("/"):
            names.insert(0, name.lstrip("/"))
            folders[:0] = self._reading[0].parents[:-1]
        path = files.find(names, folders, not_found(name))
        if path is None:
            return
        if source := files.open(path, (*SUFFIXES, ".tex"), [str(file) for file in self._reading]):
            self._reading.append(path.resolve())
            add = self.add_latex if source.suffix == ".tex" else self.add
            add(source.text, source.name)
            self._reading.pop()


def read(source: Source) -> Deck:
    front = FrontMatter(source.text)
    markdown = Markdown(source, front)
    markdown.add(source.text, source.name)
    return markdown.engine.deck(as_pages(markdown.parts, front))
