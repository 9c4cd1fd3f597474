"""Writes a row of boxes as LaTeX."""

from collections.abc import Sequence

from formula_rules.latex import symbols
from frm_plugins.slides.pdf.boxes import UNREADABLE, WORD_SPACE, Box, gap
from frm_plugins.slides.pdf.lines import find_lines
from frm_plugins.slides.pdf.signs import BARS, CLOSING, FUNCTIONS, OPENING, OPERATORS, OPTIMISERS, RELATIONS

_SPELLED = {
    "{": r"\{", "}": r"\}", "%": r"\%", "#": r"\#", "&": r"\&", "$": r"\$", "_": r"\_", "−": "-", "–": "-", "∗": "*",
    "‖": r"\|", "′": "'", "’": "'", "″": "''", "‴": "'''", "°": r"^{\circ}", "~": r"\sim", "\\": r"\setminus",
    "^": UNREADABLE, "ħ": r"\hbar", "ı": r"\imath", "ȷ": r"\jmath", "⊥": r"\perp", "≔": ":=", "⊨": r"\models",
    "⊧": r"\models", "…": r"\ldots", "⋯": r"\cdots", "ϵ": r"\epsilon", "ε": r"\varepsilon", "ϕ": r"\phi",
    "φ": r"\varphi", "•": r"\bullet",
}  # fmt: skip
_LATIN_LOOKING = str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΧο", "ABEZHIKMNOPTXo")


def arranged(boxes: list[Box]) -> str:
    """Loose boxes that should make one line, such as a numerator."""
    lines = find_lines(boxes)
    return latex_of(lines[0]) if len(lines) == 1 else UNREADABLE


def latex_of(row: Sequence[Box], typed: bool = False) -> str:
    """In a formula that was `typed` as ordinary text, upright letters are variables."""
    parts = [_base(row, at, typed) for at in range(len(row))]
    _stretch(row, parts)
    written = [part + _scripts(box, typed) for part, box in zip(parts, row, strict=True)]
    return (
        " ".join(written)
        .replace("} \\text{\0", "")
        .replace("\0", "")
        .replace(" '", "'")
        .replace(" ^", "^")
        .replace(": =", ":=")
    )


def is_upright_word(box: Box) -> bool:
    return box.kind == "letters" and not box.face.maths and not box.face.italic and not _is_greek(box.text)


def _is_greek(text: str) -> bool:
    return all("Α" <= letter <= "ϵ" for letter in text)


def _base(row: Sequence[Box], at: int, typed: bool) -> str:
    box = row[at]
    if box.kind == "structure":
        return box.latex
    if box.scripted and box.text in "([{":
        return UNREADABLE
    if box.kind == "number":
        digits = box.text.replace(",", "{,}")
        alphabet = box.face.alphabet or (r"\mathbf" if box.face.bold and not typed else "")
        return f"{alphabet}{{{digits}}}" if alphabet else digits
    if box.kind == "letters":
        return _letters(row, at, typed)
    if box.text in BARS and 0 < at < len(row) - 1 and not box.scripted and _stands_apart(row[at - 1], box, row[at + 1]):
        return r"\mid" if box.text == "|" else r"\parallel"
    return _character(box.text)


def _stands_apart(before: Box, bar: Box, after: Box) -> bool:
    between_operands = not {before.text, after.text} & (RELATIONS | OPERATORS) or "⋅" in (before.text, after.text)
    return between_operands and min(gap(before, bar), gap(bar, after)) > 0.2 and not bar.elastic


def _character(text: str) -> str:
    text = text.translate(_LATIN_LOOKING)
    return _SPELLED.get(text) or (text if text.isascii() else symbols.command_for(text) or UNREADABLE)


def _letters(row: Sequence[Box], at: int, typed: bool) -> str:
    box = row[at]
    text, face = box.text, box.face
    if text in FUNCTIONS and not face.maths:
        return _function(row, at)
    if text in OPTIMISERS:
        return rf"\operatorname*{{{text}}}"
    if _is_text(row, at, typed):
        return _text(row, at)
    letters = [_character(letter) for letter in text]
    if face.alphabet:
        command = face.alphabet
    elif face.code:
        command = r"\mathtt"
    elif face.bold and not typed:
        command = r"\boldsymbol" if face.italic or _is_greek(text) else r"\mathbf"
    else:
        command = r"\mathrm" if is_upright_word(box) and not typed else ""
    return " ".join(f"{command}{{{letter}}}" if command else letter for letter in letters)


