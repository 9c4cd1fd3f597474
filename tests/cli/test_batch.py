import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser import browser  # noqa: F401
from tests.cli.lectures import SAID, SLIDES, deck, put, reject_all

BATCH = "batch", "course", "-o", "site", "--lang", "en"
RULES = "format: 1\nsymbols:\n  \\wibble: wobbly\n"


@pytest.fixture(autouse=True)
def course(tmp_path):
    included = {"b/talk.srt": SAID, "b/talk.tex": deck(r"\input{part}"), "b/part.tex": "$x^2 + 2x + 1$"}
    put(tmp_path / "course", {"a/talk.srt": SAID, "a/talk.tex": SLIDES} | included)
    return tmp_path / "course"


def redone(done):
    return sorted(re.findall(r"(?m)^(\w+)-talk: \d+ spoken", done.stderr))


def test_every_lecture_is_written_and_a_rerun_touches_nothing(frm, tmp_path, course):
    assert redone(frm(*BATCH)) == ["a", "b"]
    written = {path.name: path.stat().st_mtime_ns for path in (tmp_path / "site").glob("[!.]*")}
    assert sorted(written) == ["a-talk.html", "a-talk.json", "b-talk.html", "b-talk.json", "index.html"]
    (course / "a/talk.srt").touch()
    again = frm(*BATCH)
    assert (again.returncode, again.stderr) == (0, "2 lectures: 2 unchanged. The index is site/index.html\n")
    assert {path.name: path.stat().st_mtime_ns for path in (tmp_path / "site").glob("[!.]*")} == written


def test_a_rerun_notices_each_kind_of_change(frm, tmp_path):
    put(tmp_path, {"rules.yaml": RULES})

    def run(*more):
        return redone(frm(*BATCH, "-f", "json", "--rules", "rules.yaml", *more, env={"FRM_DATA_DIR": "packs"}))

    run()
    for files, expected in [
        ({"course/a/talk.srt": SAID.replace("curve", "line!")}, ["a"]),
        ({"course/b/part.tex": r"$x^2$ \input{later}"}, ["b"]),
        ({"course/b/later.tex": "$x^3$"}, ["b"]),
        ({"course/a/frm.yaml": RULES}, ["a"]),
        ({"course/a/talk.review.csv": "words,formula,decision\n"}, ["a"]),
        ({"site/b-talk.json": "damaged"}, ["b"]),
        ({"site/.frm/a-talk.json": "[]"}, ["a"]),
        ({"rules.yaml": RULES.replace("wobbly", "wiggly")}, ["a", "b"]),
        ({"packs/notes.yaml": RULES}, ["a", "b"]),
    ]:
        put(tmp_path, files)
        assert run() == expected, files
    assert run("--force") == ["a", "b"]
    assert run("--min-words", "4") == ["a", "b"]


def test_a_rerun_notices_a_new_version_of_a_plugin(frm, tmp_path):
    def run(version):
        metadata = f"Metadata-Version: 2.1\nName: extra\nVersion: {version}\n"
        points = "[formula_rules]\nextra = extra\n"
        put(
            tmp_path / "lib",
            {"extra.py": "", "extra.dist-info/METADATA": metadata, "extra.dist-info/entry_points.txt": points},
        )
        return redone(frm(*BATCH, "-f", "json", env={"PYTHONPATH": "lib"}))

    assert [run("1"), run("1"), run("2")] == [["a", "b"], [], ["a", "b"]]


def test_bad_lectures_are_reported_and_the_rest_go_on(frm, tmp_path, course):
    put(course, {"c/talk.srt": SAID, "c/talk.pdf": "%PDF-1.4 damaged", "d/talk.srt": SAID})
    put(course, {"d/talk-one.tex": SLIDES, "d/talk-two.tex": SLIDES})
    done = frm(*BATCH)
    assert (done.returncode, redone(done)) == (1, ["a", "b"])
    assert "error: c-talk: course/c/talk.pdf: " in done.stderr
    assert "error: d-talk: course/d/talk.srt: several decks fit its name" in done.stderr
    assert (tmp_path / "site/index.html").read_text("utf-8").count("could not be annotated") == 2
    assert "2 unchanged, 2 failed" in frm(*BATCH).stderr


def test_a_transcript_without_times_gets_every_format_but_captions(frm, tmp_path, course):
    put(course, {"c/talk.txt": "Hello there.", "c/talk.tex": SLIDES})
    done = frm(*BATCH, "-f", "vtt,md")
    assert (done.returncode, [path.name for path in (tmp_path / "site").glob("c-*")]) == (0, ["c-talk.md"])
    assert "warning: course/c/talk.txt: has no times" in done.stderr


