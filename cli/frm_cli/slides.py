"""`frm slides`"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from frm_cli import console, options

if TYPE_CHECKING:
    from formula_rules import SlideSummary
    from formula_rules.naming.glossary import LearntName


def slides(
    decks: Annotated[list[Path], typer.Argument(metavar="DECK...", help="The slides, in their order.")],
    pages: options.Pages = None,
    ocr: options.Ocr = False,
    ocr_model: options.OcrModel = None,
    allow_includes: options.AllowIncludes = None,
    format: options.TextOrJson = "text",
    lang: options.Lang = None,
    rules: options.Rules = None,
) -> None:
    """List the formulae of a deck, and what could not be read.

    With --lang, it also shows the names that the slides give their symbols, and the symbols and macros that have no
    words, ready to paste into a rules file.

    \b
    Examples:
      frm slides slides.tex
      frm slides slides.pdf --pages 40-55 --lang en
    """
    from frm_workflows.lecture import suggesting_dictation

    if rules and lang is None:
        raise typer.BadParameter("needs --lang", param_hint="'--rules'")
    reading = options.for_readers(ocr, ocr_model, allow_includes)
    unspoken: list[str] = []
    names: list[LearntName] = []
    if lang is None:
        from formula_rules.prepared import gather
        from formula_rules.registry import installed

        slide_set = gather(decks, pages=pages, options=reading)
        found, warnings = slide_set.slides, [*installed().warnings, *slide_set.warnings]
    else:
        from formula_rules import Annotator

        annotator = Annotator(lang, rules=rules or ())
        deck = annotator.prepare(*decks, pages=pages, options=reading)
        unspoken, names = annotator.unspoken(deck), annotator.names(deck)
        found, warnings = deck.slides, [*annotator.warnings, *deck.warnings]

    messages = list(dict.fromkeys(map(str, suggesting_dictation(warnings))))
    if format == "json":
        listing = {"format": 1, "slides": [vars(slide) for slide in found], "warnings": messages}
        if lang is not None:
            listing |= {"names": [name._asdict() for name in names], "unspoken": unspoken}
        console.say_json(listing)
    else:
        _list(found)
        if lang is not None:
            _list_names(names)
            _list_unspoken(unspoken, lang)
    console.warn(messages)


def _list(found: "Sequence[SlideSummary]") -> None:
    from frm_plugins.outputs.labels import PICTURE_MARK

    several_decks = len({slide.deck for slide in found}) > 1
    for slide in found:
        place = f" ({slide.deck}, page {slide.page})" if several_decks else ""
        console.say(console.one_line(f"Slide {slide.slide}{place}{': ' if slide.title else ''}{slide.title}"))
        for formula in slide.formulas:
            mark = PICTURE_MARK if formula in slide.from_pictures else " "
            console.say(f"{mark} {console.one_line(formula)}")
    total = sum(len(slide.formulas) for slide in found)
    summary = f"{console.counted(total, 'formula', 'formulae')} in {console.counted(len(found), 'slide')}"
    if pictured := sum(len(slide.from_pictures) for slide in found):
        summary += f"; {pictured:,} read from pictures ({PICTURE_MARK})"
    console.say(f"\n{summary}")


def _list_names(names: "Sequence[LearntName]") -> None:
    from frm_plugins.slides.numbering import listed

    if not names:
        return
    console.say("\nNames learnt from the slides (to switch one off, list it in frm.yaml under names: ignore:)")
    for name in names:
        source = listed("slide", name.slides) if name.slides else "a macro's name"
        console.say(f"  {console.one_line(name.name)}: {console.one_line(name.latex)}  ({source})")


def _list_unspoken(keys: Sequence[str], lang: str) -> None:
    if not keys:
        console.say(f"The rules for '{lang}' can say every symbol.")
        return
    console.say(f"\n# The rules for '{lang}' have no words for these. Paste them into frm.yaml and fill them in.")
    console.say("format: 1\nsymbols:")
    for key in keys:
        quoted = key.replace("'", "''")
        console.say(f"  '{quoted}': \"\"")
