"""What a plugin supplies to embed or to classify words. Both keep what they learn as arrays, which a model file holds."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

if TYPE_CHECKING:
    from numpy.typing import NDArray

Array: TypeAlias = "NDArray[Any]"
Arrays: TypeAlias = "Mapping[str, Array]"
"""Arrays of numbers or strings, by name. Arrays of objects cannot be stored."""

Embed: TypeAlias = "Callable[[str], Sequence[float] | Array | None]"
"""A cleaned word's vector, always of the same length, or None for a word that the embedding does not know."""


class EmbeddingBackend(Protocol):
    def train(self, sentences: Sequence[Sequence[str]], seed: int) -> Arrays:
        """Learn from sentences of cleaned words. A backend with nothing to learn gives no arrays."""

    def restore(self, arrays: Arrays) -> Embed:
        """The embedding that `train` gave these arrays for."""

    def open(self, path: Path) -> Embed:
        """The embedding in a user's file of vectors. Only needed for `frm train --vectors`."""


class Classifier(Protocol):
    def fit(self, vectors: Array, labels: Array, folds: Sequence[tuple[Array, Array]] | None, seed: int) -> Arrays:
        """Learn from one vector a row; a label is true for a formula word.

        With `folds`, pairs of row indices to train and to test on, balance the classes and tune on ROC AUC.
        """

    def probabilities(self, arrays: Arrays, vectors: Array) -> Array:
        """For each row, the chance that it is a formula word."""
