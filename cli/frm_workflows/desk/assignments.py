"""The lectures that lie on the desk: where each comes from, and which file takes its decisions."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from formula_rules import FrmError, Result, Source
from frm_plugins.outputs.restoring import read_result
from frm_workflows.course.model import Course, Lecture
from frm_workflows.course.reviews import review_file
from frm_workflows.lecture import Material, Method, annotate_lecture, local_recording
from frm_workflows.lost_decks import find_decks


@dataclass(frozen=True)
class Work:
    """A lecture's `result` before any review. `media` is a file or a web address."""

    result: Result
    material: Material
    method: Method
    review: Path
    media: str | None


@dataclass(frozen=True)
class Assignment:
    """A lecture that is annotated only when it is asked for, and again once one of its `files` has changed."""

    name: str
    title: str
    files: tuple[Path, ...]
    prepare: Callable[[], Work]
    is_recorded: bool = False
    plays_from_web: bool = False


def of_course(course: Course, method: Method, outputs: Path | None) -> list[Assignment]:
    return [of_lecture(lecture, method, outputs) for lecture in course.lectures]


def of_lecture(
    lecture: Lecture,
    shared: Method,
    outputs: Path | None = None,
    formulas: tuple[str, ...] = (),
    slide: int | None = None,
) -> Assignment:
    method = replace(shared, lang=lecture.lang or shared.lang, rules=(*shared.rules, *lecture.rules))

    def prepare() -> Work:
        if lecture.fault:
            raise FrmError(lecture.fault)
        spoken = Source.open(lecture.transcript)
        review = review_file(lecture, outputs)
        material = Material(
            transcript=spoken,
            slides=lecture.slides,
            formulas=formulas,
            pages=lecture.pages,
            slide=slide,
            slide_times=lecture.slide_times,
            rules_folders=lecture.rules_folders,
            media=local_recording(spoken, lecture.media),
        )
        result = annotate_lecture(material, method, lambda files: None)
        media = lecture.media
        if media is None and material.media:
            media = str(material.media)
        return Work(result, material, method, review, media)

    return Assignment(
        name=lecture.name,
        title=lecture.title or lecture.name,
        files=(lecture.transcript, *lecture.slides, *method.files),
        prepare=prepare,
        is_recorded=lecture.is_recorded,
        plays_from_web=is_on_web(lecture.media),
    )


def of_stored(lecture: Lecture, method: Method) -> Assignment:
    """For a lecture whose `transcript` is a stored result."""
    path = lecture.transcript

    def prepare() -> Work:
        stored = Source.open(path)
        result = find_decks(read_result(stored), path.parent)
        decks = dict.fromkeys(Path(slide.deck) for slide in result.slides)
        material = Material(transcript=stored, slides=[deck for deck in decks if os.path.isfile(deck)])  # noqa: PTH113
        return Work(result, material, replace(method, lang=result.language), review_file(lecture), lecture.media)

    return Assignment(lecture.name, lecture.name, (path,), prepare, plays_from_web=is_on_web(lecture.media))


def is_stored_result(path: Path) -> bool:
    """Transcripts come as JSON too, but have no annotations."""
    source = Source.open(path)
    return source.is_text and source.text.lstrip().startswith("{") and '"annotations":' in source.text


def is_on_web(media: str | None) -> bool:
    return media is not None and media.lower().startswith(("http://", "https://"))
