"""Dictates the first reading of a formula, with no slide, and asks whether the formula comes back."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from formula_rules.dictation.choosing import with_dictated
from formula_rules.dictation.dictation import Dictation
from formula_rules.dictation.prices import Prices
from formula_rules.errors import LatexError
from formula_rules.latex.parser import parse
from formula_rules.latex.sameness import is_same_formula
from formula_rules.latex.terms import size, terms_of
from formula_rules.model.deck import Deck
from formula_rules.model.transcript import Transcript
from formula_rules.packs.language import Language
from formula_rules.pipeline import dictated_annotations, make_toolkit
from formula_rules.registry import Registry
from formula_rules.settings.profile import load_profile
from formula_rules.translation.readings import Readings

FEWEST_SYMBOLS = 2
"""Dictation never proposes a lone symbol."""
MOST_SYMBOLS = 25


@dataclass
class Miss:
    """`dictated` is empty if dictation was sure of nothing."""

    latex: str
    reading: str
    dictated: list[str]


@dataclass
class Tally:
    formulae: int = 0
    came_back: int = 0
    misses: list[Miss] = field(default_factory=list)


def sample_formulae() -> list[str]:
    """Those that ship with the tool: a few of each kind of notation."""
    lines = Path(__file__).with_name("sample_formulae.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("%")]


def formulae_of(decks: Iterable[Deck]) -> list[str]:
    """The distinct ones that are neither too short nor too long."""
    every = (formula.latex for deck in decks for slide in deck.slides for formula in slide.formulas)
    return [latex for latex in dict.fromkeys(every) if FEWEST_SYMBOLS <= _symbols(latex) <= MOST_SYMBOLS]


class FirstReadings:
    def __init__(self, language: Language, registry: Registry, prices: Prices | None = None) -> None:
        profile = load_profile("default")
        self._language = language
        self._min_score = profile.number("min_score")
        self._dictation = Dictation(make_toolkit(language, profile, registry), [], prices)

    def tally(self, formulae: Iterable[str]) -> Tally:
        tally = Tally()
        for latex in formulae:
            row = parse(latex)
            reading = next(iter(Readings(self._language, row)), "")
            dictated = list(self._dictated(reading))
            tally.formulae += 1
            if len(dictated) == 1 and is_same_formula(row, parse(dictated[0])):
                tally.came_back += 1
            else:
                tally.misses.append(Miss(latex, reading, dictated))
        return tally

    def _dictated(self, words: str) -> Iterator[str]:
        """What `frm dictate` shows."""
        transcript = Transcript(words)
        proposals = self._dictation.propose(transcript.text)
        sure = dictated_annotations(proposals, transcript, 1, self._min_score)
        return (annotation.latex for annotation in with_dictated([], sure))


def _symbols(latex: str) -> int:
    try:
        return size(terms_of(parse(latex)))
    except LatexError:
        return 0