def _function(row: Sequence[Box], at: int) -> str:
    return r"\bmod" if row[at].text == "mod" else "\\" + row[at].text


def _is_text(row: Sequence[Box], at: int, typed: bool) -> bool:
    box = row[at]
    if box.kind != "letters" or box.face.maths or _is_greek(box.text) or box.text in FUNCTIONS:
        return False
    if not (box.text.isascii() and box.text.isalpha()):
        return True
    if len(box.text) > (3 if box.face.bold else 2 if typed else 1) and not box.face.italic:
        return True
    if box.face.italic and not box.scripted and _is_italic_prose(row, at):
        return True
    neighbours = (
        (row[near], gap(*row[min(at, near) : max(at, near) + 1])) for near in (at - 1, at + 1) if 0 <= near < len(row)
    )
    return not box.scripted and any(
        other.kind == "letters" and other.face is box.face and space > 0.26 and max(len(other.text), len(box.text)) > 3
        for other, space in neighbours
    )


def _is_italic_prose(row: Sequence[Box], at: int) -> bool:
    """A long word, or a short one that a word space parts from the next letter, as in a theorem's `if x > 0`."""
    box, after = row[at], row[at + 1] if at + 1 < len(row) else None
    if box.face.prose or (len(box.text) > 4 and len(row) == 1):
        return len(box.text) > 1
    spaced = after is not None and after.kind != "sign" and gap(box, after) > (0.1 if box.text.endswith("f") else 0.24)
    return (
        spaced
        and len(box.text) > 1
        and box.text.islower()
        and box.text[0] != "d"
        and bool(set(box.text) & set("aeiou"))
    )


def _text(row: Sequence[Box], at: int) -> str:
    """Words that follow each other start with a NUL, by which `latex_of` joins them in one `\\text`."""
    box, after = row[at], row[at + 1] if at + 1 < len(row) else None
    follows = at > 0 and _is_text(row, at - 1, False) and not row[at - 1].scripted
    applied = after is not None and gap(box, after) < 0.24 and after.text not in RELATIONS | OPERATORS | CLOSING
    if applied and after and not follows and box.text.isascii() and box.text.isalpha():
        if after.text in OPENING or after.face.maths or after.face.italic:
            return rf"\operatorname{{{box.text}}}"
    before = (
        " " if at > 0 and gap(row[at - 1], box) > WORD_SPACE and row[at - 1].text not in RELATIONS | OPERATORS else ""
    )
    spaced = after is not None and gap(box, after) > WORD_SPACE and after.text not in RELATIONS | OPERATORS
    behind = " " if spaced and not _is_text(row, at + 1, False) else ""
    return "\\text{" + "\0" * follows + before + box.text + behind + "}"


def _scripts(box: Box, typed: bool) -> str:
    above = list(box.above)
    primes = ""
    while above and above[0].text in ("′", "″", "‴") and not above[0].scripted:
        primes += _SPELLED[above.pop(0).text]
    if not primes:
        return (f"_{{{latex_of(box.below, typed)}}}" if box.below else "") + (
            f"^{{{latex_of(above, typed)}}}" if above else ""
        )
    return (
        primes
        + (f"^{{{latex_of(above, typed)}}}" if above else "")
        + (f"_{{{latex_of(box.below, typed)}}}" if box.below else "")
    )


def _stretch(row: Sequence[Box], parts: list[str]) -> None:
    """Writes `\\left` and `\\right` on tall brackets that pair up, and on the bar that evaluates what it follows."""
    waiting: list[int] = []
    for at, box in enumerate(row):
        if not box.elastic or box.kind != "sign":
            continue
        opened = row[waiting[-1]] if waiting else None
        alike = opened is not None and abs(opened.height - box.height) < 0.1 * box.size
        if opened and alike and (opened.text in OPENING if box.text in CLOSING else box.text == opened.text in BARS):
            first = waiting.pop()
            parts[first], parts[at] = rf"\left{parts[first]}", rf"\right{parts[at]}"
        elif box.text == "|" and box.below and at and not waiting and row[at - 1].kind == "structure":
            parts[at - 1], parts[at] = rf"\left. {parts[at - 1]}", r"\right|"
        elif box.text in OPENING or (box.text in BARS and not (opened and alike)):
            waiting.append(at)
