"""An embedding and a classifier that was trained on its vectors."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from formula_rules.classification.embedding import Embedding
from formula_rules.classification.interfaces import Arrays, Classifier
from formula_rules.errors import FrmError

_BATCH = 1000


@dataclass(frozen=True)
class Model:
    """`file` is where it was loaded from."""

    language: str
    embedding: Embedding
    classifier_name: str
    classifier: Classifier
    arrays: Arrays
    file: str | None = None

    def probabilities(self, words: Sequence[str]) -> list[float | None]:
        """For each word, the chance that it is a formula word, or None if the embedding does not know it."""
        distinct = list(dict.fromkeys(words))
        chances: dict[str, float] = {}
        try:
            for start in range(0, len(distinct), _BATCH):
                if vectors := self.embedding.vectors(distinct[start : start + _BATCH]):
                    found = self.classifier.probabilities(self.arrays, np.stack(list(vectors.values())))
                    chances.update(zip(vectors, map(float, found), strict=True))
        except (LookupError, ValueError, TypeError) as error:
            raise FrmError(f"the model is damaged ({error}); train it again", self.file) from None
        return [chances.get(word) for word in words]
