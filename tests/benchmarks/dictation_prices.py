"""Fits dictation's prices so that the labelled formulae get the greatest share: a conditional random field.

A stretch of speech is covered by steps, each a formula or a word that is left out. The loss is the cost of all covers
that agree with the labels, less the cost of all covers.
"""

import math
from collections import Counter
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix

from formula_rules.dictation.arcs import left_out
from formula_rules.dictation.evidence import charges_of
from formula_rules.dictation.meaning import meaning
from formula_rules.dictation.prices import load_prices
from formula_rules.errors import LatexError
from formula_rules.evaluation.metrics import LEAST_SYMBOLS
from formula_rules.latex.notation import by_ear, seen, size
from formula_rules.latex.parser import parse
from formula_rules.latex.terms import terms_of

PULL = 2.5  # of each price towards the one that it has
OF_WORDS = ("wording.", "heard.", "skipped.", "left_out.", "formula.", "notation", "operation.")
PULL_OF_WORDS = 1.0  # Much data bears on these. Held tight, they would bend the prices of scope instead.
NEGLIGIBLE_SHARE = 1e-5
MOST_REPEATS = 3
NOT_FITTED = (
    "evidence.",
    "notation.of_course",
    "notation_in_plain_words.of_course",
    "notation.everyday",
    "notation.in_deck",
)


class Step(NamedTuple):
    start: int
    end: int
    charges: Counter
    agrees: bool


class Stretch(NamedTuple):
    steps: list
    weight: float


def stretches_of(lecture):
    dictation = lecture.dictation
    speech = dictation.hear(lecture.text)
    repeats = Counter()
    for graph, parses in dictation.parse(speech, dictation.stretches(speech), dictation.habits(speech), ()):
        heard = {each: by_ear(seen(dictation.scribe.latex(each.expression.terms))) for each in parses}
        right, claimed, unknown = set(), set(), set()
        for label in lecture.labels:
            under = {at for at in graph.tokens if speech.starts[at] < label.end and label.start < speech.ends[at]}
            if not under:
                continue
            repeats[label.symbols] += 1
            fitting = _fitting(label, [each for each in parses if _lies_on(each, under)], heard)
            if fitting and label.kind != "skip" and repeats[label.symbols] <= MOST_REPEATS:
                right.update(fitting)
                claimed |= set.intersection(*(set(each.tokens) for each in fitting))
            else:
                unknown |= under
        steps = [
            Step(at, at + 1, Counter(filter(None, [left_out(speech, at)])), at not in claimed) for at in graph.tokens
        ]
        for each in parses:
            # Nobody labels every tiny formula.
            is_free = size(heard[each]) < LEAST_SYMBOLS or not unknown.isdisjoint(each.tokens)
            agrees = each in right or (is_free and claimed.isdisjoint(each.tokens))
            if each in right or each.share > NEGLIGIBLE_SHARE:
                charges = charges_of(each.expression)
                charges.update(each.charges)
                steps.append(Step(each.tokens.start, each.tokens.stop, charges, agrees))
        if not all(step.agrees for step in steps):
            yield Stretch(sorted(steps, key=lambda step: step.start), lecture.weight)


def fit_prices(lectures):
    stretches = [stretch for lecture in lectures for stretch in stretches_of(lecture)]
    names = list(load_prices().by_name)
    present = np.array(list(load_prices().by_name.values()))
    pull = np.array([PULL_OF_WORDS if name.startswith(OF_WORDS) else PULL for name in names])
    amounts = _as_matrix([step.charges for stretch in stretches for step in stretch.steps], names)

    def loss_and_slope(prices):
        costs = iter((amounts @ prices).tolist())
        loss = np.sum(pull * (prices - present) ** 2) / 2
        surplus = []  # for each step, its share among the covers that agree, less that among all
        for steps, weight in stretches:
            own = [next(costs) for _ in steps]
            cost_of_all, shares = _shares(steps, own)
            cost_of_right, right_shares = _shares(
                steps, [c if s.agrees else math.inf for s, c in zip(steps, own, strict=True)]
            )
            if cost_of_right == math.inf:  # Two labels overlap.
                cost_of_right, right_shares = cost_of_all, shares
            loss += weight * (cost_of_right - cost_of_all)
            surplus += [weight * (right - share) for right, share in zip(right_shares, shares, strict=True)]
        return loss, amounts.T @ np.array(surplus) + pull * (prices - present)

    bounds = [
        (price, price) if name.startswith(NOT_FITTED) else (None, None)
        for name, price in zip(names, present, strict=True)
    ]
    fitted = minimize(loss_and_slope, present, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": 30})
    print(f"loss {loss_and_slope(present)[0]:.0f} before, {fitted.fun:.0f} after, in {len(stretches)} stretches")
    return dict(zip(names, fitted.x, strict=True))


def _lies_on(parse, tokens):
    return len(tokens.symmetric_difference(parse.tokens)) <= 3 and not tokens.isdisjoint(parse.tokens)


def _fitting(label, parses, heard):
    """Those with the label's meaning. Labels differ in their brackets, so failing that, those with its symbols."""
    alike = [each for each in parses if heard[each] == label.symbols]
    try:
        wanted = meaning(terms_of(parse(label.latex)))
    except LatexError:
        return alike
    return [each for each in parses if meaning(each.expression.terms) == wanted] or alike


def _as_matrix(charges, names):
    columns = {name: column for column, name in enumerate(names)}
    entries = [(row, columns[name], amount) for row, due in enumerate(charges) for name, amount in due.items()]
    rows, used_columns, amounts = zip(*entries, strict=True)
    return csr_matrix((amounts, (rows, used_columns)), shape=(len(charges), len(names)))


def _shares(steps, costs):
    """The cost of all covers taken together, and each step's share of them. The steps are in the order of starts."""
    first, last = steps[0].start, max(step.end for step in steps)
    before, after = {first: 0.0}, {last: 0.0}
    for step, cost in zip(steps, costs, strict=True):
        before[step.end] = _either(before.get(step.end, math.inf), before.get(step.start, math.inf) + cost)
    for step, cost in zip(reversed(steps), reversed(costs), strict=True):
        after[step.start] = _either(after.get(step.start, math.inf), after.get(step.end, math.inf) + cost)
    total = before[last]
    if total == math.inf:
        return total, []
    return total, [
        math.exp(total - before[s.start] - cost - after[s.end]) for s, cost in zip(steps, costs, strict=True)
    ]


def _either(first, second):
    least = min(first, second)
    return least if max(first, second) == math.inf else least - math.log1p(math.exp(-abs(first - second)))
