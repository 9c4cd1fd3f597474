"""Encodings, limits and the choice of a reader."""

import io

import pytest

from formula_rules import FrmError, Reader, Source, Transcript, hookimpl, read_transcript
from formula_rules.registry import Registry

GERMAN = "Also ist x größer als fünf.\nDafür gilt: Übung 3."


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman", "cp850"]
)
def test_encodings_and_line_ends(encoding, line_end):
    transcript = read_transcript(Source("talk.txt", GERMAN.replace("\n", line_end).encode(encoding)))
    assert (transcript.text, transcript.warnings) == (GERMAN, ())


@pytest.mark.parametrize("text", ["f¹ is next", "so x²y it is", "then ¬p holds"])
def test_a_lone_maths_sign_in_a_windows_file(text):
    transcript = read_transcript(Source("talk.txt", text.encode("cp1252")))
    assert (transcript.text, transcript.warnings) == (text, ())


def test_a_few_invalid_bytes_cost_a_warning():
    transcript = read_transcript(Source("talk.txt", GERMAN.encode() + b" \xff x"))
    assert transcript.text == f"{GERMAN} \ufffd x"
    assert str(transcript.warnings[0]).startswith("talk.txt:2: has bytes that are not valid UTF-8")


@pytest.mark.parametrize("name", ["a.txt", "a.srt", "a.vtt", "a.sbv", "a.tsv", "a.json"])
def test_an_empty_file_costs_a_warning(name):
    assert [str(warning) for warning in read_transcript(Source(name, b"")).warnings] == [
        f"{name}: the transcript is empty"
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a picture"),
        (b"ID3\x03\0\0", "transcribe it first"),
        (b"%PDF-1.5\n", "swapped"),
        (b"PK\x03\x04 word/document.xml", "a Word file.*plain text"),
        (bytes(range(256)), "not a text file"),
    ],
)
def test_other_files_are_refused_by_kind(data, cause):
    with pytest.raises(FrmError, match=f"talk.txt: .*{cause}"):
        read_transcript(Source("talk.txt", data))


def test_missing_files_and_folders(tmp_path):
    with pytest.raises(FrmError, match="no such file"):
        read_transcript(tmp_path / "talk.txt")
    with pytest.raises(FrmError, match="is a folder"):
        read_transcript(tmp_path)


def test_limits(monkeypatch):
    with pytest.raises(FrmError, match="25 MB"):
        read_transcript(Source("talk.txt", b"so " * 9_000_000))
    with pytest.raises(FrmError, match="more cues"):
        read_transcript(Source("talk.srt", b"0:01 --> 0:02\n" * 500_001))
    monkeypatch.setattr("formula_rules.io.source.MAX_FILE_BYTES", 10)
    with pytest.raises(FrmError, match="stdin: is larger"):
        Source.from_stream(io.BytesIO(bytes(11)))


def test_a_broken_reader_costs_a_warning():
    class Plugin:
        @hookimpl
        def transcript_readers(self):
            return {"broken": Reader(lambda source: 1 / 0, lambda source: True)}

    transcript = read_transcript(Source("talk.txt", b"x plus y"), Registry([Plugin()]))
    assert transcript.text == "x plus y"
    assert "'broken'" in transcript.warnings[0].message


def test_timed_words():
    transcript = Transcript.from_words([("x", 1, 2), ("plus", 2, 3), ("y", 5, 6)])
    assert (transcript.text, transcript.time_of(2, 8)) == ("x plus y", (2, 6))
    with pytest.raises(FrmError, match="timed word 1"):
        Transcript.from_words([("x", "soon", 2)])
