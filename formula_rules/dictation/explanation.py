"""Shows how words were built into a formula, step by step, and what each step cost."""

from collections.abc import Iterator

from formula_rules.dictation.dictation import Dictation, Proposal
from formula_rules.dictation.expressions import Expression
from formula_rules.latex.parser import parse
from formula_rules.latex.plain import to_unicode
from formula_rules.latex.terms import sketch
from formula_rules.model.explanation import Explanation, Passage, Step

_NOTICEABLE = 0.5  # the least price that a step names


def explain(sentence: str, dictation: Dictation, min_score: float) -> Explanation:
    proposals = list(dictation.propose(sentence))
    if not proposals:
        return Explanation(False, "no run of words makes a formula of two or more symbols")
    passed: list[Proposal] = []
    for proposal in sorted(proposals, key=lambda each: (each.start - each.end, -each.score)):
        is_free = all(proposal.end <= other.start or other.end <= proposal.start for other in passed)
        if proposal.score >= min_score and is_free:
            passed.append(proposal)
    if passed:
        passages = (_passage(each, dictation) for each in sorted(passed, key=lambda each: each.start))
        return Explanation(True, f"the score is at least {min_score:g}", tuple(passages))
    closest = max(proposals, key=lambda each: each.share * each.words)
    passage = _passage(closest, dictation)
    cause = passage.weakness
    if closest.rivals and closest.rivals[0].score > closest.score / 5:
        cause = f"the words may also mean {to_unicode(parse(closest.rivals[0].latex))}"
    return Explanation(False, f"the score is below {min_score:g}; {cause}", (passage,))


def _passage(proposal: Proposal, dictation: Dictation) -> Passage:
    weights = dictation.prices.by_name
    evidence = {name: weights[f"evidence.{name}"] * value for name, value in proposal.evidence.items() if value}
    spoken = proposal.graph.speech.text[proposal.start : proposal.end]
    steps = tuple(_steps(proposal.expression, proposal, dictation))
    return Passage(proposal.start, proposal.end, spoken, proposal.latex, steps, proposal.score, evidence)


def _steps(expression: Expression, proposal: Proposal, dictation: Dictation) -> Iterator[Step]:
    """The parts first, then what they make."""
    for part in expression.parts:
        yield from _steps(part, proposal, dictation)
    due = [*expression.edge.charges(), *((name, 1.0) for name in expression.charges)]
    costs = [(name, dictation.prices.by_name[name] * amount) for name, amount in due]
    noticeable = dict.fromkeys(name for name, cost in costs if abs(cost) >= _NOTICEABLE)
    reasons = [name.replace("_", " ").replace(".", ": ") for name in noticeable]
    meaning = sketch(expression.terms) + (f"  ({'; '.join(reasons)})" if reasons else "")
    yield Step(proposal.graph.words(expression.start, expression.end), meaning, 0 - sum(cost for _, cost in costs))
