"""Turns weighted evidence into a chance, and shows how reliable such chances are."""

from itertools import pairwise

import numpy as np

ROUNDS = 200
STEP = 0.3
PULL_ON_BIAS = 0.05
PULL_ACROSS_ZERO = 20  # times the usual


def fit_weights(examples, prior, pull, keep_signs=False):
    """Logistic regression by Newton's method. `prior` has the weight that each kind of evidence is pulled towards."""
    values = np.array([[each.evidence[name] for name in prior] for each in examples])
    right = np.array([each.right for each in examples])
    weight = np.array([each.weight for each in examples])
    start = np.array(list(prior.values()))
    pulls = np.array([PULL_ON_BIAS if name == "bias" else pull for name in prior])
    fitted = start.copy()
    for _ in range(ROUNDS):
        chance = 1 / (1 + np.exp(-values @ fitted))
        slope = values.T @ (weight * (chance - right)) + pulls * (fitted - start)
        curvature = (values.T * (weight * chance * (1 - chance))) @ values + np.diag(pulls)
        fitted -= STEP * np.linalg.solve(curvature, slope)
        if keep_signs:
            pulls[(np.sign(fitted) != np.sign(start)) & (pulls == pull)] *= PULL_ACROSS_ZERO
    return dict(zip(prior, fitted, strict=True))


def left_out_chances(examples, fit):
    """Each example with its chance by weights that `fit` gave without its group."""
    for group in dict.fromkeys(each.group for each in examples):
        weights = fit([each for each in examples if each.group != group])
        for each in examples:
            if each.group == group:
                log_odds = sum(weight * each.evidence[name] for name, weight in weights.items())
                yield each, 1 / (1 + np.exp(-log_odds))


def print_reliability(examples, bands):
    print("| Score | Passages | Mean score | Right |\n|---|---|---|---|")
    for low, high in pairwise(bands):
        if band := [each for each in examples if low <= each.score < high]:
            score = np.mean([each.score for each in band])
            right = np.mean([each.right for each in band])
            print(f"| {low:.2f}–{min(high, 1):.2f} | {len(band)} | {score:.2f} | {right:.0%} |")
