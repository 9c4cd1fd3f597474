"""What speaks for and against an alignment. The profile's weights turn it into the chance that it is right."""

from __future__ import annotations

import math
from typing import NamedTuple

from formula_rules.matching.lattice.alignment import Alignment, steps_of
from formula_rules.matching.lattice.hearing import Reading
from formula_rules.matching.lattice.progress import Progress, Trail
from formula_rules.matching.lattice.search import Ending
from formula_rules.matching.lattice.speech import FULL_STOP, Speech
from formula_rules.translation.rulebook import MISHEARD
from formula_rules.translation.terms import Terms, role

_EQUALS = ("=", ":=", "\\approx", "\\leftarrow")
_LOOSEST_END = 4.0
_REFUND = 0.8
_ROWS_IN_VIEW = 300
"""About a lecture's worth. What a larger deck has beyond them is far from the slide shown, and pays for that."""
_HARMLESS = 1.0
"""Up to this cost, what goes unsaid or is skipped does not change the meaning: a bracket, "times", a filler."""


class Summary(NamedTuple):
    """Of the formula's side of an alignment.

    `symbols` were said, `names` such as "trace" among them, and `links` words tie them together. `misheard` is the cost of the symbols' readings, and
    `first` and `last` that at either end. `lead` and `tail` went unsaid before the first word and after the last.
    `worst` is the dearest single departure. `dropped` are the arguments and indices left out, with their costs.
    """

    symbols: int = 0
    links: int = 0
    misheard: float = 0
    first: float = 0
    last: float = 0
    lead: float = 0
    tail: float = 0
    worst: float = 0
    names: int = 0
    dropped: tuple[tuple[Terms, float], ...] = ()


class Heard(NamedTuple):
    """Of the speech's side. `before` and `after` say how much it goes on as a formula outside the passage.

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


def events_of(trail: Trail) -> list[tuple[Progress | None, float]]:
    events = []
    while trail:
        trail, child, cost = trail
        events.append((child, cost))
    return events[::-1]


def is_leaf(terms: Terms) -> bool:
    return len(terms) == 1 and not terms[0].rows


def summarise(trail: Trail, total: float = 0, terms: Terms = ()) -> Summary:
    """What of `total` the parts do not account for is the cost of the reading that joins them."""
    said: list[Summary] = []
    lead = tail = worst = 0.0
    for child, cost in events_of(trail):
        total -= child.done if child else 0
        if child is None or child.said:
            said.append(_summary_of(child) if child else Summary(links=1))
            tail = 0
        else:
            lead += 0 if said else cost + child.done
            tail, worst = tail + cost + child.done, max(worst, child.done)
    dropped = tuple(each for part in said for each in part.dropped)
    if len(said) == 1 and total > _HARMLESS and terms:
        dropped += ((terms[1:] or terms[0].rows[-1], total),)
    return Summary(
        symbols=sum(part.symbols for part in said),
        links=sum(part.links for part in said),
        misheard=sum(part.misheard for part in said),
        first=said[0].first,
        last=said[-1].last,
        lead=lead + said[0].lead,
        tail=tail + said[-1].tail,
        worst=max(worst, total, *(part.worst for part in said)),
        names=sum(part.names for part in said),
        dropped=dropped,
    )


def refund(said: Summary) -> float:
    """Whoever says "p" for p(x) says "q" for q(x) too, so that leaving out the same thing again costs little."""
    return _REFUND * (sum(cost for _, cost in said.dropped) - sum(dict(said.dropped).values()))


def _summary_of(progress: Progress) -> Summary:
    if not isinstance(progress.summary, Summary):
        terms, cost = progress.phrase.terms, progress.done
        if is_leaf(terms):
            kind = role(terms[0])
            is_name = terms[0].kind == "name"
            links = kind not in ("operand", "punctuation", "text") or is_name
            progress.summary = Summary(
                int(kind != "punctuation"), int(links), cost, cost, cost, worst=cost, names=int(is_name)
            )
        else:
            progress.summary = summarise(progress.trail, cost, terms)
    return progress.summary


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
        if speech.pauses[at + 1] or (word.skip > _HARMLESS and not word.is_maths):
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
        elif word.skip > _HARMLESS:
            weight *= 0.6 if word.kind != "prose word" else 0.2
        boundary += direction
    return min(found, 1.0)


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
    return max(said.worst, heard.worst) <= _HARMLESS and not heard.bound
