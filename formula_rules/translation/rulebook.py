"""Finds the rules of a language that apply to a part of a formula."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from formula_rules.errors import LatexError
from formula_rules.latex.terms import PROSE, Term, Terms, core, is_leaf, is_letter, is_sum
from formula_rules.packs.language import Language
from formula_rules.packs.patterns import anchor_of, anchors, bind, parse_pattern, slot_count
from formula_rules.packs.schema import Rule
from formula_rules.translation.grouping import is_simple

Subject = TypeVar("Subject")
Facts = Mapping[str, Terms | str]
"""What a rule's `when` may ask about: the terms in each slot, and the name of a font."""

_MACRO_CALL = re.compile(r"(\\[A-Za-z@]+)((?:\{[^{}]*\})*)")


@dataclass(frozen=True, eq=False)
class Pattern:
    """A pack's key that is more than one symbol, such as `P(#1 \\mid #2)`, with its rules."""

    terms: Terms
    anchor_at: int  # the index of its first item that is no slot
    rules: list[Rule]
    names_function: bool  # The key is a macro without its arguments, which are then said as a function's are.


class Expanded(NamedTuple):
    terms: Terms
    names_function: bool


class Rulebook:
    """A later pack's rules come before an earlier one's. `macros` are the deck's, which a key may name."""

    def __init__(self, language: Language, macros: Mapping[str, str]) -> None:
        self.structures: dict[str, list[Rule]] = {}
        by_notation: dict[Expanded, list[Rule]] = {}
        for pack in language.packs:
            _put_first(self.structures, pack.structures)
            _put_first(by_notation, [(expanded(key, terms, macros), rule) for key, terms, rule in pack.symbols])
        self.symbols: dict[Term, list[Rule]] = {}
        self._patterns: dict[tuple[bool, tuple[str, str]], list[Pattern]] = {}
        for (terms, names_function), rules in reversed(by_notation.items()):
            if is_leaf(terms):
                self.symbols[terms[0]] = rules
            else:
                at, anchor = anchor_of(terms)
                several_items = len(terms) > 1
                pattern = Pattern(terms, at, rules, names_function)
                self._patterns.setdefault((several_items, anchor), []).append(pattern)
        for patterns in self._patterns.values():  # The more a pattern spells out, the more natural its reading.
            patterns.sort(key=lambda pattern: (-_spelled_out(pattern.terms), slot_count(pattern.terms)))

    def rules_of(self, term: Term) -> list[Rule]:
        """Those for the symbol in its font, then those for any font."""
        own = self.symbols.get(term, [])
        if term.font and not any(rule.replace for rule in own):
            return own + self.symbols.get(term._replace(font=""), [])
        return own

    def patterns(self) -> list[Pattern]:
        return [pattern for patterns in self._patterns.values() for pattern in patterns]

    def patterns_at(self, term: Term, several_items: bool) -> list[Pattern]:
        """The patterns whose anchor this term may be: those of one item, or those of several."""
        return [found for anchor in anchors(term)[::-1] for found in self._patterns.get((several_items, anchor), ())]

    def fitting(self, structure: str, facts: Facts) -> tuple[int, ...]:
        """The indices of the structure's rules whose `when` holds."""
        rules = self.structures.get(structure, ())
        return tuple(index for index, rule in enumerate(rules) if not rule.when or holds(rule, facts))


def holds(rule: Rule, facts: Facts) -> bool:
    return all(any(is_of(facts[slot], each) for each in wanted) for slot, wanted in rule.when.items())


def is_of(fact: Terms | str, wanted: Terms | str) -> bool:
    """`wanted` is a font, a formula, or one of the classes of `schema.CLASSES`."""
    if isinstance(fact, str):
        return fact == wanted
    if not isinstance(wanted, str):
        return fact == wanted or (len(fact) >= len(wanted) > 0 and bind(wanted, fact) is not None)
    match wanted, fact:
        case "compound", _:
            return len(fact) > 1
        case "sum", _:
            return is_sum(fact)
        case "simple", _:
            return is_simple(fact)
        case "letter", (only,):
            return is_letter(only)
        case "single", (only,):
            return not only.rows
        case "name", (only,):
            return core(only).kind == "name"
        case "number", (only,):
            return only.kind == "number"
    return False


def _spelled_out(pattern: Terms) -> int:
    return sum((term.kind != "slot") + sum(map(_spelled_out, term.rows)) for term in pattern)


def _put_first(known: dict[Subject, list[Rule]], rules: Iterable[tuple[Subject, Rule]]) -> None:
    """Puts one pack's rules before the known ones for the same subject, or in their place."""
    added: dict[Subject, list[Rule]] = {}
    for subject, rule in rules:
        added.setdefault(subject, []).append(rule)
    for subject, own in added.items():
        earlier = known.pop(subject, [])
        known[subject] = own if any(rule.replace for rule in own) else own + earlier


def expanded(key: str, terms: Terms, macros: Mapping[str, str]) -> Expanded:
    """What a key stands for, once the deck's macros in it are expanded."""
    if not macros or not any(call[1] in macros for call in _MACRO_CALL.finditer(key)):
        return Expanded(terms, False)
    latex = _MACRO_CALL.sub(lambda call: _expansion(call, macros), key)
    try:
        pattern = parse_pattern(latex.strip())
    except LatexError:
        return Expanded(terms, False)
    if is_leaf(pattern) and pattern[0].font == PROSE:  # Before an argument, `\text{loss}` is a plain name.
        pattern = (pattern[0]._replace(font=""),)
    return Expanded(pattern, "#" in latex and "#" not in key)


def _expansion(call: re.Match[str], macros: Mapping[str, str]) -> str:
    name, braces = call.groups()
    if name not in macros:
        return call[0]
    arguments = re.findall(r"\{[^{}]*\}", braces)
    used = max(map(int, re.findall(r"#([1-9])", macros[name])), default=0)
    if len(arguments) == used - 1 > 0:  # The first is optional, and may be anything.
        arguments.insert(0, "{#9}")
    given = dict(enumerate(arguments, 1))
    body = re.sub(r"#([1-9])", lambda slot: given.get(int(slot[1]), slot[0]), macros[name])
    return f"{body} {''.join(arguments[used:])}"
