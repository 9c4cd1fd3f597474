"""The drawn parts of formulae: rules, and the brackets and root signs that Office draws as outlines."""

import ctypes
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from frm_plugins.slides.pdf.boxes import MATHS, Box
from frm_plugins.slides.pdf.glyphs import Bounds, turned
from frm_plugins.slides.pdf.outlines import Point, bounds_of, signs_of

# Past these, a page holds a plot, and its remaining strokes are no fraction bars.
MAX_OBJECTS = 20_000
MAX_RULES = 500
MAX_SEGMENTS = 200
MAX_DEPTH = 12

Matrix = tuple[float, float, float, float, float, float]
UNMOVED = 1, 0, 0, 1, 0, 0


class Drawings(NamedTuple):
    """`uprights` are short vertical strokes, which may be the ends of a bracket under a part of a formula."""

    rules: list[Box]
    signs: list[Box]
    uprights: list[Box]


def read_drawings(page: pypdfium2.PdfPage, turns: int, glyphs: list[Box], outlines: bool) -> Drawings:
    """With `outlines`, filled shapes are read as signs too."""
    found = Drawings([], [], [])
    largest = max(box.size for box in glyphs)
    maths = [box for box in glyphs if box.face.maths or box.kind != "letters"]
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    for item, kind, matrix in islice(_objects(page.raw, UNMOVED, 0), MAX_OBJECTS):
        if kind not in (pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_IMAGE) or len(found.rules) >= MAX_RULES:
            continue
        left, bottom, right, top = bounds = _place(item, matrix, turns)
        thin = top - bottom < min(0.2 * largest, 0.6 * (right - left))
        if right - left < 0.8 * (top - bottom) and top - bottom < 0.8 * largest and len(found.uprights) < MAX_RULES:
            found.uprights.append(_rule(bounds))
        if kind == pdfium.FPDF_PAGEOBJ_IMAGE:  # as dvips draws rules
            found.rules.extend([_rule(bounds)] if thin else [])
        elif thin or outlines:
            pdfium.FPDFPath_GetDrawMode(item, fill, stroke)
            contours = _contours(item, matrix, turns)
            for points in _outermost(_clipped(item, contours, matrix, turns)) if outlines else contours:
                left, bottom, right, top = bounds = bounds_of(points)
                if top - bottom < min(0.1 * largest, 0.4 * (right - left)) and len(points) <= 6:
                    found.rules.append(_rule(bounds))
                elif outlines and fill.value and not stroke.value:
                    for box in signs_of(points, maths):
                        (found.signs if box.text else found.rules).append(box)
    return found


def lost_brackets(page: pypdfium2.PdfPage, turns: int, glyphs: list[Box]) -> list[Box]:
    """TeX's tallest `(` has the code of a space, and PDFium drops it after another. Its text object still holds it."""
    tallest = [box for box in glyphs if box.elastic and box.text in "()" and 2.9 < box.height / box.size < 3.1]
    closing = [box for box in tallest if box.text == ")"]
    if 2 * len(closing) <= len(tallest):
        return []
    found: list[Box] = []
    for _, (left, bottom, right, top) in text_objects(page, turns):
        level = [
            box for box in glyphs if box.elastic and abs(box.top - top) + abs(box.bottom - bottom) < 0.1 * box.size
        ]
        partner = next((box for box in level if box in closing), None)
        if partner is None:
            continue
        start = left - (partner.right - partner.ink_right)
        end = right + (partner.ink_left - partner.left)
        for place in (start, end - partner.width):
            if all(abs(box.left - place) > 0.3 * box.size for box in (*level, *found) if abs(box.top - top) < box.size):
                bounds = place, bottom, place + partner.width, top
                found.append(Box("(", MATHS, bounds, partner.axis, partner.size, partner.order))
                found[-1].centre_on_axis()
    return found


def text_objects(page: pypdfium2.PdfPage, turns: int) -> Iterator[tuple[Any, Bounds]]:
    """Each piece of text as it was drawn, with the bounds of its ink."""
    for item, kind, matrix in islice(_objects(page.raw, UNMOVED, 0), MAX_OBJECTS):
        if kind == pdfium.FPDF_PAGEOBJ_TEXT:
            yield item, _place(item, matrix, turns)


def _place(item: Any, matrix: Matrix, turns: int) -> Bounds:
    left, bottom, right, top = edges = [ctypes.c_float() for _ in range(4)]
    pdfium.FPDFPageObj_GetBounds(item, *edges)
    return bounds_of([moved((left.value, bottom.value), matrix, turns), moved((right.value, top.value), matrix, turns)])


