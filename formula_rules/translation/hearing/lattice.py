"""The lattice that speech is aligned with. Its words are keys, and its costs are points."""

from collections.abc import Mapping, Sequence

from formula_rules.latex.terms import Term, Terms
from formula_rules.packs.language import Language
from formula_rules.packs.schema import Rule, Structure
from formula_rules.packs.templates import Choice, Slot, has_words
from formula_rules.settings import tuning
from formula_rules.translation import items
from formula_rules.translation.automata import Compiler, Phrase, Production
from formula_rules.translation.grouping import needs_brackets
from formula_rules.translation.hearing import leaves, loose_items
from formula_rules.translation.hearing.rows import HeardRow
from formula_rules.translation.lattice import Alternatives, Lattice
from formula_rules.translation.rows import RowAutomaton


class HearingLattice(Lattice):
    def __init__(self, language: Language, macros: Mapping[str, str]) -> None:
        super().__init__(language, macros, Compiler(language.speller.keys, lambda rank, cost: cost))

    def limits(self, term: Term) -> Phrase:
        _, lower, upper = term.rows
        return self.shared(("limits", term), (*lower, *upper), lambda: loose_items.limits(self, term))

    def called(self, production: Production, callee: Slot | Phrase) -> Phrase:
        """A speaker may put brackets round a numerator or the like, though none are written."""
        phrase = super().called(production, callee)
        if isinstance(callee, Phrase) or callee.form or not needs_brackets(callee.name, phrase.terms):
            return phrase
        if isinstance(production.parts[callee.name], Phrase):
            return phrase
        return self.shared("grouped", phrase.terms, lambda: [*phrase.productions, *self._in_spoken_brackets(phrase)])

    def _in_spoken_brackets(self, body: Phrase) -> list[Production]:
        rules = self.rulebook.structures.get("brackets", ())
        said = [sequence for rule in rules for template in rule.say for sequence in template.alternatives]
        worded: Alternatives = [(sequence, 0) for sequence in said if has_words(sequence)]
        return [Production(self.compiler.state(worded), {"body": body})] if worded else []

    def _alternatives(self, rules: Sequence[Rule]) -> Alternatives:
        return heard_alternatives(rules)

    def _neutral_templates(self, structure: Structure, rules: Sequence[Rule]) -> list[Choice | None]:
        return [structure.plain, structure.unsaid]

    def _leaf(self, term: Term) -> list[Production]:
        return leaves.productions(self, term)

    def _item(self, term: Term, named: list[Production]) -> list[Production]:
        is_named = bool(named)
        return named + items.productions(self, term, is_named) + loose_items.productions(self, term, is_named)

    def _counted(self, terms: Terms, form: str) -> list[Production]:
        return leaves.counted(self, terms, form)

    def _new_row(self, terms: Terms) -> RowAutomaton:
        return HeardRow(self, terms)


def heard_alternatives(rules: Sequence[Rule]) -> Alternatives:
    """What a rule says is free. What it only hears counts as misheard, unless it states a cost of its own."""
    found: Alternatives = [((template,), 0) for rule in rules for template in rule.say]
    for template in (template for rule in rules for template in rule.hear):
        for heard in template.alternatives:
            states_cost = any(isinstance(element, float) for element in heard)
            found.append(((Choice((heard,)),), 0 if states_cost else tuning.MISHEARD))
    return found
