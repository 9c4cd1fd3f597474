"""The lattice of all readings: a phrase for each part of a formula, built once for equal parts.

This holds what saying and hearing have in common. `saying.py` and `hearing/` each fill in the rest.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from formula_rules.latex.terms import Term, Terms
from formula_rules.packs import templates
from formula_rules.packs.language import Language
from formula_rules.packs.patterns import Bindings, bind
from formula_rules.packs.schema import Rule, Structure, structures
from formula_rules.packs.templates import Choice, Key, Slot
from formula_rules.translation.automata import NEVER, Arcs, Call, Compiler, Phrase, Production, State
from formula_rules.translation.rulebook import Facts, Pattern, Rulebook

if TYPE_CHECKING:
    from formula_rules.translation.rows import RowAutomaton

Alternatives = list[tuple[templates.Sequence, float]]
"""Pieces of templates, each with its cost."""

_COMMA = Term("symbol", ",")


class Lattice(ABC):
    """Safe for threads: at worst, two of them build the same phrase."""

    def __init__(self, language: Language, macros: Mapping[str, str], compiler: Compiler) -> None:
        self.language = language
        self.rulebook = Rulebook(language, macros)
        self.compiler = compiler
        self._phrases: dict[object, Phrase] = {(): Phrase((), [self.silence(0)])}
        self._rows: dict[Terms, RowAutomaton] = {}
        self._pattern_states: dict[Pattern, State] = {}
        self._structure_states: dict[tuple[str, tuple[int, ...]], State | None] = {}

    def __len__(self) -> int:
        return len(self._phrases)

    # Phrases

    def phrase(self, terms: Terms) -> Phrase:
        found = self._phrases.get(terms)
        if found is None:
            found = self._phrases.setdefault(terms, Phrase(terms, self._productions(terms)))
        return found

    def row(self, terms: Terms) -> RowAutomaton:
        return self._rows.get(terms) or self._rows.setdefault(terms, self._new_row(terms))

    def shared(self, name: object, terms: Terms, productions: Callable[[], Iterable[Production]]) -> Phrase:
        """A further phrase for these terms, told from their others by `name`. It too is built only once."""
        key = name, terms
        return self._phrases.get(key) or self._phrases.setdefault(key, Phrase(terms, productions()))

    def link(self, name: str) -> Phrase:
        """What is said between two items, such as "times"."""
        return self.shared(name, (), lambda: self.structure(name))

    def called(self, production: Production, callee: Slot | Phrase) -> Phrase:
        """The phrase that an arc of this production calls."""
        if isinstance(callee, Phrase):
            return callee
        part = production.parts[callee.name]
        if callee.form:  # as in {exponent:ordinal}
            terms = _terms_of(part)
            return self.shared(callee.form, terms, lambda: self._counted(terms, callee.form))
        return part if isinstance(part, Phrase) else self.phrase(part)

    # Productions

    def structure(self, name: str, cost: float = 0, font: str = "", **parts: Terms | Phrase) -> list[Production]:
        """The production for a structure such as "fraction", or none if the language cannot say it."""
        facts: Facts = {"font": font} | {slot: _terms_of(part) for slot, part in parts.items()}
        key = name, self.rulebook.fitting(name, facts)
        if key not in self._structure_states:
            self._structure_states[key] = self._structure_state(*key)
        state = self._structure_states[key]
        return [Production(state, parts, cost)] if state else []

    def pattern(self, pattern: Pattern, bound: Bindings) -> list[Production]:
        if pattern not in self._pattern_states:
            self._pattern_states[pattern] = self.automaton(pattern.rules)
        production = Production(self._pattern_states[pattern], bound)
        if not pattern.names_function or not bound:
            return [production]
        arguments = tuple(term for _, part in sorted(bound.items()) for term in (_COMMA, *part))[1:]
        return self.structure("application", function=Phrase((Term("name"),), [production]), argument=arguments)

    def keys(self, *keys: str, cost: float = 0) -> Production:
        """Exactly these keys, in order."""
        return Production(self.compiler.state([(tuple(map(Key, keys)), 0)]), None, cost)

    def words(self, words: str, cost: float = 0) -> Production:
        """These words, as if a pack had them."""
        return Production(self.compiler.state([(tuple(words.split()), 0)]), None, cost)

    def silence(self, cost: float) -> Production:
        return Production(State(Arcs({}, [], 0)), None, cost)

    def chain(self, phrases: Sequence[Phrase], cost: float = 0) -> Production:
        """One phrase after the other."""
        state = State(Arcs({}, [], 0))
        for phrase in reversed(phrases):
            state = State(Arcs({}, [Call(phrase, state, 0)], NEVER))
        return Production(state, None, cost)

    def automaton(self, rules: Sequence[Rule], further: Alternatives | None = None) -> State:
        return self.compiler.state([*self._alternatives(rules), *(further or ())])

    def _productions(self, terms: Terms) -> list[Production]:
        if len(terms) > 1:
            return [Production(self.row(terms).entries[0])]
        (term,) = terms
        if not term.rows:
            return self._leaf(term)
        named = []  # by the pack's patterns, as |x| is "the absolute value of x"
        for pattern in self.rulebook.patterns_at(term, several_items=False):
            bound = bind(pattern.terms, terms)
            if bound is not None:
                named += self.pattern(pattern, bound)
                if any(rule.replace for rule in pattern.rules):
                    return named
        return self._item(term, named)

    def _structure_state(self, name: str, fitting: tuple[int, ...]) -> State | None:
        rules = [self.rulebook.structures[name][index] for index in fitting]
        neutral = self._neutral_templates(structures()[name], rules)
        further: Alternatives = [((template,), 0.0) for template in neutral if template]
        return self.automaton(rules, further) if rules or further else None

    # What differs between saying and hearing

    @abstractmethod
    def limits(self, term: Term) -> Phrase:
        """The limits of a sum, an integral or the like, without its sign."""

    @abstractmethod
    def _alternatives(self, rules: Sequence[Rule]) -> Alternatives:
        """The templates of these rules that count, with their costs."""

    @abstractmethod
    def _neutral_templates(self, structure: Structure, rules: Sequence[Rule]) -> list[Choice | None]:
        """Those of the structure's templates for every language that count beside these rules."""

    @abstractmethod
    def _leaf(self, term: Term) -> list[Production]:
        """For what has no parts: a letter, a sign, a name, a number or text."""

    @abstractmethod
    def _item(self, term: Term, named: list[Production]) -> list[Production]:
        """For an item with parts. `named` are those that the pack's patterns give it."""

    @abstractmethod
    def _counted(self, terms: Terms, form: str) -> list[Production]:
        """For terms said as an ordinal or a fraction word."""

    @abstractmethod
    def _new_row(self, terms: Terms) -> RowAutomaton: ...


def _terms_of(part: Terms | Phrase) -> Terms:
    return part.terms if isinstance(part, Phrase) else part
