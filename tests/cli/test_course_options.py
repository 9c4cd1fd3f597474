"""`frm batch`: the pairs, a draft manifest, copies of the recordings, and what lectures are called."""

import json
import shutil

import pytest

from formula_rules import FrmError
from frm_workflows.course.copying import copy_recording
from frm_workflows.course.model import Lecture
from tests.cli.lectures import SAID, SLIDES, put

ODD = "1-2 Wh'y # [not] ü"
FILES = {
    "videos/1-1 Intro.srt": SAID,
    "videos/1-1 Intro.mp3": "sound",
    "week1/1-1 Intro.tex": SLIDES,
    f"videos/{ODD}.srt": SAID,
}
COPY = "batch", "course", "-o", "site", "--lang", "en", "--copy-recordings"


@pytest.fixture(autouse=True)
def course(tmp_path):
    put(tmp_path / "course", FILES)
    return tmp_path / "course"


def test_the_pairs_are_shown_with_their_reasons_and_nothing_is_written(frm, tmp_path):
    assert frm("batch", "course", "--pairs").stdout.splitlines() == [
        "videos/1-1 Intro.srt",
        "  slides: week1/1-1 Intro.tex (same name in another folder)",
        "  media: videos/1-1 Intro.mp3",
        f"videos/{ODD}.srt",
        "  slides: none (no deck has its name or its words)",
    ]
    assert [path.name for path in tmp_path.iterdir()] == ["course"]
    assert frm("batch", "course").returncode == 2


def test_a_draft_manifest_runs_as_it_is_and_overwrites_nothing(frm, tmp_path, course):
    put(tmp_path, {"drafts/mine.yaml": "mine", "course/frm.yaml": "format: 1\nsymbols:\n  x: curve\n"})
    refused = frm("batch", "course", "--draft-manifest", "drafts/mine.yaml")
    assert (refused.returncode, (tmp_path / "drafts/mine.yaml").read_text()) == (1, "mine")
    frm("batch", "course", "--draft-manifest", "drafts/course.yaml")
    done = frm("batch", "course", "-o", "a", "--lang", "en", "-f", "html")
    assert "with course/week1/1-1 Intro.tex (same name in another folder)" in done.stderr
    assert frm("batch", "drafts/course.yaml", "-o", "b", "--lang", "en", "-f", "html").returncode == 0
    first, second = ({page.name: page.read_bytes() for page in (tmp_path / name).glob("*.html")} for name in "ab")
    assert (len(first), first == second) == (3, True)


def test_a_recording_is_copied_in_once_and_again_when_it_changes(frm, tmp_path, course):
    copy = tmp_path / "site/recordings/1-1 Intro.mp3"
    frm(*COPY)
    assert 'src="recordings/1-1%20Intro.mp3"' in (tmp_path / "site/1-1 Intro.html").read_text("utf-8")
    before = copy.stat()
    frm(*COPY)
    assert (copy.read_text(), copy.stat().st_ino, copy.stat().st_mtime_ns) == (
        "sound",
        before.st_ino,
        before.st_mtime_ns,
    )
    copy.unlink()
    assert "2 unchanged" in frm(*COPY).stderr
    put(course, {"videos/1-1 Intro.mp3": "other"})
    frm(*COPY)
    assert copy.read_text() == "other"


def test_somebodys_file_is_not_replaced_by_a_recording(frm, tmp_path):
    put(tmp_path, {"site/recordings/1-1 Intro.mp3": "mine"})
    done = frm(*COPY)
    assert (done.returncode, "is not a copy that frm made" in done.stderr) == (1, True)
    assert (tmp_path / "site/recordings/1-1 Intro.mp3").read_text() == "mine"


def test_a_copy_that_breaks_off_leaves_nothing(tmp_path, course, monkeypatch):
    def fill_the_disk(source, target):
        target.write_text("sou")
        raise OSError(28, "No space left on device")

    (tmp_path / "site/.frm").mkdir(parents=True)
    monkeypatch.setattr(shutil, "copyfile", fill_the_disk)
    with pytest.raises(FrmError, match="No space left"):
        copy_recording(Lecture("1", course, media=str(course / "videos/1-1 Intro.mp3")), tmp_path / "site")
    assert [path for path in (tmp_path / "site").rglob("*") if path.is_file()] == []


def titled(front):
    return SLIDES.replace(r"\begin{document}", front + r"\author{Somebody}\begin{document}\maketitle")


@pytest.mark.parametrize(
    ("transcript", "slides", "expected"),
    [
        ("transcript.srt", titled(r"\title{Algebra}\subtitle{Lecture 2 --- Groups}"), "Lecture 2 — Groups"),
        ("transcript.srt", titled(r"\title{Algebra}\subtitle{Groups}"), "Algebra: Groups"),
        ("transcript.srt", titled(r"\title{Groups}"), "Groups"),
        ("3 Limits [a1B2c3D4e5F].en.srt", SLIDES, "3 Limits"),
        ("Limits/transcript.srt", SLIDES, "Curves"),
        ("Limits/transcript.srt", SLIDES.replace("{Curves}", ""), "Limits"),
    ],
)
def test_a_single_lecture_is_called_by_its_own_name(frm, tmp_path, transcript, slides, expected):
    put(tmp_path, {transcript: SAID, "slides.tex": slides})
    frm("annotate", transcript, "--slides", "slides.tex", "--lang", "en", "-o", "result.json")
    assert json.loads((tmp_path / "result.json").read_bytes())["title"] == expected
    assert f"<title>{expected}</title>" in frm("render", "result.json", "-f", "html").stdout


def test_a_title_that_every_deck_has_is_the_courses(frm, tmp_path):
    names = "1 Groups", "2 Rings"
    put(tmp_path / "algebra", {f"{name}.srt": SAID for name in names})
    put(tmp_path / "algebra", {f"{name}.tex": titled(r"\title{Algebra}") for name in names})
    frm("batch", "algebra", "-o", "site", "--lang", "en")
    assert all(f"<title>{name}</title>" in (tmp_path / f"site/{name}.html").read_text("utf-8") for name in names)
