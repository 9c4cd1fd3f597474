"""The tokens for what a transcript writes in digits and signs."""

import unicodedata

from formula_rules.latex import symbols
from formula_rules.latex.conventions import PRODUCT_SIGNS
from formula_rules.packs.numbers import Numbers
from formula_rules.settings import tuning
from formula_rules.speech.tokens import Hearing, Kind, Token

_RAISED_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_FRACTION_SLASH = "⁄"
_BINDING_SIGNS = "^_'’!%°/"
_MOST_INDICES = 3


def written_token(spelling: str, numbers: Numbers) -> Token:
    if spelling[-1].isdecimal():
        return Token(spelling, Kind.MATHS, _hearings_of_digits(spelling, numbers), is_number=True)
    raised = spelling.translate(_RAISED_DIGITS)
    if raised.isdecimal():  # ²
        return Token(spelling, Kind.MATHS, [Hearing(("^", raised), tuning.DIGITS_GAIN)], binds=True)
    plain = unicodedata.normalize("NFKC", spelling)
    if _FRACTION_SLASH in plain:  # ½
        keys = tuple(plain.replace(_FRACTION_SLASH, " / ").split())
        return Token(spelling, Kind.MATHS, [Hearing(keys, 2 * tuning.DIGITS_GAIN, words=2)])
    if plain.isalnum():  # ⁿ or ₁
        hearings = [Hearing((plain,), tuning.DIGITS_GAIN), Hearing(("^", plain), tuning.DIGITS_GAIN)]
        return Token(spelling, Kind.MATHS, hearings, binds=True)
    if spelling[0] in ".…":
        return Token(spelling, Kind.FILLER, [Hearing(("\\dots",), tuning.ELLIPSIS_GAIN)])
    return _sign(spelling)


def _hearings_of_digits(digits: str, numbers: Numbers) -> list[Hearing]:
    found = [Hearing((key,), tuning.DIGITS_GAIN) for key in numbers.keys(digits)]
    parts = tuple(part.strip() for part in digits.replace(".", ",").split(","))
    if len(parts) > 1 and all(parts):  # "1,2" may be a list,
        found.append(Hearing(parts, tuning.DIGITS_GAIN * len(parts), len(parts), doubt=tuning.AS_SEVERAL_NUMBERS))
    elif digits.isdecimal() and 1 < len(digits) <= _MOST_INDICES:  # and "12" two indices.
        found.append(Hearing(tuple(digits), tuning.DIGITS_GAIN, words=2, doubt=tuning.AS_SINGLE_DIGITS))
    return found


def _sign(spelling: str) -> Token:
    command = symbols.canonical(symbols.command_for(spelling) or spelling)
    keys = PRODUCT_SIGNS if command in PRODUCT_SIGNS else dict.fromkeys((command, spelling.replace("’", "'")))
    if command == "-" and spelling != "−":  # Only the true minus sign is surely one.
        kind = Kind.DASH
    elif symbols.kind(command):
        kind = Kind.MATHS
    else:
        kind = Kind.FILLER
    return Token(spelling, kind, [Hearing((key,), tuning.SIGN_GAIN) for key in keys], binds=spelling in _BINDING_SIGNS)
