"""LaTeXiT writes `<latexit …>BASE64</latexit>` as invisible text into each PDF that it makes.

The text survives when the formula is pasted into Keynote or PowerPoint and the slides are exported.
"""

import base64
import plistlib
import re
import zlib
from collections.abc import Iterator
from itertools import islice
from urllib.parse import unquote

from frm_plugins.slides.embedded.snippet import Snippet

MAX_UNPACKED_BYTES = 200_000
MAX_GROWTH = 20  # how many times its own size is unpacked of a picture's file

TAG = re.compile(r"<latexit\b[^<>]{0,200}>([^<>]{0,300000})</latexit>")
"""One copy of a formula's source. LaTeXiT writes four, and its group is what `decode` takes."""

_LENGTH_BYTES = 4
# A PDF string may be broken over lines, and may spell a line end as an escape.
_NOT_BASE64 = re.compile(r"\\[nr]|[^A-Za-z0-9+/]")
_STREAM = re.compile(rb"(?<!end)stream\r?\n")
_MAX_STREAMS = 200
_TEXT_MODE = "2"
_AUTOMATIC_MODE = "5"


def snippets_in(text: str) -> list[Snippet]:
    """The sources in a text, each once and in order. Damaged ones are passed over."""
    payloads = dict.fromkeys(TAG.findall(text))
    return list(dict.fromkeys(filter(None, map(decode, payloads))))


def snippets_in_file(data: bytes) -> list[Snippet]:
    """The sources in a picture that is a PDF or has one inside, as an EMF from a Mac does."""
    start = data.find(b"%PDF-")
    if start < 0:
        return []
    text = b"\n".join([data[start:], *_streams(data[start:])]).decode("latin-1")
    return snippets_in(text) or _in_older_form(text)


def decode(payload: str) -> Snippet | None:
    """The source in what stands between the tags; None if that is damaged or too large."""
    fields = _unpack(payload)
    if not isinstance(fields, dict):
        return None
    latex = fields.get("source")
    preamble = fields.get("preamble", "")
    if not isinstance(latex, str) or not isinstance(preamble, str):
        return None
    return _snippet(latex, preamble, str(fields.get("type")))


def _snippet(latex: str, preamble: str, mode: str) -> Snippet:
    if mode == _AUTOMATIC_MODE and "\\begin{document}" in latex:
        return Snippet.of_document(latex)
    if mode in (_TEXT_MODE, _AUTOMATIC_MODE):
        return Snippet(latex, preamble)
    return Snippet.of_maths(latex, preamble)


def _streams(pdf: bytes) -> Iterator[bytes]:
    """The packed streams of a PDF, unpacked."""
    room = MAX_GROWTH * len(pdf)
    for start in islice(_STREAM.finditer(pdf), _MAX_STREAMS):
        try:
            content = zlib.decompressobj().decompress(memoryview(pdf)[start.end() :], room)
        except zlib.error:
            continue
        yield content
        room -= len(content)
        if room <= 0:
            return


def _in_older_form(text: str) -> list[Snippet]:
    """LaTeXiT also appends the fields to its PDF, each between markers and escaped as in a web address."""

    def field(marker: str) -> str:
        after = text.partition(f"({marker}")[2]
        value, closed, _ = after.partition(f"{marker}end)")
        return unquote(value) if closed else ""

    latex = field("ESannoes")
    return [_snippet(latex, field("ESannoep"), field("EEtype"))] if latex else []


def _unpack(payload: str) -> object:
    """The payload is a length, then a property list that is packed with zlib."""
    try:
        packed = base64.b64decode(_NOT_BASE64.sub("", payload) + "==")
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(packed[_LENGTH_BYTES:], MAX_UNPACKED_BYTES)
        return plistlib.loads(data) if unpacker.eof else None
    except Exception:  # plistlib lets nearly any kind of exception out of a damaged list.
        return None
