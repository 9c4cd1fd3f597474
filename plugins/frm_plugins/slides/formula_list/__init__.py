"""A plain list of formulae, one to a line."""

import re

from formula_rules.hookspecs import hookimpl
from formula_rules.io.formats import Reader
from formula_rules.io.source import Source
from formula_rules.model.deck import Deck

_NO_BARE_FORMULA = (
    r"[$`]|\\[\[(]|^[-=*]{3}|^[{\[<]\s*(?:[\"!?]|$)"
    r"|\\(?:begin\{(?![pbvBV]?matrix|cases)|input|include|item|usepackage|documentclass|section|frame)"
)
_WORDS = r"(?<![\w\\{])[^\W\d_]{3,40},? [^\W\d_]{2,40}(?![\w(])"


def is_list(text: str) -> bool:
    """Whether most lines are formulae without dollars, which the other readers would take for words."""
    lines = [line for line in map(str.strip, text[:20_000].split("\n")) if line and line[0] not in "#%"]
    formulas = 0
    for line in lines:
        if re.search(_NO_BARE_FORMULA, line) or re.search(_WORDS, re.sub(r"\\text\w*\{[^{}]*\}", "", line)):
            return False
        formulas += bool(re.search(r"[\\^_=]", line)) and not re.match(r"\\(?:(?:re)?newcommand|def|Declare)", line)
    return formulas * 2 > len(lines)


def _read(source: Source) -> Deck:
    from frm_plugins.slides.formula_list.reader import read

    return read(source)


@hookimpl
def slide_readers() -> dict[str, Reader[Deck]]:
    return {"formulas": Reader(_read, lambda source: source.is_text and is_list(source.text), fallback=True)}
