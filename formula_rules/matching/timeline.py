"""Which slide each stretch of a transcript is about: a hidden Markov model over sentences."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from math import exp, log

from formula_rules.deck import Slide
from formula_rules.matching.sentences import sentence_spans
from formula_rules.result import Stretch

Mention = tuple[int, int, Collection[int], float]
"""A matched formula: start, end, the indices of the slides that hold it, and the chance that the match is right."""

_STEM = re.compile(r"([^\W_]{2,6})[^\W_]*")


class Timeline:
    """For each step of the text, which begins at `starts`, the chance of each slide."""

    def __init__(self, starts: Sequence[int], length: int, chances: Sequence[dict[int, float]]) -> None:
        self._starts, self._length, self._chances = starts, length, chances

    def stretches(self) -> list[Stretch]:
        """The likeliest slide, counted from 1, for all of the text."""
        stretches: list[Stretch] = []
        for start, end, chances in zip(self._starts, [*self._starts[1:], self._length], self._chances, strict=False):
            slide = max(chances, key=chances.__getitem__) + 1
            if stretches and stretches[-1].slide == slide:
                start = stretches.pop().start
            stretches.append(Stretch(start, end, slide))
        return stretches

    def chance(self, offset: int, slide_index: int) -> float:
        """The chance that the slide, counted from 0, is shown at this offset of the text."""
        if not self._chances:
            return 0.0
        return self._chances[max(0, bisect_right(self._starts, offset) - 1)].get(slide_index, 0.0)


def estimate_timeline(
    text: str, slides: Sequence[Slide], mentions: Sequence[Mention], zipf: Callable[[str], float]
) -> Timeline:
    """Follow the slides by their words and by the formulae that were matched."""
    spans, count = sentence_spans(text), len(slides)
    if not spans or not slides:
        return Timeline([], len(text), [])
    starts = [0, *(start for start, _ in spans[1:])]
    said = [_STEM.findall(text[start:end].lower()) for start, end in spans]
    heard = Counter(stem for stems in said for stem in stems)
    total = max(heard.total(), 1)
    earns: dict[str, list[tuple[int, float]]] = {}
    mean = [0.0] * count
    for index, slide in enumerate(slides):
        shown = Counter(_STEM.findall(f"{slide.title} {slide.text}".lower()))
        size = shown.total()
        for stem in shown.keys() & heard.keys():
            gain = log(1 + 0.1 * shown[stem] / size * total / heard[stem])
            earns.setdefault(stem, []).append((index, gain))
            mean[index] += gain * heard[stem] / total
    scores = [[-m * len(stems) for m in mean] for stems in said]
    for row, stems in zip(scores, said, strict=True):
        for stem in stems:
            for index, gain in earns.get(stem, ()):
                row[index] += gain
    for start, _, holders, chance in mentions:
        for index in holders:
            scores[bisect_right(starts, start) - 1][index] += 2 * chance
    odds = [[exp(max(s - top, -50)) for s in row] for row in scores for top in [max(row)]]
    rate = min(0.5, count / len(spans))

    def sweep(rows: list[list[float]], first: list[float], way: int) -> list[list[float]]:
        priors = [first]
        for row in rows[:-1]:
            now = [p * o for p, o in zip(priors[-1], row, strict=True)]
            whole = sum(now)
            now = [0.0, *(p / whole for p in now), 0.0]
            moved = [0.95 * now[i - way] + 0.04 * now[i + way] + 0.01 / count for i in range(1, count + 1)]
            priors.append([(1 - rate) * p + rate * m for p, m in zip(now[1:], moved, strict=False)])
        return priors

    forward = sweep(odds, [1 / (1 + i) ** 2 for i in range(count)], 1)
    backward = sweep(odds[::-1], [1.0] * count, -1)[::-1]
    chances = []
    for rows in zip(forward, odds, backward, strict=True):
        row = [f * o * b for f, o, b in zip(*rows, strict=True)]
        whole = sum(row)
        chances.append({i: p / whole for i, p in enumerate(row) if p > 1e-5 * whole})
    return Timeline(starts, len(text), chances)
