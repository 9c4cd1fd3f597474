"""All that the words of a lecture may say, however unlikely. Annotating keeps only the best of it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property

from formula_rules.advice.possibility import Possibility
from formula_rules.advice.sounding import Sounding
from formula_rules.dictation.notation import Habits
from formula_rules.matching.interfaces import Candidate
from formula_rules.matching.lattice.alignment import Pruning
from formula_rules.matching.lattice.matcher import LatticeMatcher
from formula_rules.model.result import Result
from formula_rules.model.transcript import Transcript
from formula_rules.pipeline import Pipeline
from formula_rules.settings import tuning
from formula_rules.speech.speech import Speech
from formula_rules.timeline.screen import Screen, SlideChange

_LENIENT = Pruning(lowest=-4, fall=14, least_points=0, least_chance=0)


class SecondLook:
    """It dictates whether or not the result was made so. Each kind of work is done when it is first needed."""

    def __init__(self, pipeline: Pipeline, result: Result) -> None:
        self._pipeline = pipeline
        self._result = result
        self._indices = {summary.slide: index for index, summary in enumerate(pipeline.slide_set.slides)}

    def slide_at(self, offset: int) -> int | None:
        timeline = self._result.timeline
        begun = bisect_right(timeline, offset, key=lambda stretch: stretch.start)
        if begun and offset < timeline[begun - 1].end:
            return timeline[begun - 1].slide
        return None

    def in_context(self, start: int, end: int) -> list[Possibility]:
        """Those that share words with a span, as they were judged within the whole lecture."""
        found = self._possibilities
        first = bisect_left(found, start - self._longest, key=lambda each: each.start)
        after = bisect_left(found, end, key=lambda each: each.start)
        return [each for each in found[first:after] if each.end > start]

    def alone(self, start: int, end: int) -> list[Possibility]:
        """Those of a span that somebody takes for a formula. They may fit loosely, and be as short as one symbol."""
        words = self._result.text[start:end]
        speech = self._pipeline.dictation.hear(words)
        if not 0 < len(speech.tokens) <= tuning.MOST_TOKENS_SELECTED:
            return []
        found = list(self._of_slides_alone(words, self.slide_at(start)))
        for tokens, latex, share in self._pipeline.dictation.meanings(speech, self._habits):
            found.append(Possibility(*speech.span(tokens.start, tokens.stop), latex, share, "speech"))
        return [each._replace(start=start + each.start, end=start + each.end) for each in found]

    @cached_property
    def sounding(self) -> Sounding:
        return Sounding(self._speech, self._possibilities)

    @cached_property
    def _speech(self) -> Speech:
        return self._pipeline.dictation.hear(self._result.text)

    @cached_property
    def _habits(self) -> Habits:
        return self._pipeline.dictation.habits(self._speech)

    @cached_property
    def _possibilities(self) -> list[Possibility]:
        return sorted([*self._of_slides(), *self._dictated()], key=lambda each: each.start)

    @cached_property
    def _longest(self) -> int:
        return max((each.end - each.start for each in self._possibilities), default=0)

    def _of_slides(self) -> Iterator[Possibility]:
        if not self._pipeline.slide_set.formulas:
            return
        changes = [SlideChange(each.start, self._indices.get(each.slide)) for each in self._result.timeline]
        screen = self._screen(self._result.text, changes)
        shown = screen.shown if screen else _nothing_known
        yield from self._rated(self._pipeline.matcher.propose(self._result.text, shown), screen)

    def _of_slides_alone(self, words: str, slide: int | None) -> Iterator[Possibility]:
        screen = self._screen(words, [] if slide is None else [SlideChange(0, self._indices.get(slide))])
        matcher = self._pipeline.matcher
        if isinstance(matcher, LatticeMatcher):
            return self._rated(matcher.candidates(Speech(words, matcher.lexicon), 1, _LENIENT), screen)
        return self._rated(matcher.propose(words, screen.shown if screen else _nothing_known), screen)

    def _screen(self, text: str, changes: list[SlideChange]) -> Screen | None:
        if all(change.slide is None for change in changes):  # A stored result may have lost its deck.
            return None
        return Screen(text, self._pipeline.slide_set, self._pipeline.toolkit.language, changes)

    def _rated(self, candidates: Iterable[Candidate], screen: Screen | None) -> Iterator[Possibility]:
        for rated in self._pipeline.rated(list(candidates), screen):
            candidate = rated.candidate
            yield Possibility(candidate.start, candidate.end, candidate.latex, rated.score, "slide", rated.slide)

    def _dictated(self) -> Iterator[Possibility]:
        dictation, result = self._pipeline.dictation, self._result
        silences = Transcript(result.text, result.cues, result.words).after_silences(tuning.LONG_SILENCE)
        for each in dictation.proposals(self._speech, dictation.stretches(self._speech), self._habits, silences):
            yield Possibility(each.start, each.end, each.latex, each.score, "speech")
            for rival in each.rivals:
                yield Possibility(each.start, each.end, rival.latex, rival.score, "speech")


def _nothing_known(start: int, end: int) -> None:
    return None
