"""Finds the limits that are centred under and over `∑` or `lim`, and the labels over a relation."""

from frm_plugins.slides.pdf.boxes import UNREADABLE, Box, gap, span, structure, without
from frm_plugins.slides.pdf.lines import find_lines
from frm_plugins.slides.pdf.notation import latex_of
from frm_plugins.slides.pdf.signs import BIG, INTEGRALS, OPTIMISERS, RELATIONS, TAKES_LIMITS

_NAMES = TAKES_LIMITS | OPTIMISERS
_REACH = 120  # in drawing order


def attach_limits(boxes: list[Box], rules: list[Box]) -> list[Box]:
    """A limit that holds one of the rules is left for a later call."""
    takers = [box for box in boxes if box.text in BIG or box.text in _NAMES or box.text in RELATIONS]
    taken: set[Box] = set()
    for base in sorted(takers, key=lambda box: box.left):
        if base.scripted or base in taken or base.kind == "structure":
            continue
        near = [box for box in boxes if abs(box.order - base.order) < _REACH and box not in taken]
        level = (box.size for box in near if abs(box.axis - base.axis) < 0.1 * box.size and not box.elastic)
        size = max(level, default=base.size) if base.elastic else base.size
        small = [box for box in near if box.size < 0.9 * size]
        if base.text in RELATIONS:
            labels = [_label(base, small, rules, side) for side in (-1, 1)]
            base.cover(labels[0] + labels[1])
            base.below, base.above = map(_row, labels)
            taken.update(*labels)
            continue
        taken.update(_join_names(base, near, small, rules))
        below = _limit(base, small, rules, -1)
        above = _limit(base, small, rules, 1) if base.text in BIG else []
        second = _limit(structure("", [base, *below], base.axis, base.size), without(small, below), rules, -1, 0.35)
        second = second if below and second and abs(second[0].size - below[0].size) < 0.1 else []
        base.cover(below + second + above)
        base.below, base.above = _row(below + second), _row(above)
        taken.update(below + second + above)
    return without(boxes, taken) if taken else boxes


def _label(relation: Box, small: list[Box], rules: list[Box], side: int) -> list[Box]:
    """A label is drawn together with its relation; the scripts of another line may stand in the same place."""
    label = _limit(relation, small, rules, side) if small else []
    reach = 3 * sum(len(box.text) for box in label) + 2
    return label if all(abs(box.order - relation.order) <= reach for box in label) else []


def _join_names(base: Box, near: list[Box], small: list[Box], rules: list[Box]) -> list[Box]:
    """Makes one name of `lim sup`, and of `arg max` if the limit is centred under both."""
    for box in near:
        first, second = (base, box) if base.text == "lim" else (box, base)
        name = first.text + second.text
        if name in _NAMES and -0.1 < gap(first, second) < 0.4 and abs(box.axis - base.axis) < 0.1 * base.size:
            both = structure("", [first, second], base.axis, base.size)
            if base is first or (_limit(both, small, rules, -1) and not _limit(base, small, rules, -1)):
                base.text = name
                base.cover([box])
                return [box]
    return []


def _limit(base: Box, small: list[Box], rules: list[Box], side: int, reach: float = 0.55) -> list[Box]:
    """The widest run of small boxes that is centred on the base, above it (side 1) or below (-1)."""

    def distance(box: Box) -> float:
        return (box.bottom - base.top if side > 0 else base.bottom - box.top) / base.size

    least = 0.03 if base.text in INTEGRALS else -0.08
    close = [box for box in small if least < distance(box) < reach and box.left < base.right and box.right > base.left]
    if not close:
        return []
    seed = max(close, key=lambda box: (round(box.size), -distance(box)))
    level = [box for box in small if abs(box.axis - seed.axis) < 0.62 * seed.size and distance(box) > -0.08]
    level.sort(key=lambda box: box.left)
    start = end = level.index(seed)
    while start and level[start].left - max(box.right for box in level[:start]) < 0.45 * seed.size:
        start -= 1
    while end + 1 < len(level) and level[end + 1].left - span(level[: end + 1])[1] < 0.45 * seed.size:
        end += 1
    slack = (0.6 if base.text in INTEGRALS else 0.12) * base.size
    at = level.index(seed)
    runs = (level[first : last + 1] for first in range(start, at + 1) for last in range(at, end + 1))
    centred = (run for run in runs if abs(sum(span(run)) / 2 - base.middle) < slack)
    best = max((run for run in centred if all(box in run for box in close if box in level)), key=len, default=[])
    if best:
        left, right = span(best)
        low, high = min(base.top, *(box.bottom for box in best)), max(base.bottom, *(box.top for box in best))
        if any(rule.left < right and rule.right > left and low < rule.axis < high for rule in rules):
            return []
    return best


def _row(boxes: list[Box]) -> list[Box]:
    lines = find_lines(boxes)
    if len(lines) < 2:
        return lines[0] if lines else []
    rows = r" \\ ".join(latex_of(line) for line in lines) if len(lines) == 2 else UNREADABLE
    return [structure(rf"\substack{{{rows}}}", boxes, boxes[0].axis, boxes[0].size)]
