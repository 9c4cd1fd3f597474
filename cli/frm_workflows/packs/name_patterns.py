"""Tries each of a pack's patterns for names on a slide that is written after it."""

from collections.abc import Iterator, Sequence

from formula_rules.errors import Notice
from formula_rules.model.deck import Formula, Slide
from formula_rules.naming.definitions import definitions_on
from formula_rules.naming.wording import Wording
from formula_rules.packs.language import Language
from formula_rules.packs.schema import Pack
from formula_rules.packs.templates import Choice, Element, Slot

_NAME = "Quirkle"  # a word of no language


def pattern_faults(packs: Sequence[Pack], language: Language) -> Iterator[Notice]:
    wording = Wording(language)
    wording.nouns.update(wording.stems(_NAME))
    article = next(iter(language.words.get("articles", ())), "")
    fillings: dict[str, str | Formula] = {
        "symbol": Formula("x"),
        "name": _NAME,
        "noun": _NAME,
        "article": article,
        "edge": ".",
    }
    for pattern, place in (each for pack in packs for each in pack.name_patterns):
        line = tuple(_first_wording(pattern, fillings))
        if not definitions_on([Slide(lines=(line,))], wording):
            text = " ".join(part if isinstance(part, str) else part.latex for part in line)
            yield Notice(f"the pattern learns no name from '{text}'", place.file, place.line)


def _first_wording(element: Element, fillings: dict[str, str | Formula]) -> Iterator[str | Formula]:
    if isinstance(element, Choice):
        for each in element.alternatives[0]:
            yield from _first_wording(each, fillings)
    elif isinstance(element, Slot):
        yield fillings[element.name]
    elif isinstance(element, str):
        yield element
