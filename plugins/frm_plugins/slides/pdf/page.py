"""One page as a slide: from glyphs to signs, words, structures, lines and at last formulae."""

from collections.abc import Sequence
from contextlib import closing
from statistics import median
from typing import NamedTuple

import pypdfium2

from formula_rules.model.deck import Formula, Slide
from frm_plugins.slides.language import LanguageWords
from frm_plugins.slides.lines import as_lines
from frm_plugins.slides.pdf.accents import place_accents
from frm_plugins.slides.pdf.boxes import UNREADABLE, Box, span, without
from frm_plugins.slides.pdf.braces import Labelled, close_gaps, take_braces, take_brackets
from frm_plugins.slides.pdf.composing import compose
from frm_plugins.slides.pdf.drawings import Drawings, has_pictures, lost_brackets, read_drawings
from frm_plugins.slides.pdf.formulas import formulas_in
from frm_plugins.slides.pdf.fractions import apply_rules, spoil_strays
from frm_plugins.slides.pdf.glyphs import RECOGNISED, Bounds, GlyphReader, turned
from frm_plugins.slides.pdf.limits import attach_limits
from frm_plugins.slides.pdf.lines import find_lines
from frm_plugins.slides.pdf.pasted import Pasted
from frm_plugins.slides.pdf.running_text import brace_labels, plain, running_text
from frm_plugins.slides.pdf.signs import COMPARISONS
from frm_plugins.slides.pdf.spans import cover_pieces
from frm_plugins.slides.pdf.tables import find_row_vectors, find_tables
from frm_plugins.slides.pdf.words import join_words_of

MAX_CHARACTERS = 20_000
_WIDEST_GAP = 2.6


class Page(NamedTuple):
    """`unreadable` counts the formulae that were left out, and `left_out` are the places of their lines."""

    slide: Slide
    unreadable: int = 0
    only_pictures: bool = False
    too_full: bool = False
    left_out: tuple[Bounds, ...] = ()


def read_page(page: pypdfium2.PdfPage, reader: GlyphReader, pasted: Sequence[Pasted], words: LanguageWords) -> Page:
    exact = [latex for picture in pasted for latex in picture.formulas]
    bounds = page.get_bbox()
    with closing(page.get_textpage()) as text_page:
        if text_page.count_chars() > MAX_CHARACTERS:
            return Page(Slide(text=" ".join(text_page.get_text_range(count=MAX_CHARACTERS).split())), too_full=True)
        glyphs = reader.read(text_page, bounds)
        cover_pieces(page, text_page, glyphs)
    if not any(box.kind == "letters" or box.face.maths for box in glyphs.boxes):
        if has_pictures(page) and not exact:
            return Page(Slide(text=glyphs.aside.strip()), only_pictures=not glyphs.aside)
        if not glyphs.boxes:
            return Page(Slide(text=glyphs.aside.strip(), formulas=_each_once(exact)))
    drawings = read_drawings(page, glyphs.turns, glyphs.boxes, glyphs.drawn_signs)
    boxes = glyphs.boxes + drawings.signs + lost_brackets(page, glyphs.turns, glyphs.boxes)
    boxes.sort(key=lambda box: box.order)
    areas = [turned(picture.area, glyphs.turns) for picture in pasted if picture.area]
    only_words = [box for box in boxes if box.face is RECOGNISED or _is_in_any(box, areas)]
    lines, labelled = _lines(without(boxes, only_words), drawings, words)
    formulas, unreadable, formula_of = formulas_in(lines, words)
    left_out = tuple(
        _place(line, glyphs.turns) for line in lines if unreadable and formulas_in([line], words).unreadable
    )
    # Each relation in the text under a scan stands for a formula that is lost.
    unreadable += sum(box.face is RECOGNISED and box.text in COMPARISONS for box in only_words)
    if only_words:
        lines = sorted(
            lines + find_lines(join_words_of(words, only_words), _WIDEST_GAP), key=lambda line: -line[0].axis
        )
    if not glyphs.named_fonts:  # Nothing tells a bitmap font of Greek letters or large signs from one of text.
        formulas, unreadable = [], unreadable + len(formulas)
        formula_of, labelled = {}, []
        left_out = (bounds,)
    _, bottom, _, top = turned(bounds, glyphs.turns)
    text = " ".join(" ".join([*map(plain, lines), glyphs.aside]).replace(UNREADABLE, " ").split())
    flow = [*running_text(lines, formula_of), *brace_labels(labelled)]
    slide = Slide(_title(lines, top - 0.35 * (top - bottom)), text, _each_once(formulas + exact), as_lines(flow))
    return Page(slide, unreadable, left_out=left_out)


def _place(line: Sequence[Box], turns: int) -> Bounds:
    """On the page as it is stored."""
    boxes = [part for box in line for part in (box, *box.below, *box.above)]
    left, right = span(boxes)
    return turned((left, min(box.bottom for box in boxes), right, max(box.top for box in boxes)), -turns % 4)


def _each_once(formulas: list[str]) -> tuple[Formula, ...]:
    return tuple(map(Formula, dict.fromkeys(formulas)))


def _is_in_any(box: Box, areas: list[Bounds]) -> bool:
    height = (box.bottom + box.top) / 2
    return any(left < box.middle < right and bottom < height < top for left, bottom, right, top in areas)


def _lines(glyphs: list[Box], drawings: Drawings, words: LanguageWords) -> tuple[list[list[Box]], list[Labelled]]:
    if not glyphs:
        return [], []
    rules, brackets = take_brackets(drawings.rules, drawings.uprights, median(box.size for box in glyphs))
    glyphs, rules, braces = take_braces(glyphs, rules)
    boxes = join_words_of(words, place_accents(compose(glyphs)), rules)
    # Each kind of structure can hold the others, so they take turns until no rule finds a use.
    while True:
        boxes = find_tables(attach_limits(boxes, rules), rules)
        count = len(rules)
        boxes, rules = apply_rules(boxes, rules)
        if len(rules) == count:
            break
    if rules:
        boxes = find_tables(boxes, [])
        spoil_strays(boxes, rules)
    lines = find_lines(boxes, _WIDEST_GAP)
    labelled = close_gaps(lines, braces + brackets)
    return [find_row_vectors(line) for line in lines], labelled


def _title(lines: list[list[Box]], lowest: float) -> str:
    """The largest words in the top part of the page, with the line that they run on into."""
    sizes = [
        max((box.size for box in line if box.kind == "letters" and len(box.text) > 1), default=0) for line in lines
    ]
    worded = [at for at, size in enumerate(sizes) if size]
    if not worded:
        return ""
    typical = sorted(sizes[at] for at in worded)[len(worded) // 2]
    high = [at for at in worded if lines[at][0].axis > lowest and sizes[at] >= typical]
    first = max(high or worded, key=lambda at: round(sizes[at]))
    title = [lines[first]]
    for at in worded:
        drop = (title[-1][0].axis - lines[at][0].axis) / sizes[first]
        if abs(sizes[at] - sizes[first]) < 0.1 and sizes[at] > 1.15 * typical and 0.5 < drop < 1.4 and len(title) < 3:
            title.append(lines[at])
    return " ".join(" ".join(map(plain, title)).replace(UNREADABLE, " ").split())
