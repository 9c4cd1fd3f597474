"""word2vec through gensim: a user's text or binary vectors, or a skip-gram model trained on transcripts."""

from __future__ import annotations

import codecs
import gzip
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from formula_rules import FrmError
from formula_rules.classification.interfaces import Array, Arrays, Embed
from formula_rules.settings.extras import require

_WORDS_TO_SEE = 300_000


class Word2Vec:
    def train(self, sentences: Sequence[Sequence[str]], seed: int) -> Arrays:
        learned = skip_gram(require("gensim.models", "gensim").Word2Vec, sentences, seed)
        return {"words": np.array(learned.index_to_key), "vectors": learned.vectors}

    def restore(self, arrays: Arrays) -> Embed:
        return _look_up({word: row for row, word in enumerate(arrays["words"].tolist())}, arrays["vectors"])

    def open(self, path: Path) -> Embed:
        reader = require("gensim.models", "gensim").KeyedVectors.load_word2vec_format
        try:
            loaded = reader(str(path.resolve()), unicode_errors="replace", **_layout(path))
        except (ValueError, EOFError, OSError, MemoryError):
            raise FrmError("is cut short, or is not in word2vec's text or binary format", str(path)) from None
        return _look_up(loaded.key_to_index, loaded.vectors)


def skip_gram(model: Any, sentences: Sequence[Sequence[str]], seed: int, **options: int) -> Any:
    """Trains a gensim model and gives its vectors. A short text gets more passes; one worker keeps it repeatable."""
    lowered = [[word.lower() for word in sentence] for sentence in sentences if sentence]
    if not lowered:
        raise FrmError("there is no text to train the embedding on; give --transcripts or --vectors")
    epochs = min(50, max(5, _WORDS_TO_SEE // sum(map(len, lowered))))
    return model(lowered, vector_size=100, sg=1, min_count=1, epochs=epochs, workers=1, seed=seed, **options).wv


def _look_up(rows: Mapping[str, int], vectors: Array) -> Embed:
    def embed(word: str) -> Array | None:
        spelling = next((one for one in (word, word.lower(), word.capitalize()) if one in rows), None)
        return None if spelling is None else vectors[rows[spelling]]

    return embed


def _layout(path: Path) -> dict[str, bool]:
    """Tells text from binary by content: GermanWordEmbeddings' binary file, for one, ends in `.model`."""
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        first, second = file.readline(1 << 16), file.readline(1 << 16)
    if first.startswith(b"\x80"):
        raise FrmError("is a pickle, which could run code; export it with gensim's save_word2vec_format", str(path))
    if first.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise FrmError("begins with a byte order mark; save it as plain UTF-8", str(path))
    header = first.split()
    if len(header) == 2 and all(field.isdigit() for field in header):
        return {"binary": _numbers_after_word(second) != int(header[1])}
    if not _numbers_after_word(first):
        raise ValueError
    return {"no_header": True}


def _numbers_after_word(line: bytes) -> int:
    try:
        return len([float(field) for field in line.split()[1:]])
    except ValueError:
        return 0
