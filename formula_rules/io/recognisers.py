"""What a plugin offers to read pictures of formulae, or to hear the words of a recording."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from PIL.Image import Image

    Sound = NDArray[np.float32]

SAMPLE_RATE = 16_000

TimedWords = Sequence[tuple[str, float, float]]
"""One sentence or caption, as (word, start, end) with times in seconds."""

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


class SpeechModel(Protocol):
    """It is given a recording a few minutes at a time: one channel, 16,000 samples a second, from -1 to 1."""

    def language(self, sound: "Sound") -> str | None:
        """The code of the language that is spoken, such as `en`. None if nobody speaks."""

    def transcribe(self, sound: "Sound", language: str, hints: Sequence[str]) -> Iterable[TimedWords]:
        """Times count from the start of `sound`. `hints` are phrases to expect, the most useful first."""


@dataclass(frozen=True)
class SpeechRecogniser:
    """`load` is called only when a recording is not in the cache, so heavy imports belong there.

    It is given the name or folder of the model that the user chose, if any, and a function that tells the user one
    line. Transcripts are cached under `identity` and that model.
    """

    load: Callable[[str | None, Callable[[str], None]], SpeechModel]
    identity: str
