"""Puts accents on what stands under them: `ü` in a word, `\\hat{x}` in a formula."""

import unicodedata

from frm_plugins.slides.pdf.boxes import Box, span, structure, without
from frm_plugins.slides.pdf.notation import arranged
from frm_plugins.slides.pdf.words import join_words

# An accent's command, its command over several letters, and its combining character.
_ACCENTS = {
    "ˆ": (r"\hat", r"\widehat", "\u0302"),
    "^": (r"\hat", r"\widehat", ""),
    "~": (r"\tilde", r"\widetilde", ""),
    "˜": (r"\tilde", r"\widetilde", "\u0303"),
    "¯": (r"\bar", r"\overline", "\u0304"),
    "˙": (r"\dot", r"\dot", "\u0307"),
    "¨": (r"\ddot", r"\ddot", "\u0308"),
    "ˇ": (r"\check", r"\check", "\u030c"),
    "˘": (r"\breve", r"\breve", "\u0306"),
    "´": (r"\acute", r"\acute", "\u0301"),
    "`": (r"\grave", r"\grave", "\u0300"),
    "˚": (r"\mathring", r"\mathring", "\u030a"),
    "\u20d7": (r"\vec", r"\overrightarrow", ""),
    "→": (r"\vec", r"\overrightarrow", ""),
    "⟶": (r"\vec", r"\overrightarrow", ""),
}
_ARROWS = "→⟶"
_REACH = 30  # in drawing order


def place_accents(glyphs: list[Box]) -> list[Box]:
    places = {box: at for at, box in enumerate(glyphs) if box.text in _ACCENTS or box.text == "¸"}
    slots: list[Box | None] = list(glyphs)
    for accent in sorted(places, key=lambda box: box.bottom):
        at = places[accent]
        near = {
            box: index for index in range(max(at - _REACH, 0), min(at + _REACH, len(slots))) if (box := slots[index])
        }
        covered = _covered(accent, without(list(near), places))
        if covered:
            for box in (accent, *covered):
                slots[near[box]] = None
            slots[near[covered[0]]] = _accented(accent, covered)
        else:
            accent.kind = "sign"
    return [box for box in slots if box]


def _covered(accent: Box, near: list[Box]) -> list[Box]:
    size, middle = accent.size, (accent.ink_left + accent.ink_right) / 2
    if accent.text == "¸":
        return [
            box for box in near if box.text in "cCsS" and box.left < middle < box.right and box.bottom < accent.top + 1
        ][:1]
    under = [box for box in near if box.axis < accent.bottom < max(box.top, box.axis + 0.2 * size) + 0.4 * size]
    if accent.text in _ARROWS or accent.ink_right - accent.ink_left > 0.62 * size:
        covered = [box for box in near if accent.ink_left - 0.1 * size < box.middle < accent.ink_right]
        covered = [box for box in covered if box in under or accent.bottom - 1.1 * size < box.axis < accent.bottom]
        if accent.text not in _ARROWS or not covered:
            return covered
        left, right = span(covered)
        fits = (
            abs(left + right - 2 * middle) < 0.2 * size and accent.bottom - max(box.top for box in covered) < 0.2 * size
        )
        return covered if fits and max(box.size for box in covered) > 0.9 * size else []
    under = [box for box in under if box.left - 0.05 * size < middle < box.right + 0.12 * size]
    # Over an italic letter an accent is shifted to the right.
    return sorted(under, key=lambda box: abs(box.middle + 0.08 * size * box.face.italic - middle))[:1]


def _accented(accent: Box, covered: list[Box]) -> Box:
    base = max(covered, key=lambda box: box.size)
    narrow, wide, combining = _ACCENTS.get(accent.text, ("", "", "\u0327"))
    if len(covered) == 1 and base.kind == "letters" and len(base.text) > 1:
        return base
    if len(covered) == 1 and base.kind == "letters":
        letter = unicodedata.normalize("NFC", base.text.replace("ı", "i") + combining)
        if (accent.face is base.face or not narrow) and not base.face.maths and len(letter) == 1 and combining:
            base.text = letter
            return base
        if base.text == "h" and accent.text == "¯" and accent.top < base.top:
            base.text = "ħ"
            return base
    command = wide if len(covered) > 1 else narrow
    box = structure(f"{command}{{{arranged(join_words(covered))}}}", covered, base.axis, base.size)
    box.top = max(box.top, accent.top)
    return box
