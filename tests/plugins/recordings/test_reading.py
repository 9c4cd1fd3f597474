"""Recordings through the Python API."""

import os
import shutil
from dataclasses import replace

import pytest

from formula_rules import Annotator, FrmError, Reader, ReadOptions, Source, Transcript, hookimpl, read_transcript
from formula_rules.registry import Registry
from tests.plugins.recordings.tones import SENTENCE, Tones, ffmpeg, record

PICTURE = ["-f", "lavfi", "-i", "color=s=64x64:r=25:d=5"]


@pytest.fixture
def tones():
    return Tones()


@pytest.fixture
def read(tones):
    return lambda file, **options: read_transcript(file, Registry([tones]), options=ReadOptions(**options))


@pytest.fixture
def talk(tmp_path):
    return record(tmp_path / "talk.wav", {1: SENTENCE})


def grow(path, size):
    """By a chunk that players skip. The file system stores none of its zeros."""
    with path.open("ab") as file:
        file.write(b"JUNK" + (size - file.tell() - 8).to_bytes(4, "little"))
        file.truncate(size)


def test_an_annotator_primes_the_recogniser_with_the_deck(talk, tones):
    deck = Source("deck.md", b"# The Cholesky factor\n\nIt is easy: $x^2 + 1$")
    annotator = Annotator("en", plugins=[tones])
    deck = annotator.prepare(deck)
    options = ReadOptions(speech_model="large", hints=lambda language: annotator.hints(deck))
    result = annotator.annotate(talk, deck, options=options)
    [found] = result.annotations
    assert (found.spoken, found.time) == ("x squared plus one", (1.5, 3.3))
    assert tones.loaded == ["large"]
    assert tones.hints == [["Cholesky"]]


@pytest.mark.parametrize("suffix", ["mp4", "mov", "mkv", "avi", "wmv", "mts", "ts", "mp3", "m4a", "opus", "flac"])
def test_the_usual_formats_give_the_same_words_and_times(talk, read, suffix):
    picture = [] if suffix in ("mp3", "m4a", "opus", "flac") else PICTURE
    transcript = read(ffmpeg(*picture, "-i", talk, "-ar", 48000, talk.with_suffix(f".{suffix}")))
    assert (transcript.text, transcript.language, transcript.warnings) == (SENTENCE, "en", ())
    assert transcript.words[0].time[0] == pytest.approx(1, abs=0.11)


def test_sound_that_begins_after_the_picture_keeps_its_time(talk, read):
    late = ffmpeg(*PICTURE, "-itsoffset", 2, "-i", talk, "-c:a", "flac", talk.with_suffix(".mkv"))
    transcript = read(late)
    assert (transcript.words[0].time[0], transcript.warnings) == (pytest.approx(3, abs=0.06), ())


def test_a_picture_that_outlasts_the_sound_is_no_fault(talk, read):
    video = ffmpeg("-f", "lavfi", "-i", "color=s=64x64:r=1:d=30", "-i", talk, talk.with_suffix(".mkv"))
    assert read(video).warnings == ()


def test_a_long_recording_is_heard_in_pieces_that_cut_no_word(tmp_path, read, tones):
    path = record(tmp_path / "long.wav", dict.fromkeys(range(200, 600, 4), SENTENCE), seconds=600)
    transcript = read(path)
    assert transcript.text.split() == SENTENCE.split() * 100
    assert transcript.words[-5].time[0] == pytest.approx(596, abs=0.06)
    assert max(tones.lengths) <= 180


def test_the_cache_goes_by_content_and_model(talk, read, tones):
    first = read(talk)
    copy = shutil.copy(talk, talk.with_name("copy.wav"))
    assert replace(read(copy, language="en-GB"), name=first.name) == first
    assert tones.loaded == [None]
    read(talk, speech_model="other")
    read(talk, retranscribe=True)
    assert tones.loaded == [None, "other", None]
    assert read(record(talk, {1: "take y"})).text == "take y"


