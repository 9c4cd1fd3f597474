"""Markdown and plain text, with formulae as `$…$`."""

import re
from collections.abc import Callable

from formula_rules import Result, WriteOptions
from formula_rules.errors import LatexError
from formula_rules.latex.parser import parse, unknown_commands
from formula_rules.latex.printing import to_latex
from frm_plugins.outputs.labels import DICTATED_MARK, clock, is_unchecked_dictation, legible, title
from frm_plugins.outputs.paragraphs import Paragraph, Prose
from frm_plugins.outputs.wording import Wording

# What CommonMark, GitHub or Pandoc take for markup: anywhere, and at the start of a line.
_MARKUP = re.compile(r"[\\`*_{}\[\]<>$&~^|@#]|-(?=-)|(?<=-)-|:(?=[a-z_]+:)")
_BLOCK_MARK = re.compile(r"^(?:[-+:=%(]|(?:\d+|[A-Za-z]|[ivxlcdm]+|[IVXLCDM]+)[.)](?= |$)|[Tt]able:)")
# A reader that knows no maths would see a tag or a link here. To LaTeX, a space in between means nothing.
_MARKUP_IN_MATHS = re.compile(r"<(?=\S)|\](?=[(\[:])")
_COMMAND = re.compile(r"\\(?:[A-Za-z]+|.)")


def write_markdown(result: Result, options: WriteOptions) -> str:
    prose, say = Prose(result), Wording(result.language, result.labels)
    titles = {slide.slide: _markdown(slide.title).strip() for slide in result.slides}
    blocks, slide = [f"# {_markdown(title(result))}"], None
    for paragraph in prose.paragraphs():
        if paragraph.slide is not None and paragraph.slide != slide:
            slide = paragraph.slide
            name = _markdown(say("slide", number=slide))
            blocks.append(f"## {name}: {titles[slide]}" if titles.get(slide) else f"## {name}")
        lead = [] if paragraph.time is None else [f"`{clock(paragraph.time)}`"]
        lead += [f"**{_markdown(paragraph.speaker).strip()}:**"] if paragraph.speaker else []
        line = " ".join([*lead, _words(prose, paragraph, _markdown, options.replace)])
        blocks.append(_BLOCK_MARK.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", line))
    if legend := _legend(result):
        blocks.append(_markdown(legend))
    return "\n\n".join(blocks) + "\n"


def write_text(result: Result, options: WriteOptions) -> str:
    prose = Prose(result)
    blocks = []
    for paragraph in prose.paragraphs():
        lead = [] if paragraph.time is None else [f"[{clock(paragraph.time)}]"]
        lead += [f"{_text(paragraph.speaker)}:"] if paragraph.speaker else []
        blocks.append(" ".join([*lead, _words(prose, paragraph, _text, options.replace)]) + "\n")
    if legend := _legend(result):
        blocks.append(f"{_text(legend)}\n")
    return "\n".join(blocks)


def _legend(result: Result) -> str | None:
    if not any(map(is_unchecked_dictation, result.annotations)):
        return None
    return f"{DICTATED_MARK} {Wording(result.language, result.labels)('dictated_note')}"


def _words(prose: Prose, paragraph: Paragraph, escape: Callable[[str], str], replace: bool) -> str:
    line = ""
    for words, passage in prose.pieces(paragraph.start, paragraph.end):
        if passage is None:
            line += escape(words)
            continue
        formula = _maths(passage.latex) or escape(passage.latex)
        if replace and passage.verbatim:
            # A dollar sign before a digit closes no formula.
            line += formula + " " * prose.text[passage.end : passage.end + 1].isdigit()
        else:
            mark = escape(DICTATED_MARK) if is_unchecked_dictation(passage) else ""
            line += f"{escape(words)} {mark}({formula})"
    return line


def _maths(latex: str) -> str | None:
    """Printed anew from its tree, and with unknown commands as names, so that a renderer runs none of them."""
    try:
        row = parse(latex)
    except LatexError:
        return None
    names = {command: rf"\operatorname{{{command[1:]}}}" for command in unknown_commands(row)}
    known = _COMMAND.sub(lambda command: names.get(command[0], command[0]), to_latex(row))
    harmless = legible(_MARKUP_IN_MATHS.sub(r"\g<0> ", known)).strip()
    return f"${harmless}$" if harmless else None


def _markdown(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", legible(text))


def _text(text: str) -> str:
    return legible(text).replace("$", r"\$")
