"""Readings of an item with parts that are heard but never printed: a mark left out, scripts swapped, other notation."""

from formula_rules.latex.compound_numbers import Mixed
from formula_rules.latex.conventions import is_derivative
from formula_rules.latex.terms import Term, Terms
from formula_rules.packs.keys import compound_key
from formula_rules.settings import tuning
from formula_rules.translation import items
from formula_rules.translation.automata import Phrase, Production
from formula_rules.translation.hearing.leaves import SIMPLE_FRACTIONS
from formula_rules.translation.lattice import Lattice


def productions(lattice: Lattice, term: Term, is_named: bool) -> list[Production]:
    found = _in_other_ways(lattice, term, is_named)
    if term.kind == "prime":
        found.append(_with_apostrophes(lattice, term))
    return found


def _with_apostrophes(lattice: Lattice, term: Term) -> Production:
    """A transcript may hold f' as it is written."""
    base, (count,) = term.rows
    apostrophes = Phrase((), [lattice.keys(*"'" * int(count.text))])
    return lattice.chain([lattice.phrase(base), apostrophes])


def _in_other_ways(lattice: Lattice, term: Term, is_named: bool) -> list[Production]:
    match term.kind, term.rows:
        case "index", ((base,), index) if base.kind == "accent":
            # The accent after the index: "beta one hat".
            indexed = term._replace(rows=(base.rows[0], index))
            accented = base._replace(rows=((indexed,),))
            return [lattice.chain([lattice.phrase((accented,))], tuning.SWAPPED_SCRIPTS)]
        case "prime" | "power", ((base,), raised) if base.kind == "index":
            # The index after the raised script: "sigma squared x".
            bare, index = base.rows
            without_index = term._replace(rows=(bare, raised))
            return lattice.structure("index", tuning.SWAPPED_SCRIPTS, base=(without_index,), index=index)
        case "fraction", (numerator, denominator):
            return fraction(lattice, numerator, denominator)
        case "fence", _ if is_named and not items.only_groups(term):
            return [items.without_bars(lattice, term)]
        case "table", ((top,), (bottom,)) if term.text == "pmatrix":
            # A column of two in round brackets looks just like a binomial coefficient.
            return lattice.structure("binomial", tuning.OTHER_NOTATION, top=top.rows[0], bottom=bottom.rows[0])
        case "accent", (body,):
            return [lattice.chain([lattice.phrase(body)], tuning.UNSAID_BY_ACCENT.get(term.text, tuning.UNSAID_ACCENT))]
    return []


def fraction(lattice: Lattice, numerator: Terms, denominator: Terms) -> list[Production]:
    """A derivative read as a plain fraction, or a simple fraction as a decimal or a mixed number."""
    if is_derivative(numerator, denominator):
        return lattice.structure("fraction", numerator=numerator, denominator=denominator)
    keys = [decimal for decimal, parts in SIMPLE_FRACTIONS.items() if parts == (numerator, denominator)]
    if mixed := Mixed.of_fraction(numerator, denominator):
        keys.append(compound_key(mixed))
    return [lattice.keys(key, cost=tuning.OTHER_NOTATION) for key in keys]


def limits(lattice: Lattice, term: Term) -> list[Production]:
    """A range may be read like any two limits, too."""
    found = items.limits(lattice, term)
    if items.is_range(term):
        operator, lower, upper = term.rows
        found += lattice.structure("limits", operator=operator, lower=lower, upper=upper)
    return found
