"""The options that several commands share."""

import dataclasses
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from formula_rules import ReadOptions, Source, WriteOptions
    from frm_workflows.lecture import Method

Lang = Annotated[str | None, typer.Option("--lang", "-l", metavar="CODE", help="The language, such as de or en.")]
Slides = Annotated[
    list[Path] | None,
    typer.Option("--slides", "-s", metavar="DECK", help="The slides. Repeat it for several decks, in their order."),
]
Formulas = Annotated[
    list[str] | None, typer.Option("--formula", metavar="LATEX", help="A formula to look for. May be repeated.")
]
Dictate = Annotated[bool, typer.Option("--dictate", help="Also write down the formulae that are on no slide.")]
Unmatched = Annotated[
    bool, typer.Option("--unmatched", help="Give a review file rows for the mathematics that got no formula.")
]
Pages = Annotated[str | None, typer.Option("--pages", metavar="RANGES", help="Use only these slides, as in 40-55,60.")]
Ocr = Annotated[bool, typer.Option("--ocr", help="Also read the formulae that are pictures. Needs the extra ocr.")]
OcrModel = Annotated[
    Path | None,
    typer.Option(
        "--ocr-model",
        metavar="FOLDER",
        exists=True,
        file_okay=False,
        help="The files of the model for --ocr, which is then not downloaded.",
    ),
]
AllowIncludes = Annotated[
    list[Path] | None,
    typer.Option(
        "--allow-includes",
        metavar="FOLDER",
        exists=True,
        file_okay=False,
        help="Let a deck include files from this folder outside its project. May be repeated.",
    ),
]
Whisper = Annotated[
    str | None,
    typer.Option("--whisper", metavar="NAME|FOLDER", help="The model that transcribes a recording. Default: turbo."),
]
NoSubtitles = Annotated[
    bool, typer.Option("--no-subtitles", help="Transcribe a recording even if it has a subtitle track.")
]
Prime = Annotated[
    bool, typer.Option("--prime", help="Tell Whisper the deck's rare terms. It may then write some that nobody said.")
]
Retranscribe = Annotated[
    bool, typer.Option("--retranscribe", help="Transcribe a recording anew, although its transcript is in the cache.")
]
IgnorePicture = Annotated[
    bool, typer.Option("--ignore-picture", help="Follow the slides by the words alone, not by the video's picture.")
]
Rules = Annotated[
    list[Path] | None, typer.Option("--rules", metavar="FILE", help="Further pronunciation rules. May be repeated.")
]
Profile = Annotated[
    str, typer.Option("--profile", metavar="NAME|FILE", help="How to match: default, thesis or a profile file.")
]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change a value of the profile. May be repeated.")
]
MinWords = Annotated[
    int | None, typer.Option("--min-words", metavar="N", help="The fewest spoken words that make an annotation.")
]
MinScore = Annotated[
    float | None, typer.Option("--min-score", metavar="SCORE", help="The lowest score that is kept, from 0 to 1.")
]
Model = Annotated[Path | None, typer.Option("--model", metavar="FILE", help="A word classifier made by `frm train`.")]
Slide = Annotated[int | None, typer.Option(metavar="N", help="The slide shown throughout, if it is known.")]
SlideTimes = Annotated[Path | None, typer.Option(metavar="FILE", help="When each slide came on screen.")]
Review = Annotated[Path | None, typer.Option("--review", metavar="FILE", help="Apply the decisions of a review file.")]

