"""What stands on either side of a passage, and so whether it is only a fragment of what was said."""

from typing import NamedTuple

from formula_rules.settings import tuning
from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.joints import Joint, joint_after, joint_before
from formula_rules.speech.tokens import Kind

_FUNCTION_WITHIN = 2  # tokens: "sine of x"


class Surroundings(NamedTuple):
    maths_before: float  # how much the speech is a formula before the passage, from 0 to 1,
    maths_after: float  # and after it
    bound_before: bool  # Its first symbol is a function's argument, or a later factor of a product.
    bound_after: bool  # The next word changes its last symbol, as "squared" does.
    goes_on: bool  # The next word may at least belong to a formula.
    joint_before: Joint
    joint_after: Joint


def surroundings(speech: TokenizedText, start: int, end: int) -> Surroundings:
    """Of the tokens between these two boundaries."""
    bound_after = goes_on = False
    if end < len(speech.tokens) and not speech.pauses[end]:
        following = speech.tokens[end]
        bound_after = following.binds
        goes_on = following.kind in (Kind.MATHS, Kind.EVERYDAY)
    return Surroundings(
        maths_before=_maths_beside(speech, start, direction=-1),
        maths_after=_maths_beside(speech, end, direction=1),
        bound_before=_is_bound_before(speech, start),
        bound_after=bound_after,
        goes_on=goes_on,
        joint_before=joint_before(speech, start),
        joint_after=joint_after(speech, end),
    )


def _is_bound_before(speech: TokenizedText, start: int) -> bool:
    for at in reversed(range(max(start - _FUNCTION_WITHIN, 0), start)):
        token = speech.tokens[at]
        if speech.pauses[at + 1]:
            return False
        if token.is_maths:
            is_factor = (token.is_number or len(token.key) == 1) and token.key.isalnum()
            return token.opens or (is_factor and at == start - 1)
        if token.skip.cost > tuning.HARMLESS:
            return False
    return False


def _maths_beside(speech: TokenizedText, boundary: int, direction: int) -> float:
    """Two maths words in a row make 1. What stands in between weakens them, and a full stop ends the search."""
    found = 0.0
    weight = 1.0
    for _ in range(tuning.NEIGHBOURS_ASKED):
        if not 0 < boundary < len(speech.tokens) or speech.pauses[boundary] >= tuning.FULL_STOP:
            break
        if speech.pauses[boundary]:
            weight *= tuning.NEIGHBOUR_BEHIND_PAUSE
        token = speech.tokens[boundary if direction > 0 else boundary - 1]
        if token.is_maths:
            is_first = not found
            found += weight / 2
            if not is_first:
                weight /= 2
        elif token.kind is Kind.PROSE:
            weight *= tuning.NEIGHBOUR_BEHIND_PROSE
        elif token.skip.cost > tuning.HARMLESS:
            weight *= tuning.NEIGHBOUR_BEHIND_EVERYDAY_WORD
        boundary += direction
    return min(found, 1.0)
