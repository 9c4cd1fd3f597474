import json
from pathlib import Path

import numpy as np
import pytest

from formula_rules import Annotator, FrmError
from formula_rules.classification.labelled_words import read_labelled_words
from formula_rules.classification.model_file import save_model
from formula_rules.classification.training import Material, Trainer
from formula_rules.packs.language import load_language
from formula_rules.registry import installed

WORDS = Path(__file__).parents[2] / "docs/examples/labelled/words-en.txt"


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    trainer = Trainer(load_language("en"), installed(), Material([read_labelled_words(WORDS)], prose=False))
    save_model(trainer.train("decision-tree", False).model, path := tmp_path_factory.mktemp("model") / "model.npz")
    return path


def header_of(model):
    return json.loads(str(np.load(model)["header"]))


def altered(model, folder, arrays):
    np.savez(folder / "altered.npz", **(dict(np.load(model)) | arrays))
    return folder / "altered.npz"


def test_it_names_its_format_language_and_embedding(model):
    assert header_of(model) == {"format": 1, "language": "en", "embedding": "ngrams", "classifier": "decision-tree"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "is a model of format 2"),
        ({"language": "de"}, "is a model for the language 'de', not for 'en'"),
        ({"embedding": "bert"}, "unknown embedding 'bert'"),
    ],
)
def test_a_model_that_does_not_fit_is_refused(model, tmp_path, change, message):
    path = altered(model, tmp_path, {"header": np.array(json.dumps(header_of(model) | change))})
    with pytest.raises(FrmError, match=f"altered.npz: {message}"):
        Annotator("en", model=path)


def test_loading_runs_no_code(model, tmp_path):
    class LeavesAMark:
        def __reduce__(self):
            return Path.touch, (tmp_path / "mark",)

    path = altered(model, tmp_path, {"classifier.value": np.array([LeavesAMark()], dtype=object)})
    with pytest.raises(FrmError, match="is not a model"):
        Annotator("en", model=path)
    assert not (tmp_path / "mark").exists()


def test_a_tree_that_leads_in_a_circle_is_refused(model, tmp_path):
    zeros = np.zeros_like(np.load(model)["classifier.left"])
    with pytest.raises(FrmError, match="damaged"):
        Annotator("en", model=altered(model, tmp_path, {"classifier.left": zeros, "classifier.right": zeros}))


@pytest.mark.parametrize("kept", [0, 100, -30])
def test_a_file_that_is_cut_short_is_refused(model, tmp_path, kept):
    (path := tmp_path / "cut.npz").write_bytes(model.read_bytes()[:kept])
    with pytest.raises(FrmError, match=r"cut\.npz: is damaged"):
        Annotator("en", model=path)
