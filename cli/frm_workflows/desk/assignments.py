"""The lectures that lie on the desk: where each comes from, and which file takes its decisions."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from formula_rules import Deck, Formula, FrmError, Result, Slide, Source
from formula_rules.annotator import pipeline_of
from frm_plugins.outputs.page.recording import is_on_web
from frm_plugins.outputs.restoring import read_result
from frm_plugins.recordings.cache import is_transcribed
from frm_workflows.course.model import Lecture
from frm_workflows.course.reviews import review_file
from frm_workflows.desk.adviser import Adviser
from frm_workflows.lecture import Material, Method, annotate_lecture
from frm_workflows.named_files import find_decks, find_recording

MOST_SLIDES = 100_000


@dataclass(frozen=True)
class Work:
    """A lecture's `result` before any review. `media` is a file or a web address."""

    result: Result
    material: Material
    adviser: Adviser
    review: Path
    media: str | None
    titles: tuple[str, ...] = ()  # what it may be called, the best first


@dataclass(frozen=True)
class Assignment:
    """A lecture that is annotated only when it is asked for, and again once one of its `files` has changed."""

    lecture: Lecture
    files: tuple[Path, ...]
    prepare: Callable[[], Work]
    awaits_transcription: Callable[[], bool] = lambda: False

    @property
    def plays_from_web(self) -> bool:
        return is_on_web(self.lecture.media)


def of_lecture(
    lecture: Lecture,
    shared: Method,
    formulas: tuple[str, ...] = (),
    slide: int | None = None,
) -> Assignment:
    method = lecture.method(shared)

    def prepare() -> Work:
        nonlocal method
        if lecture.fault:
            raise FrmError(lecture.fault)
        material = replace(lecture.material(), formulas=formulas, slide=slide, review=None)
        review = review_file(lecture)
        titles: list[str] = []
        result = annotate_lecture(material, method, lambda files: None, on_titles=titles.extend)
        method = replace(method, reading=replace(method.reading, retranscribe=False))  # Once is enough.
        media = lecture.media
        if media is None and material.media:
            media = str(material.media)
        return Work(result, material, Adviser.of(result, material, method), review, media, tuple(titles))

    def awaits_transcription() -> bool:
        reading = replace(method.reading, language=method.lang)
        return lecture.is_recorded and not is_transcribed(Source.open(lecture.transcript), reading)

    return Assignment(lecture, (lecture.transcript, *lecture.slides, *method.files), prepare, awaits_transcription)


def of_stored(lecture: Lecture, method: Method) -> Assignment:
    """For a lecture whose `transcript` is a stored result."""
    path = lecture.transcript

    def prepare() -> Work:
        stored = Source.open(path)
        result = find_decks(read_result(stored), path.parent)
        decks = dict.fromkeys(Path(slide.deck) for slide in result.slides)
        material = Material(transcript=stored, slides=[deck for deck in decks if os.path.isfile(deck)])  # noqa: PTH113
        annotator = method.annotator(result.language)
        adviser = Adviser(result, lambda: pipeline_of(annotator, annotator.prepare(*_stored_decks(result))))
        media = lecture.media or find_recording(result, path.parent)
        return Work(result, material, adviser, review_file(lecture), media)

    return Assignment(lecture, (path,), prepare)


def _stored_decks(result: Result) -> list[Deck]:
    """The slides as the result has them, for their files may have changed or gone. Each keeps its number."""
    slides = {one.slide: Slide(one.title, formulas=tuple(map(Formula, one.formulas))) for one in result.slides}
    if not slides:
        return []
    if max(slides) > MOST_SLIDES:
        raise FrmError(f"has a slide numbered {max(slides):,}; the limit is {MOST_SLIDES:,}", result.transcript)
    return [Deck(tuple(slides.get(number, Slide()) for number in range(1, max(slides) + 1)))]


def is_stored_result(path: Path) -> bool:
    """Transcripts come as JSON too, but have no annotations."""
    source = Source.open(path)
    return source.is_text and source.text.lstrip().startswith("{") and '"annotations":' in source.text