def test_a_large_file_that_is_changed_in_place_is_heard_again(talk, read):
    grow(talk, 60_000_000)
    assert read(talk).text == SENTENCE
    before = talk.stat()
    grow(record(talk, {1: "take y"}), 60_000_000)
    os.utime(talk, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert read(talk).text == "take y"


@pytest.mark.parametrize("content", ["", '{"format": 2, "value": "newer"}'])
def test_a_cache_that_is_damaged_or_newer_is_passed_over(talk, read, tmp_path, content):
    read(talk)
    entries = list((tmp_path / ".cache").rglob("*.json"))
    assert entries
    for entry in entries:
        entry.write_text(content)
    assert read(talk).text == SENTENCE


def test_a_cache_that_cannot_be_written_costs_a_warning(talk, read, monkeypatch):
    monkeypatch.setenv("FRM_CACHE_DIR", str(talk))
    [warning] = read(talk).warnings
    assert "cannot be kept" in warning.message


def subtitled(talk, suffix, *options):
    srt = talk.with_suffix(".srt")
    srt.write_text("1\n00:00:01,000 --> 00:00:03,500\n<i>So</i>, größer\nthan y\n", encoding="utf-8")
    codec = {".mp4": "mov_text", ".mkv": "srt", ".webm": "webvtt"}[suffix]
    return ffmpeg("-i", talk, "-i", srt, "-c:s", codec, *options, talk.with_suffix(suffix))


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".webm"])
def test_a_subtitle_track_is_used_unless_the_user_says_otherwise(talk, read, tones, suffix):
    video = subtitled(talk, suffix)
    transcript = read(video)
    assert transcript.text.split() == ["So,", "größer", "than", "y"]
    assert transcript.cues[0].time == pytest.approx((1, 3.5), abs=0.1)
    assert tones.loaded == []
    assert read(video, subtitles=False).text == SENTENCE


def test_translated_and_forced_subtitles_are_passed_over(talk, read):
    german = subtitled(talk, ".mkv", "-metadata:s:s", "language=ger")
    assert "größer" in read(german, language="de").text
    assert read(german, language="en").text == SENTENCE
    assert read(subtitled(talk, ".mkv", "-disposition:s", "forced")).text == SENTENCE


def halved(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    return path


@pytest.mark.parametrize("ending", [["-movflags", "faststart", "a.mp4"], ["a.mkv"], ["a.mp3"], ["a.wav"]])
def test_what_is_left_of_a_cut_off_file_is_used_with_a_warning(tmp_path, read, ending):
    whole = record(tmp_path / "whole.wav", dict.fromkeys(range(1, 57, 4), SENTENCE), seconds=60)
    transcript = read(halved(ffmpeg("-i", whole, *ending[:-1], tmp_path / ending[-1])))
    assert transcript.text.startswith(SENTENCE)
    [warning] = transcript.warnings
    assert warning.message.startswith("is cut off: its sound ends at 0:")


def test_files_with_nothing_to_hear_are_refused_by_cause(talk, read, tmp_path):
    (tmp_path / "empty.mp4").touch()
    (tmp_path / "zeros.mp4").write_bytes(bytes(5000))
    causes = {
        tmp_path / "empty.mp4": "is empty",
        tmp_path / "zeros.mp4": "cut off or damaged",
        halved(ffmpeg("-i", talk, tmp_path / "half.mp4")): "cut off or damaged",
        ffmpeg(*PICTURE, tmp_path / "mute.mp4"): "has no sound",
        record(tmp_path / "silent.wav", {}): "no speech",
    }
    for path, cause in causes.items():
        with pytest.raises(FrmError, match=f"{path.name}: .*{cause}"):
            read(path)


def test_a_recogniser_that_fails_is_named(talk, read, tones):
    tones.transcribe = lambda sound, language, hints: [[("word", "soon", "late")]]
    with pytest.raises(FrmError, match=r"talk\.wav: the speech recogniser 'tones 1' failed: ValueError"):
        read(talk)


def test_a_plugins_reader_sees_a_file_past_the_size_limit(tmp_path):
    class Plugin:
        @hookimpl
        def transcript_readers(self):
            return {"huge": Reader(self.read, lambda source: source.head.startswith(b"HUGE"))}

        def read(self, source):
            with source.stream() as stream:
                return Transcript(f"{stream.read(4).decode()} {source.size}")

    path = tmp_path / "talk.huge"
    path.write_bytes(b"HUGE")
    grow(path, 400_000_000)
    assert read_transcript(path, Registry([Plugin()])).text == "HUGE 400000000"
    with pytest.raises(FrmError, match="larger than the limit of 300 MB"):
        read_transcript(path)


def test_a_recordings_data_is_there_for_a_reader_that_asks(talk):
    assert Source.open(talk).data == talk.read_bytes()
    assert replace(Source.open(talk), name="other").data == talk.read_bytes()
