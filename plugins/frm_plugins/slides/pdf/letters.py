"""Writes letters as LaTeX: variables in their alphabets, the names of functions, and words of text."""

from collections.abc import Sequence

from formula_rules.latex import symbols
from frm_plugins.slides.pdf.boxes import UNREADABLE, WORD_SPACE, Box, gap
from frm_plugins.slides.pdf.signs import CLOSING, FUNCTIONS, INFIX, OPENING, OPTIMISERS

_SPELLED = {
    "{": r"\{", "}": r"\}", "%": r"\%", "#": r"\#", "&": r"\&", "$": r"\$", "_": r"\_", "−": "-", "–": "-", "∗": "*",
    "‖": r"\|", "′": "'", "’": "'", "″": "''", "‴": "'''", "°": r"^{\circ}", "~": r"\sim", "\\": r"\setminus",
    "^": UNREADABLE, "ħ": r"\hbar", "ı": r"\imath", "ȷ": r"\jmath", "⊥": r"\perp", "≔": ":=", "⊨": r"\models",
    "⊧": r"\models", "…": r"\ldots", "⋯": r"\cdots", "ϵ": r"\epsilon", "ε": r"\varepsilon", "ϕ": r"\phi",
    "φ": r"\varphi", "•": r"\bullet", "→": r"\to",
}  # fmt: skip
_LATIN_LOOKING = str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΧο", "ABEZHIKMNOPTXo")


def spelled(character: str) -> str:
    character = character.translate(_LATIN_LOOKING)
    return _SPELLED.get(character) or (
        character if character.isascii() else symbols.command_for(character) or UNREADABLE
    )


def letters_latex(row: Sequence[Box], at: int, typed: bool) -> str:
    text, face = row[at].text, row[at].face
    if text in FUNCTIONS and not face.maths:
        return r"\bmod" if text == "mod" else "\\" + text
    if row[at].is_function:
        return rf"\operatorname{{{text}}}"
    if text in OPTIMISERS:
        return rf"\operatorname*{{{text}}}"
    if _is_text(row, at, typed):
        return _text(row, at, typed)
    if face.alphabet or face.code:
        command = face.alphabet or r"\mathtt"
    elif typed:
        command = ""
    elif face.bold:
        command = r"\boldsymbol" if face.italic or is_greek(text) else r"\mathbf"
    else:
        command = "" if face.maths or face.italic or is_greek(text) else r"\mathrm"
    return " ".join(f"{command}{{{spelled(letter)}}}" if command else spelled(letter) for letter in text)


def is_greek(text: str) -> bool:
    return all("Α" <= letter <= "ϵ" for letter in text)


def _is_text(row: Sequence[Box], at: int, typed: bool) -> bool:
    box = row[at]
    if box.kind != "letters" or box.face.maths or is_greek(box.text) or box.text in FUNCTIONS | OPTIMISERS:
        return False
    if box.is_function:
        return False
    if not (box.text.isascii() and box.text.isalpha()):
        return True
    if len(box.text) > (3 if box.face.bold else 2 if typed else 1) and not box.face.italic:
        return True
    if box.scripted:
        return False
    if box.face.italic and _is_italic_prose(row, at):
        return True
    pairs = (row[start : start + 2] for start in (at - 1, at) if 0 <= start < len(row) - 1)
    return any(_are_words(first, second) for first, second in pairs)


def _are_words(first: Box, second: Box) -> bool:
    alike = first.kind == second.kind and first.face is second.face
    return alike and gap(first, second) > 0.26 and max(len(first.text), len(second.text)) > 3


def _is_italic_prose(row: Sequence[Box], at: int) -> bool:
    """A long word, or a short one that a word space parts from the next letter, as in a theorem's `if x > 0`."""
    box, word = row[at], row[at].text
    if box.face.prose or (len(word) > 4 and len(row) == 1):
        return len(word) > 1
    if at + 1 == len(row) or row[at + 1].kind == "sign" or len(word) == 1:
        return False
    spaced = gap(box, row[at + 1]) > (0.1 if word.endswith("f") else 0.24)  # An f leans into the space.
    return spaced and word.islower() and word[0] != "d" and not set(word).isdisjoint("aeiou")


def _text(row: Sequence[Box], at: int, typed: bool) -> str:
    """Words that follow each other share one `\\text`: the first opens it and the last closes it."""
    box = row[at]
    before, after = row[at - 1] if at else None, row[at + 1] if at + 1 < len(row) else None
    opens = before is None or before.scripted or not _is_text(row, at - 1, typed)
    closes = after is None or box.scripted or not _is_text(row, at + 1, typed)
    if opens and closes and after and _is_applied(box, after):
        return rf"\operatorname{{{box.text}}}"
    start = r"\text{" + " " * (before is not None and _is_spaced(before, box)) if opens else ""
    end = " " * (after is not None and _is_spaced(box, after)) + "}" if closes else ""
    return start + box.text + end


def _is_applied(name: Box, after: Box) -> bool:
    operand = after.text in OPENING or ((after.face.maths or after.face.italic) and after.text not in INFIX | CLOSING)
    return operand and gap(name, after) < 0.24 and name.text.isascii() and name.text.isalpha()


def _is_spaced(first: Box, second: Box) -> bool:
    return gap(first, second) > WORD_SPACE and first.text not in INFIX and second.text not in INFIX
