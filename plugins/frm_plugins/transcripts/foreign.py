"""Structured text that no reader knows. Read as speech, its codes and numbers would be taken for formulae."""

import json
import re

from formula_rules import Source

_CONVERT = "convert it to SRT or WebVTT"
_AS_TEXT = "save its words as plain text"
_TIMECODE = r"\d\d:\d\d:\d\d[:;]\d\d"
_SOME_LINES = r"(?:.*\n){0,30}?"
_PROLOG = r"(?s:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE(?:[^\[>]|\[.*?\])*+>\s*)*+"
_FIRST_TAG = re.compile(rf"({_PROLOG})<(?:[\w.-]+:)?([A-Za-z_][\w.-]*)(\s+[\w:.-]+\s*=\s*[\"'])?")
# Speech may begin with these, as it may with "<unk>" or "<laughs>".
_INLINE_TAGS = {"i", "b", "u", "s", "em", "strong", "font", "span"}

# How the text begins, what it then is, and what to do about it.
_FORMATS = (
    (r"Scenarist_SCC\b", "a Scenarist (SCC) caption file", _CONVERT),
    (rf"{_TIMECODE}\s+(?:[0-9a-f]{{4}}\s+){{2}}", "a Scenarist (SCC) caption file", _CONVERT),
    (r"File Format=MacCaption", "a MacCaption (MCC) file", _CONVERT),
    (rf"(?i){_PROLOG}<sami\b", "a SAMI caption file", _CONVERT),
    (r"(?i)(?:[;!].*\n\s*)*+\[(?:Script Info|V4\+? Styles)\]", "a SubStation Alpha (ASS) file", _CONVERT),
    (rf"{_SOME_LINES}Dialogue: *[\w=]+,\d+:\d\d:\d\d", "a SubStation Alpha (ASS) file", _CONVERT),
    (r"\{\d+\}\{\d*\}", "a MicroDVD subtitle file", _CONVERT),
    (r"(?:\[\d+\]\[\d+\].*\n\s*){2}", "an MPL2 subtitle file", _CONVERT),
    (r"\[INFORMATION\]\s*\[", "a SubViewer file", _CONVERT),
    (r"\{QTtext\}", "a QuickTime text file", _CONVERT),
    (rf"{_SOME_LINES}(?:\d+\W+)?{_TIMECODE}[ \t,;>-]+{_TIMECODE}\b", "a subtitle file timed in frames", _CONVERT),
    (r'File type = "ooTextFile', "a Praat TextGrid", _CONVERT),
    (r"(?:;;.*\n)*+(\S+ \w+ )(?:[\d.]+ [\d.]+ \S.*\n)(?:\1[\d.]+ [\d.]+ \S.*\n){2}", "a CTM word list", _CONVERT),
    (r"(?:@UTF8|@Begin)\s*\n@", "a CHAT transcript", _AS_TEXT),
    (r"#EXTM3U\b", "a playlist (M3U)", "download the captions that it lists"),
    (r"(?i)(?:<[?!][^<>]*>\s*)*?<(?:!DOCTYPE html|html\b)", "a web page (HTML)", _AS_TEXT),
    (r"(?i)<(?:head|body|meta|div|p|table|h[1-6])(?:>| \w+=)", "a web page (HTML)", _AS_TEXT),
    (r"(?:%.*\n\s*)*+\\documentclass\b", "a LaTeX document", "are the transcript and the slides swapped?"),
)


def refuse_foreign(source: Source) -> None:
    """For a reader that finds nothing of its own format in a file."""
    head = source.text.lstrip()[:20_000]
    for beginning, name, advice in _FORMATS:
        if re.match(beginning, head):
            raise source.error(f"is {name}, which frm cannot read as a transcript; {advice}")
    root = xml_root(source.text)
    if root == "Mpeg7":
        raise source.error("is an MPEG-7 catalogue, not a transcript; give it as --slide-times")
    if root and root != "tt":
        raise source.error(f"is XML (<{root[:40]}>), which frm cannot read as a transcript; {_CONVERT}")


def xml_root(text: str) -> str | None:
    """The name of the root element, or None if the text is no XML."""
    text = text.strip()
    found = _FIRST_TAG.match(text[:20_000])
    if not found:
        return None
    prolog, name, attribute = found.groups()
    if prolog.startswith(("<?xml", "<!DOCTYPE")):
        return name
    if name.lower() in _INLINE_TAGS:
        return None
    is_closed = text.endswith(f"{name}>") and text[text.rfind("<") :].startswith("</")
    holds_elements = re.match(r"\s*>\s*<\w", text[found.end() : found.end() + 200])
    if attribute or (holds_elements and (is_closed or '="' in text[:500])):
        return name
    return None


def is_json(text: str) -> bool:
    """Whether it begins as JSON does. "[Music] so" and "[1] is the book" do not."""
    if re.match(r'\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:', text):
        return True
    if not re.match(r'\s*(?:\{|\[\s*[\[{"]|\[[^\]]*,)', text):
        return False
    try:
        json.loads(text)
    except RecursionError:
        return True
    except ValueError:
        return False
    return True
