"""A pack's section `inflections`: the forms of its words. All forms of a word are heard alike, and one is printed."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from formula_rules.settings.yaml_file import Entry

PARTS = {
    "stems": "The words without their endings; - is nothing",
    "endings": "A row of endings, or a list of rows: the one that rules write, then the others. 'gen а' names a form",
    "agrees": "true for adjectives and the like: the next word takes the form too",
}
FORM_MARK = re.compile(r"<([a-z][a-z-]+)>")
"""In a template, it asks for a form of the word that is printed next."""

SAME = "<same>"
"""It asks for the forms that were asked of the word before, even if that cannot take them."""
_NOTHING = "-"
_MOST_FORMS = 50_000


class WordEnding(NamedTuple):
    letters: str
    forms: tuple[str, ...]  # the names by which a template may ask for it


class Paradigm(NamedTuple):
    stems: tuple[str, ...]
    rows: tuple[tuple[WordEnding, ...], ...]  # such as one for each gender
    agrees: bool


class _Printed(NamedTuple):
    spelling: str  # the pack's, since a number library may write the word in plainer letters
    by_form: dict[str, str]
    agrees: bool


class Inflections:
    def __init__(self, paradigms: Iterable[Paradigm], transliterations: Mapping[str, str]) -> None:
        self._paradigms = tuple(paradigms)
        self._plain = str.maketrans(dict(transliterations))
        endings = (ending for paradigm in self._paradigms for row in paradigm.rows for ending in row)
        self.marks = frozenset(f"<{name}>" for ending in endings for name in ending.forms)
        """Those of the pack's forms. They have no other meaning, even if an article or <same> is spelled alike."""

    def words(self) -> Iterator[list[str]]:
        """All forms of each word. The first stands for them all."""
        for stems, rows, _ in self._paradigms:
            endings = dict.fromkeys(ending.letters for row in rows for ending in row)
            for stem in stems:
                yield [stem + ending for ending in endings]

    def applied(self, words: Sequence[str]) -> list[str]:
        """A reading without its form marks, and with the forms that they ask for."""
        printed = []
        forms: list[str] = []
        forms_before: list[str] = []
        is_same = False
        for word in words:
            mark = FORM_MARK.fullmatch(word)
            if word == SAME and SAME not in self.marks:
                forms, is_same = [*forms_before, *forms], True
            elif mark:
                forms.append(mark[1])
            else:
                printed.append(self._in_forms(word, forms))
                forms_before = [*forms]
                known = self._printed.get(word.translate(self._plain))
                if is_same or not (known and known.agrees):
                    forms, is_same = [], False
        return printed

    def _in_forms(self, word: str, forms: Sequence[str]) -> str:
        """The nearest mark comes first: <gen> <fem> makes the feminine, and then its genitive."""
        if known := self._printed.get(word.translate(self._plain)):
            word = known.spelling
        for form in reversed(forms):
            if known := self._printed.get(word.translate(self._plain)):
                word = known.by_form.get(form, word)
        return word

    @cached_property
    def _printed(self) -> dict[str, _Printed]:
        """By the first form of each row. A word that a rule has in another form stays in it."""
        found = {}
        for stems, rows, agrees in self._paradigms:
            for stem in stems:
                for row in rows:
                    by_form = {name: stem + ending.letters for ending in row for name in ending.forms}
                    first = stem + row[0].letters
                    found[first.translate(self._plain)] = _Printed(first, by_form, agrees)
        return found


def read_inflections(section: Entry) -> list[Paradigm]:
    return [_paradigm(entry) for entry in section.items()]


def _paradigm(entry: Entry) -> Paradigm:
    parts = entry.mapping(PARTS)
    if "stems" not in parts or "endings" not in parts:
        raise entry.error("an entry of `inflections` needs `stems` and `endings`")
    stems = tuple(_letters(stem, each) for each in parts["stems"].items() for stem in _listed(each))
    rows = tuple(tuple(_ending(typed, row) for typed in _listed(row)) for row in parts["endings"].items())
    if not stems or not rows or not all(rows):
        raise entry.error("an entry of `inflections` needs a stem, and an ending in each row")
    if "" in stems and any(not ending.letters for row in rows for ending in row):
        raise entry.error("a form needs letters in its stem or in its ending")
    if len(stems) * sum(map(len, rows)) > _MOST_FORMS:
        raise entry.error(f"an entry of `inflections` makes at most {_MOST_FORMS} forms")
    return Paradigm(stems, rows, "agrees" in parts and parts["agrees"].flag())


def _ending(typed: str, row: Entry) -> WordEnding:
    *names, letters = typed.split()
    for name in names:
        if not FORM_MARK.fullmatch(f"<{name}>"):
            raise row.error(f"'{name}' is no name of a form, such as gen; put | between two endings")
    return WordEnding(_letters(letters, row), tuple(names))


def _letters(typed: str, place: Entry) -> str:
    if len(typed.split()) > 1:
        raise place.error(f"'{typed}' is more than one word")
    return "" if typed == _NOTHING else typed


def _listed(entry: Entry) -> list[str]:
    return [each.strip() for each in re.split(r"[|,]", entry.text()) if each.strip()]
