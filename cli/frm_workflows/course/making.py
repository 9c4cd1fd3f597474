"""Annotates one lecture and makes the text of each output. It writes no file: the parent process does."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from formula_rules import Notice, Result, write_result
from frm_plugins.outputs.captions.model import UntimedError
from frm_plugins.outputs.page.searchable import characters_of, searchable
from frm_workflows.course.copying import address_of_copy
from frm_workflows.course.model import Lecture, Outcome, Request
from frm_workflows.lecture import annotate_lecture
from frm_workflows.saving import address_from, untimed_player


@dataclass(frozen=True)
class Job:
    lecture: Lecture
    request: Request
    fingerprint: str


@dataclass(frozen=True)
class Made:
    """`texts` are by file name. `included` are further files that were read."""

    outcome: Outcome
    texts: Mapping[str, str]
    included: tuple[Path, ...]


def make(job: Job) -> Made:
    lecture, request = job.lecture, job.request
    titles: list[str] = []
    result, included = _annotate(lecture, request, titles)
    result = replace(result, title=lecture.title or result.title or lecture.name)
    warnings = list(map(str, result.warnings))
    media = address_from(request.folder, lecture.media) if lecture.media else None
    if request.copy_recordings:
        media = address_of_copy(lecture) or media
    if lecture.media and media is None:
        warnings.append(str(Notice("no such file; the page has no player", lecture.media)))
    if media and "html" in request.formats:
        warnings += map(str, untimed_player(result))
    outputs, texts = {}, {}
    for format, suffix in request.formats.items():
        name = lecture.name + suffix
        if format == "csv" and lecture.review:
            continue  # A second file with the decisions would leave it open which one holds.
        try:
            texts[name] = write_result(result, format, replace(request.options, media=media))
            outputs[format] = name
        except UntimedError as error:
            warnings.append(str(error))
    outcome = Outcome(
        name=lecture.name,
        state="written",
        title=result.title,
        formulas=len(result.annotations),
        seconds=max((cue.time[1] for cue in result.cues), default=None),
        outputs=outputs,
        warnings=tuple(dict.fromkeys(warnings)),
        lacks_deck=not lecture.slides,
        language=result.language,
        labels=result.labels,
        titles=titles,
        characters=characters_of(result),
        search=searchable(result) if "html" in outputs else "",
    )
    return Made(outcome, texts, included)


def _annotate(lecture: Lecture, request: Request, titles: list[str]) -> tuple[Result, tuple[Path, ...]]:
    """Adds to `titles` what the lecture may be called."""
    material, method = lecture.material(), lecture.method(request.method)
    included: list[Path] = []
    return annotate_lecture(material, method, included.extend, on_titles=titles.extend), tuple(included)
