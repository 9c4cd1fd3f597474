"""A model as a NumPy `.npz` file: arrays and one JSON header. Nothing in it is unpickled or run."""

from __future__ import annotations

import io
import json
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from formula_rules.classification.cleaning import Cleaner
from formula_rules.classification.embedding import Embedding, fingerprint, open_embedding, restore_embedding
from formula_rules.classification.interfaces import Array, Arrays
from formula_rules.classification.model import Model
from formula_rules.errors import FrmError
from formula_rules.io.files import Write, write_whole
from formula_rules.registry import Registry

if TYPE_CHECKING:
    from formula_rules.packs.language import Language

FORMAT = 1
MAX_MEGABYTES = 800
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, LookupError, ValueError, TypeError, RuntimeError, MemoryError)


def save_model(model: Model, path: Path, inputs: Iterable[Path] = (), write: Write = write_whole) -> None:
    embedding = model.embedding
    header: dict[str, Any] = {
        "format": FORMAT,
        "language": model.language,
        "embedding": embedding.name,
        "classifier": model.classifier_name,
    }
    if embedding.file:
        header["vectors"] = {"path": str(embedding.file), "fingerprint": fingerprint(embedding.file)}
    arrays: dict[str, Any] = {"header": np.array(json.dumps(header))}
    for part, named in (("embedding", embedding.arrays), ("classifier", model.arrays)):
        arrays |= {f"{part}.{name}": np.asarray(array) for name, array in named.items()}
    if objects := [name for name, array in arrays.items() if array.dtype.hasobject]:
        raise FrmError(f"cannot hold '{objects[0]}', which is not an array of numbers or strings", str(path))
    content = io.BytesIO()
    np.savez_compressed(content, **arrays)
    write(path, content.getvalue(), inputs)


def load_model(path: Path, language: Language, registry: Registry) -> Model:
    try:
        return _assemble(_read_arrays(path), path, language, registry)
    except FrmError as error:
        raise FrmError(error.notice.message, error.notice.file or str(path)) from None
    except OSError as error:
        raise FrmError(error.strerror or "cannot be read", str(path)) from None
    except _UNREADABLE:
        raise FrmError("is damaged, or is not a model from `frm train`", str(path)) from None


def _read_arrays(path: Path) -> dict[str, Array]:
    with zipfile.ZipFile(path) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MAX_MEGABYTES << 20:
            raise FrmError(f"unpacks to more than {MAX_MEGABYTES} MB, the limit for a model")
        return {
            name.removesuffix(".npy"): np.lib.format.read_array(archive.open(name), allow_pickle=False)
            for name in archive.namelist()
        }


def _assemble(arrays: Arrays, path: Path, language: Language, registry: Registry) -> Model:
    def part(prefix: str) -> Arrays:
        return {name.removeprefix(prefix): array for name, array in arrays.items() if name.startswith(prefix)}

    header = json.loads(str(arrays["header"]))
    if header["format"] > FORMAT:
        raise FrmError(f"is a model of format {header['format']}, and this frm reads format {FORMAT}; update frm")
    if header["language"] != language.code:
        raise FrmError(f"is a model for the language '{header['language']}', not for '{language.code}'")
    classifier = registry.pick("classifiers", header["classifier"], "classifier")
    embedding: Embedding
    if "vectors" in header:
        vectors = _find_vectors(header["vectors"], path)
        embedding = open_embedding(header["embedding"], registry, Cleaner(language), vectors)
    else:
        embedding = restore_embedding(header["embedding"], registry, Cleaner(language), part("embedding."))
    model = Model(language.code, embedding, header["classifier"], classifier, part("classifier."), str(path))
    model.probabilities(["x", *language.frequencies.top(10)])  # Damage shows now, not halfway through a lecture.
    return model


def _find_vectors(stored: dict[str, str], model: Path) -> Path:
    """Where they were at training, or beside the model, so that both can move together."""
    name = stored["path"].replace("\\", "/").rpartition("/")[2]
    for place in (Path(stored["path"]), model.with_name(name)):
        if place.is_file() and fingerprint(place) == stored["fingerprint"]:
            return place
    raise FrmError(f"was trained with {stored['path']}, which is missing or has changed; put it beside the model")
