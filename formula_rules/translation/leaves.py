"""The ways to say what has no parts: a letter, a sign, a name, a number or text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from formula_rules.latex import symbols
from formula_rules.latex.terms import Term, Terms, is_letter, number, role, symbol
from formula_rules.packs.numbers import key_of, values_of
from formula_rules.packs.templates import Choice, Key, Sequence
from formula_rules.translation.automata import Phrase, Way

if TYPE_CHECKING:
    from formula_rules.translation.lattice import Lattice

GARBLED = "#garbled"
"""The key of a word that is too garbled to tell which symbol it was."""

UNSAID = 6.0
_UNSAID_BY_ROLE = {"relation": 5.0, "prefix": 4.0, "dots": 0.3, "punctuation": 0.0, "open": 0.0, "close": 0.0}
_UNSAID_BY_NAME = {
    "\\cdot": 0.5,
    "\\times": 0.7,
    "*": 0.7,
    "\\circ": 3.0,
    ":": 0.5,
    "\\mid": 2.0,
    "\\|": 1.5,
    "\\%": 1.5,
}
_UNSAID_WORD = 1.0
_OTHER_NOTATION = 1.5
_AS_PERCENT = 0.5
_QUARTERS = {"0.5": (1, 2), "0.25": (1, 4), "0.75": (3, 4)}
_LONGEST_SPELLED = 16


def ways(lattice: Lattice, term: Term) -> list[Way]:
    if term.kind == "number":
        found = _number(lattice, term)
    elif term.kind == "text":
        found = _text(lattice, term.text)
    elif term.kind == "name":
        found = _name(lattice, term)
    else:
        found = _letter(lattice, term) if is_letter(term) else [_symbol(lattice, term, term)]
    if lattice.printing:
        return found
    if term.kind == "symbol" and term.text.isalpha():
        found.append(lattice.words(initial_key(term.text)))
    if term.kind in ("symbol", "name") and role(term) not in ("punctuation", "open", "close", "dots"):
        found.append(lattice.words(GARBLED))
    return [*found, lattice.silence(_UNSAID_BY_NAME.get(term.text, _UNSAID_BY_ROLE.get(role(term), UNSAID)))]


def initial_key(word: str) -> str:
    """A letter often stands for a word that begins with it, as F does for "failure"."""
    return f"#initial {word[0].lower()}"


def counting_ways(lattice: Lattice, terms: Terms, form: str) -> list[Way]:
    """The terms as an ordinal or a fraction word."""
    numbers, found = lattice.language.numbers, []
    is_whole = len(terms) == 1 and terms[0].kind == "number" and terms[0].text.isdecimal()
    if is_whole and (lattice.printing or not numbers.reads_any_number):
        found += [_spelled(lattice, words) for words in numbers.spell(terms[0].text, form)]
    if is_whole and not lattice.printing:
        found.append(lattice.words(key_of(terms[0].text, form)))
    takes_ending = len(terms) == 1 and is_letter(terms[0]) if lattice.printing else bool(terms)
    if form == "ordinal" and takes_ending and numbers.ordinal_endings:
        endings = [f"-{numbers.ordinal_endings[0]}"] if lattice.printing else numbers.ordinal_endings
        ending = Phrase((), [_spelled(lattice, each) for each in endings])
        found.append(lattice.chain([lattice.phrase(terms), ending]))
    return found


def _spelled(lattice: Lattice, words: str, cost: float = 0) -> Way:
    return Way(lattice.rules.compiler.state([(tuple(words.split()), 0)]), None, cost)


def _symbol(lattice: Lattice, term: Term, small: Term) -> Way:
    """A transcript may hold the sign itself. It is printed only for want of words."""
    rules = lattice.rules.rules_of(term)
    if small != term and not any(rule.replace for rule in rules):
        rules = rules + lattice.rules.rules_of(small)
    own: list[tuple[Sequence, float]]
    if not lattice.printing:
        own = [((Key(small.text if len(small.text) > 1 else lattice.language.speller.key(small.text)),), 0.0)]
        if not rules and len(term.text) > 2:
            own.append(((Key(term.text[1:].lower()),), 0.0))
    elif any(rule.say for rule in lattice.rules.rules_of(small._replace(font=""))):
        own = []
    else:
        silent = role(term) in ("punctuation", "open", "close")
        own = [(() if silent else (Key(term.text.lstrip("\\") or term.text),), float(any(rule.say for rule in rules)))]
    return Way(lattice.rules.automaton(rules, own))


def _letter(lattice: Lattice, term: Term) -> list[Way]:
    character = symbols.character(term.text) or term.text
    lower = character.lower()
    small = term if lower == character else symbol(symbols.command_for(lower) or lower)
    bare = _symbol(lattice, term, small)
    letter = Phrase((term,), [bare])
    rank = 2 if lattice.printing else 0
    found = [bare, *lattice.structure("small" if lower == character else "capital", rank, letter=letter)]
    return found + lattice.structure("font", rank, term.font, letter=letter) if term.font else found


def _name(lattice: Lattice, term: Term) -> list[Way]:
    rules = lattice.rules.rules_of(term)
    found = [Way(lattice.rules.automaton(rules))] if rules else []
    if not (lattice.printing and any(rule.say for rule in rules)):
        found.append(_spelled(lattice, term.text.replace("_", " ")))
    if not lattice.printing and term.text.isalnum() and len(term.text) <= 5:
        found.append(lattice.words(*lattice.language.speller.key(term.text), cost=0.3))
    return found


def _number(lattice: Lattice, term: Term) -> list[Way]:
    numbers, digits = lattice.language.numbers, term.text
    rules = lattice.rules.rules_of(term)
    found = [Way(lattice.rules.automaton(rules))] if rules else []
    if lattice.printing:
        return [lattice.words(digits), *(_spelled(lattice, words, 1) for words in numbers.spell(digits)), *found]
    values = values_of(digits)
    found += [lattice.words(value) for value in values]
    if not numbers.reads_any_number:
        found += [_spelled(lattice, words) for words in numbers.spell(digits)]
    if digits.isdecimal() and 1 < len(digits) <= _LONGEST_SPELLED:
        found.append(lattice.words(*digits, cost=1))
    if values and values[0].startswith("0."):
        places = values[0][2:].ljust(2, "0")
        percent = Phrase((), [lattice.words(f"{int(places[:2])}.{places[2:]}".rstrip("."))])
        sign = Phrase((), [_symbol(lattice, symbol("\\%"), symbol("\\%"))])
        found.append(lattice.chain([percent, sign], _AS_PERCENT))
    if values and values[0] in _QUARTERS:
        above, below = map(number, _QUARTERS[values[0]])
        found += lattice.structure("fraction", _OTHER_NOTATION, numerator=above, denominator=below)
    return found


def decimal_ways(lattice: Lattice, numerator: Terms, denominator: Terms) -> list[Way]:
    """A simple fraction read as a decimal."""
    for value, parts in _QUARTERS.items():
        if not lattice.printing and (numerator, denominator) == tuple(map(number, parts)):
            return [lattice.words(value, cost=_OTHER_NOTATION)]
    return []


def _text(lattice: Lattice, text: str) -> list[Way]:
    if lattice.printing:
        return [_spelled(lattice, text)]
    words = [key for key in lattice.language.speller.keys(text) if key[0].isalnum()][:30]
    state = lattice.rules.compiler.state(
        [(tuple(Choice(((word,), (_UNSAID_WORD + 1 / len(words),))) for word in words), 0)]
    )
    return [Way(state)]
