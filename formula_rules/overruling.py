"""Gives a course's rules on whole passages the last word over the matcher and dictation."""

from collections.abc import Sequence
from dataclasses import replace

from formula_rules.latex.mathml import to_mathml
from formula_rules.latex.parser import parse
from formula_rules.latex.parts import placed_parts
from formula_rules.latex.plain import to_unicode
from formula_rules.matching.interfaces import Toolkit
from formula_rules.matching.lexicons import lexicon_of
from formula_rules.matching.ruled import Occurrence, PassageRules, says_more
from formula_rules.model.result import Annotation, Result
from formula_rules.model.slide_set import SlideSet
from formula_rules.model.transcript import Transcript
from formula_rules.settings import tuning
from formula_rules.speech.speech import Speech


def overruled(result: Result, transcript: Transcript, toolkit: Toolkit, slide_set: SlideSet) -> Result:
    listed = [rule for pack in toolkit.language.packs for rule in pack.passages]
    lexicon = lexicon_of(toolkit)
    rules = PassageRules(listed, lexicon)
    shown = [each for each in result.annotations if not rules.denies(each.spoken, each.latex)]
    doubtful = [each for each in result.near_misses if not rules.denies(each.spoken, each.latex)]
    speech = Speech(transcript.text, lexicon)
    taken: list[Annotation] = []
    for occurrence in rules.occurrences(speech):
        beneath = _touching(shown, occurrence)
        if _touching(taken, occurrence) or any(says_more(speech, each.start, each.end, occurrence) for each in beneath):
            continue  # The words are a part of something longer.
        passage = _annotation(occurrence, transcript, result, slide_set)
        is_borne_out = any(each.latex == occurrence.latex for each in beneath)
        taken.append(passage)
        shown = _clear_of(shown, occurrence)
        doubtful = _clear_of(doubtful, occurrence)
        if occurrence.is_fragment and not is_borne_out:
            doubtful.append(replace(passage, score=tuning.RULED_FRAGMENT, verbatim=False))
        else:
            shown.append(passage)
    return replace(result, annotations=_in_order(shown), near_misses=_in_order(doubtful))


def _annotation(occurrence: Occurrence, transcript: Transcript, result: Result, slide_set: SlideSet) -> Annotation:
    """It names the nearest slide that has the formula, if one does."""
    start, end, latex, _ = occurrence
    row = parse(latex)
    spoken = Annotation(
        start=start,
        end=end,
        spoken=transcript.text[start:end],
        time=transcript.time_of(start, end),
        latex=latex,
        unicode=to_unicode(row),
        mathml=to_mathml(row),
        formula=latex,
        part=(0, len(latex)),
        slide=None,
        score=1.0,
        source="speech",
    )
    on_screen = next((each.slide for each in result.timeline if each.start <= start < each.end), 0)
    places = _places_on_slides(latex, slide_set)
    if not places:
        return spoken
    slide, formula, part = min(places, key=lambda place: abs(place[0] - on_screen))
    return replace(spoken, source="slide", slide=slide, formula=formula, part=part, verbatim=True)


def _places_on_slides(latex: str, slide_set: SlideSet) -> list[tuple[int, str, tuple[int, int]]]:
    places = []
    for formula in slide_set.formulas:
        if formula.latex == latex:
            spans = [(0, len(latex))]
        elif latex in formula.latex:
            spans = [part.span for part in placed_parts(formula.row) if part.latex == latex]
        else:
            continue
        places += [(slide_set.slides[at].slide, formula.latex, span) for at in formula.slides for span in spans]
    return places


def _touching(passages: Sequence[Annotation], occurrence: Occurrence) -> list[Annotation]:
    return [each for each in passages if each.start < occurrence.end and occurrence.start < each.end]


def _clear_of(passages: Sequence[Annotation], occurrence: Occurrence) -> list[Annotation]:
    return [each for each in passages if each.end <= occurrence.start or occurrence.end <= each.start]


def _in_order(passages: Sequence[Annotation]) -> tuple[Annotation, ...]:
    return tuple(sorted(passages, key=lambda each: each.start))
