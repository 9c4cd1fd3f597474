"""`frm review` as a command, and what its server lets through."""

import json
import os
import signal
import socket
import stat
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.cli.lectures import put
from tests.workflows.desk.running import ARGUMENTS, LECTURE, decisions, start  # noqa: F401

# ruff: noqa: F811


def acceptance(desk):
    entries = json.loads(desk.ask("lectures/0/review").content)["entries"]
    found = next(entry["found"] for entry in entries if entry["kind"] == "shown")
    verdict = {"start": found["start"], "end": found["end"], "latex": found["latex"], "decision": "accept"}
    return json.dumps({"changes": [{"before": None, "after": verdict}], "seen": []})


def test_only_the_desks_own_page_reads_and_writes(start, tmp_path):
    desk = start()
    change = acceptance(desk)
    refused = [
        desk.ask("/"),
        desk.ask("/lectures/0"),
        desk.ask("/wrong/lectures/0/media"),
        desk.ask("/%C3%A4/"),
        desk.ask("/lectures/0/changes", change, Origin=desk.origin),
        desk.ask("lectures/0", Host=f"site.example:{desk.port}"),
        desk.ask("lectures/0", Origin="https://site.example"),
        desk.ask("lectures/0/changes", change),
        desk.ask("lectures/0/changes", change, Origin="null"),
        desk.ask("lectures/0/changes", change, Origin=f"http://127.0.0.1:{desk.port + 1}"),
    ]
    assert [response.status for response in refused] == [403] * len(refused)
    assert not any(urlsplit(desk.address).path.encode() in response.content for response in refused)
    assert not (tmp_path / "talk.review.csv").exists()
    assert desk.ask("lectures/0/changes", change, Origin=desk.origin).status == 200
    assert len(decisions(tmp_path / "talk.review.csv")) == 1

    page = desk.ask("")
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
    assert "http" not in page.headers["Content-Security-Policy"]
    assert page.headers["Referrer-Policy"] == "no-referrer"
    assert "Set-Cookie" not in page.headers


def test_it_serves_the_lectures_own_files_only_and_refuses_nonsense(start, tmp_path):
    desk = start()
    part = desk.ask("lectures/0/media", Range="bytes=4-11")
    assert (part.status, part.content) == (206, (tmp_path / "talk.wav").read_bytes()[4:12])
    for path in "talk.srt", "assets/../talk.srt", "assets/..%2Fapp.py", "assets/OFL.txt", "lectures/-1":
        assert desk.ask(path).status == 404
    for path in "lectures/7", "lectures/0/words?start=x&end=2", "lectures/0/slides/99":
        assert desk.ask(path).status == 400
    for body in "{", "[]", '{"changes": [1], "seen": []}', "[" * 100_000:
        assert desk.ask("lectures/0/changes", body, Origin=desk.origin).status == 400
    assert desk.ask("preview", "", Origin=desk.origin, **{"Content-Length": "9000000"}).status == 413
    assert not (tmp_path / "talk.review.csv").exists()


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_the_browser_gets_a_private_file_and_the_end_is_quiet(start, tmp_path, ending):
    browser, told = tmp_path / "browser", tmp_path / "told"
    browser.write_text(f'#!/bin/sh\necho "$@" > "{told}.part"; mv "{told}.part" "{told}"\n')
    browser.chmod(0o700)
    desk = start(browser=str(browser))
    for _ in range(600):
        if told.exists():
            break
        time.sleep(0.05)
    signpost = Path(urlsplit(told.read_text().strip()).path)
    assert urlsplit(desk.address).path not in told.read_text()
    assert desk.address in signpost.read_text()
    assert stat.S_IMODE(signpost.parent.stat().st_mode) == 0o700
    assert desk.ask("").status == 200

    desk.process.send_signal(ending)
    printed, said = desk.process.communicate(timeout=30)
    assert (desk.process.returncode, printed) == (0, "")
    assert "talk.review.csv" in said
    assert len(said.splitlines()) == 2
    assert not signpost.exists()


def test_ctrl_c_does_not_wait_for_a_lecture_that_is_being_read(start, tmp_path):
    os.mkfifo(tmp_path / "endless.tex")
    put(tmp_path, {"course.yaml": "format: 1\nlectures:\n- {transcript: talk.srt, slides: endless.tex, lang: en}\n"})
    desk = start("course.yaml")
    with closing(HTTPConnection("127.0.0.1", desk.port)) as connection:
        connection.request("GET", f"{urlsplit(desk.address).path}lectures/0")
        with (tmp_path / "endless.tex").open("w"):  # This returns once the desk has begun to read.
            desk.process.send_signal(signal.SIGINT)
            said = desk.process.communicate(timeout=30)[1]
    assert (desk.process.returncode, len(said.splitlines())) == (0, 1)


def test_a_port_can_be_chosen_and_one_in_use_is_told(start, frm):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = frm("review", *ARGUMENTS, "--port", port, "--no-browser")
        assert (done.returncode, done.stdout) == (1, "")
        assert f"port {port} cannot be used" in done.stderr
    assert start(*ARGUMENTS, "--port", str(port)).port == port


def test_a_stored_result_is_reviewed_without_its_deck(start, frm, tmp_path):
    frm("annotate", *ARGUMENTS[:5], "-o", "result.json")
    (tmp_path / "talk.tex").unlink()
    desk = start("result.json", "--review", "mine.csv")
    text = json.loads(desk.ask("lectures/0").content)["text"]
    at = text.index("x squared")
    suggestions = json.loads(desk.ask(f"lectures/0/words?start={at}&end={at + 20}").content)["suggestions"]
    assert ("x^2+2x", "slide") in [(one["latex"].replace(" ", ""), one["source"]) for one in suggestions]
    assert desk.ask("lectures/0/changes", acceptance(desk), Origin=desk.origin).status == 200
    frm("render", "result.json", "--review", "mine.csv", "-o", "reviewed.json")
    progress = json.loads(start("reviewed.json", "--review", "new.csv").ask("lectures/0/progress").content)
    assert progress == {"total": 5, "left": 4}


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["absent.srt"], 1, "absent.srt: "),
        (["-"], 2, "must be a file"),
        ([".", "--slides", "talk.tex"], 2, "is for one lecture"),
        (["talk.srt", "-o", "captions.vtt"], 2, "is for a course"),
        (["talk.srt", "--review", "talk.tex"], 1, "talk.tex: is not a review file"),
        (["talk.srt", "--review", "absent/review.csv"], 1, "there is no folder absent"),
    ],
)
def test_a_mistake_gets_one_line_and_no_server(start, frm, arguments, status, message):
    done = frm("review", *arguments, "--no-browser")
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_a_course_has_the_decisions_that_were_made_among_its_outputs(start, frm, tmp_path):
    put(tmp_path / "course", LECTURE)
    frm("batch", "course", "-o", "site", "-l", "en", "-f", "csv")
    file = tmp_path / "site/talk.csv"
    file.write_text(file.read_text("utf-8").replace(",shown,,", ",shown,reject,"), "utf-8")
    assert json.loads(start("course", "-l", "en").ask("lectures/0/progress").content) == {"total": 5, "left": 1}
