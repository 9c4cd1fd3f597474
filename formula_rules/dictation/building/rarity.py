"""How usual a notation is in lectures. It decides between notations that are said alike, as "times" is · and ⊗."""

from formula_rules.latex.conventions import NUMBER_SETS, QUANTIFIERS
from formula_rules.latex.terms import Term, Terms, is_leaf, is_letter, symbol

_EVERYDAY_SIGNS = r"= + - \pm < > \leq \geq \neq \approx ! \infty \dots \sum \int \partial \mid"
_EVERYDAY_NAMES = "sin cos tan log ln exp lim mod"
_USUAL_SIGNS = r"""
    \cdot \times \in \notin \rightarrow \cup \cap \subseteq \setminus \equiv \propto \emptyset \nabla \prod
    \iint \% \hbar \top \dagger * \hat \bar \tilde \dot \ddot \vec \forall \exists \mapsto \Rightarrow \Leftrightarrow
"""
_USUAL_NAMES = "cot sec csc arcsin arccos arctan sinh cosh tanh max min argmax argmin det var cov gcd"
_EVERYDAY = frozenset(f"{_EVERYDAY_SIGNS} {_EVERYDAY_NAMES}".split())
_USUAL = frozenset(f"{_USUAL_SIGNS} {_USUAL_NAMES}".split())
_EXPECTATION = symbol("E", "\\mathbb")
_USUAL_FENCES = ("( )", "[ ]", "| |", "\\| \\|", "\\{ \\}")
_RARE_LETTERS = ("\\imath", "\\jmath", "\\ell", "\\wp", "\\xi", "\\iota", "\\upsilon", "\\digamma")
_ORDER = ("everyday", "usual", "rare")


def rarity_of(terms: Terms) -> str:
    """That of its rarest symbol. A pattern is never quite as usual as a symbol, least of all one with several slots."""
    leaves = _leaves(terms)
    rarest = max(map(_rarity, leaves), key=_ORDER.index)
    slots = {leaf.text for leaf in leaves if leaf.kind == "slot"}
    if is_leaf(terms):
        return "rare" if terms[0].text == "\\top" else rarest  # That is usual only as an exponent.
    if terms[0].text in QUANTIFIERS:
        return "usual"
    if rarest == "rare" or (terms[0].kind == "fraction" and not slots):
        return rarest
    if len(slots) > 1:
        return "compound"
    return "usual" if terms[0].kind in ("accent", "power") and slots else "pattern"


def _leaves(terms: Terms) -> list[Term]:
    """The terms that show something of their own."""
    found = []
    for term in terms:
        if term.text:
            found.append(term)
        for row in term.rows:
            found += _leaves(row)
    return found


def _rarity(term: Term) -> str:
    if term.kind in ("number", "slot") or term.text in _EVERYDAY:
        return "everyday"
    if term.text in _USUAL or term == _EXPECTATION or term.text in _USUAL_FENCES or term.text == ",":
        return "usual"
    if term.font == "\\mathbb" and term.text.lower() in NUMBER_SETS:
        return "usual"
    if term.kind == "symbol" and is_letter(term):
        return "rare" if term.font or term.text in _RARE_LETTERS else "everyday"
    return "rare"
