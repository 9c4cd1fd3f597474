"""XGBoost. Only training needs the library. Balanced, it starts from the parameters of the thesis's §7.2."""

import json
from typing import Any

import numpy as np

from formula_rules.classification.interfaces import Array, Arrays, Fitting
from formula_rules.settings.extras import require
from frm_plugins.classifiers.trees import Tree, leaf_values, pack
from frm_plugins.classifiers.tuning import Grid, fit_best_weighted


class XGBoost:
    def fit(self, vectors: Array, labels: Array, fitting: Fitting) -> Arrays:
        # A base score of one half leaves nothing to store but the trees.
        learner = require("xgboost", "xgboost").XGBClassifier(random_state=fitting.seed, n_jobs=1, base_score=0.5)
        if fitting.balanced:
            weight = float((labels == 0).sum() / labels.sum())
            learner.set_params(
                scale_pos_weight=weight, learning_rate=0.01, max_depth=17, subsample=0.9, colsample_bytree=0.7
            )
        grid: Grid = {"learning_rate": [0.01, 0.3], "max_depth": [6, 17]}
        best = fit_best_weighted(learner, grid, vectors, labels, fitting)
        stored = json.loads(best.get_booster().save_raw("json"))
        return pack(map(_flat, stored["learner"]["gradient_booster"]["model"]["trees"]))

    def probabilities(self, arrays: Arrays, vectors: Array) -> Array:
        return np.asarray(0.5 + 0.5 * np.tanh(leaf_values(arrays, vectors).sum(axis=1) / 2))


def _flat(tree: dict[str, Any]) -> Tree:
    """XGBoost keeps a leaf's value in its split condition, and goes left below a threshold but not at it."""
    conditions = np.array(tree["split_conditions"], dtype=np.float32)
    left, right, feature = (np.array(tree[key]) for key in ("left_children", "right_children", "split_indices"))
    return Tree(left, right, feature, np.nextafter(conditions, np.float32(-np.inf)), conditions)
