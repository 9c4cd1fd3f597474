import json

import pytest

from formula_rules import FrmError, Source, read_transcript

WORDS = [("Take", 4, 5), ("x", 5, 6), ("plus", 6, 7), ("2", 7, 8), ("now.", 8, 9)]
SEGMENT = {"start": 4, "end": 9.0, "text": " Take x plus 2 now."}


def read(content, name="talk.json"):
    return read_transcript(Source(name, (content if isinstance(content, str) else json.dumps(content)).encode()))


def words(key, space=""):
    return [{key: space + word, "start": start, "end": end} for word, start, end in WORDS]


def token(text, start, end):
    return {"text": text, "offsets": {"from": start * 1000, "to": end * 1000}}


TOKENS = [("[_BEG_]", 4, 4), (" Take", 4, 5), (" x", 5, 6), (" pl", 6, 6.5), ("us", 6.5, 7), (" 2", 7, 8)]
LAYOUTS = {
    "whisper": {"text": "", "segments": [SEGMENT | {"tokens": [5, 6], "words": words("word", " ")}]},
    "whisperx": {"segments": [SEGMENT | {"words": [{"word": "2"} if w["word"] == "2" else w for w in words("word")]}]},
    "timestamped": {"segments": [SEGMENT | {"words": [{"text": "[*]", "start": 3, "end": 4}, *words("text")]}]},
    "whisper.cpp": {"transcription": [token(SEGMENT["text"], 4, 9) | {"tokens": [token(*piece) for piece in TOKENS]}]},
    "service": {"segments": [SEGMENT], "words": words("word")},
    "only words": {"words": words("word")},
    "chunks": {"chunks": [{"text": f" {word}", "timestamp": time} for word, *time in WORDS]},
    "lines": "\n".join(map(json.dumps, words("text", " "))),
}


@pytest.mark.parametrize("name", ["talk.JSON", "stdin"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_word_times_are_used(layout, name):
    transcript = read(LAYOUTS[layout], name)
    assert transcript.text == "Take x plus 2 now."
    assert transcript.time_of(5, 13) == (5, 8)
    assert not transcript.warnings


def test_a_corrected_text_wins_over_its_words():
    transcript = read({"segments": [SEGMENT | {"text": "Take y", "speaker": "A", "words": words("word")}]})
    assert (transcript.text, transcript.words, transcript.cues[0].speaker) == ("Take y", (), "A")


def test_a_segment_without_a_time_keeps_its_words():
    transcript = read([SEGMENT, {"text": "and so", "start": None}, {"start": 12, "end": 13, "text": "on \ud800"}])
    assert transcript.text.endswith("and so\non \ufffd")
    assert transcript.cues[1].time == (9, 12)
    assert "segment 2" in transcript.warnings[0].message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"name": 1}', "no 'segments'"),
        ('{"segments": [{"start": 1}]}', "segment 1 has no 'text'"),
        ('{"segments": [\n{"text": "a', "talk.json:2: is not valid JSON: it is cut off"),
        ("[" * 100_000, "nested too deeply"),
        ('{"format": 1, "text": "x", "annotations": []}', "a result of frm"),
    ],
    ids=lambda value: value[:20],
)
def test_other_json_is_refused(content, cause):
    with pytest.raises(FrmError, match=cause):
        read(content)


@pytest.mark.parametrize(
    "table",
    [
        'start\tend\ttext\n0\t2500\t"So" x, y\n2500\t61000\tNULL\n',
        'start\tend\ttext\n0\t2500\t"""So"" x, y"\n2500\t61000\tNULL\n',
        'start,end,text\n0,2500," ""So"" x, y"\n2500,61000," NULL"\n',
        'sep=;\nLecture 3\n\nText;Start;End;\n"""So"" x, y";0;2,5;\n;;;\nNULL;2,5;61;\n',
        'start;end;text\n0;2.500;"""So"" x, y"\n2.500;61.000;NULL\n',
        'start\tend\ttext\nms\tms\t-\n0E+00\t2.500E+03\t"So" x, y\n2500\t6.1E+04\tNULL\n',
        '0\t2500\t"So" x, y\n2500\t61000\tNULL\n',
    ],
)
def test_tables(table):
    transcript = read(table, "talk.tsv")
    assert transcript.text == '"So" x, y\nNULL'
    assert [cue.time for cue in transcript.cues] == [(0, 2.5), (2.5, 61)]


def test_a_table_of_another_kind_is_refused():
    with pytest.raises(FrmError, match="'start', 'end' and 'text'"):
        read("name,mark\nAda,1\n", "marks.csv")


def test_whole_numbers_are_seconds_if_nobody_speaks_so_fast():
    words = "and so we talk on for a good while"
    transcript = read(f"start\tend\ttext\n0\t75\t{words}\n75\t160\t{words}\n", "talk.tsv")
    assert [cue.time for cue in transcript.cues] == [(0, 75), (75, 160)]


def test_a_segment_without_an_end_lasts_until_the_next_or_until_it_is_said():
    chunks = [{"timestamp": [start, None], "text": "Take x plus one"} for start in (0, 2)]
    assert [cue.time for cue in read({"chunks": chunks}).cues] == [(0, 2), (2, 3)]
