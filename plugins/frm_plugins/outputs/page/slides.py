"""The slide beside the text: its title, and its picture or its formulae."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from formula_rules import FrmError, Result, SlideSummary
from frm_plugins.outputs.page.markup import Html, join, tag
from frm_plugins.outputs.page.shell import data_address
from frm_plugins.outputs.page.typesetting import typeset, weight
from frm_plugins.outputs.wording import Wording

OPEN_FORMULAE = 6
# Pixels. Many slides get smaller pictures, to keep the page light.
WIDE, NARROW, MANY = 1280, 960, 60


class Slides:
    def __init__(self, result: Result, shown: Iterable[int | None], say: Wording) -> None:
        self._say = say
        self._language = result.language
        self._slides = {slide.slide: slide for slide in result.slides}
        self._spoken = {passage.formula for passage in result.annotations}
        wanted = {*shown, *(passage.slide for passage in result.annotations)}
        self._unplaced = _pictures([slide for slide in result.slides if slide.slide in wanted])
        self._pictured = set(self._unplaced)
        self.has_pictures = bool(self._pictured)

    def title(self, number: int) -> str:
        return self._slides[number].title.strip() if number in self._slides else ""

    def name(self, number: int) -> Html:
        title = self.title(number)
        label = tag("span", self._say("slide", number=number), class_="number")
        return join(label, " ", tag("span", title, lang=self._language, dir="auto")) if title else label

    def panel(self, number: int) -> Html:
        formulae = self._formulae(number)
        if number not in self._pictured:
            content = self._listed(formulae)
        elif formulae:
            label = self._say("slide_formulae", count=len(formulae))
            content = join(self.picture(number), tag("details", tag("summary", label), _list(formulae)))
        else:
            content = self.picture(number)
        return tag("div", tag("h2", self.name(number)), content, class_="slide")

    def picture(self, number: int) -> Html:
        """The picture itself the first time. After that a link to it, which the script fills with a copy."""
        if number not in self._pictured:
            return Html()
        label = self._say("picture", number=number)
        if number not in self._unplaced:
            return tag("div", tag("a", label, href=f"#picture-{number}"), class_="picture")
        image = tag("img", id=f"picture-{number}", alt=label, src=self._unplaced.pop(number))
        return tag("div", image, class_="picture")

    def _formulae(self, number: int) -> list[str]:
        """Each once, and no lone symbol, which says nothing without its sentence."""
        formulae = self._slides[number].formulas if number in self._slides else ()
        return [latex for latex in dict.fromkeys(formulae) if weight(latex) != 1 and latex.strip()]

    def _listed(self, formulae: list[str]) -> Html:
        """Of a full slide, what was spoken and the largest formulae. The others unfold."""
        if len(formulae) <= OPEN_FORMULAE + 1:
            return _list(formulae)
        largest = max(formulae, key=weight)
        ranked = sorted(formulae, key=lambda latex: (latex != largest, latex not in self._spoken, -weight(latex)))
        chief = set(ranked[:OPEN_FORMULAE])
        others = [latex for latex in formulae if latex not in chief]
        folded = tag("details", tag("summary", self._say("more", count=len(others))), _list(others))
        return join(_list([latex for latex in formulae if latex in chief]), folded)


def _list(formulae: list[str]) -> Html:
    items = [tag("li", typeset(latex, display=True), class_="display") for latex in formulae]
    return tag("ul", *items) if items else Html()


def _pictures(slides: list[SlideSummary]) -> dict[int, str]:
    """Each slide's picture as an address, for the PDF decks that are still there."""
    by_deck = defaultdict(list)
    for slide in slides:
        by_deck[slide.deck].append(slide)
    addresses: dict[int, str] = {}
    for deck in filter(is_pdf, by_deck):
        from frm_plugins.slides.pdf.pictures import page_pictures

        try:
            pages = page_pictures(deck, [slide.page for slide in by_deck[deck]], NARROW if len(slides) > MANY else WIDE)
        except FrmError:
            continue
        addresses |= {slide.slide: data_address(*pages[slide.page]) for slide in by_deck[deck] if slide.page in pages}
    return addresses


def is_pdf(deck: str) -> bool:
    try:
        if not Path(deck).is_file():
            return False
        with Path(deck).open("rb") as stream:
            return b"%PDF-" in stream.read(1024)
    except (OSError, ValueError):
        return False
