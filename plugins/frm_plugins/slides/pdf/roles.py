"""What each box in a line would be in a formula, as far as it and its neighbours tell."""

import unicodedata
from collections.abc import Sequence
from enum import Enum, auto

from frm_plugins.slides.language import LanguageWords
from frm_plugins.slides.pdf import signs
from frm_plugins.slides.pdf.boxes import UNREADABLE, Box, gap


class Role(Enum):
    MATHS = auto()  # found in formulae only
    LETTERS = auto()  # a few letters that may be variables or a short word
    NUMBER = auto()
    FUNCTION = auto()
    INFIX = auto()
    OPEN = auto()
    CLOSE = auto()
    MARK = auto()  # belongs to a formula that it touches
    PUNCTUATION = auto()
    WORD = auto()
    OTHER = auto()


OPERANDS = (Role.MATHS, Role.LETTERS, Role.NUMBER)

_THIN_SPACE = 0.235  # A slanted letter leans this far towards what touches it.
_BULLETS = frozenset("•▶►▷▸◀■□▪●○◯★✓✔✗♣♢♡♠◊◆⧫▲▼§¶©®™")
_MARKS = frozenset("!%'’′″°~") | signs.BARS | signs.DOTS


def roles_of(line: list[Box], words: LanguageWords) -> list[Role]:
    roles = [_role(box) for box in line]
    for at, box in enumerate(line):
        if roles[at] is Role.LETTERS and _is_ordinal_ending(line, at, words):
            roles[at] = Role.WORD
        elif roles[at] is Role.LETTERS and _is_differential(line, at):
            roles[at] = Role.MATHS
        elif roles[at] is Role.LETTERS and len(box.text) == 1 and (box.face.italic or box.face.bold):
            beside = [near for near in (at - 1, at + 1) if 0 <= near < len(line) and _is_word_like(line[near], box)]
            if not box.face.prose and not (beside and (box.face.bold or box.text in words.letter_words)):
                roles[at] = Role.MATHS if not _is_label(line, at) else Role.WORD
        elif box.text == "?" and at and line[at - 1].text in signs.RELATIONS:
            roles[at] = Role.NUMBER
    return roles


def _is_ordinal_ending(line: list[Box], at: int, words: LanguageWords) -> bool:
    """The upright `th` of "nth" and "(n + 1)st"."""
    box = line[at]
    if at == 0 or box.face.italic or box.scripted or box.text not in words.ordinal_endings:
        return False
    before = line[at - 1]
    may_be_counted = before.kind != "sign" or before.text in ")-"
    return may_be_counted and gap(before, box) < _THIN_SPACE


def _is_word_like(other: Box, box: Box) -> bool:
    return other.kind == "letters" and other.face is box.face and len(other.text) > 1 and not other.scripted


def _is_label(line: list[Box], at: int) -> bool:
    """As in `i.e.`, `D. Knuth`, `e-mail` and `a)`, where the mark is set in the letter's own face."""
    box = line[at]
    for near in (at - 1, at + 1):
        if (
            0 <= near < len(line)
            and line[near].face is box.face
            and gap(*line[min(at, near) : max(at, near) + 1]) < 0.1
        ):
            beyond = line[2 * near - at] if 0 <= 2 * near - at < len(line) else None
            if line[near].text in ".-’'" and beyond and beyond.kind != "sign" and beyond.face is box.face:
                return line[near].text != "-" or (beyond.kind == "letters" and len(beyond.text) > 1)
            if box.face.bold and line[near].text in (":", ".", ")"):
                return True
    return False


def _role(box: Box) -> Role:
    text = box.text
    if box.kind == "structure":
        return Role.MATHS
    if box.face.code:
        return Role.OTHER if box.kind == "sign" else Role.LETTERS if len(text) == 1 else Role.WORD
    if box.scripted and (_has_words(box.below) or _has_words(box.above)):
        return Role.WORD  # Small prose beside it is no script.
    if box.kind == "number":
        ordinal = any(
            script.kind == "letters" and len(script.text) > 1 and not script.face.italic for script in box.above
        )
        return Role.WORD if ordinal else Role.MATHS if box.scripted or box.face.alphabet else Role.NUMBER
    if box.kind == "letters":
        return _letters(box)
    for role, members in (
        (Role.INFIX, signs.RELATIONS),
        (Role.INFIX, signs.OPERATORS),
        (Role.OPEN, signs.OPENING),
        (Role.CLOSE, signs.CLOSING),
        (Role.PUNCTUATION, signs.PUNCTUATION),
        (Role.MARK, _MARKS),
        (Role.OTHER, _BULLETS),
    ):
        if text in members:
            return role
    if text == UNREADABLE or box.face.maths or unicodedata.category(text[0]) in ("Sm", "Co"):
        return Role.MATHS
    return Role.OTHER


def _letters(box: Box) -> Role:
    text, face = box.text, box.face
    if face.maths:
        return Role.MATHS
    if box.is_function or text in signs.FUNCTIONS:
        return Role.FUNCTION
    if text in signs.OPTIMISERS and (box.below or text.startswith("arg")):
        return Role.FUNCTION
    if "Α" <= text[0] <= "ϵ":
        return Role.MATHS if len(text) == 1 or (len(text) == 2 and text.isupper()) else Role.WORD
    if not (text.isascii() and text.isalpha()):
        return Role.WORD
    slanted = face.italic and not face.prose
    if box.scripted:
        footnote = not box.below and all(
            len(text) > 3 or script.kind == "number" or script.text in "∗*†‡," for script in box.above
        )
        if len(text) <= (3 if slanted else 1) or (
            not footnote and not any(script.text in ("TM", "®") for script in box.above)
        ):
            return Role.MATHS
    if len(text) <= 2 or (slanted and (len(text) == 3 or not set(text[1:]) & set("aeiouy"))):
        return Role.LETTERS
    return Role.WORD


def _has_words(script: Sequence[Box]) -> bool:
    return sum(box.kind == "letters" and len(box.text) > 2 and not box.face.italic for box in script) > 1


def _is_differential(line: list[Box], at: int) -> bool:
    box = line[at]
    whole = len(box.text) == 2 and box.face.italic
    applied = len(box.text) == 1 and at + 1 < len(line) and gap(box, line[at + 1]) < 0.12
    return box.text[0] == "d" and (whole or applied) and any(other.text in signs.INTEGRALS for other in line[:at])
