"""Tells which transcript a review file was written for, by the words that it quotes."""

from dataclasses import dataclass
from pathlib import Path

from formula_rules import FrmError, Source, read_transcript
from frm_plugins.recordings.cache import last_heard
from frm_workflows.review.table import read_table
from frm_workflows.review.wording import words_of

_SAMPLE = 100


@dataclass(frozen=True)
class Quotes:
    """A sample of the rows. Those that an editor typed may lack the words around, and so fit many lectures."""

    phrases: tuple[str, ...] = ()
    have_surroundings: bool = False

    def share_in(self, spoken: str) -> float:
        return sum(phrase in spoken for phrase in self.phrases) / max(len(self.phrases), 1)


def quotes_in(review: Path, most: int = _SAMPLE) -> Quotes:
    try:
        table = read_table(Source.open(review))
    except FrmError:
        return Quotes()
    rows = [table.known(line) for line in table.rows if not table.is_remark(line)]
    surrounded = [row for row in rows if row.get("before") or row.get("after")]
    rows = surrounded or rows
    sample = rows[:: len(rows) // most + 1]
    phrases = [_plain(" ".join(row.get(name, "") for name in ("before", "words", "after"))) for row in sample]
    return Quotes(tuple(phrase for phrase in phrases if phrase.strip()), bool(surrounded))


def spoken_in(transcript: Path) -> str:
    """Empty for a file that cannot be read, and for a recording that has yet to be transcribed."""
    try:
        if not transcript.is_file():
            return ""
        source = Source.open(transcript)
        spoken = last_heard(source) if source.is_recording else read_transcript(source)
        return _plain(spoken.text) if spoken else ""
    except (FrmError, OSError):
        return ""


def _plain(text: str) -> str:
    return f" {' '.join(words_of(text))} "
