import pytest

from formula_rules import FrmError
from tests.plugins.transcripts.reading import read, said, speakers, timed_words


def document(content, root="", head="", namespace="http://www.w3.org/ns/ttml"):
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<tt xmlns="{namespace}" xmlns:ttp="{namespace}#parameter" {root}>\n'
        f"<head>{head}</head>\n<body>{content}</body></tt>"
    )


def ttml(content, **more):
    return read(document(content, **more), "talk.xml")


NTSC = 'ttp:frameRate="30" ttp:frameRateMultiplier="1000 1001"'


@pytest.mark.parametrize(
    ("root", "expression", "seconds"),
    [
        ("", "01:02:03", 3723),
        ("", "100:00:01.25", 360001.25),
        ("", "00:00:01:15", 1.5),
        ("", "1.5h", 5400),
        ("", "1.5m", 90),
        ("", "1.5s", 1.5),
        ("", "1500ms", 1.5),
        ("", "45f", 1.5),
        ("", "3t", 3),
        ('ttp:frameRate="25"', "00:00:01:05", 1.2),
        ('ttp:frameRate="25" ttp:subFrameRate="2"', "00:00:01:05.1", 1.22),
        ('ttp:frameRate="25" ttp:subFrameRate="2"', "100t", 2),
        ('ttp:tickRate="10000000"', "15000000t", 1.5),
        (NTSC, "3000f", 100.1),
        (NTSC, "01:00:00:00", 3600),
        (f'{NTSC} ttp:timeBase="smpte"', "01:00:00:00", 3603.6),
        (f'{NTSC} ttp:timeBase="smpte" ttp:dropMode="dropNTSC"', "00:01:00:02", 60.06),
        (f'{NTSC} ttp:timeBase="smpte" ttp:dropMode="dropNTSC"', "01:00:00:00", 3599.996),
        (f'{NTSC} ttp:timeBase="smpte" ttp:dropMode="dropPAL"', "00:02:00:04", 120.12),
        # Against the standard, but written by programs.
        ("", "1.5", 1.5),
        ("", "0:01.5", 1.5),
        ("", "00:00:01,500", 1.5),
        ("", "00:00:01:500", 1.5),
    ],
)
def test_time_expressions(root, expression, seconds):
    transcript = ttml(f'<div><p begin="{expression}" dur="2s">so x</p></div>', root=root)
    assert said(transcript) == [("so x", seconds, pytest.approx(seconds + 2))]
    assert not transcript.warnings


@pytest.mark.parametrize(
    "content",
    [
        '<div><p begin="10s" end="12s">so x</p><p begin="13s" dur="9s" end="15s">plus y</p></div>',
        '<div begin="4s"><div begin="6s"><p dur="2s">so x</p><p begin="3s" end="5s">plus y</p></div></div>',
        '<div begin="10s" timeContainer="seq"><p dur="2s">so x</p><p begin="1s" end="3s">plus y</p></div>',
        '<div timeContainer="seq"><div><p begin="10s" end="12s">so x</p></div><p begin="1s" dur="2s">plus y</p></div>',
        '<div begin="10s" end="12s"><p>so x</p></div><div begin="13s" end="15s"><p end="60s">plus y</p></div>',
        '<div><p><span begin="10s" end="12s">so x</span></p><p> <span begin="13s" end="15s">plus y</span></p></div>',
        '<div><p begin="13s" end="15s">plus y</p></div><div><p begin="10s" end="12s">so x</p></div>',
        '<div begin="10s" end="15s"><p begin="10s" end="12s">so x</p><p begin="13s" end="15s">plus y</p></div>',
    ],
)
def test_nested_and_inherited_times(content):
    transcript = ttml(content)
    assert said(transcript) == [("so x", 10, 12), ("plus y", 13, 15)]
    assert not transcript.warnings


@pytest.mark.parametrize(
    "spans",
    [
        '<span end="0.5s">x</span> <span begin="0.5s" end="1s">squared</span>, <span begin="1.5s">so</span>',
        'x <span begin="0.5s" end="0.75s">squa</span>'
        '<span begin="0.75s" end="1s">red,</span><span begin="1.5s"> so</span>',
        '<span begin="10s" end="10.5s">x </span><span begin="10.5s" end="11s">squared, </span>'
        '<span begin="11.5s">so</span>',
    ],
)
def test_spans_time_words(spans):
    transcript = ttml(f'<div><p begin="10s" end="12s">{spans}</p></div>')
    assert said(transcript) == [("x squared, so", 10, 12)]
    assert timed_words(transcript) == [("x", 10, 10.5), ("squared,", 10.5, 11), ("so", 11.5, 12)]


@pytest.mark.parametrize(
    ("paragraph", "text"),
    [
        ("<p>\n  so   x\n  <span> plus </span> y <br/> then<br></br>z\n</p>", "so x plus y\nthen\nz"),
        ('<p xml:space="preserve">so  x\nplus <span xml:space="default">y\n z</span></p>', "so  x\nplus y z"),
        ("<p>x &lt;i&gt; &amp;amp; <![CDATA[a<b]]> gr&#246;&szlig;er</p>", "x <i> &amp; a<b größer"),
        ("<p>so<metadata>a note</metadata><!-- b --><set/><x:span>c</x:span> x</p>", "so x"),
        ('<p>x<span tts:fontVariant="super">2</span></p>', "x²"),
    ],
)
def test_text(paragraph, text):
    assert ttml(f'<div begin="1s" end="2s">{paragraph}</div>').text == text


