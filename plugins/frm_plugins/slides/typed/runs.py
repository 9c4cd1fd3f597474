"""Formatted text as a reader hands it over, and as one string with its formatting marked."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from frm_plugins.slides.typed.notation import unstyled

# Formatting is marked by control characters. A script or a style lasts until CLOSE.
LOWERED, RAISED, CLOSE, OPAQUE, BOLD, ITALIC = "\x01", "\x02", "\x03", "\x04", "\x05", "\x06"
_SCRIPT_MARKS = {"_": LOWERED, "^": RAISED}
_MARKS_AS_SPACES = dict.fromkeys(range(ord(LOWERED), ord(ITALIC) + 1), " ")


class Run(NamedTuple):
    """`script` is `_`, `^` or empty. `code` is for what must not be searched, such as program text or a link.

    `style` is BOLD or ITALIC for a few letters that are set apart as variables.
    """

    text: str
    script: str = ""
    code: bool = False
    style: str = ""


def marked(runs: Sequence[Run]) -> str:
    """The runs as one text, with scripts, styles and program text marked."""
    text = "".join(map(_marked_run, runs))
    # One script may be split over runs.
    for mark in _SCRIPT_MARKS.values():
        text = re.sub(f"{mark}[^{CLOSE}]*(?:{CLOSE}{mark}[^{CLOSE}]*)+", _merged, text)
    return text


def plain(character: str) -> str:
    """The usual one of characters that look alike: `-` for `–`."""
    usual, font = unstyled(character)
    return character if font or character in "•—" else usual


def _marked_run(run: Run) -> str:
    text = run.text.translate(_MARKS_AS_SPACES)
    if not text.isascii():
        text = "".join(map(plain, text))
    bare = text.strip()
    if not bare:
        return text
    if run.code:
        return OPAQUE
    if run.script:
        space_after = text[len(text.rstrip()) :]
        return f"{_SCRIPT_MARKS[run.script]}{bare}{CLOSE}{space_after}"
    if run.style:
        return f"{run.style}{text}{CLOSE}"
    return text


def _merged(scripts: re.Match[str]) -> str:
    return scripts[0].replace(CLOSE + scripts[0][0], "")
