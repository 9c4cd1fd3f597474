"""Writes a row of boxes as LaTeX."""

import re
from collections.abc import Sequence

from frm_plugins.slides.pdf.boxes import UNREADABLE, Box, gap
from frm_plugins.slides.pdf.letters import letters_latex, spelled
from frm_plugins.slides.pdf.lines import find_lines
from frm_plugins.slides.pdf.signs import BARS, CLOSING, INFIX, OPENING


def arranged(boxes: list[Box]) -> str:
    """Loose boxes that should make one line, such as a numerator."""
    lines = find_lines(boxes)
    return latex_of(lines[0]) if len(lines) == 1 else UNREADABLE


def latex_of(row: Sequence[Box], typed: bool = False) -> str:
    """In a formula that was `typed` as ordinary text, upright letters are variables."""
    parts = [_base(row, at, typed) for at in range(len(row))]
    _stretch(row, parts)
    written = [part + _scripts(box, typed) for part, box in zip(parts, row, strict=True)]
    latex = " ".join(written).replace(" '", "'").replace(" ^", "^").replace(": =", ":=")
    return re.sub(r"\( \\bmod ([^()]+) \)", r"\\pmod{\1}", latex)


def _base(row: Sequence[Box], at: int, typed: bool) -> str:
    box = row[at]
    if box.kind == "structure":
        return box.latex
    if box.scripted and box.text in "([{":
        return UNREADABLE
    if box.kind == "number":
        digits = box.text.replace(",", "{,}")
        alphabet = box.face.alphabet or (r"\mathbf" if box.face.bold and not typed else "")
        return f"{alphabet}{{{digits}}}" if alphabet else digits
    if box.kind == "letters":
        return letters_latex(row, at, typed)
    if box.text in BARS and 0 < at < len(row) - 1 and not box.scripted and _stands_apart(row[at - 1], box, row[at + 1]):
        return r"\mid" if box.text == "|" else r"\parallel"
    return spelled(box.text)


def _stands_apart(before: Box, bar: Box, after: Box) -> bool:
    between_operands = not {before.text, after.text} & INFIX or "⋅" in (before.text, after.text)
    return between_operands and min(gap(before, bar), gap(bar, after)) > 0.2 and not bar.elastic


def _scripts(box: Box, typed: bool) -> str:
    above = list(box.above)
    primes = ""
    while above and above[0].text in ("′", "″", "‴") and not above[0].scripted:
        primes += spelled(above.pop(0).text)
    lower = f"_{{{latex_of(box.below, typed)}}}" if box.below else ""
    upper = f"^{{{latex_of(above, typed)}}}" if above else ""
    return primes + upper + lower if primes else lower + upper


def _stretch(row: Sequence[Box], parts: list[str]) -> None:
    """Writes `\\left` and `\\right` on tall brackets that pair up, and on the bar that evaluates what it follows."""
    waiting: list[int] = []
    for at, box in enumerate(row):
        if not box.elastic or box.kind != "sign":
            continue
        opened = row[waiting[-1]] if waiting else None
        alike = opened is not None and abs(opened.height - box.height) < 0.1 * box.size
        if opened and alike and (opened.text in OPENING if box.text in CLOSING else box.text == opened.text in BARS):
            first = waiting.pop()
            parts[first], parts[at] = rf"\left{parts[first]}", rf"\right{parts[at]}"
        elif box.text == "|" and box.below and at and not waiting and row[at - 1].kind == "structure":
            parts[at - 1], parts[at] = rf"\left. {parts[at - 1]}", r"\right|"
        elif box.text in OPENING or (box.text in BARS and not (opened and alike)):
            waiting.append(at)
