import os
import sys
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
from gensim.models import FastText, KeyedVectors
from gensim.models.fasttext import save_facebook_model

from formula_rules import Annotator, FrmError
from formula_rules.classification.labelled_words import read_labelled_words
from formula_rules.classification.model_file import load_model, save_model
from formula_rules.classification.training import Material, Trainer
from formula_rules.packs.language import load_language
from formula_rules.registry import installed

WORDS = Path(__file__).parents[2] / "docs/examples/labelled/words-en.txt"
SENTENCE = "We know that n plus one"
needs_fasttext = pytest.mark.skipif(
    find_spec("fasttext") is None and not os.environ.get("CI"),
    reason="fasttext is not installed; building it needs a C++ compiler",
)


def trained(folder, embedding, vectors=None):
    material = Material([read_labelled_words(WORDS)], prose=False, embedding=embedding, vectors=vectors)
    model = Trainer(load_language("en"), installed(), material).train("decision-tree", tuned=False).model
    save_model(model, folder / "model.npz")
    return model


def loaded(folder):
    return load_model(folder / "model.npz", load_language("en"), installed())


def annotated(folder):
    """Without base rules, only the model can find the formula words."""
    annotator = Annotator("en", profile="thesis", model=folder / "model.npz", settings={"base_rules": False})
    return [one.spoken for one in annotator.match(SENTENCE, ["n + 1"])]


def word2vec_file(path, binary):
    """Formula words lie apart from the others in the first dimension."""
    formula, others = (
        ["alpha", "beta", "plus", "minus", "sine", "one", "n"],
        ["the", "we", "that", "Please", "today", "know"],
    )
    vectors = KeyedVectors(2)
    vectors.add_vectors(formula + others, np.array([[1, 0.5]] * len(formula) + [[-1, 0.5]] * len(others)))
    vectors.save_word2vec_format(str(path), binary=binary)
    return path


def fasttext_file(path):
    text = [line.lower().replace("[", "").replace("]", "").split() for line in WORDS.read_text().splitlines()]
    save_facebook_model(FastText(text, vector_size=16, min_count=1, bucket=500, workers=1, seed=0), str(path))
    return path


@pytest.mark.parametrize(("embedding", "knows_any_word"), [("ngrams", True), ("word2vec", False), ("fasttext", True)])
def test_a_trained_embedding_is_saved_loaded_and_annotates(tmp_path, embedding, knows_any_word):
    words = ["alpha", "remember", "hyperalphas"]
    chances = trained(tmp_path, embedding).probabilities(words)
    assert loaded(tmp_path).probabilities(words) == chances
    assert (chances[2] is not None) is knows_any_word
    assert annotated(tmp_path) == ["n plus one"]


@pytest.mark.parametrize("embedding", ["word2vec", "fasttext"])
def test_training_an_embedding_is_repeatable(embedding):
    backend, text = installed().named("embedding_backends")[embedding], [SENTENCE.split()] * 5
    first, again, other = (backend.train(text, seed)["vectors"] for seed in (1, 1, 2))
    assert (first == again).all()
    assert (first != other).any()


@pytest.mark.parametrize("binary", [False, True])
def test_a_users_word2vec_vectors(tmp_path, binary):
    trained(tmp_path, "word2vec", word2vec_file(tmp_path / "vectors.model", binary))
    formula, other, unknown = loaded(tmp_path).probabilities(["alpha", "please", "gamma"])
    assert formula > 0.5 > other
    assert unknown is None
    assert annotated(tmp_path) == ["n plus one"]


@needs_fasttext
def test_a_users_fasttext_model(tmp_path):
    trained(tmp_path, "fasttext", fasttext_file(tmp_path / "vectors.bin"))
    assert loaded(tmp_path).probabilities(["hyperalphas"]) != [None]
    assert annotated(tmp_path) == ["n plus one"]


@pytest.mark.parametrize("embedding", ["word2vec", pytest.param("fasttext", marks=needs_fasttext)])
def test_an_unfinished_download_is_refused(tmp_path, embedding):
    path = fasttext_file(tmp_path / "cut") if embedding == "fasttext" else word2vec_file(tmp_path / "cut", True)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 3])
    with pytest.raises(FrmError, match="cut: is cut short"):
        trained(tmp_path, embedding, path)


def test_vectors_may_move_with_their_model_but_not_change(tmp_path):
    (old := tmp_path / "old").mkdir()
    trained(old, "word2vec", word2vec_file(old / "vectors.txt", False))
    new = old.rename(tmp_path / "new")
    assert loaded(new).probabilities(["alpha"])[0] > 0.5
    word2vec_file(new / "vectors.txt", True)
    with pytest.raises(FrmError, match="missing or has changed"):
        loaded(new)


@pytest.mark.parametrize(
    ("module", "embedding", "extra"), [("gensim.models", "word2vec", "gensim"), ("fasttext", "fasttext", "fasttext")]
)
def test_a_missing_extra_gives_the_command_to_install_it(tmp_path, monkeypatch, module, embedding, extra):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(FrmError, match=rf'pip install "\.\[{extra}\]"'):
        trained(tmp_path, embedding, WORDS)
