"""The lattice for printing: only what people say, spelled as in the pack.

A cost here is a rank: how far down the list of natural readings a reading stands.
"""

from collections.abc import Mapping, Sequence

from formula_rules.latex.conventions import PLACEHOLDER_AS_SAID
from formula_rules.latex.terms import (
    SILENT_ROLES,
    Term,
    Terms,
    core,
    is_letter,
    is_plain_operand,
    is_prose,
    is_sum,
    is_whole_number,
    role,
)
from formula_rules.packs import templates
from formula_rules.packs.language import Language
from formula_rules.packs.patterns import Bindings
from formula_rules.packs.schema import Rule, Structure
from formula_rules.packs.templates import Choice, Key, Slot
from formula_rules.translation import grouping, items, letters
from formula_rules.translation.automata import Compiler, Phrase, Production, State
from formula_rules.translation.first_wording import ends_in_slot, first_wording, is_between_words
from formula_rules.translation.lattice import Alternatives, Lattice
from formula_rules.translation.misleading import would_mislead
from formula_rules.translation.rows import RowAutomaton
from formula_rules.translation.rulebook import Pattern
from formula_rules.translation.said_rows import SaidRow

_RANKS_FOR_A_POINT = 2  # A reading that the pack gives a cost is less natural too.
_RANK_OF_CASE_OR_FONT = 2  # "capital A"
_RANK_OF_NUMBER_IN_WORDS = 1
_RANK_OF_SILENT_GROUPING = 2  # "a plus b squared" for (a + b)²
_MOST_DIGITS_IN_A_FRACTION_WORD = 2  # besides final zeros
_HEARD_IN_WORDS = ("brackets", "index")
"""Without a word of their own, these structures sound like another formula."""
_BEFORE_A_PAUSE = ("base", "numerator", "top", "function")
_RANGES = ("\\in", "\\subset", "\\subseteq", "<", ">", "\\leq", "\\geq", "\\neq", "\\sim")
_HALF_OPEN = ("[ )", "( ]")
_DOT = Term("symbol", "\\cdot")

PAUSE = ","


