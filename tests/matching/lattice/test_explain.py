import math

import pytest

from formula_rules import Annotator


def test_the_steps_name_what_each_word_was_and_the_evidence_gives_the_score():
    annotator, sentence, latex = Annotator("de"), "also eins durch äh x plus eins", r"y = \frac{1}{x_i+1}"
    explanation = annotator.explain(sentence, latex)
    (passage,) = explanation.passages
    assert explanation.passed
    assert [step.words for step in passage.steps] == ["eins", "durch", "äh", "x", "", "plus", "eins"]
    assert [step.points > 0 for step in passage.steps] == [True, True, False, True, False, True, True]
    assert "x_i" in passage.steps[4].meaning
    assert 1 / (1 + math.exp(-sum(passage.evidence.values()))) == pytest.approx(passage.score)
    assert passage.score == pytest.approx(annotator.match(sentence, [latex])[0].score, abs=0.001)


@pytest.mark.parametrize(
    ("sentence", "latex", "cause"),
    [
        ("x squared", "x^2", "2 of the 3 words"),
        ("x squared minus y", "x^2+y", "'minus' (skipped: maths word)"),
        ("hello there", "x^2+y", "no run of words"),
        ("x banana cherry plus y", "x+y", "skipped: aside"),
        ("x banana plus y", "x+y", "skipped: prose word"),
    ],
)
def test_a_failure_names_its_cause(sentence, latex, cause):
    explanation = Annotator("en").explain(sentence, latex)
    assert not explanation.passed
    assert cause in explanation.reason


def test_the_command_shows_the_alignment(frm):
    done = frm("explain", "minus x uh squared", "-x^2", "--lang", "en")
    assert done.returncode == 0
    assert "skipped: filler" in done.stdout
    assert "Passed" in done.stdout


def test_a_broken_formula_is_one_line(frm):
    done = frm("explain", "x", r"\frac{1}{", "--lang", "en")
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1
