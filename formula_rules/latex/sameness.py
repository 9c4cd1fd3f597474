"""Whether two formulae are the same but for fonts, case and the spelling of one thing. All grouping counts."""

from formula_rules.latex import symbols
from formula_rules.latex.terms import ARGUMENT_BRACKETS, Term, Terms, is_beside_number, is_prose, is_sum, role, terms_of
from formula_rules.latex.tree import Row

_ALIKE = {"\\top": "t", "\\ell": "l", "\\colon": ":", "\\overline": "\\bar", "\\div": "/", "|": "\\mid"}
_NAMED = {"\\Re": "re", "\\Im": "im"}
_FACTORS = ("operand", "function")
_FINAL_MARKS = (".", ",", ";")


def is_same_formula(first: Row, second: Row) -> bool:
    """Not told apart are a·b and ab, a/b and a fraction, sin x and sin(x), or E[X] and E(X).

    A sentence's mark at the end does not count.
    """
    return _row(_without_final_mark(terms_of(first))) == _row(_without_final_mark(terms_of(second)))


def _without_final_mark(terms: Terms) -> Terms:
    while terms and terms[-1].kind == "symbol" and terms[-1].text in _FINAL_MARKS:
        terms = terms[:-1]
    return terms


def _row(terms: Terms) -> list[str]:
    """As a list of symbols and marks."""
    if len(terms) == 1 and terms[0].kind == "fence" and terms[0].text == "( )":  # A row groups by itself.
        return _row(terms[0].rows[0])
    terms = _with_fractions(terms)
    found: list[str] = []
    for at, term in enumerate(terms):
        follows_function = at > 0 and (role(terms[at - 1]) in ("function", "big") or _is_named(terms[at - 1]))
        if (
            follows_function
            and term.kind == "fence"
            and term.text in ARGUMENT_BRACKETS
            and not _has_signs(term.rows[0])
        ):
            found += _row(term.rows[0])
        elif not _is_plain_product(terms, at) and not _is_comma_at_dots(terms, at):
            found += _term(term, is_argument=at > 0 and role(terms[at - 1]) in ("operand", "function", "big"))
    return found


def _is_named(term: Term) -> bool:
    return term.text in (*_NAMED, *_NAMED.values())


def _has_signs(terms: Terms) -> bool:
    return is_sum(tuple(term for term in _with_fractions(terms) if term.text != "\\cdot"))


def _is_plain_product(terms: Terms, at: int) -> bool:
    """Beside a number, an asterisk is one too."""
    return terms[at].text == "\\cdot" or (terms[at].text == "*" and is_beside_number(terms, at))


def _is_comma_at_dots(terms: Terms, at: int) -> bool:
    """Authors often leave one out."""
    return terms[at].text == "," and any(role(term) == "dots" for term in terms[max(at - 1, 0) : at + 2])


def _with_fractions(terms: Terms) -> Terms:
    """A slash divides the factors before it by the item or the function's value after it, if no factor follows."""
    roles = [*map(role, terms), ""]
    for at, term in enumerate(terms[1:-1], 1):
        if term.text != "/" or roles[at - 1] != "operand" or roles[at + 1] not in _FACTORS:
            continue
        is_value = roles[at + 2] == "operand" and (roles[at + 1] == "function" or terms[at + 2].kind == "fence")
        end = at + 2 + is_value
        if roles[end] not in _FACTORS:
            start = at
            while start > 0 and roles[start - 1] in _FACTORS:
                start -= 1
            fraction = Term("fraction", "", "", (terms[start:at], terms[at + 1 : end]))
            return _with_fractions((*terms[:start], fraction, *terms[end:]))
    return terms


def _term(term: Term, is_argument: bool) -> list[str]:
    if term.kind in ("name", "text"):
        return [letter for letter in term.text.casefold() if letter.isalnum()]
    if term.text in _NAMED:
        return list(_NAMED[term.text])
    if term.kind == "number":
        return [term.text.replace(",", ".")]
    if not term.rows:
        return [_symbol(term.text)]
    if term.kind == "fence" and term.text in ("( )", "] [", "[ ]"):
        is_interval = term.text == "[ ]" and not is_argument and any(each.text == "," for each in term.rows[0])
        return ["[" if is_interval else "(", *_row(term.rows[0]), ")"]
    if term.kind == "fence" and len(term.rows[0]) == 1 and term.text == "\\{ ." and term.rows[0][0].kind == "table":
        return _row(term.rows[0])
    if term.kind == "cell" and len(term.rows[0]) > 1 and is_prose(term.rows[0][0]):  # the "if" of a case
        return _term(term._replace(rows=(term.rows[0][1:],)), is_argument)
    if term.kind == "limits":  # so that arg and max may be one name or two
        operator, *limits = term.rows
        return [*_row(operator), *(symbol for row in limits for symbol in ("{", *_row(row), "}"))]
    name = term.kind
    if term.kind in ("fence", "accent") or term.text.lower() == "vmatrix":
        name += _symbol(term.text)
    if term.kind == "power" and len(term.rows[0]) == 1 and term.rows[0][0].kind == "fence":
        return [name, *_term(term.rows[0][0], is_argument), "{", *_row(term.rows[1]), "}"]
    return [name, *(symbol for row in term.rows for symbol in ("{", *_row(row), "}"))]


def _symbol(name: str) -> str:
    if symbols.kind(name) == "dots":
        return "\\dots"
    return _ALIKE.get(name, name).replace("\\var", "\\").replace("\\wide", "\\").lower()
