"""What a rule stands for: the bar of a fraction, the roof of a root, or a line over letters."""

from frm_plugins.slides.pdf.boxes import AXIS, UNREADABLE, Box, span, structure, without
from frm_plugins.slides.pdf.notation import arranged

# TeX leaves this much beside a fraction.
_MARGIN = 0.1
_GRAZE = 0.2


def apply_rules(boxes: list[Box], rules: list[Box]) -> tuple[list[Box], list[Box]]:
    """The boxes with structures in the place of their parts, and the rules that are left. Inner ones come first."""
    for rule in sorted(rules, key=lambda rule: rule.width):
        within = [
            box for box in boxes if box.left > rule.left - 0.15 * box.size and box.right < rule.right + 0.25 * box.size
        ]
        within = [box for box in within if rule.left < box.middle < rule.right]
        if not within:
            continue
        others = [other for other in rules if other is not rule and other.left < rule.middle < other.right]
        ceiling = min((other.axis for other in others if other.axis > rule.top + 0.1), default=1e9)
        floor = max((other.axis for other in others if other.axis < rule.bottom - 0.1), default=-1e9)
        over = [box for box in within if rule.axis < (box.top + box.bottom) / 2 < ceiling]
        under = [box for box in within if floor < (box.top + box.bottom) / 2 < rule.axis]
        if _underlines(rule, over, boxes) and not _root_sign(rule, boxes):
            rules = without(rules, [rule])
            continue
        made = _root(rule, under, boxes) or _fraction(rule, over, under, boxes) or _overline(rule, under, boxes)
        if made:
            boxes, rules = [*without(boxes, made[1]), made[0]], without(rules, [rule])
    return boxes, rules


def _underlines(rule: Box, over: list[Box], boxes: list[Box]) -> bool:
    """Whether what stands on the rule goes on beside it without a space, which no numerator does."""
    row = _nearest(rule, over)
    if not row:
        return False
    lead, (left, right) = _lead(row), span(row)
    if lead.elastic or abs(left - rule.left) + abs(right - rule.right) > 0.1 * lead.size:
        return False
    if min(box.bottom for box in row) - rule.top > 0.22 * lead.size:
        return False
    first, last = min(row, key=lambda box: box.left), max(row, key=lambda box: box.right)
    outside = (box for box in boxes if not box.elastic and not rule.left < box.middle < rule.right)
    return any(_precedes(box, first, 0.03) or _precedes(last, box, 0.03) for box in outside)


def _root_sign(rule: Box, boxes: list[Box]) -> Box | None:
    """The sign that the rule is the roof of."""
    for sign in boxes:
        if (
            sign.text == "√"
            and sign.kind == "sign"
            and abs(sign.right - rule.left) + abs(sign.top - rule.top) < 0.3 * sign.size
        ):
            return sign
    return None


def _root(rule: Box, under: list[Box], boxes: list[Box]) -> tuple[Box, list[Box]] | None:
    sign = _root_sign(rule, boxes)
    if sign is None:
        return None
    body = [box for box in under if box.top > sign.bottom + 0.05 * sign.size and box is not sign]
    if not body:
        return None
    lead = _lead(body)
    index = [
        box
        for box in boxes
        if box.size < 0.75 * max(lead.size, sign.size)
        and sign.left + 0.15 * sign.size < box.right < sign.right
        and sign.bottom + 0.3 * sign.height < box.bottom + 0.2 * box.size < sign.top
    ]
    while index and (more := [box for box in without(boxes, index) if _precedes(box, index[0])]):
        index.insert(0, more[0])
    degree = f"[{arranged(index)}]" if index else ""
    parts = [sign, *index, *body]
    box = structure(rf"\sqrt{degree}{{{arranged(body)}}}", parts, lead.axis, lead.size)
    box.cover([rule])
    box.elastic = lead.elastic
    return box, parts


def _lead(row: list[Box]) -> Box:
    """A box that sits on the row's own axis."""
    first = min(row, key=lambda box: box.left)
    level = [box for box in row if abs(box.axis - first.axis) < 0.1 * box.size]
    return max(level, key=lambda box: (not box.elastic, box.size))


