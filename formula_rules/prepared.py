"""Decks and single formulae gathered into one numbered run of slides, with each formula parsed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from formula_rules.deck import Deck, Formula, Slide
from formula_rules.errors import LatexError, Notice
from formula_rules.latex.parser import parse, split_formulas
from formula_rules.latex.printing import to_latex
from formula_rules.latex.tree import Row
from formula_rules.pages import Pages
from formula_rules.reading import File, excerpt, read_deck
from formula_rules.registry import Registry
from formula_rules.result import SlideSummary
from formula_rules.source import Source

if TYPE_CHECKING:
    from formula_rules.matching.interfaces import Matcher, Toolkit

GIVEN = "formulas"
"""The name of the deck that formulae given one by one make up."""
_DELIMITED = re.compile(r"\s*(?:\$\$?([^$]*)\$\$?|\\[(\[](.*)\\[)\]])\s*", re.DOTALL)


class Parsed(NamedTuple):
    """`slides` are the indices of those that show the formula."""

    latex: str
    row: Row
    slides: list[int]


@dataclass
class Gathered:
    """`contents` are the slides as they were read, in the order of their summaries in `slides`.

    `decks` are the paths of the decks themselves, and `files` those of all that was read. `count` includes the
    slides that were not picked.
    """

    slides: tuple[SlideSummary, ...] = ()
    contents: tuple[Slide, ...] = ()
    formulas: tuple[Parsed, ...] = ()
    macros: Mapping[str, str] = field(default_factory=dict)
    warnings: tuple[Notice, ...] = ()
    files: tuple[Path, ...] = ()
    decks: tuple[Path, ...] = ()
    count: int = 0


class PreparedDeck:
    """Slides that are ready to be matched against, from `Annotator.prepare`. Several threads may use one at once."""

    def __init__(self, gathered: Gathered, toolkit: Toolkit, matcher: Matcher) -> None:
        self.slides, self.warnings, self.files = gathered.slides, gathered.warnings, gathered.files
        self._gathered, self._toolkit, self._matcher = gathered, toolkit, matcher


def gather(
    decks: Iterable[File | Deck],
    formulas: Iterable[str] = (),
    pages: str | None = None,
    registry: Registry | None = None,
) -> Gathered:
    """`pages` picks slides by their numbers, which stay as they are. `formulas` make one more slide."""
    decks, formulas = list(decks), [formulas] if isinstance(formulas, str) else list(formulas)
    picked = None if pages is None else Pages(pages)
    read = _read_all(decks, picked, registry)
    numbered = [(deck, page, slide) for deck in read for page, slide in enumerate(deck.slides, 1)]
    last_deck = read[-1].name if read else None
    wanted = picked.among(len(numbered), last_deck) if picked else set(range(1, len(numbered) + 1))
    if formulas:
        given = Slide(formulas=tuple(Formula(_without_delimiters(latex)) for latex in formulas))
        numbered.append((Deck((given,), name=GIVEN), 1, given))
        wanted.add(len(numbered))
    warnings = [warning for deck in read for warning in deck.warnings]
    summaries, contents, parsed = list[SlideSummary](), [], dict[str, Parsed]()
    for number in sorted(wanted):
        deck, page, slide = numbered[number - 1]
        shown = _parse_all(slide.formulas, deck, page, warnings)
        for latex, row in shown.items():
            parsed.setdefault(latex, Parsed(latex, row, [])).slides.append(len(summaries))
        summaries.append(SlideSummary(number, deck.name, page, slide.title, tuple(shown)))
        contents.append(slide)
    with_formulas = {summary.deck for summary in summaries if summary.formulas}
    for deck in read:
        if deck.name not in with_formulas and (pages is None or not with_formulas):
            warnings.append(Notice(f"no formulae found{' on these pages' if pages else ''}", deck.name))
    paths = [deck.path if isinstance(deck, Source) else Path(deck) for deck in decks if not isinstance(deck, Deck)]
    on_disk = tuple(filter(None, paths))
    files = (*on_disk, *(file for deck in read for file in deck.files))
    macros = {name: body for deck in read for name, body in deck.macros.items()}
    return Gathered(
        tuple(summaries),
        tuple(contents),
        tuple(parsed.values()),
        macros,
        tuple(dict.fromkeys(warnings)),
        files,
        on_disk,
        len(numbered),
    )


def parse_given(latex: str) -> Row:
    """One formula that a user typed, with or without its dollars."""
    return parse(_without_delimiters(latex))


def _without_delimiters(latex: str) -> str:
    if not isinstance(latex, str):
        raise TypeError(f"a formula is a string of LaTeX, not {type(latex).__name__}")
    found = _DELIMITED.fullmatch(latex)
    return (found[1] or found[2] or "") if found else latex


def _parse_all(formulas: Sequence[Formula], deck: Deck, page: int, warnings: list[Notice]) -> dict[str, Row]:
    shown: dict[str, Row] = {}
    for formula in formulas:
        rows, faults = _parsed(formula.latex)
        shown.update(rows)
        for fault in faults:
            where = "" if formula.line or deck.name == GIVEN else f" on slide {page}"
            quoted = " ".join(formula.latex.split())
            message = f"skipped the formula '{quoted[:40]}{'…' * (len(quoted) > 40)}'{where}: {fault}"
            warnings.append(Notice(message, None if deck.name == GIVEN else formula.file or deck.name, formula.line))
    return shown


@lru_cache(maxsize=4096)
def _parsed(latex: str) -> tuple[dict[str, Row], list[str]]:
    rows, faults = {}, []
    try:
        pieces = split_formulas(latex)
    except LatexError as error:
        return {}, [error.notice.message]
    for piece in pieces:
        try:
            if row := parse(piece):
                rows[to_latex(row)] = row
        except LatexError as error:
            faults.append(error.notice.message)
    return rows, faults


def _read_all(decks: Iterable[File | Deck], pages: Pages | None, registry: Registry | None) -> list[Deck]:
    read: list[Deck] = []
    for deck in decks:
        if pages is not None and not isinstance(deck, Deck):
            deck = excerpt(deck, pages.after(sum(len(earlier.slides) for earlier in read)))
        read.append(deck if isinstance(deck, Deck) else read_deck(deck, registry))
    return read
