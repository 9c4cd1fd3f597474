"""Which symbols a language has no words for."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial

from formula_rules.errors import LatexError
from formula_rules.latex import symbols, tree
from formula_rules.latex.printing import to_latex
from formula_rules.latex.terms import SILENT_ROLES, Term, Terms, role, terms_of
from formula_rules.packs.language import Language
from formula_rules.packs.patterns import bind, parse_pattern
from formula_rules.translation.rulebook import Rulebook


def unspoken(language: Language, formulas: Iterable[tree.Row], macros: Mapping[str, str]) -> list[str]:
    """As keys for a rules file, the commonest first."""
    rules = Rulebook(language, macros)
    is_said = cache(partial(can_say, rules))
    lacking: Counter[str] = Counter()
    for formula in formulas:
        rows = [row for _, row in tree.rows_of(formula)]
        if keys := [key for row in rows for key in _keys(row) if not is_said(key)]:
            named = {term for row in rows for term in _in_named_notation(rules, terms_of(row))}
            lacking.update(key for key in keys if parse_pattern(key)[0] not in named)
    return [key for key, _ in lacking.most_common()]


def core_symbols() -> list[str]:
    """What every language must be able to say, as keys: one spelling of each core entry of the symbol table."""
    entries = (entry for entry in symbols.table().values() if entry.core and not entry.alias_of and not entry.standard)
    spoken = (entry for entry in entries if entry.kind not in SILENT_ROLES)
    return [f"{entry.name}{{#1}}" if entry.kind == "accent" else entry.name for entry in spoken]


def can_say(rules: Rulebook, key: str) -> bool:
    try:
        terms = parse_pattern(key)
    except LatexError:
        return True
    term = terms[0]
    if term.rows:
        return any(bind(pattern.terms, terms) is not None for pattern in rules.patterns_at(term, several_items=False))
    if role(term) in SILENT_ROLES or (term.kind == "symbol" and term.text.isalpha()) or term.kind == "number":
        return True
    small = symbols.command_for((symbols.character(term.text) or "").lower()) if term.kind == "symbol" else None
    spellings = [term, *(parse_pattern(small) if small else ())]
    return any(rule.say for each in spellings for rule in rules.rules_of(each))


def _in_named_notation(rules: Rulebook, row: Terms) -> Iterator[Term]:
    """The symbols that need no words of their own, as the KL of `D_{KL}` does not."""
    for at, term in enumerate(row):
        for pattern in (*rules.patterns_at(term, several_items=False), *rules.patterns_at(term, several_items=True)):
            run = row[max(at - pattern.anchor_at, 0) :][: len(pattern.terms)]
            if any(rule.say for rule in pattern.rules) and bind(pattern.terms, run) is not None:
                yield from _leaves(pattern.terms)


def _leaves(terms: Terms) -> Iterator[Term]:
    for term in terms:
        yield term
        for row in term.rows:
            yield from _leaves(row)


def _keys(row: tree.Row) -> Iterator[str]:
    for item in row:
        node = item.base if isinstance(item, tree.Scripts) else item
        if isinstance(node, tree.Accent) and symbols.kind(node.command) == "accent":
            yield f"{symbols.canonical(node.command)}{{#1}}"
        elif isinstance(node, tree.Symbol | tree.Name):
            yield to_latex((tree.Symbol(node.name) if isinstance(node, tree.Symbol) else node,))
