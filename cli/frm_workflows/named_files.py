"""A stored result only names its PDFs and its recording, so a page needs to find them again."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from formula_rules import FrmError, Notice, Result, Source
from frm_plugins.outputs.labels import file_name
from frm_plugins.outputs.page.slides import is_pdf


def find_decks(result: Result, folder: Path) -> Result:
    """The result with each PDF that has moved looked for in `folder`, and a warning for each that is gone."""
    moved, warnings = {}, []
    for deck in dict.fromkeys(slide.deck for slide in result.slides):
        if not deck.lower().endswith(".pdf") or is_pdf(deck):
            continue
        if found := next(filter(is_pdf, (str(folder / deck), str(folder / file_name(deck)))), None):
            moved[deck] = found
        else:
            warnings.append(Notice("is gone, so the page has no pictures from it; put it beside the result", deck))
    slides = tuple(replace(slide, deck=moved.get(slide.deck, slide.deck)) for slide in result.slides)
    return replace(result, slides=slides, warnings=(*result.warnings, *warnings))


def find_recording(result: Result, folder: Path) -> str | None:
    """The one that the result was transcribed from, where it was then or else in `folder`."""
    for path in Path(result.transcript), folder / result.transcript, folder / file_name(result.transcript):
        with suppress(FrmError, OSError):
            if path.is_file() and Source.open(path).is_recording:
                return str(path)
    return None
