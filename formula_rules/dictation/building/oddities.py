"""Trees that nobody writes, such as √x² or x/1, and those that people favour, such as sums of like terms."""

from collections.abc import Iterator
from functools import lru_cache

from formula_rules.latex.conventions import PRODUCT_SIGNS, SIGNS
from formula_rules.latex.terms import Term, Terms, core, is_letter, number, role

ONE, TWO = number(1), number(2)
_TRIVIAL = (number(0), ONE)


def summands(terms: Terms) -> list[Terms]:
    """Without their signs."""
    found: list[Terms] = [()]
    for term in terms:
        if term.text in SIGNS:
            found.append(())
        else:
            found[-1] += (term,)
    return [summand for summand in found if summand]


def is_number(terms: Terms) -> bool:
    return len(terms) == 1 and terms[0].kind == "number"


@lru_cache(maxsize=8192)
def has_letters(terms: Terms) -> bool:
    return any(is_letter(term) or any(map(has_letters, term.rows)) for term in terms)


def are_kin(first: Terms, second: Terms) -> bool:
    """As x and x₀ are, or f(b) and f(a)."""
    if len(first) != len(second) or first == second or not (is_letter(first[0]) and is_letter(second[0])):
        return False
    is_one_symbol = len(first) == 1 or (len(first) == 2 and first[1].kind == second[1].kind == "fence")
    return is_one_symbol and _bare(first[0]) == _bare(second[0])


def of_sum(before: Terms, summand: Terms) -> Iterator[str]:
    earlier = summands(before)
    if is_number(summand) and has_letters(before) and any(map(is_number, earlier)):
        yield "oddity.second_constant"  # x + 1 + 2
    elif has_letters(summand) and _without_number(summand) in map(_without_number, earlier):
        yield "oddity.same_summand"
    elif earlier and _are_parallel(earlier[-1], summand):
        yield "habit.parallel_summands"  # x² + y²
    elif earlier and _ends_in_call(summand) and _ends_in_call(earlier[-1]) and summand[-1] == earlier[-1][-1]:
        yield "habit.same_argument"  # cos φ + i sin φ


def of_product(before: Terms, factor: Terms) -> Iterator[str]:
    first, last = factor[0], before[-1]
    if has_letters(before + factor) and (before == ONE or factor == ONE):
        yield "oddity.factor_one"
    if is_letter(core(first)) and first.text != "d" and any(_without_power(first) == _without_power(t) for t in before):
        yield "oddity.same_factor"  # r·r is written r²
    if _is_sum_of_numbers(first) or _is_sum_of_numbers(last):
        yield "oddity.numbers_in_brackets"  # (1 + 1)·x
    last_is_argument = len(before) > 1 and (is_letter(before[-2]) or role(before[-2]) == "function")
    if first.kind == last.kind == "fence" and (len(summands(last.rows[0])) > 1 or not last_is_argument):
        yield "habit.bracket_by_bracket"
        if _are_parallel((first,), (last,)):
            yield "habit.parallel_factors"  # (x − 1)(x − 2)
        if summands(first.rows[0]) == summands(last.rows[0]):
            yield "habit.conjugate_factors"  # (a − b)(a + b)


def of_fraction(numerator: Terms, denominator: Terms) -> Iterator[str]:
    above, below = summands(numerator), summands(denominator)
    if denominator in _TRIVIAL:
        yield "oddity.over_one"
    if len(above) == len(below) == 1:
        if _plain_letters(numerator) & _plain_letters(denominator) or numerator == denominator:
            yield "oddity.would_cancel"  # x²/x
    elif len(above) > 1 and len(below) > 1:
        yield "habit.sum_over_sum"
    elif len(below) > 1 and is_number(numerator):
        yield "habit.number_over_sum"
    if is_number(denominator) and len(numerator) > 1 and numerator[-1].kind == "fence" and is_letter(numerator[-2]):
        yield "oddity.value_over_number"  # "T of n over two"
    if any(role(term) == "big" for term in denominator[1:]):
        yield "oddity.operator_in_denominator"
    if any(term.kind == "fraction" for term in numerator + denominator):
        yield "oddity.fraction_in_fraction"
    if len(above) == 2 and _are_parallel(*above):
        yield "habit.parallel_numerator"  # (eˣ − e⁻ˣ)/2
    if len(above) == 2 and above[1][0].kind == "root":
        yield "habit.root_in_numerator"  # (1 + √5)/2
    if len(below) == 2 and below[0][-1].kind == "power":
        yield "habit.power_in_denominator"  # 1/(x² + 1)
    if len(below) > 1 and is_number(below[0]) and below[0] != ONE:
        yield "oddity.sum_after_number_below"  # "x over 2 plus y"
    if is_number(denominator[:1]) and is_number(numerator) and len(denominator) > 1 and len(below) == 1:
        yield "oddity.number_over_multiple"  # "1 over 2 x" is as often ½x


