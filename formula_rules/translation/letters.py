"""What saying and hearing a letter have in common: its small form, its case and its font."""

import re
from collections.abc import Iterator
from itertools import groupby
from string import ascii_lowercase

from formula_rules.latex import symbols
from formula_rules.latex.terms import Term, Terms, symbol
from formula_rules.packs.schema import Rule
from formula_rules.translation.automata import Phrase, Production
from formula_rules.translation.lattice import Lattice
from formula_rules.translation.rulebook import Rulebook

_WORD = re.compile(r"[A-Za-z][a-z]{2,}")
_WORD_ZIPF = 2.5
_SHORT_WORD_ZIPF = 5.0  # Three letters are mostly a product, though mgh is a rare word.


def small_form(letter: Term) -> Term:
    """γ for Γ. Anything but a capital is its own small form."""
    character = symbols.character(letter.text) or letter.text
    lower = character.lower()
    if lower == character:
        return letter
    return symbol(symbols.command_for(lower) or lower)


def capital_form(letter: Term) -> Term:
    """Γ for γ. A letter whose capital LaTeX has no sign for, such as α, stays as it is."""
    upper = (symbols.character(letter.text) or letter.text).upper()
    capital = symbol(upper if upper.isascii() else symbols.command_for(upper) or letter.text)
    return capital if len(capital.text) == 1 == len(letter.text) or capital.text.lower() == letter.text else letter


def runs_of_letters(terms: Terms) -> Iterator[tuple[int, int, str]]:
    """Of bare Latin ones: the start, the end and the spelling of each."""
    start = 0
    for are_letters, run in groupby(terms, key=lambda term: term.kind == "symbol" and term.text.isalpha()):
        texts = [term.text for term in run]
        if are_letters:
            yield start, start + len(texts), "".join(texts)
        start += len(texts)


def words_among(lattice: Lattice, terms: Terms) -> Iterator[tuple[int, int, Term]]:
    """Those runs that surely spell a name, as `Var` and `loss` do."""
    for start, end, spelling in runs_of_letters(terms):
        if not _WORD.fullmatch(spelling) or spelling in ascii_lowercase:
            continue
        name = Term("name", spelling.casefold())
        least = _WORD_ZIPF if len(spelling) > 3 else _SHORT_WORD_ZIPF
        if lattice.rulebook.rules_of(name) or lattice.language.frequencies.zipf(name.text) >= least:
            yield start, end, name


def rules_of_symbol(rulebook: Rulebook, term: Term, small: Term) -> list[Rule]:
    """A capital has the readings of its small letter too."""
    rules = rulebook.rules_of(term)
    if small == term or any(rule.replace for rule in rules):
        return rules
    return rules + rulebook.rules_of(small)


def with_case_and_font(lattice: Lattice, letter: Term, bare: Production, cost: float) -> list[Production]:
    """The letter's `bare` name, and at this cost "capital A" and "script A"."""
    name = Phrase((letter,), [bare])
    case = "small" if small_form(letter) == letter else "capital"
    found = [bare, *lattice.structure(case, cost, letter=name)]
    if letter.font:
        found += lattice.structure("font", cost, letter.font, letter=name)
    return found
