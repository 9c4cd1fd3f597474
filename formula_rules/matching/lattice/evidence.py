"""What speaks for and against an alignment. The profile's weights turn it into the chance that it is right."""

from __future__ import annotations

import math
from typing import NamedTuple

from formula_rules.matching.lattice.alignment import Alignment, steps_of
from formula_rules.matching.lattice.hearing import Reading
from formula_rules.matching.lattice.progress import Progress, Trail
from formula_rules.matching.lattice.search import Ending
from formula_rules.matching.lattice.speech import FULL_STOP, Speech
from formula_rules.translation.terms import role

_HARMLESS = 1.0
"""Up to this cost, what goes unsaid or is skipped does not change the meaning: a bracket, "times", a filler."""


class Summary(NamedTuple):
    """Of the formula's side of an alignment.

    `symbols` were said, and `links` words tie them together. `lead` and `tail` went unsaid before the first word and
    after the last; `worst` is the dearest single omission.
    """

    symbols: int = 0
    links: int = 0
    lead: float = 0
    tail: float = 0
    worst: float = 0


class Heard(NamedTuple):
    """Of the speech's side: the costs of `extra` and of `misheard` words, and the maths words around the passage."""

    extra: float
    misheard: float
    stops: int
    strong: int
    before: float
    after: float
    bound: bool
    worst: float


def events_of(trail: Trail) -> list[tuple[Progress | None, float]]:
    events = []
    while trail:
        trail, child, cost = trail
        events.append((child, cost))
    return events[::-1]


def summarise(trail: Trail, own_cost: float = 0) -> Summary:
    symbols, links, lead, tail, worst, begun = 0, 0, 0.0, 0.0, 0.0, False
    for child, cost in events_of(trail):
        own_cost -= child.done if child else 0
        if child is None:
            links, tail, begun = links + 1, 0, True
        elif child.said:
            inner = _summary_of(child)
            symbols, links, tail, worst = symbols + inner.symbols, links + inner.links, inner.tail, max(worst, inner.worst)
            lead, begun = lead if begun else lead + inner.lead, True
        else:
            lead, tail = lead if begun else lead + cost + child.done, tail + cost + child.done
            worst = max(worst, child.done)
    return Summary(symbols, links, lead, tail, max(worst, own_cost))


def _summary_of(progress: Progress) -> Summary:
    if not isinstance(progress.summary, Summary):
        terms = progress.phrase.terms
        if len(terms) == 1 and not terms[0].rows:
            kind = role(terms[0])
            links = kind not in ("operand", "punctuation", "text") or terms[0].kind == "name"
            progress.summary = Summary(int(kind != "punctuation"), int(links), worst=progress.done)
        else:
            progress.summary = summarise(progress.trail, progress.done)
    return progress.summary


def hear(speech: Speech, alignment: Alignment) -> Heard:
    extra = misheard = worst = 0.0
    strong, start = 0, alignment.hypothesis.start
    for at, step in steps_of(alignment.hypothesis):
        if isinstance(step, Reading):
            misheard += step.doubt
            strong += step.words * (speech.words[at].is_maths or step.words > 1)
        else:
            extra, worst = extra + step[1], max(worst, step[1])
    stops = sum(pause >= FULL_STOP for pause in speech.pauses[start + 1 : alignment.end])
    following = alignment.end < len(speech.words) and not speech.pauses[alignment.end]
    bound = following and speech.words[alignment.end].binds
    return Heard(extra, misheard, stops, strong, _maths_beside(speech, start, -1), _maths_beside(speech, alignment.end, 1), bound, worst)


def _maths_beside(speech: Speech, boundary: int, direction: int) -> float:
    """How much the speech goes on as a formula, from 0 to 1. A comma makes that less likely, a full stop ends it."""
    found, weight = 0.0, 1.0
    for _ in range(4):
        at = boundary - (direction < 0)
        if not 0 < boundary < len(speech.words) or speech.pauses[boundary] >= FULL_STOP:
            break
        word = speech.words[at]
        weight *= 0.4 if speech.pauses[boundary] else 1
        if word.is_maths:
            found, weight = found + weight / 2, weight / 2 if found else weight
        elif word.skip > _HARMLESS:
            weight *= 0.6 if word.kind != "prose word" else 0.2
        boundary += direction
    return min(found, 1.0)


def weigh(alignment: Alignment, ending: Ending, said: Summary, heard: Heard, rows: int) -> dict[str, float]:
    """Each entry has a weight in the profile, under `evidence_` and its name."""
    words = alignment.hypothesis.words
    score = alignment.hypothesis.score - ending.cost
    return {
        "bias": 1.0,
        "score": math.log(max(score, 1)),
        "symbols": math.log(max(said.symbols + min(said.links, 1), 1)),
        "maths_words": min(heard.strong, 4),
        "bare_list": float(not said.links),
        "unsaid": (ending.cost - ending.cut) / math.sqrt(words),
        "loose_ends": said.lead + said.tail,
        "cut": ending.cut,
        "extra_words": heard.extra / math.sqrt(words),
        "misheard": heard.misheard / math.sqrt(words),
        "full_stops": heard.stops / math.sqrt(words),
        "maths_before": heard.before,
        "maths_after": heard.after,
        "bound_after": float(heard.bound),
        "deck_size": math.log(1 + rows / 100),
    }


def is_verbatim(said: Summary, heard: Heard) -> bool:
    return max(said.worst, heard.worst) <= _HARMLESS and not heard.bound
