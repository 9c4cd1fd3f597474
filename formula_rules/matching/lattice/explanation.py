"""Shows an alignment word by word: what each word earned or cost, and why the whole passed or failed."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from formula_rules.latex.plain import to_unicode
from formula_rules.latex.terms import Terms, is_leaf, sketch
from formula_rules.latex.tree import Row
from formula_rules.matching.interfaces import Toolkit
from formula_rules.matching.lattice.alignment import Pruning
from formula_rules.matching.lattice.formula_side import moves_of, refund, summarise
from formula_rules.matching.lattice.matcher import AlignedCandidate, LatticeMatcher
from formula_rules.matching.lattice.progress import Backpointer
from formula_rules.matching.selection import Nearness, Rated, rate, select
from formula_rules.model.explanation import Explanation, Passage, Step
from formula_rules.settings import tuning
from formula_rules.speech.speech import Speech
from formula_rules.speech.tokens import AS_GARBLED, Hearing, Skip, is_aside

_LENIENT = Pruning(lowest=-12, fall=22, least_points=-12, least_chance=0)
_SAID = "said"  # stands in for a step's words, as long as only the formula's side is known
_POINTS_FOR_A_CHARACTER = 2
_NOTICEABLE = 0.1  # points


def explain(sentence: str, formula: Row, toolkit: Toolkit) -> Explanation:
    profile = toolkit.profile
    min_score, min_words = profile.number("min_score"), profile.integer("min_words")
    matcher = LatticeMatcher(replace(toolkit, memory={}), [formula])
    speech = Speech(sentence, matcher.lexicon)
    candidates = matcher.candidates(speech, min_words, Pruning(least_chance=0))
    rated = rate(candidates, lambda offset, formula: Nearness(1.0, 1), profile)

    def passage_of(each: Rated) -> Passage:
        assert isinstance(each.candidate, AlignedCandidate)
        return _passage(each.candidate, each.score, speech, matcher)

    chosen, _ = select(rated, profile)
    if chosen:
        return Explanation(True, f"the score is at least {min_score:g}", tuple(map(passage_of, chosen)))
    if rated:
        best = max(rated, key=lambda each: each.weight)
        passage = passage_of(best)
        cause = passage.weakness
        if best.candidate.score >= min_score:
            cause = "other parts of the formula fit these words too"
        return Explanation(False, f"the score is below {min_score:g}; {cause}", (passage,))
    return _why_no_candidate(speech, formula, matcher, min_words)


def _why_no_candidate(speech: Speech, formula: Row, matcher: LatticeMatcher, min_words: int) -> Explanation:
    found = matcher.candidates(speech, 1, _LENIENT)
    if not found:
        return Explanation(False, f"no run of words says two or more symbols of {to_unicode(formula)}")
    # Length counts here, so that the alignment shown runs through the word that broke it.
    closest = max(found, key=lambda each: each.weight + _POINTS_FOR_A_CHARACTER * (each.end - each.start))
    passage = _passage(closest, closest.score, speech, matcher)
    words = closest.alignment.hypothesis.words
    if words < min_words:
        return Explanation(False, f"it has {words} of the {min_words} words that an annotation takes", (passage,))
    return Explanation(False, f"the alignment was given up on the way; {passage.weakness}", (passage,))


def _passage(candidate: AlignedCandidate, score: float, speech: Speech, matcher: LatticeMatcher) -> Passage:
    evidence = {name: matcher.weights[name] * value for name, value in candidate.evidence.items() if value}
    steps = tuple(step for step in _steps(candidate, speech) if step.words or abs(step.points) >= _NOTICEABLE)
    spoken = speech.text[candidate.start : candidate.end]
    return Passage(candidate.start, candidate.end, spoken, candidate.latex, steps, score, evidence)


def _steps(candidate: AlignedCandidate, speech: Speech) -> Iterator[Step]:
    """The moves through the speech, merged with those through the formula."""
    hypothesis, ending = candidate.alignment.hypothesis, candidate.ending
    formula_steps = deque(_formula_steps(ending.path, (), 0))
    previous = None
    for at, move in hypothesis.moves():
        pause = speech.pauses[at]
        is_free = previous is None or is_aside(previous) or is_aside(move)
        previous = move
        if pause and not is_free:
            yield Step("", "a full stop" if pause >= tuning.FULL_STOP else "a pause", -pause)
        words = speech.spelling(at, at + move.length)
        if isinstance(move, Skip):
            yield Step(words, f"skipped: {move.kind}", -move.cost)
        else:
            yield from _steps_of_hearing(words, move, formula_steps)
    yield from formula_steps
    yield Step("", "the same thing left out again", refund(summarise(ending.path)))
    yield Step("", "cut out of a longer term", -ending.cut_cost)


def _steps_of_hearing(words: str, hearing: Hearing, formula_steps: deque[Step]) -> Iterator[Step]:
    """Takes one step with words from the formula for each key, and the wordless ones on the way."""
    said: list[Step] = []
    while len(said) < len(hearing.keys):
        step = formula_steps.popleft()
        if step.words:
            said.append(step)
        else:
            yield step
    meaning = " ".join(dict.fromkeys(step.meaning for step in said))
    if hearing == AS_GARBLED:
        meaning += ", garbled"
    elif hearing.is_guess:
        meaning = f'heard as "{" ".join(hearing.keys)}"'
    elif hearing.doubt >= tuning.HARMLESS:
        meaning += ", perhaps"
    yield Step(words, meaning, hearing.gain - hearing.doubt + sum(step.points for step in said))


def _formula_steps(path: Backpointer | None, terms: Terms, cost: float) -> Iterator[Step]:
    """A step with words for each key that was matched. A phrase's own cost goes to its first, if it has one."""
    children = [move.child for move in moves_of(path)]
    own_cost = cost - sum(child.end_cost for child in children if child) if cost else 0
    for child in children:
        if child is None:
            yield Step(_SAID, f"in {sketch(terms)}" if terms else "a link", -own_cost)
            own_cost = 0
        elif not child.keys_said:
            yield Step("", f"unsaid: {sketch(child.phrase.terms)}", -child.end_cost)
        elif is_leaf(child.phrase.terms):
            symbol = sketch(child.phrase.terms)
            yield Step(_SAID, symbol, -child.end_cost)
            yield from [Step(_SAID, symbol, 0)] * (child.keys_said - 1)
        else:
            yield from _formula_steps(child.end_path, child.phrase.terms, child.end_cost)
    yield Step("", f"a loose reading of {sketch(terms)}", -own_cost)
