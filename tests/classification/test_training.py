import json
import shutil
import sys
from collections import Counter
from pathlib import Path

import pytest

from formula_rules import FrmError
from formula_rules.classification.cleaning import Cleaner
from formula_rules.classification.examples import Example, oversample
from formula_rules.classification.labelled_words import read_labelled_words
from formula_rules.classification.quality import measure
from formula_rules.classification.training import Material, Trainer
from formula_rules.packs.language import load_language
from formula_rules.registry import installed

WORDS = Path(__file__).parents[2] / "docs/examples/labelled/words-de.txt"
QUICK = ("--no-prose", "--classifier", "decision-tree")


def trainer(**material):
    return Trainer(load_language("de"), installed(), Material([read_labelled_words(WORDS)], **material))


@pytest.mark.parametrize(
    ("matrix", "roc_auc", "pr_auc", "called_ppv", "called_npv", "true_ppv"),
    [
        ((15789, 518, 990, 4720), 0.897, 0.790, 0.8266, 0.9682, 0.9011),
        ((14478, 1829, 250, 5460), 0.922, 0.728, 0.9562, 0.8878, 0.7491),
    ],
)
def test_the_confusion_matrices_of_the_thesis(matrix, roc_auc, pr_auc, called_ppv, called_npv, true_ppv):
    cells = [(False, 0), (False, 1), (True, 0), (True, 1)]
    quality = measure(
        *zip(*(cell for cell, count in zip(cells, matrix, strict=True) for _ in range(count)), strict=True)
    )
    assert (quality.true_negatives, quality.false_positives, quality.false_negatives, quality.true_positives) == matrix
    areas = quality.roc_auc, quality.balanced_accuracy, quality.pr_auc
    assert areas == pytest.approx((roc_auc, roc_auc, pr_auc), abs=5e-4)
    rates = quality.sensitivity, quality.specificity, quality.precision
    assert rates == pytest.approx((called_ppv, called_npv, true_ppv), abs=5e-5)


def test_oversampling_gives_the_training_part_of_the_thesis():
    counts = Counter(oversample([Example("x", True)] * 571 + [Example("und", False)] * 16_307))
    assert counts.total() == 22_017
    assert counts["x", True] / counts.total() == pytest.approx(0.2593, abs=5e-5)


def test_a_fifth_is_held_out_and_only_the_rest_is_oversampled():
    parts = trainer().parts
    training, test = (Counter(example.is_formula for example in parts[name]) for name in ("training", "test"))
    assert test[False] / (test[False] + training[False]) == pytest.approx(0.2, abs=0.001)
    assert training[True] / training.total() == pytest.approx(0.26, abs=0.04)
    assert test[True] / test.total() < 0.1
    assert 0 < len(parts["unseen"]) < len(parts["test"])
    assert not {word.lower() for word, _ in parts["unseen"]} & {word.lower() for word, _ in parts["training"]}


def test_the_seed_decides_the_split():
    assert trainer(seed=1).parts == trainer(seed=1).parts != trainer(seed=2).parts


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_labelled_words(tmp_path, encoding, newline):
    (path := tmp_path / "words.txt").write_text("# lang: de\n\nFür [XY], also\n[plus]\n", encoding, newline=newline)
    words = read_labelled_words(path)
    assert words.language == "de"
    assert words.sentences(Cleaner(load_language("de"))) == [
        [("Für", False), ("X", True), ("Y", True), ("also", False)],
        [("plus", True)],
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("gut [x]\nund [y plus\n", r"words.txt:2: each \[ needs its \]"),
        ("plus,1\nund,0\n", "marks no formula word"),
        ("# format: 2\n[x]\n", "words.txt:1: has format 2"),
    ],
)
def test_faulty_labelled_words(tmp_path, content, message):
    (path := tmp_path / "words.txt").write_text(content)
    with pytest.raises(FrmError, match=message):
        read_labelled_words(path)


def test_the_command_trains_reports_and_its_model_annotates(frm):
    done = frm("train", WORDS, *QUICK, "-o", "model.npz")
    for wanted in ("ROC AUC", "PR AUC", "precision", "sensitivity", "specificity", "false negatives", "unseen"):
        assert wanted in done.stdout
    assert "decision-tree, tuned and balanced" in done.stderr
    assert frm("train", WORDS, *QUICK, "-o", "again.npz").stdout == done.stdout
    for profile in ("default", "thesis"):
        arguments = [
            "-",
            "-l",
            "de",
            "--formula",
            "a^2 + b^2",
            "--profile",
            profile,
            "--model",
            "model.npz",
            "-f",
            "json",
        ]
        result = json.loads(frm("annotate", *arguments, stdin="Wir haben a Quadrat plus b Quadrat.").stdout)
        assert [found["latex"] for found in result["annotations"]] == ["a^2 + b^2"]


def test_compare_measures_each_classifier_twice(frm, tmp_path):
    numbers = ["eins", "zwei", "drei", "vier", "plus", "minus", "x"]
    vectors = [f"{word} 1 {at}" for at, word in enumerate(numbers)]
    vectors += [f"{word} -1 {at}" for at, word in enumerate(["die", "wir", "das", "Sie", "eine", "es"])]
    (tmp_path / "tiny.txt").write_text("\n".join(vectors))
    options = ["--no-prose", "--embedding", "word2vec", "--vectors", "tiny.txt", "--compare", "-f", "json"]
    rows = json.loads(frm("train", WORDS, *options).stdout)["classifiers"]
    names = ("svc", "decision-tree", "random-forest", "xgboost")
    assert [(row["classifier"], row["tuned"]) for row in rows] == [(name, t) for name in names for t in (False, True)]
    assert all(row["training"]["true_positives"] > 0 for row in rows)


def test_xgboost_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "xgboost", None)
    with pytest.raises(FrmError, match=r'pip install "\.\[xgboost\]"'):
        trainer(prose=False).train("xgboost", tuned=False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["words.txt"], "either name the model to write"),
        (["-o", "m.npz"], "name the language"),
        (["words.txt", "-o", "words.txt"], "is one of the inputs"),
        (["words.txt", "-o", "nowhere/m.npz"], "cannot be written"),
        (["words.txt", "-o", "m.npz", "-l", "en"], "words.txt: holds words of the language 'de'"),
        (["words.txt", "-o", "m.npz", "--classifier", "magic"], "unknown classifier 'magic'; installed: decision-tree"),
        (["words.txt", "-o", "m.npz", "--vectors", "words.txt"], "add --embedding word2vec"),
        (["-l", "de", "-o", "m.npz", "--no-prose"], "needs 3 different other words"),
    ],
)
def test_mistakes_are_named_and_write_nothing(frm, tmp_path, arguments, message):
    shutil.copy(WORDS, tmp_path / "words.txt")
    done = frm("train", *arguments)
    assert done.returncode != 0
    assert message in done.stderr
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [WORDS.read_bytes()]