def _fraction(rule: Box, over: list[Box], under: list[Box], boxes: list[Box]) -> tuple[Box, list[Box]] | None:
    top, bottom = _nearest(rule, over), _nearest(rule, under)
    if not top or not bottom:
        return None
    parts = top + bottom
    size = max(box.size for box in parts)
    spans = span(top), span(bottom)
    if any(abs(left + right - 2 * rule.middle) > 0.4 * size for left, right in spans):
        return None
    if (
        rule.width - max(right - left for left, right in spans) > 0.5 * size
        or _runs_on(top, boxes)
        or _runs_on(bottom, boxes)
    ):
        return None
    box = structure(rf"\frac{{{arranged(top)}}}{{{arranged(bottom)}}}", parts, rule.axis, size)
    box.text = " ".join(part.text for part in parts)
    box.left, box.right, box.elastic = rule.left - _MARGIN * size, rule.right + _MARGIN * size, True
    return box, parts


def _overline(rule: Box, under: list[Box], boxes: list[Box]) -> tuple[Box, list[Box]] | None:
    body = _nearest(rule, under)
    if not body:
        return None
    lead, (left, right) = _lead(body), span(body)
    if rule.bottom - max(box.top for box in body) > 0.3 * lead.size or rule.height > 0.12 * lead.size:
        return None
    if abs(left - rule.left) + abs(right - rule.right) > 0.3 * lead.size or any(_is_word(box) for box in body):
        return None
    box = structure(rf"\overline{{{arranged(body)}}}", body, lead.axis, lead.size)
    box.cover([rule])
    box.elastic = lead.elastic
    return box, body


def _is_word(box: Box) -> bool:
    return box.kind == "letters" and len(box.text) > 3


def _nearest(rule: Box, side: list[Box]) -> list[Box]:
    """The row next to the rule: the closest box, and all that reach into the band that it starts."""
    side = sorted(side, key=lambda box: max(_band(box)[0] - rule.axis, rule.axis - _band(box)[1]))
    if not side:
        return []
    low, high = _band(side[0])
    if max(low - rule.axis, rule.axis - high) > 0.85 * side[0].size:
        return []
    row, grazing = side[:1], []
    for box in side[1:]:
        bottom, top = _band(box)
        if bottom > high or top < low:
            break
        # The rows of a matrix may touch. What only grazes the band is in if the band grows to hold it.
        if _depth(box, low, high) < _GRAZE and all(abs(box.size - other.size) < 0.05 * box.size for other in row):
            grazing.append(box)
        elif not grazing or box.size > 1.05 * side[0].size or _depth(box, low, high) >= _GRAZE:
            row.append(box)
            low, high = min(low, bottom), max(high, top)
    return row + [box for box in grazing if _depth(box, low, high) >= _GRAZE]


def _depth(box: Box, low: float, high: float) -> float:
    bottom, top = _band(box)
    return (min(top, high) - max(bottom, low)) / box.size


def _band(box: Box) -> tuple[float, float]:
    return min(box.bottom, box.axis - AXIS * box.size), max(box.top, box.axis + 0.22 * box.size)


def _precedes(first: Box, second: Box, widest_gap: float = 0.1) -> bool:
    return (
        first.left < second.left
        and abs(second.left - first.right) < widest_gap * second.size
        and abs(first.axis - second.axis) < 0.03 * second.size
        and abs(first.size - second.size) < 0.05 * second.size
    )


def _runs_on(row: list[Box], boxes: list[Box]) -> bool:
    """Whether the row is only a stretch of a line of prose, which the rule happens to pass."""
    left, right = span(row)
    lead = _lead(row)
    level = (box for box in boxes if abs(box.axis - lead.axis) < 0.03 * lead.size and _is_word(box) and box not in row)
    return any(max(left - box.right, box.left - right) < (0.4 if _is_word(lead) else 0.2) * box.size for box in level)


def spoil_strays(boxes: list[Box], rules: list[Box]) -> None:
    """Marks what hugs a bar that could not be read as a fraction, as its halves would pass for scripts or formulae."""
    for rule in rules:
        if _root_sign(rule, boxes):
            _spoil([box for box in boxes if _is_under_roof(box, rule)])
        within = [box for box in boxes if rule.left - 1 < box.left and box.right < rule.right + 1 and box.face.maths]
        over = [box for box in within if 0 < box.bottom - rule.axis < 0.45 * box.size]
        under = [box for box in within if 0 < rule.axis - box.top < 0.45 * box.size]
        level = (box for box in boxes if abs(box.axis - rule.axis) < 0.1 * box.size)
        beside = [box for box in level if -0.1 < max(rule.left - box.right, box.left - rule.right) / box.size < 0.5]
        if over and under and beside:
            _spoil(beside)


def _is_under_roof(box: Box, roof: Box) -> bool:
    return box.left < roof.right and box.right > roof.left and 0 < roof.axis - box.axis < box.size


def _spoil(boxes: list[Box]) -> None:
    for box in boxes:
        box.kind, box.latex = "structure", UNREADABLE
