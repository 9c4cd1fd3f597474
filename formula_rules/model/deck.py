"""A deck as a slide reader gives it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from formula_rules.errors import Notice


@dataclass(frozen=True)
class Formula:
    """LaTeX without `$` and with the author's macros expanded. `line` places warnings about it.

    `from_picture` says that a model read it, and may have misread it.
    """

    latex: str
    file: str | None = None
    line: int | None = None
    from_picture: bool = False


Line = tuple[str | Formula, ...]
"""A paragraph, an item or a table's row: its text, with each formula in its place and a tab between cells."""


@dataclass(frozen=True)
class Slide:
    """A frame, page or section. `text` holds its plain words, by which the transcript is followed.

    `lines` hold the title and the text once more, with the formulae among the words. The names of symbols are learnt
    from them or, if a reader gives none, from `text`. A title slide's `subtitle` often names the lecture.
    """

    title: str = ""
    text: str = ""
    formulas: tuple[Formula, ...] = ()
    lines: tuple[Line, ...] = field(default=(), compare=False, repr=False)
    subtitle: str = field(default="", compare=False, repr=False)


@dataclass(frozen=True)
class Deck:
    """Every slide of one file, in order.

    `macros` maps the author's commands, such as `\\KL`, to their expansions with `#1` for an argument, so that a
    course's rules can name them. `files` lists the other files that were read for it, such as included chapters.
    `unused_macros` are those that no slide calls, as a preamble may serve a whole course.
    """

    slides: tuple[Slide, ...]
    macros: Mapping[str, str] = field(default_factory=dict)
    name: str = "slides"
    warnings: tuple[Notice, ...] = ()
    files: tuple[Path, ...] = ()
    unused_macros: frozenset[str] = field(default=frozenset(), compare=False, repr=False)
