"""Plain text, and plain text with a time before each passage, as copied from YouTube's transcript panel."""

import re
from itertools import pairwise
from math import inf

from formula_rules import Source, Transcript
from frm_plugins.transcripts.captions import Caption, assemble, check_count
from frm_plugins.transcripts.clock import seconds
from frm_plugins.transcripts.foreign import refuse_foreign
from frm_plugins.transcripts.open_ends import close_ends, from_time_of_day
from frm_plugins.transcripts.speakers import name_speakers, without_repeated_names

_CLOCK = r"(?:\d{1,2}:)?\d{1,3}:[0-5]\d(?:[.,]\d{1,3})?"
_STAMP = re.compile(rf"\n[^\S\n]*(\[{_CLOCK}\]|\({_CLOCK}\)|{_CLOCK}(?=\s))")
_FEWEST_STAMPS = 3
# No recording is so long that its first words come later. Older versions of Zoom write such times of day.
_EARLY_MORNING = 6 * 3600


def read(source: Source) -> Transcript:
    refuse_foreign(source)
    return _stamped(source) or Transcript(without_repeated_names(source.text))


def _stamped(source: Source) -> Transcript | None:
    if not _STAMP.search(f"\n{source.text.lstrip()[:300]}"):
        return None
    check_count(source, source.text.count(":") // 2)
    head, *parts = _STAMP.split(f"\n{source.text}\n")
    stamps, passages = parts[::2], parts[1::2]
    captions = [
        Caption(re.sub(r"\n\s+", "\n", passage.strip()), (seconds(stamp.strip("[]()")), inf))
        for stamp, passage in zip(stamps, passages, strict=True)
    ]
    if not captions or not _are_stamps(head, stamps, passages):
        return None
    if captions[0].time[0] >= _EARLY_MORNING:
        from_time_of_day(captions, source)
    close_ends(captions, through_silence=True)
    name_speakers(captions)
    return assemble([Caption(head, (0, captions[0].time[0])), *captions] if head.strip() else captions)


def _are_stamps(head: str, stamps: list[str], passages: list[str]) -> bool:
    """Whether the times run through the whole text: "10:30 is too late" is speech."""
    starts = [seconds(stamp.strip("[]()")) for stamp in stamps]
    steps_back = sum(later < earlier for earlier, later in pairwise(starts))
    # Nobody says a time in brackets or on a line of its own, so these need less proof.
    set_apart = sum(
        stamp[0] in "[(" or not passage.partition("\n")[0].strip()
        for stamp, passage in zip(stamps, passages, strict=True)
    )
    if set_apart * 2 > len(stamps) and len(stamps) >= (_FEWEST_STAMPS if head.strip() else 2):
        return steps_back * 2 < len(stamps)
    lines = sum(bool(line.strip()) for text in [head, *passages] for line in text.split("\n"))
    return len(stamps) >= max(_FEWEST_STAMPS, lines / 3) and steps_back * 4 < len(stamps)
