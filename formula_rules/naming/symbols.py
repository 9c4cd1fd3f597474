"""Which formulae are symbols that can bear a name."""

from functools import lru_cache

from formula_rules.errors import LatexError
from formula_rules.latex.parser import parse, split_formulas
from formula_rules.latex.terms import ARGUMENT_BRACKETS, Term, Terms, is_letter, role, size, terms_of
from formula_rules.latex.tree import Row

# "The learning rate η = 0.1" names the left side.
_INTRODUCING = frozenset(
    {
        "=",
        ":=",
        ":",
        "\\coloneqq",
        "\\equiv",
        "\\triangleq",
        "\\doteq",
        "\\approx",
        "\\in",
        "\\sim",
        "\\subseteq",
        ">",
        "\\geq",
    }
)
_RUNNING_INDICES = frozenset("ijklmnt")
_NAMED_BY_ARGUMENT = frozenset("pP")  # p(θ) is the prior, but p(x) is not.
_LARGEST_SYMBOL = 10


@lru_cache(maxsize=1024)
def rows_in(latex: str) -> list[Row]:
    """One environment may hold several formulae. A broken one has none; it has been warned of elsewhere."""
    try:
        return [parse(piece) for piece in split_formulas(latex)]
    except LatexError:
        return []


def parsed(latex: str) -> Row:
    """The first formula, or nothing."""
    return next(iter(rows_in(latex)), ())


def symbol_in(row: Row) -> Row:
    """The symbol that the row is, or begins with as its left side: x, x̂ᵢ, Q*(s, a). Otherwise nothing."""
    terms = terms_of(row[:3])
    if not terms or not _is_marked_letter(terms[0]):
        return ()
    length = 1
    if len(terms) > 1 and terms[1].kind == "fence" and terms[1].text in ARGUMENT_BRACKETS:
        length = 2
    following = terms[length:]
    stands_alone = len(row) == length or (len(row) == length + 1 and role(following[0]) == "punctuation")
    if not stands_alone and following[0].text not in _INTRODUCING:
        return ()
    if not stands_alone and _is_condition(row[length:]):
        return ()
    if size(terms[:length]) > _LARGEST_SYMBOL or (length == 2 and not _are_variables(terms[1].rows[0])):
        return ()
    return row[:length]


def may_be_labelled_whole(row: Row) -> bool:
    """Whether words beside an equation may be about all of it, as in "update: w = w − g", not about its left side."""
    symbol = symbol_in(row)
    rest = terms_of(row[len(symbol) : len(symbol) + 3])
    if len(rest) < 2 or rest[0].text != "=":
        return False
    defines_function = len(symbol) == 2 and bool(general_form(terms_of(symbol)))
    return not defines_function


def letter_of(symbol: Terms) -> Term:
    term = symbol[0]
    while term.rows and term.rows[0]:
        term = term.rows[0][0]
    return term


def general_form(symbol: Terms) -> Terms:
    """H for H(Y), and r for rₜ: what has the same name with another argument or index. Otherwise nothing."""
    first = symbol[0]
    if len(symbol) == 2:
        return () if first.text in _NAMED_BY_ARGUMENT else (first,)
    if first.kind == "index" and all(term.text in _RUNNING_INDICES for term in first.rows[1]):
        return first.rows[0]
    return ()


def occurs(symbol: Terms, terms: Terms) -> bool:
    if any(terms[at : at + len(symbol)] == symbol for at, term in enumerate(terms) if term == symbol[0]):
        return True
    return any(occurs(symbol, row) for term in terms for row in term.rows)


def _is_condition(relation: Row) -> bool:
    """There is no name in "square: m = n" or in "extremum: f′(x) = 0"."""
    if len(relation) != 2:
        return False
    sign, right = terms_of(relation)
    return sign.text == "=" and (right.text == "0" or (is_letter(right) and not right.font))


def _is_marked_letter(term: Term) -> bool:
    if term.kind == "power" and len(term.rows[0]) == 1:
        base, raised = term.rows
        return is_letter(base[0]) and len(raised) == 1
    return is_letter(term)


def _are_variables(arguments: Terms) -> bool:
    """f(x, y) is a symbol, but f(2) is a value and a(b + c) a product."""
    return all(_is_marked_letter(term) or role(term) not in ("operand", "operator") for term in arguments)
