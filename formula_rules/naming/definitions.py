"""Finds the places where slides name a symbol: in their text, and at a brace."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from formula_rules.errors import LatexError
from formula_rules.latex.commands import BRACES
from formula_rules.latex.scanner import Scanner
from formula_rules.latex.terms import Terms, terms_of
from formula_rules.latex.tree import Row
from formula_rules.model.deck import Formula, Line, Slide
from formula_rules.naming.chunks import Chunk, chunks_of
from formula_rules.naming.symbols import may_be_labelled_whole, parsed, symbol_in
from formula_rules.naming.wording import COLON, EQUALS, NAME, OTHER_SIGN, SYMBOL, Stems, Wording

BEFORE_ALL_SLIDES = -1
_BRACE = re.compile("|".join(map(re.escape, BRACES)))
_MARKUP = re.compile(r"\\(?:color|textcolor)\s*\{[^{}]*\}|\\[A-Za-z]+|\\.|[{}~]")
_LONGEST_LABELLED = 400  # characters of a brace with its label
_SHORTEST_NAME = 3  # letters


class Definition(NamedTuple):
    name: str
    stems: Stems
    row: Row
    symbol: Terms
    slide: int  # an index, or BEFORE_ALL_SLIDES


def definitions_on(slides: Sequence[Slide], wording: Wording) -> list[Definition]:
    """In the order of the slides."""
    found: list[tuple[Definition, bool]] = []
    nouns = set(wording.nouns)
    seen: dict[Line, list[tuple[Definition, bool]]] = {}  # A PDF repeats a line on each step of a slide.
    for index, slide in enumerate(slides):
        lines = slide.lines or [(text,) for text in (slide.title, *slide.text.splitlines())]
        for line in lines:
            if line not in seen:
                seen[line] = list(_in_line(line, wording, nouns))
            found += [(definition._replace(slide=index), needs_noun) for definition, needs_noun in seen[line]]
        in_lines = [part for line in slide.lines for part in line if isinstance(part, Formula)]
        for latex in dict.fromkeys(formula.latex for formula in (*slide.formulas, *in_lines)):
            found += [(definition._replace(slide=index), False) for definition in _at_braces(latex, wording)]
    nouns.update(wording.head_of(each.stems) for each, needs_noun in found if not needs_noun)

    def is_noun(stem: str) -> bool:
        return stem in nouns or stem.endswith(wording.noun_endings)

    return [each for each, needs_noun in found if not needs_noun or is_noun(wording.head_of(each.stems))]


def definition(name: str, row: Row, wording: Wording) -> Definition | None:
    """None if the words are no name, or the row no symbol."""
    stems = wording.stems(name)
    if len("".join(stems)) < _SHORTEST_NAME:
        return None
    head = wording.head_of(stems)
    if head in wording.headings or head in wording.qualities or not wording.telling(stems):
        return None
    symbol = symbol_in(row)
    if not symbol:
        return None
    return Definition(name, stems, symbol, terms_of(symbol), BEFORE_ALL_SLIDES)


def _in_line(line: Line, wording: Wording, nouns: set[str]) -> Iterator[tuple[Definition, bool]]:
    """Each with whether it counts only if its head is a noun. What stands after an article is added to `nouns`."""
    chunks = chunks_of(line, wording)
    codes = "".join(chunk.code for chunk in chunks)
    if NAME not in codes:
        return
    for at in range(1, len(codes) - 1):
        if codes[at] == NAME and codes[at - 1] in wording.article_codes:
            stems = wording.stems(str(chunks[at].content))
            head, *describing = wording.from_head(stems)
            # "The loss decreases" ends in a verb, and "the desired y" has no noun.
            if (not describing or wording.head == "first") and not _may_be_participle(chunks, at, wording):
                nouns.add(head)
    if SYMBOL not in codes:
        return
    for pattern in wording.patterns:
        slot = "name" if "name" in pattern.groupindex else "noun"
        for match in pattern.finditer(codes):
            name_at, symbol_at = match.start(slot), match.start("symbol")
            if min(name_at, symbol_at) < 0 or not _stands_apart(codes, symbol_at):
                continue
            row = _row_of(chunks[symbol_at])
            found = definition(str(chunks[name_at].content), row, wording)
            if found is None:
                continue
            may_count = name_at < symbol_at and codes[symbol_at + 1] == NAME  # "the first n terms"
            may_be_verb = slot == "noun" or may_count
            if wording.head == "capitalised" and name_at > 1:
                may_be_verb = False
            is_equation = codes[symbol_at + 1] == EQUALS or may_be_labelled_whole(row)
            may_be_heading = codes[name_at + 1] == COLON and name_at < symbol_at and is_equation
            yield found, may_be_verb or may_be_heading or _may_be_participle(chunks, name_at, wording)


def _may_be_participle(chunks: list[Chunk], at: int, wording: Wording) -> bool:
    return chunks[at + 1].code == SYMBOL and str(chunks[at].content).endswith(wording.participles)


def _stands_apart(codes: str, at: int) -> bool:
    """Unlike either letter of a typed x + y, or the i of "i-th"."""
    return {codes[at - 1], codes[at + 1]}.isdisjoint((SYMBOL, OTHER_SIGN))


def _row_of(chunk: Chunk) -> Row:
    return parsed(chunk.content) if isinstance(chunk.content, str) else chunk.content


def _at_braces(latex: str, wording: Wording) -> Iterator[Definition]:
    for brace in _BRACE.finditer(latex):
        scanner = Scanner(latex[brace.end() : brace.end() + _LONGEST_LABELLED])
        try:
            scanner.skip_arguments(brace[0], "[[")
            braced = scanner.raw_argument(brace[0])
            scanner.accept("\\limits")
            if not scanner.accept(BRACES[brace[0]]):
                continue
            label = scanner.raw_argument(brace[0])
        except LatexError:
            continue
        words = chunks_of((_MARKUP.sub(" ", label),), wording)[1:-1]
        words = [chunk for chunk in words if chunk.code not in wording.article_codes]
        if len(words) == 1 and words[0].code == NAME:
            row = parsed(braced)
            found = definition(str(words[0].content), row, wording)
            if found and found.row == row:
                yield found
