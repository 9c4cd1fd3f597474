"""One thing that some words may say."""

from typing import Literal, NamedTuple


class Possibility(NamedTuple):
    """`text[start:end]` may say `latex`, with the chance `score`."""

    start: int
    end: int
    latex: str
    score: float
    source: Literal["slide", "speech"]
    slide: int | None = None
