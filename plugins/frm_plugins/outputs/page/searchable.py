"""What a course's page searches of one lecture, each thing with its place in the lecture's page."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from gzip import compress
from json import dumps

from formula_rules import Result
from formula_rules.latex import symbols
from formula_rules.packs.excerpts import excerpts
from formula_rules.registry import installed
from frm_plugins.outputs.labels import PICTURE_MARK, clock, legible, mark_of
from frm_plugins.outputs.page import anchors
from frm_plugins.outputs.page.typesetting import plain, typeset, weight
from frm_plugins.outputs.paragraphs import Paragraph, Prose

Entry = dict[str, str | int]


def searchable(result: Result) -> str:
    """Packed, as a whole course's words and MathML go into one page. assets/search-index.js unpacks it."""
    parts = anchors.parts(Prose(result))
    places = _places_of_slides(result, parts)
    titles: dict[str, Entry] = {}
    for slide in result.slides:
        if slide.title.strip():  # The steps of one slide repeat its title.
            titles.setdefault(slide.title, {"text": legible(slide.title), **places[slide.slide]})
    content = {
        "slides": list(titles.values()),
        "formulae": [*_spoken_formulae(result), *_other_formulae(result, places)],
        "paragraphs": [_paragraph(result, paragraph) for _, paragraphs in parts for paragraph in paragraphs],
    }
    return b64encode(compress(dumps(content).encode(), mtime=0)).decode()


def characters_of(result: Result) -> str:
    """Those of its words and slides, each once."""
    slides = (text for slide in result.slides for text in (slide.title, *slide.formulas))
    return legible("".join(sorted(set(result.text).union(*slides))))


def word_endings(languages: Iterable[str]) -> list[str]:
    """The inflections in the packs of these languages, by which a search finds a word's other forms."""
    packs = [pack for code in languages for _, pack in excerpts(code, "endings", installed())]
    lists = [each for pack in packs for each in (*pack.words, *pack.name_words)]
    return sorted({ending for name, endings in lists if name == "endings" for ending in endings})


def symbol_names() -> dict[str, dict[str, str]]:
    """What a student may type for a symbol. Those of `bare` need no backslash."""
    table = [symbol for symbol in symbols.table().values() if symbol.name[1:].isalpha() and symbol.name[0] == "\\"]
    shown = {symbol.name[1:]: symbols.character(symbols.canonical(symbol.name)) or "" for symbol in table}
    kinds = {"bare": ("letter", "big", "ordinary", "prefix"), "functions": ("function",), "accents": ("accent",)}
    groups = {
        group: {symbol.name[1:]: shown[symbol.name[1:]] for symbol in table if symbol.kind in wanted}
        for group, wanted in kinds.items()
    }
    return {"commands": shown, **groups}


def _places_of_slides(result: Result, parts: list[tuple[int | None, list[Paragraph]]]) -> dict[int, Entry]:
    """Where each first comes up. One that the page does not show leads to the last one before it that it does."""
    shown: dict[int | None, Entry] = {}
    for number, (slide, paragraphs) in enumerate(parts, 1):
        shown.setdefault(slide, _place(anchors.of_part(number), paragraphs[0].time))
    places = {}
    place = _place(anchors.of_part(1), None)
    for summary in result.slides:
        place = shown.get(summary.slide, place)
        places[summary.slide] = {**place, "slide": summary.slide}
    return places


def _spoken_formulae(result: Result) -> Iterator[Entry]:
    for number, passage in enumerate(result.annotations, 1):
        place = _place(anchors.of_passage(number), passage.time[0] if passage.time else None)
        spoken = legible(" ".join(passage.spoken.split()))
        yield {**_formula(passage.latex), "spoken": spoken, "mark": mark_of(passage), **place}


def _other_formulae(result: Result, places: dict[int, Entry]) -> Iterator[Entry]:
    """Those on the slides that were not spoken whole, each once, and no lone symbol."""
    seen = {passage.latex for passage in result.annotations}
    for slide in result.slides:
        for latex in slide.formulas:
            if latex not in seen and weight(latex) > 1:
                seen.add(latex)
                mark = PICTURE_MARK if latex in slide.from_pictures else ""
                yield {**_formula(latex), "mark": mark, **places[slide.slide]}


def _formula(latex: str) -> Entry:
    return {"text": legible(plain(latex)), "mathml": typeset(latex)}


def _paragraph(result: Result, paragraph: Paragraph) -> Entry:
    words = legible(" ".join(result.text[paragraph.start : paragraph.end].split()))
    return {"text": words, **_place(anchors.of_paragraph(paragraph), paragraph.time)}


def _place(anchor: str, seconds: float | None) -> Entry:
    return {"anchor": anchor, "time": "" if seconds is None else clock(seconds)}
