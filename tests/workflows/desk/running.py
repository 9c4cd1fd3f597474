"""A small lecture, and `frm review` running on it."""

import csv
import io
import os
import subprocess
import sys
import wave
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.cli.lectures import deck, put
from tests.plugins.outputs.marked import srt

FRM = Path(sys.executable).with_name("frm")
CUES = (
    "Welcome 😀 to all of you.",
    "Our curve is x squared plus two x plus one, as you see.",
    "We will come back to that after the break.",
    "The ratio is a over b equals square root of c, always.",
    "People call it the famous bell shape.",
    "Once more, a over b equals square root of c, always.",
    "And finally, a over b equals square root of c, always.",
    "On the board I write z cubed minus seven w, and stop.",
)
LECTURE = {"talk.srt": srt(*CUES), "talk.tex": deck("$y = x^2 + 2x + 1$", r"$\frac{a}{b} = \sqrt{c}$")}
ARGUMENTS = "talk.srt", "--slides", "talk.tex", "--lang", "en", "--media", "talk.wav"


def put_lecture(folder):
    put(folder, LECTURE)
    with wave.open(str(folder / "talk.wav"), "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(b"\x80" * 8000 * 3 * len(CUES))


def decisions(path):
    """(words, formula, decision) of each row that has a decision."""
    rows = csv.DictReader(io.StringIO(path.read_text("utf-8-sig")))
    return sorted((row["words"], row["formula"], row["decision"]) for row in rows if row["decision"])


class Running:
    def __init__(self, folder, arguments, env, frm=FRM):
        command = [frm, "review", *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.process = subprocess.Popen(command, cwd=folder, env=os.environ | env, encoding="utf-8", **pipes)
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.process.stderr.read()
        self.port = urlsplit(self.address).port
        self.origin = f"http://127.0.0.1:{self.port}"

    def ask(self, path, body=None, **headers):
        """A `path` that begins with a slash lacks the secret. With a `body`, it is a POST."""
        if not path.startswith("/"):
            path = urlsplit(self.address).path + path
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        response.content = response.read()
        connection.close()
        return response

    def kill(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture
def start(tmp_path):
    """Starts `frm review` in the test's folder, which holds the lecture."""
    put_lecture(tmp_path)
    started = []

    def run(*arguments, browser=None):
        arguments = arguments or ARGUMENTS
        if browser:
            started.append(Running(tmp_path, arguments, {"BROWSER": browser}))
        else:
            started.append(Running(tmp_path, [*arguments, "--no-browser"], {}))
        return started[-1]

    yield run
    for running in started:
        if running.process.returncode is None:
            running.kill()
