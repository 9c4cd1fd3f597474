"""The four learners that the thesis compares (§6.3.1.2)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from formula_rules import hookimpl

if TYPE_CHECKING:
    from formula_rules.classification.interfaces import Classifier


@hookimpl
def classifiers() -> dict[str, Classifier]:
    from frm_plugins.classifiers.boosting import XGBoost
    from frm_plugins.classifiers.forests import DecisionTree, RandomForest
    from frm_plugins.classifiers.svc import SupportVectors

    return {
        "svc": SupportVectors(),
        "decision-tree": DecisionTree(),
        "random-forest": RandomForest(),
        "xgboost": XGBoost(),
    }
