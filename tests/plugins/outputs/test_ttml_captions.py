from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formula_rules import Cue, Transcript, WriteOptions, write_result
from tests.plugins.outputs.marked import marked, srt
from tests.plugins.transcripts.reading import read, said, speakers

TTML, METADATA, XML = (
    "{http://www.w3.org/ns/ttml}",
    "{http://www.w3.org/ns/ttml#metadata}",
    "{http://www.w3.org/XML/1998/namespace}",
)
VTT = """WEBVTT

intro
00:00:01.000 --> 00:00:03.500
<v Ada &amp; Co>Is 1 &lt; 2
&amp; so on?</v>

intro
00:00:04.000 --> 00:00:05.000
<v Ada &amp; Co>Yes.</v>
<v Alan>No.</v>
"""


def test_the_document_has_the_namespaces_and_unique_identifiers():
    root = ElementTree.fromstring(write_result(marked(VTT), "dfxp"))
    assert (root.tag, root.get(f"{XML}lang")) == (f"{TTML}tt", "en")
    paragraphs = [(p.get(f"{XML}id"), p.get("begin"), p.get("end")) for p in root.iter(f"{TTML}p")]
    assert paragraphs == [("intro", "00:00:01.000", "00:00:03.500"), (None, "00:00:04.000", "00:00:05.000")]
    names = {agent.get(f"{XML}id"): agent[0].text for agent in root.iter(f"{METADATA}agent")}
    assert [names[span.get(f"{METADATA}agent")] for span in root.iter(f"{TTML}span")] == ["Ada & Co"] * 2 + ["Alan"]


@pytest.mark.parametrize(
    "options", [{}, {"notation": "latex"}, {"replace": True}, {"reflow": True, "line_length": 12, "lines": 1}]
)
def test_it_has_the_cues_of_webvtt_under_every_option(options):
    result = marked(srt("Take x squared", "plus one now,\nand stop."), ("x squared plus one", "x^2+1"))
    ttml, vtt = (said(read(write_result(result, name, WriteOptions(**options)))) for name in ("ttml", "vtt"))
    assert ttml == vtt
    assert any("+" in text for text, _, _ in ttml)


WORD = st.text("ab7ä𝑥<>&\"'{}]\\-", min_size=1, max_size=5) | st.sampled_from(["<br/>", "&amp;", "]]>", "a  b"])
LINES = st.lists(st.lists(WORD, min_size=1, max_size=3).map(" ".join), min_size=1, max_size=2)
SPEAKER = st.sampled_from([None, "Ada", 'Roth, "A" <&>'])


@given(st.lists(st.tuples(LINES, st.integers(1, 10**7), st.integers(1, 9000), SPEAKER), min_size=1, max_size=6))
def test_what_is_written_is_read_back(entries):
    text, cues, start = "", [], 0
    for number, (lines, gap, length, speaker) in enumerate(entries):
        start += gap
        words = "\n".join(f"{number} {line}" for line in lines)
        cues.append(Cue(len(text), len(text + words), (start / 1000, (start + length) / 1000), speaker))
        text += f"{words}\n"
    transcript = Transcript(text, tuple(cues))
    again = read(write_result(marked(transcript), "ttml"))
    assert (said(again), speakers(again), again.warnings) == (said(transcript), speakers(transcript), ())


@pytest.mark.parametrize("format", ["srt", "vtt", "ttml"])
def test_a_cue_of_no_length_gets_time_to_be_read(format):
    transcript = Transcript("so x\nplus one", (Cue(0, 4, (1, 1)), Cue(5, 13, (1.5, 1.5))))
    assert said(read(write_result(marked(transcript), format))) == [("so x", 1, 1.5), ("plus one", 1.5, 2.5)]
