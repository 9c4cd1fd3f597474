"""The grid search that all four learners share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from math import prod
from typing import Any

import numpy as np

from formula_rules.classification.interfaces import Array, Fitting

Grid = Mapping[str, Sequence[object]]


def fit_best(learner: Any, grid: Grid, vectors: Array, labels: Array, fitting: Fitting, **data: Array) -> Any:
    """The learner fitted as it is or, given folds, with the grid's values of the highest ROC AUC."""
    if not fitting.folds:
        return learner.fit(vectors, labels, **data)
    from sklearn.metrics import get_scorer
    from sklearn.model_selection import GridSearchCV

    fits, done = prod(map(len, grid.values())) * len(fitting.folds) + 1, count(1)

    def roc_auc(fitted: Any, held_out: Array, truth: Array, sample_weight: Array | None = None) -> float:
        fitting.progress(next(done) / fits)
        return float(get_scorer("roc_auc")(fitted, held_out, truth, sample_weight=sample_weight))

    search = GridSearchCV(learner, grid, scoring=roc_auc, cv=list(fitting.folds), error_score="raise")
    return search.fit(vectors, labels, **data).best_estimator_


def fit_best_weighted(learner: Any, grid: Grid, vectors: Array, labels: Array, fitting: Fitting) -> Any:
    """The same for a slow learner: each repeated row is given once, with its count as a weight."""
    _, kept, counts = np.unique(np.column_stack([vectors, labels]), axis=0, return_index=True, return_counts=True)
    folds = [tuple(np.flatnonzero(np.isin(kept, rows)) for rows in fold) for fold in fitting.folds]
    usable = [(train, test) for train, test in folds if all(len(set(labels[kept][r])) == 2 for r in (train, test))]
    return fit_best(learner, grid, vectors[kept], labels[kept], replace(fitting, folds=usable), sample_weight=counts)