class SayingLattice(Lattice):
    def __init__(self, language: Language, macros: Mapping[str, str]) -> None:
        compiler = Compiler(lambda word: (word,), lambda rank, cost: rank + round(_RANKS_FOR_A_POINT * cost))
        super().__init__(language, macros, compiler)
        self.pause = Phrase((), [self.keys(PAUSE), self.silence(_RANK_OF_SILENT_GROUPING)])
        self.times = self._in_words(self.rulebook.structures.get("product", ()))

    def spoken_mark(self, mark: Term) -> Phrase:
        """A comma or the like, by its name."""
        return self.shared("mark", (mark,), lambda: self._in_words(self.rulebook.rules_of(mark)).productions)

    def as_attribute(self, relation: Term) -> Phrase:
        """Without the optional verb that its wordings begin with: "for all x in A", but "x is in A"."""
        said = [each for rule in self.rulebook.rules_of(relation) for say in rule.say for each in say.alternatives]
        shortened = [sequence[1:] for sequence in said if len(sequence) > 1 and _is_optional(sequence[0])]
        if not shortened:
            return self.phrase((relation,))
        ranked: Alternatives = [(sequence, rank) for rank, sequence in enumerate(shortened)]
        return self.shared("attribute", (relation,), lambda: [Production(self.compiler.state(ranked))])

    def called(self, production: Production, callee: Slot | Phrase) -> Phrase:
        if isinstance(callee, Phrase) or callee.form:
            return super().called(production, callee)
        filler = production.parts[callee.name]
        if isinstance(filler, Phrase):
            return filler
        part: Terms = filler
        for start, end, name in letters.words_among(self, part):
            if end - start == len(part):
                return self.phrase((name,))
        if callee.name == "index" and len(part) > 1 and all(map(is_plain_operand, part)):  # "W sub i j"
            return self.shared("letters", part, lambda: [self.chain([self.phrase((term,)) for term in part])])
        if self._is_attribute(production, callee, part):
            return self.shared("attribute", part, lambda: [self._with_attribute(part)])
        if part == (_DOT,):
            return self.phrase((PLACEHOLDER_AS_SAID,))
        if self._needs_brackets(production, callee, part):
            part = (Term("fence", "( )", "", (part,)),)
        if self._leads(production, callee) and self.ends_open(part):
            return self.shared("paused", part, lambda: [self.chain([self.phrase(part), self.pause])])
        return self.phrase(part)

    def ends_open(self, terms: Terms) -> bool:
        """Whether their first reading ends in a part that could go on, as "1 over x" does and "x squared" does not."""
        if len(terms) > 1 and len(terms) in self.row(terms).outline.arguments.values():
            return True
        if not terms or not terms[-1].rows or terms[-1].kind in ("accent", "limits"):
            return False
        last = terms[-1]
        if last.kind == "index" and core(last).kind != "fence":  # The pack may have words for ‖x‖₂.
            return is_sum(last.rows[1]) or grouping.needs_brackets("index", last.rows[1])
        if last.kind == "power" and is_whole_number(last.rows[1]):
            return False
        first = min(self.phrase((last,)).productions, key=lambda production: production.cost, default=None)
        return first is not None and ends_in_slot(first_wording(self, first))

    def pattern(self, pattern: Pattern, bound: Bindings) -> list[Production]:
        if not _says(pattern.rules) or would_mislead(pattern.terms, bound):
            return []
        return super().pattern(pattern, bound)

    def structure(self, name: str, cost: float = 0, font: str = "", **parts: Terms | Phrase) -> list[Production]:
        """A case that begins with the author's own word, such as "otherwise", needs none of the pack's."""
        value, condition = parts.get("value"), parts.get("condition")
        if isinstance(value, tuple) and isinstance(condition, tuple) and any(map(is_prose, condition[:1])):
            return [self.chain([self.phrase(value), *(self.phrase(each) for each in (condition[:1], condition[1:]))])]
        return super().structure(name, cost, font, **parts)

    def link(self, name: str) -> Phrase:
        """Entries of a table are kept apart by a pause."""
        link = super().link(name)
        if name != "separator":
            return link
        return self.shared("paused separator", (), lambda: [self.chain([self.pause, link])])

    def _needs_brackets(self, production: Production, slot: Slot, part: Terms) -> bool:
        return grouping.needs_brackets(slot.name, part) and not is_between_words(slot, first_wording(self, production))

    def _leads(self, production: Production, slot: Slot) -> bool:
        """Whether the slot comes before the words that say what is done to it: "f of x, squared"."""
        if slot.name not in _BEFORE_A_PAUSE and not slot.name.isdecimal():
            return False
        return first_wording(self, production)[:1] == [slot]

    def _is_attribute(self, production: Production, slot: Slot, part: Terms) -> bool:
        """Whether the part only introduces a variable, as the x ∈ A of a sum, a set or a quantifier does."""
        is_before_last_slot = slot.name.isdecimal() and int(slot.name) < len(production.parts)
        introduces = slot.name in ("lower", "index") or is_before_last_slot
        return introduces and len(part) > 2 and is_letter(part[0]) and part[1].text in _RANGES

    def _with_attribute(self, part: Terms) -> Production:
        return self.chain([self.phrase(part[:1]), self.as_attribute(part[1]), self.phrase(part[2:])])

    def _in_words(self, rules: Sequence[Rule]) -> Phrase:
        alternatives = _words_first(rules)
        return Phrase((), [Production(self.compiler.state(alternatives)) if alternatives else self.silence(0)])

    def _structure_state(self, name: str, fitting: tuple[int, ...]) -> State | None:
        rules = [self.rulebook.structures[name][index] for index in fitting]
        if name in _HEARD_IN_WORDS and _says(rules):
            return self.compiler.state(_words_first(rules))
        return super()._structure_state(name, fitting)

    def limits(self, term: Term) -> Phrase:
        _, lower, upper = term.rows
        return self.shared(("limits", term), (*lower, *upper), lambda: items.limits(self, term))

    def _alternatives(self, rules: Sequence[Rule]) -> Alternatives:
        said = [template for rule in rules for template in rule.say]
        return [((template,), rank) for rank, template in enumerate(said)]

    def _neutral_templates(self, structure: Structure, rules: Sequence[Rule]) -> list[Choice | None]:
        return [] if _says(rules) else [structure.plain]

    def _item(self, term: Term, named: list[Production]) -> list[Production]:
        productions = named
        if not (named and term.text in _HALF_OPEN):  # Words for plain brackets would not say which end is open.
            productions = named + items.productions(self, term, is_named=bool(named))
        return [Production(each.start, each.parts, each.cost + rank) for rank, each in enumerate(productions)]

    def _new_row(self, terms: Terms) -> RowAutomaton:
        return SaidRow(self, terms)

    def _counted(self, terms: Terms, form: str) -> list[Production]:
        numbers = self.language.numbers
        if is_whole_number(terms):
            if form != "ordinal" and len(terms[0].text.rstrip("0")) > _MOST_DIGITS_IN_A_FRACTION_WORD:
                return []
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
                self.keys(self.language.numbers.written(term.text)),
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


def _says(rules: Sequence[Rule]) -> bool:
    return any(rule.say for rule in rules)


def _is_optional(element: templates.Element) -> bool:
    return isinstance(element, Choice) and () in element.alternatives


def _words_first(rules: Sequence[Rule]) -> Alternatives:
    """What the rules say, with the wordings that have no word of their own put last."""
    said = [sequence for rule in rules for template in rule.say for sequence in template.alternatives]
    audible = [sequence for sequence in said if _is_audible(sequence)]
    ranked: Alternatives = [((Choice((sequence,)),), rank) for rank, sequence in enumerate(audible)]
    last = _RANK_OF_SILENT_GROUPING if audible else 0
    return ranked + [((Choice((sequence,)),), last) for sequence in said if sequence not in audible]


def _is_audible(sequence: templates.Sequence) -> bool:
    is_inflected = any(isinstance(element, Slot) and element.form for element in sequence)
    return is_inflected or templates.has_words(sequence)
