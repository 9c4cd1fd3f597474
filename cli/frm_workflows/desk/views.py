"""What the page is told, as JSON. Only the values under `math` are markup, and all of it is made from LaTeX here."""

import os
import zlib
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from formula_rules import Result, Transcript
from formula_rules.errors import LatexError
from formula_rules.latex.parser import parse, unknown_commands
from frm_plugins.outputs.labels import file_name, title
from frm_plugins.outputs.page.recording import is_on_web
from frm_plugins.outputs.page.slides import is_pdf
from frm_plugins.outputs.page.typesetting import plain, typeset
from frm_plugins.outputs.paragraphs import Prose
from frm_workflows.desk.entries import Entry
from frm_workflows.desk.sitting import Sitting
from frm_workflows.desk.suggestions import Suggestion
from frm_workflows.review.editing import State

Json = dict[str, Any]


def lecture(sitting: Sitting) -> Json:
    """What does not change while the editor works."""
    result, media = sitting.result, sitting.work.media
    pictured = set(filter(is_pdf, {slide.deck for slide in result.slides}))
    warnings = list(map(str, result.warnings))
    if media and not is_on_web(media) and not os.path.isfile(media):  # noqa: PTH113
        warnings.append(f"{media}: no such file, so there is no sound")
        media = None
    return {
        "edition": edition(result),
        "title": title(result),
        "language": result.language,
        "text": result.text,
        "paragraphs": [asdict(paragraph) for paragraph in Prose(result).paragraphs()],
        "slides": [
            {"number": slide.slide, "title": slide.title, "hasPicture": slide.deck in pictured}
            for slide in result.slides
        ],
        "isTimed": bool(result.cues),
        "media": media and file_name(media),
        "file": str(sitting.work.review),
        "warnings": list(dict.fromkeys(warnings)),
    }


def edition(result: Result) -> int:
    """Tells one wording of a transcript from another, for offsets hold in one only."""
    return zlib.crc32(result.text.encode("utf-8", "replace"))


def review(sitting: Sitting, state: State) -> Json:
    known = set(sitting.result.warnings)
    return {
        "revision": state.revision,
        "entries": [_entry(sitting, entry) for entry in sitting.entries(state)],
        "lost": [asdict(verdict) for verdict in sitting.lost(state)],
        "warnings": [str(warning) for warning in state.result.warnings if warning not in known],
    }


def progress(sitting: Sitting) -> Json:
    entries = sitting.entries(sitting.read())
    return {"total": len(entries), "left": sum(entry.verdict is None for entry in entries)}


def words(sitting: Sitting, start: int, end: int) -> Json:
    """When and on which slide some words were said, and what they may mean."""
    return {**_place(sitting, start, end), "suggestions": _suggestions(sitting.adviser.suggest(start, end))}


def formula(latex: str) -> Json:
    return {"latex": latex, "plain": plain(latex), "math": str(typeset(latex, display=True))}


def preview(latex: str) -> Json:
    """A `fault` keeps a formula from being saved; a `doubt` does not."""
    try:
        unknown = unknown_commands(parse(latex))
    except LatexError as error:
        return {"latex": latex, "fault": str(error)}
    if unknown:
        return {**formula(latex), "doubt": f"the command {unknown[0]} is unknown"}
    return formula(latex)


def _entry(sitting: Sitting, entry: Entry) -> Json:
    item, verdict = entry.item, entry.verdict
    view = {**_place(sitting, entry.start, entry.end), "kind": "added", "verdict": verdict and asdict(verdict)}
    if item and not verdict and not entry.has_items_ends:
        return {**view, "kind": "unmatched"}  # What a decision has left over.
    if item:
        view["kind"] = item.kind
    if item and item.passage:
        passage = item.passage
        if entry.has_items_ends:  # For other words, the page asks when it gets there.
            view["suggestions"] = _suggestions(item.rivals)
        view["slide"] = item.slide
        view["found"] = {
            **formula(passage.latex),
            "start": passage.start,
            "end": passage.end,
            "score": passage.score,
            "source": passage.source,
            "slide": passage.slide,
            "fromPicture": passage.from_picture,
            "whole": passage.formula,
        }
    if verdict and verdict.latex:
        view["decided"] = formula(verdict.latex)
    return view


def _place(sitting: Sitting, start: int, end: int) -> Json:
    result = sitting.result
    time = Transcript(result.text, result.cues, result.words).time_of(start, end)
    return {"start": start, "end": end, "time": time, "slide": sitting.adviser.slide_at(start)}


def _suggestions(suggestions: Iterable[Suggestion]) -> list[Json]:
    return [
        {
            **formula(suggestion.latex),
            "start": suggestion.start,
            "end": suggestion.end,
            "score": suggestion.score,
            "source": suggestion.source,
            "slide": suggestion.slide,
        }
        for suggestion in suggestions
    ]
