import json

import pytest

from formula_rules import Annotator, Deck, Formula, Slide
from tests.plugins.ocr.boards import LINE, board, saved

SAID = "So the line is y equals two x plus one, as you see."
ANNOTATE = "annotate", "talk.txt", "--slides", "slides", "--lang", "en", "--ocr"
PLUGIN = f"""
from formula_rules import FormulaRecogniser, hookimpl

def load(folder, tell):
    tell(f"loading from {{folder}}")
    return lambda pictures: [{LINE!r}] * len(pictures)

@hookimpl
def formula_recognisers():
    return {{"stranger": FormulaRecogniser(load, "stranger 1")}}
"""


@pytest.fixture(autouse=True)
def lecture(tmp_path):
    (tmp_path / "slides").mkdir()
    (tmp_path / "slides/1.png").write_bytes(saved(board(LINE)))
    (tmp_path / "talk.txt").write_text(SAID)


@pytest.fixture
def with_plugin(frm, tmp_path):
    about = tmp_path / "plugin/stranger-1.0.dist-info"
    about.mkdir(parents=True)
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: stranger\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text("[formula_rules]\nstranger = stranger\n")
    (about.parent / "stranger.py").write_text(PLUGIN)
    return lambda *arguments: frm(*arguments, env={"PYTHONPATH": str(about.parent)})


def test_progress_goes_to_stderr_and_a_second_run_needs_no_model(with_plugin):
    first, second = (with_plugin("slides", "slides", "--ocr", "--ocr-model", "plugin") for _ in range(2))
    assert first.stdout == second.stdout == f"Slide 1\n† {LINE}\n\n1 formula in 1 slide; 1 read from pictures (†)\n"
    assert (first.stderr, second.stderr) == ("loading from plugin\nslides: reading the pictures on slide 1 of 1\n", "")


def test_every_output_for_reading_marks_the_formula(with_plugin, tmp_path):
    with_plugin(*ANNOTATE, "-o", "result.json")
    result = json.loads((tmp_path / "result.json").read_text("utf-8"))
    (found,) = result["annotations"]
    assert (result["format"], found["source"], found["from_picture"]) == (1, "slide", True)
    assert result["slides"][0]["from_pictures"] == [LINE]
    marks = {"terminal": "†[y = 2x + 1]", "html": "Read from a picture by a model", "csv": "slide (picture)"}
    for format, mark in marks.items():
        assert mark in with_plugin("render", "result.json", "-f", format).stdout


def test_a_course_is_redone_when_a_picture_changes(with_plugin, tmp_path):
    (tmp_path / "course.yaml").write_text("format: 1\nlectures:\n  - {transcript: talk.txt, slides: slides}\n")
    batch = "batch", "course.yaml", "-o", "site", "--lang", "en", "-f", "json", "--ocr"
    assert "talk: 1 spoken formula" in with_plugin(*batch).stderr
    assert "1 unchanged" in with_plugin(*batch).stderr
    (tmp_path / "slides/1.png").write_bytes(saved(board()))
    assert "talk: 0 spoken formulae" in with_plugin(*batch).stderr


def test_without_the_extra_one_line_gives_the_command(frm, tmp_path):
    (tmp_path / "hidden").mkdir()
    (tmp_path / "hidden/torch.py").write_text("raise ImportError")
    done = frm(*ANNOTATE, env={"PYTHONPATH": str(tmp_path / "hidden")})
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == 'error: torch is not installed; in your clone of frm, run: pip install ".[ocr]"\n'


def test_a_formula_from_a_picture_needs_more_from_the_speech_unless_a_slide_has_it_as_text():
    def found(*from_picture):
        annotator = Annotator("en")
        deck = annotator.prepare(Deck((Slide(formulas=tuple(Formula(LINE, from_picture=x) for x in from_picture)),)))
        return annotator.match(SAID, deck)[0]

    assert found(True).score < found(False).score
    assert found(True, False) == found(False)
