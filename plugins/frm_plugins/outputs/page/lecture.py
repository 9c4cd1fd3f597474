"""The lecture as one self-contained HTML page."""

import re

from formula_rules import Result, WriteOptions
from frm_plugins.outputs.labels import (
    DICTATED_MARK,
    PICTURE_MARK,
    clock,
    count_dictated,
    count_pictured,
    title,
)
from frm_plugins.outputs.page import anchors, course_links
from frm_plugins.outputs.page.markup import Html, join, tag
from frm_plugins.outputs.page.passages import Passages
from frm_plugins.outputs.page.recording import Recording
from frm_plugins.outputs.page.shell import document
from frm_plugins.outputs.page.slides import Slides
from frm_plugins.outputs.paragraphs import Paragraph, Prose
from frm_plugins.outputs.wording import Wording

VIEWS = ("both", "formulae", "words")
# With fewer slides, the page is its own overview.
CONTENTS_FROM = 8
_CLOSING_MARKS = re.compile(r"[.,;:!?)”»…]{1,2}")


def write(result: Result, options: WriteOptions) -> str:
    recording = Recording(options.media) if options.media else None
    lecture = _Lecture(result, recording)
    body = lecture.body()
    media_source = recording.source if recording else ""
    return document(title(result), result.language, body, lecture.assets(), "<math" in body, media_source)


