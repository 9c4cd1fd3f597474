"""The markup inside a caption. Only what the formats define is markup, so `x < y` and `<script>` stay text."""

import html
import re

from formula_rules.latex import symbols
from formula_rules.latex.alphabets import LOWERED, RAISED
from frm_plugins.file_words import words_for
from frm_plugins.transcripts.captions import Caption, TimedWord, spread, trimmed_lines
from frm_plugins.transcripts.clock import CLOCK, seconds

TAG = re.compile(
    r"</?(?:[ibuc]|ruby|rt)(?:\.[\w.-]*)?>|</?(?:em|strong)>|</(?:v|lang|font|span|s)>|<s>(?=[^<>]*</s>)"
    r"|<(?:font|span)(?: [a-z]+ ?=[^<>\n]*)?>|<lang(?:\.[\w.-]*)? [\w-]+>"
    rf"|<{CLOCK}>|</?(?:su[bp]|mark)>"
    # SubStation's styles, which converters leave in: {\an8}, {\c&H00FF00&}, {\r}.
    r"|\{\\(?:(?:an?|[ibus]|k[fo]?|fs|bord|shad)\d|(?:pos|move|fade?)\(|(?:[1-4]?[ac]|alpha)&H|1?[cr](?=[}\\]))[^{}\n]*\}",
    re.IGNORECASE,
)
# Inside a line, `<v and w>` is mathematics; a name there begins with a capital.
_VOICE = re.compile(r"(?:(?:^|(?<=[>\n-]))[ \t]*|(?=<v [A-Z]))<v(?:\.[\w.-]*)?(?:[ \t]([^<>\n]*))?>")
_SCRIPT = re.compile(r"(?i)<(su[bp])>((?:[^<\n]|</?[ib]>)*+)</\1>")
_ENDINGS = ("ordinal_endings", "raised_endings")
_TIMESTAMP = re.compile(rf"<({CLOCK})>")
_ENTITY = re.compile(r"&(?:[A-Za-z]\w{1,30}|#\d{1,7}|#[xX][0-9A-Fa-f]{1,6});")


def without_markup(text: str) -> str:
    """The words alone, in their lines."""
    if "<" in text or "{" in text:
        text = _SCRIPT.sub(lambda found: as_script(found[1].lower(), without_markup(found[2])), text)
        text = TAG.sub("", re.sub(r"(?i)<br ?/?>", "\n", text))
    if "&" in text:
        text = _ENTITY.sub(_character, text)
    if "\n" not in text:
        return text.strip()
    return trimmed_lines(text)


def as_script(kind: str, text: str) -> str:
    """What is raised (`sup`) or lowered (`sub`), as plain text: x², x^(n+1), and 4th."""
    text = text.strip()
    small, sign = (RAISED, "^") if kind == "sup" else (LOWERED, "_")
    if not text or (kind == "sup" and _is_ordinal_ending(text)):
        return text
    if (text.isdecimal() or len(text) == 1) and all(character in small for character in text):
        return "".join(small[character] for character in text)
    return f"{sign}{text}" if len(text) == 1 else f"{sign}({text})"


def _is_ordinal_ending(raised: str) -> bool:
    """A single letter is an exponent."""
    return len(raised) > 1 and raised.isalpha() and words_for([raised], *_ENDINGS).has(raised, *_ENDINGS)


def without_escapes(text: str) -> str:
    """SubStation's line breaks (`\\N`, `\\n`) and hard spaces (`\\h`), unless the caption holds LaTeX."""
    if "\\" not in text or text.count("$") > 1:
        return text
    for command in re.findall(r"\\(?:[A-Za-z]+\{?|[(\[])", TAG.sub("", text)):
        if command[1] not in "Nnh" or (len(command.rstrip("{")) > 2 and _is_latex(command)):
            return text
    return re.sub(r"\\[Nn]", "\n", text).replace("\\h", " ")


def _is_latex(command: str) -> bool:
    return command.endswith("{") or command in ("\\hat", "\\not") or bool(symbols.kind(symbols.canonical(command)))


def by_voice(caption: Caption) -> list[Caption]:
    """The caption with its `<v Name>` as speaker; one for each voice where several speak."""
    before, *parts = _VOICE.split(caption.text)
    if not parts:
        return [caption]
    names = [without_markup(name or "") or None for name in parts[::2]]
    turns: list[tuple[str | None, str]] = list(zip(names, parts[1::2], strict=True))
    if any(map(str.isalnum, without_markup(before))):
        turns.insert(0, (None, before))
    else:
        turns[0] = turns[0][0], before + turns[0][1]
    voiced: list[Caption] = []
    for speaker, text in turns:
        if voiced and voiced[-1].speaker == speaker:
            voiced[-1].text += f" {text}"
        else:
            voiced.append(
                Caption(text, caption.time, speaker, caption.settings, None if voiced else caption.identifier)
            )
    return voiced


def timed_words(text: str, start: float, end: float) -> list[TimedWord]:
    """The words of marked-up text, timed by the timestamps between them."""
    pieces = _TIMESTAMP.split(text)
    times = [start, *(min(max(seconds(clock), start), max(start, end)) for clock in pieces[1::2]), end]
    return [word for n, piece in enumerate(pieces[::2]) for word in spread(without_markup(piece), *times[n : n + 2])]


def has_timestamps(text: str) -> bool:
    return "<" in text and _TIMESTAMP.search(text) is not None


def _character(entity: re.Match[str]) -> str:
    character = html.unescape(entity[0])
    return character if len(character) <= 2 else entity[0]  # "&notation;" is not "¬ation;"
