"""A pack's section `labels`: what pages and Markdown say themselves."""

import re
from typing import NamedTuple

from formula_rules.settings.yaml_file import Entry, unknown

# A label has the placeholders that its description has. One with {count} may have plural forms.
LABELS = {
    "course": "The title of a course that has none, and the link to its page",
    "lecture": "What kind of thing a search found, if it is a whole lecture",
    "lectures": "That a course has {count} lectures",
    "failed_lecture": "In the list of lectures, for one that failed",
    "without_slides": "In the list of lectures, for one that has no slides",
    "neighbours": "The name of the links to other lectures",
    "prev_lecture": "The link to the lecture before",
    "next_lecture": "The link to the lecture after",
    "search": "Above a course's search box",
    "search_hint": "Below the search box",
    "results": "That a search has {count} results",
    "no_results": "That a search has none",
    "found_titles": "The heading of the titles that a search found",
    "from_picture": "Beside a search result that was read from a picture",
    "minutes": "That a lecture takes {count} minutes",
    "slides": "That a lecture has {count} slides",
    "passages": "That {count} formulae are spoken",
    "no_passages": "That none is spoken",
    "dictated_count": "That {count} of these formulae were dictated",
    "contents": "The heading of the table of contents",
    "view": "The name of the choice between the three views",
    "both": "The view of words and formulae",
    "formulae": "The view of formulae, and the heading of those that a search found",
    "words": "The view of words, and the heading of those that a search found",
    "index": "The heading of the index",
    "to_index": "The short link to the index",
    "more": "What unfolds {count} further formulae or results",
    "slide": "The heading of slide {number}",
    "slide_formulae": "What unfolds a slide's {count} formulae",
    "picture": "For a screen reader, the picture of slide {number}",
    "enlarge": "The button that enlarges a slide or the video",
    "zoom_in": "The button that zooms into an enlarged slide",
    "whole_slide": "The button that zooms out again",
    "close": "The button that closes an enlarged slide",
    "card": "The name of the card that shows a passage's whole formula",
    "copy": "The button that copies the formula",
    "copy_part": "The button that copies its spoken part",
    "copied": "That it was copied",
    "not_copied": "That the browser refused to copy it",
    "continues": "That a formula is wider than the screen",
    "loosely": "That the words do not say exactly the formula",
    "dictated": "Where a formula comes from that is on no slide",
    "dictated_formula": "For a screen reader, a dictated {formula}",
    "dictated_note": "What the mark of a dictated formula means",
    "pictured_formula": "For a screen reader, a {formula} that was read from a picture",
    "pictured_note": "What the mark of such a formula means",
    "rivals": "Before the other formulae that the words may mean",
    "chance": "That one of them is {percent} in a hundred likely",
    "recording": "The name of the player",
    "play": "The button that plays a passage",
    "follow": "The switch that makes the text scroll with the recording",
    "shrink": "The button that makes the video small again",
    "full_screen": "The button that fills the screen with the video",
    "captions": "The name of the captions",
    "untimed": "That the transcript has no times",
    "unseekable": "That the player cannot jump",
    "no_picture": "That the browser cannot show the picture of the file {name}",
    "unplayable": "That the browser cannot play the file {name}",
    "keys": "The line that lists the {keys}, which are the next two labels",
    "key_toolbar": "The key for the views",
    "key_player": "The key for the player",
    "caveat": "At the end of a lecture's page",
    "caveat_without_slides": "The same, for a lecture without slides",
}
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


class LabelText(NamedTuple):
    """`forms` has its text by plural form, and always has `other`."""

    forms: dict[str, str]
    place: Entry


def read_label(name: str, entry: Entry) -> LabelText | None:
    """None for one that was left empty."""
    placeholders = PLACEHOLDER.findall(LABELS[name])
    given = {"other": entry}
    if "count" in placeholders and isinstance(entry.value, dict):
        given = entry.mapping(PLURAL_FORMS, "plural form")
    forms = {form: _text(each, placeholders) for form, each in given.items() if each.text()}
    if not forms:
        return None
    if "other" not in forms:
        raise entry.error(f"the label '{name}' needs the plural form 'other'")
    for placeholder in placeholders:
        if f"{{{placeholder}}}" not in forms["other"]:
            raise given["other"].error(f"the label '{name}' needs the placeholder {{{placeholder}}}")
    return LabelText(forms, entry)


def plural_form(locale: str, count: int) -> str:
    """By Unicode's rules: in Russian, 21 is `one`, 22 `few` and 25 `many`."""
    from unicode_rbnf.plural_rules import get_plural_category

    return get_plural_category(locale.replace("-", "_"), count)


def forms_in(locale: str) -> dict[str, list[int]]:
    """A language's plural forms, each with the counts below 200 that take it. `other` may have none."""
    counts: dict[str, list[int]] = {form: [] for form in PLURAL_FORMS}
    for count in (*range(1, 200), 0):
        counts[plural_form(locale, count)].append(count)
    return {form: taken for form, taken in counts.items() if taken or form == "other"}


def _text(entry: Entry, placeholders: list[str]) -> str:
    text = re.sub(r"[ \n]+", " ", entry.text())
    for name in PLACEHOLDER.findall(text):
        if name not in placeholders:
            raise entry.error(unknown("placeholder", name, placeholders))
    if stray := re.search("[{}]", PLACEHOLDER.sub("", text)):
        raise entry.error(f"this '{stray[0]}' belongs to no placeholder")
    return text
