"""`frm annotate`"""

from pathlib import Path
from typing import Annotated

import typer

from frm_cli import console, options


def annotate(
    transcript: Annotated[
        Path, typer.Argument(metavar="TRANSCRIPT", help="Text, captions, audio or video; - reads standard input.")
    ],
    slides: options.Slides = None,
    formulas: options.Formulas = None,
    dictate: options.Dictate = False,
    unmatched: options.Unmatched = False,
    pages: options.Pages = None,
    ocr: options.Ocr = False,
    ocr_model: options.OcrModel = None,
    allow_includes: options.AllowIncludes = None,
    whisper: options.Whisper = None,
    no_subtitles: options.NoSubtitles = False,
    prime: options.Prime = False,
    retranscribe: options.Retranscribe = False,
    ignore_picture: options.IgnorePicture = False,
    save_transcript: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also save the bare transcript, as .vtt, .srt, .json or .txt.")
    ] = None,
    lang: options.Lang = None,
    format: options.Format = None,
    output: options.Output = None,
    profile: options.Profile = "default",
    settings: options.Settings = None,
    min_words: options.MinWords = None,
    min_score: options.MinScore = None,
    model: options.Model = None,
    rules: options.Rules = None,
    slide: options.Slide = None,
    slide_times: options.SlideTimes = None,
    review: options.Review = None,
    media: options.Media = None,
    notation: options.Notation = "unicode",
    replace: options.Replace = False,
    reflow: options.Reflow = False,
    line_length: options.LineLength = 42,
    lines: options.Lines = 2,
    duration: options.Duration = 7.0,
) -> None:
    """Find the formulae spoken in a transcript or a recording.

    Without slides or --formula, they are dictated from the words alone. Without --lang, the language is detected.

    \b
    Examples:
      frm annotate transcript.txt --lang de --slides slides.tex
      frm annotate transcript.srt --slides slides.pdf --dictate -o lecture.html
      frm annotate lecture.mp4 --slides slides.pdf -o lecture.html
      frm annotate blackboard.srt
      echo "x squared plus one" | frm annotate - --lang en --formula "x^2+1"
    """
    from frm_cli.destination import Destination, TranscriptFile, warn_of_idle_review
    from frm_workflows.lecture import Material, annotate_lecture, local_recording

    options.check_slide(slide, slide_times)
    changed = options.settings(settings, min_words, min_score)
    reading = options.for_readers(ocr, ocr_model, allow_includes)
    reading = options.for_recordings(reading, whisper, no_subtitles, retranscribe)
    method = options.for_annotating(
        lang, profile, changed, model, rules, reading, dictate, prime, ignore_picture, unmatched
    )
    wishes = options.for_writers(notation, replace, reflow, line_length, lines, duration, media)
    inputs = [transcript, *(slides or ()), *method.files, slide_times, review, media]
    destination = Destination(output, format, wishes, inputs)
    saved = TranscriptFile(save_transcript, output, inputs)
    spoken = options.opened(transcript)
    if spoken.is_recording and transcript.is_file() and not media:
        destination.play(str(transcript))
    material = Material(
        transcript=spoken,
        slides=slides or (),
        formulas=formulas or (),
        pages=pages,
        slide=slide,
        slide_times=slide_times,
        media=local_recording(spoken, media),
    )
    result = annotate_lecture(material, method, destination.protect, on_transcript=saved.write)
    result = destination.reviewed(result, review)
    if review is None:
        warn_of_idle_review(transcript)
    console.warn(result.warnings)
    destination.write(result)
