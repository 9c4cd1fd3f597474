"""A rough view of formulae and speech, in which they are quick to compare: both as a run of marks.

A mark is a number that stands for a symbol, or for a structure that has words of its own. The formula √x/2 has the
marks of a root, x, a fraction and 2, and so has "the root of x over two".
"""

from collections.abc import Iterable, Iterator

from formula_rules.latex.terms import SILENT_ROLES, Term, Terms, is_leaf, role
from formula_rules.matching.interfaces import Toolkit
from formula_rules.naming.symbols import letter_of
from formula_rules.packs.numbers import values_of
from formula_rules.packs.schema import Rule
from formula_rules.settings import tuning
from formula_rules.speech.tokens import Hearing
from formula_rules.translation import letters
from formula_rules.translation.rulebook import Rulebook

Mark = int

_STRUCTURES = {"fraction": "fraction", "binomial": "binomial", "root": "square_root", "prime": "prime"}
"""For a kind of term, the pack's structure that says it."""


class Marks:
    """It learns the marks from the formulae, so these come first."""

    def __init__(self, toolkit: Toolkit) -> None:
        self._language = toolkit.language
        self._rulebook = Rulebook(toolkit.language, toolkit.macros)
        self._by_sign: dict[Term, Mark | None] = {}
        self._by_name: dict[tuple[str, str], Mark] = {}
        self._by_key: dict[str, dict[Mark, None]] = {}
        self._rules_that_imply = _rules_that_imply(self._rulebook)
        senses = toolkit.glossary.by_key.values() if toolkit.glossary else ()
        self._letters_by_name = {sense.key: letters.small_form(letter_of(sense.symbol)).text for sense in senses}

    def of_formula(self, terms: Terms) -> list[Mark]:
        """In the order in which they are usually said."""
        found = []
        for sign in _signs(terms):
            if sign not in self._by_sign:
                self._by_sign[sign] = self._learn(sign)
            mark = self._by_sign[sign]
            if mark is not None:
                found.append(mark)
        return found

    def of_hearing(self, hearing: Hearing) -> list[Iterable[Mark]]:
        """For each of its keys, the marks that it may say."""
        without_number_form = (self._letters_by_name.get(key, key).partition("#")[0] for key in hearing.keys)
        return [self._by_key.get(key, ()) for key in without_number_form]

    def _learn(self, sign: Term) -> Mark | None:
        """None for a sign that mostly goes unsaid. A letter has one mark in any case and font."""
        if sign.kind == "symbol" and (role(sign) in SILENT_ROLES or sign.text in tuning.UNSAID_BY_SYMBOL):
            return None
        small = letters.small_form(sign) if sign.kind == "symbol" else sign
        mark = self._by_name.setdefault((small.kind, small.text), len(self._by_name))
        for key in (*self._own_keys(small), *self._telling_keys(self._rules(sign, small))):
            self._by_key.setdefault(key, {})[mark] = None
        return mark

    def _own_keys(self, sign: Term) -> Iterable[str]:
        """Those that need no rule: digits, a letter, the name of a command."""
        if sign.kind == "number":
            return values_of(sign.text)
        return sign.text, *self._language.speller.keys(sign.text.removeprefix("\\"))

    def _rules(self, sign: Term, small: Term) -> list[Rule]:
        rulebook = self._rulebook
        if sign.kind in _STRUCTURES:
            return rulebook.structures.get(_STRUCTURES[sign.kind], [])
        if sign.kind == "accent":
            return [rule for pattern in rulebook.patterns_at(sign, several_items=False) for rule in pattern.rules]
        return letters.rules_of_symbol(rulebook, sign, small) + self._rules_that_imply.get(sign, [])

    def _telling_keys(self, rules: list[Rule]) -> Iterator[str]:
        for rule in rules:
            for template in (*rule.say, *rule.hear):
                for word in template.words():
                    if self._language.frequencies.zipf(word) < tuning.MARKING_WORD_BELOW:
                        yield from self._language.speller.keys(word)


def _signs(terms: Terms) -> Iterator[Term]:
    """The symbols, and each structure with words of its own as a term without its parts."""
    for term in terms:
        if not term.rows:
            yield term
            continue
        first, *others = term.rows
        if term.kind == "root":
            yield Term(term.kind)
        yield from _signs(first)
        if term.kind in ("fraction", "binomial", "accent", "prime"):
            yield Term(term.kind, term.text)
        if term.kind != "prime":  # Its other row only counts the primes.
            for row in others:
                yield from _signs(row)


def _rules_that_imply(rulebook: Rulebook) -> dict[Term, list[Rule]]:
    """Those of structures that say a symbol without naming it, as "squared" says 2."""
    found: dict[Term, list[Rule]] = {}
    for rules in rulebook.structures.values():
        for rule in rules:
            for wanted in (each for conditions in rule.when.values() for each in conditions):
                if not isinstance(wanted, str) and is_leaf(wanted):
                    found.setdefault(wanted[0], []).append(rule)
    return found
