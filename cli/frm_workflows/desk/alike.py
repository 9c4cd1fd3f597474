"""Which other passages one decision may stand for."""

from collections.abc import Iterable

from frm_workflows.desk.queue import Item

_CLOSE_RIVAL = 0.15  # From this score on, a rival is a real alternative.


def alike(item: Item, items: Iterable[Item]) -> list[Item]:
    """Those with the same words and the same formula, where nothing suggests that they mean something else."""
    likeness = _likeness(item)
    return [other for other in items if other.start != item.start and _likeness(other) == likeness]


def _likeness(item: Item) -> tuple[object, ...]:
    """Case and commas count, for "A" is not "a", and "x, squared" may not be "x squared"."""
    words = tuple(item.spoken.split())
    # A rival that takes in further words shows that a passage may be a fragment of something else.
    rivals = [rival for rival in item.rivals if rival.score >= _CLOSE_RIVAL]
    alternatives = frozenset(rival.latex for rival in rivals if rival.start <= item.start and item.end <= rival.end)
    if item.passage is None:
        return words, None, alternatives, item.slide
    return words, item.passage.latex, alternatives, item.kind
