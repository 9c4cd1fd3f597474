"""Keys are what the speech and the formula are compared by.

A word's key is its plain spelling (see `Speller.key`), and a sign's is its LaTeX command. Those made here hold a `#`,
or begin with a digit, so that no word has them.
"""

import re

from formula_rules.latex.compound_numbers import Mixed, Recurring

GARBLED = "#garbled"
"""A word that is too garbled to tell which symbol it was."""


def initial_key(word: str) -> str:
    """A letter often stands for a word that begins with it, as F does for "failure"."""
    return f"#initial {word[0].lower()}"


def name_key(number: int) -> str:
    """That of a name which was learnt from the slides, for one of the symbols that it stands for."""
    return f"#name {number}"


def is_name_key(key: str) -> bool:
    return key.startswith("#name ")


def number_key(digits: str, form: str = "") -> str:
    """That of a number, or of its `form` as an ordinal or a fraction word, however it was written."""
    return f"{digits}#{form.rstrip('s')}" if form else digits


def number_form(key: str) -> str:
    """ "ordinal" or "fraction" for the key of such a word; otherwise nothing."""
    return key.partition("#")[2] if key[0] != "#" else ""


def compound_key(value: Mixed | Recurring) -> str:
    """Such as 2+1/2 or 0.1(6)."""
    if isinstance(value, Mixed):
        return f"{value.whole}+{value.numerator}/{value.denominator}"
    whole, fixed, period = value.shortest()
    return f"{whole}.{fixed}({period})"


def compound_of(key: str) -> Mixed | Recurring | None:
    """The other way round."""
    if found := re.fullmatch(r"(\d+)\+(\d+)/(\d+)", key):
        return Mixed(*map(int, found.groups()))
    if found := re.fullmatch(r"(\d+)\.(\d*)\((\d+)\)", key):
        return Recurring(*found.groups())
    return None
