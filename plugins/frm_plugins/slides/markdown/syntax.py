"""Markdown to tokens: markdown-it-py's CommonMark, with rules for what the tools for slides add to it.

Its plugins for maths are not used: they take prices for formulae, or cut one at a line that starts with a minus.
Nor are its tables, which would cut `$|x|$` into cells.
"""

import re
from bisect import bisect_left
from collections.abc import Callable

from markdown_it import MarkdownIt, rules_block
from markdown_it.parser_block import RuleFuncBlockType
from markdown_it.ruler import RuleOptionsType
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from frm_plugins.slides.markdown.spans import ENVIRONMENTS, SpanFinder

# Blocks of the dialects. Each becomes a token of that name, with the pattern's first group as its `info`.
_DIV = re.compile(r":{3,}+(.*)")  # Pandoc's and Quarto's `::: {.notes}`
_NOTES = re.compile(r"(\?\?\?) *$", re.MULTILINE)  # remark.js: the rest of the slide is for the speaker
_SETTINGS = re.compile(r"--- *\n((?:[a-z][\w-]*:[^$\n]*\n(?: +.*\n)*){1,30})--- *$", re.MULTILINE)  # Slidev's

_INCLUDE = re.compile(r"\{\{<\s*include\s+([^>\n]{1,300})>\}\}")
# Attributes such as `{.smaller}`, Quarto's other shortcodes, and TeX's commands such as `\pause`.
_SILENT_MARKUP = re.compile(r"\{(?:[.#]|[\w-]{1,40}=|\{<)[^{}\n]{0,500}\}+|\\[A-Za-z]+")
_NO_WORDS = re.compile(r"\$[^$]*\$|<[^<>]*>|!\[.*")  # a formula, a tag, a picture
_TABLE_RULING = re.compile(r"--+ +-|- +--")
_LONGEST_RULE_BY_TEXT = 9  # More dashes, with text right above or below, are a line of a table.
# Authors indent a display or a tag to line it up, and do not mean code.
_NO_CODE = re.compile(rf"\$\$|\\\\?\[|\\begin\{{(?:{ENVIRONMENTS})\*?\}}|</?[a-z][a-z\d]*[\s>]")
_MAX_NESTING = 40  # The library drops what lies deeper, and counts two levels for each list.


