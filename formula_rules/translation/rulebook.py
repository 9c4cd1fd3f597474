"""Finds the rules of a language that apply to a part of a formula, and makes them one automaton."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from formula_rules.errors import LatexError
from formula_rules.latex.terms import Term, Terms, core, is_leaf, is_letter, is_sum
from formula_rules.packs import templates
from formula_rules.packs.patterns import anchor_of, anchors, bind, parse_pattern
from formula_rules.packs.schema import Rule, structures
from formula_rules.packs.templates import Choice
from formula_rules.translation.automata import Compiler, Phrase, State

if TYPE_CHECKING:
    from formula_rules.packs.language import Language

MISHEARD = 1.5

Name = TypeVar("Name")
Facts = Mapping[str, Terms | Phrase | str]
_CALL = re.compile(r"(\\[A-Za-z@]+)((?:\{[^{}]*\})*)")


class Pattern(NamedTuple):
    """`at` is the index of its first item that is no slot. With `names_function`, the slots follow as arguments."""

    terms: Terms
    at: int
    rules: list[Rule]
    names_function: bool


class Rulebook:
    """For `printing`, it gives only what people say, spelled as in the pack and ranked by how natural it is."""

    def __init__(self, language: Language, printing: bool, macros: Mapping[str, str]) -> None:
        self.printing = printing
        self.compiler = Compiler((lambda word: (word,)) if printing else language.speller.keys, ranked=printing)
        self._states: dict[object, State | None] = {}
        self._structures: dict[str, list[Rule]] = {}
        keyed: dict[tuple[Terms, bool], list[Rule]] = {}
        for pack in language.packs:
            _put_first(self._structures, pack.structures)
            _put_first(keyed, [(_expanded(key, terms, macros), rule) for key, terms, rule in pack.symbols])
        self._symbols: dict[Term, list[Rule]] = {}
        self._patterns: dict[tuple[bool, tuple[str, str]], list[Pattern]] = {}
        for (terms, names_function), rules in reversed(keyed.items()):
            if is_leaf(terms):
                self._symbols[terms[0]] = rules
            else:
                at, anchor = anchor_of(terms)
                self._patterns.setdefault((len(terms) > 1, anchor), []).append(
                    Pattern(terms, at, rules, names_function)
                )
        for patterns in self._patterns.values():  # The more a pattern spells out, the more natural its reading.
            patterns.sort(key=lambda pattern: repr(pattern.terms).count("'slot'"))

    def rules_of(self, term: Term) -> list[Rule]:
        """Those for the symbol in its font, then those for any font."""
        own = self._symbols.get(term, [])
        if term.font and not any(rule.replace for rule in own):
            return own + self._symbols.get(term._replace(font=""), [])
        return own

    def patterns_at(self, term: Term, several_items: bool) -> list[Pattern]:
        return [found for anchor in anchors(term)[::-1] for found in self._patterns.get((several_items, anchor), ())]

    def automaton(self, rules: Sequence[Rule], further: Iterable[tuple[templates.Sequence, float]] = ()) -> State:
        alternatives: list[tuple[templates.Sequence, float]] = []
        said = [template for rule in rules for template in rule.say]
        alternatives += [((template,), rank if self.printing else 0) for rank, template in enumerate(said)]
        if not self.printing:
            for heard in (each for rule in rules for template in rule.hear for each in template.alternatives):
                priced = any(isinstance(element, float) for element in heard)
                alternatives.append(((Choice((heard,)),), 0 if priced else MISHEARD))
        return self.compiler.state([*alternatives, *further])

    def pattern(self, pattern: Pattern) -> State:
        key = id(pattern)
        if (state := self._states.get(key)) is None:
            state = self._states[key] = self.automaton(pattern.rules)
        return state

    def structure(self, name: str, facts: Facts) -> State | None:
        rules = self._structures.get(name, ())
        fitting = tuple(at for at, rule in enumerate(rules) if not rule.when or _holds(rule, facts))
        if (name, fitting) not in self._states:
            chosen, neutral = [rules[at] for at in fitting], structures()[name]
            if self.printing:
                further = [] if any(rule.say for rule in chosen) else [neutral.plain]
            else:
                further = [neutral.plain, neutral.unsaid]
            extra = [((template,), 0.0) for template in further if template]
            self._states[name, fitting] = self.automaton(chosen, extra) if chosen or extra else None
        return self._states[name, fitting]


def _put_first(known: dict[Name, list[Rule]], rules: Iterable[tuple[Name, Rule]]) -> None:
    added: dict[Name, list[Rule]] = {}
    for name, rule in rules:
        added.setdefault(name, []).append(rule)
    for name, own in added.items():
        earlier = known.pop(name, [])
        known[name] = own if any(rule.replace for rule in own) else own + earlier


def _expanded(key: str, terms: Terms, macros: Mapping[str, str]) -> tuple[Terms, bool]:
    """A key with the deck's macros expanded, and whether it names a macro without giving it its arguments."""
    if not macros or not any(call[1] in macros for call in _CALL.finditer(key)):
        return terms, False

    def expansion(call: re.Match[str]) -> str:
        if call[1] not in macros:
            return call[0]
        arguments = re.findall(r"\{[^{}]*\}", call[2])
        used = max(map(int, re.findall(r"#([1-9])", macros[call[1]])), default=0)
        if len(arguments) == used - 1 > 0:  # The first is optional, and may be anything.
            arguments.insert(0, "{#9}")
        given = dict(enumerate(arguments, 1))
        body = re.sub(r"#([1-9])", lambda slot: given.get(int(slot[1]), slot[0]), macros[call[1]])
        return f"{body} {''.join(arguments[used:])}"

    latex = _CALL.sub(expansion, key)
    try:
        return parse_pattern(latex.strip()), "#" in latex and "#" not in key
    except LatexError:
        return terms, False


def _holds(rule: Rule, facts: Facts) -> bool:
    for slot, wanted in rule.when.items():
        fact = facts[slot]
        if not any(_is(fact.terms if isinstance(fact, Phrase) else fact, each) for each in wanted):
            return False
    return True


def _is(fact: Terms | str, wanted: Terms | str) -> bool:
    if isinstance(fact, str):
        return fact == wanted
    if not isinstance(wanted, str):
        return fact == wanted or (len(fact) >= len(wanted) > 0 and bind(wanted, fact) is not None)
    if len(fact) != 1:
        return len(fact) > 1 and (wanted == "compound" or (wanted == "sum" and is_sum(fact)))
    if wanted == "letter":
        return is_letter(fact[0])
    return not fact[0].rows if wanted == "single" else (core(fact[0]) if wanted == "name" else fact[0]).kind == wanted
