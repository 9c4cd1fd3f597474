"""Tells a bracket, a root sign or an accent by its outline. Office and KaTeX draw what can stretch, not as text."""

from itertools import pairwise

from frm_plugins.slides.pdf.boxes import MATHS, UNREADABLE, Box
from frm_plugins.slides.pdf.glyphs import Bounds

Point = tuple[float, float]


def bounds_of(points: list[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def signs_of(points: list[Point], glyphs: list[Box]) -> list[Box]:
    """The sign that a filled contour is, if it stands by maths. A root sign comes with its rule, which has no text."""
    left, bottom, right, top = bounds = bounds_of(points)
    near = [box for box in glyphs if left - 1.5 * box.size < box.middle < right + 1.5 * box.size]
    beside = [box for box in near if bottom < box.axis < top]
    if right <= left or top <= bottom:
        return []
    scaled = [((x - left) / (right - left), (y - bottom) / (top - bottom)) for x, y in points]
    if not beside:
        return _accent(scaled, bounds, near)
    size = max(box.size for box in beside)
    order = min(beside, key=lambda box: abs(box.middle - left)).order
    if not 0.6 * size < top - bottom < 12 * size:
        return []
    if _is_root(points, size):
        corner = min(x for x, y in points if y > top - 0.1 * size)
        sign = Box("√", MATHS, (left, bottom, corner, top), (bottom + top) / 2, size, order)
        return [sign, Box("", MATHS, (corner, top - 0.06 * size, right, top), top - 0.03 * size, 1.0, 0)]
    if right - left > min(0.7 * size, 0.45 * (top - bottom)):
        return []
    text = "|" if right - left < 0.09 * size else _bracket(scaled)
    if not text:
        return []
    margin = 0.1 * size
    sign = Box(text, MATHS, (left - margin, bottom, right + margin, top), 0, size, order)
    sign.centre_on_axis()
    return [sign]


def _is_root(points: list[Point], size: float) -> bool:
    """A tick whose lowest point lies near its left end, with only a bar going on to the right."""
    left, _, right, top = bounds_of(points)
    foot = max(x for x, y in points if y < top - 0.2 * size)
    lowest = min(points, key=lambda point: point[1])[0]
    return len(points) >= 7 and left + 0.15 * size < lowest <= foot < left + 1.1 * size and right > foot + 0.5 * size


def _bracket(points: list[Point]) -> str:
    """The points are scaled to the unit square. A plain block is no bracket."""
    ends = [x for x, y in points if not 0.1 < y < 0.9]
    waist = [x for x, y in points if 0.35 < y < 0.65]
    if all(x < 0.02 or x > 0.98 for x, _ in points) and len(points) <= 7:
        return ""
    if len({round(x, 1) for x, _ in points}) <= 4 and len(points) <= 13 and _is_square(points):
        opens = any(0.02 < x < 0.5 for x, _ in points)
        tips = [y for x, y in points if abs(x - opens) < 0.02]
        arms = any(y > 0.8 for y in tips), any(y < 0.2 for y in tips)
        return {(True, True): "][", (True, False): "⌉⌈", (False, True): "⌋⌊"}.get(arms, UNREADABLE * 2)[opens]
    if not waist:
        return UNREADABLE
    opens = sum(waist) / len(waist) < sum(ends) / len(ends)
    if len(points) <= 9:
        return "⟩⟨"[opens]
    # A brace swings back to its middle at the waist; a parenthesis stays on its outer side.
    return ("}{" if max(waist) - min(waist) > 0.5 else ")(")[opens]


def _is_square(points: list[Point]) -> bool:
    return all(abs(x - next_x) < 0.02 or abs(y - next_y) < 0.005 for (x, y), (next_x, next_y) in pairwise(points))


def _accent(points: list[Point], bounds: Bounds, near: list[Box]) -> list[Box]:
    left, bottom, right, top = bounds
    under = [box for box in near if left < box.middle + 0.2 * box.size and box.middle < right and box.face.maths]
    base = next((box for box in under if -0.1 < (bottom - box.top) / box.size < 0.3), None)
    if base is None or top - bottom > 0.6 * base.size or right - left < 0.3 * base.size:
        return []
    start, end = (sum(ys) / len(ys) for ys in ([y for x, y in points if abs(x - side) < 0.03] for side in (0, 1)))
    text = "\u20d7" if abs(start - 0.5) + abs(end - 0.5) < 0.25 else "ˆ" if max(start, end) < 0.4 else "˜"
    return [Box(text, MATHS, bounds, bottom, base.size, base.order)]
