"""The file given as `--slide-times`: a table of times and slides, or Opencast's catalogue of what was on screen."""

from collections.abc import Sequence
from dataclasses import dataclass

from formula_rules import Notice, PreparedDeck, Source, Transcript
from frm_plugins.transcripts.foreign import xml_root
from frm_workflows.slide_times.mpeg7 import Segment, read_segments
from frm_workflows.slide_times.placing import seen_slides
from frm_workflows.slide_times.table import read_slide_times
from frm_workflows.watching.watched import Watched

__all__ = ["SlideTimes", "read_slide_times"]


@dataclass(frozen=True)
class SlideTimes:
    """A table has `changes`. A catalogue has `segments`, which only the deck can turn into slides."""

    changes: Sequence[tuple[float, int]] | None = None
    segments: Sequence[Segment] = ()
    name: str = ""

    @classmethod
    def read(cls, source: Source) -> "SlideTimes":
        if xml_root(source.text):
            return cls(segments=read_segments(source), name=source.name)
        return cls(changes=read_slide_times(source), name=source.name)

    def seen_in(self, deck: PreparedDeck, transcript: Transcript) -> Watched:
        """What the segments say about this deck's slides."""
        if not self.segments:
            return Watched()
        if not (transcript.cues or transcript.words):
            return Watched(warnings=[Notice("is not used, since the transcript has no times", self.name)])
        texts = {summary.slide: text for summary, text in zip(deck.slides, deck.texts, strict=True)}
        seen, doubt = seen_slides(self.segments, texts)
        return Watched(seen, [Notice(doubt, self.name)] if doubt else [])
