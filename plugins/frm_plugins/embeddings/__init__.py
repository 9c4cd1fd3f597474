"""Word vectors: hashed character n-grams, word2vec and fastText."""

from __future__ import annotations

from typing import TYPE_CHECKING

from formula_rules import hookimpl

if TYPE_CHECKING:
    from formula_rules.classification.interfaces import EmbeddingBackend


@hookimpl
def embedding_backends() -> dict[str, EmbeddingBackend]:
    from frm_plugins.embeddings.fast_text import FastText
    from frm_plugins.embeddings.ngrams import HashedNgrams
    from frm_plugins.embeddings.word2vec import Word2Vec

    return {"ngrams": HashedNgrams(), "word2vec": Word2Vec(), "fasttext": FastText()}
