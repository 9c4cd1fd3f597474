"""Chooses among dictated formulae, and between them and the slides' formulae."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace

from formula_rules.latex.notation import by_ear, position, seen
from formula_rules.model.result import Annotation


def with_dictated(of_slides: Sequence[Annotation], dictated: Iterable[Annotation]) -> list[Annotation]:
    """The longest dictated formulae that do not overlap. A slide's formula gives way only to one that holds it."""
    chosen = list(of_slides)
    for annotation in sorted(dictated, key=lambda each: (each.start - each.end, -each.score)):
        overlapped = _overlapping(chosen, annotation)
        if all(_goes_beyond(annotation, other) for other in chosen[overlapped]):
            chosen[overlapped] = [annotation]
    return chosen


def clear_of(annotations: Sequence[Annotation], others: Iterable[Annotation]) -> list[Annotation]:
    """Those `others` that overlap none of the annotations."""
    return [other for other in others if not annotations[_overlapping(annotations, other)]]


def credited_to_slides(dictated: Iterable[Annotation], doubtful: Iterable[Annotation]) -> list[Annotation]:
    """Where dictation bears out a slide's formula that was in doubt, the slide's is shown, with dictation's chance."""
    by_words = {(each.start, each.end, by_ear(seen(each.latex))): each for each in doubtful}
    found = []
    for annotation in dictated:
        of_slide = by_words.get((annotation.start, annotation.end, by_ear(seen(annotation.latex))))
        found.append(replace(of_slide, score=annotation.score) if of_slide else annotation)
    return found


def _overlapping(in_order: Sequence[Annotation], annotation: Annotation) -> slice:
    first = bisect_right(in_order, annotation.start, key=lambda each: each.end)
    after = bisect_left(in_order, annotation.end, key=lambda each: each.start)
    return slice(first, after)


def _goes_beyond(dictated: Annotation, other: Annotation) -> bool:
    if other.source != "slide" or other.start < dictated.start or other.end > dictated.end:
        return False
    part, whole = by_ear(seen(other.latex)), by_ear(seen(dictated.latex))
    has_more_words = (other.start, other.end) != (dictated.start, dictated.end)
    return has_more_words and part != whole and position(part, whole) is not None
