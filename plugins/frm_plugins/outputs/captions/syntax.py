"""Captions as SRT and WebVTT files, in which no text is taken for markup or for a timing line."""

import re

from formula_rules import Result, WriteOptions
from frm_plugins.outputs.captions.cues import clock, cues_of
from frm_plugins.outputs.captions.model import Caption
from frm_plugins.outputs.labels import legible

# SRT has no escapes. Players act on what these begin: a tag (`a < b and c > d` is set in bold), an entity, a style
# in braces, a line break or hard space, a timing line. Something invisible after the first sign stops them.
_SRT_ACTS_ON = re.compile(
    r"<(?=[A-Za-z/!?]|[\w ]+>|\d+:| +(?i:[bisu]|br|font)[ /][^<]*>)|&(?=#?\w+;)|\{(?=\\|[A-Za-z]:)|\\(?=[nNh])|--(?=>)"
)
_WORD_JOINER, _EMPTY_TAG = "\u2060", "<i></i>"
_SRT_SETTING = re.compile(r"[XY][12]:\d+")
_VTT_SETTING = re.compile(r"(?:vertical|line|position|size|align|region):[\w%.,-]+")
_VTT_KEYWORD = re.compile(r"(?:NOTE|STYLE|REGION|WEBVTT)\b")


def write_srt(result: Result, options: WriteOptions) -> str:
    stopper = _EMPTY_TAG if options.notation == "ascii" else _WORD_JOINER
    blocks = []
    for number, voices in enumerate(cues_of(result, options, names_speakers=True), 1):
        text = "\n".join(f"{voice.speaker}: {voice.text}" if voice.speaker else voice.text for voice in voices)
        text = _SRT_ACTS_ON.sub(rf"\g<0>{stopper}", text)
        blocks.append(f"{number}\n{_timing(voices[0], ',', _SRT_SETTING)}\n{text}\n\n")
    return "".join(blocks)


def write_vtt(result: Result, options: WriteOptions) -> str:
    blocks = ["WEBVTT\n"]
    for voices in cues_of(result, options, names_speakers=False):
        identifier = legible(voices[0].identifier or "").strip().replace("-->", "→").replace("<", "‹")
        lines = [identifier] if identifier and not _VTT_KEYWORD.match(identifier) else []
        lines.append(_timing(voices[0], ".", _VTT_SETTING))
        for voice in voices:
            text = _escaped(voice.text)
            lines.append(f"<v {_escaped(voice.speaker)}>{text}</v>" if voice.speaker else text)
        blocks.append("\n".join(lines) + "\n")
    return "\n".join(blocks)


def _timing(caption: Caption, decimal_mark: str, setting: re.Pattern[str]) -> str:
    start, end = (clock(seconds, decimal_mark) for seconds in caption.time)
    return " ".join([start, "-->", end, *filter(setting.fullmatch, (caption.settings or "").split())])


def _escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
