"""Shows an alignment word by word: what each word earned or cost, and why the whole passed or failed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from formula_rules.latex.plain import to_unicode
from formula_rules.latex.terms import Terms, is_leaf, sketch
from formula_rules.latex.tree import Row
from formula_rules.matching.interfaces import Toolkit
from formula_rules.matching.lattice.alignment import Alignment, Limits, steps_of
from formula_rules.matching.lattice.formula_side import events_of, refund, summarise
from formula_rules.matching.lattice.matcher import Finding, LatticeMatcher
from formula_rules.matching.lattice.progress import Trail
from formula_rules.matching.lattice.search import Ending
from formula_rules.matching.selection import Nearness, rate, select
from formula_rules.speech.lexicon import GARBLED_WORD, Reading
from formula_rules.speech.speech import FULL_STOP, Speech

_LENIENT = Limits(lowest=-12, fall=22, floor=-12, least_chance=0)


class Step(NamedTuple):
    """`words` is empty for something of the formula that no word says."""

    words: str
    meaning: str
    points: float


@dataclass(frozen=True)
class Passage:
    """`evidence` is what each kind adds to the log-odds of `score`."""

    start: int
    end: int
    spoken: str
    latex: str
    steps: tuple[Step, ...]
    score: float
    evidence: dict[str, float] = field(hash=False)


@dataclass(frozen=True)
class Explanation:
    """`passages` are those that would be annotated or, if not `passed`, the one that came closest."""

    passed: bool
    reason: str
    passages: tuple[Passage, ...] = ()


def explain(sentence: str, formula: Row, toolkit: Toolkit) -> Explanation:
    profile, matcher = toolkit.profile, LatticeMatcher(replace(toolkit, memory={}), [formula])
    speech, least, min_words = Speech(sentence, matcher.ear), profile.number("min_score"), profile.integer("min_words")
    choices = rate(
        matcher.findings(speech, min_words, Limits(least_chance=0)), lambda offset, formula: Nearness(1.0, 1), profile
    )
    if chosen := select(choices, profile)[0]:
        passages = tuple(_passage(choice.candidate, choice.score, speech, matcher) for choice in chosen)
        return Explanation(True, f"the score is at least {least:g}", passages)
    if choices:
        best = max(choices, key=lambda choice: choice.weight)
        passage = _passage(best.candidate, best.score, speech, matcher)
        cause = "other parts of the formula fit these words too" if best.candidate.score >= least else _worst(passage)
        return Explanation(False, f"the score is below {least:g}; {cause}", (passage,))
    # Length counts here, so that the alignment shown runs through the word that broke it.
    found = matcher.findings(speech, 1, _LENIENT)
    closest = max(found, key=lambda each: each.weight + 2 * (each.end - each.start), default=None)
    if closest is None or closest.source is None:
        return Explanation(False, f"no run of words says two or more symbols of {to_unicode(formula)}")
    passage = _passage(closest, closest.score, speech, matcher)
    if (words := closest.source[0].hypothesis.words) < min_words:
        return Explanation(False, f"it has {words} of the {min_words} words that an annotation takes", (passage,))
    return Explanation(False, f"the alignment was given up on the way; {_worst(passage)}", (passage,))


def _worst(passage: Passage) -> str:
    step = min(passage.steps, key=lambda each: each.points)
    if step.points <= -1:
        return "the dearest step is " + (f"'{step.words}' ({step.meaning})" if step.words else step.meaning)
    name = min((name for name in passage.evidence if name != "bias"), key=passage.evidence.__getitem__)
    return (
        f"most against it is {name.replace('_', ' ')}" if passage.evidence[name] < -0.5 else "the words earn too little"
    )


def _passage(finding: object, score: float, speech: Speech, matcher: LatticeMatcher) -> Passage:
    assert isinstance(finding, Finding) and finding.source
    evidence = {name: matcher.weights[name] * value for name, value in finding.evidence.items() if value}
    steps = tuple(step for step in _steps(*finding.source, speech) if step.words or abs(step.points) >= 0.1)
    spoken = speech.text[finding.start : finding.end]
    return Passage(finding.start, finding.end, spoken, finding.latex, steps, score, evidence)


def _steps(alignment: Alignment, ending: Ending, speech: Speech) -> Iterator[Step]:
    formula = list(_formula_steps(ending.trail, (), 0))[::-1]
    for at, step in steps_of(alignment.hypothesis):
        if at > alignment.hypothesis.start and (pause := speech.pauses[at]):
            yield Step("", "a full stop" if pause >= FULL_STOP else "a pause", -pause)
        last = at + (step.length if isinstance(step, Reading) else step[0]) - 1
        words = speech.text[speech.spans[at][0] : speech.spans[last][1]]
        if not isinstance(step, Reading):
            yield Step(words, f"skipped: {step[2]}", -step[1])
            continue
        said: list[Step] = []
        while len(said) < len(step.keys):
            if (each := formula.pop()).words:
                said.append(each)
            else:
                yield each
        doubt = ", garbled" if step == GARBLED_WORD else ", perhaps" if step.doubt >= 1 else ""
        meaning = " ".join(dict.fromkeys(each.meaning for each in said)) + doubt
        yield Step(words, meaning, step.gain - step.doubt + sum(each.points for each in said))
    yield from reversed(formula)
    yield Step("", "the same thing left out again", refund(summarise(ending.trail)))
    yield Step("", "cut out of a longer term", -ending.cut)


def _formula_steps(trail: Trail, terms: Terms, total: float) -> Iterator[Step]:
    """A step with words for each key that was matched. A phrase's own cost goes to its first, if it has one."""
    events = events_of(trail)
    own = total - sum(child.done for child, _ in events if child) if total else 0
    for child, _ in events:
        if child is None:
            yield Step("said", sketch(terms) if is_leaf(terms) else f"in {sketch(terms)}" if terms else "a link", -own)
            own = 0
        elif not child.said:
            yield Step("", f"unsaid: {sketch(child.phrase.terms)}", -child.done)
        elif is_leaf(child.phrase.terms):
            for number in range(child.said):
                yield Step("said", sketch(child.phrase.terms), 0 if number else -child.done)
        else:
            yield from _formula_steps(child.trail, child.phrase.terms, child.done)
    yield Step("", f"a loose reading of {sketch(terms)}", -own)
