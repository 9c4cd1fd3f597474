"""Decision trees as flat arrays, so that using them needs neither pickle nor the library that grew them."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from formula_rules.classification.interfaces import Array, Arrays


class Tree(NamedTuple):
    """One entry a node, the root first. A vector goes `left` if its `feature` is at most `threshold`; -1 is a leaf."""

    left: Array
    right: Array
    feature: Array
    threshold: Array
    value: Array


def pack(trees: Iterable[Tree]) -> dict[str, Array]:
    """The trees end to end. Children still count from their own tree's root."""
    fields = dict(zip(Tree._fields, zip(*trees, strict=True), strict=True))
    roots = np.cumsum([0, *map(len, fields["left"][:-1])])
    return {"roots": roots} | {name: np.concatenate(parts) for name, parts in fields.items()}


def leaf_values(arrays: Arrays, vectors: Array) -> Array:
    """The value of the leaf that each vector (row) reaches in each tree (column)."""
    left, right, feature, threshold = (arrays[name] for name in Tree._fields[:4])
    roots = np.tile(arrays["roots"], len(vectors))
    rows = np.repeat(np.arange(len(vectors)), len(arrays["roots"]))
    nodes = roots.copy()
    moving = np.flatnonzero(left[nodes] >= 0)
    while moving.size:
        at = nodes[moving]
        below = roots[moving] + np.where(vectors[rows[moving], feature[at]] <= threshold[at], left[at], right[at])
        if (below <= at).any():
            raise ValueError("a tree leads in a circle")
        nodes[moving] = below
        moving = moving[left[below] >= 0]
    return np.asarray(arrays["value"][nodes].reshape(len(vectors), -1))
