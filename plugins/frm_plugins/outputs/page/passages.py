"""A passage in its three places: in the text, on the card that it opens, and in the index."""

from itertools import groupby

from formula_rules import Annotation, Result
from frm_plugins.outputs.labels import clock
from frm_plugins.outputs.page.markup import Html, join, tag
from frm_plugins.outputs.page.slides import Slides
from frm_plugins.outputs.page.typesetting import plain, typeset
from frm_plugins.outputs.wording import Wording

Entry = tuple[int | None, str]
"""A formula with its slide."""


class Passages:
    def __init__(self, result: Result, slides: Slides, say: Wording) -> None:
        self._result, self._slides, self._say = result, slides, say
        self._numbers = {passage.start: number for number, passage in enumerate(result.annotations, 1)}
        self._entries: dict[Entry, list[Annotation]] = {}
        for passage in sorted(result.annotations, key=lambda passage: passage.slide or 0):
            self._entries.setdefault((passage.slide, passage.formula), []).append(passage)
        self._entry_ids = {entry: f"formula-{number}" for number, entry in enumerate(self._entries, 1)}
        self._card_ids: dict[tuple[Entry, tuple[int, int], str], str] = {}

    def in_text(self, words: str, passage: Annotation) -> Html:
        """A link to its entry in the index, which is what a reader without JavaScript gets instead of the card."""
        entry = passage.slide, passage.formula
        card = self._card_ids.setdefault((entry, passage.part, passage.latex), f"card-{len(self._card_ids) + 1}")
        return tag(
            "a",
            tag("span", words, class_="words"),
            tag("span", " ", class_="gap"),
            # MathML gives no name to the link around it.
            tag("span", typeset(passage.latex), class_="formula", role="math", aria_label=plain(passage.latex)),
            class_="passage" if passage.verbatim else "passage loose",
            id=f"passage-{self._numbers[passage.start]}",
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
        contents = [self._card_content(*key, identifier) for key, identifier in self._card_ids.items()]
        return tag("div", card, *contents, id="cards", hidden=True)

    def index(self) -> Html:
        groups = []
        for slide, entries in groupby(self._entries, key=lambda entry: entry[0]):
            heading = None if slide is None else tag("h3", self._slides.name(slide))
            groups += [heading, tag("ul", *map(self._entry, entries))]
        heading = tag("h2", self._say("index"), id="index-title")
        return tag("section", heading, *groups, id="index", aria_labelledby="index-title")

    def _card_content(self, entry: Entry, part: tuple[int, int], latex: str, identifier: str) -> Html:
        slide, formula = entry
        return tag(
            "div",
            None if slide is None else tag("p", self._slides.name(slide), class_="origin"),
            tag("div", typeset(formula, (part[0], part[1]), display=True), class_="display"),
            None if slide is None else self._slides.picture(slide),
            id=identifier,
            data_formula=formula,
            data_part=latex,
        )

    def _entry(self, entry: Entry) -> Html:
        formula = tag("div", typeset(entry[1], display=True), class_="display")
        places = tag("ul", *map(self._place, self._entries[entry]), class_="places")
        return tag("li", formula, places, id=self._entry_ids[entry], class_="entry")

    def _place(self, passage: Annotation) -> Html:
        words = " ".join(self._result.text[passage.start : passage.end].split())
        time = None if passage.time is None else join(tag("span", clock(passage.time[0]), class_="time"), " ")
        quoted = tag("q", words, lang=self._result.language)
        return tag("li", tag("a", time, quoted, href=f"#passage-{self._numbers[passage.start]}"))
