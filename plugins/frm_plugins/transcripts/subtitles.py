"""SRT, WebVTT and SBV: a timing line, then the caption's lines."""

import re
from collections.abc import Callable

from formula_rules import Source, Transcript
from frm_plugins.transcripts.captions import Caption, assemble, check_count
from frm_plugins.transcripts.clock import ARROW, CLOCK, seconds
from frm_plugins.transcripts.foreign import refuse_foreign
from frm_plugins.transcripts.markup import by_voice, has_timestamps, timed_words, without_escapes, without_markup
from frm_plugins.transcripts.rolling import unrolled, without_highlights
from frm_plugins.transcripts.speakers import name_speakers

# Between two times with their milliseconds, the arrow may be mangled or missing.
_LOST_ARROW = r"(?<=[.,]\d{3})[-–—=> \t]{1,8}(?=[\d:]{5,10}[.,]\d{3})"
# Shifting a file to an earlier time can leave its first times negative.
_TIMING = rf"\n[^\S\n]*(-?{CLOCK})(?:{ARROW}|{_LOST_ARROW})(-?{CLOCK})(?![^\s])(.*)"
_SBV_TIMING = rf"\n[^\S\n]*(\d{{1,4}}:\d\d:\d\d\.\d{{1,9}}), ?({CLOCK})()[^\S\n]*(?=\n)"
_BROKEN_TIMING = re.compile(
    r"(?m)^(?:\d+\n)?(?=[^\n]*-->)[^\S\n]*-?\w{1,4}:\w{1,4}[:.,].*"
    r"|(?<=\n\n)(?:\d+\n)?\w\w?:\w\w:\w\w[.,]\w{3}(?:[^\w\n]+\w\w?:\w\w[:.,].*|[^\w\n]*)$"
)
_SETTING_NAME = r"(?:vertical|line|position|size|align|region|[XY][12])"
_SETTING_VALUE = r"(?:-?\d[\d.]*%?(?:,[a-z-]+(?![\w:]))?|start|center|middle|end|left|right|rl|lr)"
_LOOSE_SETTING = re.compile(rf"(?i)\b({_SETTING_NAME})(?: *[:=] *| +)({_SETTING_VALUE})(?![\w:])[,;]? *")
_SETTINGS = re.compile(r"(?:[A-Za-z]\w*+:\S++\s*+|position:\s*+)*+")
_VTT_BLOCK = re.compile(r"(?:NOTE|WEBVTT)(?:\s|$)|(?:STYLE|REGION)[ \t]*(?:\n|$)")
_MOST_WARNINGS = 5

Divider = Callable[[str, str | None], tuple[str, str | None]]
"""Parts what stands between two timing lines, given the first cue's identifier, into its text and the second's."""


def read_srt(source: Source) -> Transcript:
    return _read(source, _TIMING, _divide_srt, "00:00:01,000 --> 00:00:03,000")


def read_vtt(source: Source) -> Transcript:
    return _read(source, _TIMING, _divide_vtt, "00:00:01.000 --> 00:00:03.000")


def read_sbv(source: Source) -> Transcript:
    return _read(source, _SBV_TIMING, lambda body, _: (body.replace("[br]", "\n"), None), "0:00:01.000,0:00:03.000")


def _read(source: Source, timing: str, divide: Divider, example: str) -> Transcript:
    check_count(source, max(source.text.count("-->"), source.text.count(":") // 4))
    head, *parts = re.split(timing, f"\n{source.text}\n\n")
    stray, identifier = divide(f"\n{head}", "0")
    if not parts:
        refuse_foreign(source)
        if stray.strip():
            source.warn(f"has no timing line such as '{example}', so it is read as plain text")
        return Transcript(stray.strip())
    if stray.strip():
        source.warn("the text before the first cue is left out", 1)
    captions, broken = [], []
    for start, end, rest_of_line, body in zip(parts[::4], parts[1::4], parts[2::4], parts[3::4], strict=True):
        text, following = divide(body, identifier)
        if ":" in text:
            broken += [line.rpartition("\n")[2] for line in _BROKEN_TIMING.findall(text)]
            text = _BROKEN_TIMING.sub("", text)
        if rest_of_line.strip():
            settings, text = _settings_and_text(rest_of_line.strip(), text)
        else:
            settings = None
        time = _from_zero(start), _from_zero(end)
        captions.append(Caption(text.strip(), time, None, settings, identifier, indented=text[:2] == "\n "))
        identifier = following
    for line in broken[:_MOST_WARNINGS]:
        number = source.text.count("\n", 0, source.text.find(line)) + 1
        source.warn(f"the timing is not like '{example}'; its words join the cue before", number)
    return from_marked_up(captions)


def _from_zero(clock: str) -> float:
    return 0.0 if clock.startswith("-") else seconds(clock)


def _settings_and_text(rest_of_line: str, text: str) -> tuple[str | None, str]:
    """What follows the times is the cue's settings, perhaps typed loosely, or else the start of its text."""
    settings = _LOOSE_SETTING.sub(lambda found: f"{found[1]}:{found[2]} ", rest_of_line).strip()
    if _SETTINGS.fullmatch(settings):
        return settings, text
    if text.strip() and re.match(rf"(?i){_SETTING_NAME} *[:=]", rest_of_line):
        return " ".join(word for word in settings.split() if _SETTINGS.fullmatch(word)) or None, text
    return None, f"{rest_of_line}\n{text}"


def from_marked_up(captions: list[Caption]) -> Transcript:
    """For captions whose text may still hold the markup of SRT or WebVTT."""
    for caption in captions:
        caption.text = without_escapes(caption.text)
    if any("<v" in caption.text for caption in captions):
        captions = [voiced for caption in captions for voiced in by_voice(caption)]
    if merged := without_highlights(captions):
        captions = merged
    elif fresh := unrolled(captions):
        return assemble(fresh, rolling=True)
    else:
        for caption in captions:
            if has_timestamps(caption.text):
                caption.words = timed_words(caption.text, *caption.time)
            caption.text = without_markup(caption.text)
    name_speakers(captions)
    return assemble(captions)


def _divide_srt(body: str, number: str | None) -> tuple[str, str | None]:
    """A caption may itself be a number, and files may lack numbers or blank lines, or be double-spaced."""
    text, _, last = body.rstrip().rpartition("\n")
    last = last.strip()
    if not (last.isdecimal() and len(last) < 10):
        return body, None
    touches_timing = "\n" not in body[len(body.rstrip()) :]
    if touches_timing and "\n" in text[len(text.rstrip()) :]:
        return text, last
    expected = number is not None and int(last) == int(number) + 1
    if expected and (touches_timing or (not body.endswith("\n\n") and text.endswith("\n"))):
        return text, last
    return body, None


def _divide_vtt(body: str, _: str | None) -> tuple[str, str | None]:
    # A line of spaces is part of the cue in YouTube's files, but people leave spaces on empty lines too.
    text, *blocks = body.split("\n\n") if "\n\n" in body else re.split(r"(?<=.)\n[^\S\n]+\n", body)
    identifier = None
    if blocks and (last := blocks[-1].lstrip("\n")).strip() and "\n" not in last and not _VTT_BLOCK.match(last):
        identifier = blocks.pop().strip()
    # Text after a blank line is against the format, but it was said.
    return "\n".join([text, *(block for block in blocks if not _VTT_BLOCK.match(block.lstrip()))]), identifier
