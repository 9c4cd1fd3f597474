"""Dictates from speech that goes on."""

from bisect import bisect_left
from dataclasses import dataclass, field, replace

from formula_rules.dictation.arcs import one_letter_words
from formula_rules.dictation.notation import Habits, LetterUse
from formula_rules.live.window import Window, first_uncertain, moved, offset_of
from formula_rules.model.result import Annotation
from formula_rules.pipeline import Pipeline, dictated_annotations
from formula_rules.settings import tuning


@dataclass(frozen=True)
class Dictating:
    """How far dictation has got. It is never changed, so that provisional words leave no trace.

    Further speech adds no formula that begins before `open_from`. All offsets are into the lecture.
    """

    pipeline: Pipeline
    open_from: int = 0
    found: list[Annotation] = field(default_factory=list)
    _parsed_until: int = 0  # the end of the last stretch that cannot grow
    _letters: LetterUse = field(default_factory=LetterUse)
    _counted_until: int = 0  # how far `_letters` reach
    _one_letter_words: frozenset[str] = frozenset()

    def after(self, window: Window, wanted_from: int) -> "Dictating":
        """How far it gets with this window. Only what begins at `wanted_from` or later is `found`."""
        window = window.since(self.open_from - tuning.DICTATION_LOOKBACK)
        dictation, base = self.pipeline.dictation, window.base
        speech = dictation.hear(window.text, self._one_letter_words)
        uncertain = first_uncertain(speech)

        uncounted = bisect_left(speech.starts, self._counted_until - base)
        letters = self._letters + dictation.letter_use(speech, range(uncounted, uncertain))
        habits = Habits(dictation.deck, letters, speech.lexicon.language)

        first = bisect_left(speech.starts, max(self._parsed_until, self.open_from - tuning.LOOKBACK) - base)
        stretches = list(dictation.stretches(speech, first))
        silences = window.transcript.after_silences(tuning.LONG_SILENCE)
        proposals = dictation.proposals(speech, stretches, habits, silences)
        min_words = self.pipeline.toolkit.profile.integer("min_words")
        new = dictated_annotations(proposals, window.transcript, min_words, self.pipeline.least_score)
        found = [each for each in self.found if each.start < self._parsed_until] + [moved(each, base) for each in new]

        finished = [base + speech.ends[each.stop - 1] for each in stretches if each.stop <= uncertain]
        unfinished = min([uncertain, *(each.start for each in stretches if each.stop > uncertain)])
        return Dictating(
            self.pipeline,
            open_from=max(self.open_from, base + offset_of(speech, unfinished)),
            found=[each for each in found if each.start >= wanted_from],
            _parsed_until=max(finished, default=self._parsed_until),
            _letters=letters,
            _counted_until=max(self._counted_until, base + offset_of(speech, uncertain)),
            _one_letter_words=self._one_letter_words | one_letter_words(window.text, speech.lexicon.language),
        )

    def closed_until(self, offset: int) -> "Dictating":
        """With no more waiting for what begins before this offset."""
        return replace(self, open_from=max(self.open_from, offset), _parsed_until=max(self._parsed_until, offset))
