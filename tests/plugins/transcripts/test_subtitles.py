import pytest

from tests.plugins.transcripts.reading import read, said


def vtt(*texts):
    cues = (f"00:{n:02}.000 --> 00:{n + 1:02}.000\n{text}\n" for n, text in enumerate(texts))
    return read("\n".join(["WEBVTT\n", *cues]), "talk.vtt")


SRT = "1\n00:00:01,000 --> 00:00:02,500\nx equals\n\n2\n00:00:03,000 --> 00:00:04,000\n42\n"
VTT = "WEBVTT\n\na\n00:01.000 --> 00:02.500\nx equals\n\nb\n00:03.000 --> 00:04.000\n42\n"


@pytest.mark.parametrize("name", ["talk.srt", "TALK.VTT", "talk.txt", "stdin"])
@pytest.mark.parametrize(
    "text",
    [
        SRT,
        SRT.replace("\n\n", "\n"),
        SRT.replace("\n", "\n\n"),
        SRT.replace("\n", " \t\n"),
        SRT.replace("\n", "\r"),
        SRT.replace(",", ".").replace("-->", "—>"),
        SRT.replace("1\n", "").replace("\n2\n", "\n"),
        SRT.replace(" --> 00:00:04", " 00:00:04"),
        SRT.replace(" --> 00:00:04", " - 00:00:04"),
        "[1.00s -> 2.50s]  x equals\n[3.00s -> 4.00s]  42\n",
        "Transcript: [1.0 --> 2.5]  x equals\nTranscript: [3.0 --> 4.0]  42\n",
        VTT,
        f"```vtt\n{VTT}```\n",
        VTT.replace("\n", " \n"),
        "0:00:01.000,0:00:02.500\nx equals\n\n0:00:03.000,0:00:04.000\n42",
        "Detected language: English\n[00:01.000 --> 00:02.500]  x equals\n[00:03.000 --> 00:04.000]  42\n",
        "[00:00:01.000 --> 00:00:02.500]   x equals\n[00:00:03.000 --> 00:00:04.000]   42\n\nwhisper_print_timings: 1",
        "start\tend\ttext\n1000\t2500\tx equals\n3000\t4000\t42\n",
    ],
)
def test_the_content_decides_whatever_the_name(text, name):
    transcript = read(text, name)
    assert said(transcript) == [("x equals", 1, 2.5), ("42", 3, 4)]
    assert not transcript.warnings


def test_vtt_keeps_what_is_needed_to_write_it_again():
    transcript = read(
        "WEBVTT Week 3\nKind: captions\n\nSTYLE\n::cue(v) { opacity: 0.8 }\n\nREGION\nid:top\n\nNOTE x squared\n\n"
        "3f2a/12-0\n59:58.500 --> 1:00:01.000 align:start line:0\n<v.loud Roth, Ada>So x &lt; y\n<i>and</i> z</v>\n"
    )
    [cue] = transcript.cues
    assert transcript.text == "So x < y\nand z"
    assert (cue.time, cue.speaker) == ((3598.5, 3601), "Roth, Ada")
    assert (cue.identifier, cue.settings) == ("3f2a/12-0", "align:start line:0")


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "x < 3 and y > 2",
        "a <b and c> d",
        "R&D &notation; &",
        "so <v and w> is {1}",
        "a --> b",
    ],
)
def test_what_is_not_markup_is_text(text):
    assert vtt(text).text == text
    assert read(f"1\n00:00:01,000 --> 00:00:02,000\n{text}\n").text == text


def test_markup_goes_and_escaped_markup_stays():
    assert vtt('{\\an8}<font color="red">a</font> <c.x>b</c> &lt;i&gt; &amp;amp;').text == "a b <i> &amp;"


def test_an_empty_setting_of_older_youtube_files_is_no_text():
    assert read("WEBVTT\n\n00:01.000 --> 00:02.000 align:start position:\nso x\n").text == "so x"


def test_two_voices_in_one_cue():
    transcript = vtt("<v Ada>Is it x? <v Ben>Yes.")
    assert transcript.text == "Is it x?\nYes."
    assert [cue.speaker for cue in transcript.cues] == ["Ada", "Ben"]


