"""A page's lines as running text, with each formula in its place."""

from collections.abc import Iterator, Sequence

from formula_rules.model.deck import Formula
from frm_plugins.slides.lines import NEW_CELL, NEW_LINE
from frm_plugins.slides.pdf.boxes import UNREADABLE, WORD_SPACE, Box, gap
from frm_plugins.slides.pdf.braces import Labelled
from frm_plugins.slides.pdf.notation import latex_of

# In font sizes.
_CELL_GAP = 0.9
_LEVEL = 0.2
_WIDEST_LEADING = 1.45
_SAME_MARGIN = 0.5

_LONGEST_BRACED = 30  # boxes; nothing longer is a symbol


def plain(line: Sequence[Box]) -> str:
    parts = []
    for at, box in enumerate(line):
        if at and (box.spaced or gap(line[at - 1], box) > WORD_SPACE):
            parts.append(" ")
        parts.append("".join(filter(str.isprintable, box.text)))
        if box.scripted:
            parts += [plain(box.below), plain(box.above)]
    return "".join(parts)


def running_text(lines: Sequence[list[Box]], formula_of: dict[Box, str]) -> Iterator[str | Formula]:
    """`formula_of` gives the LaTeX of the formula that a box belongs to."""
    for at, line in enumerate(lines):
        ending = _between_lines(line, lines[at + 1]) if at + 1 < len(lines) else NEW_LINE
        if ending == " " and len(line) > 1 and line[-1].text == "-" and line[-2].kind == "letters":
            line, ending = line[:-1], ""  # a word that was divided
        before = None
        for box in line:
            latex = formula_of.get(box)
            if before is not None and latex is not None and latex == formula_of.get(before):
                before = box
                continue
            if before is not None:
                yield _between_boxes(before, box)
            yield _as_typed(box) if latex is None else Formula(latex)
            before = box
        yield ending


def brace_labels(labelled: Sequence[Labelled]) -> Iterator[str | Formula]:
    """A line for each, in which it stands as LaTeX would have it."""
    for braced, label in labelled:
        words = plain(label)
        if len(braced) <= _LONGEST_BRACED and words.replace(" ", "").replace("-", "").isalpha():
            latex = latex_of(braced)
            if UNREADABLE not in latex:
                yield NEW_LINE
                yield Formula(f"\\underbrace{{{latex}}}_{{\\text{{{words}}}}}")


def _as_typed(box: Box) -> str:
    text = "".join(filter(str.isprintable, box.text))
    for mark, script in (("_", box.below), ("^", box.above)):
        if script:
            text += f"{mark}{{{plain(script)}}}"
    return text


def _between_boxes(before: Box, box: Box) -> str:
    width = gap(before, box)
    if width > _CELL_GAP:
        return NEW_CELL
    return " " if box.spaced or width > WORD_SPACE else ""


def _between_lines(upper: list[Box], lower: list[Box]) -> str:
    """The cells of a table's row are lines of their own, and so are the parts of a sentence that was wrapped."""
    first = lower[0]
    drop = (upper[-1].axis - first.axis) / first.size
    if abs(drop) < _LEVEL and first.left > upper[-1].right:
        return NEW_CELL
    is_word = first.kind == "letters" and len(first.text) > 1 and first.text.islower()
    has_same_margin = any(abs(box.left - first.left) < _SAME_MARGIN * first.size for box in upper[:2])
    fills_its_line = upper[-1].right > lower[-1].right - 2 * first.size
    if is_word and has_same_margin and fills_its_line and 0 < drop < _WIDEST_LEADING:
        return " "
    return NEW_LINE
