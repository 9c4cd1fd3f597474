import json

import pytest

from formula_rules import FrmError
from tests.plugins.transcripts.reading import read, said, speakers, timed_words


def event(start, duration, *pieces, **more):
    segs = [{"utf8": p} if isinstance(p, str) else {"utf8": p[0], "tOffsetMs": p[1]} for p in pieces]
    return {"tStartMs": start, "dDurationMs": duration, "segs": segs, **more}


def youtube(*events, name="talk.json3"):
    return read(json.dumps({"wireMagic": "pb3", "pens": [{}], "events": events}), name)


@pytest.mark.parametrize("name", ["talk.en.json3", "timedtext.json", "f.txt"])
def test_youtubes_automatic_captions_time_each_word(name):
    transcript = youtube(
        {"tStartMs": 0, "dDurationMs": 90_000, "id": 1},
        event(1000, 4000, "take", (" x", 400), (" squared", 800)),
        event(2490, 2510, "\n", aAppend=1),
        event(2500, 30_000, "plus", (" one", 500)),
        name=name,
    )
    assert said(transcript) == [("take x squared", 1, 2.5), ("plus one", 2.5, 4.3)]
    assert timed_words(transcript)[:3] == [("take", 1, 1.4), ("x", 1.4, 1.8), ("squared", 1.8, 2.5)]
    assert transcript.fragmented


def test_youtubes_appended_events_go_on_with_the_line():
    transcript = youtube(
        event(0, 9000, "x sq"), event(400, 8600, "uared", aAppend=1), event(1000, 8000, "\nplus one", aAppend=1)
    )
    assert transcript.text == "x squared plus one"
    assert transcript.time_of(0, 9) == (0, 1)


def test_youtubes_manual_captions_keep_their_cues():
    styled = event(4000, 2000, "\u200b", "so <i> ", "&amp; on")
    transcript = youtube(event(1000, 3500, "Take x\nplus one."), styled, styled)
    assert said(transcript) == [("Take x\nplus one.", 1, 4.5), ("so <i> &amp; on", 4, 6)]
    assert not transcript.fragmented


def test_kalturas_captions():
    objects = [
        {"startTime": 1000, "endTime": 2500, "content": [{"text": "Take <i>x</i>\r\nplus one.\r\n"}]},
        {"startTime": 3000, "endTime": 4000, "content": [{"text": "So"}, {"text": "y", "style": {}}, {"text": "."}]},
    ]
    transcript = read(json.dumps({"objects": objects}), "talk.json")
    assert said(transcript) == [("Take x\nplus one.", 1, 2.5), ("So y.", 3, 4)]


def test_kalturas_timed_transcript():
    entries = [("Take", 100, 400, "word"), ("x", 400, 900, "word"), (".", 900, 900, "punc"), ("So", 2000, 2200, "word")]
    transcript = read(json.dumps([dict(zip("wset", entry, strict=True)) for entry in entries]), "talk.json")
    assert transcript.text == "Take x. So"
    assert timed_words(transcript) == [("Take", 0.1, 0.4), ("x.", 0.4, 0.9), ("So", 2, 2.2)]


@pytest.mark.parametrize(
    "times",
    [("10:02:11", "10:02:13"), ("23:59:59", "00:00:01"), ("12:59:59", "01:00:01"), ("9:59:59 AM", "10:00:01 AM")],
)
def test_zooms_times_of_day_count_from_the_first_caption(times):
    transcript = read(
        "[Roth, Ada (she/her)] {}\nTake x\nplus one.\n\n[Ben] {}\nWhy is that so?\n".format(*times), "a.txt"
    )
    assert said(transcript) == [("Take x\nplus one.", 0, 2), ("Why is that so?", 2, 3)]
    assert speakers(transcript) == ["Roth, Ada (she/her)", "Ben"]
    assert "times of day" in transcript.warnings[0].message


def test_zooms_captions_share_a_second_and_end_before_a_silence():
    transcript = read("[A] 10:00:00\nso x\n\n[A] 10:00:00\nis y\n\n[A] 10:00:02\nbreak\n\n[A] 10:20:00\non\n", "a.txt")
    assert said(transcript)[:3] == [("so x", 0, 1), ("is y", 1, 2), ("break", 2, 3.5)]


def test_zooms_older_captions_have_no_names():
    transcript = read("14:00:05 Take x\n14:00:07 plus one.\n14:00:10 Good.\n", "closed_caption.txt")
    assert said(transcript)[:2] == [("Take x", 0, 2), ("plus one.", 2, 5)]


def test_a_name_and_a_time_above_each_passage():
    transcript = read("Ada Roth   0:03\nTake x plus one.\n\nBen  0:05\nWhy is that so?\n", "a.txt")
    assert said(transcript) == [("Take x plus one.", 3, 5), ("Why is that so?", 5, 6)]
    assert (speakers(transcript), transcript.warnings) == (["Ada Roth", "Ben"], ())


@pytest.mark.parametrize("name", ["talk.txt", "talk.srt", "talk.ttml", "talk.json", "talk.tsv"])
@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Scenarist_SCC V1.0\n\n00:00:01:00\t9420 9420 94ae\n", "SCC"),
        ("<SAMI>\n<BODY><SYNC Start=1000><P>so x</BODY></SAMI>", "SAMI"),
        ("[Script Info]\nTitle: a\n\n[Events]\nDialogue: 0,0:00:01.00,0:00:02.00,A,,0,0,0,,so x\n", "ASS"),
        ("{25}{50}so x\n", "MicroDVD"),
        ("00:00:01:00 , 00:00:02:00 , so x\n", "timed in frames"),
        ("<!doctype html><title>Sign in</title>", "HTML"),
        ("<p>so x</p>\n<p>plus y</p>", "HTML"),
        ('<?xml version="1.0"?><timedtext><body><p t="1">so x</p></body></timedtext>', r"XML \(<timedtext>\)"),
        ('<transcript><text start="1">so x</te', r"XML \(<transcript>\)"),
        ('<Mpeg7 xmlns="urn:mpeg:mpeg7:schema:2001"/>', "--slide-times"),
        ("talk 1 0.5 0.2 so\ntalk 1 0.7 0.2 x\ntalk 1 0.9 0.3 plus\n", "CTM"),
        ("% week 3\n\\documentclass{beamer}\n", "swapped"),
        ('{"results": [{"alternatives": []}]}', "JSON"),
        ('[[0, 1, "so x"]]', "JSON"),
        ('["so x", "plus y"]', "JSON"),
    ],
)
def test_a_structured_file_that_no_reader_knows_is_refused_by_name(text, kind, name):
    with pytest.raises(FrmError, match=f"{name}: .*{kind}"):
        read(text, name)


@pytest.mark.parametrize(
    "text",
    [
        "<unk> so x plus y <unk>",
        "<noise> <unk> so x",
        "<i>So x</i> is <i>y</i>",
        "<laughs>ha</laughs>",
        "<v, w> is the inner product",
        "< 3 is small",
        "[Music] So x.",
        "[0, 1] is the interval",
        "[Lecturer] At 10:02:11 we began.",
        "{1, 2} is a set",
        "We meet at 10:30\nand go on until 11:00\n",
    ],
)
def test_speech_that_begins_like_a_structure_is_read(text):
    assert read(text, "talk.txt").text == text
