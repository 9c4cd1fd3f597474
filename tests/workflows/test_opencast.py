import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formula_rules import Annotator, Deck, FrmError, Slide, Source, Transcript
from frm_workflows.slide_times import SlideTimes
from tests.plugins.outputs.marked import srt

TEXTS = [
    "Outline: limits, derivatives, integrals",
    "Limits of sequences and their convergence",
    "Derivatives measure the slope of a tangent",
    "Outline: limits, derivatives, integrals",
    "Integrals sum up the area below größere curves",
]
DECK = Annotator("en").prepare(Deck(tuple(Slide(text=f"{text} Analysis, week 3") for text in TEXTS)))
TIMED = Transcript.from_words([("so", 0, 1)])


def segment(start, text="", duration="PT00M10S0N1000F"):
    point = start if isinstance(start, str) else f"T00:{start // 60:02}:{start % 60:02}:0F1000"
    time = f"<MediaRelTimePoint>{point}</MediaRelTimePoint><MediaDuration>{duration}</MediaDuration>"
    lines = "".join(f'<VideoText id="t"><Text>{line}</Text></VideoText>' for line in text.splitlines())
    texts = f"<SpatioTemporalDecomposition>{lines}</SpatioTemporalDecomposition>"
    return f"<VideoSegment><MediaTime>{time}</MediaTime>{texts}</VideoSegment>\n"


def catalogue(*segments):
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<Mpeg7 xmlns="urn:mpeg:mpeg7:schema:2001"><Description>'
        f"<MultimediaContent><Video><TemporalDecomposition>\n{''.join(segments)}</TemporalDecomposition></Video>"
        "</MultimediaContent></Description></Mpeg7>"
    )


def read(text):
    return SlideTimes.read(Source("text.xml", text.encode()))


def seen(*texts):
    changes, warnings = read(catalogue(*(segment(10 * n, text) for n, text in enumerate(texts)))).seen_in(DECK, TIMED)
    return [slides for _, slides in changes], [warning.message for warning in warnings]


@pytest.mark.parametrize(
    ("point", "duration", "time"),
    [
        ("T01:12:30:440F1000", "PT01M22S920N1000F", (4350.44, 4433.36)),
        ("T00:00:00:0F0", "PT1H", (0, 3600)),
        ("T00:00:02:5F25", "P1DT2S", (2.2, 86404.2)),
        ("PT1M2S", "PT10N25F", (62, 62.4)),
    ],
)
def test_times(point, duration, time):
    assert read(catalogue(segment(point, duration=duration))).segments[0][:2] == time


def test_segments_are_placed_by_their_text_not_their_order():
    misread = "Lirnits of sequences\nand their convergence\nFile Edit View\nAnalysis week"
    shown = misread, "Integrals sum up\nthe area below groBere curves", TEXTS[1], "Derivatives measure the slope"
    assert seen(*shown) == ([[2], [5], [2], [3]], [])


def test_what_is_no_slide_or_one_of_several_is_left_open():
    demo = "import numpy\nplot the curves\nTerminal Python Help\nAnalysis week 3"
    assert seen(TEXTS[0], demo, "", TEXTS[2], TEXTS[4]) == ([[1, 4], [], [], [3], [5]], [])


def test_nothing_is_known_between_segments():
    changes, _ = read(catalogue(segment(0, TEXTS[1]), segment(60, TEXTS[2]))).seen_in(DECK, TIMED)
    assert changes == [(0, [2]), (10, []), (60, [3])]


def test_a_transcript_without_times_cannot_use_it():
    changes, [warning] = read(catalogue(segment(0, TEXTS[1]))).seen_in(DECK, Transcript("so"))
    assert not changes
    assert "no times" in warning.message


def test_the_catalogue_of_another_lecture_is_noticed():
    shown, [warning] = seen("Sorting with heaps", "Hash tables and their collisions")
    assert shown == [[], []]
    assert "only 0 of its 2 segments" in warning


def test_times_alone_are_used_only_if_there_is_one_for_each_slide():
    shown, [warning] = seen(*[""] * 5)
    assert (shown, "in order" in warning) == ([[1], [2], [3], [4], [5]], True)
    shown, [warning] = seen(*[""] * 6)
    assert (shown, "not used" in warning) == ([], True)


@given(st.lists(st.sampled_from([2, 3, 5]), min_size=1, max_size=12))
def test_any_walk_through_the_deck_is_found_again(walk):
    assert seen(*(TEXTS[number - 1] for number in walk))[0] == [[number] for number in walk]


@given(*[st.text("PTHMSNFD:-0129", max_size=16)] * 2)
def test_any_time_is_read_or_refused_with_its_line(point, duration):
    try:
        [(start, end, _)] = read(catalogue(segment(point, duration=duration))).segments
    except FrmError as error:
        assert str(error).startswith("text.xml:3: ")
    else:
        assert 0 <= start <= end


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (catalogue(), "without a VideoSegment"),
        ('<?xml version="1.0"?><mediapackage/>', "<mediapackage>"),
        (catalogue(segment(0))[:-30], "cut off"),
        ('<!DOCTYPE Mpeg7 [<!ENTITY a "b">]><Mpeg7/>', "DOCTYPE"),
    ],
)
def test_what_is_refused(text, cause):
    with pytest.raises(FrmError, match=cause):
        read(text)


def test_the_command_follows_a_lecturer_who_goes_back(frm, tmp_path):
    (tmp_path / "deck.md").write_text("".join(f"# {text}\n\n$x^2+1$\n\n" for text in TEXTS), encoding="utf-8")
    (tmp_path / "talk.srt").write_text(srt(*["Now take x squared plus one."] * 3, seconds=10))
    shown = [segment(0, TEXTS[2]), segment(10, TEXTS[4]), segment(20, TEXTS[1])]
    (tmp_path / "text.xml").write_text(catalogue(*shown), encoding="utf-8")
    done = frm("annotate", "talk.srt", "--slides", "deck.md", "--slide-times", "text.xml", "--lang", "en", "-f", "json")
    assert [found["slide"] for found in json.loads(done.stdout)["annotations"]] == [3, 5, 2]
