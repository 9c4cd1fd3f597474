"""The speech's side of an alignment: what was extra or misheard, and what stands around it."""

from typing import NamedTuple

from formula_rules.matching.lattice.alignment import Alignment
from formula_rules.settings import tuning
from formula_rules.speech.speech import Speech
from formula_rules.speech.surroundings import Surroundings, surroundings
from formula_rules.speech.tokens import Skip


class SpeechSide(NamedTuple):
    skipped: float  # the cost of the tokens that were passed over
    doubt: float  # that of the hearings
    worst: float  # the dearest of either
    full_stops: int
    commas: int  # and other short pauses
    maths_words: float
    letters: str  # those that were heard, in the case that the transcript gives them
    around: Surroundings


def speech_side(speech: Speech, alignment: Alignment) -> SpeechSide:
    skipped = doubt = worst = 0.0
    maths_words = 0.0
    letters = ""
    for at, move in alignment.hypothesis.moves():
        if isinstance(move, Skip):
            skipped += move.cost
            worst = max(worst, move.cost)
            continue
        doubt += move.doubt
        worst = max(worst, move.doubt)
        if move.is_guess:
            maths_words += tuning.GUESS_AS_MATHS_WORD
        elif speech.tokens[at].is_maths or move.words > 1:
            maths_words += move.words
        spelling = speech.spelling(at, at + 1)
        if tuple(spelling.lower()) == move.keys:
            letters += spelling
    start, end = alignment.hypothesis.start, alignment.end
    pauses = [pause for pause in speech.pauses[start + 1 : end] if pause]
    full_stops = sum(pause >= tuning.FULL_STOP for pause in pauses)
    commas = len(pauses) - full_stops
    return SpeechSide(skipped, doubt, worst, full_stops, commas, maths_words, letters, surroundings(speech, start, end))
