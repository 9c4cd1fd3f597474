"""What a page is made of: glyphs at first, then the words and structures that they are joined into."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal

# Stands for what could not be read. A formula that holds it is left out.
UNREADABLE = "\ufffd"

# The height of a fraction bar or minus sign above the baseline. All lengths are in font sizes unless they are places.
AXIS = 0.25
WORD_SPACE = 0.15

Kind = Literal["letters", "number", "sign", "structure"]


class Face:
    """How a glyph is set. `maths` is for fonts that prose never uses; `alphabet` is a command such as `\\mathbb`."""

    __slots__ = ("alphabet", "bold", "code", "italic", "maths", "prose")

    def __init__(
        self,
        *,
        maths: bool = False,
        prose: bool = False,
        code: bool = False,
        italic: bool = False,
        bold: bool = False,
        alphabet: str = "",
    ) -> None:
        self.maths, self.prose, self.code = maths, prose, code
        self.italic, self.bold, self.alphabet = italic, bold, alphabet


MATHS = Face(maths=True)


def kind_of(text: str) -> Kind:
    if text.isalpha():
        return "letters"
    return "number" if "0" <= text[:1] <= "9" else "sign"


class Box:
    """Something on the page, with y pointing up. `bottom` and `top` bound its ink, `left` and `right` its advance.

    A structure (fraction, root, accent, table) carries its `latex`. An `elastic` box is centred on the axis, and its
    `size` says little about the type around it. `order` is the place in the page's drawing order.
    `is_function` is for a name that only the lecture's language has, such as `sen`.
    """

    __slots__ = (
        "above", "axis", "below", "bottom", "elastic", "face", "ink_left", "ink_right", "is_function", "kind",
        "latex", "left", "order", "right", "size", "spaced", "text", "top",
    )  # fmt: skip

    def __init__(
        self, text: str, face: Face, bounds: tuple[float, float, float, float], axis: float, size: float, order: int
    ) -> None:
        self.text, self.face, self.axis, self.size, self.order = text, face, axis, size, order
        self.left, self.bottom, self.right, self.top = bounds
        self.ink_left, self.ink_right = self.left, self.right
        self.kind: Kind = kind_of(text)
        self.latex = ""
        self.elastic = self.spaced = self.is_function = False
        self.below: Sequence[Box] = ()
        self.above: Sequence[Box] = ()

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def scripted(self) -> bool:
        return bool(self.below or self.above)

    def cover(self, others: Iterable[Box]) -> None:
        """Grows to hold the others too."""
        for other in others:
            self.left, self.right = min(self.left, other.left), max(self.right, other.right)
            self.bottom, self.top = min(self.bottom, other.bottom), max(self.top, other.top)

    def centre_on_axis(self) -> None:
        self.axis, self.elastic = (self.bottom + self.top) / 2, True


def structure(latex: str, parts: Sequence[Box], axis: float, size: float) -> Box:
    """One box in the place of its parts."""
    first = parts[0]
    text = "".join(part.text for part in sorted(parts, key=lambda part: part.order))
    box = Box(text, MATHS, (first.left, first.bottom, first.right, first.top), axis, size, first.order)
    box.cover(parts)
    box.kind, box.latex = "structure", latex
    return box


def span(boxes: Sequence[Box]) -> tuple[float, float]:
    return min(box.left for box in boxes), max(box.right for box in boxes)


def without(boxes: list[Box], taken: Iterable[Box]) -> list[Box]:
    gone = set(taken)
    return [box for box in boxes if box not in gone]


def gap(first: Box, second: Box) -> float:
    """The space between neighbours in a line, in font sizes."""
    if first.elastic != second.elastic:
        return (second.left - first.right) / (second.size if first.elastic else first.size)
    small, large = sorted((first.size, second.size))
    # A text font is often scaled down a little to suit the maths beside it.
    return (second.left - first.right) / (small if small > 0.85 * large else large)
