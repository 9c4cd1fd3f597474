"""What annotating gives: all that a writer sees."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from formula_rules.errors import Notice
from formula_rules.model.transcript import Cue, Seconds

Labels = Mapping[str, str | Mapping[str, str]]
"""As in a pack: each label's text, or its texts by plural form."""


@dataclass(frozen=True)
class Rival:
    """Another formula that the same words may mean, with its chance."""

    latex: str
    score: float


@dataclass(frozen=True)
class Annotation:
    """A passage in which `latex` is spoken. `latex` is `formula[part[0]:part[1]]`.

    `score` estimates the chance that it is right. `verbatim` says that every word aligned and nothing of the formula
    that matters went unsaid, so the formula may stand in for the words.

    `source` is "speech" for a formula that was dictated from the words alone. It has no `slide`, is its own `formula`,
    is never `verbatim`, and may have `rivals`, the likeliest first.

    `from_picture` says that a model read the slide's formula from a picture, and may have misread it.

    `has_aside` says that the speaker broke off in the middle to say something else. The formula never stands in for
    these words, even once an editor has accepted it.
    """

    start: int
    end: int
    spoken: str
    time: Seconds | None
    latex: str
    unicode: str
    mathml: str
    formula: str
    part: tuple[int, int]
    slide: int | None
    score: float
    verbatim: bool = False
    source: Literal["slide", "speech"] = "slide"
    rivals: tuple[Rival, ...] = ()
    from_picture: bool = False
    has_aside: bool = False


@dataclass(frozen=True)
class Unmatched:
    """Words that sound like mathematics and got no formula. `rivals` are what they may say, the likeliest first."""

    start: int
    end: int
    slide: int | None
    rivals: tuple[Rival, ...] = ()


@dataclass(frozen=True)
class Stretch:
    """A part of the text that is about one slide."""

    start: int
    end: int
    slide: int


@dataclass(frozen=True)
class SlideSummary:
    """`slide` counts from 1 through all decks, `page` from 1 within `deck`.

    `from_pictures` are those of the `formulas` that a model read from pictures.
    """

    slide: int
    deck: str
    page: int
    title: str
    formulas: tuple[str, ...]
    from_pictures: tuple[str, ...] = ()


@dataclass(frozen=True)
class Result:
    """`near_misses` scored too low to be shown, and overlap no annotation. The rest is as in `Transcript`.

    `unmatched` overlap neither, and are looked for only on request. `title` names the lecture, if that is known.
    `labels` are those that a course's rules or a plugin that was passed in give in place of the installed packs'.
    """

    language: str
    text: str
    annotations: tuple[Annotation, ...] = ()
    timeline: tuple[Stretch, ...] = ()
    cues: tuple[Cue, ...] = ()
    slides: tuple[SlideSummary, ...] = ()
    warnings: tuple[Notice, ...] = ()
    near_misses: tuple[Annotation, ...] = ()
    words: tuple[Cue, ...] = ()
    fragmented: bool = False
    transcript: str = "transcript"
    unmatched: tuple[Unmatched, ...] = ()
    title: str = ""
    labels: Labels = field(default_factory=dict, hash=False)