class Parser:
    """`spend` is told the steps taken, and may end the reading. `is_remark` stands for remark.js and xaringan."""

    def __init__(self, spend: Callable[[int], None], is_remark: bool) -> None:
        self._spend = spend
        self._spans = SpanFinder(spend)
        self._is_remark = is_remark
        self._library = MarkdownIt("commonmark", {"maxNesting": _MAX_NESTING})
        # Each of these indents text that would otherwise be code.
        self._library.use(admon_plugin).use(deflist_plugin).use(footnote_plugin, inline=False, move_to_end=False)
        self._library.use(gfm_autolink_plugin)
        self._library.disable("text_join")  # An escaped sign stays apart from the markup that is left over.
        self._add_block_rules()
        self._library.inline.ruler.after("text", "span", self._span)
        self._library.inline.ruler.after("span", "markup", _markup)

    def blocks(self, text: str) -> list[Token]:
        return self._library.parse(text + "\n")

    def inline(self, text: str) -> Token:
        return self._library.parseInline(text)[0]

    def _add_block_rules(self) -> None:
        rules = self._library.block.ruler
        interrupting: RuleOptionsType = {"alt": ["paragraph", "reference", "blockquote", "list"]}
        rules.before("code", "count", self._count, interrupting)
        rules.before("fence", "div", _block_rule("div", _DIV), interrupting)
        if self._is_remark:
            rules.before("fence", "notes", _block_rule("notes", _NOTES), interrupting)
        rules.before("hr", "settings", _block_rule("settings", _SETTINGS))
        rules.at("code", _indented_code)
        rules.at("hr", _rule_or_ruling, interrupting)
        rules.at("html_block", self._html_block, interrupting)
        rules.at("lheading", self._underlined_heading)
        rules.at("paragraph", self._paragraph)

    # A rule says whether its markup stands at the given place. Unless `silent`, it adds tokens and moves past it.

    def _count(self, state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
        self._spend(2)
        return False

    def _html_block(self, state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
        """Only comments, scripts and the like. As in Pandoc, what stands in a `<div>` is Markdown."""
        start = _start_of(state, line)
        if state.level > 0 or not state.src.startswith("<", start):
            return False
        span = self._spans.starting_at(state.src, start)
        if span is None or span.kind != "html":
            return False
        last_line = bisect_left(state.eMarks, span.end)
        if state.src[span.end : state.eMarks[last_line]].strip():
            return False  # Text follows it, so it starts a paragraph.
        if not silent:
            state.line = last_line + 1
            _push_text(state, line, span.content)
        return True

    def _underlined_heading(self, state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
        """CommonMark's, unless the underline is part of a formula or is meant to end the slide."""
        tokens_before = len(state.tokens)
        if not rules_block.lheading(state, line, end_line, silent):
            return False
        opening, title, _closing = state.tokens[tokens_before:]
        underline = state.line - 1
        in_formula = self._spans.overrun(state.src, state.bMarks[line], state.bMarks[underline]) is not None
        ends_slide = opening.markup == "-" and (self._is_remark or not _is_like_a_title(title.content))
        if in_formula or ends_slide:
            del state.tokens[tokens_before:]
            state.line = line
            return False
        return True

    def _paragraph(self, state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
        """CommonMark's, but it goes on where a blank line or a list's dash stands inside a formula or a comment."""
        next_block = _end_of_paragraph(state, line)
        searched = state.bMarks[line]
        while span_end := self._spans.overrun(state.src, searched, state.eMarks[next_block - 1]):
            closing_line = bisect_left(state.eMarks, span_end)
            if closing_line >= end_line:
                break
            next_block = _end_of_paragraph(state, closing_line)
            searched = span_end
        state.line = next_block
        _push_text(state, line, state.getLines(line, next_block, state.blkIndent, False))
        return True

    def _span(self, state: StateInline, silent: bool) -> bool:
        self._spend(2)
        span = self._spans.starting_at(state.src, state.pos)
        if span is None:
            return False
        if not silent:
            _push_inline(state, span.kind, span.content)
        state.pos = span.end
        return True


def _markup(state: StateInline, silent: bool) -> bool:
    include = _INCLUDE.match(state.src, state.pos)
    found = include or _SILENT_MARKUP.match(state.src, state.pos)
    if found is None:
        return False
    if include and not silent:
        _push_inline(state, "include", include[1].strip(" \"'"))
    elif not silent:
        _push_inline(state, "text", " ")
    state.pos = found.end()
    return True


def _block_rule(name: str, pattern: re.Pattern[str]) -> RuleFuncBlockType:
    def rule(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
        found = pattern.match(state.src, _start_of(state, line))
        if found and not silent:
            state.push(name, "", 0).info = found[1]
            state.line = line + found[0].count("\n") + 1
        return found is not None

    return rule


def _indented_code(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """CommonMark's, but it ends before a formula or a tag that stands first in the block or after a blank line."""
    end = line
    while end < end_line and (state.isEmpty(end) or state.is_code_block(end)):
        starts_a_block = end == line or state.isEmpty(end - 1)
        if starts_a_block and _NO_CODE.match(state.src, _start_of(state, end)):
            break
        end += 1
    return end > line and rules_block.code(state, line, end, silent)


def _rule_or_ruling(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """CommonMark takes the lines of Pandoc's tables for rules; here they become a `ruling`."""
    is_rule = rules_block.hr(state, line, end_line, silent)
    if is_rule and not silent:
        dashes = state.src[_start_of(state, line) : state.eMarks[line]].rstrip()
        text_above = line > 0 and not state.isEmpty(line - 1)
        touches_text = text_above or not state.isEmpty(line + 1)
        if _TABLE_RULING.search(dashes) or (touches_text and len(dashes) > _LONGEST_RULE_BY_TEXT):
            state.tokens[-1].type = "ruling"
    return is_rule


def _is_like_a_title(text: str) -> bool:
    """One line with a word in it, and no sentence."""
    has_word = re.search(r"[^\W_]", _NO_WORDS.sub("", text[:300])) is not None
    return has_word and "\n" not in text and not text.endswith(".")


def _end_of_paragraph(state: StateBlock, line: int) -> int:
    """The first line after this one that CommonMark puts in another block."""
    tokens_before = len(state.tokens)
    rules_block.paragraph(state, line, state.lineMax, False)
    del state.tokens[tokens_before:]
    return state.line


def _start_of(state: StateBlock, line: int) -> int:
    return state.bMarks[line] + state.tShift[line]


def _push_text(state: StateBlock, first_line: int, text: str) -> None:
    token = state.push("inline", "", 0)
    token.content = text
    token.map = [first_line, state.line]
    token.children = []


def _push_inline(state: StateInline, kind: str, content: str) -> None:
    token = state.push(kind, "", 0)
    token.content = content
    token.meta = {"offset": state.pos}  # The library gives lines to blocks only.
