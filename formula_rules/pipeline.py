"""From a transcript and a set of slides to the result: candidates, timeline, selection."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from formula_rules.classification.words import WordClassifier
from formula_rules.latex.mathml import to_mathml
from formula_rules.latex.parser import parse
from formula_rules.latex.plain import to_unicode
from formula_rules.matching.interfaces import Candidate, MatcherFactory, Shown, Toolkit
from formula_rules.matching.selection import Nearness, Rated, rate, select
from formula_rules.model.result import Annotation, Result
from formula_rules.model.slide_set import SlideSet
from formula_rules.model.transcript import Transcript
from formula_rules.packs.language import Language
from formula_rules.registry import Registry
from formula_rules.settings import tuning
from formula_rules.settings.profile import Profile
from formula_rules.timeline.screen import Screen, known_slides
from formula_rules.timeline.sightings import SeenSlides, sightings_in
from formula_rules.timeline.slide_evidence import Mention

if TYPE_CHECKING:
    from formula_rules.dictation.dictation import Dictation, Proposal


def make_toolkit(language: Language, profile: Profile, registry: Registry, model: Path | None = None) -> Toolkit:
    similarity = registry.pick("similarity_measures", profile.text("similarity"), "similarity measure")
    return Toolkit(language, profile, similarity, WordClassifier(language, registry, profile, model), registry=registry)


class Pipeline:
    """Annotates any number of transcripts against one set of slides."""

    def __init__(self, slide_set: SlideSet, toolkit: Toolkit, make_matcher: MatcherFactory) -> None:
        self.slide_set = slide_set
        self.toolkit = toolkit
        self.matcher = make_matcher(toolkit, [formula.row for formula in slide_set.formulas])

    def run(
        self,
        transcript: Transcript,
        slide: int | None = None,
        slide_times: Iterable[tuple[float, int]] | None = None,
        is_lecture: bool = True,
        seen_slides: SeenSlides = (),
    ) -> Result:
        """Only a lecture has enough words to follow the slides by, and only there are near misses kept."""
        changes, warnings = known_slides(transcript, self.slide_set, slide, slide_times)
        screen = None
        if self.slide_set.slides and (is_lecture or changes):
            sightings = sightings_in(transcript, self.slide_set, seen_slides)
            screen = Screen(transcript.text, self.slide_set, self.toolkit.language, changes, sightings=sightings)
        chosen, near_misses = select(self.rated_candidates(transcript.text, screen), self.toolkit.profile)
        return Result(
            language=self.toolkit.language.code,
            text=transcript.text,
            annotations=tuple(self.annotation(rated, transcript) for rated in chosen),
            timeline=screen.stretches() if screen else (),
            cues=transcript.cues,
            slides=self.slide_set.slides,
            warnings=(*transcript.warnings, *self.slide_set.warnings, *warnings),
            near_misses=tuple(self.annotation(rated, transcript) for rated in near_misses if is_lecture),
            words=transcript.words,
            fragmented=transcript.fragmented,
            transcript=transcript.name,
        )

    @cached_property
    def dictation(self) -> "Dictation":
        from formula_rules.dictation.dictation import Dictation

        return Dictation(self.toolkit, [formula.row for formula in self.slide_set.formulas])

    def with_dictated(self, result: Result, transcript: Transcript, min_words: int) -> Result:
        """Adds to the result of `run` the formulae that are on no slide."""
        proposals = self.dictation.propose(transcript.text, transcript.after_silences(tuning.LONG_SILENCE))
        return self.with_proposed(result, dictated_annotations(proposals, transcript, min_words, self.least_score))

    @property
    def least_score(self) -> float:
        """Below it, nothing is an annotation or a near miss."""
        return min(self.toolkit.profile.number("min_score"), tuning.NEAR_MISS)

    def with_proposed(self, result: Result, dictated: Sequence[Annotation]) -> Result:
        from formula_rules.dictation import choosing

        min_score = self.toolkit.profile.number("min_score")
        sure = choosing.credited_to_slides([each for each in dictated if each.score >= min_score], result.near_misses)
        chosen = choosing.with_dictated(result.annotations, sure)
        doubtful = choosing.clear_of(chosen, [each for each in dictated if each.score < min_score])
        near_misses = choosing.with_dictated(choosing.clear_of(chosen, result.near_misses), doubtful)
        return replace(result, annotations=tuple(chosen), near_misses=tuple(near_misses))

    def overruled(self, result: Result, transcript: Transcript) -> Result:
        """The last step: the result as the packs' rules on whole passages want it."""
        if not any(pack.passages for pack in self.toolkit.language.packs):
            return result
        from formula_rules.overruling import overruled

        return overruled(result, transcript, self.toolkit, self.slide_set)

    def rated_candidates(self, text: str, screen: Screen | None) -> list[Rated]:
        """`screen` is None where nothing tells which slide is shown."""
        shown: Shown = screen.shown if screen else lambda start, end: None
        return self.rated(list(self.matcher.propose(text, shown)), screen)

    def rated(self, candidates: Sequence[Candidate], screen: Screen | None) -> list[Rated]:
        profile = self.toolkit.profile
        if screen is None:
            share_in_view = tuning.FORMULAS_ON_ONE_SCREEN / max(len(self.slide_set.formulas), 1)
            return self._rated_alike(candidates, min(share_in_view, 1.0))
        if profile.number("slide_weight"):
            # The formulae that are sure without knowing the slide help to tell the slide.
            likely = _with_rivals(candidates, profile.number("min_score"))
            sure, _ = select(self._rated_alike(likely, 1.0), profile)
            screen.take_into_account(self._mention(rated.candidate) for rated in sure)

        def nearness(offset: int, formula: int) -> Nearness:
            return Nearness(*screen.nearness(offset, formula), self.slide_set.formulas[formula].from_picture)

        return rate(candidates, nearness, profile)

    def _rated_alike(self, candidates: Sequence[Candidate], nearness: float) -> list[Rated]:
        """As if every formula were equally near to the slide shown."""

        def on_its_first_slide(offset: int, formula: int) -> Nearness:
            parsed = self.slide_set.formulas[formula]
            return Nearness(nearness, self.slide_set.slides[parsed.slides[0]].slide, from_picture=parsed.from_picture)

        return rate(candidates, on_its_first_slide, self.toolkit.profile)

    def _mention(self, candidate: Candidate) -> Mention:
        slides = {slide for place in candidate.places for slide in self.slide_set.formulas[place.formula].slides}
        return Mention(candidate.start, slides, candidate.score)

    def annotation(self, rated: Rated, transcript: Transcript) -> Annotation:
        candidate = rated.candidate
        unicode, mathml = _rendered(candidate.latex)
        return Annotation(
            start=candidate.start,
            end=candidate.end,
            spoken=transcript.text[candidate.start : candidate.end],
            time=transcript.time_of(candidate.start, candidate.end),
            latex=candidate.latex,
            unicode=unicode,
            mathml=mathml,
            formula=self.slide_set.formulas[rated.place.formula].latex,
            part=rated.place.part,
            slide=rated.slide,
            score=round(rated.score, 3),
            verbatim=candidate.verbatim,
            has_aside=candidate.has_aside,
            from_picture=self.slide_set.formulas[rated.place.formula].from_picture,
        )


