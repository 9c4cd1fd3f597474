"""Hashed character n-grams: a vector for any word, with nothing to train or download."""

from collections.abc import Sequence
from pathlib import Path
from zlib import crc32

import numpy as np

from formula_rules import FrmError
from formula_rules.classification.interfaces import Array, Arrays, Embed

# Stored models depend on these values and on the hash.
DIMENSIONS = 300
LENGTHS = (2, 3, 4)


class HashedNgrams:
    def train(self, sentences: Sequence[Sequence[str]], seed: int) -> Arrays:
        return {}

    def restore(self, arrays: Arrays) -> Embed:
        return _vector

    def open(self, path: Path) -> Embed:
        raise FrmError("the ngrams embedding reads no vectors; add --embedding word2vec or fasttext", str(path))


def _vector(word: str) -> Array:
    marked = f"<{word.lower()}>"
    vector = np.zeros(DIMENSIONS, dtype=np.float32)
    for gram in [marked, *(marked[at : at + size] for size in LENGTHS for at in range(len(marked) - size + 1))]:
        code = crc32(gram.encode("utf-8", "replace"))
        vector[code % DIMENSIONS] += 1 if code >> 31 else -1  # With a sign, collisions cancel on average.
    return vector / (float(np.linalg.norm(vector)) or 1.0)
