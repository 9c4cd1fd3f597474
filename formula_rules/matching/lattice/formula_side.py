"""The formula's side of an alignment: what was said of it, and what left out."""

from __future__ import annotations

from typing import NamedTuple

from formula_rules.latex.terms import Term, Terms, is_leaf, role
from formula_rules.matching.lattice.progress import Backpointer, Progress
from formula_rules.settings import tuning


class Omission(NamedTuple):
    """An argument or an index that went unsaid."""

    terms: Terms
    cost: float


class FormulaSide(NamedTuple):
    symbols: int = 0  # how many were said
    names: int = 0  # those among them that are names, such as "trace"
    links: int = 0  # the words that tie them together, such as "plus" and "of"
    misheard: float = 0  # what the pack charges for the words that the symbols were said by
    first_misheard: float = 0  # the same for the first symbol alone,
    last_misheard: float = 0  # and for the last
    relation_misheard: float = 0  # and for the dearest relation
    unsaid_before: float = 0  # the cost of what went unsaid before the first word,
    unsaid_after: float = 0  # and after the last
    worst: float = 0  # the dearest single departure
    omissions: tuple[Omission, ...] = ()


_LINK = FormulaSide(links=1)


def moves_of(path: Backpointer | None) -> list[Backpointer]:
    """From the first to the last."""
    moves = []
    while path:
        moves.append(path)
        path = path.previous
    return moves[::-1]


def summarise(path: Backpointer | None, cost: float = 0, terms: Terms = ()) -> FormulaSide:
    """What a path said and left out. It must have at least one key.

    For a path through a phrase, give its whole `cost` and the phrase's `terms`.
    An ending's path runs along a row, which has no template to charge for, so it takes neither.
    """
    parts: list[FormulaSide] = []
    unsaid_before = unsaid_after = worst = 0.0
    own_cost = cost  # What its inner phrases do not account for is the cost of the template that joins them.
    for move in moves_of(path):
        child = move.child
        if child is None:
            parts.append(_LINK)
            unsaid_after = 0
            continue
        own_cost -= child.end_cost
        if child.keys_said:
            parts.append(_summary_of(child))
            unsaid_after = 0
        else:
            if not parts:
                unsaid_before += move.cost + child.end_cost
            unsaid_after = unsaid_after + move.cost + child.end_cost
            worst = max(worst, child.end_cost)

    symbols = names = links = 0
    misheard = 0.0
    omissions: tuple[Omission, ...] = ()
    for part in parts:
        symbols += part.symbols
        names += part.names
        links += part.links
        misheard += part.misheard
        omissions += part.omissions
        worst = max(worst, part.worst)
    if terms and len(parts) == 1 and own_cost > tuning.HARMLESS:  # Only the f of f(x), or the x of xᵢ, was said.
        argument, scripts = terms[1:], terms[0].rows
        omissions += (Omission(argument or scripts[-1], own_cost),)
    return FormulaSide(
        symbols=symbols,
        names=names,
        links=links,
        misheard=misheard,
        first_misheard=parts[0].first_misheard,
        last_misheard=parts[-1].last_misheard,
        relation_misheard=max(part.relation_misheard for part in parts),
        unsaid_before=unsaid_before + parts[0].unsaid_before,
        unsaid_after=unsaid_after + parts[-1].unsaid_after,
        worst=max(worst, own_cost),
        omissions=omissions,
    )


def refund(said: FormulaSide) -> float:
    """Whoever says "p" for p(x) says "q" for q(x) too, so that leaving out the same thing again costs little."""
    if not said.omissions:
        return 0
    charged = sum(omission.cost for omission in said.omissions)
    each_once = {omission.terms: omission.cost for omission in said.omissions}
    return tuning.REFUND_FOR_SAME_OMISSION * (charged - sum(each_once.values()))


def _summary_of(progress: Progress) -> FormulaSide:
    if not isinstance(progress.summary, FormulaSide):
        terms = progress.phrase.terms
        if is_leaf(terms):
            progress.summary = _of_symbol(terms[0], progress.end_cost)
        else:
            progress.summary = summarise(progress.end_path, progress.end_cost, terms)
    return progress.summary


def _of_symbol(term: Term, cost: float) -> FormulaSide:
    is_name = term.kind == "name"
    return FormulaSide(
        symbols=int(role(term) != "punctuation"),
        names=int(is_name),
        links=int(is_name or role(term) not in ("operand", "punctuation", "text")),
        misheard=cost,
        first_misheard=cost,
        last_misheard=cost,
        relation_misheard=cost if role(term) == "relation" else 0,
        worst=cost,
    )
