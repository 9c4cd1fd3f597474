"""A course, what is asked for it, and how each lecture turned out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from formula_rules import FrmError, Notice, Source, WriteOptions
from formula_rules.model.result import Labels
from frm_workflows.lecture import Material, Method, local_recording

STATE_FOLDER = ".frm"
INDEX = "index"


@dataclass(frozen=True)
class Lecture:
    """`name` is that of its outputs, without a suffix. A `fault` says why it cannot be annotated.

    `reason` says why it has this deck, or none.
    `deck_is_inferred` says that neither a manifest nor the same name gave it.
    """

    name: str
    transcript: Path
    slides: tuple[Path, ...] = ()
    title: str | None = None
    lang: str | None = None
    pages: str | None = None
    rules: tuple[Path, ...] = ()
    review: Path | None = None
    slide_times: Path | None = None
    media: str | None = None
    fault: str | None = None
    reason: str = field(default="", repr=False)  # No output depends on it, so it stays out of the fingerprint.
    deck_is_inferred: bool = field(default=False, repr=False)
    rules_folders: tuple[Path, ...] = field(default=(), repr=False)  # where the whole course's `frm.yaml` may lie

    @property
    def is_recorded(self) -> bool:
        """Whether a recording stands in place of the transcript."""
        try:
            return self.transcript.is_file() and Source.open(self.transcript).is_recording
        except (FrmError, OSError):  # Annotating it will say why.
            return False

    @property
    def files(self) -> list[Path]:
        return [self.transcript, *self.slides, *self.rules, *filter(None, (self.review, self.slide_times))]

    def material(self) -> Material:
        spoken = Source.open(self.transcript)
        return Material(
            transcript=spoken,
            slides=self.slides,
            pages=self.pages,
            slide_times=self.slide_times,
            rules_folders=self.rules_folders,
            review=self.review,
            media=local_recording(spoken, self.media),
        )

    def method(self, shared: Method) -> Method:
        """The course's, with this lecture's own language and rules."""
        return replace(shared, lang=self.lang or shared.lang, rules=(*shared.rules, *self.rules))


@dataclass(frozen=True)
class Course:
    """`files` are all that may be inputs, also those that no lecture uses. `searched` is where they were found."""

    title: str
    lectures: tuple[Lecture, ...]
    files: tuple[Path, ...] = ()
    warnings: tuple[Notice, ...] = ()
    searched: Path | None = None


@dataclass(frozen=True, kw_only=True)
class Request:
    """What holds for every lecture. `formats` gives each format's suffix."""

    folder: Path
    formats: Mapping[str, str]
    options: WriteOptions
    method: Method
    copy_recordings: bool = False


@dataclass(frozen=True)
class Outcome:
    """`outputs` gives the file's name for each format. A lecture that `lacks_deck` was dictated.

    `titles` are what it may be called, the best first. `search` is what the course's page searches of it,
    and `characters` are those that it must then be able to show.
    """

    name: str
    state: Literal["written", "unchanged", "failed"]
    title: str = ""
    formulas: int = 0
    seconds: float | None = None
    outputs: Mapping[str, str] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    error: str | None = None
    lacks_deck: bool = False
    language: str = "en"
    labels: Labels = field(default_factory=dict)
    titles: Sequence[str] = ()
    characters: str = field(default="", repr=False)
    search: str = field(default="", repr=False)
