"""The names that were learnt from a deck, and where each holds."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple

from formula_rules.latex.terms import Terms
from formula_rules.naming.symbols import occurs
from formula_rules.naming.wording import Stems, Wording
from formula_rules.packs.schema import Pack, Rule
from formula_rules.packs.templates import Key, Template
from formula_rules.settings.yaml_file import Entry


class LearntName(NamedTuple):
    """`slides` are the numbers of those that give the name; a macro's name has none."""

    name: str
    latex: str
    slides: tuple[int, ...]


class Turns(NamedTuple):
    """The slides on which something is defined, each with what it is defined as there."""

    slides: list[int]
    values: list[set[object]]

    def at(self, slide: int) -> set[object]:
        """The latest definition holds, and before the first one that does."""
        return self.values[max(bisect_right(self.slides, slide) - 1, 0)]


@dataclass(frozen=True, eq=False)
class Sense:
    """One name for one symbol. `key` is what the name is heard as.

    `holds_on` tells by a slide's index whether it is in force there. It is None where the deck leaves no doubt.
    """

    key: str
    stems: Stems
    symbol: Terms
    holds_on: Callable[[int], bool] | None
    may_be_dictated: bool
    is_function: bool  # The slides give the symbol an argument.


class Glossary:
    """`slides_of` gives for each formula of the deck the slides that show it."""

    def __init__(
        self,
        senses: Sequence[Sense],
        listed: Sequence[LearntName],
        slides_of: Sequence[Collection[int]],
        wording: Wording,
    ) -> None:
        self.listed = listed
        self.wording = wording
        self.by_key = {sense.key: sense for sense in senses}
        self.by_stems: dict[Stems, list[Sense]] = {}
        for sense in senses:
            self.by_stems.setdefault(sense.stems, []).append(sense)
        self.beginnings = {stems[:length] for stems in self.by_stems for length in range(1, len(stems) + 1)}
        self._slides_of = slides_of

    def for_formulas(self, formulas: Iterable[int]) -> "Glossary":
        """For a deck of only these, numbered anew."""
        narrowed = copy(self)
        narrowed._slides_of = [self._slides_of[formula] for formula in formulas]
        return narrowed

    def may_begin(self, key: str) -> bool:
        return self.wording.with_word((), key) in self.beginnings

    def pack(self) -> Pack:
        """The rules by which each symbol is heard as the keys of its names."""
        keys_by_symbol: dict[Terms, list[str]] = {}
        for sense in self.by_key.values():
            keys_by_symbol.setdefault(sense.symbol, []).append(sense.key)
        pack = Pack()
        for symbol, keys in keys_by_symbol.items():
            heard = Template("").reworded(tuple((Key(key), 0.0) for key in keys))
            pack.symbols.append(("", symbol, Rule((), (heard,), {}, {}, False, Entry("", "slides"))))
        return pack

    def are_in(self, keys: Iterable[str], terms: Terms) -> bool:
        """A rule for r covers R and a bold r as well, but a name is for one of them."""
        return all(occurs(self.by_key[key].symbol, terms) for key in keys)

    def hold_for(self, keys: Iterable[str], formula: int) -> bool:
        """Whether these names are all in force on some slide that shows the formula."""
        tests = [test for key in keys if (test := self.by_key[key].holds_on)]
        return not tests or any(all(test(slide) for test in tests) for slide in self._slides_of[formula])
