"""`frm batch`"""

import signal
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from frm_cli import console, options

if TYPE_CHECKING:
    from frm_workflows.course.batch import Batch
    from frm_workflows.course.model import Lecture, Outcome


def batch(
    course: Annotated[Path, typer.Argument(metavar="FOLDER|MANIFEST", help="The lectures, or a YAML file of them.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FOLDER", help="Where the outputs go.")
    ] = None,
    pairs: Annotated[
        bool, typer.Option("--pairs", help="Only show which files make up each lecture, and why.")
    ] = False,
    draft_manifest: Annotated[
        Path | None,
        typer.Option("--draft-manifest", metavar="FILE", help="Only write these pairs as a manifest to edit."),
    ] = None,
    copy_recordings: Annotated[
        bool, typer.Option("--copy-recordings", help="Copy the recordings in, so that the folder is whole.")
    ] = False,
    formats: Annotated[
        list[str] | None,
        typer.Option("--format", "-f", metavar="NAMES", help="The formats, as in html,vtt,csv. Default: html,json."),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option("--jobs", "-j", metavar="N", min=1, help="Lectures at once. Default: one a core; 1 with --ocr."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Also redo the lectures that have not changed.")] = False,
    dictate: options.Dictate = False,
    unmatched: options.Unmatched = False,
    ocr: options.Ocr = False,
    ocr_model: options.OcrModel = None,
    allow_includes: options.AllowIncludes = None,
    whisper: options.Whisper = None,
    no_subtitles: options.NoSubtitles = False,
    prime: options.Prime = False,
    retranscribe: options.Retranscribe = False,
    ignore_picture: options.IgnorePicture = False,
    lang: options.Lang = None,
    profile: options.Profile = "default",
    settings: options.Settings = None,
    min_words: options.MinWords = None,
    min_score: options.MinScore = None,
    model: options.Model = None,
    rules: options.Rules = None,
    notation: options.Notation = "unicode",
    replace: options.Replace = False,
    reflow: options.Reflow = False,
    line_length: options.LineLength = 42,
    lines: options.Lines = 2,
    duration: options.Duration = 7.0,
) -> None:
    """Annotate a whole course and write a page that searches it.

    Transcripts or recordings and decks are paired by name and content, or by a manifest.
    A lecture without a deck is dictated. A rerun does only what changed.

    \b
    Examples:
      frm batch course -o site
      frm batch course --pairs
      frm batch course.yaml -o site --format html,vtt,csv
    """
    from formula_rules.settings.profile import load_profile
    from frm_workflows.course.batch import Batch, find_course, suffixes
    from frm_workflows.course.model import Request
    from frm_workflows.course.outputs import note_outputs

    if pairs or draft_manifest:
        _show_pairs(course, output, pairs, draft_manifest)
        return
    if output is None:
        raise typer.BadParameter("name a folder for the outputs, or only look with --pairs", param_hint="--output")
    changed = options.settings(settings, min_words, min_score)
    reading = options.for_readers(ocr, ocr_model, allow_includes)
    reading = options.for_recordings(reading, whisper, no_subtitles, retranscribe)
    method = options.for_annotating(
        lang, profile, changed, model, rules, reading, dictate, prime, ignore_picture, unmatched
    )
    wishes = options.for_writers(notation, replace, reflow, line_length, lines, duration)
    request = Request(
        folder=output,
        formats=suffixes(formats or ["html,json"]),
        options=wishes,
        method=method,
        copy_recordings=copy_recordings,
    )
    # A fault in the options is told once, not for each lecture.
    if lang:
        method.annotator(lang)
    else:
        load_profile(profile, changed)
    found = find_course(course, output)
    console.warn(found.warnings)
    work = Batch(found, request)
    note_outputs(course, output)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if ocr and jobs is None:
        jobs = 1  # The model takes every core, and each process would load its own copy.
    try:
        _run(work, found.lectures, jobs, force or retranscribe)
    finally:
        console.warn(work.warnings)
    states = Counter(outcome.state for outcome in work.outcomes.values())
    counts = ", ".join(f"{states[state]} {state}" for state in ("written", "unchanged", "failed") if states[state])
    if without_deck := sum(outcome.lacks_deck for outcome in work.outcomes.values()):
        counts += f"; {without_deck} dictated for want of a deck"
    console.note(f"{console.counted(len(found.lectures), 'lecture')}: {counts}. The index is {work.index}")
    raise typer.Exit(1 if states["failed"] else 0)


def _show_pairs(place: Path, output: Path | None, pairs: bool, draft: Path | None) -> None:
    from formula_rules import FrmError
    from frm_plugins.outputs.labels import legible
    from frm_workflows.course.batch import find_course
    from frm_workflows.course.pairs import pair_lines, write_draft

    if draft and place.is_file():
        raise FrmError("is not a folder; --draft-manifest lists the lectures of one", str(place))
    course = find_course(place, output)
    console.warn(course.warnings)
    console.warn(lecture.fault for lecture in course.lectures if lecture.fault)
    for line in pair_lines(course) if pairs else ():
        console.say(legible(line))
    with_deck = sum(bool(lecture.slides) for lecture in course.lectures)
    console.note(f"{console.counted(len(course.lectures), 'lecture')}, {with_deck} with a deck")
    if draft:
        write_draft(course, draft)
        console.note(f"The manifest is {draft}")


def _run(work: "Batch", lectures: "Sequence[Lecture]", jobs: int | None, force: bool) -> None:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    screen = Console(file=sys.stderr, soft_wrap=True, highlight=False, markup=False, emoji=False)
    columns = "Annotating", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    # Refreshing by itself takes a thread, and a process with threads must not fork.
    bar = Progress(
        *columns,
        console=screen,
        auto_refresh=False,
        transient=True,
        redirect_stderr=False,  # A recording's own bar takes over the line; redirected, each of its steps would stay.
        disable=not sys.stderr.isatty(),
    )
    task = bar.add_task("", total=len(lectures))
    by_name = {lecture.name: lecture for lecture in lectures}
    with bar, closing(work.run(jobs, force)) as outcomes:
        for outcome in outcomes:
            lines = [f"warning: {warning}" for warning in outcome.warnings]
            if outcome.error:
                lines.append(f"error: {outcome.name}: {outcome.error}")
            elif outcome.state == "written":
                lines.append(_written(outcome, by_name[outcome.name]))
            for line in lines:
                screen.print(console.one_line(line))
            bar.update(task, advance=1, refresh=True)


def _written(outcome: "Outcome", lecture: "Lecture") -> str:
    line = f"{outcome.name}: {console.counted(outcome.formulas, 'spoken formula', 'spoken formulae')}"
    if outcome.lacks_deck:
        return f"{line}, dictated for want of a deck"
    if lecture.deck_is_inferred:
        return f"{line}, with {lecture.slides[0]} ({lecture.reason})"
    return line
