"""Brings a folder of outputs up to date with a course."""

from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from formula_rules import FrmError, Notice
from formula_rules.io.writing import choose_format
from formula_rules.registry import installed
from frm_plugins.outputs.page.course_links import Page, placed
from frm_plugins.outputs.wording import Wording
from frm_plugins.recordings import SUFFIXES as RECORDINGS
from frm_workflows.course import records
from frm_workflows.course.copying import copy_recording
from frm_workflows.course.files import DECKS, TRANSCRIPTS
from frm_workflows.course.index import index_page
from frm_workflows.course.linking import course_titles, places
from frm_workflows.course.making import Job, Made, make
from frm_workflows.course.manifest import read_manifest
from frm_workflows.course.model import INDEX, STATE_FOLDER, Course, Lecture, Outcome, Request
from frm_workflows.course.outputs import Outputs
from frm_workflows.course.pairing import pair_folder
from frm_workflows.course.reviews import with_reviews
from frm_workflows.course.rules import with_rules_folders
from frm_workflows.course.workers import Failure, cores, run_all


def find_course(place: Path, outputs: Path | None = None) -> Course:
    """`outputs` is the folder for them, in which an editor may have worked on review files."""
    return with_reviews(with_rules_folders(_lectures_in(place), place), outputs)


def _lectures_in(place: Path) -> Course:
    if not place.exists():
        raise FrmError("no such folder or manifest", str(place))
    if place.is_dir():
        return pair_folder(place)
    if place.suffix.lower() in {*TRANSCRIPTS, *DECKS, *RECORDINGS} - {".txt", ".json"}:
        raise FrmError("is neither a folder nor a manifest; for one lecture, use `frm annotate`", str(place))
    return read_manifest(place)


def suffixes(formats: Iterable[str]) -> dict[str, str]:
    """The suffix for each format. Several may be named in one string, with commas."""
    writers = installed().named("output_writers")
    names = [choose_format(name.strip()) for group in formats for name in group.split(",")]
    if unfit := [name for name in names if not writers[name].suffixes]:
        raise FrmError(f"the format '{unfit[0]}' is not for files")
    return {name: writers[name].suffixes[0] for name in names}


class Batch:
    def __init__(self, course: Course, request: Request) -> None:
        self._course = course
        self._request = request
        self._folder = request.folder
        lectures_files = (file for lecture in course.lectures for file in lecture.files)
        self._outputs = Outputs(request.folder, [*course.files, *request.method.files, *lectures_files])
        self.warnings: list[Notice] = []
        self.index = request.folder / f"{INDEX}.html"
        self.outcomes: dict[str, Outcome] = {}
        self._fingerprints: dict[str, str] = {}
        self._prepare_folder()

    def run(self, at_once: int | None = None, force: bool = False) -> Generator[Outcome, None, None]:
        """Each lecture's outcome as soon as it is known. The index is written last."""
        jobs = []
        for lecture in self._course.lectures:
            if lecture.fault:
                yield self._noted(Outcome(lecture.name, "failed", error=lecture.fault))
                continue
            fingerprint = records.fingerprint(lecture, self._request)
            self._fingerprints[lecture.name] = fingerprint
            if not force and (earlier := records.recall(lecture.name, fingerprint, self._folder)):
                yield self._noted(self._with_recording(lecture, earlier))
            else:
                jobs.append(Job(lecture, self._request, fingerprint))
        yield from self._made([job for job in jobs if not job.lecture.is_recorded], at_once or cores())
        # A speech model takes every core, and each process would load its own copy.
        yield from self._made([job for job in jobs if job.lecture.is_recorded], at_once=1)
        page = index_page(self._course.title, self._linked())
        self.warnings += self._outputs.save(self.index, page)
        self.warnings += self._left_over()

    def _left_over(self) -> list[Notice]:
        """No run brings these up to date, so they go on showing what an editor has rejected since."""
        names = [lecture.name for lecture in self._course.lectures]
        notices = []
        for name, files in records.outputs_of_others(names, self._folder).items():
            unedited = [file.name for file in files if records.lists_unchanged(file)]
            if unedited:
                message = (
                    f"the course has no lecture '{name}' any more; before you publish, delete {', '.join(unedited)}"
                )
                notices.append(Notice(message, str(self._folder)))
        return notices

    def _made(self, jobs: list[Job], at_once: int) -> Generator[Outcome, None, None]:
        with closing(run_all(make, jobs, at_once)) as answers:
            for job, answer in answers:
                yield self._noted(self._with_recording(job.lecture, self._finished(job, answer)))

    def _with_recording(self, lecture: Lecture, outcome: Outcome) -> Outcome:
        if not self._request.copy_recordings or outcome.state == "failed":
            return outcome
        try:
            copy_recording(lecture, self._folder)
        except FrmError as error:
            return Outcome(lecture.name, "failed", error=str(error))
        return outcome

    def _linked(self) -> list[Outcome]:
        """The outcomes under their titles in the course, once each page has its title and its links."""
        candidates = {name: outcome.titles for name, outcome in self.outcomes.items()}
        titles = course_titles(self._course.lectures, candidates)
        outcomes = [replace(self.outcomes[name], title=title) for name, title in titles.items()]
        for outcome, place in places(Page(self._course.title, self.index.name), outcomes):
            path = self._folder / outcome.outputs["html"]
            page = path.read_bytes().decode("utf-8", "replace")
            linked = placed(page, place, Wording(outcome.language, outcome.labels))
            if linked != page:
                self.warnings += self._outputs.save(path, linked)
                records.remember(self.outcomes[outcome.name], self._fingerprints[outcome.name], self._folder)
        return outcomes

    def _noted(self, outcome: Outcome) -> Outcome:
        self.outcomes[outcome.name] = outcome
        return outcome

    def _finished(self, job: Job, answer: Made | Failure) -> Outcome:
        name = job.lecture.name
        if isinstance(answer, Failure):
            message = answer.message if answer.expected else f"{job.lecture.transcript}: {answer.message}"
            return Outcome(name, "failed", error=message)
        try:
            self._outputs.inputs += answer.included
            for file, text in answer.texts.items():
                self._outputs.check(self._folder / file, text)
            for file, text in answer.texts.items():
                self.warnings += self._outputs.save(self._folder / file, text)
            records.remember(answer.outcome, job.fingerprint, self._folder)
        except FrmError as error:
            return Outcome(name, "failed", error=str(error))
        return answer.outcome

    def _prepare_folder(self) -> None:
        folder, state = self._folder, self._folder / STATE_FOLDER
        if folder.exists() and not folder.is_dir():
            raise FrmError("is a file; -o takes a folder", str(folder))
        if held := self._input_among_outputs():
            raise FrmError(f"holds the input {held}; choose another folder for the outputs", str(folder))
        self._outputs.check(self.index)
        state.mkdir(parents=True, exist_ok=True)
        for draft in (*folder.glob(".frm-*.part"), *state.glob(".frm-*.part")):  # left by a run that was killed
            draft.unlink(missing_ok=True)

    def _input_among_outputs(self) -> Path | None:
        """A later run could not tell the two apart."""
        folder, searched = self._folder.resolve(), self._course.searched
        is_searched = searched is not None and folder.is_relative_to(searched.resolve())
        for lecture in self._course.lectures:
            for file in (lecture.transcript, *lecture.slides):
                parent = file.parent.resolve()
                if parent == folder or (is_searched and parent.is_relative_to(folder)):
                    return file
        return None
