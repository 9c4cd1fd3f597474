from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formula_rules import FrmError, Source, Transcript, WriteOptions, read_transcript, write_result
from tests.plugins.outputs.marked import marked, srt

SQUARE = "x squared plus one", "x^2+1"
VTT = """WEBVTT

intro
00:00:01.000 --> 00:00:03.500 align:start line:10%
<v Ada Byron>Is 1 &lt; 2
&amp; so on?</v>

00:00:03.000 --> 00:00:05.000
<v Ada Byron>Yes.</v>
<v Alan>No.</v>

100:00:05.000 --> 100:00:05.250
7
"""


def write(result, format="srt", **options):
    return write_result(result, format, WriteOptions(**options))


def cues(text):
    read = read_transcript(Source("out", text.encode()))
    return [(read.text[cue.start : cue.end], cue.time) for cue in read.cues]


def texts(result, format="srt", **options):
    return [text for text, _ in cues(write(result, format, **options))]


def test_captions_without_a_formula_come_out_as_they_went_in():
    plain = srt("Two lines,\nkept apart.", "42", "Is x < y & 3 > 2? *Ja*, [red] $5", "Grüße")
    assert write(marked(plain)) == plain
    assert write(marked(VTT), "vtt") == VTT


def test_srt_names_the_speakers_and_drops_the_settings_of_webvtt():
    assert write(marked(VTT)).split("\n\n")[:2] == [
        "1\n00:00:01,000 --> 00:00:03,500\nAda Byron: Is 1 < 2\n& so on?",
        "2\n00:00:03,000 --> 00:00:05,000\nAda Byron: Yes.\nAlan: No.",
    ]


@pytest.mark.parametrize(("notation", "written"), [("unicode", "x² + 1"), ("ascii", "x^2 + 1"), ("latex", "x^2+1")])
def test_a_formula_follows_its_words_in_brackets(notation, written):
    result = marked(srt("Take x squared plus one, then stop."), SQUARE)
    assert texts(result, notation=notation) == [f"Take x squared plus one [{written}], then stop."]


def test_a_formula_across_cues_appears_once():
    result = marked(srt("Take x", "squared plus", "one now."), SQUARE)
    assert texts(result) == ["Take x", "squared plus", "one [x² + 1] now."]


@pytest.mark.parametrize(
    ("spoken", "expected"),
    [
        (["Take x squared\nplus one now."], [("Take x² + 1 now.", (0, 3))]),
        (["Take x squared", "plus one now."], [("Take x² + 1", (0, 3)), ("now.", (3, 6))]),
        (["Take x squared", "plus one."], [("Take", (0, 3)), ("x² + 1.", (3, 6))]),
        (["Take x", "squared plus", "one now."], [("Take", (0, 3)), ("x² + 1", (3, 6)), ("now.", (6, 9))]),
        (["x squared", "plus", "one.", "Next."], [("x² + 1.", (0, 9)), ("Next.", (9, 12))]),
    ],
)
def test_replacing_leaves_no_cue_empty(spoken, expected):
    assert cues(write(marked(srt(*spoken), SQUARE), replace=True)) == expected


def test_replacing_two_formulae_that_share_a_cue():
    result = marked(srt("So x squared", "plus one a plus", "b it is."), SQUARE, ("a plus b", "a+b"))
    assert texts(result, replace=True) == ["So", "x² + 1 [a + b]", "it is."]


def test_words_that_differ_from_the_formula_are_never_replaced():
    result = marked(srt("Take x squared plus one."), SQUARE, verbatim=False)
    assert texts(result, replace=True) == ["Take x squared plus one [x² + 1]."]


def test_words_of_two_speakers_are_never_replaced():
    result = marked(
        "WEBVTT\n\n00:01.000 --> 00:02.000\n<v A>x squared\n\n00:02.000 --> 00:03.000\n<v B>plus one", SQUARE
    )
    assert texts(result, "vtt", replace=True) == ["x squared", "plus one [x² + 1]"]


def test_reflow_breaks_after_sentences_and_at_long_pauses():
    spoken = srt("We begin with a rather simple example of", "a parabola. It opens upwards and it never", "meets zero.")
    spoken += "4\n00:01:00,000 --> 00:01:02,000\nand later\n"
    assert [text.replace("\n", " ") for text in texts(marked(spoken), reflow=True)] == [
        "We begin with a rather simple example of a parabola.",
        "It opens upwards and it never meets zero.",
        "and later",
    ]


def test_timed_words_are_always_reflowed():
    words = [(word, n / 2, n / 2 + 0.5) for n, word in enumerate(["Take", "x", "squared", "plus", "one", "now."])]
    assert cues(write(marked(Transcript.from_words(words), SQUARE))) == [
        ("Take x squared plus one [x² + 1] now.", (0, 3))
    ]


def test_reflow_keeps_speakers_apart_and_counts_their_names():
    spoken = "WEBVTT\n\n00:01.000 --> 00:04.000\n<v Ada>Is it so or not\n\n00:04.000 --> 00:06.000\n<v Alan>It is"
    lines = write(marked(spoken), reflow=True, line_length=15).split("\n")
    assert [line for line in lines if "-->" not in line and len(line) > 1] == ["Ada: Is it", "so or not", "Alan: It is"]


def test_a_formula_longer_than_a_line_stands_whole_on_its_own():
    result = marked(srt("so the long sum it is"), ("the long sum", "a+b+c+d+e+f"))
    assert "\n[a + b + c + d + e + f]\n" in write(result, reflow=True, line_length=12)


@given(
    st.lists(st.tuples(st.sampled_from(["so", "therefore,", "end.", SQUARE[0]]), st.floats(0, 3)), max_size=40),
    st.integers(12, 50),
    st.integers(1, 3),
    st.booleans(),
)
def test_reflow_keeps_every_word_and_every_limit(spoken, line_length, lines, replace):
    timed, now = [], 0
    for phrase, seconds in spoken:
        for word in phrase.split():
            timed.append((word, now, now := now + seconds))
    count = sum(phrase == SQUARE[0] for phrase, _ in spoken)
    result = marked(Transcript.from_words(timed), *[SQUARE] * count)
    written = write(result, "vtt", line_length=line_length, lines=lines, duration=5, replace=replace)
    blocks = [block.strip().split("\n")[1:] for block in written.split("\n\n")[1:]]
    assert all(1 <= len(block) <= lines and max(map(len, block)) <= line_length for block in blocks)
    assert written.count("x² + 1") == count
    words = " ".join(line for block in blocks for line in block).replace("[", "").replace("]", "")
    assert words == result.text.replace(SQUARE[0], "x² + 1" if replace else f"{SQUARE[0]} x² + 1")
    times = [time for _, time in cues(written)]
    assert all(0 < end - start <= 5.002 for start, end in times)
    assert all(before[1] <= after[0] for before, after in pairwise(times))


def test_a_transcript_without_times_gives_no_captions():
    with pytest.raises(FrmError, match="talk: has no times"):
        write(marked("Just words."))


def test_limits_that_make_no_sense_are_refused():
    with pytest.raises(FrmError, match="--duration must be from 1 to 60, not nan"):
        write(marked(srt("Hello.")), duration=float("nan"))
