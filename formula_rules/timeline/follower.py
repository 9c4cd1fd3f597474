"""Follows the slides while a lecture goes on, from the words so far and in constant memory."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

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


class _Pass(NamedTuple):
    """The steps that are not left behind yet, and the chances after each."""

    base: int
    steps: list[SpokenStep]
    states: list[PairBySlide]
    mentions: list[Mention]


class SlideFollower:
    """The latest steps are weighed anew as more is said. Those that are left behind live on as one set of chances."""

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
        self._position = 0  # in the lecture; all before it is left behind
        self._latest = _Pass(0, [], [], [])

    def timeline(self, text: str, base: int, mentions: Sequence[Mention]) -> Timeline:
        """`text` is the latest, and begins at the offset `base` of the lecture. Its other offsets are into `text`."""
        steps = list(self._steps(text, base))
        recent = [each for each in mentions if each.start >= steps[0].start]
        chain = self._chain(steps, recent)
        states, odds = chain.forward(self._chances)
        self._latest = _Pass(base, steps, states, recent)
        return Timeline([step.start for step in steps], len(text), chain.backward(states, odds))

    def leave_behind(self, until: int) -> None:
        """The last `timeline` was of final words, and nobody will ask about those before this offset of the lecture."""
        base, steps, states, mentions = self._latest
        done = sum(base + step.start <= until for step in steps[1:])
        if not done:
            return
        self._chances = states[done - 1]
        self._mentioned.update(frozenset(each.slides) for each in mentions if each.start < steps[done].start)
        self._last_steps = [*self._last_steps, *steps[:done]][-tuning.ECHO_STEPS :]
        self._count(steps[:done])
        self._position = base + steps[done].start

    def _steps(self, text: str, base: int) -> Iterator[SpokenStep]:
        """The last one is unfinished."""
        start = self._position - base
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
        earlier = [step._replace(start=-1) for step in self._last_steps]
        evidence = SlideEvidence([*earlier, *steps], self._deck, mentions, self._signposts, self._mentioned)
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
