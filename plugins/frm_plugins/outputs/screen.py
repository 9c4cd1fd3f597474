"""The transcript for a terminal: wrapped, with each passage marked and its formula beside it."""

from collections.abc import Iterator
from itertools import groupby

from rich.cells import cell_len, chop_cells

from formula_rules import Result, WriteOptions
from frm_plugins.outputs.labels import clock, legible, mark_of, summary
from frm_plugins.outputs.paragraphs import Paragraph, Prose

PLAIN, BOLD, FAINT, UNDERLINED, CYAN = "", "1", "2", "4", "1;36"
NARROWEST = 10

Run = tuple[str, str]
"""Text and its style."""


def write(result: Result, options: WriteOptions) -> str:
    prose = Prose(result)
    paragraphs = list(prose.paragraphs())
    times = ["" if paragraph.time is None else f"{clock(paragraph.time)}  " for paragraph in paragraphs]
    margin = max(map(len, times), default=0)
    width = max(options.width - margin, NARROWEST)
    lines: list[list[Run]] = []
    for paragraph, time in zip(paragraphs, times, strict=True):
        for number, line in enumerate(_wrap(_runs(prose, paragraph, options.colour), width)):
            lines.append([(" " * margin, PLAIN) if number else (time.rjust(margin), FAINT), *line])
        lines.append([])
    lines.append([(f"{summary(result)}.", BOLD)])
    return "".join(_paint(line, options.colour) + "\n" for line in lines)


def _runs(prose: Prose, paragraph: Paragraph, colour: bool) -> Iterator[Run]:
    if paragraph.speaker:
        yield from [(f"{legible(paragraph.speaker)}:", BOLD), (" ", PLAIN)]
    for words, passage in prose.pieces(paragraph.start, paragraph.end):
        if passage is None:
            yield legible(words), PLAIN
        else:
            yield legible(words if colour else f"«{words}»"), UNDERLINED
            yield from [(" ", PLAIN), (f"{mark_of(passage)}[{legible(passage.unicode)}]", CYAN)]


def _words(runs: Iterator[Run], width: int) -> Iterator[tuple[Run, list[Run]]]:
    """What must stay on one line, each with the space before it. A formula is one word if it fits a line."""
    space, word = (" ", PLAIN), list[Run]()
    for text, style in runs:
        whole = style == CYAN and cell_len(text) < width
        for number, part in enumerate([text] if whole else text.split(" ")):
            if number:
                yield space, word
                space, word = (" ", style), []
            if part:
                word.append((part, style))
    yield space, word


def _wrap(runs: Iterator[Run], width: int) -> Iterator[list[Run]]:
    line, used = list[Run](), 0
    for space, word in _words(runs, width):
        if line and word:
            if used + 1 + sum(cell_len(text) for text, _ in word) > width:
                yield line
                line, used = [], 0
            else:
                line.append(space)
                used += 1
        for text, style in word:
            for part in chop_cells(text, width) if cell_len(text) > width else [text]:
                if line and used + cell_len(part) > width:
                    yield line
                    line, used = [], 0
                line.append((part, style))
                used += cell_len(part)
    yield line


def _paint(line: list[Run], colour: bool) -> str:
    stretches = (("".join(text for text, _ in runs), style) for style, runs in groupby(line, key=lambda run: run[1]))
    return "".join(f"\x1b[{style}m{text}\x1b[0m" if colour and style and text else text for text, style in stretches)
