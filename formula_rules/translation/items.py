"""The plain readings of one item that has parts: scripts, a fraction, brackets, a table."""

from formula_rules.latex.conventions import DERIVATIVES, DETERMINANT, PLAIN_BRACKETS, RAISED_LABELS, is_derivative
from formula_rules.latex.terms import Term, Terms, number, role
from formula_rules.settings import tuning
from formula_rules.translation.automata import Phrase, Production
from formula_rules.translation.lattice import Lattice

_UNSAYABLE = Phrase((), [])


def productions(lattice: Lattice, term: Term, is_named: bool) -> list[Production]:
    """`is_named` says that a pattern of the pack gives the item words already."""
    match term.kind, term.rows:
        case "index", (base, index):
            return lattice.structure("index", base=base, index=index)
        case "prime", (base, count):
            return lattice.structure("prime", base=base, count=count)
        case "power", (base, exponent):
            return power(lattice, base, exponent)
        case "limits", (operator, _, _):
            return lattice.structure("operator_with_limits", operator=operator, limits=lattice.limits(term))
        case "fraction", (numerator, denominator):
            return fraction(lattice, numerator, denominator)
        case "binomial", (top, bottom):
            return lattice.structure("binomial", top=top, bottom=bottom)
        case "root", (radicand, index) if index:
            return lattice.structure("root", radicand=radicand, index=index)
        case "root", (radicand, *_):
            return lattice.structure("square_root", radicand=radicand)
        case "table", _:
            return _table(lattice, term)
        case "fence", ((table,),) if term.text == "\\{ ." and table.kind == "table":  # a definition by cases
            return _table(lattice, table)
        case "fence", (body,) if only_groups(term):
            return lattice.structure("brackets", body=body)
    if is_named:
        return []
    if term.kind == "fence":
        return [without_bars(lattice, term)]
    # An accent that the pack does not know goes by the name of its command.
    command = Phrase((), [lattice.keys(term.text.removeprefix("\\"))])
    return [lattice.chain([lattice.phrase(term.rows[0]), command])]


def only_groups(fence: Term) -> bool:
    return set(fence.text.split()) <= PLAIN_BRACKETS


def without_bars(lattice: Lattice, fence: Term) -> Production:
    """Only what stands between bars or angles."""
    (body,) = fence.rows
    cost = tuning.UNSAID_BARS_OF_ONE_ITEM if len(body) == 1 else tuning.UNSAID_BARS
    return lattice.chain([lattice.phrase(body)], cost)


def power(lattice: Lattice, base: Terms, exponent: Terms, cost: float = 0) -> list[Production]:
    """A superscript may be a label rather than an exponent: x⁺ must be, and x⁽ⁱ⁾ may."""
    if len(exponent) == 1:
        (raised,) = exponent
        if role(raised) not in ("operand", "function") or raised.text in RAISED_LABELS:
            return lattice.structure("label", cost, base=base, label=exponent)
        if raised.kind in ("name", "text", "fence"):
            as_label = lattice.structure("label", cost, base=base, label=exponent)
            as_power = lattice.structure("power", cost, base=base, exponent=exponent)
            is_quantity = raised.kind == "fence" and not only_groups(raised)  # the |A| of 2^|A|
            return as_power + as_label if is_quantity else as_label + as_power
    return lattice.structure("power", cost, base=base, exponent=exponent)


def limits(lattice: Lattice, term: Term) -> list[Production]:
    operator, lower, upper = term.rows
    if not upper:
        return lattice.structure("lower_limit", operator=operator, lower=lower)
    if is_range(term):
        return lattice.structure("range", operator=operator, variable=lower[:1], first=lower[2:], last=upper)
    return lattice.structure("limits", operator=operator, lower=lower, upper=upper)


def is_range(term: Term) -> bool:
    """Whether the limits are of the form "from i = 1 to n"."""
    _, lower, upper = term.rows
    return bool(upper) and len(lower) >= 3 and lower[1].text == "="


def fraction(lattice: Lattice, numerator: Terms, denominator: Terms) -> list[Production]:
    if not is_derivative(numerator, denominator):
        return lattice.structure("fraction", numerator=numerator, denominator=denominator)
    sign_by_sign = lattice.structure("differential_quotient", numerator=numerator, denominator=denominator)
    by_name = derivative(lattice, numerator, denominator, function=numerator[1:])
    is_mixed = denominator.count(denominator[0]) > 1  # "With respect to x y" would say a product.
    return sign_by_sign + by_name if is_mixed else by_name + sign_by_sign


def derivative(lattice: Lattice, numerator: Terms, denominator: Terms, function: Terms) -> list[Production]:
    """The `function` stands in the numerator, or after the fraction."""
    mark = denominator[0].text
    order = number(1)
    if numerator[0].kind == "power":
        _, order = numerator[0].rows
    variables = tuple(term for term in denominator if term.text != mark)
    if len(variables) == 1 and variables[0].kind == "power":
        variable, exponent = variables[0].rows
        if exponent == order:  # as in dx²
            variables = variable
    return lattice.structure(DERIVATIVES[mark], function=function or _UNSAYABLE, variable=variables, order=order)


def _table(lattice: Lattice, table: Term) -> list[Production]:
    lines = [[cell.rows[0] for cell in line if cell.rows[0]] for line in table.rows]
    is_cases, is_matrix = "cases" in table.text, table.text.endswith("matrix")
    entries: list[Phrase] = []
    for line in lines:
        if is_cases and len(line) > 1:
            value, *conditions = line
            entries.append(Phrase((), lattice.structure("case", value=value, condition=sum(conditions, ()))))
        elif is_matrix:
            entries += map(lattice.phrase, line)
        elif line:  # an equation
            entries.append(lattice.phrase(sum(line, ())))
    separated = [part for entry in entries for part in (lattice.link("separator"), entry)][1:]
    chain = lattice.chain(separated)
    if not is_matrix:
        return [chain]
    columns = max(map(len, lines), default=0)
    matrix = lattice.structure("table", entries=Phrase((), [chain]), rows=number(len(lines)), columns=number(columns))
    if table.text != "vmatrix":
        return matrix
    return lattice.structure("application", function=(DETERMINANT,), argument=Phrase((), matrix)) + matrix
