"""Formatted text as a reader hands it over, and as one string with its formatting marked."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from frm_plugins.slides.office.notation import unstyled

# Scripts are marked in the text by control characters, which XML cannot hold.
OPEN, CLOSE, CODE = {"_": "\x01", "^": "\x02"}, "\x03", "\x04"


class Run(NamedTuple):
    """`script` is `_`, `^` or empty. `code` says that the font is one for program text."""

    text: str
    script: str = ""
    code: bool = False


def marked(runs: Sequence[Run]) -> str:
    """The runs as one text, with scripts and program text marked."""
    pieces = []
    for run in runs:
        text = run.text if run.text.isascii() else "".join(map(plain, run.text))
        if run.code and text.strip():
            text = CODE
        elif run.script and (bare := text.strip()):
            text = f"{OPEN[run.script]}{bare}{CLOSE}{text[len(text.rstrip()) :]}"
        pieces.append(text)
    # One script may be split over runs.
    text = "".join(pieces)
    for mark in OPEN.values():
        text = re.sub(f"{mark}[^{CLOSE}]*(?:{CLOSE}{mark}[^{CLOSE}]*)+", _merged, text)
    return text


def plain(character: str) -> str:
    plain, font = unstyled(character)
    return character if font or character in "•—" else plain


def _merged(scripts: re.Match[str]) -> str:
    return scripts[0].replace(CLOSE + scripts[0][0], "")
