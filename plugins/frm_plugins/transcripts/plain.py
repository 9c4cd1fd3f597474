"""Plain text, and plain text with a time before each passage, as copied from YouTube's transcript panel."""

import re
from itertools import pairwise

from formula_rules import Source, Transcript
from frm_plugins.transcripts.captions import Caption, assemble, check_count
from frm_plugins.transcripts.clock import seconds

_CLOCK = r"(?:\d{1,2}:)?\d{1,3}:[0-5]\d(?:[.,]\d{1,3})?"
_STAMP = rf"\n[^\S\n]*(?:\[({_CLOCK})\]|\(({_CLOCK})\)|({_CLOCK})(?=\s))"
_FEWEST_STAMPS = 3
_CHARACTERS_A_SECOND = 15


def read(source: Source) -> Transcript:
    return _stamped(source) or Transcript(source.text)


def _stamped(source: Source) -> Transcript | None:
    """None unless the times run from the start through the whole text: "10:30 is too late" is speech."""
    if not re.search(_STAMP, f"\n{source.text.lstrip()[:300]}"):
        return None
    check_count(source, source.text.count(":") // 2)
    head, *parts = re.split(_STAMP, f"\n{source.text}\n")
    starts = [seconds(a or b or c) for a, b, c in zip(parts[::4], parts[1::4], parts[2::4], strict=True)]
    texts = [re.sub(r"\n\s+", "\n", text.strip()) for text in parts[3::4]]
    lines = sum(text.count("\n") + 1 for text in [head.strip(), *texts] if text)
    if len(starts) < max(_FEWEST_STAMPS, lines / 3) or any(later < earlier for earlier, later in pairwise(starts)):
        return None
    ends = [*starts[1:], round(starts[-1] + len(texts[-1]) / _CHARACTERS_A_SECOND, 3)]
    captions = [Caption(text, (start, end)) for text, start, end in zip(texts, starts, ends, strict=True)]
    return assemble([Caption(head, (0, starts[0])), *captions] if head.strip() else captions)
