"""`frm review`"""

import signal
from collections.abc import Mapping
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Annotated

import typer

from frm_cli import console, options

MANIFESTS = (".yaml", ".yml")


def review(
    place: Annotated[
        Path,
        typer.Argument(
            metavar="LECTURE|COURSE", help="A transcript, a recording or a stored result; or a folder or a manifest."
        ),
    ],
    slides: options.Slides = None,
    formulas: options.Formulas = None,
    dictate: options.Dictate = False,
    pages: options.Pages = None,
    media: Annotated[str | None, typer.Option(metavar="FILE|URL", help="The recording, to hear each passage.")] = None,
    review: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The review file. Default: NAME.review.csv beside the lecture.")
    ] = None,
    outputs: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FOLDER", help="That of `frm batch`, for its review files. Default: the last."
        ),
    ] = None,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="The port; 0 takes any free one.")] = 0,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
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
    slide: options.Slide = None,
    slide_times: options.SlideTimes = None,
    notation: options.Notation = "unicode",
    replace: options.Replace = False,
    reflow: options.Reflow = False,
    line_length: options.LineLength = 42,
    lines: options.Lines = 2,
    duration: options.Duration = 7.0,
) -> None:
    """Check a lecture's or a course's formulae in the browser.

    Each decision is saved at once into the lecture's review file. Ctrl-C ends it.

    \b
    Examples:
      frm review transcript.srt --slides slides.pdf --media lecture.mp4
      frm review result.json
      frm review course
    """
    from frm_workflows.course.batch import find_course
    from frm_workflows.course.model import Lecture
    from frm_workflows.course.outputs import last_outputs
    from frm_workflows.desk import assignments, views
    from frm_workflows.desk.app import make_app
    from frm_workflows.desk.desk import Desk
    from frm_workflows.desk.serving import Server, opened_in_browser

    if str(place) == "-":
        raise typer.BadParameter("must be a file, beside which the decisions are kept", param_hint="LECTURE")
    options.check_slide(slide, slide_times)
    changed = options.settings(settings, min_words, min_score)
    reading = options.for_readers(ocr, ocr_model, allow_includes)
    reading = options.for_recordings(reading, whisper, no_subtitles, retranscribe)
    method = options.for_annotating(lang, profile, changed, model, rules, reading, dictate, prime, ignore_picture)
    wishes = options.for_writers(notation, replace, reflow, line_length, lines, duration)
    for_decks = {"slides": slides, "formula": formulas, "pages": pages, "slide": slide, "slide-times": slide_times}
    server = Server(port)
    if place.is_dir() or place.suffix.lower() in MANIFESTS:
        _refuse({**for_decks, "media": media, "review": review}, "is for one lecture; a course names it in a manifest")
        course = find_course(place, outputs or last_outputs(place))
        console.warn(course.warnings)
        desk = Desk(course.title, [assignments.of_lecture(one, method) for one in course.lectures], wishes)
    else:
        _refuse({"output": outputs}, "is for a course; a lecture's captions are exported from the page")
        decks = tuple(slides or ())
        lecture = Lecture(place.stem, place, decks, pages=pages, review=review, slide_times=slide_times, media=media)
        if assignments.is_stored_result(place):
            _refuse(for_decks, "is not for a stored result, which has its slides")
            assignment = assignments.of_stored(lecture, method)
        else:
            assignment = assignments.of_lecture(lecture, method, formulas=tuple(formulas or ()), slide=slide)
        desk = Desk(lecture.name, [assignment], wishes)
        sitting = desk.sitting(0)
        console.warn(views.lecture(sitting)["warnings"])
        left = views.progress(sitting)["left"]
        console.note(f"{console.counted(left, 'passage')} to check; decisions are saved in {sitting.work.review}")

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), nullcontext() if no_browser else opened_in_browser(server.address):
        console.note("The desk is open until you press Ctrl-C. Keep its address to yourself:")
        print(server.address, flush=True)
        server.run(make_app(desk), any(one.plays_from_web for one in desk.assignments))


def _refuse(given: Mapping[str, object], reason: str) -> None:
    for option, value in given.items():
        if value is not None:
            raise typer.BadParameter(reason, param_hint=f"'--{option}'")
