"""How a letter, a sign, a name, a number or text may be heard, or go unsaid."""

from formula_rules.latex.terms import SILENT_ROLES, Term, Terms, is_letter, is_whole_number, number, role, symbol
from formula_rules.packs.keys import GARBLED, compound_key, initial_key, number_key
from formula_rules.packs.numbers import as_mixed, values_of
from formula_rules.packs.templates import Choice, Key
from formula_rules.settings import tuning
from formula_rules.translation import letters
from formula_rules.translation.automata import Phrase, Production
from formula_rules.translation.lattice import Alternatives, Lattice

SIMPLE_FRACTIONS = {
    "0.5": (number(1), number(2)),
    "0.25": (number(1), number(4)),
    "0.75": (number(3), number(4)),
}
"""Speakers say either form, whichever is written."""

_TYPED_SIGNS = {"\\leq": ("<", "="), "\\geq": (">", "=")}  # as people type them into captions
_MOST_DIGITS_SPELLED = 16
_MOST_LETTERS_SPELLED = 5
_MOST_WORDS_OF_TEXT = 30


def productions(lattice: Lattice, term: Term) -> list[Production]:
    unsaid = tuning.UNSAID_BY_ROLE.get(role(term), tuning.UNSAID_SYMBOL)
    return [*spoken(lattice, term), lattice.silence(tuning.UNSAID_BY_SYMBOL.get(term.text, unsaid))]


def spoken(lattice: Lattice, term: Term) -> list[Production]:
    """All but the one in which it goes unsaid."""
    found = _by_its_words(lattice, term)
    if term.kind == "symbol" and term.text.isalpha():
        found.append(lattice.keys(initial_key(term.text)))
    if term.kind in ("symbol", "name") and role(term) not in (*SILENT_ROLES, "dots"):
        found.append(lattice.keys(GARBLED))
    return found


def counted(lattice: Lattice, terms: Terms, form: str) -> list[Production]:
    """The terms as an ordinal or a fraction word: "third", "thirds", "n plus first"."""
    numbers = lattice.language.numbers
    found = []
    if is_whole_number(terms):
        if not numbers.reads_any_number:
            found += [lattice.words(words) for words in numbers.spell(terms[0].text, form)]
        found.append(lattice.keys(number_key(terms[0].text, form)))
    if form == "ordinal" and terms and numbers.ordinal_endings:
        ending = Phrase((), [lattice.words(each) for each in numbers.ordinal_endings])
        found.append(lattice.chain([lattice.phrase(terms), ending]))
    return found


def _by_its_words(lattice: Lattice, term: Term) -> list[Production]:
    match term.kind:
        case "number":
            return _by_rules(lattice, term) + _number(lattice, term.text)
        case "name":
            return _by_rules(lattice, term) + _name(lattice, term.text)
        case "text":
            return [_text(lattice, term.text)]
    if is_letter(term):
        return letters.with_case_and_font(lattice, term, _symbol(lattice, term, letters.small_form(term)), cost=0)
    return [_symbol(lattice, term, term)]


def _by_rules(lattice: Lattice, term: Term) -> list[Production]:
    rules = lattice.rulebook.rules_of(term)
    return [Production(lattice.automaton(rules))] if rules else []


def _symbol(lattice: Lattice, term: Term, small: Term) -> Production:
    """A transcript may hold the sign itself, whose key is its command."""
    rules = letters.rules_of_symbol(lattice.rulebook, term, small)
    itself = small.text if len(small.text) > 1 else lattice.language.speller.key(small.text)
    further: Alternatives = [((Key(itself),), 0.0)]
    if term.text in _TYPED_SIGNS:
        further.append((tuple(map(Key, _TYPED_SIGNS[term.text])), 0.0))
    if not rules and len(term.text) > 2:  # The name of its command is the best guess.
        further.append(((Key(term.text[1:].lower()),), 0.0))
    return Production(lattice.automaton(rules, further))


def _name(lattice: Lattice, name: str) -> list[Production]:
    found = [lattice.words(name.replace("_", " "))]
    if name.isalnum() and len(name) <= _MOST_LETTERS_SPELLED:
        found.append(lattice.keys(*lattice.language.speller.key(name), cost=tuning.SPELLED_NAME))
    return found


def _number(lattice: Lattice, digits: str) -> list[Production]:
    numbers = lattice.language.numbers
    values = values_of(digits)
    found = [lattice.keys(value) for value in values]
    if not numbers.reads_any_number:
        found += [lattice.words(words) for words in numbers.spell(digits)]
    if digits.isdecimal() and 1 < len(digits) <= _MOST_DIGITS_SPELLED:
        found.append(lattice.keys(*digits, cost=tuning.DIGIT_BY_DIGIT))
    if values and values[0].startswith("0."):
        found.append(_as_percent(lattice, places=values[0].removeprefix("0.")))
    if values and (mixed := as_mixed(values[0])):
        found.append(lattice.keys(compound_key(mixed), cost=tuning.MIXED_FOR_DECIMAL))
    if values and values[0] in SIMPLE_FRACTIONS:
        numerator, denominator = SIMPLE_FRACTIONS[values[0]]
        found += lattice.structure("fraction", tuning.OTHER_NOTATION, numerator=numerator, denominator=denominator)
    return found


def _as_percent(lattice: Lattice, places: str) -> Production:
    places = places.ljust(2, "0")
    amount = Phrase((), [lattice.keys(f"{int(places[:2])}.{places[2:]}".rstrip("."))])
    sign = symbol("\\%")
    return lattice.chain([amount, Phrase((), [_symbol(lattice, sign, sign)])], tuning.AS_PERCENT)


def _text(lattice: Lattice, text: str) -> Production:
    """Each of its words may be left out."""
    words = [key for key in lattice.language.speller.keys(text) if key[0].isalnum()][:_MOST_WORDS_OF_TEXT]
    said_or_not = tuple(Choice(((word,), (tuning.UNSAID_TEXT_WORD + 1 / len(words),))) for word in words)
    return Production(lattice.compiler.state([(said_or_not, 0)]))
