"""How often decks need each entry of a pack, and how much of that a language has words for."""

import json
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from formula_rules.errors import FrmError, Notice
from formula_rules.latex.conventions import DERIVATIVES, is_derivative
from formula_rules.latex.terms import SILENT_ROLES, Term, Terms, role, terms_of
from formula_rules.latex.tree import Row
from formula_rules.packs.language import Language, load_language
from formula_rules.packs.patterns import bind, parse_pattern
from formula_rules.packs.schema import structures
from formula_rules.prepared import gather
from formula_rules.translation import items, letters
from formula_rules.translation.coverage import can_say
from formula_rules.translation.outline import OPENING_ROLES, Outline
from formula_rules.translation.rulebook import Rulebook

Needs = dict[str, float]
"""For a structure's name or a symbol's key, how often it is needed. The most needed comes first."""

TABLE = "needs.json"
_FIRST_ENTRIES = 35


class Coverage(NamedTuple):
    """`share` is of all needs. `lacking` has the most needed entry first."""

    share: float
    lacking: list[str]


def needs_of(decks: Sequence[Path], warnings: list[Notice]) -> Needs:
    """Those of these decks, or with none, those of lectures in general."""
    if not decks:
        usual: Needs = json.loads(files("frm_workflows.packs").joinpath(TABLE).read_text("utf-8"))
        return usual
    slides = gather(decks)
    warnings += slides.warnings
    counts = Entries().count([formula.row for formula in slides.formulas])
    if not counts:
        raise FrmError("has no formula that needs words", str(decks[0]))
    return dict(counts.most_common())


def relevant(needs: Needs, language: Language) -> Needs:
    """Latin letters need names only in a language of another script."""
    common_letters = "".join(language.frequencies.top(20))
    latin = sum(unicodedata.name(letter, "").startswith("LATIN") for letter in common_letters)
    if 2 * latin < len(common_letters):
        return needs
    return {key: need for key, need in needs.items() if not is_latin_letter(key)}


def coverage(needs: Needs, language: Language) -> Coverage:
    needs, rules = relevant(needs, language), Rulebook(language, {})
    named = {letter for meant in language.letter_names.values() for letter in meant}
    lacking = [key for key in needs if key not in named and not _has_words(rules, key)]
    total = sum(needs.values())
    return Coverage(1 - sum(needs[key] for key in lacking) / total if total else 1, lacking)


def first_entries(needs: Needs) -> list[str]:
    """Those with which an author begins: the most needed, and all Latin letters that need names."""
    most_needed = [key for key in needs if not is_latin_letter(key)][:_FIRST_ENTRIES]
    return [key for key in needs if key in most_needed or is_latin_letter(key)]


def share_of_first(needs: Needs, code: str) -> float:
    """The share that the first entries will cover, in a new pack for this language."""
    needs = relevant(needs, Language(code, []))
    return sum(needs[key] for key in first_entries(needs)) / sum(needs.values()) if needs else 1


def is_latin_letter(key: str) -> bool:
    return len(key) == 1 and key.isascii() and key.isalpha()


class Entries:
    """Finds the entries that a formula needs, among those that the English pack says."""

    def __init__(self) -> None:
        pack = load_language("en").packs[0]
        self._rules = Rulebook(Language("en", [pack]), {})
        self._keys = {terms: key for key, terms, rule in pack.symbols if rule.say}

    def count(self, formulas: Sequence[Row]) -> Counter[str]:
        """In how many of the formulae each is needed."""
        return Counter(key for formula in formulas for key in dict.fromkeys(self._of_row(terms_of(formula))))

    def _of_row(self, terms: Terms) -> Iterator[str]:
        yield from _between_items(terms)
        for term in terms:
            if term.rows:
                yield from _structures_of(term)
                yield from self._named(term)
            else:
                yield from self._of_leaf(term)
            for row in term.rows:
                yield from self._of_row(row)

    def _named(self, term: Term) -> list[str]:
        """The most general notation that fits, such as `|#1|`."""
        patterns = self._rules.patterns_at(term, several_items=False)
        fitting = [
            each.terms for each in patterns if each.terms in self._keys and bind(each.terms, (term,)) is not None
        ]
        return [self._keys[terms] for terms in fitting[-1:]]

    def _of_leaf(self, term: Term) -> list[str]:
        if term.kind not in ("symbol", "name") or role(term) in SILENT_ROLES:
            return []
        plain = term._replace(font="")
        small = letters.small_form(plain)
        if term.kind == "symbol" and is_latin_letter(small.text):
            return [small.text]
        return [self._keys[each,] for each in (term, plain, small) if (each,) in self._keys][:1]


def _between_items(terms: Terms) -> Iterator[str]:
    """The structures that have no sign."""
    if len(terms) < 2:
        return
    outline = Outline(terms)
    for at in range(1, len(terms)):
        if at - 1 in outline.arguments:
            yield "application"
        elif at in outline.differentials:
            yield "differential"
        elif outline.is_operation(at - 1):
            yield "operation"
        elif outline.roles[at - 1] == "operand" and outline.roles[at] in OPENING_ROLES:
            yield "product"


def _structures_of(term: Term) -> list[str]:
    match term.kind, term.rows:
        case "limits", _ if items.is_range(term):
            return ["range"]
        case "limits", (_, _, upper):
            return ["limits" if upper else "lower_limit"]
        case "fraction", (numerator, denominator) if is_derivative(numerator, denominator):
            return [DERIVATIVES[denominator[0].text]]
        case "root", (_, index) if index:
            return ["root"]
        case "root", _:
            return ["square_root"]
        case "table", _:
            return ["case" if "cases" in term.text else "table"]
        case "fence", _:  # Round brackets go unsaid more often than not.
            return []
    return [term.kind] if term.kind in structures() else []


def _has_words(rules: Rulebook, key: str) -> bool:
    if key in structures():
        return any(rule.say for rule in rules.structures.get(key, ()))
    if is_latin_letter(key):
        return bool(rules.rules_of(parse_pattern(key)[0]))
    return can_say(rules, key)