def _with_rivals(candidates: Sequence[Candidate], min_score: float) -> list[Candidate]:
    """Those that reach the score, and all others for the same words."""
    spans = {(each.start, each.end) for each in candidates if each.score >= min_score}
    return [each for each in candidates if (each.start, each.end) in spans]


def dictated_annotations(
    proposals: Iterable["Proposal"], transcript: Transcript, min_words: int, least_score: float
) -> list[Annotation]:
    return [_dictated(each, transcript) for each in proposals if each.words >= min_words and each.score >= least_score]


def _dictated(proposal: "Proposal", transcript: Transcript) -> Annotation:
    unicode, mathml = _rendered(proposal.latex)
    return Annotation(
        start=proposal.start,
        end=proposal.end,
        spoken=transcript.text[proposal.start : proposal.end],
        time=transcript.time_of(proposal.start, proposal.end),
        latex=proposal.latex,
        unicode=unicode,
        mathml=mathml,
        formula=proposal.latex,
        part=(0, len(proposal.latex)),
        slide=None,
        score=round(proposal.score, 3),
        source="speech",
        rivals=proposal.rivals,
    )


@lru_cache(maxsize=1024)
def _rendered(latex: str) -> tuple[str, str]:
    row = parse(latex)
    return to_unicode(row), to_mathml(row)
