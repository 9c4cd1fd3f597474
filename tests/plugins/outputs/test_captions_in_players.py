"""What ffmpeg and Chromium make of our captions."""

import json
import re
import subprocess
from dataclasses import replace

import pytest

from formula_rules import Cue, Transcript, WriteOptions, write_result
from tests.browser import browser  # noqa: F401
from tests.plugins.outputs.marked import marked
from tests.programs import program

LINES = [
    "<script>alert(1)</script> <b>bold</b> <img src=x>",
    r"&amp; & $5 *a* [red] \href{javascript:alert(1)}{x} {\an8} {y:i}",
    "00:00:09,000 --> 00:00:10,000",
    "if a < b and c > d",
    "take pi over two",
]
SHOWN = [*LINES[:4], r"take pi over two [\frac{\pi}{2} \neq \hat{x}]"]
READ_TRACK = """async text => {
    const video = document.body.appendChild(document.createElement("video"));
    const track = video.appendChild(document.createElement("track"));
    track.src = URL.createObjectURL(new Blob([text], {type: "text/vtt"}));
    track.track.mode = "hidden";
    await new Promise((loaded, failed) => { track.onload = loaded; track.onerror = failed; });
    return [...track.track.cues].map(cue => {
        const content = cue.getCueAsHTML();
        const elements = [...content.querySelectorAll("*")].map(element => element.title);
        return [cue.id, cue.startTime, cue.endTime, cue.align, elements, content.textContent];
    });
}"""


def hostile(**first_cue):
    text = "\n".join(LINES)
    cues = [Cue(text.index(line), text.index(line) + len(line), (n, n + 0.5)) for n, line in enumerate(LINES)]
    cues[0] = replace(cues[0], **first_cue)
    return marked(Transcript(text, tuple(cues)), ("pi over two", r"\frac{\pi}{2} \neq \hat{x}"))


def through_ffmpeg(path):
    """The times and texts of the cues, as it would hand them to a renderer."""
    command = [program("ffmpeg"), "-v", "warning", "-i", path, "-f", "ass", "-"]
    done = subprocess.run(command, capture_output=True, check=True)
    assert not done.stderr
    return re.findall(r"Dialogue: 0,([^,]*),([^,]*),(?:[^,]*,){6}(.*?)\r?\n", done.stdout.decode())


@pytest.mark.parametrize("format", ["srt", "vtt"])
def test_ffmpeg_reads_every_cue_and_takes_no_text_for_markup(tmp_path, format):
    path = tmp_path / f"captions.{format}"
    path.write_text(write_result(hostile(), format, WriteOptions(notation="latex")), "utf-8")
    read = through_ffmpeg(path)
    assert [cue[:2] for cue in read] == [(f"0:00:0{n}.00", f"0:00:0{n}.50") for n in range(5)]
    unescaped = [re.sub(r"\\(?=[{}])|\u2060", "", text) for _, _, text in read]
    assert unescaped == SHOWN


def test_ascii_captions_keep_their_comparisons_with_ascii_alone(tmp_path):
    path = tmp_path / "captions.srt"
    path.write_text(write_result(hostile(), "srt", WriteOptions(notation="ascii")), "ascii")
    assert through_ffmpeg(path)[3][2].replace(r"{\i1}{\i0}", "") == "if a < b and c > d"


def test_chromium_reads_every_cue_and_takes_no_text_for_markup(browser):  # noqa: F811
    speaker = "<b>Ada</b> --> & Co"
    result = hostile(speaker=speaker, settings="align:left --> <script>", identifier="one\n\n--> two")
    page = browser.new_page()
    read = page.evaluate(READ_TRACK, write_result(result, "vtt", WriteOptions(notation="latex")))
    assert read[0][:4] == ["one  → two", 0, 0.5, "left"]
    assert [len(cue[4]) for cue in read] == [1, 0, 0, 0, 0]
    assert [cue[5] for cue in read] == SHOWN


@pytest.mark.parametrize("format", ["srt", "vtt", "csv", "json"])
def test_control_characters_never_reach_a_file(format):
    text = "red \x1b[31m\x9b\u202e\n\n\nalert \x07"
    written = write_result(marked(Transcript(text, (Cue(0, len(text), (0, 1)),)), ("alert", "a")), format)
    assert not set(written) & set("\x1b\x9b\u202e\x07")
    assert json.loads(written)["text"] == text if format == "json" else "\n\n\n" not in written and "[31m" in written
