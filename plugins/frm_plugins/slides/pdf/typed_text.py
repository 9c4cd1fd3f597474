"""Asks the finder of typed formulae about a stretch whose fonts do not show it to be mathematics."""

from collections.abc import Iterator, Sequence

from frm_plugins.slides.language import LanguageWords
from frm_plugins.slides.pdf import signs
from frm_plugins.slides.pdf.boxes import WORD_SPACE, Box, gap
from frm_plugins.slides.typed.finder import is_one_formula
from frm_plugins.slides.typed.runs import ITALIC, Run

_COLUMN_GAP = 1.0
_LONGEST_PRODUCT = 3  # More italic letters are a word.


def is_typed_formula(line: Sequence[Box], start: int, end: int, words: LanguageWords) -> bool:
    if end - start < 2:
        return False
    # A sign at the edge of the line joins it to the line above or below.
    first = int(start == 0 and line[0].text in signs.INFIX)
    last = len(line) - (end == len(line) and line[-1].text in signs.INFIX)
    stretch = line[max(start, first) : min(end, last)]
    return is_one_formula(list(_runs(stretch)), list(_runs(line[first:last])), words)


def _runs(boxes: Sequence[Box]) -> Iterator[Run]:
    for at, box in enumerate(boxes):
        if at:
            yield Run(_space(boxes[at - 1], box))
        is_variable = (
            box.kind == "letters" and len(box.text) <= _LONGEST_PRODUCT and box.face.italic and not box.face.prose
        )
        # The text of a fraction or a matrix is not in reading order. It is one operand, as a letter is.
        text = "X" if box.kind == "structure" else box.text
        yield Run(text, code=box.face.code, style=ITALIC if is_variable else "")
        yield Run("".join(script.text for script in box.below), "_")
        yield Run("".join(script.text for script in box.above), "^")


def _space(before: Box, box: Box) -> str:
    width = gap(before, box)
    if width > _COLUMN_GAP:
        return "\t"
    return " " if box.spaced or width > WORD_SPACE else ""
