"""Walks through the running text of Markdown: formulae, definitions, code spans and markup."""

import html
import re
from collections.abc import Callable

from formula_rules.model.deck import Formula
from frm_plugins.slides.latex.engine import Engine
from frm_plugins.slides.latex.pages import Page, legible
from frm_plugins.slides.latex.tokens import placed
from frm_plugins.slides.markdown import delimiters
from frm_plugins.slides.markdown.header_macros import define_script_macros

_ENVIRONMENTS = (
    "equation|align|alignat|flalign|gather|multline|eqnarray|displaymath|aligned|split|cases|array|[pbvBV]?matrix"
)
INLINES = rf"""
     (?P<shortcode>\{{\{{<\s*include\s+(?P<file>[^>\n]{{1,300}})>\}}\}})
    |(?P<comment><!--|<(?:script|style|pre|code|aside)\b)
    |(?P<role>(?:\$|\{{math\}})`(?P<quoted>[^`\n]{{1,2000}})`\$?)
    |(?P<code>`++)
    |(?P<display>\$\$|\\\\?[\[(])
    |(?P<environment>\\begin\{{(?P<name>(?:{_ENVIRONMENTS})\*?)\}})
    |(?P<definition>\\(?:(?:re)?newcommand|providecommand|def|let|DeclareMathOperator|DeclarePairedDelimiter
        |NewDocumentCommand|input)(?![A-Za-z]))
    |(?P<escape>\\[^A-Za-z\n])
    |(?P<dollar>\$)
    |(?P<markup>!(?=\[)|\]\([^()\s]{{0,2000}}+(?:\ "[^"\n]{{0,200}}")?\)|https?://[^\s<>)]*
        |</?[A-Za-z][\w-]*+(?:\ [^<>$]{{0,500}})?/?>
        |\{{(?:[.\#]|[\w-]{{1,40}}=|\{{<)[^{{}}\n]{{0,500}}\}}+|\\[A-Za-z]+)
"""
_INLINE = re.compile(INLINES, re.VERBOSE)
_PUNCTUATION = str.maketrans(dict.fromkeys("*_[]|>#~", " ") | dict.fromkeys("*[]"))
_ENTITIES = (("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&"), ("\\*", "*"))


