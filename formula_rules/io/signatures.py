"""What a file that is not text seems to be, so that a refusal can say what to do instead."""

import re
from typing import NamedTuple


class FileKind(NamedTuple):
    name: str
    advice: str = ""
    holds_slides: bool = False


PICTURE = FileKind("a picture", "it can only be slides, with --ocr")
_RECORDING = "transcribe it first, with Whisper for instance"
_SIGNATURES = (
    (rb"%PDF-\d", FileKind("a PDF", holds_slides=True)),
    (rb"\{\\rtf\d", FileKind("an RTF document", "save it as plain text or .docx")),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0|RIFF....WEBP|\0...ftyp(?:hei|mif1|avif)",
        PICTURE,
    ),
    (
        rb"ID3[\x02-\x04]|\xff[\xfb\xf3\xf2\xf1\xf9]|OggS\0|fLaC[\0\x80]|RIFF....WAVE|FORM....AIF|\0...ftypM4[AB]",
        FileKind("an audio file", _RECORDING),
    ),
    (rb"\0...(?:ftyp|moov)|\x1aE\xdf\xa3|RIFF....AVI |FLV\x01|\0\0\x01\xba|0&\xb2u", FileKind("a video", _RECORDING)),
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
