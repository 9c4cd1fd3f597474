"""What a plugin offers to read or write a file format."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from formula_rules.io.source import Source
from formula_rules.model.result import Result

Content = TypeVar("Content")


@dataclass(frozen=True)
class Reader(Generic[Content]):
    """A reader that `recognises` the content wins; failing that one with the file's suffix, then a `fallback`.

    `read` raises `source.error(…)` to refuse a file and calls `source.warn(…)` for what it skips.
    """

    read: Callable[[Source], Content]
    recognises: Callable[[Source], bool] = lambda source: False
    suffixes: tuple[str, ...] = ()
    fallback: bool = False


@dataclass(frozen=True, kw_only=True)
class WriteOptions:
    """What the user asked of the output. A writer ignores the options that do not concern it."""

    notation: Literal["unicode", "ascii", "latex"] = "unicode"
    replace: bool = False
    reflow: bool = False
    line_length: int = 42
    lines: int = 2
    duration: float = 7.0
    media: str | None = None
    colour: bool = False
    width: int = 100


@dataclass(frozen=True)
class Writer:
    """`write` gives the whole output as text, or raises FrmError."""

    write: Callable[[Result, WriteOptions], str]
    suffixes: tuple[str, ...] = ()
