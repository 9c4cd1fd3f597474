"""Finds the macros of a chapter that is given without its main file."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from formula_rules.errors import FrmError
from formula_rules.io.source import Source
from frm_plugins.slides.latex.project import Project

_MAX_CANDIDATES = 200
_MAX_MAIN_BYTES = 500_000
_INCLUDE = r"\\(?:input|include|subfile|(?:sub)?import *\{[^}\n]{0,200}\}) *\{(?:[^}\n]{0,200}/)?"
_BEGIN = r"(?m)^[^%\n]{0,200}?(\\begin *\{document\})"
_SUBFILE = r"\\documentclass *\[([^]\n]{1,200})\] *\{subfiles\}"
_ROOT = r"(?im)^% *! *TeX root *= *(.{1,200})$"
_WHOLE = r"(?m)^[^%\n]{0,200}\\(?:documentclass|begin *\{document\})"
_CONTENT = r"(?m)^ {0,20}\\(?:begin *\{frame\}|frame\b|chapter\b|(?:sub)*section\b)"
_DEFINERS = r"(?:(?:re)?new|provide)command|[egx]?def|let|\w+DocumentCommand|Declare(?:MathOperator|PairedDelimiter)"
_DEFINED = rf"\\(?:{_DEFINERS})\*? *\{{?(\\[A-Za-z]+)"


class Chapter:
    def __init__(self, source: Source, path: Path, project: Project) -> None:
        self._source, self._path, self._project = source, path, project
        named = re.search(_SUBFILE, source.text) or re.search(_ROOT, source.text[:2000])
        self._root = named[1].strip() if named else None
        self._opened = cache(_opened)  # The search for macros meets the same files as that for the main file.

    @staticmethod
    def is_one(text: str) -> bool:
        return bool(re.search(_SUBFILE, text)) or not re.search(_WHOLE, text)

    def main_preamble(self) -> tuple[Source, str] | None:
        """The main file and its preamble: the file that the chapter names as its root, or else one that includes it."""
        # An include that is commented out counts too: that is how authors choose today's chapter.
        includes = _INCLUDE + re.escape(self._path.stem) + r"(?:\.tex)?\}"
        for main in self._named(self._root) if self._root else self._nearby(".tex"):
            if (self._root or re.search(includes, main.text)) and (begin := re.search(_BEGIN, main.text)):
                return main, main.text[: begin.end()]
        return None

    def macro_files(self) -> list[Path]:
        """For want of a main file: the packages and files of definitions nearby that define what the chapter uses."""
        text = self._source.text
        wanted = set(re.findall(r"\\[A-Za-z]+", text)) - set(re.findall(_DEFINED, text))
        offers = {
            file.path: wanted.intersection(re.findall(_DEFINED, file.text))
            for file in (*self._nearby(".sty"), *self._nearby(".tex"))
            if file.path and not re.search(_WHOLE, file.text) and not re.search(_CONTENT, file.text)
        }
        chosen = []
        for path in sorted(offers, key=lambda path: -len(offers[path])):
            if offers[path] & wanted:
                chosen.append(path)
                wanted -= offers[path]
        if chosen:
            names = ", ".join(f"'{path.name}'" for path in chosen)
            self._source.warn(f"has no preamble, so its macros are taken from {names}")
        return chosen

    def _named(self, root: str) -> Iterator[Source]:
        path = self._path.parent / (root.removesuffix(".tex") + ".tex")
        if not _is_small_file(path, ".tex"):
            self._source.warn(f"its main file '{root}' is not found")
        elif not self._project.holds(path, is_absolute=Path(root).is_absolute()):
            self._source.warn(self._project.refusal(root, path))
        elif main := self._opened(path):
            yield main

    def _nearby(self, suffix: str) -> Iterator[Source]:
        for folder in (self._path.parent, self._path.resolve().parent.parent):
            for path in sorted(islice(folder.glob(f"*{suffix}"), _MAX_CANDIDATES)):
                if _is_small_file(path, suffix) and self._project.holds(path) and (file := self._opened(path)):
                    yield file


def _is_small_file(path: Path, suffix: str) -> bool:
    try:
        return path.is_file() and path.resolve().suffix == suffix and path.stat().st_size <= _MAX_MAIN_BYTES
    except (OSError, ValueError):
        return False


def _opened(path: Path) -> Source | None:
    """None, if it cannot be read as text."""
    try:
        source = Source.open(path)
        _ = source.text
    except FrmError:
        return None
    return source
