"""Follows the slides while a lecture goes on, from the words so far and in constant memory."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from formula_rules.model.deck import Slide
from formula_rules.packs.language import Language
from formula_rules.settings import tuning
from formula_rules.timeline.estimate import Timeline
from formula_rules.timeline.slide_chain import Chain, PairBySlide
from formula_rules.timeline.slide_evidence import Mention, SlideEvidence, SpokenStep
from formula_rules.timeline.slide_words import Keyword, SlideWords, stems_of
from formula_rules.timeline.turns import Signposts

# A sentence that is long enough, or else as many whole words as fit, or else a piece of an endless word.
_STEP = re.compile(
    rf"(?s).{{{tuning.SHORTEST_STEP},{tuning.LONGEST_STEP}}}?[.?!]\s"
    rf"|.{{{tuning.SHORTEST_STEP},{tuning.LONGEST_STEP}}}\s(?=.{{{tuning.SHORTEST_STEP}}})"
    rf"|\S{{{tuning.LONGEST_STEP}}}|.{{{2 * tuning.LONGEST_STEP}}}"
)


class SlideFollower:
    """The latest steps are weighed anew as more is said. Those that it `leaves_behind` live on as one set of chances.

    Each call takes the latest `text`, which begins at the offset `base` of the lecture. Other offsets are into `text`.
    """

    def __init__(self, slides: Sequence[Slide], language: Language) -> None:
        self._signposts = Signposts(language.words.get("openers", ()), language.words.get("transitions", ()))
        self._deck = SlideWords(slides, language.frequencies.zipf, vocabulary=None)
        self._heard = {keyword: _expected(keyword) for keyword in self._deck.all_keywords()}
        self._words = tuning.LEAST_LECTURE_WORDS
        self._deck.expect(self._heard, self._words)
        self._uncounted: list[SpokenStep] = []
        self._mentioned: Counter[frozenset[int]] = Counter()
        self._last_steps: list[SpokenStep] = []
        self._chances: PairBySlide | None = None
        self.position = 0
        """The offset in the lecture up to which all is left behind."""

    def timeline(self, text: str, base: int, mentions: Sequence[Mention]) -> Timeline:
        """For the text from `position` on."""
        steps = list(self._steps(text, base))
        chain = self._chain(steps, mentions)
        chances = chain.backward(*chain.forward(self._chances))
        return Timeline([step.start for step in steps], len(text), chances)

    def leave_behind(self, text: str, base: int, mentions: Sequence[Mention], until: int) -> None:
        """Nobody will ask about the text before `until` again."""
        steps = list(self._steps(text, base))
        done = sum(step.start <= until for step in steps[1:])
        if not done:
            return
        states, _ = self._chain(steps, mentions).forward(self._chances)
        self._chances = states[done - 1]
        start, end = steps[0].start, steps[done].start
        self._mentioned.update(frozenset(each.slides) for each in mentions if start <= each.start < end)
        self._last_steps = [*self._last_steps, *steps[:done]][-tuning.ECHO_STEPS :]
        self._count(steps[:done])
        self.position = base + end

    def _steps(self, text: str, base: int) -> Iterator[SpokenStep]:
        """The last one is unfinished."""
        start = self.position - base
        while True:
            whole = _STEP.match(text, start)
            end = whole.end() if whole else len(text)
            stems = stems_of(text[start:end])
            yield SpokenStep(
                start, stems, [keyword for keyword in self._deck.keywords(stems) if keyword in self._heard]
            )
            if end == len(text):
                return
            start = end

    def _chain(self, steps: list[SpokenStep], mentions: Sequence[Mention]) -> Chain:
        start = steps[0].start
        earlier = [step._replace(start=-1) for step in self._last_steps]
        recent = [each for each in mentions if each.start >= start]
        evidence = SlideEvidence([*earlier, *steps], self._deck, recent, self._signposts, self._mentioned)
        return Chain(evidence, tuning.LIVE_WORDS_A_SLIDE, first=len(earlier))

    def _count(self, steps: list[SpokenStep]) -> None:
        """A keyword that the lecturer uses all the time says little. Weighing anew is slow, and so is done rarely."""
        self._uncounted += steps
        if sum(max(len(step.stems), 1) for step in self._uncounted) < tuning.RECOUNT_AFTER:
            return
        for step in self._uncounted:
            self._words += len(step.stems)
            for keyword in step.keywords:
                self._heard[keyword] += 1
        self._uncounted = []
        self._deck.expect(self._heard, self._words)


def _expected(keyword: Keyword) -> float:
    return tuning.EXPECTED_PAIR if " " in keyword else tuning.EXPECTED_WORD
