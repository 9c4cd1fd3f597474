"""Speakers whose names are typed in front of their words."""

import re
from collections import Counter
from collections.abc import Sequence

from frm_plugins.file_words import words_for
from frm_plugins.transcripts.captions import Caption

_LABEL = r" ?[\[(](?i:({word}[_ ]?[\d?]+))[\])]:?(?:\s+|$)"
_LIKE_A_LABEL = re.compile(r" ?[\[(]([^\W\d_]{4,30})[_ ]?[\d?]+[\])]")
_PREFIX = re.compile(r" ?(?:>> ?)?\[?([^\W\d_][^:\n=<>+?!\[\]]{0,59})\]?:(?:\s+|$)")


def name_speakers(captions: Sequence[Caption]) -> None:
    """Moves "Name: " from the text to the speaker, if that is how the whole file is written, as Zoom's are."""
    spoken = [caption for caption in captions if caption.text and caption.speaker is None]
    sample = [caption.text for caption in spoken[:: len(spoken) // 100 + 1]]
    if label := _label_in(sample):
        pattern = label
    elif len(spoken) * 2 > len(captions) and _are_names([m[1] for m in map(_PREFIX.match, sample) if m], len(sample)):
        pattern = _PREFIX
    else:
        return
    prefixes = [pattern.match(caption.text) for caption in spoken]
    counts = Counter(prefix[1] for prefix in prefixes if prefix)
    always = all(prefixes)
    for caption, prefix in zip(spoken, prefixes, strict=True):
        if prefix and (always or pattern is label or counts[prefix[1]] > 1 or is_full_name(prefix[1])):
            caption.speaker, caption.text = prefix[1].strip(), caption.text[prefix.end() :]
            caption.words = caption.words[len(prefix[0].split()) :]


def without_repeated_names(text: str) -> str:
    """Text without times has no cues to hold a speaker. So a name stays in it, but only where the speaker changes.

    A label such as "Speaker 2" would lend its number to the formula after it, so an empty line stands for it.
    """
    if ":" not in text and not _LIKE_A_LABEL.search(text):
        return text
    lines = text.split("\n")
    captions = {place: Caption(line, (0, 0)) for place, line in enumerate(lines) if line.strip()}
    name_speakers(list(captions.values()))
    is_monologue = len({caption.speaker for caption in captions.values()} - {None}) == 1
    speaker = None
    for place, caption in captions.items():
        if caption.speaker and (is_monologue or caption.speaker == speaker):
            lines[place] = caption.text
        elif caption.speaker and caption.speaker[-1].isdecimal():
            lines[place] = f"\n{caption.text}" if speaker else caption.text
        speaker = caption.speaker or speaker
    return "\n".join(lines)


def is_full_name(name: str) -> bool:
    words = re.sub(r"\([^()]*\)", "", name).split()
    small = [word for word in words if not word[0].isupper()]
    if not 2 <= len(words) - len(small) <= 5:
        return False
    known = words_for(small, "particles")
    return all(known.has(word, "particles") for word in small)


def _label_in(lines: list[str]) -> re.Pattern[str] | None:
    """The pattern of a label such as "[Speaker 2]", if a line begins with one."""
    found = [label[1] for label in map(_LIKE_A_LABEL.match, lines) if label]
    if not found:
        return None
    pattern = re.compile(_LABEL.format(word=words_for(found, "speaker").pattern("speaker")))
    return pattern if any(map(pattern.match, lines)) else None


def _are_names(prefixes: list[str], captions: int) -> bool:
    if len(prefixes) < 2 or len(prefixes) < 0.6 * captions:
        return False
    counts = Counter(prefixes)
    return sum(count for name, count in counts.items() if count > 1 or is_full_name(name)) >= 0.6 * len(prefixes)
