"""The transcript formats. A format's module is imported only when a file needs it."""

import re
from collections.abc import Callable
from importlib import import_module

from formula_rules import Reader, Source, Transcript, hookimpl
from frm_plugins.transcripts.foreign import is_json, xml_root

_CLOCK = r"\d+:\d\d?(?::\d\d?)?(?:[.,:]\d+)?"
_TIME = rf"(?:{_CLOCK}|\d+[.,]\d+ ?s?|\d+ ?s)"
_ARROW = r" *(?:[-–—]+ ?>|→) *"
_HEADER = "".join(rf'(?=(?:[^\n]{{0,200}}[\t,;|])?[ "]*{name}[ "]*[\t,;|\n])' for name in ("start", "end", "text"))


def unfenced(source: Source) -> Source:
    """Without the code fence that a chat puts around a file. Line numbers stay."""
    found = re.fullmatch(r"(\s*)```\w*(\n.*\n)```\s*", source.text, re.DOTALL)
    return Source(source.name, (found[1] + found[2]).encode(), source.path, source.warnings) if found else source


def _begins(pattern: str) -> Callable[[Source], bool]:
    return lambda source: source.is_text and re.match(pattern, unfenced(source).text[:20_000].lstrip()) is not None


def _is_json(source: Source) -> bool:
    return source.is_text and is_json(unfenced(source).text)


def _is_ttml(source: Source) -> bool:
    return source.is_text and xml_root(unfenced(source).text) == "tt"


def _is_meeting(source: Source) -> bool:
    from frm_plugins.transcripts.meeting import recognises

    return source.is_text and recognises(unfenced(source).text)


def _reader(module: str, function: str) -> Callable[[Source], Transcript]:
    def read(source: Source) -> Transcript:
        transcript: Transcript = getattr(import_module(f"{__name__}.{module}"), function)(unfenced(source))
        return transcript

    return read


@hookimpl
def transcript_readers() -> dict[str, Reader[Transcript]]:
    """Where several recognise a file, the later one wins."""
    some_lines = r"(?:.*\n){0,8}?[^\S\n]*"
    return {
        "text": Reader(_reader("plain", "read"), fallback=True),
        "meeting": Reader(_reader("meeting", "read"), _is_meeting),
        "tsv": Reader(_reader("table", "read"), _begins(rf"(?i){some_lines}{_HEADER}"), (".tsv", ".csv")),
        "whisper-console": Reader(
            _reader("console", "read"), _begins(rf"(?:.*\n){{0,200}}? *(?:Transcript: )?\[ *{_TIME}{_ARROW}{_TIME} *\]")
        ),
        "sbv": Reader(
            _reader("subtitles", "read_sbv"), _begins(rf"{some_lines}\d+:\d\d:\d\d\.\d+, ?{_CLOCK}\s"), (".sbv",)
        ),
        "srt": Reader(
            _reader("subtitles", "read_srt"), _begins(rf"(?!WEBVTT){some_lines}-?{_CLOCK}{_ARROW}-?{_CLOCK}"), (".srt",)
        ),
        "vtt": Reader(_reader("subtitles", "read_vtt"), _begins(r"WEBVTT\b"), (".vtt",)),
        "json": Reader(_reader("json_file", "read"), _is_json, (".json", ".jsonl", ".json3")),
        "ttml": Reader(_reader("ttml.reading", "read"), _is_ttml, (".ttml", ".dfxp", ".itt")),
    }
