"""Adds to a deck the formulae in its pictures, and names the slides on which some stay unread."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from formula_rules import Formula, Slide, Source
from frm_plugins.ocr.doubting import trusted_formulas
from frm_plugins.ocr.readings import Reading, SheetReader
from frm_plugins.ocr.sheet import Bounds, Sheet
from frm_plugins.slides.numbering import listed


def with_pictured_formulas(slides: Sequence[Slide], sheets: Sequence[Sheet], source: Source, unit: str) -> list[Slide]:
    """`unit` is what the user calls a slide of this deck, such as "page"."""
    reader = SheetReader(source.options)
    progress = source.options.progress
    slides = list(slides)
    doubted, damaged = set(), set()
    try:
        for done, sheet in enumerate(sheets):
            step = f"{source.name}: reading the pictures on {unit} {sheet.number} of {len(slides)}"
            readings = reader.read(sheet, partial(progress, step, done / len(sheets)))
            if readings is None:
                damaged.add(sheet.number)
                continue
            formulas, dropped = trusted_formulas(readings)
            if dropped or not all(_was_read(place, readings) for place in sheet.expected):
                doubted.add(sheet.number)
            slide = slides[sheet.number - 1]
            added = [Formula(latex, from_picture=True) for latex in formulas]
            slides[sheet.number - 1] = replace(slide, formulas=(*slide.formulas, *added))
    finally:
        progress("", 1.0)
    if doubted:
        source.warn(
            f"{listed(unit, sorted(doubted))}: formulae may be missing, as parts could not be read with certainty;"
            " give one that is needed with --formula"
        )
    if damaged:
        source.warn(f"{listed(unit, sorted(damaged))}: pictures left out, as they are damaged or too large")
    if reader.cache.fault:
        source.warn(f"what was read from its pictures cannot be kept for the next run: {reader.cache.fault}")
    return slides


def _was_read(place: Bounds, readings: Sequence[Reading]) -> bool:
    left, top, right, bottom = place
    return any(
        each.left < right and left < each.right and top < (each.top + each.bottom) / 2 < bottom for each in readings
    )
