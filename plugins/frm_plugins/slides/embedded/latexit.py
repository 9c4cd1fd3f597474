"""LaTeXiT writes `<latexit …>BASE64</latexit>` as invisible text into each PDF that it makes.

The text survives when the formula is pasted into Keynote or PowerPoint and the slides are exported.
"""

import base64
import plistlib
import re
import zlib

from frm_plugins.slides.embedded.snippet import Snippet

MAX_UNPACKED_BYTES = 200_000

TAG = re.compile(r"<latexit\b[^<>]{0,200}>([^<>]{0,300000})</latexit>")
"""One copy of a formula's source. LaTeXiT writes four, and its group is what `decode` takes."""

_LENGTH_BYTES = 4
# A PDF string may be broken over lines, and may spell a line end as an escape.
_NOT_BASE64 = re.compile(r"\\[nr]|[^A-Za-z0-9+/]")
_TEXT_MODE = "2"
_AUTOMATIC_MODE = "5"


def snippets_in(text: str) -> list[Snippet]:
    """The sources in a text, each once and in order. Damaged ones are passed over."""
    payloads = dict.fromkeys(TAG.findall(text))
    return list(dict.fromkeys(filter(None, map(decode, payloads))))


def decode(payload: str) -> Snippet | None:
    """The source in what stands between the tags; None if that is damaged or too large."""
    fields = _unpack(payload)
    if not isinstance(fields, dict):
        return None
    latex = fields.get("source")
    preamble = fields.get("preamble", "")
    if not isinstance(latex, str) or not isinstance(preamble, str):
        return None
    mode = str(fields.get("type"))
    if mode == _AUTOMATIC_MODE and "\\begin{document}" in latex:
        return Snippet.of_document(latex)
    if mode in (_TEXT_MODE, _AUTOMATIC_MODE):
        return Snippet(latex, preamble)
    return Snippet.of_maths(latex, preamble)


def _unpack(payload: str) -> object:
    """The payload is a length, then a property list that is packed with zlib."""
    try:
        packed = base64.b64decode(_NOT_BASE64.sub("", payload) + "==")
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(packed[_LENGTH_BYTES:], MAX_UNPACKED_BYTES)
        return plistlib.loads(data) if unpacker.eof else None
    except Exception:  # plistlib lets nearly any kind of exception out of a damaged list.
        return None
