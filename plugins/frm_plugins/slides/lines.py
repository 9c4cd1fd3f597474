"""Running text with its formulae in place, as the lines of a slide."""

import re
from collections.abc import Iterable
from itertools import groupby

from formula_rules.model.deck import Formula, Line

NEW_LINE = "\n"
NEW_CELL = "\t"


def as_lines(flow: Iterable[str | Formula]) -> tuple[Line, ...]:
    """The text may come in pieces of any size. Blank lines are dropped."""
    lines: list[list[str | Formula]] = [[]]
    for is_text, pieces in groupby(flow, lambda piece: isinstance(piece, str)):
        if not is_text:
            lines[-1] += pieces
            continue
        text = re.sub("  +", " ", "".join(map(str, pieces)))
        for at, words in enumerate(text.split(NEW_LINE)):
            if at:
                lines.append([])
            if words.strip(" "):
                lines[-1].append(words)
    return tuple(tuple(line) for line in lines if line)
