"""Joins the glyphs that are printed over or beside each other to make one sign: `≠`, `↦`, `⋮`, a tall bracket."""

import unicodedata
from collections.abc import Iterator

from frm_plugins.slides.pdf.boxes import AXIS, MATHS, UNREADABLE, Box, Face, without
from frm_plugins.slides.pdf.encodings import HOOK, MAPS_FROM, NOT, RADICAL_PIECE
from frm_plugins.slides.pdf.signs import BIG, DELIMITERS, RELATIONS

_DOTS_IN_A_ROW = 8
_REACH = 8  # in drawing order
_OVERLAID = {
    (MAPS_FROM, "→"): "↦", (MAPS_FROM, "←"): "↤", (MAPS_FROM, "−"): "↦", ("↦", "→"): "⟼", (HOOK, "→"): "↪",
    ("−", "−"): "−", ("−", "→"): "⟶", ("←", "−"): "⟵", ("⟵", "−"): "⟵", ("←", "→"): "⟷", ("=", "⇒"): "⟹",
    ("⇐", "="): "⟸", ("⇐", "⇒"): "⟺", ("|", "="): "⊨", ("∼", "="): "≅", ("=", "∼"): "≅", ("∫", "∫"): "∬",
    ("∬", "∫"): "∭", ("\u20d7", "\u20d7"): "\u20d7", ("|", "|"): "‖", ("[", "["): "⟦", ("]", "]"): "⟧",
    ("∈", "/"): "∉", ("/", "∈"): "∉", ("=", "/"): "≠", ("/", "="): "≠", ("⊥", "⊥"): "⫫",
    ("I", "R"): "R", ("I", "N"): "N", ("I", "E"): "E", ("I", "P"): "P",
}  # fmt: skip
_FIRSTS = {first for first, _ in _OVERLAID}
_PIECES = frozenset("⎛⎜⎝⎞⎟⎠⎡⎢⎣⎤⎥⎦⎧⎨⎩⎫⎬⎭⎪|‖⎷⌠⎮⌡" + RADICAL_PIECE)
# The pieces that tell what a stack is; the first entry that fits counts.
_BUILT = (
    ("⎨", "{"), ("⎬", "}"), ("⎛⎝", "("), ("⎞⎠", ")"), ("⎡⎣", "["), ("⎤⎦", "]"), ("⎡⎢", "⌈"), ("⎤⎥", "⌉"),
    ("⎣⎢", "⌊"), ("⎦⎥", "⌋"), ("⎷", "√"), ("⌠⌡", "∫"), ("|", "|"), ("‖", "‖"),
)  # fmt: skip
_BLACKBOARD = Face(maths=True, alphabet=r"\mathbb")


def compose(glyphs: list[Box]) -> list[Box]:
    glyphs = _dots(_overlaid(_negated(_stacked(glyphs))))
    for box in glyphs:
        if box.text in BIG or (box.text in DELIMITERS and box.height > 1.07 * box.size):
            box.centre_on_axis()
    return glyphs


def _stacked(glyphs: list[Box]) -> list[Box]:
    stacks: list[list[Box]] = []
    for piece in sorted((box for box in glyphs if box.text in _PIECES or box.text in "{}"), key=lambda box: -box.top):
        stack = next((stack for stack in stacks[::-1][:50] if _continues(stack[-1], piece)), None)
        if stack is not None:
            stack.append(piece)
        elif piece.text in _PIECES:  # Latin Modern Math names the straight piece of a brace like a whole one.
            stacks.append([piece])
    for first, *rest in stacks:
        texts = {box.text for box in (first, *rest)}
        first.text = next((sign for needed, sign in _BUILT if texts.issuperset(needed)), UNREADABLE)
        if rest:
            first.cover(rest)
            first.centre_on_axis()
    return without(glyphs, (box for stack in stacks for box in stack[1:]))


def _continues(upper: Box, piece: Box) -> bool:
    slack = 0.005 if piece.text in "|‖" and not piece.elastic else 0.1
    if upper.text + piece.text in ("⎧⎨", "⎨⎩", "⎫⎬", "⎬⎭"):
        slack = 5  # KaTeX draws the straight pieces between them.
    return (
        abs(upper.left - piece.left) < 0.05 * piece.size
        and piece.top > upper.bottom - slack * piece.size
        and upper.text not in "⎝⎠⎣⎦⎩⎭⎷⌡"
    )


