"""Encodings, limits and the choice of a reader."""

import io
import subprocess
import sys

import pytest

from formula_rules import Annotator, FrmError, Reader, Source, Transcript, hookimpl, read_transcript
from formula_rules.registry import Registry

GERMAN = "Also ist x größer als fünf.\nDafür gilt: Übung 3."


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"])
def test_encodings_and_line_ends(encoding, line_end):
    transcript = read_transcript(Source("talk.txt", GERMAN.replace("\n", line_end).encode(encoding)))
    assert (transcript.text, transcript.warnings) == (GERMAN, ())


@pytest.mark.parametrize(
    ("text", "encoding", "name"),
    [
        (GERMAN, "cp1252", "Windows-1252"),
        ("f¹ is next", "cp1252", "Windows-1252"),
        ("so x²y it is", "cp1252", "Windows-1252"),
        ("then ¬p holds", "cp1252", "Windows-1252"),
        ("Итак, икс больше пяти.", "cp1251", "Windows-1251"),
        (GERMAN, "mac-roman", "Mac Roman"),
        (GERMAN, "cp850", "code page 850"),
        ("Also x größer fünf.", "cp850", "code page 850"),
        ("Das wäre die Länge.", "cp850", "code page 850"),
        ("Wir können das lösen.", "cp850", "code page 850"),
        ("Das gilt für jedes n.", "cp850", "code page 850"),
        ("La dérivée est égale à deux.", "cp850", "code page 850"),
    ],
)
def test_a_guessed_encoding_is_named(text, encoding, name):
    transcript = read_transcript(Source("talk.txt", text.encode(encoding)))
    (warning,) = transcript.warnings
    assert transcript.text == text
    assert f"was read as {name};" in warning.message


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_umlaut_may_come_late(encoding):
    text = "Das ist so.\n" * 30_000 + GERMAN
    assert read_transcript(Source("talk.txt", text.encode(encoding))).text.endswith(GERMAN)


def test_utf8_with_a_stray_byte_costs_a_warning():
    (warning,) = read_transcript(Source("talk.txt", b"So.\n" + GERMAN.encode() + b" \xff x")).warnings
    assert str(warning).startswith("talk.txt:2: is not valid UTF-8 and was read as")


@pytest.mark.parametrize(("encoding", "name"), [("utf-8", "UTF-8"), ("utf-16", "UTF-16")])
def test_a_file_cut_inside_a_character_costs_a_warning(encoding, name):
    transcript = read_transcript(Source("talk.txt", f"{GERMAN} ü".encode(encoding)[:-1]))
    assert transcript.text == f"{GERMAN} \ufffd"
    assert str(transcript.warnings[0]) == f"talk.txt:2: has characters that are not valid {name}"


def test_a_short_file_with_the_end_mark_of_dos():
    assert read_transcript(Source("talk.txt", GERMAN.encode("cp850") + b"\x1a")).text == GERMAN


@pytest.mark.parametrize("zeros", [4, 4096])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le", "utf-32-le"])
def test_zero_bytes_at_the_end_are_padding(encoding, zeros):
    assert Source("talk.txt", GERMAN.encode(encoding) + bytes(zeros)).text == GERMAN


@pytest.mark.parametrize("text", ["x squared plus one", "Also x größer fünf.\n"])
def test_a_little_padding_does_not_make_a_short_file_binary_or_utf16(text):
    assert Source("talk.txt", text.encode("cp1252") + bytes(2)).text == text


def test_a_coloured_console_is_text():
    console = b"[00:00:01.000 --> 00:00:02.000]  \x1b[38;5;71mx\x1b[0m\x1b[38;5;71m squared\x1b[0m\n"
    transcript = read_transcript(Source("talk.txt", console))
    assert (transcript.text, transcript.warnings) == ("x squared", ())


def test_the_encoding_of_rules_is_named(tmp_path):
    (tmp_path / "frm.yaml").write_text("symbols:\n  Q: die Wärme für die Flüssigkeit\n", "cp850")
    (tmp_path / "deck.txt").write_text("Q = 2")
    given = Annotator("de", rules=[tmp_path / "frm.yaml"])
    beside_the_deck = Annotator("de").prepare(tmp_path / "deck.txt")
    assert "die Wärme für die Flüssigkeit" in list(given.readings("Q"))
    for (warning,) in (given.warnings, beside_the_deck.warnings):
        assert "frm.yaml:2: is not valid UTF-8 and was read as code page 850" in str(warning)


def test_the_built_in_packs_need_no_guess():
    program = "import sys, formula_rules; formula_rules.Annotator('de').readings('x'); print('chardet' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


@pytest.mark.parametrize("name", ["a.txt", "a.srt", "a.vtt", "a.sbv", "a.tsv", "a.json"])
def test_an_empty_file_costs_a_warning(name):
    assert [str(warning) for warning in read_transcript(Source(name, b"")).warnings] == [
        f"{name}: the transcript is empty"
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a picture"),
        (b"ID3\x03\0\0", "cut off or damaged"),
        (b"%PDF-1.5\n", "swapped"),
        (b"PK\x03\x04 word/document.xml", "a Word file.*plain text"),
        (bytes(range(256)), "not a text file"),
        (bytes(64), "not a text file"),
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
