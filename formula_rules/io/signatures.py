"""What a file that is not text seems to be, so that a refusal can say what to do instead."""

import re
from typing import NamedTuple


class FileKind(NamedTuple):
    name: str
    advice: str = ""
    holds_slides: bool = False


PICTURE = FileKind("a picture", "it can only be slides, with --ocr")
_RECORDING = "it can only stand in place of a transcript"
AUDIO = FileKind("an audio file", _RECORDING)
VIDEO = FileKind("a video", _RECORDING)
_SIGNATURES = (
    (rb"%PDF-\d", FileKind("a PDF", holds_slides=True)),
    (rb"\{\\rtf\d", FileKind("an RTF document", "save it as plain text or .docx")),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0|RIFF....WEBP|\0...ftyp(?:hei|mif1|avif)",
        PICTURE,
    ),
    (rb"ID3[\x02-\x04]|\xff[\xfb\xfa\xf3\xf2\xe3\xf1\xf9]|OggS\0|fLaC[\0\x80]|\0...ftypM4[AB]", AUDIO),
    (rb"(?:RIFF|RF64)....WAVE|FORM....AIF|caff\0\x01|#!AMR(?:-WB)?\n", AUDIO),
    (rb"\0...(?:ftyp|moov|mdat|wide)|\x1aE\xdf\xa3|RIFF....AVI |FLV\x01|\0\0\x01\xba|0&\xb2u", VIDEO),
    (rb"(?:.{4})?G@[\0\x11].{185}(?:.{4})?G", VIDEO),  # The packets of a transport stream, as camcorders write.
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ", FileKind("an archive", "unpack it first")),
    (
        rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis",
        FileKind("an OpenDocument file", "save it as .pptx, .docx or PDF"),
    ),
)


def kind_of(data: bytes) -> FileKind | None:
    """None for text, and for what is unknown."""
    for signature, kind in _SIGNATURES:
        if re.match(signature, data, re.DOTALL):
            return kind
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        if "EncryptedPackage".encode("utf-16-le") in data:
            return FileKind("an encrypted Office file", "save a copy without the password")
        return FileKind("an Office file in the old format (.ppt, .doc)", "save it as .pptx or .docx")
    if data.startswith(b"PK\x03\x04"):
        if b"ppt/presentation.xml" in data:
            return FileKind("a PowerPoint file", holds_slides=True)
        if b"word/document" in data:
            return FileKind("a Word file", "save it as plain text")
        if b"xl/workbook" in data:
            return FileKind("an Excel file", "save it as CSV")
        if b"Index/Document.iwa" in data:
            return FileKind("a Keynote or Pages file", "export it as PDF")
        return FileKind("a ZIP archive", "unpack it first")
    return None
