"""How a mixed number or a recurring decimal is said, and how else it may be heard."""

from formula_rules.latex.compound_numbers import Mixed, Recurring, possible_periods
from formula_rules.latex.terms import Term, Terms, number
from formula_rules.packs.keys import compound_key
from formula_rules.packs.numbers import as_decimal, values_of
from formula_rules.packs.patterns import bind
from formula_rules.settings import tuning
from formula_rules.translation.automata import Phrase, Production
from formula_rules.translation.lattice import Lattice

_PERIODS_SAID = range(2, 6)  # "point three three three"


def said(lattice: Lattice, value: Mixed | Recurring) -> list[Production]:
    """The most natural first."""
    spelled = [lattice.words(words) for words in lattice.language.numbers.spell_compound(value)]
    if isinstance(value, Mixed):
        found = spelled + _with_joint(lattice, value) or [lattice.chain(_parts(lattice, value))]
    else:
        found = spelled or _with_bar(lattice, value) or [lattice.keys(compound_key(value))]
    return [Production(each.start, each.parts, rank) for rank, each in enumerate(found)]


def heard(lattice: Lattice, value: Mixed | Recurring) -> list[Production]:
    found = [_as_one_number(lattice, compound_key(value))]
    if isinstance(value, Recurring):
        unrolled = (values_of(value.written_out(times))[-1] for times in _PERIODS_SAID)
        found += [_as_one_number(lattice, key, tuning.OTHER_NOTATION) for key in unrolled]
        return found + _with_bar(lattice, value)
    whole, fraction = _parts(lattice, value)
    found += [*_with_joint(lattice, value), lattice.chain([whole, fraction])]
    # Now and then an author does mean a product.
    found.append(lattice.chain([whole, lattice.link("product"), fraction], tuning.OTHER_NOTATION))
    if decimal := as_decimal(value):
        found.append(_as_one_number(lattice, decimal, tuning.OTHER_NOTATION))
    return found


def heard_before_dots(lattice: Lattice, decimal: str) -> list[Production]:
    """0.333… is "point three recurring"."""
    whole, _, places = decimal.replace(",", ".").partition(".")
    periods = possible_periods(whole or "0", places)
    return [_as_one_number(lattice, compound_key(value)) for value, shows_twice in periods.items() if shows_twice]


def _as_one_number(lattice: Lattice, key: str, cost: float = 0) -> Production:
    """In a phrase of its own, so that it counts as a symbol that was said."""
    return lattice.chain([Phrase(number(key), [lattice.keys(key, cost=cost)])])


def _parts(lattice: Lattice, value: Mixed) -> list[Phrase]:
    return [lattice.phrase((term,)) for term in value.terms()]


def _with_joint(lattice: Lattice, value: Mixed) -> list[Production]:
    whole, fraction = _parts(lattice, value)
    joints = lattice.language.numbers.compound_words.joints
    return [lattice.chain([whole, Phrase((), [lattice.words(joint)]), fraction]) for joint in joints]


def _with_bar(lattice: Lattice, value: Recurring) -> list[Production]:
    """By the pack's words for the accent: "zero point three bar"."""
    barred: Terms = (Term("accent", "\\bar", "", (number(value.written_out()),)),)
    found = []
    for pattern in lattice.rulebook.patterns_at(barred[0], several_items=False):
        if (bound := bind(pattern.terms, barred)) is not None:
            found += lattice.pattern(pattern, bound)
    return found
