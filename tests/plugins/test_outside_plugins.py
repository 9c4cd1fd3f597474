"""For each of the four hooks at the heart, an installed stranger's plugin changes what `frm annotate` gives."""

import json
from textwrap import dedent

import pytest


@pytest.fixture
def annotate(frm, tmp_path):
    def run(sentence, formula, *options, plugin=None):
        site = tmp_path / ("site" if plugin else "empty")
        if plugin:
            (about := site / "stranger-1.0.dist-info").mkdir(parents=True, exist_ok=True)
            (about / "METADATA").write_text("Metadata-Version: 2.1\nName: stranger\nVersion: 1.0\n")
            (about / "entry_points.txt").write_text("[formula_rules]\nstranger = stranger\n")
            (site / "stranger.py").write_text("from formula_rules import hookimpl\n" + dedent(plugin))
        arguments = ["-", "--lang", "en", "--formula", formula, "--format", "json", *options]
        done = frm("annotate", *arguments, stdin=sentence, env={"PYTHONPATH": str(site)})
        assert (done.returncode, done.stderr) == (0, "")
        return [found["spoken"] for found in json.loads(done.stdout)["annotations"]]

    return run


@pytest.mark.parametrize("profile", ["default", "thesis"])
def test_pronunciation_rules(annotate, profile):
    plugin = r"""
        @hookimpl
        def pronunciation_rules():
            return {"en": {"format": 1, "symbols": {r"\bowtie": "butterfly hug"}}}
    """
    case = "We get x butterfly hug y.", r"x \bowtie y", "--profile", profile
    assert annotate(*case) == []
    assert annotate(*case, plugin=plugin) == ["x butterfly hug y"]


def test_base_rule_words(annotate):
    plugin = """
        @hookimpl
        def base_rule_words():
            return {"en": {"format": 1, "base_rules": {"functions": ["happiness"]}}}
    """
    case = "We get happiness x plus y.", r"\operatorname{happiness} x + y", "--profile", "thesis"
    assert annotate(*case) == ["x plus y"]
    assert annotate(*case, plugin=plugin) == ["happiness x plus y"]


def test_embedding_backends(annotate):
    plugin = """
        class Spelling:
            def train(self, sentences, seed):
                return {}

            def restore(self, arrays):
                return lambda word: [float(word in ("alpha", "beta", "gamma", "happiness"))]

        @hookimpl
        def embedding_backends():
            return {"spelling": Spelling()}
    """
    case = "We get happiness x plus y.", r"\operatorname{happiness} x + y", "--profile", "thesis"
    assert annotate(*case) == ["x plus y"]
    assert annotate(*case, "--set", "embedding=spelling", plugin=plugin) == ["happiness x plus y"]


@pytest.mark.parametrize(
    ("profile", "words"),
    [("default", "upsilxn plus epsilxn squared"), ("thesis", "upsilom plus epsilom squared")],
)
def test_similarity_measures(annotate, profile, words):
    plugin = """
        @hookimpl
        def similarity_measures():
            return {"exact": lambda first, second: float(first == second)}
    """
    case = f"We get {words}.", r"\upsilon + \epsilon^2", "--profile", profile
    assert annotate(*case) == [words]
    assert annotate(*case, "--set", "similarity=exact", plugin=plugin) == []
