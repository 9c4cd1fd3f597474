"""Folds a long line into rows, and joins what was read of them.

The model sees a square of eight by eight patches. Stretched over that, a long line has too many signs in each.
"""

import math
import re
from itertools import pairwise

import numpy as np
from PIL import Image

_GLYPHS_IN_A_ROW = 19
_FLATTEST_ROW = 7  # in heights
_MOST_ROWS = 3
_AROUND_ROWS = re.compile(r"\s*\\begin\s*\{(array|aligned|split|gathered|matrix)\}(?:(?<=y\})\s*\{[lcr ]*\})?")
_STRUCTURE = re.compile(r"\\begin\b|\\end\b|\\\\|\\.|[{}&]")


def glyph_spans(line: Image.Image) -> list[tuple[int, int]]:
    """The runs of columns that hold ink."""
    has_ink = np.asarray(line).min(axis=0) < 160
    edges = np.flatnonzero(np.diff(has_ink, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def folded(line: Image.Image) -> tuple[Image.Image, int]:
    """The picture, and how many rows it has."""
    spans = glyph_spans(line)
    count = min(math.ceil(len(spans) / _GLYPHS_IN_A_ROW), _MOST_ROWS)
    if count < 2 or line.width < _FLATTEST_ROW * line.height:
        return line, 1
    spaces = [(before[1], after[0]) for before, after in pairwise(spans)]
    row_width = line.width / count
    cuts = [_best_cut(spaces, row * row_width, row_width) for row in range(1, count)]
    edges = sorted({0, *cuts, line.width})
    rows = [line.crop((left, 0, right, line.height)) for left, right in pairwise(edges)]
    step = round(1.2 * line.height)
    picture = Image.new("L", (max(row.width for row in rows), step * (len(rows) - 1) + line.height), 255)
    for index, row in enumerate(rows):
        picture.paste(row, (0, index * step))
    return picture, len(rows)


def _best_cut(spaces: list[tuple[int, int]], ideal: float, row_width: float) -> int:
    """The widest space near the ideal place: wide ones stand at relations and between words."""

    def worth(space: tuple[int, int]) -> float:
        return (space[1] - space[0]) * (1 - 4 * ((space[0] - ideal) / row_width) ** 2)

    return sum(max(spaces, key=worth)) // 2


def unfolded(latex: str, count: int) -> str:
    """The first `count` rows as one line. The model tends to write the last row again."""
    if around := _AROUND_ROWS.match(latex):
        inside, found_end, rest = latex[around.end() :].rpartition(f"\\end{{{around[1]}}}")
        if found_end and rest.strip(" .,"):
            return latex  # The environment is only a part of the formula.
        latex = inside if found_end else rest
    rows, depth, start = [""], 0, 0
    for found in _STRUCTURE.finditer(latex):
        depth += (found[0] in ("{", "\\begin")) - (found[0] in ("}", "\\end"))
        if depth == 0 and found[0] in ("&", "\\\\"):
            rows[-1] += f"{latex[start : found.start()]} "
            start = found.end()
            if found[0] != "&":
                rows.append("")
    rows[-1] += latex[start:]
    return " ".join([row for row in rows if row.strip()][:count])