class InlineScanner:
    """`include` is given the name of each file that the text includes."""

    def __init__(self, engine: Engine, parts: list[Page], include: Callable[[str], None], is_remark: bool) -> None:
        self._engine, self._parts, self._include, self._is_remark = engine, parts, include, is_remark
        self._divs: list[bool] = []  # for each open one, whether it hides
        self._in_title = self._in_notes = False
        self._text = self._file = ""
        self._line = self._counted = 0
        self._missing: set[str] = set()

    def scan(self, text: str, file: str, line: int = 1, pattern: re.Pattern[str] = _INLINE) -> None:
        outer = self._text, self._file, self._line, self._counted, self._missing
        self._text, self._file, self._line, self._counted, self._missing = text, file, line, 0, set()
        at = 0
        while found := pattern.search(text, at):
            self._write(text[at : found.start()])
            self._line += text.count("\n", self._counted, found.start())
            self._counted = found.start()
            self._engine.stream.place = placed("", file, self._line)
            self._engine.stream.spend(10)
            at = getattr(self, f"_{found.lastgroup}")(found) or found.end()
        self._write(text[at:])
        self._text, self._file, self._line, self._counted, self._missing = outer

    def scan_title(self, text: str, file: str, line: int) -> None:
        self._in_title = True
        self.scan(text, file, line)
        self._in_title = False

    def _is_hidden(self) -> bool:
        return self._in_notes or self._divs[-1:] == [True]

    def _write(self, text: str, as_is: bool = False) -> None:
        if not self._is_hidden():
            plain = text if as_is else html.unescape(re.sub(r"&#\d{8,}", "", text)).translate(_PUNCTUATION)
            (self._parts[-1].title if self._in_title else self._parts[-1].words).append(plain)

    def _formula(self, latex: str) -> None:
        if "\n" in latex:
            start = self._text.rfind("\n", max(self._counted - 2000, 0), self._counted) + 1
            if self._text[start : start + 20].lstrip().startswith(">"):
                latex = re.sub(r"\n[ \t]*(?:> ?)+", "\n", latex)
        for entity, sign in _ENTITIES:
            latex = latex.replace(entity, sign)
        for look in self._engine.formula(delimiters.COMPUTED.sub("{?}", latex), self._file, self._line):
            if not self._is_hidden():
                self._parts[-1].formulas.append(Formula(look, self._file, self._line))
                self._write(legible(look) if self._in_title else " ", as_is=True)

    def _warn_unclosed(self, opener: str) -> None:
        if not self._is_hidden():
            self._engine.stream.warn(f"{opener} is not closed; the formula is left out")

    # Each of these is named for a group of the pattern, and may give the place at which to go on.

    def _shortcode(self, found: re.Match[str]) -> None:
        self._include(found["file"].strip(" \"'"))

    def _comment(self, found: re.Match[str]) -> int | None:
        closer = "-->" if found[0] == "<!--" else f"</{found[0][1:]}>"
        end = -1 if closer in self._missing else self._text.find(closer, found.end())
        if end < 0:
            self._missing.add(closer)
            return None
        if closer == "</script>":
            define_script_macros(self._engine, self._text[found.end() : end])
        return end + len(closer)

    def _role(self, found: re.Match[str]) -> int | None:
        if found[0][0] == "$" and (found[0][-1] != "$" or delimiters.COMPUTED.match(found[0], 1)):
            return self._dollar(found) or found.start() + 1
        self._formula(found["quoted"])
        return None

    def _code(self, found: re.Match[str]) -> int | None:
        paragraph = self._text[found.end() : found.end() + 2000].partition("\n\n")[0]
        closer = re.search(rf"(?<!`){found[0][:100]}(?!`)", paragraph)
        if (
            closer
            and re.fullmatch(r"\\[(\[].*\\[)\]]|\$\$.*\$\$", paragraph[: closer.start()], re.DOTALL)
            and self._is_remark
        ):
            self._formula(paragraph[2 : closer.start() - 2])  # remark.js wants its formulae in backticks
        return found.end() + closer.end() if closer else None

    def _display(self, found: re.Match[str]) -> int | None:
        opener = found[0]
        closer = opener.replace("[", "]").replace("(", ")")
        end = delimiters.display_end(self._text, found.end(), closer)
        self._engine.stream.spend(100 if end is None else (end - found.end()) // 20)
        if end is None:
            if opener == "$$" or delimiters.looks_unclosed(
                self._text, found.end() + self._text.startswith((" ", "\n"), found.end())
            ):
                self._warn_unclosed(opener)
            return None
        latex = self._text[found.end() : end]
        if opener != "$$" and delimiters.is_escaped_bracket(latex):
            return None
        self._formula(latex)
        return end + len(closer)

    def _environment(self, found: re.Match[str]) -> int | None:
        closer = f"\\end{{{found['name']}}}"
        end = delimiters.display_end(self._text, found.end(), closer)
        if end is None:
            self._engine.stream.spend(100)
            self._warn_unclosed(found[0])
            return None
        self._formula(self._text[found.start() : end] + closer)
        return end + len(closer)

    def _definition(self, found: re.Match[str]) -> int:
        """It runs to the end of the line on which its braces close."""
        depth, end = 0, found.end()
        for mark in re.finditer(r"\\.|[{}\n]|\Z", self._text[found.start() : found.start() + 5000]):
            depth += (mark[0] == "{") - (mark[0] == "}")
            if depth <= 0 and mark[0] in ("\n", ""):
                end = found.start() + mark.start()
                break
        self._engine.stream.spend(100 if end > found.end() else 2000)
        self._engine.define(self._text[found.start() : end], self._file, self._line)
        return end

    def _escape(self, found: re.Match[str]) -> None:
        self._write(found[0][1], as_is=True)

    def _dollar(self, found: re.Match[str]) -> int | None:
        start = found.start() + 1
        end = delimiters.inline_end(self._text, start)
        if end is None:
            if delimiters.looks_unclosed(self._text, start):
                self._warn_unclosed("$")
            self._write("$")
            return None
        self._formula(self._text[start:end])
        return end + 1

    def _markup(self, found: re.Match[str]) -> None:
        self._write(" ")
