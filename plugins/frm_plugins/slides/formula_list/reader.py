"""Reads a list of formulae as one slide, and says what a file is that only ended up here for want of a reader."""

import re

from formula_rules.io.source import Source
from formula_rules.model.deck import Deck, Formula
from frm_plugins.slides.latex.engine import Engine
from frm_plugins.slides.latex.pages import Page
from frm_plugins.slides.latex.tokens import placed
from frm_plugins.slides.markdown.delimiters import count_words

_SWAPPED = "are the transcript and the slides swapped?"
_FORMATS = "slides are LaTeX, Markdown, a notebook, PDF, PowerPoint, Word, or formulae one to a line"
_OTHER_KINDS = (
    (
        r"\AWEBVTT|^(?:\[?\d+:\d\d[\d:.,]* ?(?:-->|,) ?\d+:\d\d)|\Astart\tend\t",
        f"is a transcript, not slides; {_SWAPPED}",
    ),
    (r'\A\s*(?:\[\s*)?\{\s*"(?:text|segments|transcription|systeminfo)"', f"is a transcript, not slides; {_SWAPPED}"),
    (r'\A\s*(?:\[\s*)?\{\s*"', f"is JSON, but no notebook; {_FORMATS}"),
    (r"(?i)\A\s*<(?:!doctype|html|\?xml|svg)", f"is HTML or XML; {_FORMATS}"),
)
_DELIMITED = re.compile(r"(?:[-*•] +|\(?\d{1,4}[.)] +)?(?:\$\$([^$]*)\$\$|\$([^$]*)\$|\\\[(.*)\\\]|\\\((.*)\\\))[.,;]?")
_BULLET = re.compile(r"[*•] +|\d{1,4}[.)] +(?=[^\d\s=+<>-])")
_DELIMITER = re.compile(r"\$[^$\n]{1,500}\$|^\$\$|\\[\[(]|\\begin\{(?:equation|align)", re.MULTILINE)


def read(source: Source) -> Deck:
    for sign, refusal in _OTHER_KINDS:
        if re.search(sign, source.text[:2000], re.MULTILINE):
            raise source.error(refusal)
    engine, page = Engine(source), Page()
    engine.files.count(source.text)
    stripped = enumerate(map(str.strip, source.text.split("\n")), 1)
    lines = {number: _bare(line) for number, line in stripped if line and line[0] not in "#%"}
    prose = {number for number, line in lines.items() if _is_prose(line)}
    if any(
        line in ("$$", "\\[") or _is_open_environment(line) or (number in prose and _DELIMITER.search(line))
        for number, line in lines.items()
    ):
        # Here, since a plain list should not wait for the Markdown library to load.
        from frm_plugins.slides.markdown.reader import read as read_markdown

        notes = read_markdown(source)
        if notes.warnings or any(slide.formulas for slide in notes.slides):
            return notes
    if len(prose) * 2 > len(lines):
        raise source.error(f"holds prose, not formulae: {_SWAPPED} Otherwise put each formula on a line, or between $")
    for number, line in lines.items():
        if number in prose:
            engine.stream.warn("this line is words, not a formula, and is left out", placed("", source.name, number))
        else:
            # On a line of its own, a per cent sign is hardly meant as a comment.
            looks = engine.formula(re.sub(r"(?<=\d)( ?)%", r"\1\\%", line), source.name, number)
            page.formulas += [Formula(latex, source.name, number) for latex in looks]
    return engine.deck([page] if lines else [])


def _bare(line: str) -> str:
    if found := _DELIMITED.fullmatch(line):
        return "".join(filter(None, found.groups()))
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def _is_prose(line: str) -> bool:
    words = count_words(line)
    if line.count("$") > 1 and "\\text" not in line:
        return True
    return (
        words > (5 if "=" in line else 2) and words * 3 > len(line.split())
        if re.search(r"[\\^_=<>+/(]", line)
        else words > 0
    )


def _is_open_environment(line: str) -> bool:
    return line.count("\\begin{") > line.count("\\end{")
