"""Forward-backward over the slides, in a beam, so that a step costs the same however long the deck is.

A slide has two states: its opening, when its title is likely to be said, and the rest of its time.
"""

from heapq import nlargest

from formula_rules.matching.slide_evidence import SlideEvidence

# Where the lecturer goes on leaving a slide. JUMP is for each slide that the coming words suggest.
NEXT, SKIP, BACK, JUMP = 0.93, 0.05, 0.02, 1e-4
OPENING_SHARE = 0.25
# With fewer words a slide, the lecture probably covers only a part of the deck: but that is at least a few slides.
MIN_WORDS_A_SLIDE, FEW_SLIDES = 250, 8
LATE_START = 0.02  # The odds of beginning at a suggested slide instead of the first.
BEAM, NEGLIGIBLE = 12, 1e-5
SUGGESTIONS, SUGGESTION_STEPS = 2, 8

_States = dict[int, tuple[float, float]]
_NOTHING = 0.0, 0.0


def slide_chances(evidence: SlideEvidence) -> list[dict[int, float]]:
    """For each step, the chance of every slide that has one worth keeping."""
    words = max(sum(evidence.lengths), 1)
    stay = max(words / len(set(evidence.frames)), min(MIN_WORDS_A_SLIDE, words / FEW_SLIDES))
    paces = [shift * max(length, 1) / stay for length, shift in zip(evidence.lengths, evidence.shifts, strict=True)]
    suggested: list[list[int]] = []
    for first in range(0, len(paces), SUGGESTION_STEPS):
        steps = range(first, min(first + SUGGESTION_STEPS, len(paces)))
        suggested += [evidence.suggest(steps, SUGGESTIONS)] * len(steps)
    forward, odds = _forward(evidence, paces, suggested)
    return _backward(forward, odds, evidence.frames, paces, suggested)


def _changes(pace: float) -> tuple[float, float]:
    """The chances that the opening ends and that the slide is left, in a step that takes `pace` of its usual time."""
    return pace / (pace + OPENING_SHARE), pace / (pace + 1 - OPENING_SHARE)


def _forward(
    evidence: SlideEvidence, paces: list[float], suggested: list[list[int]]
) -> tuple[list[_States], list[_States]]:
    """For each step, the states' chances given the words so far, and the odds of its own words."""
    forward, all_odds, slide_count = [], [], len(evidence.frames)
    opening = dict.fromkeys(suggested[0], LATE_START)
    opening |= {slide: 1 / (1 + slide) ** 2 for slide in range(min(slide_count, BEAM // 2))}
    later: dict[int, float] = {}
    for step, pace in enumerate(paces):
        states, odds, masses = {}, {}, {}
        for slide in opening | later:
            prior = opening.get(slide, 0.0), later.get(slide, 0.0)
            if 0 <= slide < slide_count:
                fit = odds[slide] = evidence.odds(step, slide)
                state = states[slide] = prior[0] * fit[0], prior[1] * fit[1]
                masses[slide] = state[0] + state[1]
        total = sum(masses.values())
        kept = [slide for slide, mass in masses.items() if mass > NEGLIGIBLE * total]
        if len(kept) > BEAM:
            kept = nlargest(BEAM, kept, key=masses.__getitem__)
        states = {slide: (states[slide][0] / total, states[slide][1] / total) for slide in kept + suggested[step]}
        forward.append(states)
        all_odds.append({slide: odds[slide] for slide in states})

        opening, later, left = {}, {}, 0.0
        for slide, (early, late) in states.items():
            settles, leaves = _changes(pace * len(evidence.frames[slide]))
            late += early * settles
            leaving = late * leaves
            left += leaving
            opening[slide] = opening.get(slide, 0.0) + early * (1 - settles)
            later[slide] = later.get(slide, 0.0) + late - leaving
            if leaving > NEGLIGIBLE:
                opening[slide + 1] = opening.get(slide + 1, 0.0) + leaving * NEXT
                opening[slide + 2] = opening.get(slide + 2, 0.0) + leaving * SKIP
                later[slide - 1] = later.get(slide - 1, 0.0) + leaving * BACK
        for slide in suggested[min(step + 1, len(paces) - 1)]:
            opening[slide] = opening.get(slide, 0.0) + left * JUMP
    return forward, all_odds


def _backward(
    forward: list[_States], odds: list[_States], frames: list[range], paces: list[float], suggested: list[list[int]]
) -> list[dict[int, float]]:
    chances = []
    ahead: _States = {}  # How well the rest of the lecture fits each state of the next step.
    jumping = 1.0
    for step in reversed(range(len(forward))):
        fits, masses = {}, {}
        for slide, state in forward[step].items():
            settles, leaves = _changes(paces[step] * len(frames[slide]))
            moving = (
                NEXT * ahead.get(slide + 1, _NOTHING)[0]
                + SKIP * ahead.get(slide + 2, _NOTHING)[0]
                + BACK * ahead.get(slide - 1, _NOTHING)[1]
                + jumping
            )
            early, late = ahead.get(slide, _NOTHING)
            late += leaves * (moving - late)
            early += settles * (late - early)
            if not ahead:
                early = late = 1.0
            fits[slide] = early * odds[step][slide][0], late * odds[step][slide][1]
            masses[slide] = early * state[0] + late * state[1]
        total = sum(masses.values())
        chances.append({slide: mass / total for slide, mass in masses.items()})
        best = max(map(max, fits.values()))
        ahead = {slide: (early / best, late / best) for slide, (early, late) in fits.items()}
        jumping = JUMP * sum(ahead[slide][0] for slide in suggested[step]) + 1e-30  # Never a dead end.
    return chances[::-1]