def _negated(glyphs: list[Box]) -> list[Box]:
    used = []
    for at, stroke in enumerate(glyphs):
        if stroke.text == NOT:
            middle = (stroke.ink_left + stroke.ink_right) / 2
            near = [box for box in _near(glyphs, at) if abs(box.axis - stroke.axis) < 0.3 * stroke.size]
            sign = min(near, key=lambda box: abs(box.middle - middle), default=None)
            if sign is not None and (sign.text in RELATIONS or sign.text in "|‖∃"):
                negated = unicodedata.normalize("NFC", {"|": "∣", "‖": "∥"}.get(sign.text, sign.text) + NOT)
                sign.text = negated if len(negated) == 1 else UNREADABLE
                used.append(stroke)
    return without(glyphs, used)


def _overlaid(glyphs: list[Box]) -> list[Box]:
    used: set[Box] = set()
    for at, first in sorted(((at, box) for at, box in enumerate(glyphs) if box.text in _FIRSTS), key=_from_the_left):
        while first not in used:
            partners = (box for box in _near(glyphs, at) if (first.text, box.text) in _OVERLAID and box not in used)
            second = next((box for box in partners if _overlaps(first, box)), None)
            if second is None:
                break
            if first.text == "∼":
                first.axis = second.axis
            if first.text == "I":
                first.face = _BLACKBOARD
            first.text = _OVERLAID[first.text, second.text]
            first.cover([second])
            first.ink_right = max(first.ink_right, second.ink_right)
            used.add(second)
            at = glyphs.index(second, max(at - _REACH, 0))
    return without(glyphs, used)


def _from_the_left(entry: tuple[int, Box]) -> tuple[float, bool]:
    return entry[1].left, entry[1].text != MAPS_FROM


def _overlaps(first: Box, second: Box) -> bool:
    overlap = (min(first.right, second.right) - max(first.left, second.left)) / first.size
    apart = abs(first.axis - second.axis) / first.size
    if "∼" in (first.text, second.text):
        return overlap > 0.5 and apart < 0.45
    if apart > 0.1 or abs(first.size - second.size) > 0.1 * first.size:
        return False
    if first.text in (MAPS_FROM, "\u20d7"):
        return overlap > -0.05
    if first.text == second.text == "|":
        return second.left > first.left and overlap > -0.08 and abs(first.height - second.height) < 0.1
    return overlap > (0.13 if first.text == "I" else 0.3 if "/" in (first.text, second.text) else 0.08) and not (
        first.text == "I" and first.face.italic
    )


def _dots(glyphs: list[Box]) -> list[Box]:
    points = [box for box in glyphs if box.text in (".", "⋅")]
    used: set[Box] = set()
    for first, second, third in _triples(points):
        if not used.isdisjoint((first, second, third)) or not first.text == second.text == third.text:
            continue
        across, down = (second.left - first.left) / first.size, (first.axis - second.axis) / first.size
        even = abs(third.left - 2 * second.left + first.left) + abs(third.axis - 2 * second.axis + first.axis)
        if even > 0.1 * first.size or not -0.05 < across < 0.65 or not -0.05 < down < 0.7:
            continue
        if down < 0.05:
            first.text = "…" if first.text == "." else "⋯"
        else:
            first.text, first.face = "⋮" if across < 0.05 else "⋱", MATHS
            first.axis = third.axis - (0.4 * AXIS * first.size if across >= 0.05 else 0)
        first.cover([second, third])
        used |= {second, third}
    return without(glyphs, used)


def _triples(points: list[Box]) -> Iterator[tuple[Box, Box, Box]]:
    """Points that may be one sign. A PDF that is sorted into lines has the ⋮ and ⋱ of a matrix's row in turns."""
    for at, first in enumerate(points):
        for step in range(1, _DOTS_IN_A_ROW + 1):
            if at + 2 * step >= len(points):
                break
            second, third = points[at + step], points[at + 2 * step]
            descends = first.axis - second.axis > 0.05 * first.size
            if (step == 1 or descends) and third.order - first.order <= 6 * step:
                yield first, second, third


def _near(glyphs: list[Box], at: int) -> list[Box]:
    return glyphs[at + 1 : at + _REACH] + glyphs[max(at - _REACH, 0) : at]
