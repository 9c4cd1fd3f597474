"""Captions as a TTML 1 document, with nothing beyond the text profile of IMSC 1."""

import re
from html import escape

from formula_rules import Result, WriteOptions
from frm_plugins.outputs.captions.cues import clock, cues_of
from frm_plugins.outputs.captions.model import Caption
from frm_plugins.outputs.labels import legible

_DOCUMENT = """\
<?xml version="1.0" encoding="UTF-8"?>
<tt xmlns="http://www.w3.org/ns/ttml" xmlns:ttm="http://www.w3.org/ns/ttml#metadata"
    xmlns:tts="http://www.w3.org/ns/ttml#styling" xml:lang="{language}">
  <head>
{metadata}\
    <styling>
      <style xml:id="frm.text" tts:color="white" tts:backgroundColor="black"/>
    </styling>
    <layout>
      <region xml:id="frm.bottom" tts:origin="5% 5%" tts:extent="90% 90%" tts:displayAlign="after"/>
    </layout>
  </head>
  <body region="frm.bottom" tts:textAlign="center" tts:fontFamily="proportionalSansSerif" tts:fontSize="80%">
    <div>
{paragraphs}\
    </div>
  </body>
</tt>
"""
# An identifier must be an XML name, so SRT's numbers are none. Ours begin with "frm.".
_IDENTIFIER = re.compile(r"(?!frm\.)[A-Za-z_][A-Za-z0-9_.-]*")


def write_ttml(result: Result, options: WriteOptions) -> str:
    cues = cues_of(result, options, names_speakers=False)
    speakers = dict.fromkeys(voice.speaker for voices in cues for voice in voices if voice.speaker)
    agents = {speaker: f"frm.speaker{number}" for number, speaker in enumerate(speakers, 1)}
    taken: set[str] = set()
    paragraphs = []
    for voices in cues:
        begin, end = (clock(seconds, ".") for seconds in voices[0].time)
        attributes = f'begin="{begin}" end="{end}"'
        identifier = voices[0].identifier or ""
        if _IDENTIFIER.fullmatch(identifier) and identifier not in taken:
            taken.add(identifier)
            attributes = f'xml:id="{identifier}" {attributes}'
        if any("  " in voice.text for voice in voices):
            attributes += ' xml:space="preserve"'
        spans = "<br/>".join(_span(voice, agents) for voice in voices)
        paragraphs.append(f"      <p {attributes}>{spans}</p>\n")
    language = escape(legible(result.language))
    return _DOCUMENT.format(language=language, metadata=_metadata(agents), paragraphs="".join(paragraphs))


def _span(voice: Caption, agents: dict[str, str]) -> str:
    agent = f' ttm:agent="{agents[voice.speaker]}"' if voice.speaker else ""
    text = escape(voice.text, quote=False).replace("\n", "<br/>")
    return f'<span style="frm.text"{agent}>{text}</span>'


def _metadata(agents: dict[str, str]) -> str:
    if not agents:
        return ""
    lines = ["    <metadata>"]
    for speaker, identifier in agents.items():
        name = f'<ttm:name type="full">{escape(speaker, quote=False)}</ttm:name>'
        lines.append(f'      <ttm:agent xml:id="{identifier}" type="person">{name}</ttm:agent>')
    return "\n".join([*lines, "    </metadata>\n"])
