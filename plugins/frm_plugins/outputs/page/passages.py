"""A passage in its three places: in the text, on the card that it opens, and in the index."""

from itertools import groupby
from typing import NamedTuple

from formula_rules import Annotation, Result, Rival
from frm_plugins.outputs.labels import clock, is_unchecked_dictation, mark_of
from frm_plugins.outputs.page import anchors
from frm_plugins.outputs.page.markup import Html, join, tag
from frm_plugins.outputs.page.slides import Slides
from frm_plugins.outputs.page.typesetting import plain, typeset
from frm_plugins.outputs.wording import Wording


class Entry(NamedTuple):
    """A formula with where it comes from."""

    is_dictated: bool
    slide: int | None
    formula: str


class Card(NamedTuple):
    """What a card shows. Passages that agree in this share one."""

    entry: Entry
    part: tuple[int, int]
    latex: str
    rivals: tuple[Rival, ...]
    from_picture: bool


class Passages:
    def __init__(self, result: Result, slides: Slides, say: Wording) -> None:
        self._result, self._slides, self._say = result, slides, say
        self._numbers = {passage.start: number for number, passage in enumerate(result.annotations, 1)}
        self._entries: dict[Entry, list[Annotation]] = {}
        for passage in sorted(result.annotations, key=lambda passage: (passage.source == "speech", passage.slide or 0)):
            self._entries.setdefault(_entry_of(passage), []).append(passage)
        self._entry_ids = {entry: f"formula-{number}" for number, entry in enumerate(self._entries, 1)}
        self._card_ids: dict[Card, str] = {}

    def in_text(self, words: str, passage: Annotation) -> Html:
        """A link to its entry in the index, which is what a reader without JavaScript gets instead of the card."""
        entry = _entry_of(passage)
        content = Card(entry, passage.part, passage.latex, passage.rivals, passage.from_picture)
        card = self._card_ids.setdefault(content, f"card-{len(self._card_ids) + 1}")
        return tag(
            "a",
            tag("span", words, class_="words"),
            tag("span", " ", class_="gap"),
            self._formula(passage),
            class_=_classes(passage),
            id=anchors.of_passage(self._numbers[passage.start]),
            href=f"#{self._entry_ids[entry]}",
            data_card=card,
            data_time=None if passage.time is None else f"{passage.time[0]:.3f}",
        )

    def cards(self, playable: bool) -> Html:
        """For the passages written so far: the one card, and what it shows for each."""
        say = self._say
        buttons = [
            tag("button", say("copy"), type="button", data_copy="formula"),
            tag("button", say("copy_part"), type="button", data_copy="part"),
            tag("button", say("play"), type="button", id="play") if playable else None,
        ]
        card = tag(
            "div",
            tag("div", id="card-content"),
            tag(
                "p",
                tag("q", id="card-words", lang=self._result.language),
                " ",
                tag("span", say("loosely"), id="card-loose"),
                class_="quoted",
            ),
            tag("div", *buttons, class_="buttons"),
            tag("p", id="card-status", role="status", data_copied=say("copied"), data_failed=say("not_copied")),
            id="card",
            role="group",
            aria_label=say("card"),
            lang=say.language,
        )
        contents = [self._card_content(content, identifier) for content, identifier in self._card_ids.items()]
        return tag("div", card, *contents, id="cards", hidden=True)

    def index(self) -> Html:
        groups = []
        for origin, entries in groupby(self._entries, key=self._origin):
            groups += [tag("h3", origin) if origin else None, tag("ul", *map(self._entry, entries))]
        heading = tag("h2", self._say("index"), id="index-title")
        return tag("section", heading, *groups, id="index", aria_labelledby="index-title")

    def _formula(self, passage: Annotation) -> Html:
        # MathML gives no name to the link around it.
        name = plain(passage.latex)
        if passage.source == "speech":
            name = self._say("dictated_formula", formula=name)
        elif passage.from_picture:
            name = self._say("pictured_formula", formula=name)
        mark = tag("span", mark_of(passage), class_="mark", aria_hidden="true") if mark_of(passage) else None
        formula = tag("span", typeset(passage.latex), class_="formula", role="math", aria_label=name)
        return tag("span", mark, formula, class_="marked") if mark else formula

    def _origin(self, entry: Entry) -> Html | None:
        if entry.is_dictated:
            return join(self._say("dictated"))
        return None if entry.slide is None else self._slides.name(entry.slide)

    def _card_content(self, card: Card, identifier: str) -> Html:
        is_dictated, slide, formula = card.entry
        origin = self._origin(card.entry)
        # All of a dictated formula was said, so there is no part to highlight.
        said = None if is_dictated else (card.part[0], card.part[1])
        return tag(
            "div",
            tag("p", origin, class_="origin") if origin else None,
            tag("div", typeset(formula, said, display=True), class_="display"),
            tag("p", self._say("pictured_note"), class_="origin") if card.from_picture else None,
            None if slide is None else self._slides.picture(slide),
            self._rivals(card.rivals) if card.rivals else None,
            id=identifier,
            data_formula=formula,
            data_part=card.latex,
        )

    def _rivals(self, rivals: tuple[Rival, ...]) -> Html:
        items = []
        for rival in rivals:
            formula = tag("div", typeset(rival.latex, display=True), class_="display")
            chance = self._say("chance", percent=max(round(100 * rival.score), 1))
            items.append(tag("li", formula, tag("span", chance, class_="chance")))
        return tag("div", tag("p", self._say("rivals")), tag("ul", *items), class_="rivals")

    def _entry(self, entry: Entry) -> Html:
        formula = tag("div", typeset(entry.formula, display=True), class_="display")
        places = tag("ul", *map(self._place, self._entries[entry]), class_="places")
        return tag("li", formula, places, id=self._entry_ids[entry], class_="entry")

    def _place(self, passage: Annotation) -> Html:
        words = " ".join(self._result.text[passage.start : passage.end].split())
        time = None if passage.time is None else join(tag("span", clock(passage.time[0]), class_="time"), " ")
        quoted = tag("q", words, lang=self._result.language)
        return tag("li", tag("a", time, quoted, href=f"#{anchors.of_passage(self._numbers[passage.start])}"))


def _entry_of(passage: Annotation) -> Entry:
    return Entry(passage.source == "speech", passage.slide, passage.formula)


def _classes(passage: Annotation) -> str:
    if is_unchecked_dictation(passage):
        return "passage dictated unchecked"
    if passage.source == "speech":
        return "passage dictated"
    return "passage" if passage.verbatim else "passage loose"
