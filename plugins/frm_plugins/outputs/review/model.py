"""What the writer and the reader of review files agree on."""

import re
import zlib
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from formula_rules import Annotation

FORMAT = 1
COLUMNS = (
    "time",
    "words",
    "formula",
    "preview",
    "score",
    "status",
    "decision",
    "slide",
    "source",
    "rivals",
    "before",
    "after",
    "anchor",
)
CONTEXT_WORDS = 6

Decision = Literal["accept", "reject"]


@dataclass(frozen=True)
class Reviewed(Annotation):
    """A passage that an editor decided on. An accepted one is `verbatim`; a rejected one is a near miss."""

    decision: Decision = "accept"


@dataclass(frozen=True)
class Row:
    """`offset` and `checksum` are those of the passage as it was listed; a row that an editor added has none.

    `stray_decision` is "accept" or "reject" in any column.
    """

    line: int
    time: float | None
    words: str
    latex: str
    decision: Decision | None
    before: str = ""
    after: str = ""
    offset: int | None = None
    checksum: str | None = None
    has_notes: bool = False
    is_dictated: bool = False
    preview: str = ""
    stray_decision: str | None = None

    @property
    def edited(self) -> bool:
        return checksum(self.latex) != self.checksum

    @property
    def decides(self) -> bool:
        return self.decision is not None or self.edited

    @property
    def is_bare(self) -> bool:
        """Whether it says nothing about its place but the words."""
        return self.offset is None and self.time is None and not (self.before or self.after)

    @property
    def quoted(self) -> str:
        return f"'{self.words[:60]}'"

    def lists(self, passage: Annotation) -> bool:
        return checksum(passage.latex) == checksum(self.latex)


@lru_cache(maxsize=1 << 16)
def checksum(latex: str) -> str:
    """The same after a spreadsheet has changed the spaces, or lost what its encoding cannot hold."""
    essence = re.sub(r"(?<!\\)(\\[A-Za-z]+)\s+(?=[A-Za-z])|\s", lambda found: f"{found[1]} " if found[1] else "", latex)
    return f"{zlib.crc32(essence.encode('ascii', 'replace')):08x}"
