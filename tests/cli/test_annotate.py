"""`frm annotate`, `frm slides` and `frm render`."""

import json
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest

from tests.cli.lectures import SAID, SLIDES, deck, put, reject_all
from tests.plugins.slides.pdf.handmade import pdf, text

DOCS = Path(__file__).parents[2] / "docs"
ANNOTATE = "annotate", "talk.srt", "--slides", "slides.tex"


@pytest.fixture(autouse=True)
def _lecture(tmp_path):
    put(tmp_path, {"talk.srt": SAID, "slides.tex": SLIDES})


def found(done):
    return [annotation["spoken"] for annotation in json.loads(done.stdout)["annotations"]]


def test_by_default_the_language_is_detected_and_the_transcript_shown(frm):
    done = frm(*ANNOTATE)
    assert "[x² + 2x + 1]" in done.stdout
    assert (done.returncode, done.stderr) == (0, "")


def test_standard_input_and_a_formula(frm):
    done = frm(
        "annotate", "-", "-l", "de", "--formula", r"\frac{1}{x+1}", "-f", "json", stdin="also eins durch x plus eins"
    )
    assert found(done) == ["eins durch x plus eins"]


@pytest.mark.parametrize("option", [["--pages", "2"], ["--min-words", "9"], ["--set", "min-words=9"]])
def test_options_reach_the_matcher(frm, option):
    assert found(frm(*ANNOTATE, "-f", "json", *option)) == []


@pytest.mark.parametrize(
    ("transcript", "slides"), [("de/transcript.txt", "de/slides.tex"), ("en/transcript.srt", "en/slides.tex")]
)
def test_real_output_follows_the_schema_and_the_schema_names_every_key(frm, transcript, slides):
    schema = json.loads((DOCS / "result.schema.json").read_text("utf-8"))
    for part in (schema, *schema["$defs"].values()):
        if "properties" in part:
            part["additionalProperties"] = False
    done = frm("annotate", DOCS / "examples" / transcript, "-s", DOCS / "examples" / slides, "-f", "json")
    jsonschema.validate(json.loads(done.stdout), schema)
    assert len(found(done)) > 5


@pytest.mark.parametrize("format", ["json", "html", "vtt"])
def test_a_stored_result_renders_as_the_lecture_itself(frm, tmp_path, format):
    frm(*ANNOTATE, "-o", f"direct.{format}")
    stored = frm(*ANNOTATE, "-f", "json").stdout
    assert frm("render", "-", "-o", f"rendered.{format.upper()}", stdin=stored).returncode == 0
    assert (tmp_path / f"rendered.{format.upper()}").read_bytes() == (tmp_path / f"direct.{format}").read_bytes()


def test_a_review_is_applied_and_then_never_overwritten(frm, tmp_path):
    frm(*ANNOTATE, "-o", "review.csv")
    assert frm(*ANNOTATE, "-o", "review.csv").returncode == 0
    reject_all(tmp_path / "review.csv")
    decided = (tmp_path / "review.csv").read_bytes()
    assert frm(*ANNOTATE, "--review", "review.csv", "-f", "srt").stdout == SAID
    frm(*ANNOTATE, "-o", "result.json")
    assert frm("render", "result.json", "--review", "review.csv", "-f", "srt").stdout == SAID
    for command in (ANNOTATE, ("render", "result.json", "-f", "json")):
        assert "review.csv: holds an editor's decisions" in frm(*command, "-o", "review.csv").stderr
    assert (tmp_path / "review.csv").read_bytes() == decided


@pytest.mark.parametrize("name", ["talk.srt", "./slides.tex", "part.tex", "link.srt"])
def test_no_input_is_overwritten(frm, tmp_path, name):
    put(tmp_path, {"slides.tex": deck(r"\input{part}"), "part.tex": "$x^2$"})
    (tmp_path / "link.srt").symlink_to("talk.srt")
    before = (tmp_path / name).read_bytes()
    done = frm(*ANNOTATE, "-f", "srt", "-o", name)
    assert (done.returncode, (tmp_path / name).read_bytes()) == (1, before)
    assert "is one of the inputs" in done.stderr


def test_a_file_on_standard_input_is_an_input_too(tmp_path):
    command = [Path(sys.executable).with_name("frm"), "annotate", "-", "-s", "slides.tex", "-o", "talk.srt"]
    with (tmp_path / "talk.srt").open() as talk:
        done = subprocess.run(command, cwd=tmp_path, stdin=talk, capture_output=True, text=True)
    assert "talk.srt: is one of the inputs" in done.stderr


