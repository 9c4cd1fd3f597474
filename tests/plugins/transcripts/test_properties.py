import html
import json

from hypothesis import example, given
from hypothesis import strategies as st

from formula_rules import FrmError, Source, read_transcript

NAMES = st.sampled_from(["t.txt", "t.srt", "t.vtt", "t.sbv", "t.json", "t.tsv", "t.csv"])
PIECES = [
    *("WEBVTT", "\n", "\n\n", " ", "\t", ",", '"', "1", "²", "x", "NOTE", "Ada Roth: ", "&amp;", "&#0;", "[", "]"),
    *("00:01.000", " --> ", "\n00:00:01,000 --> 00:00:02,000\n", "\n0:00:01.000,0:00:02.000\n", "\n0:07 ", "99:99"),
    *("<v A>", "</v>", "<u>", "</u>", "<00:01.500>", "\n[00:01.000 --> 00:02.000]", "start\tend\ttext\n", "1\t2\t"),
]
KEYS = st.sampled_from(["segments", "transcription", "words", "tokens", "text", "word", "start", "end", "offsets"])
JSON = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS | st.just("timestamp"), inner, max_size=5),
)
WORD = st.sampled_from(["x", "42", "1", "<", ">", "&", "<script>", "größer", '"so"', "NOTE", "a,", "𝑥", "-", "{1}"])
CUES = st.lists(st.lists(WORD, min_size=1, max_size=4).map(" ".join), min_size=1, max_size=8)
WRITERS = {
    "t.txt": ("", lambda n, text: f"{text}\n"),
    "t.srt": ("", lambda n, text: f"{n + 1}\n00:00:0{n},000 --> 00:00:0{n},900\n{text}\n\n"),
    "t.vtt": ("WEBVTT\n\n", lambda n, text: f"00:0{n}.000 --> 00:0{n}.900\n{html.escape(text)}\n\n"),
    "t.sbv": ("", lambda n, text: f"0:00:0{n}.000,0:00:0{n}.900\n{text}\n\n"),
    "t.log": ("", lambda n, text: f"[00:0{n}.000 --> 00:0{n}.900]  {text}\n"),
    "t.tsv": ("start\tend\ttext\n", lambda n, text: f"{n}000\t{n}900\t{text}\n"),
    "t.jsonl": ("", lambda n, text: json.dumps({"start": n, "end": n + 1, "text": f" {text}"}) + "\n"),
}


@given(CUES, st.sampled_from(list(WRITERS)), st.sampled_from(["utf-8-sig", "utf-16"]), st.sampled_from(["\n", "\r\n"]))
@example(["1", "2", "3"], "t.srt", "utf-16", "\r\n")
def test_text_loses_no_word(cues, name, encoding, line_end):
    head, write = WRITERS[name]
    content = head + "".join(write(number, text) for number, text in enumerate(cues))
    transcript = read_transcript(Source(name, content.replace("\n", line_end).encode(encoding)))
    assert transcript.text.split() == " ".join(cues).split()


@given(
    st.binary() | st.lists(st.sampled_from(PIECES)).map("".join).map(str.encode) | JSON.map(json.dumps).map(str.encode),
    NAMES,
)
def test_any_input_gives_a_sound_transcript_or_our_error(data, name):
    try:
        transcript = read_transcript(Source(name, data))
    except FrmError as error:
        assert "plugin" not in str(error)
        return
    assert not any("plugin" in warning.message for warning in transcript.warnings)
    transcript.text.encode()
    for cues in (transcript.cues, transcript.words):
        offsets = [offset for cue in cues for offset in (cue.start, cue.end)]
        assert offsets == sorted(offsets)
        assert all(cue.end <= len(transcript.text) and 0 <= cue.time[0] <= cue.time[1] for cue in cues)