def test_agents_are_speakers():
    transcript = ttml(
        '<div ttm:agent="a"><p begin="1s" end="2s" xml:id="c1">Is it x?</p>'
        '<p begin="2s" end="3s">- <span ttm:agent="b">Yes.</span><br/>Good.</p>'
        '<p begin="3s" end="4s" ttm:agent="b class">So it is.</p></div>',
        head='<metadata><ttm:agent xml:id="a"><ttm:name type="full">Ada Roth</ttm:name></ttm:agent>'
        '<ttm:agent xml:id="b"><ttm:name type="given">Ben</ttm:name><ttm:name type="family">Li</ttm:name></ttm:agent>'
        "</metadata>",
    )
    assert transcript.text == "Is it x?\n- Yes.\nGood.\nSo it is."
    assert speakers(transcript) == ["Ada Roth", "Ben Li", "Ada Roth", "Ben Li, class"]
    assert transcript.cues[0].identifier == "c1"


CUE = '<div><p begin="1s" end="2s">so x</p></div>'


@pytest.mark.parametrize("name", ["talk.dfxp", "talk.srt", "stdin"])
@pytest.mark.parametrize(
    "text",
    [
        document(CUE, namespace="http://www.w3.org/2006/10/ttaf1"),
        document(CUE, namespace="http://www.w3.org/2006/04/ttaf1"),
        "\n\n" + document(CUE).replace("UTF-8", "UTF-16"),
        f"<tt><body>{CUE}</body></tt>",
        f'<!-- by hand --><!DOCTYPE tt SYSTEM "tt.dtd"><tt><body>{CUE}</body></tt>',
        '<t:tt xmlns:t="http://www.w3.org/ns/ttml"><t:body><t:p begin="1s" end="2s">so x</t:p></t:body></t:tt>',
    ],
)
def test_drafts_and_dialects(text, name):
    assert said(read(text, name)) == [("so x", 1, 2)]


def test_paragraphs_without_an_end_last_until_the_next():
    transcript = ttml('<div><p begin="1s">so x is</p><p begin="2s">three and a bit</p></div>')
    assert said(transcript) == [("so x is", 1, 2), ("three and a bit", 2, 3)]


def test_a_document_without_times_is_plain_text():
    transcript = ttml("<div><p>so x</p><p>plus y</p></div>")
    assert (transcript.text, transcript.cues) == ("so x\nplus y", ())


def test_of_several_translations_the_first_is_read():
    german = CUE.replace("<div>", '<div xml:lang="de">').replace("so", "also")
    transcript = ttml(CUE + german, root='xml:lang="en"')
    assert transcript.text == "so x"
    assert "only the first, 'en'" in transcript.warnings[0].message
    assert ttml(CUE + german.replace("2s", "4s").replace("1s", "3s"), root='xml:lang="en"').text == "so x\nalso x"


def test_lines_that_roll_up_are_read_once():
    showings = ["a b", "a b<br/>c &lt; d", "c &lt; d<br/>e f"]
    transcript = ttml("".join(f'<p begin="{n}s" dur="1s">{text}</p>' for n, text in enumerate(showings)))
    assert transcript.text == "a b c < d e f"


def test_times_count_from_the_start_of_the_programme():
    head = "<metadata><ebuttm:documentStartOfProgramme>10:00:00:00</ebuttm:documentStartOfProgramme></metadata>"
    content = '<div><p begin="10:00:01:00" end="10:00:02:00">so x</p></div>'
    assert said(ttml(content, root='ttp:timeBase="smpte"', head=head)) == [("so x", 1, 2)]


def test_times_of_day_count_from_the_first():
    content = '<div><p begin="wallclock(2024-05-06T10:15:00)" end="10:15:02">so x</p></div>'
    assert said(ttml(content, root='ttp:timeBase="clock"')) == [("so x", 0, 2)]


def test_a_broken_time_costs_a_warning_and_no_word():
    transcript = ttml(f'{CUE}\n<p begin="soon" end="4s">plus y</p>')
    assert said(transcript) == [("so x", 1, 2), ("plus y", 2, 4)]
    assert [warning.line for warning in transcript.warnings] == [5]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<!DOCTYPE tt [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><tt><body><p>&b;</p></body></tt>', "DOCTYPE"),
        (document(CUE)[:-12], "talk.ttml:4: is not valid XML: it is cut off"),
        (document("<p>R & D</p>"), "talk.ttml:4: is not valid XML"),
        (document("<div>" * 200), "nested deeper"),
        (document(CUE, root='ttp:frameRate="0"'), "frameRate '0'"),
    ],
    ids=lambda value: value[-20:],
)
def test_what_is_refused(text, cause):
    with pytest.raises(FrmError, match=cause):
        read(text, "talk.ttml")