def test_review_files_are_applied_and_kept(frm, tmp_path, course):
    site = tmp_path / "site"
    frm(*BATCH, "-f", "srt,csv")
    (site / "a-talk.csv").rename(course / "a/talk.review.csv")
    for review in (course / "a/talk.review.csv", site / "b-talk.csv"):
        reject_all(review)
    decided = (site / "b-talk.csv").read_bytes()
    assert frm(*BATCH, "-f", "srt,csv").returncode == 0
    assert [(site / name).read_text("utf-8") for name in ("a-talk.srt", "b-talk.srt")] == [SAID, SAID]
    assert (site / "b-talk.csv").read_bytes() == decided
    assert "2 unchanged" in frm(*BATCH, "-f", "srt,csv").stderr


@pytest.mark.parametrize("folder", ["course", "course/a"])
def test_outputs_never_land_among_the_inputs(frm, course, folder):
    assert f"{folder}: holds the input course/a/talk.srt" in frm("batch", "course", "-o", folder, "-f", "srt").stderr
    assert [(course / name).read_text("utf-8") for name in ("a/talk.srt", "b/talk.srt")] == [SAID, SAID]
    assert not list((course / "a").glob("*.html"))


def test_outputs_inside_the_course_are_not_taken_for_lectures(frm):
    frm("batch", "course", "-o", "course/site", "-f", "srt,md,json")
    assert "2 lectures: 2 unchanged" in frm("batch", "course", "-o", "course/site", "-f", "srt,md,json").stderr


def test_a_manifest(frm, tmp_path):
    manifest = "format: 1\nlang: en\nslides: a/talk.tex\nlectures:\n- {transcript: a/talk.srt, name: 01, pages: 2}\n"
    put(tmp_path, {"course/list.yaml": manifest + "- transcript: b\\talk.srt\n"})
    assert frm("batch", "course/list.yaml", "-o", "site").returncode == 0
    results = [json.loads((tmp_path / "site" / name).read_bytes()) for name in ("01.json", "talk.json")]
    assert [len(result["annotations"]) for result in results] == [0, 1]


def test_a_wrong_option_is_told_once(frm, tmp_path):
    done = frm("batch", "course", "-o", "site", "--lang", "xx")
    assert (done.returncode, done.stderr.count("\n"), (tmp_path / "site").exists()) == (1, 1, False)


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 130), (signal.SIGKILL, -9)])
def test_a_stopped_run_leaves_whole_files_and_goes_on_later(frm, tmp_path, course, stop, status):
    put(course, {f"c{n}/talk.{suffix}": text for n in range(4) for suffix, text in (("srt", SAID), ("tex", SLIDES))})
    command = [Path(sys.executable).with_name("frm"), *BATCH, "-f", "json", "-j", "1"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        assert process.stderr.readline().startswith("a-talk: ")
        (os.killpg if stop == signal.SIGINT else os.kill)(process.pid, stop)
        assert "Traceback" not in process.stderr.read()  # Ends only when no worker is left.
    assert process.returncode == status
    assert all(json.loads(path.read_bytes())["annotations"] for path in (tmp_path / "site").glob("*.json"))
    later = frm(*BATCH, "-f", "json")
    assert (later.returncode, "a" in redone(later), "c3" in redone(later)) == (0, False, True)


STOPPED_IN_A_FINALISER = """
import itertools, signal, sys
from multiprocessing.connection import Connection
from frm_cli.main import main

count, chosen = itertools.count(), int(sys.argv.pop(1))
Connection.__del__ = lambda _: next(count) == chosen and signal.raise_signal(signal.SIGINT)
main()
"""


@pytest.mark.parametrize("pipe_end", ["0", "1"])
def test_a_stop_is_not_lost_while_a_worker_is_started_or_cleared_away(frm, tmp_path, pipe_end):
    command = [sys.executable, "-c", STOPPED_IN_A_FINALISER, pipe_end, *BATCH, "-f", "json", "-j", "1"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, "Traceback" in done.stderr) == (130, False)


def test_file_names_stay_text_and_their_links_work(frm, tmp_path, course, browser):  # noqa: F811
    name = "<script>alert(1)<b> & $x *y* [red] #1? 50% \x1b[2J"
    put(course, {f"c/{name}.srt": SAID, f"c/{name}.tex": SLIDES})
    done = frm(*BATCH)
    assert "c-<script>alert(1)<b> & $x *y* [red] #1? 50% \\x1b[2J: 1 spoken formula" in done.stderr
    page = browser.new_page()
    page.goto((tmp_path / "site/index.html").as_uri())
    assert page.locator("main script, b").count() == 0
    assert Axe().run(page).response["violations"] == []
    page.get_by_role("heading").get_by_role("link", name="<script>alert(1)<b> & $x *y* [red] #1? 50%").click()
    assert "x squared plus two x plus one" in page.inner_text("body")