@pytest.mark.parametrize(
    ("label", "speaker"),
    [("Ada Roth: ", "Ada Roth"), ("[SPEAKER_00]: ", "SPEAKER_00"), ("(speaker 0) ", "speaker 0")],
)
def test_names_before_the_words_are_speakers(label, speaker):
    transcript = vtt(f"{label}Note: x is odd", f"{label}and y too")
    assert transcript.text == "Note: x is odd\nand y too"
    assert {cue.speaker for cue in transcript.cues} == {speaker}


@pytest.mark.parametrize("texts", [["Note: x is odd", "and y too", "Proof: none"], ["Pythagoras Theorem: a plus b"]])
def test_a_colon_in_speech_names_no_speaker(texts):
    assert vtt(*texts).text == "\n".join(texts)


def test_rolling_captions_lose_their_repeats_and_time_their_words():
    transcript = vtt(
        " \nx<00:00:00.500><c> plus</c>",
        "x plus\n ",
        "x plus\nx<00:00:02.500><c> plus</c>",
        "x plus\n ",
        "x plus\none",
    )
    assert transcript.text == "x plus x plus one"
    assert transcript.fragmented
    assert transcript.time_of(9, 13) == (2.5, 3)


def test_rolling_captions_without_word_times():
    assert vtt("a b", "a b\nc d", "c d\ne f", "e f\ng").text == "a b c d e f g"


def test_words_that_were_said_twice_stay_twice():
    assert vtt("thank you", "thank you", "thank you").text.split() == ["thank", "you"] * 3


def test_whispers_highlighted_words_are_one_cue():
    transcript = vtt("<u>x</u> plus y", "x <u>plus</u> y", "x plus <u>y</u>")
    assert said(transcript) == [("x plus y", 0, 3)]
    assert transcript.time_of(2, 6) == (1, 2)


def test_pieces_of_words_are_joined():
    transcript = vtt(" gamma", " is", " 0", ".9", " here")
    assert transcript.text == "gamma is 0.9 here"
    assert transcript.time_of(9, 12) == (2, 4)


def test_a_broken_timing_costs_a_warning_and_no_word():
    transcript = read(SRT.replace("00:00:03,000", "00:0x:03,000"))
    assert transcript.text.split() == ["x", "equals", "42"]
    assert [warning.line for warning in transcript.warnings] == [6]


@pytest.mark.parametrize("line", ["{}\n{}\n", "[{}] {}\n", "{} {}\n"])
def test_text_with_a_time_before_each_passage(line):
    passages = [("0:00", "so x"), ("0:04", "plus"), ("1:00:07", "one")]
    transcript = read("".join(line.format(*passage) for passage in passages), "talk.txt")
    assert said(transcript)[:2] == [("so x", 0, 4), ("plus", 4, 3607)]


def test_a_time_that_was_said_stays():
    text = "10:30 is when we start.\nThen x.\n9:15 was too early.\n11:00 too late."
    assert read(text, "talk.txt").text == text


@pytest.mark.parametrize("timing", ["00:00:03,000", "00:0x:03,000 00:00:04,000"])
def test_a_broken_timing_without_its_arrow_is_no_speech(timing):
    transcript = read(SRT.replace("00:00:03,000 --> 00:00:04,000", timing))
    assert transcript.text.split() == ["x", "equals", "42"]
    assert [warning.line for warning in transcript.warnings] == [6]


@pytest.mark.parametrize("name", ["talk.srt", "stdin"])
def test_a_negative_time_is_the_start(name):
    transcript = read(SRT.replace("00:00:01,000", "-00:00:01,000"), name)
    assert said(transcript) == [("x equals", 0, 2.5), ("42", 3, 4)]


@pytest.mark.parametrize(
    ("typed", "settings"),
    [
        ("align: center", "align:center"),
        ("line = 90% , align start", "line:90% align:start"),
        ("position: 10%,line-left size :35%", "position:10%,line-left size:35%"),
        ("line:0 middle", "line:0"),
    ],
)
def test_loosely_typed_settings_are_no_speech(typed, settings):
    transcript = read(f"WEBVTT\n\n00:01.000 --> 00:02.000 {typed}\nso x\n")
    assert (transcript.text, transcript.cues[0].settings) == ("so x", settings)


