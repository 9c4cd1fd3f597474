import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

DECK = Path(__file__).parents[2] / "docs/examples/en/slides.tex"
COMMAND = [Path(sys.executable).with_name("frm"), "live", "--lang", "en"]
SKIPPED = {
    b"x squared": "is not JSON",
    b"": "is not JSON",
    b"[" * 100_000: "is not JSON",
    b'{"text": "caf\xe9"}': "is not UTF-8",
    b'["x"]': "is not a JSON object",
    b'{"partial": "x"}': 'has no "text"',
    b'{"text": 5}': '"text" is not a string',
    b'{"text": "x", "final": "no"}': '"final" is neither',
    b'{"text": "' + b"x " * 1_200_000 + b'"}': "is longer than",
}
MENDED = {
    b'{"text": "so", "start": NaN}': '"start" is no number',
    b'{"text": "so", "end": "0:05"}': '"end" is no number',
    b'{"text": "so", "end": 1' + b"0" * 400 + b"}": '"end" is no number',
    b'{"text": "so", "start": 9, "end": 8}': '"end" is before "start"',
    b'{"text": "so", "start": 1, "end": 2}': "goes back from 5 to 1",
    b'{"text": "so", "slide": 7}': "not from 1 to 6",
    b'{"text": "so", "slide": true}': "no whole number",
}


def run(lines, *arguments):
    done = subprocess.run([*COMMAND, *arguments], input=b"\n".join(lines), capture_output=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()], done.stderr.decode().splitlines()


@pytest.fixture
def running():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "--slides", DECK], bufsize=0, **pipes) as process:
        process.stdin.write(b'{"text": "p times one minus p", "slide": 3}\n')
        yield process, json.loads(process.stdout.readline())
        process.kill()


def test_each_line_is_answered_before_the_next_and_the_end_adds_none(running):
    process, answer = running
    assert list(answer) == ["annotations", "provisional", "slide"]
    assert ([each["latex"] for each in answer["provisional"]], answer["slide"]) == (["p(1 - p)"], 3)
    process.stdin.write(b'{"settle": true}\n')
    assert json.loads(process.stdout.readline()) == answer | {"annotations": answer["provisional"], "provisional": []}
    assert process.communicate() == (b"", b"")
    assert process.returncode == 0


def test_a_closed_pipe_ends_it_quietly(running):
    process, _ = running
    process.stdout.close()
    process.stdin.write(b'{"text": "so"}\n')
    assert (process.wait(), process.stderr.read()) == (1, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_ctrl_c_ends_it_quietly(running):
    process, _ = running
    process.send_signal(signal.SIGINT)
    assert (process.wait(), process.stderr.read()) == (130, b"")


def test_a_bad_line_costs_a_warning_and_no_formula():
    first = b'\xef\xbb\xbf{"text": "sigma squared", "start": 5, "end": 6, "slide": null}\r'
    last = b'{"text": "p times one minus p", "settle": true}'
    answers, warnings = run([first, *SKIPPED, b'{"text": "over n"}', *MENDED, last], "--slides", DECK)

    skipped = [answer.get("skipped", False) for answer in answers]
    assert skipped == [False, *[True] * len(SKIPPED), False, *[False] * len(MENDED), False]
    causes = [*enumerate(SKIPPED.values(), 2), *enumerate(MENDED.values(), 3 + len(SKIPPED))]
    for warning, (number, cause) in zip(warnings, causes, strict=True):
        assert warning.startswith(f"warning: stdin:{number}: ") and cause in warning
    text = " ".join(["sigma squared over n", *["so"] * len(MENDED), "p times one minus p"])
    spoken = [text[each["start"] : each["end"]] for answer in answers for each in answer["annotations"]]
    assert spoken == ["sigma squared over n", "p times one minus p"]


@pytest.mark.parametrize("arguments", [(), ("--slides", DECK, "--dictate")])
def test_it_dictates_on_request_and_without_slides(arguments):
    (answer,), warnings = run([b'{"text": "x squared plus y squared equals z squared", "settle": true}'], *arguments)
    assert [(each["source"], each["latex"]) for each in answer["annotations"]] == [("speech", "x^2 + y^2 = z^2")]
    assert warnings == []
