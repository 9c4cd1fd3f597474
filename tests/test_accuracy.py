"""Fails when recall or precision falls on the project's own labelled data. Raise a floor when a change lifts it."""

import json
from pathlib import Path

import pytest

from tests.benchmarks.speech.build import build

SENTENCES = Path(__file__).parents[1] / "docs/examples/labelled"


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """The held-out half of the speech is left alone, so that nobody tunes on it."""
    folder = tmp_path_factory.mktemp("speech")
    build(folder)
    return {"sentences": SENTENCES, "speech": folder / "tune"}


@pytest.mark.parametrize(("language", "least_recall", "least_precision"), [("de", 0.65, 0.96), ("en", 0.64, 0.96)])
def test_dictation_does_not_fall(frm, data, language, least_recall, least_precision):
    printed = frm("evaluate", data["sentences"], "--dictate", "--lang", language, "--format", "json").stdout
    total = json.loads(printed)["total"]
    assert total["recall"] >= least_recall
    assert total["precision"] >= least_precision


@pytest.mark.parametrize(
    ("name", "language", "least_recall", "least_precision"),
    [
        ("sentences", "de", 1.0, 0.97),
        ("sentences", "en", 1.0, 1.0),
        ("speech", "de", 0.828, 0.982),
        ("speech", "en", 0.944, 0.983),
    ],
)
def test_recall_and_precision_do_not_fall(frm, data, name, language, least_recall, least_precision):
    total = json.loads(frm("evaluate", data[name], "--lang", language, "--format", "json").stdout)["total"]
    assert total["recall"] >= least_recall
    assert total["precision"] >= least_precision
