"""What a plugin supplies to embed or to classify words. Both keep what they learn as arrays, for the model file."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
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


@dataclass(frozen=True)
class Fitting:
    """How to learn. With `folds`, pairs of row indices to train and to test on, tune by grid search on ROC AUC.

    `progress` may be told the share of the work that is done.
    """

    seed: int = 0
    balanced: bool = False
    folds: Sequence[tuple[Array, Array]] = ()
    progress: Callable[[float], None] = lambda share: None


class Classifier(Protocol):
    def fit(self, vectors: Array, labels: Array, fitting: Fitting) -> Arrays:
        """Learn from one vector a row. A label is 1 for a formula word, else 0."""

    def probabilities(self, arrays: Arrays, vectors: Array) -> Array:
        """For each row, the chance that it is a formula word."""
