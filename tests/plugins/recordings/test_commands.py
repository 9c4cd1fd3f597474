"""Recordings in `frm annotate` and `frm batch`."""

import json
import os
import pty
import subprocess
from contextlib import suppress

import pytest

from tests.plugins.recordings.tones import SENTENCE, record
from tests.workflows.desk.running import FRM, start  # noqa: F401

pytestmark = pytest.mark.usefixtures("tones_installed")
DECK = "# Parabolas\n\n$x^2 + 1$ and $y^2 + 1$\n"


@pytest.fixture(autouse=True)
def _lecture(tmp_path):
    record(tmp_path / "talk.wav", {1: SENTENCE})
    (tmp_path / "deck.md").write_text(DECK)


def test_one_command_makes_a_page_that_plays_the_recording(frm, tmp_path):
    (tmp_path / "site").mkdir()
    done = frm("annotate", "talk.wav", "--slides", "deck.md", "-o", "site/talk.html")
    assert done.stderr.splitlines() == [
        "transcribing talk.wav, 0:00 to 0:05 of 0:05",
        "wrote site/talk.html: 1 spoken formula",
    ]
    assert 'src="../talk.wav"' in (tmp_path / "site/talk.html").read_text(encoding="utf-8")


def test_a_killed_run_goes_on_where_it_stopped(frm, tmp_path):
    record(tmp_path / "talk.wav", {1: SENTENCE, 200: SENTENCE, 390: SENTENCE}, seconds=400)
    command = "annotate", "talk.wav", "--slides", "deck.md", "--format", "json"
    assert frm(*command, env={"TONES_DIE_AT": "3"}).returncode == 9
    resumed = frm(*command)
    assert "going on at 5:30" in resumed.stderr
    assert resumed.stderr.count("transcribing") == 1
    assert len(json.loads(resumed.stdout)["annotations"]) == 3
    assert resumed.stdout == frm(*command, "--retranscribe").stdout


@pytest.mark.parametrize("name", ["saved.vtt", "saved.srt", "saved.json", "saved.txt"])
def test_a_transcript_is_saved_corrected_and_given_back(frm, tmp_path, name):
    saving = "annotate", "talk.wav", "--slides", "deck.md", "--save-transcript", name
    assert "[x² + 1]" in frm(*saving).stdout
    saved = tmp_path / name
    saved.write_text(saved.read_text().replace("take x", "take y"))
    assert "may hold corrections and is not overwritten" in frm(*saving).stderr
    assert "take «y squared plus one» [y² + 1]" in frm("annotate", name, "--slides", "deck.md", "-l", "en").stdout


def test_a_language_without_a_pack_is_refused_before_the_long_work(frm, tmp_path):
    record(tmp_path / "talk.wav", {1: "terve"})
    [line] = frm("annotate", "talk.wav", env={"TONES_DIE_AT": "1"}).stderr.splitlines()
    assert line.startswith("error: talk.wav: seems to be in 'fi', for which no language pack is installed")


@pytest.mark.parametrize("library", ["av", "faster_whisper"])
def test_a_missing_extra_is_named(frm, tmp_path, library):
    (tmp_path / "without").mkdir()
    (tmp_path / "without" / f"{library}.py").write_text("raise ImportError")
    done = frm("annotate", "talk.wav", env={"PYTHONPATH": str(tmp_path / "without")})
    assert done.stderr == f'error: {library} is not installed; in your clone of frm, run: pip install ".[recordings]"\n'


def test_a_course_has_lectures_with_only_a_recording(frm, tmp_path):
    course = tmp_path / "course"
    course.mkdir()
    for number in (1, 2, 3):
        record(course / f"0{number}.wav", {number / 2: SENTENCE})
        (course / f"0{number}-parabolas.md").write_text(DECK)
    (course / "03.txt").write_text("The transcript wins: y squared plus one.")
    record(course / "jingle.wav", {})
    log = {"TONES_LOG": str(tmp_path / "loads")}
    done = frm("batch", "course", "-o", "site", "-j", 2, "-l", "en", env=log)
    assert "3 lectures: 3 written" in done.stderr
    assert "jingle.wav: neither a transcript nor a deck has its name" in done.stderr
    steps = [line[:12] for line in done.stderr.splitlines() if line.startswith(("transcribing", "01:", "02:"))]
    assert steps == ["transcribing", "01: 1 spoken", "transcribing", "02: 1 spoken"]  # One model at a time.
    assert 'src="../course/02.wav"' in (tmp_path / "site/02.html").read_text(encoding="utf-8")
    assert "3 unchanged" in frm("batch", "course", "-o", "site", "-l", "en", env=log).stderr
    assert len((tmp_path / "loads").read_text().split()) == 2


def test_a_manifest_names_a_recording(frm, tmp_path):
    lectures = "[{recording: talk.wav, slides: deck.md}, {transcript: talk.wav, name: again}]"
    (tmp_path / "course.yaml").write_text(f"format: 1\nlectures: {lectures}\n")
    assert "talk: 1 spoken formula" in frm("batch", "course.yaml", "-o", "site").stderr
    for page in ("talk.html", "again.html"):
        assert 'src="../talk.wav"' in (tmp_path / "site" / page).read_text(encoding="utf-8")


def test_a_renamed_recording_keeps_its_review(frm, tmp_path):
    (tmp_path / "course").mkdir()
    (tmp_path / "deck.md").rename(tmp_path / "course/slides.md")
    (tmp_path / "talk.wav").rename(tmp_path / "course/old.wav")
    rows = frm("annotate", "course/old.wav", "--slides", "course/slides.md", "-f", "csv").stdout
    (tmp_path / "course/old.review.csv").write_text(rows.replace(",shown,,", ",shown,reject,"), "utf-8")
    (tmp_path / "course/old.wav").rename(tmp_path / "course/new.wav")
    done = frm("batch", "course", "-o", "site")
    assert "old.review.csv: is applied to course/new.wav" in done.stderr
    assert "new: 0 spoken formulae" in done.stderr


def test_the_desks_list_counts_a_recording_that_is_transcribed(frm, start, tmp_path):  # noqa: F811
    (tmp_path / "course").mkdir()
    (tmp_path / "course/01.md").write_text(DECK)
    record(tmp_path / "course/01.wav", {1: SENTENCE})

    def progress(desk):
        return json.loads(desk.ask("lectures/0/progress").content)

    desk = start("course")
    assert progress(desk) == {"awaitsTranscription": True}
    frm("batch", "course", "-o", "site")
    assert progress(desk) == {"total": 1, "left": 1}
    assert progress(start("course", "--whisper", "another")) == {"awaitsTranscription": True}


def test_a_stored_result_keeps_its_recording(frm, start, tmp_path):  # noqa: F811
    record(tmp_path / "lecture.wav", {1: SENTENCE})
    frm("annotate", "lecture.wav", "--slides", "deck.md", "-o", "lecture.json")
    (tmp_path / "site").mkdir()
    assert 'src="../lecture.wav"' in frm("render", "../lecture.json", "-f", "html", cwd="site").stdout
    assert start("lecture.json").ask("lectures/0/media").content == (tmp_path / "lecture.wav").read_bytes()


def test_on_a_terminal_a_course_leaves_no_line_of_a_recordings_bar(tmp_path):
    screen, terminal = pty.openpty()
    command = [FRM, "batch", ".", "-o", "site"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=terminal, env=os.environ | {"TERM": "xterm"}):
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # Linux ends a terminal so.
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    assert b"% transcribing" in shown
    staying = [line.rpartition(b"\r")[2] for line in shown.split(b"\r\n")]
    assert not any(b"transcribing" in line for line in staying)
