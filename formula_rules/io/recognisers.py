"""What a plugin offers to read pictures of formulae."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

Recognise = Callable[[Sequence["Image"]], Sequence[str]]
"""Gives the LaTeX of each picture, or "" for one that it cannot read. A picture is one line, black on white."""


@dataclass(frozen=True)
class FormulaRecogniser:
    """`load` is called only when a picture is not in the cache, so heavy imports belong there.

    It is given the user's model folder, if any, and a function that tells the user one line, as of a download.
    Readings are cached under `identity`, which must change whenever they would.
    """

    load: Callable[[Path | None, Callable[[str], None]], Recognise]
    identity: str
