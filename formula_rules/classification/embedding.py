"""A backend's embedding together with what a model file needs to get it back."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from formula_rules.classification.cleaning import Cleaner
from formula_rules.classification.interfaces import Array, Arrays, Embed, EmbeddingBackend
from formula_rules.errors import FrmError
from formula_rules.registry import Registry


@dataclass(frozen=True)
class Embedding:
    """It comes from `arrays` or, as such files run to gigabytes, from a user's `file` that stays where it is."""

    name: str
    embed: Embed
    cleaner: Cleaner
    arrays: Arrays = field(default_factory=dict)
    file: Path | None = None

    def vectors(self, words: Sequence[str]) -> dict[str, Array]:
        """The vector of each word that the embedding knows, cleaned or else with its letters as they are."""
        found = {}
        for word in dict.fromkeys(words):
            vector = self.embed(self.cleaner.clean(word))
            if vector is None:
                vector = self.embed(self.cleaner.bare(word))
            if vector is not None and np.isfinite(vector).all():
                found[word] = np.asarray(vector, dtype=np.float32)
        return found


def train_embedding(
    name: str, registry: Registry, cleaner: Cleaner, sentences: Sequence[Sequence[str]], seed: int
) -> Embedding:
    cleaned = [[cleaner.clean(word) for word in sentence] for sentence in sentences]
    return restore_embedding(name, registry, cleaner, _backend(name, registry).train(cleaned, seed))


def restore_embedding(name: str, registry: Registry, cleaner: Cleaner, arrays: Arrays) -> Embedding:
    return Embedding(name, _backend(name, registry).restore(arrays), cleaner, arrays)


def open_embedding(name: str, registry: Registry, cleaner: Cleaner, file: Path) -> Embedding:
    backend = _backend(name, registry)
    if not file.is_file():
        raise FrmError("there is no such file of vectors", str(file))
    if not hasattr(backend, "open"):
        raise FrmError(f"the {name} embedding reads no file of vectors", str(file))
    return Embedding(name, backend.open(file), cleaner, file=file.resolve())


def fingerprint(file: Path) -> str:
    """Tells one file of vectors from another without reading all of it."""
    with file.open("rb") as content:
        return f"{file.stat().st_size}:{hashlib.sha256(content.read(1 << 20)).hexdigest()}"


def _backend(name: str, registry: Registry) -> EmbeddingBackend:
    backend: EmbeddingBackend = registry.pick("embedding_backends", name, "embedding")
    return backend
