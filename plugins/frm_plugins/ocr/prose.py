"""Cuts the words of a sentence away from the formulae in it. Beside words, the model misreads both."""

import numpy as np

from frm_plugins.ocr.ink import Marks
from frm_plugins.ocr.shapes import is_off_the_line

# In letter heights.
_WORD_SPACE = 0.5
_SHORTEST_WORD = 3.2  # longer than "sin" or "log"


def without_prose(line: Marks) -> list[Marks]:
    """The stretches between the words."""
    letter = line.letter_height
    order = np.argsort(line.left, kind="stable")
    spaces = line.left[order][1:] - np.maximum.accumulate(line.right[order])[:-1]
    runs = np.split(order, np.flatnonzero(spaces > _WORD_SPACE * letter) + 1)
    is_prose = _which_are_prose([line[run] for run in runs], letter)
    stretches: list[list[int]] = [[]]
    for run, is_word in zip(runs, is_prose, strict=True):
        if is_word:
            stretches.append([])
        else:
            stretches[-1] += run.tolist()
    return [line[np.array(stretch)] for stretch in stretches if stretch]


def _which_are_prose(runs: list[Marks], letter: float) -> list[bool]:
    # Beside a sign, even a word belongs to the formula: "x = mean".
    is_sign = [False, *(_is_one_sign(run, letter) for run in runs), False]
    is_plain = [_is_plain(run) and not any(is_sign[at : at + 3]) for at, run in enumerate(runs)]
    is_prose = [plain and _width(run) > _SHORTEST_WORD * letter for plain, run in zip(is_plain, runs, strict=True)]
    # Short words count where they follow or lead to a long one: "is linear in".
    for at in range(1, len(runs)):
        is_prose[at] |= is_plain[at] and is_prose[at - 1]
    for at in reversed(range(len(runs) - 1)):
        is_prose[at] |= is_plain[at] and is_prose[at + 1]
    return is_prose


def _is_plain(run: Marks) -> bool:
    return len(run) > 1 and not is_off_the_line(run)


def _is_one_sign(run: Marks, letter: float) -> bool:
    """A relation or an operator is wide for its height, unlike most letters."""
    left, top, right, bottom = run.bounds
    is_one_column = run.left.max() < run.right.min()
    return bool(is_one_column) and right - left > max(0.7 * letter, 0.8 * (bottom - top))


def _width(run: Marks) -> int:
    return int(run.right.max() - run.left.min())
