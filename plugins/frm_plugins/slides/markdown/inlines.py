"""Puts the words and formulae of running text on the part that is being filled."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from markdown_it.token import Token

from formula_rules.model.deck import Formula
from frm_plugins.slides.language import language_words
from frm_plugins.slides.latex.engine import Engine
from frm_plugins.slides.latex.pages import Page, legible
from frm_plugins.slides.latex.tokens import placed
from frm_plugins.slides.lines import NEW_CELL, NEW_LINE
from frm_plugins.slides.markdown.delimiters import COMPUTED
from frm_plugins.slides.markdown.header_macros import define_script_macros
from frm_plugins.slides.markdown.typed_text import is_display, is_table, runs_of
from frm_plugins.slides.typed.finder import typed_formulas
from frm_plugins.slides.typed.runs import Run

# What is left of tables and of markup that CommonMark does not know.
_PUNCTUATION = str.maketrans("_|>#~", "     ", "*[]")
_PUNCTUATION_IN_LINES = str.maketrans("|#~", f"{NEW_CELL}  ", "*")  # Typed symbols keep their scripts.
_MARKDOWN_SPELLINGS = {"&lt;": "<", "&gt;": ">", "&amp;": "&", "\\*": "*"}
_BOOKDOWN_LABEL = re.compile(r"\(\\#eq:[\w/-]+\)")
_REMARK_FORMULA = re.compile(r"\\[(\[].*\\[)\]]|\$\$.*\$\$")  # remark.js wants its formulae in backticks.
_BETWEEN_WORDS = ("softbreak", "html_inline", "link_close", "markup")


class Place(NamedTuple):
    file: str
    line: int

    def below(self, lines: int) -> "Place":
        return Place(self.file, self.line + lines)


class InlineReader:
    """`include` is given the name of each file that the text includes."""

    def __init__(self, engine: Engine, parts: list[Page], include: Callable[[str], None], is_remark: bool) -> None:
        self._engine = engine
        self._parts = parts
        self._include = include
        self._is_remark = is_remark
        self._in_title = False
        self.is_hidden = False
        """Whether the audience does not see the text. Its definitions count all the same."""

    def read(self, inline: Token, place: Place) -> None:
        """`inline` is a run of text or a picture's caption, and starts at `place`."""
        source = inline.content
        first_line = place
        offset = 0
        in_address = False
        has_rows = is_table(inline)
        for token in inline.children or ():
            start = _offset_of(token, source, offset)
            place = place.below(source.count("\n", offset, start))
            offset = start
            if token.markup == "autolink":
                in_address = token.type == "link_open"
            elif token.type == "hardbreak" or (token.type == "softbreak" and has_rows):
                self._write(NEW_LINE)
            elif not in_address:
                self._read_token(token, place)
        self._write(NEW_LINE)
        self._add_typed(runs_of(inline), first_line)

    def read_title(self, inline: Token, place: Place) -> None:
        self._in_title = True
        self.read(inline, place)
        self._in_title = False

    def read_indented(self, block: str, place: Place) -> None:
        if is_display(block):
            for below, line in enumerate(block.splitlines()):
                self._add_typed([Run(line)], place.below(below))

    def add_formula(self, latex: str, place: Place) -> None:
        for spelling, sign in _MARKDOWN_SPELLINGS.items():
            latex = latex.replace(spelling, sign)
        latex = _BOOKDOWN_LABEL.sub("", latex)
        latex = COMPUTED.sub("{?}", latex)
        for look in self._engine.formula(latex, place.file, place.line):
            if not self.is_hidden:
                formula = Formula(look, place.file, place.line)
                self._parts[-1].formulas.append(formula)
                self._write(legible(look) if self._in_title else " ", in_line=formula)

    def _add_typed(self, runs: Sequence[Run], place: Place) -> None:
        """The author's macros do not apply to these, and their text stays among the words."""
        if not self.is_hidden:
            found = typed_formulas(runs, language_words(self._engine.language))
            self._parts[-1].formulas += [Formula(latex, *place) for latex in found]

    def _read_token(self, token: Token, place: Place) -> None:
        stream = self._engine.stream
        match token.type:
            case "text":
                self._write(token.content.translate(_PUNCTUATION), token.content.translate(_PUNCTUATION_IN_LINES))
            case "text_special":  # an escaped sign or an entity
                self._write(token.content)
            case "image":
                self._write(" ")
                self.read(token, place)
            case "formula":
                self.add_formula(token.content, place)
            case "code_inline" if self._is_remark and _REMARK_FORMULA.fullmatch(token.content):
                self.add_formula(token.content[2:-2], place)
            case "unclosed" if not self.is_hidden:
                stream.warn(f"{token.content} is not closed; the formula is left out", placed("", *place))
            case "definition":
                self._engine.define(token.content, place.file, place.line)
            case "html" if token.content.startswith("<script"):
                define_script_macros(self._engine, token.content)
            case "include":
                stream.place = placed("", *place)
                self._include(token.content)
            case kind if kind in _BETWEEN_WORDS:
                self._write(" ")

    def _write(self, text: str, in_line: str | Formula | None = None) -> None:
        """`in_line` is what the slide's lines get, if that differs."""
        if self.is_hidden:
            return
        part = self._parts[-1]
        words = part.title if self._in_title else part.words
        words.append(text)
        part.flow.append(text if in_line is None else in_line)


def _offset_of(token: Token, source: str, previous: int) -> int:
    """Our own tokens know their offset. Those of the library that may hold a formula are looked for."""
    if token.type in ("image", "code_inline"):
        return max(source.find(token.content, previous, previous + 2000), previous)
    offset: int = token.meta.get("offset", previous)
    return offset
