"""Finds the stretches of a line that are formulae."""

from itertools import pairwise

from frm_plugins.slides.language import LanguageWords
from frm_plugins.slides.pdf import signs
from frm_plugins.slides.pdf.boxes import Box, gap
from frm_plugins.slides.pdf.joints import Joints
from frm_plugins.slides.pdf.roles import OPERANDS, Role, roles_of
from frm_plugins.slides.pdf.typed_text import is_typed_formula

_TELLING = {Role.MATHS, Role.INFIX, Role.FUNCTION, Role.CLOSE}
_LABEL_GAP = 0.5


def stretches_of(line: list[Box], open_brackets: int, words: LanguageWords) -> list[list[Box]]:
    """One may start or end with an operator at the line's edge. The line before left `open_brackets` to be closed."""
    line = [box for at, box in enumerate(line) if not _labels_rows(line, at)]
    roles = roles_of(line, words)
    if _TELLING.isdisjoint(roles):
        return []
    joints = Joints(line, roles)
    starts = [at for at, joined in enumerate(joints.joined) if not joined]
    found = []
    for start, end in pairwise([*starts, len(line)]):
        if roles[start] is Role.WORD:
            continue
        for piece in _balanced(line, start, end, 0 if start else open_brackets):
            first, last = _trimmed(line, joints, *piece)
            if first < last and _is_formula(line, roles, first, last, words):
                found.append(line[first:last])
    return found


def is_result(boxes: list[Box]) -> bool:
    """`= 5`, which is no formula itself but may end one."""
    return len(boxes) == 2 and boxes[0].text in "=≈" and boxes[1].kind == "number" and not boxes[1].scripted


def _labels_rows(line: list[Box], at: int) -> bool:
    """A word between a relation and a matrix names its rows, if it stands apart as `det` would not."""
    if not 0 < at < len(line) - 1:
        return False
    relation, word, matrix = line[at - 1 : at + 2]
    is_word = word.kind == "letters" and len(word.text) > 2 and not word.scripted
    is_matrix = matrix.latex.startswith(r"\begin") and "matrix}" in matrix.latex
    return is_word and is_matrix and relation.text in signs.RELATIONS and gap(word, matrix) > _LABEL_GAP


def _balanced(line: list[Box], start: int, end: int, open_brackets: int) -> list[tuple[int, int]]:
    """The range cut at the brackets of the prose around it. `]0, 1[` and `|x⟩` stay whole."""
    opened, stray = [], []
    for at in range(start, end):
        if line[at].text in ("(", "[", "{"):
            opened.append(at)
        elif line[at].text in (")", "]", "}"):
            if opened:
                opened.pop()
            else:
                stray.append(at)
    if end == len(line) and line[-1].text in signs.INFIX:
        opened = [at for at in opened if at == start]
    cuts = sorted(at for at in stray[open_brackets:] + opened if not line[at].elastic)
    if len(cuts) == 2 and all(line[at].text in "[]" for at in cuts):
        return [(start, end)]
    return list(zip([start, *(at + 1 for at in cuts)], [*cuts, end], strict=True))


def _trimmed(line: list[Box], joints: Joints, start: int, end: int) -> tuple[int, int]:
    roles = joints.roles
    while start < end:
        first, last = line[start], line[end - 1]
        signed = first.text in "−+±-–" and joints.gaps[start + 1] < 0.2
        carried = start == 0 and (first.text in signs.COMPARISONS or first.text in "+−×⋅")
        loose = roles[end - 1] is Role.INFIX and not last.scripted and (end < len(line) or last.text in signs.DASHES)
        if roles[start] is Role.PUNCTUATION or (roles[start] is Role.INFIX and not signed and not carried):
            start += 1
        elif roles[end - 1] is Role.PUNCTUATION or loose or _ends_sentence(line[start:end]):
            end -= 1
        elif _is_aside(line[start:end]):
            start, end = start + 1, end - 1
        else:
            break
    return start, end


def _ends_sentence(boxes: list[Box]) -> bool:
    """`n!` is a factorial; after a relation and a number, `x = 0!`, the mark is the writer's."""
    if boxes[-1].text != "!":
        return boxes[-1].text == "’"
    return len(boxes) > 2 and boxes[-2].kind == "number" and boxes[-3].text in signs.RELATIONS


def _is_aside(boxes: list[Box]) -> bool:
    """Whether the brackets around it are the sentence's, as in `(x > 0)`."""
    if boxes[0].text != "(" or boxes[-1].text != ")" or boxes[-1].scripted:
        return False
    inner, depth = boxes[1:-1], 0
    for box in inner:
        depth += (box.text in signs.OPENING) - (box.text in signs.CLOSING)
        if depth < 0 or (depth == 0 and box.text in ",;"):
            return False
    return len(inner) < 2 or any(box.text in signs.RELATIONS for box in inner)


def _is_formula(line: list[Box], line_roles: list[Role], start: int, end: int, words: LanguageWords) -> bool:
    boxes, roles = line[start:end], line_roles[start:end]
    first = boxes[0]
    if len(boxes) == 1 and first.face.bold and not first.face.maths and not first.scripted:
        return False
    if Role.MATHS in roles or (start == 0 and is_result(boxes)):
        return True
    if Role.WORD in roles:
        return False
    return _has_signs_set_as_maths(boxes, roles) or is_typed_formula(line, start, end, words)


def _has_signs_set_as_maths(boxes: list[Box], roles: list[Role]) -> bool:
    """TeX takes digits and upright letters from the text's font, so only the signs may show a formula."""
    operands = [box for box, role in zip(boxes, roles, strict=True) if role in OPERANDS]
    if not operands or any(box.kind == "letters" and len(box.text) > 3 for box in operands):
        return False
    inner = [box for box, role in zip(boxes[1:-1], roles[1:-1], strict=True) if role is Role.INFIX]
    infixes = {box.text for box in inner if box.face.maths} - signs.ARROWS
    are_simple = all(box.kind == "number" or len(box.text) == 1 or box.face.italic for box in operands)
    if infixes and (are_simple or infixes & signs.RELATIONS):
        return True
    is_tuple = roles[0] is Role.OPEN and len(operands) > 1
    return is_tuple and any(box.scripted or (box.text == "," and box.face.maths) for box in boxes)
