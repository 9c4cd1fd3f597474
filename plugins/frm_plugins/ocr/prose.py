"""Cuts the words of a sentence away from the formulae in it. Beside words, the model misreads both."""

import numpy as np

from frm_plugins.ocr.ink import Marks

_FEWEST_LETTERS = 4
# In letter heights.
_WORD_SPACE = 0.45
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
    baseline = np.median(np.concatenate([run.bottom for run in runs]))
    is_level = [bool(abs(np.median(run.bottom) - baseline) < 0.25 * letter) for run in runs]
    is_plain = [is_level[at] and _is_plain(run) and not any(is_sign[at : at + 3]) for at, run in enumerate(runs)]
    is_long = [len(run) >= _FEWEST_LETTERS and _width(run) > _SHORTEST_WORD * letter for run in runs]
    is_prose = [plain and long for plain, long in zip(is_plain, is_long, strict=True)]
    # Short words count where they follow or lead to a long one: "is linear in".
    for at in range(1, len(runs)):
        is_prose[at] |= is_plain[at] and is_prose[at - 1]
    for at in reversed(range(len(runs) - 1)):
        is_prose[at] |= is_plain[at] and is_prose[at + 1]
    return is_prose


def _is_plain(run: Marks) -> bool:
    """Only letters on one baseline. In doubt it is not, since a formula with a part cut off is a wrong one."""
    letter = run.letter_height
    is_dot = (run.width < 0.45 * letter) & (run.height < 0.6 * letter)
    letters = run[~is_dot]
    if len(letters) < 2:
        return False
    baseline = np.percentile(letters.bottom, 40, method="nearest")
    stands = abs(letters.bottom - baseline) < 0.08 * letter
    rise = baseline - letters.top
    lowest = rise[stands].min()
    # A "p" reaches as high as an "a". An index stays lower, and a bracket goes higher.
    is_as_high = (rise > 0.85 * lowest) & (rise < 1.15 * lowest)
    # The base of a long exponent reaches further down than any tail.
    tail = letters.bottom - baseline
    hangs = is_as_high & (tail > 0.15 * letter) & (tail < 0.65 * lowest)
    is_letter_like = (stands | (hangs & (letters.width > 0.4 * letters.height))) & ~letters.is_bar
    return bool(is_letter_like.all())


def _is_one_sign(run: Marks, letter: float) -> bool:
    """A relation or an operator is wide for its height, unlike most letters."""
    left, top, right, bottom = run.bounds
    is_one_column = run.left.max() < run.right.min()
    return bool(is_one_column) and right - left > max(0.7 * letter, 0.97 * (bottom - top))


def _width(run: Marks) -> int:
    return int(run.right.max() - run.left.min())