TextOrJson = Annotated[Literal["text", "json"], typer.Option("--format", "-f", help="How to print the answer.")]
Format = Annotated[
    str | None,
    typer.Option(
        "--format",
        "-f",
        metavar="NAME",
        help="terminal, json, html, srt, vtt, ttml, markdown, text, csv or a plugin's. Default: by the suffix of -o.",
    ),
]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", readable=False, help="Write to this file, whole or not at all."),
]
Media = Annotated[
    str | None,
    typer.Option("--media", metavar="FILE|URL", help="The recording: the page plays it, and a video tells the slides."),
]
NotationName = Literal["unicode", "ascii", "latex"]
Notation = Annotated[NotationName, typer.Option("--notation", help="Captions: how formulae are written.")]
Replace = Annotated[bool, typer.Option("--replace", help="Put a formula in place of its words, where that is safe.")]
Reflow = Annotated[bool, typer.Option("--reflow", help="Captions: rebuild the cues within the limits below.")]
LineLength = Annotated[
    int, typer.Option("--line-length", metavar="N", min=10, max=200, help="Reflow: characters in a line.")
]
Lines = Annotated[int, typer.Option("--lines", metavar="N", min=1, max=6, help="Reflow: lines in a cue.")]
Duration = Annotated[
    float, typer.Option("--duration", metavar="SECONDS", min=1, max=60, help="Reflow: the longest cue.")
]


def settings(
    pairs: Sequence[str] | None, min_words: int | None = None, min_score: float | None = None
) -> dict[str, object]:
    """The profile values that `--set`, `--min-words` and `--min-score` change."""
    changed: dict[str, object] = {}
    for pair in pairs or ():
        key, equals, value = pair.partition("=")
        if not equals or not key.strip():
            raise typer.BadParameter(f"'{pair}' is not KEY=VALUE, as in min_words=2", param_hint="'--set'")
        changed[key.strip().replace("-", "_")] = value.strip()
    named = {"min_words": min_words, "min_score": min_score}
    return changed | {key: value for key, value in named.items() if value is not None}


def check_slide(slide: int | None, slide_times: Path | None) -> None:
    if slide is not None and slide_times is not None:
        raise typer.BadParameter("cannot be combined with --slide-times", param_hint="'--slide'")


def for_readers(ocr: bool, ocr_model: Path | None, allow_includes: Sequence[Path] | None) -> "ReadOptions":
    from formula_rules import ReadOptions
    from frm_cli import reading_bar

    if ocr_model and not ocr:
        raise typer.BadParameter("needs --ocr", param_hint="'--ocr-model'")
    folders = tuple(allow_includes or ())
    return ReadOptions(ocr=ocr, ocr_model=ocr_model, allow_includes=folders, progress=reading_bar.show)


def for_recordings(
    reading: "ReadOptions", whisper: str | None, no_subtitles: bool, retranscribe: bool
) -> "ReadOptions":
    return dataclasses.replace(reading, speech_model=whisper, subtitles=not no_subtitles, retranscribe=retranscribe)


def for_annotating(
    lang: str | None,
    profile: str,
    changed: Mapping[str, object],
    model: Path | None,
    rules: Sequence[Path] | None,
    reading: "ReadOptions",
    dictate: bool = False,
    prime: bool = False,
    ignore_picture: bool = False,
    unmatched: bool = False,
) -> "Method":
    from frm_workflows.lecture import Method

    return Method(
        lang=lang,
        profile=profile,
        settings=changed,
        rules=tuple(rules or ()),
        model=model,
        dictate=dictate,
        unmatched=unmatched,
        prime=prime,
        ignore_picture=ignore_picture,
        reading=reading,
    )


def for_writers(
    notation: NotationName,
    replace: bool,
    reflow: bool,
    line_length: int,
    lines: int,
    duration: float,
    media: str | None = None,
) -> "WriteOptions":
    from formula_rules import WriteOptions

    return WriteOptions(
        notation=notation,
        replace=replace,
        reflow=reflow,
        line_length=line_length,
        lines=lines,
        duration=duration,
        media=media,
    )


def opened(path: Path) -> "Source":
    """The file, or standard input for `-`."""
    from formula_rules import FrmError, Source

    if str(path) != "-":
        return Source.open(path)
    if not sys.stdin:
        raise FrmError("is closed", "stdin")
    return Source.from_stream(sys.stdin.buffer)
