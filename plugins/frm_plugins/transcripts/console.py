"""What Whisper and whisper.cpp print while they run: `[00:01.000 --> 00:03.000]  words`.

Programs built on faster-whisper and WhisperX print seconds: `[1.00s -> 3.00s]  words`.
"""

import re

from formula_rules import Source, Transcript
from frm_plugins.transcripts.captions import Caption, assemble, check_count
from frm_plugins.transcripts.clock import ARROW, CLOCK, seconds
from frm_plugins.transcripts.speakers import name_speakers

_TIME = rf"{CLOCK}|\d{{1,6}}(?:[.,]\d{{1,20}})? ?s?"
_TIMING = re.compile(rf"\n *(?:Transcript: )?\[ *({_TIME}){ARROW}({_TIME}) *\]")
_LOG_LINE = re.compile(r"(?m)^(?:(?:whisper|ggml|output)_\w+ ?:|main: |Detect(?:ing|ed) language).*")
_NO_SPEECH = re.compile(r"\x1b\[[\d;]*m| ?\[SPEAKER_TURN\]")


def read(source: Source) -> Transcript:
    check_count(source, source.text.count("]"))
    head, *parts = _TIMING.split("\n" + _NO_SPEECH.sub("", source.text))
    if head.strip() and not _LOG_LINE.search(head):
        source.warn("the text before the first timed line is left out", 1)
    times = {time: _seconds(time) for time in {*parts[::3], *parts[1::3]}}
    captions = [
        Caption(_continued(text) if "\n" in text else text, (times[start], times[end]))
        for start, end, text in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    ]
    _drop_margin(captions)
    name_speakers(captions)
    return assemble(captions)


def _seconds(time: str) -> float:
    return seconds(time) if ":" in time else round(float(time.rstrip(" s").replace(",", ".")), 3)


def _drop_margin(captions: list[Caption]) -> None:
    """A space beyond those that every line has tells a new word from the rest of one: " squ", "ared"."""
    margin = min((len(c.text) - len(c.text.lstrip(" ")) for c in captions if c.text.strip()), default=0)
    for caption in captions:
        caption.text = caption.text[margin:]


def _continued(text: str) -> str:
    """A line without a time continues the one before, unless the program is reporting on itself."""
    return "\n".join(line.rstrip() for line in _LOG_LINE.sub("", text).split("\n") if line.strip())
