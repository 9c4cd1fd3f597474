"""Fits a classifier to the vectors of labelled words."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from formula_rules.classification.embedding import Embedding
from formula_rules.classification.examples import Example
from formula_rules.classification.interfaces import Array, Fitting
from formula_rules.classification.model import Model
from formula_rules.errors import FrmError
from formula_rules.registry import Registry

FOLDS = 3


def fit_model(
    language: str,
    embedding: Embedding,
    classifier_name: str,
    registry: Registry,
    examples: Sequence[Example],
    fitting: Fitting,
    *,
    search: bool = False,
) -> Model:
    """Words that the embedding does not know are left out. `search` asks for a grid search."""
    classifier = registry.pick("classifiers", classifier_name, "classifier")
    vectors = embedding.vectors([example.word for example in examples])
    known = [example for example in examples if example.word in vectors]
    keys = {word: embedding.cleaner.key(word) for word in vectors}
    for label, kind in ((True, "formula words"), (False, "other words")):
        if (count := len({keys[word] for word, is_formula in known if is_formula == label})) < FOLDS:
            raise FrmError(f"training needs {FOLDS} different {kind} that the embedding knows, and has {count}")
    labels = np.array([example.is_formula for example in known], dtype=np.int64)
    if search:
        fitting = replace(fitting, folds=_folds([keys[example.word] for example in known], labels, fitting.seed))
    arrays = classifier.fit(np.stack([vectors[example.word] for example in known]), labels, fitting)
    return Model(language, embedding, classifier_name, classifier, arrays)


def _folds(words: Sequence[str], labels: Array, seed: int) -> list[tuple[Array, Array]]:
    """All copies of a word share a fold. Otherwise oversampling would reward learning by heart."""
    from sklearn.model_selection import StratifiedGroupKFold

    folds = StratifiedGroupKFold(FOLDS, shuffle=True, random_state=seed).split(labels, labels, words)
    return [(train, test) for train, test in folds if len(set(labels[train])) == len(set(labels[test])) == 2]
