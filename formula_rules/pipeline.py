"""From a transcript and a prepared deck to the result: candidates, timeline, selection."""

from collections.abc import Iterable
from functools import lru_cache

from formula_rules.latex.mathml import to_mathml
from formula_rules.latex.parser import parse
from formula_rules.latex.plain import to_unicode
from formula_rules.matching.screen import Screen, known_slides
from formula_rules.matching.selection import Choice, rate, select
from formula_rules.prepared import PreparedDeck
from formula_rules.result import Annotation, Result
from formula_rules.transcript import Transcript

_ON_ONE_SCREEN = 20
"""Of more formulae than this, with no word of which are shown, each is less likely to be meant."""


def run(
    transcript: Transcript,
    deck: PreparedDeck,
    slide: int | None,
    slide_times: Iterable[tuple[float, int]] | None,
    follow_slides: bool,
) -> Result:
    """One sentence is too little to `follow_slides` by."""
    gathered, toolkit = deck._gathered, deck._toolkit
    known, warnings = known_slides(transcript, gathered, slide, slide_times)
    screen = (
        Screen(transcript.text, gathered, toolkit.language.frequencies.zipf, known) if follow_slides or known else None
    )
    chosen, near_misses = select(choices(transcript.text, deck, screen), toolkit.profile)
    return Result(
        language=toolkit.language.code,
        text=transcript.text,
        annotations=tuple(_annotation(choice, transcript, deck) for choice in chosen),
        timeline=screen.stretches() if screen else (),
        cues=transcript.cues,
        slides=deck.slides,
        warnings=(*transcript.warnings, *deck.warnings, *warnings),
        near_misses=tuple(_annotation(choice, transcript, deck) for choice in near_misses if follow_slides),
        words=transcript.words,
        fragmented=transcript.fragmented,
        transcript=transcript.name,
    )


def choices(text: str, deck: PreparedDeck, screen: Screen | None) -> list[Choice]:
    """Every candidate, rated."""
    profile, formulas = deck._toolkit.profile, deck._gathered.formulas
    candidates = list(deck._matcher.propose(text, screen.shown if screen else lambda start, end: None))

    def rated_alike(nearness: float) -> list[Choice]:
        return rate(candidates, lambda _, formula: (nearness, deck.slides[formulas[formula].slides[0]].slide), profile)

    if screen is None:
        return rated_alike(_ON_ONE_SCREEN / max(len(formulas), _ON_ONE_SCREEN))
    if profile.number("slide_weight"):
        screen.take_into_account(choice.candidate for choice in select(rated_alike(1.0), profile)[0])
    return rate(candidates, screen.nearness, profile)


def _annotation(choice: Choice, transcript: Transcript, deck: PreparedDeck) -> Annotation:
    start, end, latex = choice.candidate.start, choice.candidate.end, choice.candidate.latex
    unicode, mathml = _rendered(latex)
    return Annotation(
        start=start,
        end=end,
        spoken=transcript.text[start:end],
        time=transcript.time_of(start, end),
        latex=latex,
        unicode=unicode,
        mathml=mathml,
        formula=deck._gathered.formulas[choice.place.formula].latex,
        part=choice.place.part,
        slide=choice.slide,
        score=round(choice.score, 3),
        verbatim=choice.candidate.verbatim,
    )


@lru_cache(maxsize=1024)
def _rendered(latex: str) -> tuple[str, str]:
    row = parse(latex)
    return to_unicode(row), to_mathml(row)
