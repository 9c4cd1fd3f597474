"""Says which review file belongs to which lecture: by its name, or else by the words that it quotes."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from formula_rules import FrmError, Notice
from frm_workflows.course.files import TRANSCRIPTS
from frm_workflows.course.model import Course, Lecture
from frm_workflows.course.outputs import FolderLedger
from frm_workflows.review.quoting import quotes_in, spoken_in
from frm_workflows.review.rows import holds_decisions, is_review_file
from frm_workflows.review.table import MAX_ROWS

_SUFFIXES = (".csv", ".tsv")
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_MARK = re.compile(r"(?:^|[ ._-])review$")
# Of the quotes: the share that shows a file to be a lecture's, and by how much it must lead another lecture.
_FITS, _LEAD = 0.5, 0.2


def review_file(lecture: Lecture, outputs: Path | None = None) -> Path:
    """The file that `frm batch` applies to this lecture, or else where one is to be begun."""
    if lecture.review is None or outputs is not None:
        lectures = (lecture, *_neighbours(lecture))
        found = with_reviews(Course("", tuple(replace(one, fault=None) for one in lectures)), outputs).lectures[0]
        if found.fault:
            raise FrmError(found.fault)
        lecture = found
    return lecture.review or _usual_place(lecture)


def worked_on_beside(transcript: Path) -> Path | None:
    """The transcript's review file, if it has exactly one with decisions."""
    try:
        review = review_file(Lecture(transcript.stem, transcript))
    except FrmError:
        return None
    return review if holds_decisions(review) else None


def with_reviews(course: Course, outputs: Path | None = None) -> Course:
    """The course with each lecture's review file, and a warning for each that no lecture uses.

    `outputs` is the folder of `frm batch`, for an editor may work on the review files in there.
    """
    search = _Search(course.lectures, outputs)
    beside = [file for folder in {one.transcript.parent for one in course.lectures} for file in _files_in(folder)]
    files = {file.resolve(): file for file in sorted((*beside, *course.files, *_files_in(outputs)), reverse=True)}
    for file in sorted(files.values()):
        search.consider(file)
    lectures = tuple(map(search.reviewed, course.lectures))
    return replace(course, lectures=lectures, warnings=(*course.warnings, *search.warnings))


