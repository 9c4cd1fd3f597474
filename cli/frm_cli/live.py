"""`frm live`"""

import gc
import sys
from typing import Annotated

import typer

from frm_cli import console, options


def live(
    lang: Annotated[str, typer.Option("--lang", "-l", metavar="CODE", help="The language, such as de or en.")],
    slides: options.Slides = None,
    formulas: options.Formulas = None,
    dictate: options.Dictate = False,
    pages: options.Pages = None,
    ocr: options.Ocr = False,
    ocr_model: options.OcrModel = None,
    allow_includes: options.AllowIncludes = None,
    profile: options.Profile = "default",
    settings: options.Settings = None,
    min_words: options.MinWords = None,
    min_score: options.MinScore = None,
    model: options.Model = None,
    rules: options.Rules = None,
) -> None:
    """Find the formulae in a lecture while it is being given.

    Reads JSON Lines with "text", and optionally "start", "end", "final" and "slide". Answers each line at once with
    the "annotations" that are now settled, the "provisional" ones and the "slide". A line with "settle": true settles
    what is left. Without slides or --formula, the formulae are dictated.

    \b
    Example:
      frm live --slides slides.tex --lang en < stream.jsonl
    """
    from formula_rules import FrmError
    from frm_workflows.lecture import suggesting_dictation, unused_without_slides
    from frm_workflows.live_lines import answers

    if not sys.stdin:
        raise FrmError("is closed", "stdin")
    if not slides and not formulas:
        console.warn(unused_without_slides(pages))
        dictate, pages = True, None
    changed = options.settings(settings, min_words, min_score)
    reading = options.for_readers(ocr, ocr_model, allow_includes)
    annotator = options.for_annotating(lang, profile, changed, model, rules, reading).annotator(lang)
    deck = annotator.prepare(*(slides or ()), formulas=formulas or (), pages=pages, options=reading)
    session = annotator.live(deck, dictate=dictate)
    console.warn([*annotator.warnings, *(deck.warnings if dictate else suggesting_dictation(deck.warnings))])

    collect_garbage_as_it_comes()
    for answer in answers(session, sys.stdin.buffer, "stdin"):
        console.warn(answer.warnings)
        console.say(answer.line)
        sys.stdout.flush()


def collect_garbage_as_it_comes() -> None:
    """The other commands put it off, which over hours would cost memory and then a long pause."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)
