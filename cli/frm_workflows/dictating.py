"""What some words may say, sure or not: the answer of `frm dictate`."""

from dataclasses import dataclass, replace

from formula_rules import Annotation, Annotator, Transcript
from frm_workflows.lecture import Method


@dataclass(frozen=True)
class Guess:
    """`is_shown` says whether annotating the same words would give this formula."""

    annotation: Annotation
    is_shown: bool


def guesses(words: str, annotator: Annotator, method: Method) -> list[Guess]:
    """The likeliest formula for each longest run of words, and after a doubtful one its parts that are sure.

    `annotator` is that of the `method`.
    """
    shown = annotator.annotate(Transcript(words)).annotations
    without_threshold = replace(method, settings={**method.settings, "min_score": 0})
    found = [Guess(annotation, is_shown=True) for annotation in shown]
    for annotation in without_threshold.annotator(annotator.language).dictate(words):
        if not any(other.start <= annotation.start and annotation.end <= other.end for other in shown):
            found.append(Guess(annotation, is_shown=False))
    return sorted(found, key=lambda guess: (guess.annotation.start, -guess.annotation.end))
