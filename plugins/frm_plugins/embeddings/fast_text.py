"""fastText: a user's `.bin` file, or a model trained on transcripts. An unknown word gets a vector from its parts."""

from __future__ import annotations

import mmap
import struct
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from formula_rules import FrmError
from formula_rules.classification.interfaces import Array, Arrays, Embed
from formula_rules.settings.extras import require
from frm_plugins.embeddings.word2vec import skip_gram

_SHORTEST, _LONGEST, _BUCKETS = 3, 6, 20_000
_MAGIC = struct.pack("<i", 793712314)
_DICTIONARY_AT = 64


class FastText:
    def train(self, sentences: Sequence[Sequence[str]], seed: int) -> Arrays:
        """With gensim, as the fasttext library's own training gives NaN on small texts."""
        model = require("gensim.models", "gensim").FastText
        learned = skip_gram(model, sentences, seed, min_n=_SHORTEST, max_n=_LONGEST, bucket=_BUCKETS)
        return {"words": np.array(learned.index_to_key), "vectors": learned.vectors, "parts": learned.vectors_ngrams}

    def restore(self, arrays: Arrays) -> Embed:
        hashes = require("gensim.models.fasttext", "gensim").ft_ngram_hashes
        known, parts = dict(zip(arrays["words"].tolist(), arrays["vectors"], strict=True)), arrays["parts"]

        def embed(word: str) -> Array | None:
            if word.lower() in known:
                return np.asarray(known[word.lower()])
            rows = hashes(word.lower(), _SHORTEST, _LONGEST, len(parts))
            return np.asarray(parts[rows].mean(axis=0)) if rows else None

        return embed

    def open(self, path: Path) -> Embed:
        library = require("fasttext", "fasttext")
        try:
            _check_whole(path)
            embed: Embed = library.load_model(str(path)).get_word_vector
        except (ValueError, IndexError, struct.error, OSError, MemoryError):
            message = "is cut short, or is not a fastText .bin file; for a .vec file use --embedding word2vec"
            raise FrmError(message, str(path)) from None
        return embed


def _check_whole(path: Path) -> None:
    """The library reads on past the end of an unfinished download, without end or into zeros."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        if data[:4] != _MAGIC:
            raise ValueError
        entries, _, _, _, pruned = struct.unpack_from("<iiiqq", data, _DICTIONARY_AT)
        at = _DICTIONARY_AT + 28
        for _ in range(entries):
            if (end := data.find(b"\0", at)) < 0:
                raise ValueError
            at = end + 10  # The word's end, its count and its type.
        at += 8 * max(pruned, 0)
        quantised, rows, columns = struct.unpack_from("<?qq", data, at)
        if not quantised and at + 17 + 4 * rows * columns > len(data):
            raise ValueError
