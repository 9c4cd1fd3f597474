"""Bytes to text, in whichever encoding a person's editor chose."""

import codecs
import re
from dataclasses import dataclass

_SAMPLE = 8192
_PADDING = "\0\x1a"  # what a crashed program or DOS leaves at the end of a file
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CONTROL = "[\0-\x08\x0e-\x1a\x1c-\x1f]"
_ESCAPED = "[\udc80-\udcff]+"
# Other characters that decode as UTF-8, as the bytes of "ß“" in Windows-1252 do, prove nothing.
_SURELY_UTF8 = r"[^\0-\x9f\u0180-\u02ff\u0530-\u05cf\u0700-\u08ff\udc80-\udcff]"
_LETTERS = "äöüßéèêëàáâãçñíîïóôõúùûœåøæ"
_SIGNS = "‘“”„‚°µ±÷¬¯§€£«»½¼¾•¿¡©"
_SIGNS_INSIDE_WORDS = "’´–—…·×¹²³\xa0\xad"


@dataclass(frozen=True)
class Decoded:
    """`doubt` says what may be wrong in `text`, first on `line`."""

    text: str
    doubt: str | None = None
    line: int | None = None


def looks_like_text(data: bytes) -> bool:
    if not data:
        return True
    sample = data[:_SAMPLE].decode(_wide_encoding(data) or "latin-1", "replace").rstrip(_PADDING)
    return bool(sample) and len(re.findall(_CONTROL, sample)) <= len(sample) / 50


def decode(data: bytes) -> Decoded:
    """The text with `\\n` line ends, and without byte order marks or padding."""
    encoding = _wide_encoding(data)
    try:
        return Decoded(_tidy(data.decode(encoding or "utf-8")))
    except UnicodeDecodeError:
        if encoding is None:
            return _decode_doubtful(data)
    text = _tidy((data.rstrip(b"\x1a") + b"\0\0\0").decode(encoding, "replace").removesuffix("\ufffd"))
    if "\ufffd" not in text:
        return Decoded(text)
    return _doubted(text, text.index("\ufffd"), f"has bytes that are not valid {encoding[:6].upper()}")


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, by its mark or by the zero bytes that it gives to spaces, digits and Latin letters."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE].rstrip(b"\0")
    if b"\0" not in sample:
        return None
    zeros = [sample[place::4].count(0) for place in range(4)]
    many, few = len(sample) / 5, len(sample) / 40
    if min(zeros[2:]) >= many - 1 and zeros[2] and zeros[0] <= few:
        return "utf-32-le"
    if min(zeros[:2]) >= many and zeros[3] <= few:
        return "utf-32-be"
    even, odd = zeros[0] + zeros[2], zeros[1] + zeros[3]
    if max(even, odd) >= max(2, few * 2) and min(even, odd) <= max(even, odd) / 10:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _tidy(text: str) -> str:
    text = text.rstrip(_PADDING).replace("\0", "").removeprefix("\ufeff")
    if "\r" in text:
        # Two CRs before an LF come from converting a Windows file to Windows line ends again.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\ufeff" in text:
        # A mark inside shows where files were joined; the first may have lacked its last line end.
        text = re.sub(r"(?<=[^\s\ufeff])\ufeff(?=\w)", "\n", text).replace("\ufeff", "")
    return text


def _decode_doubtful(data: bytes) -> Decoded:
    """Either UTF-8 with some damage, or an encoding of one byte a character."""
    sample = data[: _SAMPLE * 128].decode("utf-8", "surrogateescape")
    proofs, faults = len(re.findall(_SURELY_UTF8, sample)), len(re.findall(_ESCAPED, sample))
    if proofs * 4 < faults and not data.startswith(codecs.BOM_UTF8):
        encoding = _narrow_encoding(data[: _SAMPLE * 128])
        if encoding:
            return Decoded(_tidy(data.decode(encoding, "replace")))
    text = _tidy(data.decode("utf-8", "surrogateescape"))
    first = re.search(_ESCAPED, text)
    doubted = _doubted(text, first.start() if first else 0, "has bytes that are not valid UTF-8")
    # A stray byte that is a letter in Windows-1252 was most likely typed as that letter.
    strays = {0xDC00 + code: "\ufffd" for code in range(0x80, 0x100)}
    strays |= {0xDC00 + char.encode("cp1252")[0]: char for char in _LETTERS + "ÄÖÜÉ’“”„–—…"}
    return Decoded(text.translate(strays), doubted.doubt, doubted.line)


def _doubted(text: str, offset: int, cause: str) -> Decoded:
    advice = "some characters may be wrong; save it as UTF-8"
    return Decoded(text, f"{cause}: {advice}", text.count("\n", 0, offset) + 1)


def _narrow_encoding(data: bytes) -> str | None:
    """The encoding in which the bytes beyond ASCII read most like writing; None if they do in none."""
    places = [found.start() for found in re.finditer(rb"[\x80-\xff]", data)][:2000]
    cyrillic = b"".join(re.findall(rb"(?<![A-Za-z\xc0-\xff])[\xc0-\xff][\xe0-\xff]{2,}(?![A-Za-z])", data[:_SAMPLE]))
    if len(set(cyrillic)) >= 5 and len(cyrillic) * 2 > sum(place < _SAMPLE for place in places):
        return "cp1251"
    scores = {}
    for encoding in ("cp1252", "mac-roman", "cp850"):
        text = f" {data.decode(encoding, 'replace')} "
        scores[encoding] = sum(_is_likely(*text[place : place + 3]) for place in places)
    best = max(scores, key=scores.__getitem__)
    if scores[best] * 0.8 <= scores["cp1252"]:
        best = "cp1252"
    needed = 0.5 if best == "cp1252" else 0.9
    return best if scores[best] >= needed * len(places) else None


def _is_likely(before: str, character: str, after: str) -> bool:
    if character in _LETTERS:
        return character in "àé" or before.isalpha() or after.isalpha()
    if character.lower() in _LETTERS:
        return not before.islower() and (after.isalpha() or before.isupper())
    if character in _SIGNS:
        return not (before.isalpha() and after.isalpha())
    return character in _SIGNS_INSIDE_WORDS
