"""What a program written against a release relies on. Names are only ever added here."""

import inspect
from dataclasses import fields
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path

import pytest
import yaml

import formula_rules
from formula_rules import Annotator, hookimpl

EVERY_KEY = Path(__file__).with_name("format-1") / "every-key.yaml"
NAMES = {
    "formula_rules": """Annotation Annotator Cue Deck Formula FrmError Notice PreparedDeck Reader Result Slide
        SlideSummary Source Stretch Transcript WriteOptions Writer detect_language hookimpl languages read_deck
        read_transcript write_result""",
    "formula_rules.classification.interfaces": "Array Arrays Classifier EmbeddingBackend Fitting",
    "formula_rules.matching.interfaces": "Candidate Matcher MatcherFactory Place Shown Toolkit",
    "formula_rules.latex.printing": "to_latex",
    "formula_rules.translation.readings": "Readings",
    "frm_plugins.outputs.restoring": "read_result",
}
PARAMETERS = {
    "Annotation": "start end spoken time latex unicode mathml formula part slide score verbatim",
    "Annotator": "language profile settings rules model plugins",
    "Annotator.annotate": "self transcript deck slide slide_times",
    "Annotator.explain": "self sentence latex",
    "Annotator.match": "self sentence formulas slide",
    "Annotator.prepare": "self decks formulas pages",
    "Annotator.readings": "self latex",
    "Annotator.unspoken": "self deck",
    "Cue": "start end time speaker settings identifier",
    "Deck": "slides macros name warnings files",
    "Formula": "latex file line",
    "FrmError": "message file line",
    "Notice": "message file line",
    "Reader": "read recognises suffixes fallback",
    "Result": "language text annotations timeline cues slides warnings near_misses words fragmented transcript",
    "Slide": "title text formulas",
    "SlideSummary": "slide deck page title formulas",
    "Source": "name data path warnings",
    "Stretch": "start end slide",
    "Transcript": "text cues words fragmented name warnings",
    "WriteOptions": "notation replace reflow line_length lines duration media colour width",
    "Writer": "write suffixes",
    "detect_language": "text registry",
    "languages": "registry",
    "read_deck": "file registry",
    "read_transcript": "file registry",
    "write_result": "result format options registry",
}
HOOKS = """pronunciation_rules base_rule_words embedding_backends similarity_measures classifiers matchers
    transcript_readers slide_readers output_writers"""
ENTRY_POINTS = """caption-output classifiers de embeddings en formula-list json-output latex-slides lattice-matcher
    markdown-slides notes-output office-slides page-output pdf-slides review-output similarity terminal-output
    thesis-matcher transcripts user-packs"""


@pytest.mark.parametrize("module", NAMES)
def test_released_names_can_be_imported(module):
    assert [name for name in NAMES[module].split() if not hasattr(import_module(module), name)] == []


@pytest.mark.parametrize("name", PARAMETERS)
def test_released_parameters_keep_their_order_and_new_ones_are_optional(name):
    callable_ = formula_rules
    for part in name.split("."):
        callable_ = getattr(callable_, part)
    released = PARAMETERS[name].split()
    parameters = list(inspect.signature(callable_).parameters.values())
    assert [parameter.name for parameter in parameters[: len(released)]] == released
    assert [each.name for each in parameters[len(released) :] if each.default is each.empty] == []


def test_released_entry_points_are_there():
    assert set(ENTRY_POINTS.split()) <= {point.name for point in entry_points(group="formula_rules")}


def test_released_hooks_are_known():
    from formula_rules.hookspecs import Hooks

    assert [hook for hook in HOOKS.split() if not hasattr(Hooks, hook)] == []


def test_a_matcher_is_given_the_released_toolkit_and_its_candidates_are_taken():
    from formula_rules.latex.printing import to_latex
    from formula_rules.matching.interfaces import Candidate, Place
    from formula_rules.translation.readings import Readings

    class Matcher:
        def __init__(self, toolkit, formulas):
            language, profile = toolkit.language, toolkit.profile
            assert (language.code, language.numbers.value("seven")) == ("en", "7")
            assert "the" in language.words["articles"]
            assert "alpha" in language.base_rules["greek"]
            assert language.frequencies.zipf("the") > 7
            assert (profile.number("min_score"), profile.integer("min_words")) == (0.5, 3)
            assert (profile.flag("base_rules"), profile.text("matcher")) == (True, "mine")
            assert toolkit.similarity("sine", "sine") == 1
            assert callable(toolkit.words.probability)
            assert toolkit.memory.setdefault("mine", 1) == 1
            assert "x plus y" in Readings(language, formulas[0], toolkit.macros)
            self.latex = to_latex(formulas[0])

        def propose(self, text, shown):
            assert shown(0, 1) is None
            yield Candidate(0, len(text), self.latex, (Place(0, (0, len(self.latex))),), 0.9, 1.0, True)

    class Plugin:
        @hookimpl
        def matchers(self):
            return {"mine": Matcher}

    annotator = Annotator("en", settings={"matcher": "mine", "min_score": 0.5}, plugins=[Plugin()])
    (found,) = annotator.match("anything", ["x+y"])
    assert (found.latex, found.score, found.verbatim) == ("x + y", 0.9, True)
    released = ["start", "end", "latex", "places", "score", "weight", "verbatim"]
    assert [field.name for field in fields(Candidate)][: len(released)] == released


def test_an_explanation_has_its_released_members():
    explanation = Annotator("en").explain("x plus y squared", "x+y^2")
    (passage,) = explanation.passages
    assert (explanation.passed, bool(explanation.reason)) == (True, True)
    assert (passage.start, passage.end, passage.spoken, passage.latex) == (0, 16, "x plus y squared", "x + y^2")
    assert (passage.steps[0].words, passage.steps[0].meaning, passage.steps[0].points) == ("x", "x", 3.0)
    assert passage.score > 0.9
    assert "score" in passage.evidence


@pytest.mark.parametrize("profile", ["default", "thesis"])
def test_every_released_profile_key_can_be_set(profile):
    settings = yaml.load(EVERY_KEY.read_text(encoding="utf-8"), yaml.BaseLoader)
    del settings["format"]
    for annotator in Annotator("en", profile=profile, settings=settings), Annotator("en", profile=EVERY_KEY):
        assert [found.latex for found in annotator.match("x squared plus y", ["x^2+y"])] == ["x^2 + y"]