class _Lecture:
    def __init__(self, result: Result, recording: Recording | None) -> None:
        self._result, self._recording = result, recording
        self._say = Wording(result.language, result.labels)
        self._prose = Prose(result)
        self._parts = anchors.parts(self._prose)
        self._timed = any(paragraph.time is not None for _, part in self._parts for paragraph in part)
        self._slides = Slides(result, (slide for slide, _ in self._parts), self._say)
        self._passages = Passages(result, self._slides, self._say)

    def assets(self) -> list[str]:
        """The scripts become one module, in this order, and the later ones use the earlier."""
        names = ["lecture.css", "formulae.css", "course-links.css", "reading.js"]
        if self._slides.has_pictures:
            names += ["viewer.css", "viewer.js"]
        if self._result.annotations:
            names += ["card.css", "card.js"]
        if self._recording:
            names += ["player.css", "player.js"]
        if self._recording and self._recording.is_video:
            names += ["video.css", "video.js"]
        if self._keys():
            names.append("keys.js")
        return [*names, "print.css"]

    def body(self) -> Html:
        found = bool(self._result.annotations)
        parts = [self._part(number, *part) for number, part in enumerate(self._parts, 1)]
        heading = tag("h1", title(self._result), lang=self._result.language, dir="auto")
        facts = tag("p", " · ".join(self._facts()))
        caveat = tag("p", self._say("caveat" if self._result.slides else "caveat_without_slides"))
        return tag(
            "body",
            tag("header", course_links.ABOVE, heading, facts, self._legend(), self._keys(), self._contents()),
            self._toolbar() if found else None,
            self._recording.player(self._result, self._say, self._timed) if self._recording else None,
            tag("main", *parts, self._passages.index() if found else None),
            tag("footer", course_links.BELOW, caveat),
            self._passages.cards(playable=self._timed and self._recording is not None) if found else None,
            self._viewer(),
            lang=self._say.language,
            class_=self._layout() or None,
            data_continues=self._say("continues"),
        )

    def _layout(self) -> str:
        classes = ["timed"] if self._timed else []
        # A player takes the column of the slides.
        if not self._result.slides and not self._recording:
            classes.append("one-column")
        return " ".join(classes)

    def _facts(self) -> list[str]:
        result, say = self._result, self._say
        passages, slides = len(result.annotations), len(result.slides)
        minutes = round(max((cue.time[1] for cue in result.cues), default=0) / 60)
        facts = [say("minutes", count=minutes)] if minutes else []
        facts += [say("slides", count=slides)] if slides else []
        facts.append(say("passages", count=passages) if passages else say("no_passages"))
        if dictated := count_dictated(result):
            facts.append(say("dictated_count", count=dictated))
        return facts

    def _legend(self) -> Html | None:
        notes = []
        if count_dictated(self._result):
            notes.append(join(tag("span", DICTATED_MARK, class_="mark"), " ", self._say("dictated_note")))
        if count_pictured(self._result):
            space = " " if notes else None
            notes.append(join(space, tag("span", PICTURE_MARK, class_="mark"), " ", self._say("pictured_note")))
        return tag("p", *notes, id="legend") if notes else None

    def _keys(self) -> Html | None:
        keys = [self._say("key_toolbar")] if self._result.annotations else []
        keys += [self._say("key_player")] if self._recording else []
        return tag("p", self._say("keys", keys=", ".join(keys)), id="keys", hidden=True) if keys else None

    def _contents(self) -> Html | None:
        """Each slide where it first comes up, and of the steps of one slide only the first."""
        items, seen, last_title = [], set(), ""
        for number, (slide, _) in enumerate(self._parts, 1):
            if slide is not None and slide not in seen:
                seen.add(slide)
                if not last_title or self._slides.title(slide) != last_title:
                    items.append(tag("li", tag("a", self._slides.name(slide), href=f"#{anchors.of_part(number)}")))
                last_title = self._slides.title(slide)
        if len(items) < CONTENTS_FROM:
            return None
        label = self._say("contents")
        return tag("nav", tag("details", tag("summary", label), tag("ul", *items)), id="contents", aria_label=label)

    def _toolbar(self) -> Html:
        say = self._say
        # The view of formulae is offered only where it would change something.
        keeps_all_words = not any(passage.verbatim for passage in self._result.annotations)
        offered = [view for view in VIEWS if view != "formulae" or not keeps_all_words]
        choices = [
            tag("label", tag("input", type="radio", name="view", id=f"view-{v}", checked=v == VIEWS[0]), say(v))
            for v in offered
        ]
        views = tag("div", *choices, role="radiogroup", aria_label=say("view"), aria_keyshortcuts="Alt+Shift+V")
        return tag("nav", views, tag("a", say("to_index"), href="#index"), id="toolbar", aria_label=say("view"))

    def _viewer(self) -> Html | None:
        if not self._slides.has_pictures:
            return None
        say = self._say
        zoom = tag("button", type="button", id="zoom", data_closer=say("zoom_in"), data_whole=say("whole_slide"))
        close = tag("button", say("close"), type="button", id="close-viewer")
        sheet = tag("div", id="sheet", role="group", tabindex=0, autofocus=True)
        return tag("dialog", tag("div", zoom, close, class_="buttons"), sheet, id="viewer", data_enlarge=say("enlarge"))

    def _part(self, number: int, slide: int | None, paragraphs: list[Paragraph]) -> Html:
        panel = None if slide is None else self._slides.panel(slide)
        text = tag("div", *map(self._paragraph, paragraphs), class_="text", lang=self._result.language)
        return tag("section", panel, text, id=anchors.of_part(number), class_="part")

    def _paragraph(self, paragraph: Paragraph) -> Html:
        time = None if paragraph.time is None else join(self._time(paragraph.time), " ")
        speaker = join(tag("b", f"{paragraph.speaker}:", class_="speaker"), " ") if paragraph.speaker else None
        if self._recording and self._timed:
            sentences = [piece for span in self._prose.sentences(paragraph) for piece in (" ", self._sentence(*span))]
            words = join(*sentences[1:])
        else:
            words = self._words(paragraph.start, paragraph.end)
        text = tag("p", speaker, words, dir="auto")
        return tag("div", time, text, class_="paragraph", id=anchors.of_paragraph(paragraph))

    def _time(self, seconds: float) -> Html:
        if self._recording is None:
            return tag("span", clock(seconds), class_="time")
        exact = f"{seconds:.3f}"
        return tag("a", clock(seconds), class_="time", href=f"{self._recording.address}#t={exact}", data_time=exact)

    def _sentence(self, start: int, end: int) -> Html:
        time, words = self._prose.time_at(start), self._words(start, end)
        return words if time is None else tag("span", words, class_="sentence", data_time=f"{time:.3f}")

    def _words(self, start: int, end: int) -> Html:
        written: list[str] = []
        for words, passage in self._prose.pieces(start, end):
            if passage:
                written.append(self._passages.in_text(words, passage))
            elif written and (marks := _CLOSING_MARKS.match(words)):
                # A browser would break the line between a formula and its full stop.
                written[-1:] = tag("span", written[-1], marks[0], class_="unbroken"), words[marks.end() :]
            else:
                written.append(words)
        return join(*written)
