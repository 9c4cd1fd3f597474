"""Characters and runs of letters as LaTeX, for equations and for typed formulae alike."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from formula_rules.latex.typed import as_latex
from frm_plugins.slides.language import LanguageWords

ACCENTS = {
    "\u0300": r"\grave",
    "\u0301": r"\acute",
    "\u0302": r"\hat",
    "\u0303": r"\tilde",
    "\u0304": r"\bar",
    "\u0305": r"\bar",
    "\u0306": r"\breve",
    "\u0307": r"\dot",
    "\u0308": r"\ddot",
    "\u030a": r"\mathring",
    "\u030c": r"\check",
    "\u0332": r"\underline",
    "\u20d1": r"\vec",
    "\u20d6": r"\overleftarrow",
    "\u20d7": r"\vec",
    "\u20db": r"\dddot",
    "\u20e1": r"\overleftrightarrow",
}
_LOOK_ALIKES = str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΧοµΩ∆ƒ−–—‐‑‒∕⁄∗∙·•∶’ʹ〈〉〈〉", "ABEZHIKMNOPTXoμΩΔf------//*⋅⋅⋅:''⟨⟩⟨⟩")
_SPELLED = {
    **{char: f"\\{char}" for char in "{}%#&$_"},
    **dict.fromkeys("\u200b\u200c\u200d\u2060\u2061\u2062\u2063\u2064\ufeff〖〗⬚", ""),
    **{"′": "'", "″": "''", "‴": "'''", "\\": r"\backslash", "~": r"\sim", "^": r"\wedge", "°": r"^{\circ}"},
    **{"‖": r"\|", "⟨": r"\langle", "⟩": r"\rangle", "√": r"\surd"},
}
_TEX_FUNCTIONS = (
    "arccos arcsin arctan arg cos cosh cot coth csc deg det dim exp gcd hom inf ker lg lim liminf limsup ln log max min"
    " Pr sec sin sinh sup tan tanh"
)
_OTHER_FUNCTIONS = (
    "abs argmax argmin Bin Corr corr Cov cov curl diag div erf grad lcm logit mod Prob rank ReLU sgn sign"
    " softmax span Tr tr Var var"
)
FUNCTIONS = {name: f"\\{name}" for name in _TEX_FUNCTIONS.split()}
FUNCTIONS |= {name: f"\\operatorname{{{name}}}" for name in _OTHER_FUNCTIONS.split()}
_GLUED_FUNCTION = re.compile(r"([A-Za-z]?)(sin|cos|tan|log|ln|exp)([abknptuvxyzA-Z])")


@lru_cache(maxsize=4096)
def unstyled(character: str) -> tuple[str, str]:
    """A letter of one of Unicode's mathematical alphabets as the plain letter, and the command of its font."""
    tag, _, code = unicodedata.decomposition(character).partition(" ")
    if tag != "<font>" or character in "ℓℏℑℜ":
        return character.translate(_LOOK_ALIKES), ""
    styled = re.match(r"\\(?:math[a-z]+|boldsymbol)(?=\{)", as_latex(character) or "")
    return chr(int(code, 16)).translate(_LOOK_ALIKES), styled[0] if styled else ""


def character_latex(character: str, font: str = "") -> str:
    plain, own_font = unstyled(character)
    if plain in _SPELLED:
        return _SPELLED[plain]
    latex = plain if plain.isascii() else as_latex(plain) or _accented(plain) or text_latex(plain)
    font = own_font or font
    if font == r"\mathbf" and not plain.isascii():
        font = r"\boldsymbol"
    return f"{font}{{{latex}}}" if font and plain.isalnum() else latex


def function_latex(name: str, words: LanguageWords) -> str | None:
    """None if it is no function's name, in general or in the lecture's language."""
    if name in words.functions and name not in FUNCTIONS:
        return f"\\operatorname{{{name}}}"
    return FUNCTIONS.get(name)


@lru_cache(maxsize=4096)
def letters_latex(
    letters: str, *, named: bool = False, applied: bool = False, font: str = "", whole: bool = False
) -> str:
    """Letters side by side: a function, a name or a product.

    `named` says that they are set as a name, and `whole` that they are known to be one word.
    """
    if letters in FUNCTIONS:
        return FUNCTIONS[letters]
    if letters.istitle() and len(letters) > 2 and letters.lower() in ("sin", "cos", "tan", "log", "max", "min", "lim"):
        return FUNCTIONS[letters.lower()]
    if (glued := _GLUED_FUNCTION.fullmatch(letters)) and not whole:
        return joined([glued[1], FUNCTIONS[glued[2]], glued[3]])
    for cut in range(2, min(len(letters), 7) if len(letters) < 20 else 0):  # "loglog", "logOdds"
        if letters[:cut] in _TEX_FUNCTIONS.split() and (letters[cut:] in FUNCTIONS or letters[cut].isupper()):
            return joined([FUNCTIONS[letters[:cut]], letters_latex(letters[cut:], named=named, applied=applied)])
    if not letters.isascii() and len(letters) > 1:
        return text_latex(letters)
    if _is_word(letters) or (named and len(letters) > (1 if applied else 2) and not _are_differentials(letters)):
        command = r"\operatorname" if applied else r"\mathrm" if named else r"\mathit"
        return f"{command}{{{letters}}}"
    return joined(character_latex(letter, font) for letter in letters)


def text_latex(text: str) -> str:
    escaped = re.sub(r"[{}%#&$_]", r"\\\g<0>", re.sub(r"[\\^~\s]+", " ", text))
    return f"\\text{{{escaped}}}" if escaped.strip() else ""


def joined(pieces: Iterable[str]) -> str:
    """The pieces in a row, with a space only where a command would run into a letter."""
    row: list[str] = []
    for piece in filter(None, pieces):
        if row and piece[0].isalnum() and re.search(r"\\[A-Za-z]+$", row[-1][-30:]):
            row.append(" ")
        row.append(piece)
    return "".join(row)


def is_latin(character: str) -> bool:
    return character.isalpha() and character < "\u0250" and character not in "µƒ"


def is_of_other_script(character: str) -> bool:
    """A letter that mathematics has no use for, such as a Cyrillic one. Several of them are a word."""
    base = unicodedata.normalize("NFD", character)[0]
    return base.isalpha() and not is_latin(base) and character_latex(base).startswith(r"\text{")


def _accented(character: str) -> str | None:
    base, *marks = list(unicodedata.normalize("NFD", character))
    return f"{ACCENTS[marks[0]]}{{{character_latex(base)}}}" if len(marks) == 1 and marks[0] in ACCENTS else None


def _is_word(letters: str) -> bool:
    """Office sets `rain` just like the product `abcd`; a word can be pronounced, and is not in alphabetical order."""
    if len(letters) < 4 or not (letters[1:].islower() or len(letters) > 6) or _are_differentials(letters):
        return False
    in_order = len(letters) < 6 and "".join(sorted(set(letters))) == letters and ord(letters[1]) - ord(letters[0]) == 1
    return not in_order and re.search("(?i).[aeiou]|^[aeou].[^x]", letters) is not None


def _are_differentials(letters: str) -> bool:
    return re.fullmatch("(?:d[A-Za-z])+", letters) is not None
