"""Reads decks and single formulae into one set of slides."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from formula_rules.errors import LatexError, Notice
from formula_rules.io.pages import Pages
from formula_rules.io.reading import File, excerpt, read_deck
from formula_rules.io.source import ReadOptions, Source
from formula_rules.latex.parser import parse, split_formulas
from formula_rules.latex.printing import to_latex
from formula_rules.latex.tree import Row
from formula_rules.model.deck import Deck, Formula, Slide
from formula_rules.model.result import SlideSummary
from formula_rules.model.slide_set import ParsedFormula, SlideSet
from formula_rules.registry import Registry

GIVEN = "formulas"
"""The name of the deck that formulae given one by one make up."""
NO_FORMULAS = "no formulae found"
"""How the warning about a deck without formulae begins."""
_DELIMITED = re.compile(r"\s*(?:\$\$?([^$]*)\$\$?|\\[(\[](.*)\\[)\]])\s*", re.DOTALL)
_LONGEST_QUOTE = 40


@dataclass(frozen=True, eq=False)
class PreparedDeck:
    """Slides that are ready to be matched against, from `Annotator.prepare`. Several threads may use one at once."""

    slides: tuple[SlideSummary, ...]
    warnings: tuple[Notice, ...]
    files: tuple[Path, ...]
    texts: tuple[str, ...] = field(default=(), repr=False)  # each slide's title and words
    cover: Slide | None = field(default=None, repr=False)  # the first slide, whole


class _Page(NamedTuple):
    deck: Deck
    number: int  # within its deck
    slide: Slide


def gather(
    decks: Iterable[File | Deck],
    formulas: Iterable[str] = (),
    pages: str | None = None,
    registry: Registry | None = None,
    options: ReadOptions | None = None,
    language: str | None = None,
) -> SlideSet:
    """`pages` picks slides by their numbers, which stay as they are. `formulas` make one more slide."""
    decks = list(decks)
    choice = None if pages is None else Pages(pages)
    read = _read_all(decks, choice, registry, options, language)
    every_page = [_Page(deck, number, slide) for deck in read for number, slide in enumerate(deck.slides, 1)]
    if choice is None:
        picked = set(range(1, len(every_page) + 1))
    else:
        picked = choice.among(len(every_page), read[-1].name if read else None)
    if given := _page_of(formulas):
        every_page.append(given)
        picked.add(len(every_page))

    warnings = [warning for deck in read for warning in deck.warnings]
    summaries: list[SlideSummary] = []
    parsed: dict[str, ParsedFormula] = {}
    for index, number in enumerate(sorted(picked)):
        page = every_page[number - 1]
        rows = _parse_all(page, warnings)
        pictured = _only_in_pictures(page.slide, rows)
        for latex, row in rows.items():
            formula = parsed.setdefault(latex, ParsedFormula(latex, row, [], from_picture=True))
            formula.slides.append(index)
            if latex not in pictured:
                parsed[latex] = formula._replace(from_picture=False)
        summaries.append(SlideSummary(number, page.deck.name, page.number, page.slide.title, tuple(rows), pictured))
    warnings += _of_empty_decks(read, summaries, pages_were_picked=choice is not None)

    on_disk = _paths_of(decks)
    return SlideSet(
        slides=tuple(summaries),
        contents=tuple(every_page[number - 1].slide for number in sorted(picked)),
        count=len(every_page),
        formulas=tuple(parsed.values()),
        macros={name: body for deck in read for name, body in deck.macros.items()},
        warnings=tuple(dict.fromkeys(warnings)),
        decks=on_disk,
        files=(*on_disk, *(file for deck in read for file in deck.files)),
        used_macros={
            name: body for deck in read for name, body in deck.macros.items() if name not in deck.unused_macros
        },
    )


def parse_given(latex: str) -> Row:
    """One formula that a user typed, with or without its dollars."""
    return parse(_without_delimiters(latex))


def _read_all(
    decks: Iterable[File | Deck],
    pages: Pages | None,
    registry: Registry | None,
    options: ReadOptions | None,
    language: str | None,
) -> list[Deck]:
    read: list[Deck] = []
    for deck in decks:
        if isinstance(deck, Deck):
            read.append(deck)
            continue
        asked = options or (deck.options if isinstance(deck, Source) else ReadOptions())
        if pages is not None:
            slides_before = sum(len(earlier.slides) for earlier in read)
            deck = excerpt(deck, pages.after(slides_before))
        read.append(read_deck(deck, registry, options=replace(asked, language=language or asked.language)))
    return read


def _paths_of(decks: Iterable[File | Deck]) -> tuple[Path, ...]:
    paths = [deck.path if isinstance(deck, Source) else Path(deck) for deck in decks if not isinstance(deck, Deck)]
    return tuple(path for path in paths if path is not None)


def _page_of(formulas: Iterable[str]) -> _Page | None:
    if isinstance(formulas, str):
        formulas = [formulas]
    slide = Slide(formulas=tuple(Formula(_without_delimiters(latex)) for latex in formulas))
    if not slide.formulas:
        return None
    return _Page(Deck((slide,), name=GIVEN), 1, slide)


def _without_delimiters(latex: str) -> str:
    if not isinstance(latex, str):
        raise TypeError(f"a formula is a string of LaTeX, not {type(latex).__name__}")
    found = _DELIMITED.fullmatch(latex)
    if not found:
        return latex
    return found[1] or found[2] or ""


def _of_empty_decks(decks: Sequence[Deck], slides: Sequence[SlideSummary], pages_were_picked: bool) -> list[Notice]:
    with_formulas = {slide.deck for slide in slides if slide.formulas}
    if pages_were_picked and with_formulas:
        return []  # The user may have left a whole deck out on purpose.
    message = f"{NO_FORMULAS} on these pages" if pages_were_picked else NO_FORMULAS
    return [Notice(message, deck.name) for deck in decks if deck.name not in with_formulas]


def _parse_all(page: _Page, warnings: list[Notice]) -> dict[str, Row]:
    """The slide's formulae by their printed LaTeX. A broken one costs a warning."""
    found: dict[str, Row] = {}
    for formula in page.slide.formulas:
        rows, faults = _parsed(formula.latex)
        found.update(rows)
        warnings += [_skipped(formula, page, fault) for fault in faults]
    return found


def _only_in_pictures(slide: Slide, printed: Iterable[str]) -> tuple[str, ...]:
    if not any(formula.from_picture for formula in slide.formulas):  # A long list would be parsed a second time.
        return ()
    exact = {latex for formula in slide.formulas if not formula.from_picture for latex in _parsed(formula.latex)[0]}
    return tuple(latex for latex in printed if latex not in exact)


def _skipped(formula: Formula, page: _Page, fault: str) -> Notice:
    quoted = " ".join(formula.latex.split())
    if len(quoted) > _LONGEST_QUOTE:
        quoted = quoted[:_LONGEST_QUOTE] + "…"
    if page.deck.name == GIVEN:
        return Notice(f"skipped the formula '{quoted}': {fault}", None, formula.line)
    where = "" if formula.line else f" on slide {page.number}"
    return Notice(f"skipped the formula '{quoted}'{where}: {fault}", formula.file or page.deck.name, formula.line)


@lru_cache(maxsize=4096)
def _parsed(latex: str) -> tuple[dict[str, Row], list[str]]:
    """One environment may hold several formulae. Gives those that parse, and the faults of the others."""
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
