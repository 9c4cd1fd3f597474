"""The page of a course: its lectures, and a search through them all."""

import json
from collections import Counter
from collections.abc import Sequence

from frm_plugins.outputs.labels import DICTATED_MARK, PICTURE_MARK, clock, legible
from frm_plugins.outputs.page.course_links import address
from frm_plugins.outputs.page.markup import Html, join, tag
from frm_plugins.outputs.page.searchable import symbol_names, word_endings
from frm_plugins.outputs.page.shell import document
from frm_plugins.outputs.wording import Wording
from frm_workflows.course.model import Outcome

_SCRIPTS = ("search-terms.js", "search-index.js", "search.js")


def index_page(title: str, outcomes: Sequence[Outcome]) -> str:
    say = _wording([outcome for outcome in outcomes if outcome.state != "failed"])
    title = title or say("course")
    searched = [outcome for outcome in outcomes if outcome.search]
    lectures = say("lectures", count=len(outcomes))
    formulae = say("passages", count=sum(outcome.formulas for outcome in outcomes))
    main = tag(
        "main",
        tag("h1", title, dir="auto"),
        tag("p", f"{lectures}, {formulae}", class_="facts"),
        _search_box(say) if searched else None,
        tag("ol", *(_entry(outcome, say) for outcome in outcomes), id="lectures", class_="lectures"),
    )
    if not searched:
        return document(title, say.language, tag("body", main), ["course.css"])
    body = tag("body", main, _data(searched, say))
    packed = "".join(outcome.characters for outcome in searched)
    return document(title, say.language, body, ["course.css", *_SCRIPTS], maths=True, packed=packed)


def _wording(outcomes: Sequence[Outcome]) -> Wording:
    """That of the first lecture in the language that most have."""
    languages = Counter(outcome.language for outcome in outcomes)
    typical = max(outcomes, key=lambda outcome: languages[outcome.language], default=None)
    return Wording(typical.language, typical.labels) if typical else Wording("en", {})


def _search_box(say: Wording) -> Html:
    """Hidden until the script has started."""
    as_typed = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
    form = tag(
        "form",
        tag("label", say("search"), for_="query"),
        tag("input", type="search", id="query", maxlength=200, aria_describedby="hint", **as_typed),
        tag("p", say("search_hint"), id="hint"),
        tag("p", id="found", role="status"),
        id="search",
        role="search",
        hidden=True,
    )
    return join(form, tag("div", id="results"))


def _data(outcomes: Sequence[Outcome], say: Wording) -> Html:
    lectures = [
        {
            "title": legible(outcome.title),
            "page": address(outcome.outputs["html"]),
            "language": outcome.language,
            "packed": outcome.search,
        }
        for outcome in outcomes
    ]
    labels = {
        "slides": say("found_titles"),
        "formulae": say("formulae"),
        "paragraphs": say("words"),
        "lecture": say("lecture"),
        "slide": say("slide", number="{number}"),
        "more": say.for_any_count("more"),
        "found": say.for_any_count("results"),
        "nothingFound": say("no_results"),
        "marks": {DICTATED_MARK: say("dictated"), PICTURE_MARK: say("from_picture")},
    }
    endings = word_endings({outcome.language for outcome in outcomes})
    data = json.dumps({"labels": labels, "symbols": symbol_names(), "endings": endings, "lectures": lectures})
    # No title may end the element.
    return tag("script", Html(data.replace("<", "\\u003c")), type="application/json", id="course-data")


def _entry(outcome: Outcome, say: Wording) -> Html:
    """The cause of a failure stays on the terminal: it names folders, and the page may be published."""
    if outcome.state == "failed":
        return tag("li", tag("h2", outcome.name), tag("p", say("failed_lecture"), class_="facts"))
    page = outcome.outputs.get("html")
    facts = [outcome.name] if outcome.name not in outcome.title else []
    facts += [clock(outcome.seconds)] if outcome.seconds else []
    facts.append(say("passages", count=outcome.formulas))
    if outcome.lacks_deck:
        facts.append(say("without_slides"))
    others = [
        join(" · ", tag("a", format, href=address(file), aria_label=f"{format}: {outcome.name}"))
        for format, file in outcome.outputs.items()
        if format != "html"
    ]
    title = tag("a", outcome.title, href=address(page)) if page else outcome.title
    heading = tag("h2", title, lang=outcome.language, dir="auto")
    return tag("li", heading, tag("p", " · ".join(facts), *others, class_="facts"))
