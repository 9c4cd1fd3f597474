import html
import json
import re

from hypothesis import example, given
from hypothesis import strategies as st

from formula_rules import FrmError, Source, read_transcript

NAMES = st.sampled_from(["t.txt", "t.srt", "t.vtt", "t.sbv", "t.json", "t.tsv", "t.csv", "t.ttml"])
PIECES = [
    *("WEBVTT", "\n", "\n\n", " ", "\t", ",", '"', "1", "²", "x", "NOTE", "Ada Roth: ", "&amp;", "&#0;", "[", "]"),
    *("00:01.000", " --> ", "\n00:00:01,000 --> 00:00:02,000\n", "\n0:00:01.000,0:00:02.000\n", "\n0:07 ", "99:99"),
    *("<v A>", "</v>", "<u>", "</u>", "<00:01.500>", "\n[00:01.000 --> 00:02.000]", "start\tend\ttext\n", "1\t2\t"),
    *("\n[Ada] 10:00:01\n", "\nAda  0:03\n", "\n[1.5s -> 2s]", "<sup>", "</sup>", "\\N", "<tt>", "</tt>", "-"),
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
    "zoom.txt": ("", lambda n, text: f"[Ada] 10:00:0{n}\n{text}\n\n"),
    "t.jsonl": ("", lambda n, text: json.dumps({"start": n, "end": n + 1, "text": f" {text}"}) + "\n"),
}


@given(CUES, st.sampled_from(list(WRITERS)), st.sampled_from(["utf-8-sig", "utf-16"]), st.sampled_from(["\n", "\r\n"]))
@example(["1", "2", "3"], "t.srt", "utf-16", "\r\n")
def test_text_loses_no_word(cues, name, encoding, line_end):
    head, write = WRITERS[name]
    content = head + "".join(write(number, text) for number, text in enumerate(cues))
    transcript = read_transcript(Source(name, content.replace("\n", line_end).encode(encoding)))
    assert transcript.text.split() == " ".join(cues).split()


def youtube(cues):
    return {"events": [{"tStartMs": 1000 * n, "segs": [{"utf8": text}]} for n, text in enumerate(cues)]}


def youtube_automatic(cues):
    segs = [[{"utf8": f" {word}", "tOffsetMs": 200 * n} for n, word in enumerate(text.split())] for text in cues]
    return {"events": [{"tStartMs": 1000 * n, "dDurationMs": 3000, "segs": own} for n, own in enumerate(segs)]}


def kaltura(cues):
    return {"objects": [{"startTime": n, "endTime": n + 1, "content": [{"text": text}]} for n, text in enumerate(cues)]}


def kaltura_words(cues):
    return [{"w": word, "s": n, "e": n + 1} for n, word in enumerate(" ".join(cues).split())]


@given(CUES, st.sampled_from([youtube, youtube_automatic, kaltura, kaltura_words]))
def test_a_portals_json_loses_no_word(cues, layout):
    transcript = read_transcript(Source("t.json", json.dumps(layout(cues)).encode()))
    assert transcript.text.split() == " ".join(cues).split()


@given(
    st.binary() | st.lists(st.sampled_from(PIECES)).map("".join).map(str.encode) | JSON.map(json.dumps).map(str.encode),
    NAMES,
)
def test_any_input_gives_a_sound_transcript_or_our_error(data, name):
    assert_sound(data, name)


def assert_sound(data, name):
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
        assert all(cue.end <= len(transcript.text) and 0 <= cue.time[0] <= cue.time[1] < 1e9 for cue in cues)


TIME = st.sampled_from(["0s", "1s", "2.5s", "40f", "3t", "00:00:02:10", "10:00:00", "-1s", "9" * 20 + "h", "x", ""])
ATTRIBUTES = st.dictionaries(st.sampled_from(["begin", "end", "dur"]), TIME).map(
    lambda times: "".join(f' {name}="{time}"' for name, time in times.items())
)
TRAITS = st.sampled_from(["", ' timeContainer="seq"', ' ttm:agent="a"', ' xml:space="preserve"'])
ELEMENTS = st.recursive(
    st.sampled_from(["x", " x y ", " ", "\n", "<br/>", ",", "&nbsp;"]),
    lambda inner: st.builds(
        "<{0}{1}{2}>{3}</{0}>".format,
        st.sampled_from(["div", "p", "span"]),
        ATTRIBUTES,
        TRAITS,
        st.lists(inner, max_size=4).map("".join),
    ),
    max_leaves=12,
)


@given(st.lists(ELEMENTS, max_size=3).map("".join), st.sampled_from(["media", "smpte", "clock"]))
def test_any_ttml_gives_a_sound_transcript_with_all_its_words(content, base):
    data = f'<tt ttp:timeBase="{base}"><body><div>{content}</div></body></tt>'.encode()
    assert_sound(data, "t.ttml")
    transcript = read_transcript(Source("t.ttml", data))
    if not transcript.fragmented:
        assert transcript.text.count("x") == re.sub("<[^>]*>", "", content).count("x")


MILLISECONDS = st.integers(-5, 5000) | st.sampled_from([None, "7", 1e30, []])
TEXT = st.sampled_from(["x", " y", "\n", " ", "", ".", "a\nb ", "\ud800", 4, None])


def records(**fields):
    return st.lists(st.fixed_dictionaries({}, optional=fields), max_size=5)


SEGS = records(utf8=TEXT, tOffsetMs=MILLISECONDS)
EVENTS = records(tStartMs=MILLISECONDS, dDurationMs=MILLISECONDS, aAppend=st.just(1), segs=SEGS)
OBJECTS = records(startTime=MILLISECONDS, endTime=MILLISECONDS, content=records(text=TEXT) | TEXT)


@given(
    st.fixed_dictionaries({"events": EVENTS})
    | st.fixed_dictionaries({"objects": OBJECTS})
    | records(w=TEXT, s=MILLISECONDS, e=MILLISECONDS)
)
def test_any_portals_json_gives_a_sound_transcript_or_our_error(data):
    assert_sound(json.dumps(data).encode(), "t.json")
