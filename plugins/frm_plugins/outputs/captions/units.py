"""The text as timed units that no line break may part: words, and whole written formulae."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from formula_rules import Cue, Result, Transcript
from formula_rules.model.transcript import Seconds
from frm_plugins.outputs.captions.model import Insertion

_WORD = re.compile(r"[^ \t\n]+")


@dataclass(frozen=True, slots=True)
class Unit:
    """`bond` says how much it costs to part the unit from the one before."""

    text: str
    time: Seconds
    cue: Cue
    bond: float = 0


INSIDE_PASSAGE, BEFORE_FORMULA = 6, 12


def units(result: Result, formulas: Sequence[Insertion]) -> Iterator[Unit]:
    timing = Transcript(result.text, result.cues, result.words)
    cues = [cue for cue in result.cues if cue.start < cue.end] or result.words
    time = cues[0].time
    for text, start, end, bond in _pieces(result.text, formulas):
        cue = cues[max(bisect_right(cues, start, key=lambda cue: cue.start) - 1, 0)]
        time = timing.time_of(start, end) or (time[1], time[1])
        unit = Unit(text, time, cue, bond)
        yield replace(unit, time=(time[1], time[1])) if bond == BEFORE_FORMULA else unit


def _pieces(text: str, formulas: Sequence[Insertion]) -> list[tuple[str, int, int, float]]:
    """Each unit's text, span and bond. Punctuation that touches a word or a formula stays with it."""
    pieces: list[tuple[str, int, int, float]] = []

    def add(written: str, start: int, end: int, bond: float = 0) -> None:
        if pieces and pieces[-1][2] == start:
            before, start, _, bond = pieces.pop()
            written = before + written
        pieces.append((written, start, end, bond))

    at = 0
    for formula in formulas:
        for word in _WORD.finditer(text, at, formula.start):
            add(word[0], *word.span())
        if formula.replaces:
            add(formula.written, formula.start, formula.end)
        else:
            for number, word in enumerate(_WORD.finditer(text, formula.start, formula.end)):
                add(word[0], *word.span(), INSIDE_PASSAGE if number else 0)
            pieces.append((formula.written, formula.end - 1, formula.end, BEFORE_FORMULA))
        at = formula.end
    for word in _WORD.finditer(text, at):
        add(word[0], *word.span())
    return pieces
