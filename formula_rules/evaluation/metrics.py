"""Counts how annotations agree with labels: strictly, and with the tolerance of §7.1.1."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from formula_rules.latex.notation import Seen, by_ear, position, seen, size

LEAST_WORDS = 3
LEAST_SYMBOLS = 3
LEEWAY = 3  # words
MOST_REPEATS = 3


class PlacedFormula(NamedTuple):
    """A label or an annotation at its place in the text."""

    start: int
    end: int
    latex: str
    kind: str = "on"
    is_by_ear: bool = False  # It is compared without what speech does not tell, such as case.

    @property
    def symbols(self) -> Seen:
        return by_ear(seen(self.latex)) if self.is_by_ear else seen(self.latex)


class Miss(NamedTuple):
    """`kind` is "missed" for a label that was not found, and "wrong" for an annotation."""

    kind: str
    start: int
    spoken: str
    given: tuple[str, ...]
    labelled: tuple[str, ...]


@dataclass(frozen=True)
class Counts:
    wanted: int = 0
    found: int = 0
    right: int = 0
    wrong: int = 0
    cmc: int = 0
    clc: int = 0
    imc: int = 0

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    @property
    def recall(self) -> float | None:
        return self.found / self.wanted if self.wanted else None

    @property
    def precision(self) -> float | None:
        return self.right / (self.right + self.wrong) if self.right + self.wrong else None


def compare(
    text: str, labels: Sequence[PlacedFormula], given: Sequence[PlacedFormula], *, one_sentence: bool
) -> tuple[Counts, list[Miss]]:
    """In one sentence a tolerant match may lie anywhere, as in the thesis. In a lecture it must touch its label."""
    tally = _Tally()
    misses: list[Miss] = []
    right: list[PlacedFormula] = []

    def similar(passage: PlacedFormula, others: Sequence[PlacedFormula]) -> list[PlacedFormula]:
        near = others if one_sentence else _touching(passage, others)
        return [other for other in near if other.kind != "skip" and sufficiently_similar(passage.latex, other.latex)]

    for annotation in given:
        beneath = _touching(annotation, labels)
        small = size(annotation.symbols) < LEAST_SYMBOLS
        garbled = any(label.kind == "skip" for label in beneath)
        tally.add("imc", annotation, not garbled and not similar(annotation, labels))
        if _is_right(text, annotation, beneath):
            right.append(annotation)
            tally.add("right", annotation, not small)
        elif not garbled and (beneath or not small):  # Nobody labels every tiny formula.
            tally.add("wrong", annotation)
            misses.append(_miss("wrong", text, annotation, [annotation], beneath))
    for label in labels:
        if not tally.add("wanted", label, _is_wanted(text, label)):
            continue
        matches = similar(label, given)
        tally.counts["cmc"] += bool(matches)
        tally.counts["clc"] += any(_is_located(text, match, label) for match in matches)
        if _is_shown(label, _touching(label, right)):
            tally.counts["found"] += 1
        else:
            misses.append(_miss("missed", text, label, _touching(label, given), [label]))
    return Counts(**tally.counts), sorted(misses, key=lambda miss: miss.start)


def as_spoken(formulas: Sequence[PlacedFormula]) -> list[PlacedFormula]:
    """For measuring dictation: a formula that is on no slide is wanted too, and all are compared by ear."""
    return [each._replace(kind="skip" if each.kind == "skip" else "on", is_by_ear=True) for each in formulas]


def sufficiently_similar(first: str, second: str) -> bool:
    """The tolerance of §7.1.1.1: under five edits apart without spaces, or at most one symbol not in common."""
    return (
        Levenshtein.distance("".join(first.split()), "".join(second.split())) < 5
        or Levenshtein.distance(seen(first), seen(second)) <= 1
    )


class _Tally:
    """A formula that a lecturer keeps repeating must not decide the figure, so it counts only its first few times."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self._repeats: Counter[tuple[str, Seen]] = Counter()

    def add(self, count: str, passage: PlacedFormula, applies: bool = True) -> bool:
        key = count, passage.symbols
        if not applies or self._repeats[key] == MOST_REPEATS:
            return False
        self._repeats[key] += 1
        self.counts[count] += 1
        return True


def _touching(passage: PlacedFormula, others: Sequence[PlacedFormula]) -> list[PlacedFormula]:
    return [other for other in others if max(passage.start, other.start) < min(passage.end, other.end)]


def _is_wanted(text: str, label: PlacedFormula) -> bool:
    words = len(text[label.start : label.end].split())
    return label.kind == "on" and words >= LEAST_WORDS and size(label.symbols) >= LEAST_SYMBOLS


def _is_right(text: str, annotation: PlacedFormula, beneath: Sequence[PlacedFormula]) -> bool:
    """It keeps to its labels' words, and shows nothing but what was said, or little more."""
    if not beneath or size(annotation.symbols) < 2:
        return False
    overhangs = text[annotation.start : beneath[0].start], text[beneath[-1].end : annotation.end]
    return all(len(words.split()) <= LEEWAY for words in overhangs) and _is_shown(annotation, beneath)


def _is_shown(passage: PlacedFormula, others: Sequence[PlacedFormula]) -> bool:
    """One of the others holds its formula whole, or together they make up two thirds of it."""
    formula = rest = passage.symbols
    shown = 0
    for other in (other.symbols for other in others):
        if position(formula, other) is not None:
            return True
        if (at := position(other, rest)) is not None:
            rest = (*rest[:at], "", *rest[at + len(other) :])
            shown += size(other)
    return 3 * shown >= 2 * size(formula)


def _is_located(text: str, annotation: PlacedFormula, label: PlacedFormula) -> bool:
    ends = sorted((annotation.start, label.start)), sorted((annotation.end, label.end))
    return all(len(re.findall(r"\w+", text[first:last])) <= LEEWAY for first, last in ends)


def _miss(
    kind: str, text: str, passage: PlacedFormula, given: Sequence[PlacedFormula], labels: Sequence[PlacedFormula]
) -> Miss:
    spoken = " ".join(text[passage.start : passage.end].split())
    return Miss(kind, passage.start, spoken, tuple(one.latex for one in given), tuple(one.latex for one in labels))
