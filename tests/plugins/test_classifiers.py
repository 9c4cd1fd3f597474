import numpy as np
import pytest
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import StratifiedKFold
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier
from xgboost import XGBClassifier

from formula_rules.classification.interfaces import Fitting
from formula_rules.classification.quality import measure
from formula_rules.registry import installed

CLASSIFIERS = installed().named("classifiers")
VECTORS = np.random.default_rng(0).normal(size=(400, 6)).astype(np.float32)
LABELS = (VECTORS[:, 0] + VECTORS[:, 1] > 1).astype(int)
TRAIN, TEST = slice(250), slice(250, None)


def predictions(name, fitting):
    arrays = CLASSIFIERS[name].fit(VECTORS[TRAIN], LABELS[TRAIN], fitting)
    return CLASSIFIERS[name].probabilities(arrays, VECTORS[TEST])


@pytest.mark.parametrize(
    ("name", "library"),
    [
        ("decision-tree", DecisionTreeClassifier(random_state=0)),
        ("random-forest", RandomForestClassifier(random_state=0)),
        ("xgboost", XGBClassifier(random_state=0, n_jobs=1, base_score=0.5)),
    ],
)
def test_stored_trees_give_the_probabilities_of_their_library(name, library):
    expected = library.fit(VECTORS[TRAIN], LABELS[TRAIN]).predict_proba(VECTORS[TEST])[:, 1]
    assert predictions(name, Fitting()) == pytest.approx(expected, abs=1e-5)


def test_stored_support_vectors_give_the_margins_of_their_library():
    margins = SVC().fit(VECTORS[TRAIN], LABELS[TRAIN]).decision_function(VECTORS[TEST])
    assert np.arctanh(2 * predictions("svc", Fitting()) - 1) == pytest.approx(margins, abs=0.01)


@pytest.mark.parametrize("name", CLASSIFIERS)
def test_the_grid_search_learns_and_tells_its_progress(name):
    shares = []
    folds = list(StratifiedKFold(2).split(VECTORS[TRAIN], LABELS[TRAIN]))
    chances = predictions(name, Fitting(balanced=True, folds=folds, progress=shares.append))
    assert measure(list(LABELS[TEST] == 1), list(chances)).roc_auc > 0.9
    assert len(shares) >= 6
    assert shares == sorted(shares)
    assert shares[-1] < 1
