"""What a pack may hold."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from formula_rules.errors import Notice
from formula_rules.latex.terms import Terms
from formula_rules.packs.file_words import FileWord
from formula_rules.packs.inflections import Paradigm
from formula_rules.packs.labels import LabelText
from formula_rules.packs.passages import PassageRule
from formula_rules.packs.sounds import SoundRules
from formula_rules.packs.templates import Choice, Template, parse_template
from formula_rules.settings.yaml_file import Entry, read_yaml

FORMAT = 1

ABOUT = {
    "code": "The language's code, such as fr or de-CH",
    "name": "The language's name",
    "extends": "The code of a language whose rules this one adds to",
    "locale": "The code under which the libraries know its numbers and word frequencies, if that differs",
}
WORD_LISTS = {
    "articles": "Words that may stand anywhere in a formula at almost no cost",
    "fillers": "Hesitations and asides that interrupt a formula",
    "qualifiers": "Fillers that doubt, limit or correct what is said, so that no formula replaces a passage with one",
    "descriptors": "Nouns that introduce a symbol, as in 'the function f'",
    "maths": "Words that change a formula, so that they are never skipped; one of several words is never cut apart",
    "everyday": "Letters, numbers and maths words that are mostly prose",
    "binding": "Words that tie themselves to the symbol before them, such as 'squared'",
    "denials": "Words such as 'not', which a passage never passes over as part of an aside unless commas set it apart",
    "closers": "Fillers which say that all before them is meant, as 'all' does in 'x plus one, all over two'",
    "openers": "First words of a sentence that hint at a new slide, such as 'so'",
    "transitions": "Single words early in a sentence that announce a new slide, such as 'next'",
    "raising": "What leads from a base to its exponent, such as 'to the'",
    "multiplying": "Words that multiply or divide, such as 'times' and 'over'",
    "relating": "Words that begin a relation, such as 'is' and 'less'",
    "links": "Words that lead from a function to its argument, such as 'of'",
    "conjunctions": "Words that list two formulae without joining them, such as 'and'",
    "pronouns": "Pronouns that look like a symbol, such as 'I' and 'one of'",
    "after_symbols": "Words that follow a symbol but never an article, such as 'becomes'; -s stands for an ending",
    "after_commas": "Words before which spelling demands a comma, so that it is no pause",
    "endings": "Inflections, which may be swapped for each other",
    "letter_plurals": "What makes the plural of a letter, as in 'the xs'; only where not all `endings` do",
    "elisions": "Short words that an apostrophe joins to the next",
    "contractions": "Forms that count as another word wherever a rule has that word, as in du = de",
    "fusions": "Two words that a reading prints as one, as in de el = del",
    "letter_names": "In another script: the words and look-alikes that stand for Latin letters, as in икс = x",
    "loanwords": "Words that the language shares with English, so that a check does not report them",
    "frequent": "The commonest words, the most frequent first; only where wordfreq lacks the language",
}
NUMBER_TABLES = {
    "cardinals": "Number words that the libraries lack, by value",
    "ordinals": "Ordinals that the libraries lack, by value",
    "fractions": "Irregular fraction words by denominator: the singular first, the plural last",
}
NUMBER_WORDS = {
    "point": "What is said for the decimal mark",
    "whole": "What follows the whole part of a decimal that is said in tenths or hundredths, as целых does",
    "zero_before_places": "Words for zero after which the decimal mark may go unsaid, as in ноль пять",
    "ordinal_endings": "What makes an ordinal of digits or of a letter",
    "letter_ordinals": "The ordinals of letters, where no ending makes them, as in энное = n",
    "fraction_endings": "What makes a fraction word of an ordinal: the singular first, the plural last; - is nothing",
    "decimal_mark": "How the decimal mark is written, point or comma; it tells whether 1,250 is more than a thousand",
    "zero_digits": "Words that are a zero only among digits, as 'oh' is",
    "mixed": "What is said between the whole number and the fraction of a mixed number; - is nothing",
    "mixed_words": "Fixed words in mixed numbers, as in 'and a half = 1/2'; after a - they join the number's word",
    "recurring": "Wordings for the digits of a decimal that recur, with ... for these digits",
}
BASE_RULES = {
    "greek": "Names of Greek letters",
    "summation": "Words for sums, integrals and products",
    "functions": "Names of functions",
    "negations": "Negations",
    "conjunctions": "Conjunctions",
    "accents": "Names of accents",
    "operators": "Names of operators and relations",
    "common_maths": "Those of the 1,000 most frequent words that formulae use too",
}
NAME_LISTS = {
    "stops": "Words that are never a part of a name: pronouns, prepositions, the commonest verbs",
    "kinds": "Words that say what kind of thing a symbol is, such as 'matrix', and are no name by themselves",
    "qualities": "Adjectives that make no name of such a word, such as 'positive'",
    "headings": "Nouns that stand beside a formula without naming its symbol, such as 'example'",
    "joiners": "Words that tie a second noun to a name, as in 'the mass of the sun'",
    "measures": "Nouns after which a symbol belongs to the whole name, as in 'the number of samples N'",
    "noun_endings": "Endings that show a word to be a noun",
    "endings": "Further inflections of names, beside those under `words`",
    "participles": "Endings of a word that begins a clause after a name, as in 'the force acting on it'",
    "ignore": "Names that are not learnt",
}
NAME_SETTINGS = {
    "patterns": "How slides name a symbol, as in 'where {symbol} is the {name}'",
    "head": "Which word of a name is its noun: last, first or capitalised",
    "learn": "false: no names are learnt from the slides",
}
NAME_SLOTS = ("symbol", "name", "noun", "article", "edge")
NAME_HEADS = ("last", "first", "capitalised")
CLASSES = {
    "number": "a number",
    "letter": "a letter, with or without font, accent, index or primes",
    "name": "a function's name",
    "single": "one symbol",
    "compound": "several items",
    "sum": "several items with a sign or relation between them",
    "simple": "letters, numbers and signs, with no bracket, fraction, root, function or relation among them",
}


class Structure(NamedTuple):
    about: str
    example: str
    slots: tuple[str, ...]
    tests: tuple[str, ...]
    plain: Choice | None
    unsaid: Choice | None


class Rule(NamedTuple):
    """`when` gives for a slot the classes or formulae of which it must be one. `examples` maps LaTeX to words."""

    say: tuple[Template, ...]
    hear: tuple[Template, ...]
    when: dict[str, list[str | Terms]]
    examples: dict[str, Entry]
    replace: bool
    place: Entry


@dataclass
class Pack:
    """One file or folder. A symbol is its key as written, that key parsed, and its rule.

    `untranslated` lists the entries that were left empty. `file_words_place` is that of a list that has words.
    """

    about: dict[str, Entry] = field(default_factory=dict)
    symbols: list[tuple[str, Terms, Rule]] = field(default_factory=list)
    structures: list[tuple[str, Rule]] = field(default_factory=list)
    words: list[tuple[str, list[str]]] = field(default_factory=list)
    numbers: list[tuple[str, int, list[str]]] = field(default_factory=list)
    transliterations: dict[str, str] = field(default_factory=dict)
    inflections: list[Paradigm] = field(default_factory=list)
    sounds: list[SoundRules] = field(default_factory=list)
    base_rules: list[tuple[str, list[str]]] = field(default_factory=list)
    name_patterns: list[tuple[Template, Entry]] = field(default_factory=list)
    name_words: list[tuple[str, list[str]]] = field(default_factory=list)
    name_head: str = ""
    learns_names: bool | None = None
    passages: list[PassageRule] = field(default_factory=list)
    labels: dict[str, LabelText] = field(default_factory=dict)
    file_words: list[tuple[str, list[FileWord]]] = field(default_factory=list)
    file_words_place: Entry | None = None
    untranslated: list[tuple[str, Entry]] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)


@cache
def structures() -> dict[str, Structure]:
    entries = read_yaml(Path(__file__).with_name("structures.yaml")).mapping()
    return {name: _structure(entry) for name, entry in entries.items() if name != "format"}


def _structure(entry: Entry) -> Structure:
    given = {key: value.text() for key, value in entry.mapping().items()}
    slots, tests = (tuple(given.get(key, "").split()) for key in ("slots", "tests"))
    plain, unsaid = (parse_template(given[key]) if key in given else None for key in ("plain", "unsaid"))
    return Structure(given["about"], given["example"], slots, tests, plain, unsaid)
