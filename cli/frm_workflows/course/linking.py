"""Gives each lecture its title in the course, and finds its neighbours."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from frm_plugins.outputs.page.course_links import Page, Place
from frm_workflows.course.model import Lecture, Outcome


def course_titles(lectures: Sequence[Lecture], candidates: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """By the lectures' names, as are the `candidates`: what each may be called, the best first.

    A title that several decks have is the course's, or the lecturer's name.
    """
    holders = defaultdict(set)
    for lecture in lectures:
        for title in candidates.get(lecture.name, ()):
            holders[title.casefold()].add(lecture.slides or lecture.name)
    shared = [title for title, decks in holders.items() if len(decks) > 1]
    chosen = {}
    for lecture in lectures:
        own = (title for title in candidates.get(lecture.name, ()) if title.casefold() not in shared)
        chosen[lecture.name] = _without_course(next(own, lecture.name), shared)
    counts = Counter(chosen.values())
    titles = {}
    for lecture in lectures:
        title = chosen[lecture.name]
        if counts[title] > 1 and title != lecture.name:
            title = f"{title} ({lecture.name})"
        titles[lecture.name] = lecture.title or title
    return titles


def places(course: Page, outcomes: Sequence[Outcome]) -> Iterator[tuple[Outcome, Place]]:
    """For each lecture that has a page. One that failed is passed over."""
    linked = [outcome for outcome in outcomes if "html" in outcome.outputs]
    pages = [None, *(Page(outcome.title, outcome.outputs["html"]) for outcome in linked), None]
    for outcome, previous, following in zip(linked, pages, pages[2:], strict=False):
        yield outcome, Place(outcome.title, course, previous, following)


def _without_course(title: str, shared: Sequence[str]) -> str:
    """Of "Algebra: Groups" or "Groups: Algebra", only "Groups", if other decks are called "Algebra" too."""
    own = [part for part in title.split(": ") if part.casefold() not in shared]
    return ": ".join(own) or title