def test_words_on_the_timing_line_are_speech():
    assert read("WEBVTT\n\n00:01.000 --> 00:02.000 line 3 has x\nand y\n").text == "line 3 has x\nand y"


@pytest.mark.parametrize(
    "showings",
    [
        ['<font color="lime">x</font> or y', 'x <font color="lime">or</font> y', 'x or <font color="lime">y</font>'],
        ["<b>x</b> or <i>y</i>", "x <b>or</b> <i>y</i>", "x or <b>y</b>"],
        ["<c.a>x</c> or y", "<c.a>x or</c> y", "<c.a>x or y</c>"],
        ["<c.a>x</c> <c.b>or y</c>", "<c.b>x</c> <c.a>or</c> <c.b>y</c>", "<c.b>x or</c> <c.a>y</c>"],
        [r"{\c&H00FF00&}x{\r} or y", r"x {\c&H00FF00&}or{\r} y", r"x or {\c&H00FF00&}y{\r}"],
    ],
)
def test_words_that_are_lit_in_turn_are_read_once(showings):
    transcript = vtt(*showings, *showings)
    assert said(transcript) == [("x or y", 0, 3), ("x or y", 3, 6)]
    assert transcript.time_of(2, 4) == (1, 2)


@pytest.mark.parametrize(
    ("marked", "text"),
    [
        ("<i>x<sup>2</sup> + a<SUB>n</SUB></i>", "x² + aₙ"),
        ("x<sup>-1</sup> e<sup><i>n</i>+1</sup> y<sub>q</sub>", "x^(-1) e^(n+1) y_q"),
        ("the 4<sup>th</sup> power", "the 4th power"),
        (r"x squared\Nplus\hone\nhere", "x squared\nplus one\nhere"),
        (r"{\an8}so\Nx", "so\nx"),
        (r"a \neq b", r"a \neq b"),
        (r"\hat{x} and \nu", r"\hat{x} and \nu"),
        (r"n \in \N", r"n \in \N"),
    ],
)
def test_scripts_and_escapes(marked, text):
    assert vtt(marked).text == text


@pytest.mark.parametrize("margin", ["", " ", "  "])
def test_the_console_joins_pieces_of_words(margin):
    pieces = ["", " Take", " x", " squ", "ared", " plus", " one", "."]
    lines = [f"[00:00:0{n}.000 --> 00:00:0{n + 1}.000]{margin}{piece}\n" for n, piece in enumerate(pieces)]
    assert read("".join(lines), "talk.txt").text == "Take x squared plus one."


@pytest.mark.parametrize("line", ["{}\n{}\n", "[{}] {}\n", "{} {}\n"])
def test_a_pasted_time_may_be_out_of_order(line):
    passages = [("0:00", "so x"), ("0:04", "plus"), ("0:09", "one"), ("0:08", "and"), ("0:08", "two")]
    transcript = read("".join(line.format(*passage) for passage in passages), "talk.txt")
    assert transcript.text == "so x\nplus\none\nand\ntwo"
    assert all(start < end for _, start, end in said(transcript))


def test_pasted_times_may_be_few_and_far_apart():
    assert said(read("0:00\n" + "so x\n" * 9 + "1:00\nplus one\n", "talk.txt"))[1][:2] == ("plus one", 60)


@pytest.mark.parametrize("label", ["[SPEAKER_00]: ", "SPEAKER_00: ", "(speaker 1) ", "Ada Roth: ", "[Ada]: "])
def test_plain_text_loses_the_label_of_its_only_speaker(label):
    assert read(f"{label}so x\n\n{label}plus one\n", "talk.txt").text == "so x\n\nplus one\n"


def test_plain_text_keeps_a_name_where_the_speaker_changes():
    transcript = read("Ada: so x\nAda: plus one\nBen: why?\nBen: I see.\nAda: Good.", "talk.txt")
    assert transcript.text == "Ada: so x\nplus one\nBen: why?\nI see.\nAda: Good."
