"""A lecture's place in its course: its title there, and the links to the course and to its neighbours.

These depend on how the other lectures turn out, so they are put into the finished page, again whenever they change.
"""

import re
from dataclasses import dataclass
from urllib.parse import quote

from frm_plugins.outputs.page.markup import Html, join, tag
from frm_plugins.outputs.wording import Wording

ABOVE = Html("<!--course--><!--/course-->")
BELOW = Html("<!--neighbours--><!--/neighbours-->")


@dataclass(frozen=True)
class Page:
    title: str
    file: str


@dataclass(frozen=True)
class Place:
    title: str
    course: Page
    previous: Page | None
    next: Page | None


def address(file: str) -> str:
    return quote(file, errors="surrogateescape")


def placed(page: str, place: Place, say: Wording) -> str:
    """The page with this place, whichever it had before."""
    contents = {
        ("<title>", "</title>"): join(place.title),
        ("<h1[^>]*>", "</h1>"): join(place.title),
        ("<!--course-->", "<!--/course-->"): _above(place, say),
        ("<!--neighbours-->", "<!--/neighbours-->"): _below(place, say),
    }
    for (opening, closing), content in contents.items():
        # Users' text is escaped, so it cannot hold one of these marks.
        if found := re.search(f"{opening}(.*?){closing}", page, re.DOTALL):
            page = page[: found.start(1)] + content + page[found.end(1) :]
    return page


def _above(place: Place, say: Wording) -> Html:
    links = [tag("a", place.course.title or say("course"), href=address(place.course.file), dir="auto")]
    for relation, page in _neighbours(place):
        links.append(tag("a", say(f"{relation}_lecture"), href=address(page.file), rel=relation, title=page.title))
    return tag("nav", *links, id="course", aria_label=say("course"))


def _below(place: Place, say: Wording) -> Html:
    links = []
    for relation, page in _neighbours(place):
        label = tag("small", say(f"{relation}_lecture"))
        links.append(tag("a", label, " ", tag("span", page.title, dir="auto"), href=address(page.file), rel=relation))
    return tag("nav", *links, id="neighbours", aria_label=say("neighbours")) if links else Html()


def _neighbours(place: Place) -> list[tuple[str, Page]]:
    return [(relation, page) for relation, page in (("prev", place.previous), ("next", place.next)) if page]
