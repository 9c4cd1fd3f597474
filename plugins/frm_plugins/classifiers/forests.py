"""scikit-learn's decision tree and random forest. Balanced, they start from the parameters of the thesis's §7.2."""

from typing import Any

import numpy as np

from formula_rules.classification.interfaces import Array, Arrays, Fitting
from frm_plugins.classifiers.trees import Tree, leaf_values, pack
from frm_plugins.classifiers.tuning import fit_best


class _Voting:
    def probabilities(self, arrays: Arrays, vectors: Array) -> Array:
        return np.asarray(leaf_values(arrays, vectors).mean(axis=1))


class DecisionTree(_Voting):
    def fit(self, vectors: Array, labels: Array, fitting: Fitting) -> Arrays:
        from sklearn.tree import DecisionTreeClassifier

        learner = DecisionTreeClassifier(random_state=fitting.seed)
        if fitting.balanced:
            learner.set_params(class_weight="balanced", max_features=5)
        grid: dict[str, list[object]] = {
            "criterion": ["gini", "entropy"],
            "max_features": [5, 30],
            "min_samples_leaf": [1, 5, 20],
        }
        return pack([_flat(fit_best(learner, grid, vectors, labels, fitting))])


class RandomForest(_Voting):
    def fit(self, vectors: Array, labels: Array, fitting: Fitting) -> Arrays:
        from sklearn.ensemble import RandomForestClassifier

        learner = RandomForestClassifier(random_state=fitting.seed, n_jobs=2)
        if fitting.balanced:
            learner.set_params(
                class_weight="balanced", criterion="entropy", max_features=9, min_samples_leaf=5, min_samples_split=7
            )
        grid = {"max_features": [3, 9], "min_samples_leaf": [1, 5]}
        return pack(map(_flat, fit_best(learner, grid, vectors, labels, fitting).estimators_))


def _flat(learner: Any) -> Tree:
    tree = learner.tree_
    shares = tree.value[:, 0, 1] / tree.value[:, 0, :].sum(axis=1)
    return Tree(tree.children_left, tree.children_right, tree.feature, tree.threshold, shares)
