"""Joins letters into words and digits into numbers. The letters of a maths font stay single."""

from collections.abc import Sequence
from itertools import pairwise

from frm_plugins.slides.language import LanguageWords
from frm_plugins.slides.pdf.boxes import WORD_SPACE, Box, gap
from frm_plugins.slides.pdf.letters import is_greek
from frm_plugins.slides.pdf.signs import FUNCTIONS


def join_words_of(words: LanguageWords, glyphs: list[Box], rules: Sequence[Box] = ()) -> list[Box]:
    """As `join_words`, with what the lecture's language tells."""
    joined = join_words(glyphs, rules, FUNCTIONS | words.functions)
    for box in joined:
        box.is_function = box.text in words.functions and not box.face.maths
    for word, box in pairwise(joined):
        # An italic f leans across most of the space after it, so that a theorem's "If g" looks like a product.
        leans = word.face.italic and word.text.endswith("f") and word.text.lower() in words.short_words
        if leans and box.face.maths and gap(word, box) > 0.08:
            box.spaced = True
    return joined


def join_words(glyphs: list[Box], rules: Sequence[Box] = (), functions: frozenset[str] = FUNCTIONS) -> list[Box]:
    """A word or number ends where one of the `rules` starts or ends above it, as after the n of `\\sqrt{n}z`."""
    edges = _edges(glyphs, rules)
    joined: list[Box] = []
    for at, box in enumerate(glyphs):
        last = joined[-1] if joined else None
        if last is None or box in edges or not _touches(last, box):
            joined.append(box)
        elif _goes_on(last, box, functions) or _links(last, *glyphs[at : at + 2]):
            _extend(last, box)
        else:
            joined.append(box)
    return joined


def _edges(glyphs: list[Box], rules: Sequence[Box]) -> set[Box]:
    """The first glyph under each rule, and the first after it."""
    edges: set[Box] = set()
    for rule in rules:
        under = [
            at
            for at, box in enumerate(glyphs)
            if box.top < rule.axis < box.axis + 0.75 * box.size and rule.left < box.middle < rule.right
        ]
        if not under:
            continue
        first, last = glyphs[under[0]], glyphs[under[-1]]
        # The line of a table or a chart ends anywhere; a bar or a roof ends with its glyphs.
        if abs(first.left - rule.left) + abs(last.right - rule.right) < 0.3 * first.size:
            edges.update([first, *glyphs[under[-1] + 1 : under[-1] + 2]])
    return edges


def _goes_on(word: Box, box: Box, functions: frozenset[str]) -> bool:
    if word.kind == box.kind == "letters":
        after_function = word.text in functions and gap(word, box) > 0.07
        one_script = is_greek(word.text[-1]) == is_greek(box.text[0])  # `πr` is a product.
        return box.face is word.face and not box.face.maths and one_script and not after_function
    return word.kind == box.kind == "number"


def _touches(first: Box, second: Box) -> bool:
    size = first.size
    return (
        not second.spaced
        and second.left - first.right < (WORD_SPACE - 0.03) * size
        and second.left > max(first.left - 0.01, first.right - size)
        and abs(first.axis - second.axis) < 0.05 * size
        and abs(second.size - size) < 0.13 * size
    )


def _links(before: Box, mark: Box, after: Box | None = None) -> bool:
    """Whether the mark is a decimal point, or the apostrophe or hyphen inside a word."""
    if after is None or mark.kind != "sign" or before.kind != after.kind or not _touches(mark, after):
        return False
    if before.kind == "number":
        # In a script TeX sets no space after a comma, so `x_{1,2}` looks like a decimal.
        return mark.text == "." or (mark.text == "," and after.size > 8.5 and _is_decimal_comma(before, mark, after))
    if before.kind != "letters" or before.face.maths or after.face is not before.face:
        return False
    return mark.text in "'’" or (mark.text == "-" and len(before.text) > 2)


def _extend(word: Box, box: Box) -> None:
    word.text += box.text
    word.right = box.right
    if box.top > word.top:
        word.top = box.top
    if box.bottom < word.bottom:
        word.bottom = box.bottom


def _is_decimal_comma(before: Box, mark: Box, after: Box) -> bool:
    return before.text == "0" and after.left - mark.right < 0.03 * after.size
