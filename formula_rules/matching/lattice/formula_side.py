"""The formula's side of an alignment: what was said of it, and what left out."""

from __future__ import annotations

from typing import NamedTuple

from formula_rules.latex.terms import Terms, is_leaf, role
from formula_rules.matching.lattice.progress import Progress, Trail

HARMLESS = 1.0
"""Up to this cost, what goes unsaid or is skipped does not change the meaning: a bracket, "times", a filler."""
_REFUND = 0.8


class Summary(NamedTuple):
    """`symbols` were said, `names` such as "trace" among them, and `links` words tie them together.

    `misheard` is the cost of the symbols' readings, and `first` and `last` that at either end. `lead` and `tail` went
    unsaid before the first word and after the last. `worst` is the dearest single departure. `dropped` are the
    arguments and indices left out, with their costs.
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


def events_of(trail: Trail) -> list[tuple[Progress | None, float]]:
    events = []
    while trail:
        trail, child, cost = trail
        events.append((child, cost))
    return events[::-1]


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
    if len(said) == 1 and total > HARMLESS and terms:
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
