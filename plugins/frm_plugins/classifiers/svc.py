"""A support vector classifier with the RBF kernel."""

import numpy as np

from formula_rules.classification.interfaces import Array, Arrays, Fitting
from frm_plugins.classifiers.tuning import fit_best_weighted


class SupportVectors:
    def fit(self, vectors: Array, labels: Array, fitting: Fitting) -> Arrays:
        from sklearn.svm import SVC

        gamma = 1 / (vectors.shape[1] * float(vectors.var()) or 1.0)
        weights = {label: len(labels) / (2 * int((labels == label).sum())) for label in (0, 1)}
        learner = SVC(gamma=gamma, class_weight=weights if fitting.balanced else None)
        best = fit_best_weighted(learner, {"C": [0.3, 1, 10]}, vectors, labels, fitting)
        return {
            "support": best.support_vectors_.astype(np.float32),
            "weights": best.dual_coef_[0],
            "intercept": best.intercept_,
            "gamma": np.array(gamma),
        }

    def probabilities(self, arrays: Arrays, vectors: Array) -> Array:
        """The margin squeezed between 0 and 1: one half is the boundary, but the value is not calibrated."""
        support = arrays["support"]
        distances = (vectors**2).sum(axis=1)[:, None] + (support**2).sum(axis=1) - 2 * vectors @ support.T
        margins = np.exp(-arrays["gamma"] * distances) @ arrays["weights"] + arrays["intercept"]
        return np.asarray(0.5 + 0.5 * np.tanh(margins))
