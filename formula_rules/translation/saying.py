"""The lattice for printing: only what people say, spelled as in the pack.

A cost here is a rank: how far down the list of natural readings a reading stands.
"""

from collections.abc import Mapping, Sequence

from formula_rules.latex.compound_numbers import Mixed, Recurring
from formula_rules.latex.conventions import DIFFERENTIAL_OPERATORS
from formula_rules.latex.terms import SILENT_ROLES, Term, Terms, core, is_letter, is_sum, is_whole_number, role
from formula_rules.packs.language import Language
from formula_rules.packs.schema import Rule, Structure
from formula_rules.packs.templates import Choice, Key
from formula_rules.translation import compound_numbers, items, letters
from formula_rules.translation.automata import Compiler, Phrase, Production
from formula_rules.translation.lattice import Alternatives, Lattice
from formula_rules.translation.rows import RowAutomaton

_RANKS_FOR_A_POINT = 2  # A reading that the pack gives a cost is less natural too.
_RANK_OF_CASE_OR_FONT = 2  # "capital A"
_RANK_OF_NUMBER_IN_WORDS = 1
_RANK_OF_LIMITS_LAST = 3


class SayingLattice(Lattice):
    def __init__(self, language: Language, macros: Mapping[str, str]) -> None:
        compiler = Compiler(lambda word: (word,), lambda rank, cost: rank + round(_RANKS_FOR_A_POINT * cost))
        super().__init__(language, macros, compiler)

    def limits(self, term: Term) -> Phrase:
        _, lower, upper = term.rows
        return self.shared(("limits", term), (*lower, *upper), lambda: items.limits(self, term))

    def _alternatives(self, rules: Sequence[Rule]) -> Alternatives:
        said = [template for rule in rules for template in rule.say]
        return [((template,), rank) for rank, template in enumerate(said)]

    def _neutral_templates(self, structure: Structure, rules: Sequence[Rule]) -> list[Choice | None]:
        return [] if _says(rules) else [structure.plain]

    def _item(self, term: Term, named: list[Production]) -> list[Production]:
        productions = named + items.productions(self, term, is_named=bool(named))
        return [Production(each.start, each.parts, each.cost + rank) for rank, each in enumerate(productions)]

    def _new_row(self, terms: Terms) -> RowAutomaton:
        return _SaidRow(self, terms)

    def _counted(self, terms: Terms, form: str) -> list[Production]:
        numbers = self.language.numbers
        if is_whole_number(terms):
            return [self.words(words) for words in numbers.spell(terms[0].text, form)]
        if form == "ordinal" and len(terms) == 1 and numbers.letter_ordinals:  # "энное"
            return [self.words(word) for letter, word in numbers.letter_ordinals if letter == terms[0].text][:1]
        if form == "ordinal" and len(terms) == 1 and is_letter(terms[0]) and numbers.ordinal_endings:  # "n-th"
            ending = Phrase((), [self.words(f"-{numbers.ordinal_endings[0]}")])
            return [self.chain([self.phrase(terms), ending])]
        return []

    def _leaf(self, term: Term) -> list[Production]:
        if term.kind == "text":
            return [self.words(term.text)]
        if term.kind == "symbol" and is_letter(term):
            bare = self._symbol(term, letters.small_form(term))
            return letters.with_case_and_font(self, term, bare, _RANK_OF_CASE_OR_FONT)
        if term.kind == "symbol":
            return [self._symbol(term, term)]
        rules = self.rulebook.rules_of(term)
        by_rules = [Production(self.automaton(rules))] if rules else []
        if term.kind == "number":
            spellings = self.language.numbers.spell(term.text)
            return [
                self.keys(term.text),
                *(self.words(each, _RANK_OF_NUMBER_IN_WORDS) for each in spellings),
                *by_rules,
            ]
        if _says(rules):
            return by_rules
        return [*by_rules, self.words(term.text.replace("_", " "))]

    def _symbol(self, term: Term, small: Term) -> Production:
        """The symbol itself is printed only for want of words."""
        rules = letters.rules_of_symbol(self.rulebook, term, small)
        if _says(self.rulebook.rules_of(small._replace(font=""))):
            return Production(self.automaton(rules))
        name = self.language.name_of_letter(small.text) or term.text.lstrip("\\") or term.text
        itself = () if role(term) in SILENT_ROLES else (Key(name),)
        rank = 1.0 if _says(rules) else 0.0
        return Production(self.automaton(rules, [(itself, rank)]))


class _SaidRow(RowAutomaton):
    def _link(self, at: int) -> Phrase | None:
        """Nobody says "for all of x", or "x times d x"."""
        outline = self.outline
        if outline.roles[at - 1] == "prefix" and core(self.terms[at - 1]).text not in DIFFERENTIAL_OPERATORS:
            return None
        touches_differential = at in outline.differentials or at - 1 in outline.differentials
        if touches_differential and not outline.is_operation(at - 1):
            return None
        return super()._link(at)

    def _application(self, function: Terms, argument: Terms) -> list[Production]:
        if len(argument) == 1 and argument[0].kind == "fence":
            (body,) = argument[0].rows
            if not is_sum(body):  # "f of x" needs no brackets.
                argument = body
        return self.lattice.structure("application", function=function, argument=argument)

    def _compound_number(self, value: Mixed | Recurring) -> list[Production]:
        return compound_numbers.said(self.lattice, value)

    def _is_said_apart_from_argument(self, at: int) -> bool:
        return False

    def _span_cost(self, earlier: int) -> float:
        return earlier

    def _limits_last_cost(self) -> float:
        return _RANK_OF_LIMITS_LAST


def _says(rules: Sequence[Rule]) -> bool:
    return any(rule.say for rule in rules)
