"""The page that lists a course's lectures."""

from collections.abc import Sequence
from urllib.parse import quote

from frm_plugins.outputs.labels import clock
from frm_plugins.outputs.page.markup import Html, join, tag
from frm_plugins.outputs.page.shell import document
from frm_workflows.course.model import Outcome


def index_page(title: str, outcomes: Sequence[Outcome]) -> str:
    total = _counted(sum(outcome.formulas for outcome in outcomes), "spoken formula", "spoken formulae")
    main = tag(
        "main",
        tag("h1", title or "Lectures"),
        tag("p", f"{_counted(len(outcomes), 'lecture', 'lectures')}, {total}", class_="facts"),
        tag("ol", *map(_entry, outcomes), class_="lectures"),
    )
    return document(title or "Lectures", "en", tag("body", main), ["course.css"])


def _entry(outcome: Outcome) -> Html:
    """The cause of a failure stays on the terminal: it names folders, and the page may be published."""
    if outcome.state == "failed":
        return tag("li", tag("h2", outcome.name), tag("p", "This lecture could not be annotated.", class_="facts"))
    page = outcome.outputs.get("html")
    facts = [outcome.name] if outcome.name != outcome.title else []
    facts += [clock(outcome.seconds)] if outcome.seconds else []
    facts.append(_counted(outcome.formulas, "spoken formula", "spoken formulae"))
    if outcome.lacks_deck:
        facts.append("dictated, without slides")
    others = [
        join(" · ", _link(format, file, aria_label=f"{format} of {outcome.name}"))
        for format, file in outcome.outputs.items()
        if format != "html"
    ]
    heading = tag("h2", _link(outcome.title, page) if page else outcome.title)
    return tag("li", heading, tag("p", " · ".join(facts), *others, class_="facts"))


def _link(text: str, file: str, **attributes: str) -> Html:
    return tag("a", text, href=quote(file, safe="", errors="surrogateescape"), **attributes)


def _counted(count: int, one: str, several: str) -> str:
    return f"{count:,} {one if count == 1 else several}"
