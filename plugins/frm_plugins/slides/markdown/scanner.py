"""Walks through Markdown and starts a new part at each heading and rule."""

import html
import re
from collections.abc import Callable

from formula_rules.deck import Formula
from frm_plugins.slides.latex.engine import Engine
from frm_plugins.slides.latex.pages import Page, legible
from frm_plugins.slides.latex.tokens import placed
from frm_plugins.slides.markdown import delimiters
from frm_plugins.slides.markdown.header_macros import define_script_macros

RULE = 0
_ENVIRONMENTS = (
    "equation|align|alignat|flalign|gather|multline|eqnarray|displaymath|aligned|split|cases|array|[pbvBV]?matrix"
)
_BLOCKS = r"""
     (?P<fence>^[ \t>]{0,40}(?:[-*+]\ |\d{1,3}\.\ )?(?P<ticks>`{3,}+(?=[^`\n]*$)|~{3,}+)(?P<info>.*))
    |(?P<heading>^\ {0,3}(?P<hashes>\#{1,6})(?:[ \t]+(?P<title>.*)|$))
    |(?P<rule>^\ {0,3}(?:-{3,}+|={3,}+|\*{3,}+|_{3,}+|\*\ \*\ \*|-\ -\ -)[ \t]*+$)
    |(?P<div>^[ \t]{0,40}:{3,}+(?P<classes>.*))
    |(?P<notes>^(?:\?\?\?[ \t]*$))
    |(?P<indented>(?<=\n\n)(?:(?:\ {4}|\t).*\n?)++)
    |"""
_INLINES = rf"""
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
_ANYTHING = re.compile(_BLOCKS + _INLINES, re.VERBOSE | re.MULTILINE)
_INLINE = re.compile(_INLINES, re.VERBOSE)
_SETTINGS = re.compile(r"\n(?:[a-z][\w-]*:.*\n(?: +.*\n)*){1,30}---[ \t]*$", re.MULTILINE)  # Slidev's, for one slide
_LIST_ITEM = re.compile(r"[ \t]*(?:[-*+:]|\(?[\w@#]{1,3}[.)])[ \t]|[ \t]{2}|<|:::")
_PUNCTUATION = str.maketrans(dict.fromkeys("*_[]|>#~", " ") | dict.fromkeys("*[]"))
_ENTITIES = (("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&"), ("\\*", "*"))


class Scanner:
    """`include` is given the name of each file that the text includes."""

    def __init__(self, engine: Engine, parts: list[Page], include: Callable[[str], None], is_remark: bool) -> None:
        self._engine, self._parts, self._include, self._is_remark = engine, parts, include, is_remark
        self._divs: list[bool] = []  # for each open one, whether it hides
        self._in_title = self._in_notes = False
        self._text = self._file = ""
        self._line = self._counted = 0
        self._missing: set[str] = set()

    def scan(self, text: str, file: str, line: int = 1, pattern: re.Pattern[str] = _ANYTHING) -> None:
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
        self.scan(text, file, line, _INLINE)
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

    def _start(self, level: int) -> None:
        self._parts.append(Page(level))

    # Each of these is named for a group of the patterns above, and may give the place at which to go on.

    def _fence(self, found: re.Match[str]) -> int:
        ticks, info = found["ticks"], found["info"].strip()
        closer = re.compile(rf"^[ \t>]*{ticks[0]}{{{min(len(ticks), 100)},}}[ \t]*$", re.MULTILINE).search(
            self._text, found.end()
        )
        if closer is None:
            self._engine.stream.warn(f"the code block that starts with {ticks[:9]} is not closed; all after it is code")
        content = self._text[found.end() : closer.start() if closer else None]
        if closer and info in ("math", "{math}", "{.math}", "katex"):
            self._formula(re.sub(r"(?m)^:\w+:.*", "", content))
        elif info in ("{=latex}", "{=tex}", "{=html}", "{=beamer}"):
            self.scan(content, self._file, self._line, _INLINE)
        elif child := re.search(r"child *[=:] *[\"']?([^\"'\s,}]+)", info + "".join(re.findall(r"\n#\|.*", content))):
            self._include(child[1])
        return closer.end() if closer else len(self._text)

    def _heading(self, found: re.Match[str]) -> None:
        title = (found["title"] or "").rstrip(" \t#")
        if self._divs or self._in_notes:  # the title of a callout, a column or a tab
            self.scan(title, self._file, self._line, _INLINE)
            return
        self._start(len(found["hashes"]))
        self._parts[-1].is_hidden = re.search(r"visibility=[\"']?hidden", title) is not None
        self.scan_title(title, self._file, self._line)

    def _rule(self, found: re.Match[str]) -> int | None:
        text, mark = self._text, found[0].strip()
        above = text[max(found.start() - 300, 0) : found.start()].split("\n")[-3:-1] or [""]
        is_title = re.match(r"[^\W\d]|\d+\.?\d* \w", above[-1]) and (len(above) < 2 or not above[0].strip())
        if (
            is_title
            and mark[:2] in ("==", "--")
            and (mark[0] == "=" or not self._is_remark)
            and above[-1][-1] not in ".$"
        ):
            self._underlined(above[-1], 1 if mark[0] == "=" else 2)
        elif mark[0] != "=" and not (
            len(mark) > 9 and (above[-1].strip() or text[found.end() + 1 : found.end() + 2].strip())
        ):
            self._divs, self._in_notes = [], False
            self._start(RULE)
            settings = _SETTINGS.match(text, found.end())
            return settings.end() if settings else None
        return None

    def _underlined(self, title: str, level: int) -> None:
        """The line above was taken for text; it is moved to the part that it heads."""
        part = self._parts[-1]
        while part.formulas and (part.formulas[-1].file, part.formulas[-1].line) == (self._file, self._line - 1):
            part.formulas.pop()
        if part.words:
            part.words[-1] = part.words[-1].removesuffix(f"{title}\n")
        self._start(level)
        self.scan_title(title, self._file, self._line - 1)

    def _div(self, found: re.Match[str]) -> None:
        classes = found["classes"].strip(" \t:")
        if classes:
            hides = re.search(r"(?:^|\.)(?:notes|hidden)\b|\.content-hidden *\}", classes)
            self._divs.append(bool(hides) or self._is_hidden())
        elif self._divs:
            self._divs.pop()

    def _notes(self, found: re.Match[str]) -> None:
        self._in_notes = self._is_remark

    def _indented(self, found: re.Match[str]) -> int | None:
        """Code, unless it goes on with an item of a list or is a formula set off by its author."""
        above = self._text[max(found.start() - 2000, 0) : found.start()].rstrip().rpartition("\n\n")[2]
        in_list = any(_LIST_ITEM.match(line) for line in above.split("\n"))
        if not (in_list or self._divs or found[0].lstrip().startswith(("$$", "\\[", "\\begin", "- ", "* ", "<"))):
            return None
        self._engine.stream.spend(len(found[0]) // 50)
        return found.start() + 1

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
        self._engine.stream.spend(100)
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
