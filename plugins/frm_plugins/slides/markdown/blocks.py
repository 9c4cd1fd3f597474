"""Walks through the blocks of Markdown, and starts a new part at each heading and rule."""

import re
from collections.abc import Callable

from markdown_it.token import Token

from frm_plugins.slides.latex.engine import Engine
from frm_plugins.slides.latex.pages import Page
from frm_plugins.slides.latex.tokens import placed
from frm_plugins.slides.markdown.delimiters import COMPUTED
from frm_plugins.slides.markdown.inlines import InlineReader, Place
from frm_plugins.slides.markdown.syntax import Parser

RULE = 0

# Fenced blocks that hold no code, by what follows their backticks.
_MATHS = ("math", "{math}", "{.math}", "katex")
_RAW = ("{=latex}", "{=tex}", "{=html}", "{=beamer}")
_PROSE = re.compile(
    r"""\{(?:
        theorem|lemma|corollary|proposition|conjecture|definition|example|exercise|hypothesis  # bookdown's
        |proof|remark|solution|block2?|asis
        |prf:\w+|admonition|attention|caution|danger|error|hint|important|note|seealso|tip|warning  # MyST's
    )[ ,}]""",
    re.VERBOSE,
)
_OPTION = re.compile(r"^:[\w-]+:.*", re.MULTILINE)  # MyST's `:label: first`
_CHILD = re.compile(r"child *[=:] *[\"']?([^\"'\s,}]+)")  # knitr's way to include a file
_HIDING_CLASS = re.compile(r"(?:^|\.)(?:notes|hidden)\b|\.content-hidden *\}")
_PANDOC_ITEM = re.compile(r"^ *\(?(?:[a-z#]|[ivx]{1,4}|[A-Z]|\d{1,3}|@\w*)[.)] ", re.MULTILINE)  # `a)`, `(ii)`, `#.`
_MAX_DEPTH = 30  # of blocks that are read anew inside each other


class BlockReader:
    """`include` is given the name of each file that the text includes."""

    def __init__(self, engine: Engine, parts: list[Page], include: Callable[[str], None], is_remark: bool) -> None:
        self._stream = engine.stream
        self._parts = parts
        self._include = include
        self._parser = Parser(engine.stream.spend, is_remark)
        self._inlines = InlineReader(engine, parts, include, is_remark)
        self._divs: list[bool] = []  # for each open one, whether the text around it is hidden
        self._depth = 0

    def read(self, text: str, start: Place) -> None:
        self._stream.place = placed("", *start)
        previous = Token("", "", 0)
        for token in self._parser.blocks(text):
            place = start.below(token.map[0] if token.map else 0)
            self._read_block(token, previous, place)
            previous = token

    def read_title(self, text: str, place: Place) -> None:
        self._inlines.read_title(self._parser.inline(text), place)

    def read_raw(self, text: str, place: Place) -> None:
        """LaTeX or HTML, which has formulae but none of Markdown's blocks. A backtick is a quotation mark there."""
        text = COMPUTED.sub("{?}", text).replace("`", "'")
        self._inlines.read(self._parser.inline(text), place)

    def _read_block(self, token: Token, previous: Token, place: Place) -> None:
        match token.type:
            case "inline" if previous.type == "heading_open" and self._may_break(previous) and not self._in_box():
                self._heading(token, int(previous.tag[1]), place)
            case "inline":
                self._inlines.read(token, place)
            case "hr" | "settings" if self._may_break(token):
                self._divs.clear()
                self._inlines.is_hidden = False
                self._parts.append(Page(RULE))
            case "fence":
                self._fence(token, place)
            case "code_block" if previous.type == "inline" and _PANDOC_ITEM.search(previous.content):
                self._read_inner(token.content, place)  # It goes on with an item that CommonMark does not know.
            case "code_block":
                self._inlines.read_indented(token.content, place)
            case "div":
                self._div(token.info.strip(" \t:"))
            case "notes":
                self._inlines.is_hidden = True

    def _may_break(self, token: Token) -> bool:
        """A heading or rule inside a list, a quotation or a theorem starts no slide."""
        return token.level == 0 and self._depth == 0

    def _in_box(self) -> bool:
        """There a heading is the title of a callout, a column or a tab."""
        return bool(self._divs) or self._inlines.is_hidden

    def _heading(self, title: Token, level: int, place: Place) -> None:
        part = Page(level)
        part.is_hidden = re.search(r"visibility=[\"']?hidden", title.content) is not None
        self._parts.append(part)
        self._inlines.read_title(title, place)

    def _div(self, classes: str) -> None:
        if classes:
            self._divs.append(self._inlines.is_hidden)
            if _HIDING_CLASS.search(classes):
                self._inlines.is_hidden = True
        elif self._divs:
            self._inlines.is_hidden = self._divs.pop()

    def _fence(self, fence: Token, place: Place) -> None:
        info = fence.info.strip()
        self._stream.place = placed("", *place)
        if fence.level == 0 and not _is_closed(fence):
            ticks = fence.markup[:9]
            self._stream.warn(f"the code block that starts with {ticks} is not closed; all after it is code")
        elif info in _MATHS:
            self._inlines.add_formula(_OPTION.sub("", fence.content), place)
        elif info in _RAW:
            self.read_raw(fence.content, place.below(1))
        elif _PROSE.match(info):
            self._read_inner(_OPTION.sub("", fence.content), place.below(1))
        else:
            chunk_options = re.findall(r"(?m)^#\|.*", fence.content)
            if child := _CHILD.search(" ".join([info, *chunk_options])):
                self._include(child[1])

    def _read_inner(self, text: str, place: Place) -> None:
        if self._depth >= _MAX_DEPTH:
            self._stream.warn("this block is nested too deeply, and is left out", placed("", *place))
            return
        self._depth += 1
        self.read(text, place)
        self._depth -= 1


def _is_closed(fence: Token) -> bool:
    """Whether it has a line of backticks below its content too."""
    first, after_last = fence.map or (0, 0)
    return after_last - first == fence.content.count("\n") + 2
