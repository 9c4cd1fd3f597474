"""What notation usually means, in whichever language it is read out."""

from formula_rules.latex.terms import Term, Terms, core, symbol

SIGNS = ("+", "-", "\\pm", "\\mp")
"""They join summands, and may stand before one."""
PRODUCT_SIGNS = ("*", "\\cdot", "\\times")
EQUALS_SIGNS = ("=", ":=", "\\approx", "\\leftarrow")
"""They state what a quantity is."""
FUNCTION_LETTERS = frozenset("fghFGHPp")
"""Brackets after one of these hold an argument, never a factor."""
COEFFICIENT_LETTERS = frozenset({*"abcikmnrx", "\\alpha", "\\beta", "\\eta", "\\lambda", "\\omega", "\\pi"})
"""Before a sum in brackets, one of these is rather a factor than a function."""
PROBABILITY_LETTERS = frozenset({"P", "p", "pr", "E"})
"""Their argument may be a relation, as in P(X = 1)."""
COUNTING_LETTERS = frozenset("ijklmnt")
"""They usually stand for whole numbers, and so make indices."""
CONSTANTS = frozenset({"\\pi", "\\infty", "\\partial"})
"""Letters that take no index and no argument."""
NUMBER_SETS = frozenset("nzqrc")
"""As a set, such a letter is written ℕ, ℤ and so on."""
QUANTIFIERS = ("\\forall", "\\exists", "\\nexists")
LOGIC_SIGNS = frozenset({"\\neg", "\\wedge", "\\vee", "\\Rightarrow", "\\Leftrightarrow", *QUANTIFIERS})
DIFFERENTIAL_MARKS = ("d", "\\partial")
INTEGRALS = frozenset({"\\int", "\\iint", "\\iiint", "\\oint", "\\oiint"})
DIFFERENTIAL_OPERATORS = frozenset({"\\nabla"})
"""Prefixes that act on what follows as a function does, unlike a quantifier or a negation."""
DERIVATIVES = {"d": "derivative", "\\partial": "partial_derivative", "\\delta": "partial_derivative"}
"""The mark in Leibniz's notation, and the name of the structure that it makes."""
RAISED_LABELS = frozenset({"\\top", "\\bot", "\\prime", "\\complement", "\\#"})
"""As a superscript, these are never an exponent."""
DETERMINANT = symbol("\\det")
PLACEHOLDER_AS_SAID = symbol("\\bullet")
"""The dot of f(·) is not said as that of a product is, but as this sign."""
PLAIN_BRACKETS = frozenset({"(", ")", "[", "]", "\\{", "\\}", "."})
"""They only group, unlike bars or angles."""


def is_derivative(numerator: Terms, denominator: Terms) -> bool:
    """Whether a fraction is one such as dy/dx or ∂²/∂x²."""
    if not numerator or len(denominator) < 2:
        return False
    mark = core(numerator[0]).text
    return mark in DERIVATIVES and denominator[0].text == mark


def is_modulus(term: Term) -> bool:
    """Whether it is the "(mod n)" of a congruence."""
    return term.kind == "fence" and term.rows[0][:1] == (Term("name", "mod"),)


def are_neighbours(first: Term, second: Term) -> bool:
    """In the alphabet."""
    letters = first.text.lower(), second.text.lower()
    return all(len(letter) == 1 and letter.isalpha() for letter in letters) and ord(letters[1]) == ord(letters[0]) + 1
