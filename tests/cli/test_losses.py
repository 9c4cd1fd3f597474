"""Nothing that a person made is overwritten or ignored in silence."""

import csv
import io
import shutil
from pathlib import Path

import pytest

from tests.cli.lectures import SAID, SLIDES, deck, put, reject_all
from tests.plugins.outputs.marked import srt

ANNOTATE = "annotate", "t.srt", "-s", "talk.md", "--lang", "en"
BATCH = "batch", "course", "-o", "www", "--lang", "en", "-f", "srt", "-j", "1"
OTHER = srt("On another day, about other things:", "a over b equals the square root of c, they say.")
NOTES = "# Curves\n\n$y = x^2 + 2x + 1$\n"
RELEASED = Path(__file__).parents[1] / "released/format-1"


@pytest.fixture(autouse=True)
def lecture(tmp_path):
    put(tmp_path, {"t.srt": SAID, "talk.md": NOTES, "course/01.en.srt": SAID, "course/01.tex": SLIDES})


@pytest.fixture
def forgetful(tmp_path):
    """Runs as another machine or an earlier version did, which left this one no notes of what it wrote."""
    return {"FRM_CACHE_DIR": str(tmp_path / "elsewhere")}


def edit(path, old, new):
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
    return path.read_bytes()


def rejecting(frm, tmp_path, name):
    frm(*ANNOTATE, "-o", name)
    reject_all(tmp_path / name)


def test_a_review_outlasts_a_language_tag_a_second_transcript_and_a_new_name(frm, tmp_path):
    course, www = tmp_path / "course", tmp_path / "www"
    rejecting(frm, tmp_path, "course/01.review.csv")
    assert ("warning" in frm(*BATCH).stderr, (www / "01.en.srt").read_text("utf-8")) == (False, SAID)

    (course / "01.review.csv").rename(course / "review.csv")
    put(course, {"02.srt": OTHER, "02.tex": SLIDES})
    assert "review.csv: is applied to course/01.en.srt" in frm(*BATCH).stderr
    assert ((www / "01.en.srt").read_text("utf-8"), "√" in (www / "02.srt").read_text("utf-8")) == (SAID, True)

    (course / "review.csv").rename(course / "01.review.csv")
    (course / "01.en.srt").rename(course / "curves.srt")
    (course / "01.tex").rename(course / "curves.tex")
    assert "name it curves.review.csv" in frm(*BATCH).stderr
    assert (www / "curves.srt").read_text("utf-8") == SAID


def test_a_reworded_header_is_named_and_the_file_is_kept(frm, tmp_path):
    rejecting(frm, tmp_path, "course/01.en.csv")
    edited = edit(tmp_path / "course/01.en.csv", "decision", "Entscheidung")
    done = frm(*BATCH)
    assert (done.returncode, "01.en.csv: has no column named 'decision'" in done.stderr) == (1, True)
    assert "is not overwritten" in frm(*ANNOTATE, "-o", "course/01.en.csv").stderr
    assert (tmp_path / "course/01.en.csv").read_bytes() == edited


def test_edited_words_alone_are_applied_and_kept(frm, tmp_path):
    frm(*ANNOTATE, "-o", "review.csv")
    edited = edit(tmp_path / "review.csv", ",x squared plus two x plus one,", ",is x squared plus two x plus one,")
    assert "is not overwritten" in frm(*ANNOTATE, "-o", "review.csv").stderr
    assert (tmp_path / "review.csv").read_bytes() == edited
    assert "\nx² + 2x + 1, and" in frm(*ANNOTATE, "--review", "review.csv", "-f", "srt", "--replace").stdout


def test_edited_words_among_a_courses_outputs_are_applied_and_kept(frm, tmp_path):
    frm(*BATCH, "-f", "csv", "--replace")
    edited = edit(tmp_path / "www/01.en.csv", ",x squared plus two x plus one,", ",is x squared plus two x plus one,")
    for _ in range(2):
        assert frm(*BATCH, "-f", "csv", "--replace").returncode == 0
        assert "\nx² + 2x + 1, and" in (tmp_path / "www/01.en.srt").read_text("utf-8")
    assert (tmp_path / "www/01.en.csv").read_bytes() == edited


def test_a_new_review_file_keeps_columns_and_rejections_that_this_run_has_no_use_for(frm, tmp_path):
    rejecting(frm, tmp_path, "old.csv")
    header, row = (tmp_path / "old.csv").read_text("utf-8-sig").splitlines()
    put(tmp_path, {"old.csv": f"{header},Who\n{row},Ann\n", "other.tex": deck("$z^9$")})
    frm("annotate", "t.srt", "-s", "other.tex", "--lang", "en", "--review", "old.csv", "-o", "new.csv")
    (row,) = csv.DictReader(io.StringIO((tmp_path / "new.csv").read_text("utf-8-sig")))
    assert (row["Who"], row["decision"]) == ("Ann", "reject")
    assert frm(*ANNOTATE, "--review", "new.csv", "-f", "srt").stdout == SAID


