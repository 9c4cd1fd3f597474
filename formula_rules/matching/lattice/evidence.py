"""What speaks for and against an alignment. The profile's weights turn it into the chance that it is right."""

import math

from formula_rules.latex.terms import letters
from formula_rules.matching.lattice.alignment import Hypothesis
from formula_rules.matching.lattice.formula_side import FormulaSide
from formula_rules.matching.lattice.search import Ending
from formula_rules.matching.lattice.speech_side import SpeechSide
from formula_rules.settings import tuning


def gather(hypothesis: Hypothesis, ending: Ending, said: FormulaSide, heard: SpeechSide, rows: int) -> dict[str, float]:
    """Each entry has a weight in the profile, under `evidence_` and its name. `rows` is the size of the deck."""
    around = heard.around
    points = hypothesis.earned - ending.cost
    length = math.sqrt(hypothesis.words)  # A long passage may have more flaws, but not in proportion.
    uncut_cost = ending.cost - ending.cut_cost
    flaws = uncut_cost + heard.skipped + heard.doubt
    is_bare_list = not said.links  # "a b c"
    return {
        # How much was said
        "bias": 1.0,
        "score": math.log(max(points, 1)),  # not a candidate's score; profiles know it as `evidence_score`
        "symbols": math.log(max(said.symbols + min(said.links, 1), 1)),
        "maths_words": min(max(heard.maths_words, said.names), tuning.ENOUGH_MATHS_WORDS),
        "bare_list": float(is_bare_list),
        "enumeration": float(is_bare_list and any(term.text == "," for term in ending.terms)),
        # How loosely it was said
        "unsaid": (uncut_cost - said.misheard) / length,
        "loose_ends": said.unsaid_before + said.unsaid_after,
        "misheard": (heard.doubt + said.misheard) / length,
        "misheard_ends": said.first_misheard + said.last_misheard,
        "cut": ending.cut_cost,
        "extra_words": heard.skipped / length,
        "commas": heard.commas / length,
        "full_stops": heard.full_stops / length,
        "asides": heard.asides / tuning.ASIDE,
        "thin_pieces": _lacking_in_pieces(heard),
        # Whether it is only a piece of what was said
        "maths_before": around.maths_before,
        "maths_after": around.maths_after,
        "bound_before": float(around.bound_before),
        "flawed_part": min(flaws, tuning.ENOUGH_FLAWS) / 2 * max(around.maths_before, around.maths_after),
        "bound_after": float(around.bound_after),
        # How likely such a fit is by chance
        "deck_size": math.log(1 + min(rows, tuning.ROWS_IN_VIEW) / 100),
    }


def _lacking_in_pieces(heard: SpeechSide) -> float:
    """The maths words that are missing on either side of an aside, for each side to be clearly part of a formula."""
    if len(heard.pieces) == 1:
        return 0
    return sum(max(tuning.ENOUGH_FOR_A_PIECE - words, 0.0) for words in heard.pieces)


def letters_in_other_case(heard: SpeechSide, ending: Ending) -> int:
    """Case is mostly arbitrary in a transcript, but it can tell two formulae apart when nothing else does."""
    written = letters(ending.terms)
    return len({letter for letter in heard.letters if letter not in written and letter.swapcase() in written})


def is_verbatim(said: FormulaSide, heard: SpeechSide) -> bool:
    if heard.is_qualified:
        return False
    return max(said.worst, heard.worst) <= tuning.HARMLESS and not heard.around.bound_after
