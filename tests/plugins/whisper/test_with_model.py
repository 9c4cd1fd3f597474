"""The smallest real Whisper.

In lecture.webm, Piper's public-domain voice ljspeech says after three seconds of silence: "Today we look at the sample
mean. Its variance is sigma squared over n. That is all we need for the Cholesky factor."
"""

import json
from pathlib import Path

import pytest

from formula_rules import FrmError, ReadOptions, read_transcript
from tests.plugins.recordings.tones import record
from tests.programs import only_in

pytestmark = only_in("test-recordings")
LECTURE = Path(__file__).with_name("lecture.webm")
TINY = "openai/whisper-tiny"


def test_a_video_and_a_deck_become_a_page(frm, tmp_path):
    (tmp_path / "deck.md").write_text("# The Cholesky factor\n\n$\\frac{\\sigma^2}{n}$ and $\\frac{\\mu}{2}$\n")
    command = "annotate", LECTURE, "--slides", "deck.md", "--whisper", TINY
    first = frm(*command, "-o", "lecture.html")
    assert first.stderr.endswith("wrote lecture.html: 1 spoken formula\n"), first.stderr
    page = (tmp_path / "lecture.html").read_text(encoding="utf-8")
    assert "<video" in page
    assert "lecture.webm" in page

    again = frm(*command, "--format", "json")
    assert "transcribing" not in again.stderr
    result = json.loads(again.stdout)
    [found] = result["annotations"]
    assert (result["language"], found["latex"]) == ("en", r"\frac{\sigma^2}{n}")
    assert 5 < found["time"][0] < found["time"][1] < 9
    assert "we look at the sample mean" in result["text"]


def test_hints_put_no_words_into_silence(tmp_path):
    options = ReadOptions(speech_model=TINY, language="en", hints=lambda language: ["x squared plus 1"])
    with pytest.raises(FrmError, match="no speech"):
        read_transcript(record(tmp_path / "silence.wav", {}), options=options)


def test_a_graphics_card_that_does_not_work_leaves_it_to_the_processor(monkeypatch):
    import ctranslate2

    if ctranslate2.get_cuda_device_count():
        pytest.skip("needs a computer without a graphics card")
    monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: 1)
    told = []
    options = ReadOptions(speech_model=TINY, retranscribe=True, progress=lambda step, share: told.append(step))
    assert "sample mean" in read_transcript(LECTURE, options=options).text
    assert any(step.startswith("the graphics card cannot be used") for step in told)


@pytest.mark.parametrize(
    ("model", "cause"),
    [("tinny", "neither a folder nor the name"), (".", "holds no Whisper model"), ("large-v1", "cannot be downloaded")],
)
def test_a_model_that_cannot_be_had_gets_one_line(frm, tmp_path, model, cause):
    done = frm("annotate", LECTURE, "--whisper", model, env={"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path)})
    [error] = [line for line in done.stderr.splitlines() if not line.startswith("downloading")]
    assert done.returncode == 1
    assert cause in error