class _Search:
    def __init__(self, lectures: Sequence[Lecture], outputs: Path | None) -> None:
        self._lectures = lectures
        self._outputs = outputs.resolve() if outputs else None
        self._given = {lecture.review.resolve() for lecture in lectures if lecture.review}
        self._spoken = cache(spoken_in)
        self._named: defaultdict[Lecture, list[Path]] = defaultdict(list)
        self._quoting: defaultdict[Lecture, list[Path]] = defaultdict(list)
        self._undecidable: defaultdict[Lecture, list[Path]] = defaultdict(list)
        self.warnings: list[Notice] = []

    def consider(self, file: Path) -> None:
        suffix, is_marked = file.suffix.lower(), bool(_MARK.search(_folded(file.stem)))
        if suffix in _WORKBOOKS and is_marked:
            self._warn(file, "is a workbook, so its decisions are not applied; save it as CSV")
        if suffix not in _SUFFIXES or file.resolve() in self._given:
            return
        named = self._by_name(file)
        if not (is_review_file(file) or (is_marked and named)):
            return
        if self._is_output(file) and not self._was_edited(file, named):
            return
        quoted = self._by_quotes(file, named)
        if len(named) == 1 and quoted in ([], named):
            self._named[named[0]].append(file)
        elif len(quoted) == 1:
            self._quoting[quoted[0]].append(file)
        elif (quoted or named) and holds_decisions(file):
            for lecture in quoted or named:
                self._undecidable[lecture].append(file)
        else:
            self._warn(file, "no lecture uses this review file; name it after its transcript, as in 03.review.csv")

    def reviewed(self, lecture: Lecture) -> Lecture:
        named, quoting, undecidable = self._named[lecture], self._quoting[lecture], self._undecidable[lecture]
        named.sort(key=self._is_output)
        if lecture.review:  # A manifest's choice stands against the files beside the transcript.
            candidates = [lecture.review, *filter(self._is_output, named)]
        elif any(map(holds_decisions, named)):
            candidates = named
        else:
            candidates = [*named, *quoting]
        worked_on = _distinct(filter(holds_decisions, candidates))
        if len(worked_on) > 1:
            return _failed(lecture, f"{worked_on[1]}: holds decisions, and so does {worked_on[0]}; keep one of the two")
        if undecidable and not worked_on and not lecture.review:
            advice = f"if it is this one's, {_renaming(undecidable[0], lecture)}"
            return _failed(lecture, f"{undecidable[0]}: holds decisions, and fits several lectures; {advice}")
        if lecture.review and not lecture.review.is_file():
            return lecture  # Annotating it will say so.
        chosen = next(iter((*worked_on, *candidates)), None)
        for file in (*named, *quoting, *undecidable):
            if file == chosen and file in quoting:
                advice = f"{_renaming(file, lecture)} to make that certain"
                self._warn(file, f"is applied to {lecture.transcript}, whose words it quotes; {advice}")
            elif chosen and len(_distinct([chosen, file])) > 1:
                self._warn(file, f"is not applied, for {lecture.transcript} has the review file {chosen}")
        return replace(lecture, review=chosen)

    def _was_edited(self, output: Path, named: list[Lecture]) -> bool:
        """Edited words show only in that they no longer join the words around them."""
        if holds_decisions(output):
            return True
        if not named or FolderLedger(output.parent).wrote(output):
            return False
        return quotes_in(output, MAX_ROWS).share_in(self._spoken(named[0].transcript)) < 1

    def _by_name(self, file: Path) -> list[Lecture]:
        stem = _folded(file.stem)
        bare = _MARK.sub("", stem)
        if self._is_output(file):
            return [lecture for lecture in self._lectures if _folded(lecture.name) in (stem, bare)]
        beside = [lecture for lecture in self._lectures if lecture.transcript.parent == file.parent]
        stems = {lecture: _folded(lecture.transcript.stem) for lecture in beside}
        same = [lecture for lecture in beside if stems[lecture] in (stem, bare)]
        # As 01.review.csv beside 01.en.srt, or review.csv beside any.
        return same or [lecture for lecture in beside if not bare or stems[lecture].startswith(f"{bare}.")]

    def _by_quotes(self, file: Path, named: list[Lecture]) -> list[Lecture]:
        """Those that fit best. The lectures with its name are asked first, then those in its folder."""
        quotes = quotes_in(file)
        beside = [lecture for lecture in self._lectures if lecture.transcript.parent == file.parent]
        groups: list[Sequence[Lecture]] = [named or beside]
        if quotes.have_surroundings:
            groups += [beside, self._lectures]
        for group in groups if quotes.phrases else ():
            shares = {lecture: quotes.share_in(self._spoken(lecture.transcript)) for lecture in group}
            best = max(shares.values(), default=0)
            if best >= _FITS:
                return [lecture for lecture in group if shares[lecture] > best - _LEAD]
            if group == named and any(not self._spoken(lecture.transcript) for lecture in named):
                break  # A recording's words are not known yet, so its name stands.
        return []

    def _is_output(self, file: Path) -> bool:
        return file.parent.resolve() == self._outputs

    def _warn(self, file: Path, message: str) -> None:
        self.warnings.append(Notice(message, str(file)))


def _failed(lecture: Lecture, fault: str) -> Lecture:
    return replace(lecture, fault=lecture.fault or fault)


def _distinct(files: Iterable[Path]) -> list[Path]:
    """Without those that are copies of an earlier one."""
    by_content: dict[object, Path] = {}
    for file in files:
        try:
            by_content.setdefault(file.read_bytes() if file.is_file() else file, file)
        except OSError:
            by_content[file] = file
    return list(by_content.values())


def _neighbours(lecture: Lecture) -> list[Lecture]:
    """The other transcripts in its folder, whose review files are not this lecture's."""
    files = [file for file in _files_in(lecture.transcript.parent) if file.suffix.lower() in TRANSCRIPTS]
    others = {file.stem: file for file in files if file.stem != lecture.transcript.stem}
    return [Lecture(stem, file) for stem, file in others.items()]


def _usual_place(lecture: Lecture) -> Path:
    return lecture.transcript.with_name(f"{lecture.transcript.stem}.review.csv")


def _renaming(file: Path, lecture: Lecture) -> str:
    """The advice that makes it the lecture's by name, which counts only beside the transcript."""
    place = _usual_place(lecture)
    return f"name it {place.name}" if file.parent == place.parent else f"move it to {place}"


def _files_in(folder: Path | None) -> list[Path]:
    try:
        return sorted(file for file in folder.iterdir() if not file.name.startswith((".", "~$"))) if folder else []
    except OSError:
        return []


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
