"""Finds LaTeXiT's tags in a page's drawing commands. They are text of no size, which PDFium passes over."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from frm_plugins.slides.embedded.latexit import TAG
from frm_plugins.slides.pdf.drawings import MAX_DEPTH, UNMOVED, Matrix, combined, moved
from frm_plugins.slides.pdf.glyphs import Bounds
from frm_plugins.slides.pdf.objects import dictionary
from frm_plugins.slides.pdf.outlines import Point, bounds_of

# Of a page and all that is placed on it. Past this, it holds a large plot and is read from its glyphs.
MAX_BYTES = 3_000_000

_TOKEN = re.compile(
    r"\((?P<string>(?:[^()\\]++|\\.)*+)\)"
    r"|(?P<number>[-+]?(?:\d+\.?\d*|\.\d+))"
    r"|(?P<name>/[^\s()<>\[\]/%]*)"
    r"|<[0-9a-fA-F\s]*+>|%[^\r\n]*"
    r"|(?P<operator>[A-Za-z*'\"]+)",
    re.DOTALL,
)
_OCTAL = re.compile(r"\\([0-7]{1,3})")
# The tag stands at the lower left corner of its picture, to within rounding.
_CORNER_SLACK = 3.0


class Tag(NamedTuple):
    """`area` is that of its picture, if the page tells it."""

    payload: str
    place: Point
    area: Bounds | None


class _State(NamedTuple):
    """`clip` is the latest area that drawing was confined to."""

    matrix: Matrix
    clip: Bounds | None


class _Command(NamedTuple):
    operator: str
    numbers: list[float]
    text: str


class TagFinder:
    """Make one for each page."""

    def __init__(self) -> None:
        self._bytes_left = MAX_BYTES

    def on_page(self, page: Any) -> Iterator[Tag]:
        contents = page.get_contents()
        if contents is not None:
            yield from self._walk(contents.get_data(), dictionary(page, "/Resources"), _State(UNMOVED, None), 0)

    def _walk(self, data: bytes, resources: dict[str, Any], state: _State, depth: int) -> Iterator[Tag]:
        self._bytes_left -= len(data) + 100  # Even an empty drawing takes time.
        placed = dictionary(resources, "/XObject")
        if self._bytes_left < 0 or depth > MAX_DEPTH or not (placed or b"latexit" in data):
            return
        saved: list[_State] = []
        path: list[Point] = []
        place = moved((0, 0), state.matrix)
        for operator, numbers, text in _commands(data):
            if operator == "q":
                saved.append(state)
            elif operator == "Q" and saved:
                state = saved.pop()
            elif operator == "cm" and len(numbers) == 6:
                state = state._replace(matrix=combined(numbers, state.matrix))
            elif operator in ("m", "l", "re"):
                path += [moved(point, state.matrix) for point in _corners(numbers)]
            elif operator in ("W", "W*") and path:
                state = state._replace(clip=bounds_of(path))
            elif operator in ("n", "f", "f*", "S", "s", "B", "B*", "b", "b*"):
                path = []
            elif operator == "BT":
                place = moved((0, 0), state.matrix)
            elif operator == "Tm" and len(numbers) == 6:
                place = moved((numbers[4], numbers[5]), state.matrix)
            elif operator == "Do":
                yield from self._in_form(dictionary(placed, text), resources, state, depth)
            elif operator in ("Tj", "TJ", "'"):
                for payload in TAG.findall(_OCTAL.sub(lambda code: chr(int(code[1], 8)), text)):
                    yield Tag(payload, place, _area(place, state.clip))

    def _in_form(self, form: Any, resources: dict[str, Any], state: _State, depth: int) -> Iterator[Tag]:
        if form.get("/Subtype") != "/Form":
            return
        matrix = combined([float(value) for value in form.get("/Matrix", UNMOVED)], state.matrix)
        left, bottom, right, top = map(float, form["/BBox"])
        clip = bounds_of([moved((left, bottom), matrix), moved((right, top), matrix)])
        own_resources = dictionary(form, "/Resources") or resources
        yield from self._walk(form.get_data(), own_resources, _State(matrix, clip), depth + 1)


def _commands(data: bytes) -> Iterator[_Command]:
    """A command's operands come before its operator. Its strings and names are joined as its `text`."""
    numbers: list[float] = []
    texts: list[str] = []
    for token in _TOKEN.finditer(data.decode("latin-1")):
        if token["number"]:
            numbers.append(float(token["number"]))
        elif token["operator"]:
            yield _Command(token["operator"], numbers, "".join(texts))
            numbers, texts = [], []
        else:
            texts.append(token["string"] or token["name"] or "")


def _corners(numbers: list[float]) -> list[Point]:
    """Of a point, or of a rectangle given by its corner and its size."""
    if len(numbers) == 4:
        x, y, width, height = numbers
        return [(x, y), (x + width, y + height)]
    return [(numbers[0], numbers[1])] if len(numbers) == 2 else []


def _area(place: Point, clip: Bounds | None) -> Bounds | None:
    """A clip with another corner is not the picture's own, and may be the whole page."""
    if clip and abs(place[0] - clip[0]) + abs(place[1] - clip[1]) < _CORNER_SLACK:
        return clip
    return None