def of_power(base: Terms, exponent: Terms) -> Iterator[str]:
    if base in _TRIVIAL:
        yield "oddity.power_of_one"
    elif is_number(base) and is_number(exponent):
        yield "oddity.power_of_numbers"
    if len(exponent) > 1 and any(term.kind == "power" and term.rows[1] != TWO for term in exponent):
        yield "oddity.power_in_exponent"
    if base[0].text == "e" and exponent[-1].text in ("i", "j"):
        yield "oddity.imaginary_exponent"
    if exponent in _TRIVIAL:
        yield "oddity.first_power"
    if len(exponent) > 1 and is_number(exponent[:1]) and base[0].text != "e":
        yield "oddity.exponent_goes_on_after_number"  # "x to the 4 plus y"
    if len(base) == 1 and is_letter(base[0]) and len(exponent) > 1 and any(core(t) == base[0] for t in exponent):
        yield "oddity.base_in_exponent"


def of_root(radicand: Terms) -> Iterator[str]:
    parts = summands(radicand)
    is_square = [len(part) == 1 and part[0].kind == "power" and part[0].rows[1] == TWO for part in parts]
    if is_square == [True] or radicand in _TRIVIAL:
        yield "oddity.root_of_square"
    elif len(parts) > 1 and any(is_square):
        yield "habit.root_of_squares"  # √(1 − x²)
    if len(parts) == 1 and len(radicand) > 1 and is_number(radicand[:1]):
        yield "oddity.root_of_multiple"


def of_argument(argument: Terms) -> Iterator[str]:
    """That of a function."""
    if argument[-1].kind == "fraction" and argument[-1].rows[0][-1].text == "\\pi":
        yield "habit.angle"  # cos(π/2)
    if sum(term.kind == "fence" for term in argument) and len(argument) > 2:
        yield "oddity.brackets_in_long_argument"


def _ends_in_call(terms: Terms) -> bool:
    return len(terms) > 1 and role(terms[-2]) == "function"


def _without_number(summand: Terms) -> Terms:
    return tuple(term for term in summand if term.kind != "number" and term.text not in PRODUCT_SIGNS)


def _bare(letter: Term) -> Term:
    while letter.rows:
        letter = letter.rows[0][0]
    return letter


def _is_sum_of_numbers(term: Term) -> bool:
    return term.kind == "fence" and len(summands(term.rows[0])) > 1 and not has_letters(term.rows[0])


def _without_power(term: Term) -> Term:
    has_base = term.kind == "power" and term.rows[0]  # The French ᵗA begins with a power that has none.
    return term.rows[0][-1] if has_base else term


def _plain_letters(terms: Terms) -> set[Term]:
    return {_without_power(term) for term in terms if is_letter(_without_power(term)) and term.text != "d"}


def _are_parallel(first: Terms, second: Terms) -> bool:
    return any(term.rows for term in first) and _skeleton(first) == _skeleton(second)


@lru_cache(maxsize=8192)
def _skeleton(terms: Terms) -> tuple[object, ...]:
    """What is left when all letters and numbers count as one, and so do plus and minus."""
    return tuple((term.kind, *map(_skeleton, term.rows)) if term.rows else role(term) for term in terms)
