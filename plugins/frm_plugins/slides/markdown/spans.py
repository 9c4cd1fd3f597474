"""Stretches of running text inside which Markdown does not hold: formulae, TeX's definitions and raw HTML."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from frm_plugins.slides.latex.vocabulary import MATHS_ENVIRONMENTS
from frm_plugins.slides.markdown import delimiters

ENVIRONMENTS = "|".join([*MATHS_ENVIRONMENTS, "aligned", "split", "cases", "array", "[pbvBV]?matrix"])
_OPENERS = rf"""
     (?P<html><!--|<(?:script|style|pre|code|kbd|samp|tt|aside)(?=[\s>]))
    |(?P<quoted>\$`(?!r\ |\{{\w+\}}\ )(?P<github>[^`\n]{{1,2000}})`\$|\{{math\}}`(?P<myst>[^`\n]{{1,2000}})`)
    |(?P<display>\$\$|\\\\?[\[(])
    |(?P<environment>\\begin\{{(?:{ENVIRONMENTS})\*?\}})
    |(?P<definition>\\(?:(?:re)?newcommand|providecommand|def|let|DeclareMathOperator|DeclarePairedDelimiter
        |NewDocumentCommand|input)(?![A-Za-z]))
    |(?P<dollar>\$)
"""
_OPENER = re.compile(_OPENERS, re.VERBOSE)
_OPENER_OR_LITERAL = re.compile(rf"{_OPENERS}|(?P<ticks>`++)(?:.{{1,2000}}?(?<!`)(?P=ticks)(?!`))?|\\.", re.X | re.S)
_LONGEST_DEFINITION = 5000


class Span(NamedTuple):
    """An `unclosed` one is only the opener of a formula. One of `text` only looks like an opener, as in "$5"."""

    kind: Literal["formula", "definition", "html", "unclosed", "text"]
    content: str
    end: int


class SpanFinder:
    """`spend` is told the steps that each search takes, since one for a missing closer goes far."""

    def __init__(self, spend: Callable[[int], None]) -> None:
        self.spend = spend

    def starting_at(self, text: str, start: int) -> Span | None:
        opener = _OPENER.match(text, start)
        if opener is None:
            return None
        self.spend(5)
        if opener["html"]:
            return self._html(text, opener)
        if opener["quoted"]:
            return Span("formula", opener["github"] or opener["myst"], opener.end())
        if opener["display"]:
            return self._display(text, opener)
        if opener["environment"]:
            return self._environment(text, opener)
        if opener["definition"]:
            return self._definition(text, opener)
        return self._dollar(text, opener)

    def overrun(self, text: str, start: int, end: int) -> int | None:
        """Where a span ends that opens between `start` and `end` but closes after them. Code opens none."""
        while found := _OPENER_OR_LITERAL.search(text, start, end):
            self.spend(5)
            span = self.starting_at(text, found.start())
            start = span.end if span else found.end()
            if start > end:
                return start
        return None

    def _html(self, text: str, opener: re.Match[str]) -> Span:
        closer = "-->" if opener[0] == "<!--" else f"</{opener[0][1:]}>"
        end = text.find(closer, opener.end())
        if end < 0:
            self.spend(len(text) // 1000)
            return Span("text", opener[0], opener.end())
        end += len(closer)
        return Span("html", text[opener.start() : end], end)

    def _display(self, text: str, opener: re.Match[str]) -> Span:
        closer = opener[0].replace("[", "]").replace("(", ")")
        plain_bracket = Span("text", opener[0][-1], opener.end())
        end = self._display_end(text, opener.end(), closer)
        if end is None:
            first_sign = opener.end() + text.startswith((" ", "\n"), opener.end())
            if closer == "$$" or delimiters.looks_unclosed(text, first_sign):
                return Span("unclosed", opener[0], opener.end())
            return plain_bracket
        latex = text[opener.end() : end]
        if closer != "$$" and delimiters.is_escaped_bracket(latex):
            return plain_bracket
        return Span("formula", latex, end + len(closer))

    def _environment(self, text: str, opener: re.Match[str]) -> Span:
        closer = opener[0].replace("\\begin", "\\end")
        end = self._display_end(text, opener.end(), closer)
        if end is None:
            return Span("unclosed", opener[0], opener.end())
        end += len(closer)
        return Span("formula", text[opener.start() : end], end)

    def _display_end(self, text: str, start: int, closer: str) -> int | None:
        end = delimiters.display_end(text, start, closer)
        self.spend(100 if end is None else (end - start) // 20)
        return end

    def _definition(self, text: str, opener: re.Match[str]) -> Span:
        """It runs to the end of the line on which its braces close."""
        ahead = text[opener.start() : opener.start() + _LONGEST_DEFINITION]
        depth = 0
        for mark in re.finditer(r"\\.|[{}\n]|\Z", ahead):
            depth += (mark[0] == "{") - (mark[0] == "}")
            if depth <= 0 and mark[0] in ("\n", ""):
                self.spend(50)
                return Span("definition", ahead[: mark.start()], opener.start() + mark.start())
        self.spend(1000)
        return Span("definition", opener[0], opener.end())

    def _dollar(self, text: str, opener: re.Match[str]) -> Span:
        start = opener.end()
        end = delimiters.inline_end(text, start)
        if end is not None:
            return Span("formula", text[start:end], end + 1)
        if delimiters.looks_unclosed(text, start):
            return Span("unclosed", "$", start)
        return Span("text", "$", start)