def test_render_spares_the_transcript_that_the_result_came_from(frm):
    frm(*ANNOTATE, "-o", "result.json")
    assert "is one of the inputs" in frm("render", "result.json", "-o", "talk.srt").stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-o", "out.xyz"], "out.xyz: its suffix names no format"),
        (["-o", "nowhere/out.json"], "there is no folder nowhere"),
        (["-o", "."], "is a folder"),
        (["-f", "pdf"], "unknown format 'pdf'"),
        (["--review", "slides.tex", "-o", "out.srt"], "slides.tex: is not a review file"),
        (["-s", "\x1b[2J[red]<b>\n.tex", "-o", "out.srt"], r"\x1b[2J[red]<b> .tex: no such file"),
    ],
)
def test_bad_input_gets_one_harmless_line_and_writes_nothing(frm, tmp_path, arguments, cause):
    done = frm(*ANNOTATE, *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["slides.tex", "talk.srt"]


def test_the_recording_is_linked_from_where_the_page_lies(frm, tmp_path):
    put(tmp_path, {"talk.mp4": "", "site/keep": ""})
    frm(*ANNOTATE, "--media", "talk.mp4", "-o", "site/page.html")
    assert 'src="../talk.mp4"' in (tmp_path / "site/page.html").read_text("utf-8")
    assert "warning: gone.mp4: no such file" in frm(*ANNOTATE, "--media", "gone.mp4", "-o", "page.html").stderr


def test_a_page_that_cannot_follow_its_recording_warns(frm, tmp_path):
    words = "Take x squared."
    put(tmp_path, {"talk.mp3": "", "plain.txt": words, "timed.srt": f"1\n00:00:01,000 --> 00:00:02,000\n{words}\n"})
    options = ["--lang", "en", "--formula", "x^2", "--media", "talk.mp3", "-o", "page.html"]
    assert "warning: plain.txt: has no times" in frm("annotate", "plain.txt", *options).stderr
    assert "no times" not in frm("annotate", "timed.srt", *options).stderr


def test_slides_lists_formulae_and_what_could_not_be_read(frm, tmp_path):
    put(tmp_path, {"slides.tex": deck("$x^2$", r"$\frac{1}$")})
    done = frm("slides", "slides.tex")
    assert done.stdout == "Slide 1: Curves\n  x^2\nSlide 2: Curves\n\n1 formula in 2 slides\n"
    assert done.stderr.startswith("warning: slides.tex:7: ")
    assert json.loads(frm("slides", "slides.tex", "-f", "json").stdout)["slides"][0]["formulas"] == ["x^2"]


def test_what_a_language_cannot_say_is_printed_as_a_rules_file(frm, tmp_path):
    put(tmp_path, {"slides.tex": deck(r"$x + \wibble y$")})
    listing = frm("slides", "slides.tex", "--lang", "en").stdout
    put(tmp_path, {"rules.yaml": listing[listing.index("# ") :].replace('""', "wobbly")})
    assert "can say every symbol" in frm("slides", "slides.tex", "--lang", "en", "--rules", "rules.yaml").stdout
    assert "x plus wobbly y" in frm("translate", r"x + \wibble y", "--lang", "en", "--rules", "rules.yaml").stdout


def test_training_does_not_overwrite_decisions(frm, tmp_path):
    frm(*ANNOTATE, "-o", "review.csv")
    reject_all(tmp_path / "review.csv")
    decided = (tmp_path / "review.csv").read_bytes()
    assert "holds an editor's decisions" in frm("train", "--lang", "en", "-o", "review.csv").stderr
    assert (tmp_path / "review.csv").read_bytes() == decided


def test_render_looks_for_the_pdf_beside_the_result_and_warns_if_it_is_gone(frm, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "slides.pdf").write_bytes(pdf(text(20, 200, "This curve")))
    frm("annotate", "talk.srt", "--slides", "slides.pdf", "-o", "out/result.json")
    moved = (tmp_path / "slides.pdf").rename(tmp_path / "out/slides.pdf")
    done = frm("render", "out/result.json", "-f", "html")
    assert 'id="picture-1"' in done.stdout
    assert "is gone" not in done.stderr
    moved.unlink()
    assert "warning: slides.pdf: is gone" in frm("render", "out/result.json", "-f", "html").stderr
    assert "is gone" not in frm("render", "out/result.json", "-f", "srt").stderr


def test_slides_without_their_option_get_a_hint(frm):
    assert "after its own --slides" in frm("annotate", "talk.srt", "slides.tex").stderr


def test_a_file_is_written_though_stdout_and_stderr_are_closed(tmp_path):
    command = ["sh", "-c", '"$@" >&- 2>&-', "sh", Path(sys.executable).with_name("frm"), *ANNOTATE, "-o", "out.json"]
    assert subprocess.run(command, cwd=tmp_path).returncode == 0
    assert json.loads((tmp_path / "out.json").read_bytes())["annotations"]
