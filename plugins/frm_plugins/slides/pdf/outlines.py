"""Tells a bracket or a root sign by its outline. Office draws every sign that can stretch as a shape, not as text."""

from frm_plugins.slides.pdf.boxes import MATHS, UNREADABLE, Box

Point = tuple[float, float]


def signs_of(points: list[Point], glyphs: list[Box]) -> list[Box]:
    """The sign that a filled contour is, if it stands beside maths. A root sign comes with its rule, which has no text."""
    xs, ys = zip(*points, strict=True)
    left, bottom, right, top = min(xs), min(ys), max(xs), max(ys)
    beside = [
        box
        for box in glyphs
        if box.face.maths and bottom < box.axis < top and left - 1.5 * box.size < box.middle < right + 1.5 * box.size
    ]
    if not beside or right <= left:
        return []
    size = max(box.size for box in beside)
    order = min(beside, key=lambda box: abs(box.middle - left)).order
    if not 0.6 * size < top - bottom < 12 * size:
        return []
    foot = max(x for x, y in points if y < top - 0.2 * size)
    if _is_root(points, foot, size):
        corner = min(x for x, y in points if y > top - 0.1 * size)
        sign = Box("√", MATHS, (left, bottom, corner, top), (bottom + top) / 2, size, order)
        return [sign, Box("", MATHS, (corner, top - 0.06 * size, right, top), top - 0.03 * size, 1.0, 0)]
    if right - left > min(0.7 * size, 0.45 * (top - bottom)):
        return []
    text = _bracket([((x - left) / (right - left), (y - bottom) / (top - bottom)) for x, y in points])
    if text == "|" and right - left > 0.12 * size:
        return []
    margin = 0.1 * size
    sign = Box(text, MATHS, (left - margin, bottom, right + margin, top), 0, size, order)
    sign.centre_on_axis()
    return [sign]


def _is_root(points: list[Point], foot: float, size: float) -> bool:
    """A tick whose lowest point lies near its left end, with only a bar going on to the right."""
    left, right = min(x for x, _ in points), max(x for x, _ in points)
    lowest = min(points, key=lambda point: point[1])[0]
    return 7 <= len(points) <= 30 and left + 0.15 * size < lowest <= foot < left + size and right > foot + 0.5 * size


def _bracket(points: list[Point]) -> str:
    """The points are scaled to the unit square."""
    corners = {(round(x, 1), round(y, 2)) for x, y in points}
    if corners <= {(0, 0), (0, 1), (1, 0), (1, 1)}:
        return "|"
    waist = [x for x, y in points if 0.35 < y < 0.65]
    if not waist:
        opens = (0, 0) in corners and (0, 1) in corners and any(0 < x < 0.5 for x, _ in corners)
        arm = 1 if opens else 0
        ends = any(x == arm and y > 0.8 for x, y in corners), any(x == arm and y < 0.2 for x, y in corners)
        return {(True, True): "][", (True, False): "⌉⌈", (False, True): "⌋⌊"}.get(ends, UNREADABLE * 2)[opens]
    opens = sum(waist) / len(waist) < sum(x for x, y in points if not 0.1 < y < 0.9) / sum(
        not 0.1 < y < 0.9 for _, y in points
    )
    if len(points) <= 9:
        return "⟩⟨"[opens]
    # A brace swings back to its middle at the waist; a parenthesis stays on its outer side.
    return ("}{" if max(waist) - min(waist) > 0.5 else ")(")[opens]
