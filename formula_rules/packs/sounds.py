"""A pack's section `sounds`: how its language's spelling is said, and which sounds are mistaken for each other."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from formula_rules.settings.yaml_file import Entry

TABLES = {
    "letters": "Capitals that stand for any of some letters in a spelling, as in V: aeiou",
    "spellings": "The sounds of some letters, as in ph: f. In '^V(s)[ei]$', only the s is said; the rest must be there",
    "words": "The sounds of whole words: the names of letters and digits, and exceptions. a | b is a choice",
}
GROUPS = {
    "vowels": "The sounds that are vowels",
    "alike": "Groups of sounds that are easily mistaken for each other, as in: p b, t d",
    "faint": "Sounds that are easily missed or imagined, such as h",
}
EDGE = " "
"""What stands before and after a word when a spelling is looked for in it."""

_LONGEST_SPELLING = 40
_MOST_CHOICES = 4
_PLACES = r"(?:\[[^][()^$\s]+\]|[^][()^$\s|*+?.\\])*"
_SPELLING = re.compile(rf"(\^?{_PLACES})\(([^][()^$\s|]+)\)({_PLACES}\$?)")
_WITHOUT_NEIGHBOURS = re.compile(r"(\^?)([^][()^$\s|*+?.\\]+)(\$?)")
_PLACE = re.compile(r"\[[^]]+\]|.")

Sounds = tuple[str, ...]


class Spelling(NamedTuple):
    """`letters` are said as `sounds`. Each place `before` and `after` them lists what may stand there."""

    before: tuple[str, ...]
    letters: str
    after: tuple[str, ...]
    sounds: Sounds
    place: Entry


@dataclass
class SoundRules:
    letters: dict[str, str] = field(default_factory=dict)
    spellings: dict[str, Spelling] = field(default_factory=dict)
    words: dict[str, list[Sounds]] = field(default_factory=dict)
    vowels: list[Sounds] = field(default_factory=list)
    alike: list[Sounds] = field(default_factory=list)
    faint: list[Sounds] = field(default_factory=list)


def combined(all_rules: Iterable[SoundRules]) -> SoundRules:
    """A later pack's entry takes the place of an earlier one's. Groups are joined."""
    whole = SoundRules()
    for rules in all_rules:
        whole.letters |= rules.letters
        whole.spellings |= rules.spellings
        whole.words |= rules.words
        whole.vowels += rules.vowels
        whole.alike += rules.alike
        whole.faint += rules.faint
    return whole


def read_sounds(section: Entry) -> SoundRules:
    rules = SoundRules()
    parts = section.mapping((*TABLES, *GROUPS))
    tables = {name: parts[name].mapping() if name in parts else {} for name in TABLES}
    for capital, entry in tables["letters"].items():
        if len(capital) != 1 or not capital.isupper():
            raise entry.error(f"'{capital}' is not one capital letter")
        rules.letters[capital] = entry.text().lower()
    for typed, entry in tables["spellings"].items():
        rules.spellings[typed] = _spelling(typed, entry)
    for word, entry in tables["words"].items():
        choices = [tuple(choice.split()) for choice in entry.text().split("|")]
        if not all(choices) or len(choices) > _MOST_CHOICES:
            raise entry.error(f"'{word}' needs one to {_MOST_CHOICES} ways to say it, as in: f ai | f ii")
        rules.words[word.lower()] = choices
    rules.vowels, rules.alike, rules.faint = (_groups(parts.get(name)) for name in GROUPS)
    return rules


def _spelling(typed: str, entry: Entry) -> Spelling:
    found = None
    if len(typed) <= _LONGEST_SPELLING:
        found = _SPELLING.fullmatch(typed) or _WITHOUT_NEIGHBOURS.fullmatch(typed)
    if found is None:
        raise entry.error(f"'{typed[:_LONGEST_SPELLING]}' is no spelling, such as ph, e$ or (c)[ei]")
    before, letters, after = found.groups()
    if letters != letters.lower():
        raise entry.error(f"the letters that '{typed}' says must be small; a capital stands only beside ( )")
    if "|" in entry.text():
        raise entry.error("a spelling has one sound or one run of sounds; only `words` may have a choice")
    return Spelling(_places(before), letters, _places(after), tuple(entry.text().split()), entry)


def _places(neighbours: str) -> tuple[str, ...]:
    return tuple(EDGE if place in "^$" else place.strip("[]") for place in _PLACE.findall(neighbours))


def _groups(entry: Entry | None) -> list[Sounds]:
    if entry is None:
        return []
    return [tuple(group.split()) for each in entry.items() for group in each.text().split(",") if group.split()]
