"""Matches against a deck that is too large to search whole: each part of the text gets a small deck of its own."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, replace
from typing import NamedTuple

from formula_rules.latex.tree import Row, item_count
from formula_rules.matching.interfaces import Candidate, Shown, Toolkit
from formula_rules.matching.lattice.matcher import LatticeMatcher
from formula_rules.matching.lattice.shortlist import Shortlist
from formula_rules.matching.lexicons import lexicon_of
from formula_rules.settings import tuning
from formula_rules.speech.speech import Speech

_SPACE = re.compile(r"\s")


class _TextPart(NamedTuple):
    """Parts of the text overlap, so that no passage is cut. Each proposes those that begin at its `own` offsets."""

    start: int
    end: int
    own: range


class LargeDeckMatcher:
    def __init__(self, toolkit: Toolkit, formulas: Sequence[Row]) -> None:
        self._toolkit = toolkit
        self._formulas = formulas
        self._shortlist = Shortlist(toolkit, formulas)

    def propose(self, text: str, shown: Shown) -> Iterator[Candidate]:
        for part in _parts(text):
            words = text[part.start : part.end]
            chosen = self._chosen_for(words, shown(part.start, part.end) or ())
            rows = [self._formulas[formula] for formula in chosen]
            toolkit = self._toolkit
            if toolkit.glossary:
                toolkit = replace(toolkit, glossary=toolkit.glossary.for_formulas(chosen))
            matcher = LatticeMatcher(toolkit, rows, rows_elsewhere=len(self._formulas) - len(rows))
            for candidate in matcher.propose(words, lambda start, end: None):
                if part.start + candidate.start in part.own:
                    yield _in_whole(candidate, part.start, chosen)

    def _chosen_for(self, words: str, on_screen: Iterable[int]) -> list[int]:
        """The formulae on screen, and those that the words point to, in the order of the deck."""
        likeliest = self._shortlist.likeliest(Speech(words, lexicon_of(self._toolkit)))
        return sorted({*self._as_many_as_fit(on_screen), *self._as_many_as_fit(likeliest)})

    def _as_many_as_fit(self, formulas: Iterable[int]) -> Iterator[int]:
        room = tuning.ITEMS_ON_A_SHORTLIST
        for formula in formulas:
            yield formula
            room -= item_count(self._formulas[formula])
            if room <= 0:
                return


def _parts(text: str) -> Iterator[_TextPart]:
    for first in range(0, len(text), tuning.TEXT_FOR_A_SHORTLIST):
        own = range(first, first + tuning.TEXT_FOR_A_SHORTLIST)
        start = max(own.start - tuning.SHORTLIST_MARGIN, 0)
        end = min(own.stop + tuning.SHORTLIST_MARGIN, len(text))
        if word_end := _SPACE.search(text, end, end + tuning.SHORTLIST_MARGIN):  # Half a word might be a letter.
            end = word_end.start()
        yield _TextPart(start, end, own)


def _in_whole(candidate: Candidate, offset: int, formulas: list[int]) -> Candidate:
    """With its place in the whole text and deck. It is a plain one, since an aligned one keeps its search in memory."""
    plain = Candidate(**{field.name: getattr(candidate, field.name) for field in fields(Candidate)})
    places = tuple(replace(place, formula=formulas[place.formula]) for place in candidate.places)
    return replace(plain, start=candidate.start + offset, end=candidate.end + offset, places=places)