def test_a_review_that_lies_unused_beside_the_transcript_is_named(frm, tmp_path):
    rejecting(frm, tmp_path, "t.review.csv")
    assert "t.review.csv: holds an editor's decisions, which are applied only" in frm(*ANNOTATE).stderr


def test_render_spares_the_inputs_from_any_folder_and_replaces_outputs_of_their_names(frm, tmp_path, forgetful):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/link.srt").symlink_to("../t.srt")
    frm(*ANNOTATE, "-o", "out/t.json")
    corrected = edit(tmp_path / "t.srt", "curve", "parabola")
    for name in "../t.srt", "../talk.md", "link.srt":
        done = frm("render", "t.json", "--replace", "-o", name, cwd="out")
        assert (done.returncode, "is one of the inputs" in done.stderr) == (1, True)
    assert ((tmp_path / "t.srt").read_bytes(), (tmp_path / "talk.md").read_text()) == (corrected, NOTES)
    for name in "t.srt", "talk.md":
        frm("render", "t.json", "-o", name, cwd="out", env=forgetful)
        assert frm("render", "t.json", "--replace", "-o", name, cwd="out").returncode == 0


def test_render_spares_the_transcript_of_a_released_result(frm, tmp_path):
    shutil.copytree(RELEASED, tmp_path / "old")
    assert "is one of the inputs" in frm("render", "old/result.json", "-o", "old/course/talk.vtt").stderr


def test_an_edited_output_is_kept_and_an_untouched_one_is_just_replaced(frm, tmp_path):
    frm(*ANNOTATE, "-o", "out.vtt")
    assert "warning" not in frm(*ANNOTATE, "-o", "out.vtt", "--replace").stderr
    edits = []
    for word, copy in ("bend", "out.vtt.bak"), ("arc", "out.vtt.2.bak"):
        edits.append(edit(tmp_path / "out.vtt", "curve", word))
        assert f"which is kept as {copy}" in frm(*ANNOTATE, "-o", "out.vtt").stderr
    assert [(tmp_path / name).read_bytes() for name in ("out.vtt.bak", "out.vtt.2.bak")] == edits


@pytest.mark.parametrize("name", ["index.html", "01.en.srt"])
def test_batch_leaves_a_file_that_it_did_not_write(frm, tmp_path, name):
    put(tmp_path, {f"www/{name}": "Mine"})
    for again in (), ("--force",):
        done = frm(*BATCH, *again)
        assert (done.returncode, f"www/{name}: was not written by frm batch" in done.stderr) == (1, True)
    assert (tmp_path / "www" / name).read_text() == "Mine"


def test_batch_keeps_an_edited_output_and_knows_its_own_in_another_place(frm, tmp_path, forgetful):
    frm(*BATCH, "-o", "first", env=forgetful)
    (tmp_path / "first").rename(tmp_path / "www")
    assert "warning" not in frm(*BATCH, "--replace").stderr
    edited = {"01.en.srt": edit(tmp_path / "www/01.en.srt", "curve", "arc")}
    edited["index.html"] = edit(tmp_path / "www/index.html", "</main>", "<p>Exam on Friday</p></main>")
    assert frm(*BATCH).stderr.count("which is kept as www/.frm/kept/") == 2
    assert {name: (tmp_path / f"www/.frm/kept/{name}.bak").read_bytes() for name in edited} == edited
    shutil.rmtree(tmp_path / "www/.frm")
    assert frm(*BATCH, "--replace").returncode == 0


def test_batch_goes_on_in_a_released_folder(frm, tmp_path):
    shutil.copytree(RELEASED, tmp_path / "old")
    done = frm("batch", "course/manifest.yaml", "-o", "site", "-f", "json,vtt", "--replace", cwd="old")
    assert done.returncode == 0
    assert {copy.name for copy in (tmp_path / "old/site/.frm/kept").glob("*")} <= {"index.html.bak"}


def test_a_lecture_named_index_keeps_its_page(frm, tmp_path):
    put(tmp_path, {"course/index.srt": OTHER, "course/index.tex": SLIDES})
    assert frm(*BATCH, "-f", "html").returncode == 0
    assert len(list((tmp_path / "www").glob("index*.html"))) == 2


def test_installing_a_pack_again_keeps_what_was_edited_in_place(frm, tmp_path):
    home = {"FRM_DATA_DIR": str(tmp_path / "data")}
    for word in "wobbly", "wiggly":
        put(tmp_path, {"mine.yaml": f"format: 1\nlanguage: {{code: en}}\nsymbols:\n  \\wibble: {word}\n"})
        assert "kept" not in frm("lang", "install", "mine.yaml", env=home).stdout.replace(str(tmp_path), "")
    edited = edit(next((tmp_path / "data").rglob("mine.yaml")), "wiggly", "shaky")
    assert "which is kept as" in frm("lang", "install", "mine.yaml", env=home).stdout
    assert next((tmp_path / "data").rglob("mine.yaml.bak")).read_bytes() == edited
