"""What speaks for and against an alignment. The profile's weights turn it into the chance that it is right."""

from __future__ import annotations

import math

from formula_rules.latex.terms import Terms
from formula_rules.matching.lattice.alignment import Alignment
from formula_rules.matching.lattice.formula_side import HARMLESS, Summary
from formula_rules.matching.lattice.search import Ending
from formula_rules.matching.lattice.speech_side import Heard
from formula_rules.translation.rulebook import MISHEARD

_EQUALS = ("=", ":=", "\\approx", "\\leftarrow")
_LOOSEST_END = 4.0
_ROWS_IN_VIEW = 300
"""About a lecture's worth. What a larger deck has beyond them is far from the slide shown, and pays for that."""


def other_case(heard: Heard, letters: frozenset[str]) -> int:
    """Case is mostly arbitrary in a transcript, but it can tell two formulae apart when nothing else does."""
    return len({letter for letter in heard.letters if letter not in letters and letter.swapcase() in letters})


def weigh(alignment: Alignment, ending: Ending, said: Summary, heard: Heard, rows: int) -> dict[str, float]:
    """Each entry has a weight in the profile, under `evidence_` and its name."""
    length = math.sqrt(alignment.hypothesis.words)
    items = ending.origin.row.terms[ending.origin.at : ending.end]
    flaws = ending.cost - ending.cut + heard.extra + heard.misheard
    return {
        "bias": 1.0,
        "score": math.log(max(alignment.hypothesis.score - ending.cost, 1)),
        "symbols": math.log(max(said.symbols + min(said.links, 1), 1)),
        "maths_words": min(max(heard.maths_words, said.names), 3),
        "bare_list": float(not said.links),
        "enumeration": float(not said.links and any(term.text == "," for term in items)),
        "unsaid": (ending.cost - ending.cut - said.misheard) / length,
        "loose_ends": said.lead + said.tail,
        "misheard": (heard.misheard + said.misheard) / length,
        "misheard_ends": said.first + said.last,
        "cut": ending.cut,
        "extra_words": heard.extra / length,
        "commas": heard.commas / length,
        "full_stops": heard.stops / length,
        "maths_before": heard.before,
        "maths_after": heard.after,
        "bound_before": float(heard.opened),
        "flawed_part": min(flaws, 4) / 2 * max(heard.before, heard.after),
        "bound_after": float(heard.bound),
        "deck_size": math.log(1 + min(rows, _ROWS_IN_VIEW) / 100),
    }


def ends_loosely(said: Summary, heard: Heard) -> bool:
    """A symbol at either end went unsaid, or the last is a guess at a word that leads on: "equal to" is not = 2."""
    return max(said.lead, said.tail) > _LOOSEST_END or (said.last > MISHEARD and heard.after > 0.2)


def is_false_equation(terms: Terms, ending: Ending, heard: Heard) -> bool:
    """An equation with a side cut short states what the speaker did not: "y equals x squared" is not y = x."""
    is_cut_short = heard.goes_on and ending.origin.row.outline.end_cost(ending.end)
    return bool(heard.bound or heard.opened or is_cut_short) and any(term.text in _EQUALS for term in terms)


def is_verbatim(said: Summary, heard: Heard) -> bool:
    return max(said.worst, heard.worst) <= HARMLESS and not heard.bound