def placed_objects(page: pypdfium2.PdfPage) -> Iterator[tuple[Any, int, Callable[[], Bounds]]]:
    """Each object with its kind, and a function that works out its place."""
    for item, kind, matrix in islice(_objects(page.raw, UNMOVED, 0), MAX_OBJECTS):
        yield item, kind, partial(_place, item, matrix, 0)


def has_pictures(page: pypdfium2.PdfPage) -> bool:
    objects = islice(_objects(page.raw, UNMOVED, 0), MAX_OBJECTS)
    kinds = [kind for _, kind, _ in objects]
    return pdfium.FPDF_PAGEOBJ_IMAGE in kinds or kinds.count(pdfium.FPDF_PAGEOBJ_PATH) > 20


def has_hidden_text(page: pypdfium2.PdfPage) -> bool:
    objects = islice(_objects(page.raw, UNMOVED, 0), MAX_OBJECTS)
    modes = (
        pdfium.FPDFTextObj_GetTextRenderMode(item) for item, kind, _ in objects if kind == pdfium.FPDF_PAGEOBJ_TEXT
    )
    return pdfium.FPDF_TEXTRENDERMODE_INVISIBLE in modes


def _rule(bounds: Bounds) -> Box:
    return Box("", MATHS, bounds, (bounds[1] + bounds[3]) / 2, 1.0, 0)


def _objects(parent: Any, matrix: Matrix, depth: int) -> Iterator[tuple[Any, int, Matrix]]:
    count, get = (
        (pdfium.FPDFFormObj_CountObjects, pdfium.FPDFFormObj_GetObject)
        if depth
        else (pdfium.FPDFPage_CountObjects, pdfium.FPDFPage_GetObject)
    )
    for index in range(count(parent)):
        item = get(parent, index)
        kind = pdfium.FPDFPageObj_GetType(item)
        yield item, kind, matrix
        if kind == pdfium.FPDF_PAGEOBJ_FORM and depth < MAX_DEPTH:
            yield from _objects(item, _within(item, matrix), depth + 1)


def _within(item: Any, outer: Matrix) -> Matrix:
    own = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(item, own)
    return combined((own.a, own.b, own.c, own.d, own.e, own.f), outer)


def combined(inner: Sequence[float], outer: Matrix) -> Matrix:
    """The matrix that moves a point by `inner`, and then by `outer`."""
    a, b, c, d, e, f = inner
    linear = *outer[:4], 0, 0
    return *moved((a, b), linear), *moved((c, d), linear), *moved((e, f), outer)


def _contours(path: Any, outer: Matrix, turns: int) -> list[list[Point]]:
    count = pdfium.FPDFPath_CountSegments(path)
    matrix, x, y = _within(path, outer), ctypes.c_float(), ctypes.c_float()
    contours: list[list[Point]] = []
    for index in range(count if count <= MAX_SEGMENTS else 0):
        segment = pdfium.FPDFPath_GetPathSegment(path, index)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        if not contours or pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_MOVETO:
            contours.append([])
        contours[-1].append(moved((x.value, y.value), matrix, turns))
    return contours


def moved(point: Point, matrix: Matrix, turns: int = 0) -> Point:
    x = point[0] * matrix[0] + point[1] * matrix[2] + matrix[4]
    y = point[0] * matrix[1] + point[1] * matrix[3] + matrix[5]
    return turned((x, y, x, y), turns)[:2] if turns else (x, y)


def _clipped(path: Any, contours: list[list[Point]], outer: Matrix, turns: int) -> list[list[Point]]:
    """KaTeX draws the roof of a root far too long, and cuts it to size."""
    clip, x, y = pdfium.FPDFPageObj_GetClipPath(path), ctypes.c_float(), ctypes.c_float()
    for part in range(min(pdfium.FPDFClipPath_CountPaths(clip), MAX_DEPTH)):
        corners = []
        for index in range(min(pdfium.FPDFClipPath_CountPathSegments(clip, part), MAX_SEGMENTS)):
            pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFClipPath_GetPathSegment(clip, part, index), x, y)
            corners.append(moved((x.value, y.value), outer, turns))
        if corners:
            left, _, right, _ = bounds_of(corners)
            contours = [[(min(max(x, left), right), y) for x, y in points] for points in contours]
    return contours


def _outermost(contours: list[list[Point]]) -> list[list[Point]]:
    """Without those that only go over a part of the one before again."""
    kept: list[list[Point]] = []
    for points in contours:
        left, bottom, right, top = bounds_of(kept[-1]) if kept else (0, 0, -1, -1)
        if not all(left - 0.2 <= x <= right + 0.2 and bottom - 0.2 <= y <= top + 0.2 for x, y in points):
            kept.append(points)
    return kept
