"""Where a course keeps the `frm.yaml` that holds for all of its lectures."""

from dataclasses import replace
from pathlib import Path

from formula_rules.annotator import COURSE_RULES
from frm_workflows.course.model import Course


def with_rules_folders(course: Course, place: Path) -> Course:
    """`place` is the course's folder or manifest.

    A folder with the slides of all lectures comes first, since `frm annotate` finds the rules there too.
    """
    folders: list[Path] = []
    beside = {file.parent for lecture in course.lectures for file in lecture.slides or (lecture.transcript,)}
    if len(beside) == 1 and len(course.lectures) > 1:
        folders += beside
    if place.is_dir():
        folders.append(place)
    elif place.name not in COURSE_RULES:
        folders.append(place.parent)
    lectures = tuple(replace(lecture, rules_folders=tuple(folders)) for lecture in course.lectures)
    return replace(course, lectures=lectures)
