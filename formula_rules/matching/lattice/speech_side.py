"""The speech's side of an alignment: what was extra or misheard, and what stands around it."""

from typing import NamedTuple

from formula_rules.matching.lattice.alignment import Alignment
from formula_rules.packs.keys import is_name_key
from formula_rules.settings import tuning
from formula_rules.speech.speech import Speech
from formula_rules.speech.surroundings import Surroundings, surroundings
from formula_rules.speech.tokens import Skip, is_aside


class SpeechSide(NamedTuple):
    skipped: float  # the cost of the tokens that were passed over, without asides
    doubt: float  # that of the hearings
    worst: float  # the dearest of either
    full_stops: int
    commas: int  # and other short pauses
    maths_words: float
    letters: str  # those that were heard, in the case that the transcript gives them
    around: Surroundings
    asides: float  # what they cost
    pieces: list[float]  # the maths words of each piece into which asides divide it
    names: list[str]  # the keys of the learnt names that stood for symbols
    is_qualified: bool  # by a word that was passed over, such as "probably"


def speech_side(speech: Speech, alignment: Alignment) -> SpeechSide:
    skipped = doubt = worst = asides = 0.0
    pieces = [0.0]
    in_asides: set[int] = set()  # boundaries, whose pauses the asides have paid for
    letters = ""
    names = []
    is_qualified = False
    for at, move in alignment.hypothesis.moves():
        if isinstance(move, Skip):
            worst = max(worst, move.cost)
            is_qualified = is_qualified or _begins_qualifier(speech, at)
            if is_aside(move):
                asides += move.cost
                pieces.append(0)
                in_asides.update(range(at, at + move.length + 1))
            else:
                skipped += move.cost
            continue
        doubt += move.doubt
        worst = max(worst, move.doubt)
        if is_name_key(move.keys[0]):
            names.append(move.keys[0])
        elif move.is_guess:
            pieces[-1] += tuning.GUESS_AS_MATHS_WORD
        elif speech.tokens[at].is_maths or move.words > 1:
            pieces[-1] += move.words
        spelling = speech.spelling(at, at + 1)
        if tuple(spelling.lower()) == move.keys:
            letters += spelling
    start, end = alignment.hypothesis.start, alignment.end
    pauses = [speech.pauses[at] for at in range(start + 1, end) if speech.pauses[at] and at not in in_asides]
    full_stops = sum(pause >= tuning.FULL_STOP for pause in pauses)
    commas = len(pauses) - full_stops
    around = surroundings(speech, start, end)
    return SpeechSide(
        skipped, doubt, worst, full_stops, commas, sum(pieces), letters, around, asides, pieces, names, is_qualified
    )


def _begins_qualifier(speech: Speech, at: int) -> bool:
    qualifiers = speech.lexicon.lists.qualifiers.get(speech.tokens[at].key, ())
    return any(speech.has_keys(at, keys) for keys in qualifiers)
