"""Bytes to text, in whichever encoding a person's editor chose. chardet says which, and whether it is text at all."""

import re
from dataclasses import dataclass

# Python's name for each encoding that is read, and the name that people know.
_ENCODINGS = {
    "ascii": "ASCII",
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16",
    "utf-16-be": "UTF-16",
    "utf-32": "UTF-32",
    "utf-32-le": "UTF-32",
    "utf-32-be": "UTF-32",
    "cp1252": "Windows-1252",
    "cp1251": "Windows-1251",
    "mac-roman": "Mac Roman",
    "cp850": "code page 850",
}
_END_OF_FILE = "\x1a"  # as DOS marks it
# chardet counts that mark and the escapes of whisper.cpp's colours as signs of a binary file.
_CONTROLS_AS_SPACES = bytes.maketrans(b"\x1a\x1b", b"  ")
_ADVICE = "if characters look wrong, save it as UTF-8"


@dataclass(frozen=True)
class Decoded:
    """`doubt` says what may be wrong in `text`, first on `line`."""

    text: str
    doubt: str | None = None
    line: int | None = None


def encoding_of(data: bytes) -> str | None:
    """None for what is not text."""
    import chardet

    # A crashed program leaves zero bytes at the end, which chardet takes for a binary file or for UTF-16.
    unpadded = data.rstrip(b"\0")
    if data and not unpadded:
        return None
    found = chardet.detect(
        unpadded.translate(_CONTROLS_AS_SPACES),
        include_encodings=_ENCODINGS,
        max_bytes=len(data) + 1,  # The only umlaut may be on the last line.
        compat_names=False,
    )
    return found["encoding"]


def decode(data: bytes, encoding: str) -> Decoded:
    """The text with `\\n` line ends, and without byte order marks or padding."""
    text = _tidy(data.decode(encoding, "replace"))
    name = _ENCODINGS[encoding]
    if name.startswith("UTF"):
        doubt = f"has characters that are not valid {name}"
        first_doubtful = re.search("\ufffd", text)
    else:
        doubt = f"is not valid UTF-8 and was read as {name}; {_ADVICE}"
        first_doubtful = re.search(r"[^\0-\x7f]", text)
    if first_doubtful is None:
        return Decoded(text)
    return Decoded(text, doubt, line=text.count("\n", 0, first_doubtful.start()) + 1)


def _tidy(text: str) -> str:
    text = text.replace("\0", "").rstrip(_END_OF_FILE)
    # Two CRs before an LF come from converting a Windows file to Windows line ends again.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\ufeff" in text:
        # A mark inside shows where files were joined; the first may have lacked its last line end.
        text = re.sub(r"(?<=[^\s\ufeff])\ufeff(?=\w)", "\n", text).replace("\ufeff", "")
    return text
