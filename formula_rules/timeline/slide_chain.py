"""Forward-backward over the slides, in a beam, so that a step costs the same however long the deck is.

A slide has two states: its opening, when its title is likely to be said, and the rest of its time. A number for each
of the two is a pair (opening, later).
"""

from heapq import nlargest

from formula_rules.settings import tuning
from formula_rules.timeline.slide_evidence import SlideEvidence

_NEGLIGIBLE = 1e-4
PairBySlide = dict[int, tuple[float, float]]
_NOTHING = 0.0, 0.0


def slide_chances(evidence: SlideEvidence) -> list[dict[int, float]]:
    """For each step, the chance of every slide that has one worth keeping."""
    words = max(sum(evidence.lengths), 1)
    least_stay = min(tuning.LEAST_WORDS_A_SLIDE, words / tuning.FEWEST_SLIDES_COVERED)
    chain = Chain(evidence, stay=max(words / len(set(evidence.deck.frames)), least_stay))
    forward, odds = chain.forward()
    return chain.backward(forward, odds)


class Chain:
    """A slide usually stays for `stay` words. The steps before `first` are only context."""

    def __init__(self, evidence: SlideEvidence, stay: float, first: int = 0) -> None:
        self._evidence = evidence
        self._first = first
        # The share of a slide's usual time that each step takes.
        self._paces = [
            shift * max(length, 1) / stay for length, shift in zip(evidence.lengths, evidence.shifts, strict=True)
        ]
        # How much faster than usual each slide is left. Overlays share one slide's time.
        deck = evidence.deck
        self._hastes = [len(frame) / stay for frame, stay in zip(deck.frames, deck.stays, strict=True)]
        # For each step, the slides that the lecturer may jump to.
        self._suggested: list[list[int]] = []
        for start in range(0, len(self._paces), tuning.SUGGESTION_STEPS):
            steps = range(start, min(start + tuning.SUGGESTION_STEPS, len(self._paces)))
            self._suggested += [evidence.suggest(steps, tuning.SUGGESTED_SLIDES)] * len(steps)

    def forward(self, before: PairBySlide | None = None) -> tuple[list[PairBySlide], list[PairBySlide]]:
        """For each step, the states' chances given the words so far, and the odds of its own words.

        `before` are the chances at the step before the first, unless the lecture begins here.
        """
        all_states, all_odds = [], []
        opening, later = self._after_moves(self._first - 1, before) if before else self._at_the_beginning()
        for step in range(self._first, len(self._paces)):
            states, odds = self._after_words(step, opening, later)
            all_states.append(states)
            all_odds.append(odds)
            opening, later = self._after_moves(step, states)
        return all_states, all_odds

    def backward(self, forward: list[PairBySlide], odds: list[PairBySlide]) -> list[dict[int, float]]:
        """Weighs each state by how well the rest of the lecture fits it."""
        chances = []
        ahead: PairBySlide = {}  # how well the rest fits each state of the next step
        jumping = 1.0  # and how well it fits a jump
        for step in reversed(range(self._first, len(self._paces))):
            fits, masses = {}, {}
            for slide, (opening_chance, later_chance) in forward[step - self._first].items():
                opening_fit, later_fit = self._fit_of_rest(step, slide, ahead, jumping)
                opening_odds, later_odds = odds[step - self._first][slide]
                fits[slide] = opening_fit * opening_odds, later_fit * later_odds
                masses[slide] = opening_fit * opening_chance + later_fit * later_chance
            total = sum(masses.values())
            chances.append({slide: mass / total for slide, mass in masses.items()})
            best = max(map(max, fits.values()))
            ahead = {slide: (opening / best, later / best) for slide, (opening, later) in fits.items()}
            targets = (ahead[slide] for slide in self._suggested[step])
            jumping = tuning.JUMP * sum(opening for opening, _ in targets) + 1e-30  # Never a dead end.
        return chances[::-1]

    def _at_the_beginning(self) -> tuple[dict[int, float], dict[int, float]]:
        first_slides = range(min(len(self._hastes), tuning.SLIDES_IN_BEAM // 2))
        opening = dict.fromkeys(self._suggested[0], tuning.LATE_START)
        opening |= {slide: 1 / (1 + slide) ** 2 for slide in first_slides}
        return opening, {}

    def _after_words(
        self, step: int, opening: dict[int, float], later: dict[int, float]
    ) -> tuple[PairBySlide, PairBySlide]:
        """The chances of the states that stay in the beam once the step's words are heard, and those words' odds."""
        weighed, odds, masses = {}, {}, {}
        slides, odds_of = len(self._hastes), self._evidence.odds
        for slide in opening | later:
            if 0 <= slide < slides:
                opening_odds, later_odds = odds[slide] = odds_of(step, slide)
                opening_mass = opening.get(slide, 0.0) * opening_odds
                later_mass = later.get(slide, 0.0) * later_odds
                weighed[slide] = opening_mass, later_mass
                masses[slide] = opening_mass + later_mass
        total = sum(masses.values())
        kept = [slide for slide, mass in masses.items() if mass > _NEGLIGIBLE * total]
        if len(kept) > tuning.SLIDES_IN_BEAM:
            kept = nlargest(tuning.SLIDES_IN_BEAM, kept, key=masses.__getitem__)
        states = {}
        for slide in kept + self._suggested[step]:
            opening_mass, later_mass = weighed[slide]
            states[slide] = opening_mass / total, later_mass / total
        return states, {slide: odds[slide] for slide in states}

    def _after_moves(self, step: int, states: PairBySlide) -> tuple[dict[int, float], dict[int, float]]:
        """The chances of each slide's opening, and of its later time, as the next step begins."""
        opening: dict[int, float] = {}
        later: dict[int, float] = {}
        all_leaving = 0.0
        for slide, (early, late) in states.items():
            settles, leaves = self._changes(step, slide)
            late += early * settles
            leaving = late * leaves
            all_leaving += leaving
            opening[slide] = opening.get(slide, 0.0) + early * (1 - settles)
            later[slide] = later.get(slide, 0.0) + late - leaving
            if leaving > _NEGLIGIBLE:
                opening[slide + 1] = opening.get(slide + 1, 0.0) + leaving * tuning.TO_NEXT_SLIDE
                opening[slide + 2] = opening.get(slide + 2, 0.0) + leaving * tuning.SKIPPING_A_SLIDE
                later[slide - 1] = later.get(slide - 1, 0.0) + leaving * tuning.BACK_A_SLIDE
        for slide in self._suggested[min(step + 1, len(self._paces) - 1)]:
            opening[slide] = opening.get(slide, 0.0) + all_leaving * tuning.JUMP
        return opening, later

    def _fit_of_rest(self, step: int, slide: int, ahead: PairBySlide, jumping: float) -> tuple[float, float]:
        if not ahead:  # This is the last step.
            return 1.0, 1.0
        next_opens, _ = ahead.get(slide + 1, _NOTHING)
        one_after_opens, _ = ahead.get(slide + 2, _NOTHING)
        _, previous_returns = ahead.get(slide - 1, _NOTHING)
        moving = (
            tuning.TO_NEXT_SLIDE * next_opens
            + tuning.SKIPPING_A_SLIDE * one_after_opens
            + tuning.BACK_A_SLIDE * previous_returns
            + jumping
        )
        settles, leaves = self._changes(step, slide)
        early, late = ahead.get(slide, _NOTHING)
        late += leaves * (moving - late)
        early += settles * (late - early)
        return early, late

    def _changes(self, step: int, slide: int) -> tuple[float, float]:
        """The chances that the opening ends in this step, and that the slide is left."""
        pace = self._paces[step] * self._hastes[slide]
        return pace / (pace + tuning.OPENING_SHARE), pace / (pace + 1 - tuning.OPENING_SHARE)
