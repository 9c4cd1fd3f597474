"""Fonts whose names and characters cannot be trusted, judged by the shapes of their glyphs on a page."""

from frm_plugins.slides.pdf.boxes import AXIS, UNREADABLE, Box, Face
from frm_plugins.slides.pdf.encodings import BRACE_TIP, NOT
from frm_plugins.slides.pdf.fonts import character_named
from frm_plugins.slides.pdf.glyph_names import NullGlyph

_BLACKBOARD = Face(maths=True, alphabet=r"\mathbb")
# How far italic letters lean to the right within their own width, at least.
_LEAN = 0.045
# The width and height of Computer Modern's large signs in each of their sizes; a pair is an opening and a closing one.
_LARGE = {
    "()": ((0.458, 1.2), (0.597, 1.8), (0.736, 2.4), (0.792, 3.0)),
    "[]": ((0.417, 1.2), (0.472, 1.8), (0.528, 2.4), (0.583, 3.0)),
    "{}": ((0.583, 1.2), (0.667, 1.8), (0.75, 2.4), (0.806, 3.0)),
    "∑": ((1.056, 1.0), (1.444, 1.4)),
    "∏": ((0.944, 1.0), (1.278, 1.4)),
    "∫": ((0.609, 1.11), (0.944, 2.22)),
    "√": ((1.02, 1.2), (1.02, 1.8), (1.02, 2.4), (1.02, 3.0)),
    "|": ((0.333, 0.64),),
    "‖": ((0.556, 0.64),),
    BRACE_TIP: ((0.46, 0.335),),
}


def style_unnamed(fonts: list[list[Box]], among_named: bool) -> None:
    """TeX's bitmap fonts have no names. Capitals on their own, in a page of named fonts, are blackboard letters."""
    among_named = among_named and not any(box.text.islower() for glyphs in fonts for box in glyphs)
    for glyphs in fonts:
        letters = [box for box in glyphs if box.kind == "letters"]
        orders = {box.order for box in glyphs}
        apart = not any(box.order + 1 in orders and box.order + 2 in orders for box in glyphs)
        if among_named and apart and all(box.text.isupper() or box.text == "1" for box in glyphs):
            face = _BLACKBOARD
        else:
            lean = sum((box.ink_left - box.left - box.right + box.ink_right) / box.size for box in letters)
            face = Face(italic=lean > _LEAN * len(letters) or (apart and len(letters) == len(glyphs)))
        for box in glyphs:
            box.face = face


def mark_italic_prose(glyphs: list[Box]) -> None:
    """For a page whose variables have a font of their own, so that its other italics are words, as in a theorem."""
    prose = {bold: Face(prose=True, italic=True, bold=bold) for bold in (False, True)}
    for box in glyphs:
        if box.face.italic and not box.face.maths and not box.face.code:
            box.face = prose[box.face.bold]


def spoil_misnamed(cambria: list[Box]) -> None:
    """On a Mac, Office names the italic letters of Cambria Math `!`, `"`, `#` and so on, in the order of their use."""
    plain = [
        box for box in cambria if box.text.isascii() and not (box.face.italic or box.face.bold or box.face.alphabet)
    ]
    for box in cambria:
        if box.text in "∑∏" and box.height < 0.6 * box.size:  # A real upright sigma, not the sum named after it.
            box.text, box.kind = "σ" if box.text == "∑" else "ς", "letters"
    if any(map(_has_wrong_shape, plain)):
        for box in plain:
            box.text, box.kind = UNREADABLE, "sign"


def _has_wrong_shape(box: Box) -> bool:
    width, height = box.width / box.size, box.height / box.size
    if box.kind == "number":
        return not 0.5 < width < 0.7 or box.bottom < box.axis - (AXIS + 0.1) * box.size
    if box.text in "+=<>":
        return width < 0.65
    if box.text in "()":
        return box.ink_right - box.ink_left > 0.45 * box.height
    if box.text == "!" and height < 0.55:
        return True
    if box.text in "!',.:;":
        return width > 0.4
    return box.text in '"$' or (box.text in "#%&" and width < 0.6) or (box.text == "-" and height > 0.2)


def large_sign(box: Box) -> str:
    """Programs that write a PDF anew lose the names of TeX's large signs, or mistake their codes for ASCII."""
    width, height = box.width / box.size, box.height / box.size
    if height < 0.4 and box.text in "{}|":
        return BRACE_TIP
    distance, signs = min(
        (abs(width - size[0]) + abs(height - size[1]) / 5, signs) for signs, sizes in _LARGE.items() for size in sizes
    )
    # Other signs share their sizes with braces, but none with round or square brackets.
    if box.text not in "()[]{}|" + UNREADABLE and (distance > 0.006 or signs not in ("()", "[]")):
        return box.text
    if distance > 0.012:
        return "⋃" if box.text == "[" and width > 0.7 * height else box.text
    closing = box.ink_left - box.left < box.right - box.ink_right
    if signs == "{}":  # Braces are centred in their width, so only a given name tells their side.
        return {"(": "{", ")": "}"}.get(box.text, box.text)
    return signs[-1] if closing else signs[0]


def null_character(box: Box, candidates: set[NullGlyph]) -> str:
    """Which of a font's glyphs without a character this one is, if its shape leaves only one."""
    flat = box.height < 0.08 * box.size
    fitting = {glyph for glyph in candidates if (glyph.name == "minus") == flat}
    if len(fitting) > 1:  # An italic letter may lean out of its width.
        fitting = {glyph for glyph in fitting if -0.01 < box.width / box.size - glyph.width < 0.05}
    names = {glyph.name for glyph in fitting}
    return character_named(names.pop()) if len(names) == 1 else UNREADABLE


def small_sign(box: Box) -> str:
    """The two signs of Computer Modern that their shape tells, where the PDF does not: a prime, and the stroke of ≠."""
    if _is_prime(box):
        return "′"
    starts_late = box.ink_left - box.left > 0.12 * box.size
    slanting = 0.92 < box.height / box.size < 0.945 and 0.62 < box.width / box.size < 0.65
    return NOT if starts_late and slanting else UNREADABLE


def _is_prime(box: Box) -> bool:
    lifted = box.bottom - box.axis + AXIS * box.size
    return 0.02 < lifted / box.size < 0.07 and 0.48 < box.height / box.size < 0.55 and box.width < 0.45 * box.size
