"""The speech's side of an alignment: what was extra or misheard, and what stands around it."""

from __future__ import annotations

from typing import NamedTuple

from formula_rules.matching.lattice.alignment import Alignment, steps_of
from formula_rules.matching.lattice.formula_side import HARMLESS
from formula_rules.speech.lexicon import Reading
from formula_rules.speech.speech import FULL_STOP, Speech


class Heard(NamedTuple):
    """`before` and `after` say how much the speech goes on as a formula outside the passage.

    The word before has `opened` something that the passage is only the argument of. The next word is `bound` to the
    last symbol, or at least `goes_on` with the formula.
    """

    extra: float
    misheard: float
    worst: float
    stops: int
    commas: int
    maths_words: int
    before: float
    after: float
    bound: bool
    opened: bool
    letters: str
    goes_on: bool


def hear(speech: Speech, alignment: Alignment) -> Heard:
    extra = misheard = worst = 0.0
    maths_words, letters, start, end = 0, "", alignment.hypothesis.start, alignment.end
    for at, step in steps_of(alignment.hypothesis):
        if isinstance(step, Reading):
            misheard, worst = misheard + step.doubt, max(worst, step.doubt)
            maths_words += step.words * (speech.words[at].is_maths or step.words > 1)
            spelled = speech.text[slice(*speech.spans[at])]
            letters += spelled if tuple(spelled.lower()) == step.keys else ""
        else:
            extra, worst = extra + step[1], max(worst, step[1])
    pauses = [pause for pause in speech.pauses[start + 1 : end] if pause]
    stops = sum(pause >= FULL_STOP for pause in pauses)
    following = speech.words[end] if end < len(speech.words) and not speech.pauses[end] else None
    return Heard(
        extra=extra,
        misheard=misheard,
        worst=worst,
        stops=stops,
        commas=len(pauses) - stops,
        maths_words=maths_words,
        letters=letters,
        before=_maths_beside(speech, start, -1),
        after=_maths_beside(speech, end, 1),
        opened=_is_opened(speech, start),
        bound=bool(following and following.binds),
        goes_on=bool(following and (following.is_maths or following.kind == "everyday word")),
    )


def _is_opened(speech: Speech, start: int) -> bool:
    """Whether the first symbol is a function's argument, or a later factor of a product."""
    for at in range(start - 1, max(start - 3, -1), -1):
        word = speech.words[at]
        if speech.pauses[at + 1] or (word.skip > HARMLESS and not word.is_maths):
            break
        if word.is_maths:
            return word.opens or (at == start - 1 and (word.is_number or len(word.key) == 1) and word.key.isalnum())
    return False


def _maths_beside(speech: Speech, boundary: int, direction: int) -> float:
    """From 0 to 1. A comma makes it less likely that a formula goes on, and a full stop ends it."""
    found, weight = 0.0, 1.0
    for _ in range(4):
        if not 0 < boundary < len(speech.words) or speech.pauses[boundary] >= FULL_STOP:
            break
        word = speech.words[boundary - (direction < 0)]
        weight *= 0.4 if speech.pauses[boundary] else 1
        if word.is_maths:
            found, weight = found + weight / 2, weight / 2 if found else weight
        elif word.skip > HARMLESS:
            weight *= 0.6 if word.kind != "prose word" else 0.2
        boundary += direction
    return min(found, 1.0)
