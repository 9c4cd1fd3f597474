"""Walks through the blocks of Markdown, and starts a new part at each heading and rule."""

import re

from frm_plugins.slides.latex.pages import Page
from frm_plugins.slides.markdown.inlines import INLINES, InlineScanner

RULE = 0
_BLOCKS = r"""
     (?P<fence>^[ \t>]{0,40}(?:[-*+]\ |\d{1,3}\.\ )?(?P<ticks>`{3,}+(?=[^`\n]*$)|~{3,}+)(?P<info>.*))
    |(?P<heading>^\ {0,3}(?P<hashes>\#{1,6})(?:[ \t]+(?P<title>.*)|$))
    |(?P<rule>^\ {0,3}(?:-{3,}+|={3,}+|\*{3,}+|_{3,}+|\*\ \*\ \*|-\ -\ -)[ \t]*+$)
    |(?P<div>^[ \t]{0,40}:{3,}+(?P<classes>.*))
    |(?P<notes>^(?:\?\?\?[ \t]*$))
    |(?P<indented>(?<=\n\n)(?:(?:\ {4}|\t).*\n?)++)
    |"""
_ANYTHING = re.compile(_BLOCKS + INLINES, re.VERBOSE | re.MULTILINE)
_SETTINGS = re.compile(r"\n(?:[a-z][\w-]*:.*\n(?: +.*\n)*){1,30}---[ \t]*$", re.MULTILINE)  # Slidev's, for one slide
_LIST_ITEM = re.compile(r"[ \t]*(?:[-*+:]|\(?[\w@#]{1,3}[.)])[ \t]|[ \t]{2}|<|:::")


class Scanner(InlineScanner):
    def scan_blocks(self, text: str, file: str, line: int) -> None:
        self.scan(text, file, line, _ANYTHING)

    def _start(self, level: int) -> None:
        self._parts.append(Page(level))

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
            self.scan(content, self._file, self._line)
        elif child := re.search(r"child *[=:] *[\"']?([^\"'\s,}]+)", info + "".join(re.findall(r"\n#\|.*", content))):
            self._include(child[1])
        return closer.end() if closer else len(self._text)

    def _heading(self, found: re.Match[str]) -> None:
        title = (found["title"] or "").rstrip(" \t#")
        if self._divs or self._in_notes:  # the title of a callout, a column or a tab
            self.scan(title, self._file, self._line)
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
